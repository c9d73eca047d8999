"""The commands that run a server without the agent."""

import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from minewright.cli import options

if TYPE_CHECKING:
    from minewright.system.terminal import Terminal
    from minewright.world.embedded import EmbeddedWorld
    from minewright.world.vanilla import VanillaWorld

app = Typer(help="Run a server to play on.", rich_markup_mode=None)

Folder = Annotated[Path, Argument(help="Where the world is saved. It is made if missing.")]
Port = Annotated[int, Option(metavar="N", help="0 takes any free one.")]


@app.command()
def serve(
    folder: Folder = Path("world"),
    port: Port = 25565,
    seed: options.Seed = None,
    difficulty: options.Difficulty = None,
) -> None:
    """Run the embedded world alone, at normal speed, until Ctrl-C."""
    from minewright.cli.first_use import install_packages
    from minewright.runner.settings import Settings
    from minewright.system.terminal import Terminal
    from minewright.world.embedded import VERSION, EmbeddedWorld

    settings, terminal = Settings.of(seed=seed, difficulty=difficulty), Terminal()
    install_packages()
    with EmbeddedWorld(folder, seed=settings.seed, difficulty=settings.difficulty, port=port) as world:
        _attend(world, VERSION, terminal)
    terminal.say(f"Saved in {folder}.")


@app.command()
def vanilla(
    folder: Folder = Path("vanilla-world"),
    minecraft: Annotated[
        str | None, Option(metavar="VERSION", help="[default: the folder's own, or 1.20.4]")
    ] = None,
    port: Port = 25565,
    seed: options.Seed = None,
    difficulty: options.Difficulty = None,
    accept_eula: Annotated[
        bool, Option("--accept-eula", help="You accept the Minecraft EULA, https://aka.ms/MinecraftEULA.")
    ] = False,
) -> None:
    """Download Mojang's server and run it, for this computer only, until Ctrl-C. It needs Java."""
    from minewright.cli.first_use import install_packages
    from minewright.runner.settings import Settings
    from minewright.runner.vanilla import vanilla_world
    from minewright.system.terminal import Terminal

    settings, terminal = Settings.of(seed=seed, difficulty=difficulty), Terminal()
    install_packages()
    with vanilla_world(
        folder,
        terminal,
        version=minecraft,
        seed=settings.seed,
        difficulty=settings.difficulty,
        accept_eula=accept_eula,
        port=port,
    ) as world:
        _attend(world, world.version, terminal)
    terminal.say(f"Saved in {folder}.")


def _attend(world: "EmbeddedWorld | VanillaWorld", version: str, terminal: "Terminal") -> None:
    with suppress(KeyboardInterrupt):
        terminal.say(f"Minecraft {version} is at {world.host}:{world.port}", "bold")
        terminal.say(f"RCON is at {world.rcon_password}@{world.host}:{world.rcon_port}")
        terminal.say("Ctrl-C saves and stops it.")
        while True:
            world.check()
            time.sleep(1)
