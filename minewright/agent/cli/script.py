"""Runs a user's file as a skill."""

import json
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from minewright.agent.cli.first_use import install_packages
from minewright.agent.events import Joined, Observed
from minewright.agent.folder import RunFolder
from minewright.agent.launch import in_game
from minewright.agent.sources import for_new_run, for_resume
from minewright.agent.terminal import Terminal, counted
from minewright.bridge.errors import BadInputError
from minewright.bridge.messages import Inventory, Outcome, Program
from minewright.bridge.text import read_text
from minewright.skills.source import MAX_LENGTH


class Result(Outcome):
    ok: bool
    inventory: Inventory


def execute(
    file: Path,
    run_path: Path | None,
    given: dict[str, Any],
    timeout: float,
    *,
    as_json: bool,
    accept_eula: bool,
) -> int:
    program = Program(code=read_text(file))
    if len(program.code) > MAX_LENGTH:
        raise BadInputError(f"{file} is over the limit of {MAX_LENGTH:,} characters for a skill.")
    if given["seed"] and (run_path or given["server"]):
        raise BadInputError("--seed makes a throwaway world, so it does not go with --run or --server.")
    progress = Terminal(stderr=True)
    install_packages()
    with ExitStack() as stack:
        if run_path:
            run = RunFolder.open(run_path)
            stack.enter_context(run.claimed())
            library = run.library()
            program.library = {skill.name: library.code(skill) for skill in library.skills()}
            journal = stack.enter_context(closing(run.journal()))
            settings, world = for_resume(run.settings, given, progress.warn), run.world
        else:
            journal = None
            own_world = {"world": given["world"] or "embedded"} if given["seed"] else {}
            settings = for_new_run(given | own_world, progress.warn)
            world = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        body = stack.enter_context(in_game(settings, world, progress, accept_eula=accept_eula))
        joined = Joined(address=body.address, minecraft=body.version, observation=body.observe())
        with progress.waiting(f"Running {file}"):
            outcome = body.run(program, timeout, lambda: progress.warn(*body.notices()))
        progress.warn(*body.notices())
        after = body.observe()
        if journal:
            journal.emit(joined)
            journal.emit(Observed(observation=after))
    result = Result(**dict(outcome), ok=outcome.error is None, inventory=after.inventory)
    if as_json:
        print(result.model_dump_json(include={"ok", "error", "value", "log", "inventory"}))
    else:
        _show(result, Terminal())
    return 0 if result.ok else 1


def _show(result: Result, terminal: Terminal) -> None:
    for line in result.log:
        terminal.say(line)
    if result.ok:
        terminal.say(f"Returned {json.dumps(result.value, ensure_ascii=False)}", "green")
    else:
        terminal.say(f"Failed: {result.error}", "red")
    terminal.say(f"Inventory: {counted(result.inventory)}")
