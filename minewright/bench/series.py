"""The episodes of one suite in one folder. Those that have been played are not played again."""

import json
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import TypeVar

from pydantic import JsonValue, TypeAdapter, ValidationError

from minewright.agent.limits import Limits
from minewright.bench.episode import Episode, zipped
from minewright.bench.results import FULL, EpisodeSpec, Played
from minewright.bench.spending import shared_budgets, total
from minewright.bench.suite import Suite
from minewright.errors import BadInputError
from minewright.journal.store import Reader
from minewright.llm.usage import Tally
from minewright.runner.roster import named
from minewright.runner.settings import Settings
from minewright.skills.library import Library
from minewright.system.files import first_fault, lock_folder, write_whole
from minewright.system.text import read_text

MOST_SEEDS = 1000
TEACHING = "teaching"
ADDABLE = {"seed", "without", "preset", "model_timeout", "server_timeout", "budget_usd", "budget_tokens"}
"""These may differ when a series goes on."""
CONDITIONS, PLAYED = TypeAdapter(dict[str, JsonValue]), TypeAdapter(Played)

T = TypeVar("T")


def read_seeds(text: str, flag: str = "--seeds") -> list[int]:
    """Such as `1-10` or `3, 5, 8`."""
    seeds: list[int] = []
    what = "seeds" if flag == "--seeds" else "numbers"
    for part in re.sub(r"\s*(-|\N{EN DASH}|\.\.)\s*", "-", text).replace(",", " ").split() or [""]:
        if not (ends := re.fullmatch(r"([0-9]{1,18})(?:-([0-9]{1,18}))?", part)):
            raise BadInputError(f"{flag} takes numbers and ranges, such as 1-10 or 3,5,8, not {part[:40]!r}.")
        first, last = int(ends[1]), int(ends[2] or ends[1])
        if not 0 <= last - first < MOST_SEEDS - len(seeds):
            raise BadInputError(f"{flag} takes from 1 to {MOST_SEEDS:,} {what}, each range from low to high.")
        seeds += range(first, last + 1)
    return list(dict.fromkeys(seeds))


