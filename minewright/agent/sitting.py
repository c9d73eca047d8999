"""One sitting of a run, from the goals and options as typed. The command line and the API both come here."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from minewright.agent import sources
from minewright.agent.assembly import Parts
from minewright.agent.events import Assigned, WorldLeft
from minewright.agent.folder import RunFolder
from minewright.agent.journal import Journal
from minewright.agent.launch import launched
from minewright.agent.models.budget import Budget
from minewright.agent.options import Limits
from minewright.agent.prospects import feasibility
from minewright.agent.settings import Settings
from minewright.agent.state import RunState
from minewright.agent.status import Result, Status
from minewright.agent.terminal import Terminal
from minewright.bridge.address import locate
from minewright.bridge.errors import BadInputError, UnavailableError
from minewright.bridge.ping import hides_version, server_version
from minewright.curriculum.assignment import read_goals
from minewright.curriculum.game import Game
from minewright.curriculum.goals import Hold
from minewright.curriculum.lists import Entry
from minewright.curriculum.profile import read_profile
from minewright.curriculum.prompting import Templates
from minewright.curriculum.reading import read_item


class Request:
    def __init__(
        self,
        goals: str | Sequence[str | Entry],
        until: str | None,
        options: Mapping[str, Any],
        accept_eula: bool = False,
    ) -> None:
        """`options` holds settings and limits, by name."""
        self.goals: list[str | Entry] = [goals] if isinstance(goals, str) else list(goals)
        self.until, self.accept_eula = until, accept_eula
        self.limits = Limits.of(**{name: options.get(name) for name in Limits.model_fields})
        self.settings = {name: value for name, value in options.items() if name not in Limits.model_fields}


@dataclass
class Sitting:
    run: RunFolder
    journal: Journal
    request: Request
    terminal: Terminal

    def play(self, parts: Parts) -> Result:
        request, state = self.request, self.journal.state
        budget = Budget(self.run.settings)
        if budget.may_cost:
            self.terminal.say(f"Budget for the run: {budget}")
        try:
            with launched(
                self.run, self.journal, request.limits, parts, self.terminal, accept_eula=request.accept_eula
            ) as agent:
                ending = agent.live()
        finally:
            if budget.may_cost:
                self.terminal.say(f"Cost of the run so far: {state.usage.spent}")
        return Result(**dict(self.status()), ending=ending, ok=not (state.unfinished or state.missed))

    def status(self) -> Status:
        return Status.of(self.run, self.journal.state)


@contextmanager
def start(path: Path | None, request: Request, terminal: Terminal) -> Iterator[Sitting]:
    settings = sources.for_new_run(request.settings, terminal.warn)
    if settings.profile and "username" not in settings.model_fields_set:
        settings = Settings.of(**dict(settings) | {"username": read_profile(settings.profile).name})
    run = RunFolder.create(path, settings, _checked(request, settings, RunState()))
    with run.claimed(), closing(run.journal()) as journal:
        yield Sitting(run, journal, request, terminal)


@contextmanager
def go_on(path: Path | None, request: Request, terminal: Terminal, *, new_world: bool) -> Iterator[Sitting]:
    run = RunFolder.open(path)
    run.settings = sources.for_resume(run.settings, request.settings, terminal.warn, new_world=new_world)
    with run.claimed(), closing(run.journal()) as journal:
        assigned = _checked(request, run.settings, RunState() if new_world else journal.state)
        run.save_settings()
        if request.until and not request.goals:
            assigned.goals = list(journal.state.assigned)
        if request.goals or request.until or not journal.state.unfinished:
            journal.emit(assigned)
        if new_world:
            run.retire_world()
            journal.emit(WorldLeft())
        yield Sitting(run, journal, request, terminal)


def check_settings(settings: Settings) -> None:
    """Raises BadInputError for a fault in the files or prices that the settings name."""
    Templates(settings.prompts)
    Budget(settings)
    if settings.profile:
        read_profile(settings.profile)


def _checked(request: Request, settings: Settings, state: RunState) -> Assigned:
    """Reads all that the user gave before anything is started or saved, so that a typo costs nothing."""
    check_settings(settings)
    version, is_guess = settings.minecraft, False
    if settings.server and not settings.version_to_speak:
        with suppress(UnavailableError):  # joining says so, once there is a run to resume
            address = locate(settings.server)
            version, is_guess = server_version(*address), hides_version(*address)
    try:
        return _assigned(request, settings, Game.load(version), state)
    except BadInputError as error:
        if not is_guess:
            raise
        raise BadInputError(
            f"{error} The server hides its version: if it is not {version}, name it with --minecraft."
        ) from None


def _assigned(request: Request, settings: Settings, game: Game, state: RunState) -> Assigned:
    check = feasibility(settings, game, state).check
    goals = read_goals(request.goals, game, free_text=settings.model != "none", check=check)
    until = None if request.until is None else read_item(request.until, game)
    if until:
        check(Hold(item=until))
    return Assigned(goals=goals, until=until)
