"""A run on disk: run.toml, run.db, library/, world/ and blueprints/."""

import itertools
import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

import tomli_w
from filelock import FileLock, Timeout

from minewright.curriculum.blueprint.design import Design
from minewright.errors import BadInputError
from minewright.journal.events import Event
from minewright.journal.store import Journal
from minewright.llm.embeddings import embedder_for
from minewright.runner.disk import minding
from minewright.runner.settings import Settings
from minewright.skills.library import Library
from minewright.skills.store.store import MARKER
from minewright.system.files import check_format, write_whole
from minewright.system.terminal import Terminal
from minewright.system.text import read_text, read_toml
from minewright.world.embedded import check_saved

FORMAT = 2
"""The events of format 1 are brought up to date as they are read."""
RUNS = Path("runs")
PRIVATE = 0o700
"""A run's folder holds all that the dashboard shows."""


class RunFolder:
    def __init__(self, path: Path, settings: Settings) -> None:
        self.path = path
        self.settings = settings
        self.world = path / "world"

    @classmethod
    def create(
        cls, path: Path | None, settings: Settings, *first: Event, design: Design | None = None
    ) -> "RunFolder":
        """run.toml is written last, so that a kill leaves no run, or one that has its `first` events."""
        if path and (path / "run.toml").exists():
            if (other := cls(path, settings)).is_playing():
                raise other._in_use()
            raise BadInputError(f"{path} already holds a run. Go on with it: minewright resume {path}")
        if settings.library:
            Library.open_or_create(settings.library)  # a bad one is refused before a run folder exists
        run = cls(path or _new_folder(), settings)
        run.path.mkdir(parents=True, exist_ok=True)
        if not any(run.path.iterdir()):
            run.path.chmod(PRIVATE)
        with run.claimed(), closing(run.journal()) as journal:
            if design:
                design.save(run.path)
            for event in first:
                journal.emit(event)
            run.save_settings()
        return run

    @classmethod
    def open(cls, path: Path | None) -> "RunFolder":
        path = path or _newest_folder()
        file = path / "run.toml"
        if not file.is_file():
            raise BadInputError(f"{path} is not a run: it has no run.toml.")
        values = read_toml(file)
        check_format(file, values.pop("format", None), FORMAT)
        return cls(path, Settings.of({name: f"{name} in {file}" for name in values}, **values))

    def check_formats(self) -> None:
        """Refuses a library or world of a newer Minewright, before anything is written."""
        if (self.library_path / MARKER).exists():
            Library(self.library_path)
        check_saved(self.world)

    @property
    def library_path(self) -> Path:
        return self.settings.library or self.path / "library"

    def library(self) -> Library:
        return Library(self.library_path, embedder_for(self.settings, Terminal().warn))

    def journal(self) -> Journal:
        return Journal(self.path / "run.db", self.settings.username if self.settings.bots == 1 else "")

    def save_settings(self) -> None:
        Library.open_or_create(self.library_path)
        values = self.settings.model_dump(mode="json", exclude_none=True)
        write_whole(self.path / "run.toml", tomli_w.dumps({"format": FORMAT, **values}))

    def retire_world(self) -> None:
        """Moves the embedded world aside, so that the next start makes a new one and nothing is deleted."""
        if self.world.exists():
            spare = (self.path / f"world-{number}" for number in itertools.count(1))
            self.world.rename(next(path for path in spare if not path.exists()))

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Keeps other processes from playing in this run."""
        self.check_formats()
        lock, owner = FileLock(self.path / ".lock"), self.path / ".pid"
        with minding(self.path, self.library_path):
            try:
                lock.acquire(timeout=0.5)  # is_playing may hold it for a moment
            except Timeout:
                raise self._in_use() from None
            try:
                write_whole(owner, str(os.getpid()))
                yield
            finally:
                owner.unlink(missing_ok=True)
                lock.release()

    def is_playing(self) -> bool:
        if not (self.path / ".pid").exists():
            return False
        try:
            with FileLock(self.path / ".lock", blocking=False):
                return False  # the process that left its id there was killed
        except Timeout:
            return True

    def is_played_by(self, process: int) -> bool:
        """A process that only talks to a stopped run claims it too."""
        try:
            return (self.path / ".pid").read_bytes() == b"%d" % process and self.is_playing()
        except FileNotFoundError:
            return False

    def _in_use(self) -> BadInputError:
        return BadInputError(f"{self.path} is in use by process {read_text(self.path / '.pid')}.")


class SavedAreas:
    """The `protect` of a run.toml, which an owner can change while the run plays."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def all(self) -> list[str]:
        return RunFolder.open(self._folder).settings.protect

    def keep(self, areas: list[str]) -> None:
        run = RunFolder.open(self._folder)
        run.settings = run.settings.model_copy(update={"protect": areas})
        run.save_settings()


def _new_folder() -> Path:
    RUNS.mkdir(exist_ok=True)
    return RUNS / Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y%m%d-%H%M}-", dir=RUNS)).name


def _newest_folder() -> Path:
    files = list(RUNS.glob("*/run.toml"))
    if not files:
        raise BadInputError(f"There is no run under {RUNS}/. Name its folder, or start one: minewright run")
    return max(files, key=lambda file: file.stat().st_mtime_ns).parent
