"""All that the page can ask about a run. The server answers from this, and a report holds every answer."""

import math
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from pydantic import BaseModel
from pydantic_core import to_json

from minewright.dashboard.catalogue import catalogue, dossier, numbered, origins_of
from minewright.dashboard.crew import Crew
from minewright.dashboard.history import RECENT_GOALS, History, Pursuit, State
from minewright.dashboard.land import PATCHES_PER_SHEET, Land
from minewright.dashboard.memories import memories
from minewright.dashboard.orders import Queue, Talk
from minewright.dashboard.progress import Logbook
from minewright.dashboard.replays import Replays
from minewright.dashboard.standing import Standing, is_playing
from minewright.dashboard.story import Story, story
from minewright.errors import BadInputError
from minewright.game.observation import Observation
from minewright.journal import events
from minewright.journal.state import RunState
from minewright.journal.store import Entry, Reader
from minewright.llm.usage import Usage
from minewright.runner.folder import RunFolder
from minewright.runner.narration import thinking
from minewright.runner.status import hints_of
from minewright.skills.library import Library
from minewright.skills.store.skill import Skill

MATCHES = 20


class Now(BaseModel):
    run: str
    conditions: list[str]
    event: int
    """The last one. The page asks again for what it shows when this changes."""
    time: float
    """Of that event."""
    playing: bool
    standing: Standing
    queue: Queue
    talk: Talk
    thinking: str | None
    thinker: str | None
    """Which bot is. Those of a crew ask their model one at a time."""
    observation: Observation | None
    goals: list[Pursuit]
    done: int
    failed: int
    items: int
    reuses: int
    deaths: int
    game_seconds: float
    usage: Usage
    crew: Crew | None
    messages: int