@dataclass
class Series:
    name: str
    suite: Suite
    folder: Path
    settings: Settings
    limits: Limits
    seeds: list[int]
    until: str | None
    sample: int | None
    accept_eula: bool

    def __post_init__(self) -> None:
        settings = self.settings
        self._variants: dict[str, dict[str, object]] = {FULL: {}}
        self._variants |= {f"without {part}": {"without": [part]} for part in settings.without}
        self._variants |= {settings.preset: {"preset": settings.preset}} if settings.preset else {}
        self.shares_a_budget = bool(shared_budgets(settings, Tally()))
        self.suite.check(settings)
        is_copied = settings.library and not self.suite.learns_in
        self._library = zipped(Library(settings.library).folder) if settings.library and is_copied else None
        if settings.library and not is_copied and len(self.seeds) * len(self._variants) > 1:
            raise BadInputError(
                f"{self.name} adds to --library, so each seed and switch would learn from the others. "
                "Play one at a time, or leave --library out."
            )
        # A case is one value of a setting, so a flag for that setting picks a case.
        cases = [
            case
            for case, values in self.suite.cases.items()
            if all(getattr(settings, name) == values[name] for name in settings.model_fields_set & {*values})
        ]
        goals = self.suite.goals(settings, self.sample)
        tasks = (
            EpisodeSpec(
                seed=seed,
                variant=variant,
                case=case,
                goal=goal,
                until=self.until,
                digest=self.suite.digest(goal),
            )
            for seed, goal, case, variant in product(self.seeds, goals, cases, self._variants)
        )
        self.tasks = list(filter(self.suite.plays, tasks))
        if settings.world != "embedded" and any(map(self.suite.trial, self.tasks)):
            raise BadInputError(
                f"{self.name} sets up and reads its own worlds, so it needs --world embedded."
            )

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Keeps other processes out, and episodes of other conditions."""
        file = self.folder / "conditions.json"
        if not file.exists() and any(self.folder.glob("[!.]*")):
            raise BadInputError(f"{self.folder} holds other files. Name an empty folder with --out.")
        conditions = {"suite": self.name, "until": self.until, **self.limits.model_dump()}
        varied = {name for values in self.suite.cases.values() for name in values}
        conditions |= self.settings.model_dump(mode="json", exclude=ADDABLE | varied)
        if self.settings.model_for("writer").kind == "local":  # Older folders had another default for it.
            conditions["hints"] = self.settings.hints_in_use
        if any(map(self._own_bots, self.tasks)):
            conditions["bots"] = "as each task says"
        with lock_folder(self.folder, f"Another `minewright bench` is using {self.folder}."):
            saved = _read(file, CONDITIONS) if file.exists() else conditions
            for name in saved.keys() & conditions.keys():
                if saved[name] != conditions[name]:
                    raise BadInputError(
                        f"{self.folder} holds episodes with {name} {saved[name]}, not {conditions[name]}. "
                        "Name another folder with --out."
                    )
            write_whole(file, json.dumps(conditions, indent=2))
            yield

    def stages(self) -> Iterator[list[Episode]]:
        """What is still to play. Each stage must be recorded before the next is asked for."""
        if self.suite.teaches and not self._library:
            taught = self.folder / "library.zip"
            if not taught.exists():
                # Its world is none of those that the library is then tried in.
                yield [self._episode(EpisodeSpec(seed=-1, case=TEACHING, goal=self.suite.teaches))]
            self._library = taught.read_bytes()
        left = [task for task in self.tasks if not self._file(task).exists()]
        first = [task for task in left if task.case == self.suite.learns_in]
        for tasks in filter(None, [first, [task for task in left if task not in first]]):
            for stage in [[task] for task in tasks] if self.shares_a_budget else [tasks]:
                yield [self._episode(task) for task in stage]

    def spent(self, but: str = "") -> Tally:
        """By every episode in the folder, `but` the one of that name, whether it was finished or not."""
        spent = {file.stem: _read(file, PLAYED).status.usage for file in self.folder.glob("episodes/*.json")}
        for file in self.folder.glob("runs/*/run.db"):
            if file.parent.name not in spent and file.with_name("run.toml").exists():
                with closing(Reader(file)) as journal:
                    spent[file.parent.name] = journal.state().usage
        return total(usage for name, usage in spent.items() if name != but)

    def record(self, played: Played, library: bytes) -> None:
        self._file(played.task).parent.mkdir(exist_ok=True)
        write_whole(self._file(played.task), played.model_dump_json())
        if played.task.case == TEACHING:
            write_whole(self.folder / "library.zip", library)

    def played(self) -> list[Played]:
        files = filter(Path.exists, map(self._file, self.tasks))
        return [_read(file, PLAYED) for file in files]

    def _file(self, task: EpisodeSpec) -> Path:
        return self.folder / "episodes" / f"{task.name}.json"

    def _carried(self, task: EpisodeSpec) -> Path:
        """The library that goes from goal to goal."""
        series = EpisodeSpec(seed=task.seed, variant=task.variant)
        return self.settings.library or self.folder / "libraries" / series.name

    def _own_bots(self, task: EpisodeSpec) -> int | None:
        trial = self.suite.trial(task)
        return trial.bots if trial and "bots" not in self.settings.model_fields_set else None

    def _episode(self, task: EpisodeSpec) -> Episode:
        own: dict[str, object] = {"library": None, "without": [], "preset": None}
        own |= {"seed": self.suite.world_seed(task)}
        library = None if self.suite.starts_empty(task) else self._library
        if self.suite.learns_in == task.case:
            own["library"] = Library.open_or_create(self._carried(task)).folder
        elif self.suite.learns_in:
            if not self._carried(task).exists():
                raise BadInputError(
                    f"There is no library at {self._carried(task)}. "
                    f"Play {self.suite.learns_in} first, or name the library that it left with --library."
                )
            library = zipped(Library(self._carried(task)).folder)
        own |= self._variants[task.variant] | self.suite.cases.get(task.case, {})
        shared = shared_budgets(self.settings, self.spent(but=task.name)) if self.shares_a_budget else {}
        if bots := self._own_bots(task):
            own |= {"bots": bots, "crew": self.settings.crew[:bots]}
        trial = self.suite.trial(task)
        if trial and self.limits.game_minutes:
            trial = trial.limited_to(self.limits.game_minutes)
        minutes = self.limits.game_minutes or (trial.game_minutes if trial else None)
        return Episode(
            task=task,
            settings=named(Settings.of(**dict(self.settings) | {"wait": False} | own | shared)),
            shared_budgets=list(shared),
            limits=self.limits.model_copy(update={"game_minutes": minutes}),
            folder=(self.folder / "runs" / task.name).absolute(),
            library=library,
            trial=trial,
            accept_eula=self.accept_eula,
        )


def _read(file: Path, kind: TypeAdapter[T]) -> T:
    try:
        return kind.validate_json(read_text(file, megabytes=100))
    except ValidationError as error:
        raise BadInputError(
            f"{file} is damaged: {first_fault(error)}. Delete it, and it is made again."
        ) from None
