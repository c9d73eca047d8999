"""What `import minewright` offers. It prints nothing, and leaves signals alone."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

from huggingface_hub.utils.tqdm import disable_progress_bars

from minewright.agent.critic import Evidence, Judgement
from minewright.agent.writer.task import Task
from minewright.curriculum.selection.progress import Progress
from minewright.errors import BadInputError, UnavailableError
from minewright.game.observation import Observation
from minewright.journal.events import Event
from minewright.runner.folder import RunFolder
from minewright.runner.own_parts import Chooses, Judges, Retrieves, Writes, own_parts
from minewright.runner.request import Request, go_on, start
from minewright.runner.session import Session
from minewright.runner.status import Result, Status
from minewright.skills.library import Library
from minewright.skills.store.skill import Skill
from minewright.system.terminal import Terminal

__all__ = [
    "BadInputError",
    "Event",
    "Evidence",
    "Judgement",
    "Library",
    "Observation",
    "Progress",
    "Result",
    "Skill",
    "Status",
    "Task",
    "UnavailableError",
    "resume",
    "run",
    "status",
]

log = logging.getLogger("minewright")
log.addHandler(logging.NullHandler())


def run(
    folder: str | Path | None = None,
    *,
    goals: str | Sequence[str] = (),
    until: str | None = None,
    blueprint: str | Path | None = None,
    at: str | Sequence[float] | None = None,
    on_event: Callable[[Event], None] | None = None,
    curriculum: Chooses | None = None,
    writer: Writes | None = None,
    critic: Judges | None = None,
    retriever: Retrieves | None = None,
    accept_eula: bool = False,
    **options: Any,
) -> Result:
    """Starts a run and plays until it ends. `options` are the command's flags, as in `max_goals=3`."""
    request = Request(goals, until, options, accept_eula, blueprint, at)
    opening = start(_path(folder), request, _Logged())
    with _quietly(opening, on_event) as opened:
        return opened.play(own_parts(opened.journal, curriculum, writer, critic, retriever))


def resume(
    folder: str | Path | None = None,
    *,
    goals: str | Sequence[str] = (),
    until: str | None = None,
    blueprint: str | Path | None = None,
    at: str | Sequence[float] | None = None,
    new_world: bool = False,
    on_event: Callable[[Event], None] | None = None,
    curriculum: Chooses | None = None,
    writer: Writes | None = None,
    critic: Judges | None = None,
    retriever: Retrieves | None = None,
    accept_eula: bool = False,
    **options: Any,
) -> Result:
    """Goes on with a run. Functions are not saved with it, so pass them again."""
    request = Request(goals, until, options, accept_eula, blueprint, at)
    opening = go_on(_path(folder), request, _Logged(), new_world=new_world)
    with _quietly(opening, on_event) as opened:
        return opened.play(own_parts(opened.journal, curriculum, writer, critic, retriever))


def status(folder: str | Path | None = None) -> Status:
    """Where a run stands, also while it is playing."""
    opened = RunFolder.open(_path(folder))
    with closing(opened.journal()) as journal:
        return Status.of(opened, journal.state)


@contextmanager
def _quietly(
    opening: AbstractContextManager[Session], on_event: Callable[[Event], None] | None
) -> Iterator[Session]:
    with disable_progress_bars(), opening as opened:
        if on_event:
            opened.journal.listeners.append(on_event)
        yield opened


def _path(folder: str | Path | None) -> Path | None:
    return None if folder is None else Path(folder)


class _Logged(Terminal):
    def __init__(self) -> None:
        super().__init__()
        self.console.quiet = True

    def say(self, text: str, style: str = "") -> None:
        log.info(text)

    def warn(self, *problems: str) -> None:
        for problem in problems:
            log.warning(problem)

    @contextmanager
    def waiting(self, what: str) -> Iterator[None]:
        log.info(what)
        yield