class Views:
    def __init__(self, run: RunFolder) -> None:
        self.name, self.folder = run.path.resolve().name, run.path
        self._run = run
        with ExitStack() as stack:
            self._journal = Reader(run.path / "run.db")
            stack.callback(self._journal.close)
            self._index = Path(stack.enter_context(TemporaryDirectory(prefix="minewright-"))) / "index"
            self._open_library()
            self.close = stack.pop_all().close
        self._inode, self._saved_at = (run.path / "run.db").stat().st_ino, 0
        self._browsing, self._searching = Lock(), Lock()
        self._history, self._logbook = History(self._journal), Logbook(self._journal)
        self._land, self._replays = Land(self._journal, 0), Replays(run.path)

    def answer(self, path: str) -> bytes | None:
        """As JSON, or None if there is no such thing."""
        self.check_folder()
        found: object
        match path.split("/"):
            case ["3d", *rest]:
                return self._replays.answer(rest)
            case ["skills"]:
                with self._browsing:
                    found = catalogue(self._library)
            case ["skills", name]:
                named = [skill for skill in self._skills() if skill.name == name]
                with self._journal.snapshot():
                    origins = origins_of(named, self._history)
                with self._browsing:
                    found = dossier(self._library, named[0], origins[name]) if named else None
            case parts:
                with self._journal.snapshot():
                    found = self._from_journal(parts)
        return None if found is None else to_json(found)

    def check_folder(self) -> None:
        """A resume may have changed the settings, and the user may have put another run here."""
        file = self.folder / "run.db"
        if not file.exists() or file.stat().st_ino != self._inode:
            raise BadInputError(f"The run in {self.folder} has been removed. Start the dashboard again.")
        if (saved_at := (self.folder / "run.toml").stat().st_mtime_ns) != self._saved_at:
            self._run = RunFolder.open(self.folder)
            if self._run.library_path != self._library_path:
                self._open_library()
            self._saved_at = saved_at

    def read_ahead(self) -> None:
        """Reads all that has happened so far, after which each answer reads only what is new."""
        for path in ("now", "map", "progress", "skills"):
            self.answer(path)

    def search(self, text: str) -> list[str]:
        with self._searching:
            return [skill.name for skill in self._searched.related(text)[:MATCHES]]

    def everything(self) -> Iterator[tuple[str, bytes]]:
        """Each path with its answer, at one instant."""
        self.check_folder()
        skills = self._skills()
        with self._journal.snapshot():
            paths = ["now", "map", "progress", "goals", "memories", "messages"]
            sheets = math.ceil(self._this_world().survey().patches / PATCHES_PER_SHEET)
            paths += [f"ground/{sheet}" for sheet in range(sheets)]
            for path in paths:
                yield path, to_json(self._from_journal(path.split("/")))
            for goal in (goals := self._goals()):
                told = to_json(self._story(goal, goals, lambda: skills))
                yield from ((f"goals/{number}", told) for number in [goal.id, *goal.again])
            origins = origins_of(skills, self._history)
        with self._browsing:
            yield "skills", to_json(catalogue(self._library))
            for skill in skills:
                yield f"skills/{skill.name}", to_json(dossier(self._library, skill, origins[skill.name]))
        yield from self._replays.everything()

    def _open_library(self) -> None:
        # An index of its own, so that a search neither writes to the library nor holds up the run.
        # Its embedder is the local one, since the run's may cost money.
        self._library_path = self._run.library_path
        self._library, self._searched = (Library(self._library_path, index=self._index) for _ in range(2))

    def _skills(self) -> list[Skill]:
        with self._browsing:
            return self._library.skills()

    def _from_journal(self, path: list[str]) -> object:
        match path:
            case ["now"]:
                return self._now()
            case ["map"]:
                return self._this_world().survey(self._run.settings.protect)
            case ["ground", sheet] if sheet.isdecimal() and len(sheet) < 10:
                return self._this_world().sheet(int(sheet))
            case ["progress"]:
                return self._logbook.progress()
            case ["goals"]:
                return self._goals()
            case ["goals", number]:
                goals = self._goals()
                goal = next((it for it in goals if number in map(str, [it.id, *it.again])), None)
                return goal and self._story(goal, goals, cache(self._skills))
            case ["memories"]:
                return memories(self._journal, self._history)
            case ["messages"]:
                return self._history.posts()
        return None

    def _goals(self) -> list[Pursuit]:
        if not is_playing(self._run, self._journal):
            return self._history.goals({})
        state = self._journal.state()
        return self._history.goals(_under_way(state, Standing.of(self._journal, state, playing=True)))

    def _story(self, goal: Pursuit, goals: list[Pursuit], skills: Callable[[], list[Skill]]) -> Story:
        return story(self._journal, self._history, goal, goals, lambda *code: numbered(skills(), *code))

    def _this_world(self) -> Land:
        left = self._journal.latest(events.WorldLeft)
        if left and left.id != self._land.world:
            self._land = Land(self._journal, left.id)
        return self._land

    def _is_over(self, asked: Entry[events.ModelAsked]) -> bool:
        """A call that an order breaks into gets no reply, and its bot goes on to something else."""
        ends = (events.ModelReplied, events.Joined, events.GoalStarted, events.GoalEnded)
        later: Iterator[Entry[events.BaseEvent]] = self._journal.entries(*ends, after=asked.id)
        return any(entry.event.bot == asked.event.bot for entry in later)

    def _now(self) -> Now:
        state, settings = self._journal.state(), self._run.settings
        playing = is_playing(self._run, self._journal)
        standing = Standing.of(self._journal, state, playing=playing)
        under_way = _under_way(state, standing)
        goals = self._history.in_order_of_work(self._history.goals(under_way))
        asked = self._journal.latest(events.ModelAsked) if standing.name == "Live" else None
        if asked and self._is_over(asked):
            asked = None
        crew = (
            Crew.of(settings, state, self._history, goals, under_way.get("", "unfinished"))
            if state.bots
            else None
        )
        return Now(
            run=self.name,
            conditions=[
                "baseline, no model" if settings.model == "none" else f"model {settings.model}",
                f"hints {hints_of(settings, state)}",
                f"perception {settings.perception}",
            ],
            event=self._journal.last_id(),
            time=self._journal.time_before(),
            playing=playing,
            standing=standing,
            queue=Queue.of(state),
            talk=Talk.of(self._journal),
            thinking=thinking(asked.event.prompt.role) if asked else None,
            thinker=asked.event.bot if asked else None,
            observation=state.observation,
            goals=[it for it in goals if not it.is_claim][-RECENT_GOALS:],
            done=state.goals_done,
            failed=state.goals_failed,
            items=len(state.milestones),
            reuses=state.reuses,
            deaths=state.deaths,
            game_seconds=state.game_seconds,
            usage=state.usage,
            crew=crew,
            messages=len(self._history.posts()),
        )


def _under_way(state: RunState, standing: Standing) -> dict[str, State]:
    """The state of the goal in hand, by lane."""
    if standing.name not in ("Live", "Paused", "Reconnecting"):
        return {}
    lanes: dict[str, State] = {"": "running" if standing.name == "Live" else "paused"}
    for name, own in state.bots.items():
        lanes[name] = "paused" if own.paused or name in state.board.away else "running"
    return lanes
