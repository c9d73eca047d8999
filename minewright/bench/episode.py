"""One run of a suite. It is an ordinary run, played as `minewright resume` would."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import closing
from io import BytesIO
from pathlib import Path

from pydantic import BaseModel

from minewright.agent.limits import Limits
from minewright.bench.results import EpisodeSpec, Played
from minewright.bench.trial import Trial
from minewright.curriculum.goals import Goal, Hold
from minewright.errors import BadInputError, UnavailableError
from minewright.journal.events import Assigned
from minewright.journal.state import RunState
from minewright.llm.budget import ENDING
from minewright.runner.assembly import Parts
from minewright.runner.folder import PRIVATE, RunFolder
from minewright.runner.request import Request, go_on
from minewright.runner.settings import Settings
from minewright.system.terminal import Terminal

running: set[subprocess.Popen[bytes]] = set()


class Episode(BaseModel):
    task: EpisodeSpec
    settings: Settings
    limits: Limits
    folder: Path
    """On the machine that plays it."""
    library: bytes | None = None
    """The skills that it starts with, zipped, since a cluster may share no disk."""
    trial: Trial | None = None
    accept_eula: bool = False
    shared_budgets: list[str] = []
    """The settings that hold what is left of the whole suite's budget."""


def play(episode: Episode, *, here: bool = False) -> tuple[Played, bytes]:
    """Plays what is left of it. Returns how it went, and its library."""
    run = _opened(episode)
    if left := _left(episode.limits, _state(run)):
        said = (_play_here if here else _play_apart)(run, left, episode.accept_eula)
        for flag in (f"--{name.replace('_', '-')}" for name in episode.shared_budgets):
            # Recorded, it would pass for a goal that the agent missed.
            if re.search(f"^{ENDING}.* Raise {flag} ", said, re.MULTILINE):
                raise UnavailableError(
                    f"The suite's budget is used up. Give each episode its own with {flag}, or none."
                )
    score = episode.trial.judge(run.path) if episode.trial else None
    # A library that is shared stays where it is, and other episodes may be writing to it.
    return Played.of(episode.task, run, score), b"" if run.settings.library else zipped(run.library_path)


def stop_all() -> None:
    for process in list(running):
        process.terminate()


def zipped(library: Path) -> bytes:
    with zipfile.ZipFile(buffer := BytesIO(), "w") as archive:
        for file in sorted(library.rglob("*")):
            if not any(part.startswith(".") for part in file.relative_to(library).parts):
                archive.write(file, file.relative_to(library))
    return buffer.getvalue()


def _opened(episode: Episode) -> RunFolder:
    task, folder = episode.task, episode.folder
    if (folder / "run.toml").exists():
        run = RunFolder.open(folder)
        budgets = episode.settings.model_dump(include={"budget_usd", "budget_tokens"})
        run.settings = run.settings.model_copy(update=budgets)
        run.save_settings()
        return run
    shutil.rmtree(folder, ignore_errors=True)  # what an interrupted start left
    folder.mkdir(PRIVATE, parents=True)
    if episode.library:
        zipfile.ZipFile(BytesIO(episode.library)).extractall(folder / "library")
    goals: list[Goal] = [Hold(item=task.goal)] if task.goal and not episode.trial else []
    if episode.trial:
        goals = episode.trial.set_up(folder, episode.settings)
    return RunFolder.create(folder, episode.settings, Assigned(goals=goals, until=task.until))


def _state(run: RunFolder) -> RunState:
    with closing(run.journal()) as journal:
        return journal.state


def _left(limits: Limits, state: RunState) -> Limits | None:
    """The limits of the next session, unless the episode is over."""
    assert limits.game_minutes is not None
    assert limits.iterations is not None
    minutes = limits.game_minutes - state.game_seconds / 60
    if minutes <= 0 or not (state.unfinished or (state.open_ended and not state.until)):
        return None
    iterations = max(0, limits.iterations - state.iterations)
    return Limits(forever=True, game_minutes=minutes, iterations=iterations)


class _Hushed(Terminal):
    """It still warns, and shows a spinner while a model is made ready."""

    def say(self, text: str, style: str = "") -> None:
        pass


def _play_here(run: RunFolder, limits: Limits, accept_eula: bool) -> str:
    """Returns why it ended."""
    request = Request((), None, dict(limits), accept_eula)
    with go_on(run.path, request, _Hushed(stderr=True), new_world=False) as session:
        return session.play(Parts()).ending


def _play_apart(run: RunFolder, limits: Limits, accept_eula: bool) -> str:
    """Returns what the command printed."""
    flags = ["--forever", "--game-minutes", str(limits.game_minutes), "--iterations", str(limits.iterations)]
    flags += ["--accept-eula"] * accept_eula
    log = run.path / "output.txt"
    command = [sys.executable, "-P", "-m", "minewright", "resume", str(run.path), *flags]
    with log.open("ab") as output:
        start = output.tell()
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            env=os.environ | {"PYTHONUTF8": "1"},
        )
    running.add(process)
    status = process.wait()
    running.discard(process)
    # Python exits with 1 on a crash too, which must not pass for a goal that was missed.
    said = log.read_bytes()[start:].decode(errors="replace")
    if status not in (0, 1) or "\nTo go on:" not in said:
        last = said.rstrip().rpartition("\n")[2].partition(" Then: ")[0]
        fault = BadInputError if status == 2 else UnavailableError
        raise fault(f"An episode stopped with status {status}: {last} See {log}.")
    return said
