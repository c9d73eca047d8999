"""All that the page can ask about a run. The server answers from this, and a report holds every answer."""

import math
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from pydantic import BaseModel
from pydantic_core import to_json

from minewright.dashboard.catalogue import catalogue, dossier
from minewright.dashboard.crew import Crew
from minewright.dashboard.history import RECENT_GOALS, History, Pursuit
from minewright.dashboard.land import PATCHES_PER_SHEET, Land
from minewright.dashboard.progress import Logbook
from minewright.dashboard.story import story
from minewright.game.observation import Observation
from minewright.journal import events
from minewright.journal.store import Reader
from minewright.llm.usage import Usage
from minewright.runner.folder import RunFolder
from minewright.runner.narration import thinking
from minewright.skills.library import Library

MATCHES = 20


class Now(BaseModel):
    run: str
    conditions: list[str]
    event: int
    """The last one. The page asks again for what it shows when this changes."""
    playing: bool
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
    def __init__(self, run: RunFolder, *, live: bool) -> None:
        self.name = run.path.resolve().name
        self._run, self._live = run, live
        with ExitStack() as stack:
            self._journal = Reader(run.path / "run.db")
            stack.callback(self._journal.close)
            # An index of its own, so that a search neither writes to the library nor holds up the run.
            # Its embedder is the local one, since the run's may cost money.
            index = Path(stack.enter_context(TemporaryDirectory(prefix="minewright-"))) / "index"
            self._library, self._searched = (Library(run.library_path, index=index) for _ in range(2))
            self.close = stack.pop_all().close
        self._browsing, self._searching = Lock(), Lock()
        self._history, self._logbook = History(self._journal), Logbook(self._journal)
        self._land = Land(self._journal, 0)

    def answer(self, path: str) -> bytes | None:
        """As JSON, or None if there is no such thing."""
        found: object
        match path.split("/"):
            case ["skills"]:
                with self._browsing:
                    found = catalogue(self._library)
            case ["skills", name]:
                with self._journal.snapshot():
                    origins = self._history.origins()
                with self._browsing:
                    skill = next((skill for skill in self._library.skills() if skill.name == name), None)
                    found = skill and dossier(self._library, skill, origins)
            case parts:
                with self._journal.snapshot():
                    found = self._from_journal(parts)
        return None if found is None else to_json(found)

    def read_ahead(self) -> None:
        """Reads all that has happened so far, after which each answer reads only what is new."""
        for path in ("now", "map", "progress", "skills"):
            self.answer(path)

    def search(self, text: str) -> list[str]:
        with self._searching:
            return [skill.name for skill in self._searched.search(text, MATCHES)]

    def everything(self) -> Iterator[tuple[str, bytes]]:
        """Each path with its answer, at one instant."""
        with self._journal.snapshot():
            paths = ["now", "map", "progress", "goals", "memories", "messages"]
            paths += [f"goals/{goal.id}" for goal in self._history.goals()]
            sheets = math.ceil(self._this_world().survey().patches / PATCHES_PER_SHEET)
            paths += [f"ground/{sheet}" for sheet in range(sheets)]
            for path in paths:
                yield path, to_json(self._from_journal(path.split("/")))
            origins = self._history.origins()
        yield "skills", to_json(catalogue(self._library))
        for skill in self._library.skills():
            yield f"skills/{skill.name}", to_json(dossier(self._library, skill, origins))

    def _from_journal(self, path: list[str]) -> object:
        playing = self._live and self._run.is_playing()
        match path:
            case ["now"]:
                return self._now(playing=playing)
            case ["map"]:
                return self._this_world().survey()
            case ["ground", sheet] if sheet.isdecimal():
                return self._this_world().sheet(int(sheet))
            case ["progress"]:
                return self._logbook.progress()
            case ["goals"]:
                return self._history.goals(playing=playing)
            case ["goals", number]:
                goals = self._history.goals(playing=playing)
                goal = next((it for it in goals if str(it.id) == number), None)
                return goal and story(self._journal, self._history, goal, goals)
            case ["memories"]:
                return self._history.memories()
            case ["messages"]:
                return self._history.posts()
        return None

    def _this_world(self) -> Land:
        left = self._journal.latest(events.WorldLeft)
        if left and left.id != self._land.world:
            self._land = Land(self._journal, left.id)
        return self._land

    def _now(self, *, playing: bool) -> Now:
        state, settings = self._journal.state(), self._run.settings
        goals = self._history.goals(playing=playing)
        asked = self._journal.latest(events.ModelAsked) if playing else None
        if asked and any(self._journal.ids(kind, asked.id) for kind in (events.ModelReplied, events.Joined)):
            asked = None
        return Now(
            run=self.name,
            conditions=[
                "baseline, no model" if settings.model == "none" else f"model {settings.model}",
                f"hints {settings.hints_in_use}",
                f"perception {settings.perception}",
            ],
            event=self._journal.last_id(),
            playing=playing,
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
            crew=Crew.of(settings, state, self._history, playing=playing) if state.bots else None,
            messages=len(self._history.posts()),
        )
