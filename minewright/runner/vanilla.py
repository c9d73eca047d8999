"""Starts Mojang's server, with the one question that only the user can answer."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from rich.prompt import Confirm

from minewright.system.terminal import Terminal
from minewright.world.vanilla import EULA, VanillaWorld


@contextmanager
def vanilla_world(
    folder: Path,
    terminal: Terminal,
    *,
    version: str | None,
    seed: int,
    difficulty: str,
    accept_eula: bool,
    port: int = 0,
) -> Iterator[VanillaWorld]:
    world = VanillaWorld(folder, seed=seed, version=version, difficulty=difficulty, port=port)
    if not world.eula_accepted and (accept_eula or _user_accepts(terminal)):
        world.accept_eula()
    with ExitStack() as stack:
        with terminal.waiting(f"Starting Minecraft {world.version} (the first time, this downloads it)"):
            stack.enter_context(world)
        yield world


def _user_accepts(terminal: Terminal) -> bool:
    if sys.stdin.isatty() and not terminal.console.quiet:
        with suppress(EOFError):
            question = f"Mojang's server needs you to accept the Minecraft EULA, {EULA}. Do you?"
            return Confirm.ask(question, console=terminal.console, default=False)
    return False
