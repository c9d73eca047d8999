"""recording.db: what each bot perceived, for the 3D view.

A clip is about a minute of frames, one JSON object to a line, and needs no other clip to be drawn. It is
saved piece by piece as it comes, and packed when the next begins. A take is where a goal or an attempt lies
in the clips. js/recording/recorder.js says what a frame holds.
"""

import json
import sqlite3
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from minewright.bridge.messages import Piece
from minewright.game.land import Cell, name_of

FILE = "recording.db"
MOST_BYTES = 100_000_000
HEADROOM = 8_000_000
"""For SQLite's log, and for a clip that is being packed."""
SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA wal_autocheckpoint = 250;
CREATE TABLE IF NOT EXISTS clips (id INTEGER PRIMARY KEY, bot TEXT, has_failure INTEGER, size INTEGER);
CREATE TABLE IF NOT EXISTS packed (clip INTEGER PRIMARY KEY, frames BLOB);
CREATE TABLE IF NOT EXISTS pieces (id INTEGER PRIMARY KEY, clip INTEGER, frames TEXT);
CREATE TABLE IF NOT EXISTS takes (
    event INTEGER, clip INTEGER, part INTEGER, first INTEGER, last INTEGER, PRIMARY KEY (event, clip)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS takes_by_clip ON takes (clip);
"""
EXTEND_TAKE = """
INSERT INTO takes SELECT ?1, ?2, coalesce(max(part) + 1, 0), ?3, ?4 FROM takes WHERE event = ?1
ON CONFLICT DO UPDATE SET last = ?4
"""


def frames_of(db: sqlite3.Connection, clip: int) -> str:
    """Its lines so far. A clip that is not there has none."""
    if packed := db.execute("SELECT frames FROM packed WHERE clip = ?", (clip,)).fetchone():
        return zlib.decompress(packed[0]).decode()
    pieces = db.execute("SELECT frames FROM pieces WHERE clip = ? ORDER BY id", (clip,))
    return "".join(frames for (frames,) in pieces)


class Recording:
    """A run is worth more than its pictures, so a fault here only ends the recording."""

    def __init__(self, run: Path, warn: Callable[[str], None], most_bytes: int = MOST_BYTES) -> None:
        self._path, self._warn, self._room = run / FILE, warn, most_bytes - HEADROOM
        self._db: sqlite3.Connection | None = None
        try:
            self._db = sqlite3.connect(self._path, check_same_thread=False)  # A crew's threads take turns.
            self._db.executescript(SCHEMA)
        except sqlite3.DatabaseError as error:
            self._give_up(error)
        self._pack_unfinished()

    def begin(self, bot: str, after: int) -> int:
        """A new clip. Its id is the time, so that a page never takes it for one of another run."""
        clip = time.time_ns() // 1000
        if db := self._db:
            with self._saving(db):
                if after:
                    self._pack(db, after)
                clip = max(clip, db.execute("SELECT coalesce(max(id), 0) + 1 FROM clips").fetchone()[0])
                db.execute("INSERT INTO clips VALUES (?, ?, FALSE, NULL)", (clip, bot))
        return clip

    def add(self, clip: int, frames: str, events: Sequence[int], first: int, last: int) -> None:
        """The frames, from tick `first` to `last` of the clip, belong to the takes of these events."""
        if db := self._db:
            with self._saving(db):
                self._make_room(db, len(frames))
                db.execute("INSERT INTO pieces (clip, frames) VALUES (?, ?)", (clip, frames))
                db.executemany(EXTEND_TAKE, [(event, clip, first, last) for event in events])

    def note_failure(self, event: int) -> None:
        if db := self._db:
            with self._saving(db):
                clips = "SELECT clip FROM takes WHERE event = ?"
                db.execute(f"UPDATE clips SET has_failure = TRUE WHERE id IN ({clips})", (event,))

    def close(self) -> None:
        self._pack_unfinished()
        if self._db:
            self._db.close()
        self._db = None

    def _pack_unfinished(self) -> None:
        if db := self._db:
            with self._saving(db):
                for (clip,) in db.execute("SELECT id FROM clips WHERE size IS NULL").fetchall():
                    self._pack(db, clip)

    def _pack(self, db: sqlite3.Connection, clip: int) -> None:
        if not (frames := frames_of(db, clip)):  # A kill came before its first piece.
            db.execute("DELETE FROM clips WHERE id = ?", (clip,))
            return
        packed = zlib.compress(frames.encode(), 3)
        db.execute("DELETE FROM pieces WHERE clip = ?", (clip,))
        db.execute("REPLACE INTO packed VALUES (?, ?)", (clip, packed))
        db.execute("UPDATE clips SET size = ? WHERE id = ?", (len(packed), clip))

    def _make_room(self, db: sqlite3.Connection, size: int) -> None:
        """The oldest clips go first. Those with a failed attempt stay while they fill under half the room."""
        used = (
            "SELECT (page_count - freelist_count) * page_size "
            "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        while db.execute(used).fetchone()[0] + size > self._room:
            [failures] = db.execute("SELECT total(size) FROM clips WHERE has_failure").fetchone()
            order = "id" if failures > self._room / 2 else "has_failure, id"
            oldest = db.execute(f"SELECT id FROM clips WHERE size ORDER BY {order} LIMIT 1").fetchone()
            if not oldest:
                return
            db.execute("DELETE FROM clips WHERE id = ?", oldest)
            db.execute("DELETE FROM packed WHERE clip = ?", oldest)
            db.execute("DELETE FROM takes WHERE clip = ?", oldest)

    @contextmanager
    def _saving(self, db: sqlite3.Connection) -> Iterator[None]:
        try:
            with db:
                yield
        except sqlite3.DatabaseError as error:
            self._give_up(error)

    def _give_up(self, error: sqlite3.DatabaseError) -> None:
        cure = "" if isinstance(error, sqlite3.OperationalError) else " Delete that file to record again."
        self._warn(f"The 3D view is not being recorded. Cannot write {self._path}: {error}.{cure}")
        if self._db:
            with suppress(sqlite3.DatabaseError):
                self._db.close()
        self._db = None


class Camera:
    """One bot's part of the recording."""

    def __init__(self, recording: Recording, bot: str) -> None:
        self._recording, self._bot = recording, bot
        self.goal: int | None = None
        self.attempt: int | None = None
        """Like `goal`, the id of the event that began it."""
        self.missing: Callable[[], Mapping[Cell, str]] = dict
        """What a blueprint still lacks. It must give a new mapping when that changes."""
        self._missing_told: Mapping[Cell, str] = {}
        self._clip = 0
        self._tick: int | None = None
        """Of the clip's last frame, once it has one."""

    def save(self, pieces: Sequence[Piece] = (), *, in_skill: bool = False) -> None:
        """An attempt's take leaves out the waiting before and after its skill."""
        events = [event for event in (self.goal, self.attempt if in_skill else None) if event]
        for piece in pieces:
            frames = piece.frames
            if piece.after is None:
                self._tick, self._missing_told = None, {}
                self._clip = self._recording.begin(self._bot, self._clip)
                frames = frames.replace("\n", f"\n{self._news_of_missing(0)}", 1)
            elif piece.after != self._tick:  # Ctrl-C lost a piece, and these only say what changed since.
                continue
            self._recording.add(self._clip, frames, events, self._tick or 0, piece.tick)
            self._tick = piece.tick
        if self._tick is not None and (frame := self._news_of_missing(self._tick)):
            self._recording.add(self._clip, frame, events, self._tick, self._tick)

    def _news_of_missing(self, tick: int) -> str:
        """A frame at the same tick as the one before it, or nothing."""
        told, self._missing_told = self._missing_told, self.missing()
        if told is self._missing_told or told == self._missing_told:
            return ""
        cells: dict[str, list[int]] = defaultdict(list)
        for cell, state in self._missing_told.items():
            cells[name_of(state)].extend(cell)
        cells.pop("air", None)
        return json.dumps({"t": tick, "missing": cells}, separators=(",", ":")) + "\n"
