"""Runs one skill by itself: a user's file, or one of a library."""

import json
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from pydantic import JsonValue, TypeAdapter, ValidationError

from minewright.bridge.messages import Outcome, Program
from minewright.cli.first_use import install_packages
from minewright.errors import BadInputError
from minewright.game.observation import Inventory
from minewright.journal.events import Joined, Observed
from minewright.runner.folder import RunFolder
from minewright.runner.server import in_game
from minewright.runner.sources import for_new_run, for_resume
from minewright.skills.library import Library
from minewright.skills.store.source import MAX_LENGTH
from minewright.system.options import unquoted
from minewright.system.terminal import Terminal, counted
from minewright.system.text import read_text


class Result(Outcome):
    ok: bool
    inventory: Inventory


def script_in(file: Path) -> Program:
    if len(code := read_text(file)) > MAX_LENGTH:
        raise BadInputError(f"{file} is over the limit of {MAX_LENGTH:,} characters for a skill.")
    return Program(code=code)


def call_of(library: Library, name: str, typed: str) -> Program:
    skill = library.get(name)
    try:
        arguments = TypeAdapter(dict[str, JsonValue]).validate_json(unquoted(typed))
    except ValidationError:
        raise BadInputError("""--args should be a JSON object in quotes, such as '{"count": 3}'.""") from None
    takes = skill.source.parameters
    if skill.source.is_plain and (
        arguments.keys() - takes.keys() or skill.source.required - arguments.keys()
    ):
        raise BadInputError(f"{name} takes {', '.join(takes) or 'nothing'} in --args.")
    return Program(
        code=skill.code, arguments=arguments, library={it.name: it.code for it in library.skills()}
    )


def execute(
    program: Program,
    name: str,
    run_path: Path | None,
    given: dict[str, Any],
    timeout: float,
    *,
    as_json: bool,
    accept_eula: bool,
) -> int:
    if given["seed"] and (run_path or given["server"]):
        raise BadInputError("--seed makes a throwaway world, so it does not go with --run or --server.")
    progress = Terminal(stderr=True)
    install_packages()
    with ExitStack() as stack:
        if run_path:
            run = RunFolder.open(run_path)
            stack.enter_context(run.claimed())
            program.library = {skill.name: skill.code for skill in run.library().skills()}
            journal = stack.enter_context(closing(run.journal()))
            settings, world = for_resume(run.settings, given, progress.warn), run.world
        else:
            journal = None
            own_world = {"world": given["world"] or "embedded"} if given["seed"] else {}
            settings = for_new_run(given | own_world, progress.warn)
            world = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        settings = settings.alone()
        server, body = stack.enter_context(in_game(settings, world, progress, accept_eula=accept_eula))
        joined = Joined(address=body.address, minecraft=body.version, observation=body.observe())
        with progress.waiting(f"Running {name}"), server.clock.fast(body):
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
