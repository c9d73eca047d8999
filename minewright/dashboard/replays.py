"""What the 3D view can ask: the answers under `3d`, read from a run's recording."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel
from pydantic_core import to_json

from minewright.bridge.recording import FILE, frames_of
from minewright.errors import UnavailableError

REPORT_BYTES = 12_000_000
"""Of packed clips. In a report's base64 they take a third more."""
MOST_DIGITS = 18


class Latest(NamedTuple):
    bot: str
    clip: int
    version: int
    """Changes when the clip grows."""


class Part(NamedTuple):
    clip: int
    first: int
    last: int
    """Like `first`, a tick of the clip."""


class Replay(BaseModel):
    """Of a goal or an attempt. It has no parts if it was never recorded, or all of it has been dropped."""

    bot: str = ""
    parts: list[Part] = []
    has_gaps: bool = False
    """Whether some of it has been dropped to make room."""
    is_left_out: bool = False
    """Whether it is recorded, and a report had no room for it."""


class Replays:
    def __init__(self, run: Path, report_bytes: int = REPORT_BYTES) -> None:
        self._path, self._report_bytes = run / FILE, report_bytes

    def answer(self, path: list[str]) -> bytes | None:
        """As JSON, or None if there is no such thing. `path` is what follows `3d`."""
        if not all(part.isdecimal() and len(part) <= MOST_DIGITS for part in path[1:]):
            return None
        with self._opened() as db:
            match path:
                case []:
                    return to_json(_latest(db) if db else [])
                case ["replays", event]:
                    return to_json(_replay(db, int(event)) if db else Replay())
                case ["clips", clip, start]:
                    return _frames(db, int(clip), int(start)) if db else b"[]"
        return None

    def everything(self) -> Iterator[tuple[str, bytes]]:
        """For a report: how each bot was last seen, then failed attempts, then the rest, newest first."""
        try:
            with self._opened() as db:
                answers = list(self._within_room(db)) if db else [("3d", b"[]")]
        except UnavailableError:  # The other views are still worth having.
            answers = [("3d", b"[]")]
        return iter(answers)

    def _within_room(self, db: sqlite3.Connection) -> Iterator[tuple[str, bytes]]:
        sizes: dict[int, int | None] = dict(db.execute("SELECT id, size FROM clips"))
        latest = _latest(db)
        kept = {it.clip for it in latest}
        room = self._report_bytes - sum(sizes[clip] or 0 for clip in kept)
        events = db.execute(
            "SELECT event FROM takes JOIN clips ON id = clip GROUP BY event "
            "ORDER BY min(has_failure) DESC, event DESC"
        )
        for (event,) in events.fetchall():
            replay = _replay(db, event)
            clips = {part.clip for part in replay.parts} - kept
            if (size := sum(sizes[clip] or 0 for clip in clips)) <= room:
                kept, room = kept | clips, room - size
            else:
                replay = Replay(bot=replay.bot, is_left_out=True)
            yield f"3d/replays/{event}", to_json(replay)
        yield "3d", to_json(latest)
        for clip in sorted(kept):
            yield f"3d/clips/{clip}/0", _frames(db, clip, 0)

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection | None]:
        """At one instant. It is opened each time, since it may be made or deleted while the page is open."""
        if not self._path.exists():
            yield None
            return
        try:
            with closing(sqlite3.connect(f"{self._path.resolve().as_uri()}?mode=ro", uri=True)) as db:
                db.execute("BEGIN")
                is_made = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'takes'").fetchone()
                yield db if is_made else None
        except (sqlite3.DatabaseError, zlib.error) as error:
            raise UnavailableError(f"Cannot read {self._path}: {error}.") from None


def _latest(db: sqlite3.Connection) -> list[Latest]:
    """Each bot's last clip that has frames, the newest first."""
    query = """
        SELECT bot, last, (SELECT count(*) FROM pieces WHERE clip = last) FROM (
            SELECT bot, max(id) AS last FROM clips WHERE size OR id IN (SELECT clip FROM pieces) GROUP BY bot
        ) ORDER BY last DESC
    """
    return [Latest(*row) for row in db.execute(query)]


def _replay(db: sqlite3.Connection, event: int) -> Replay:
    query = (
        "SELECT bot, part, clip, first, last FROM takes JOIN clips ON id = clip WHERE event = ? ORDER BY clip"
    )
    if not (rows := db.execute(query, (event,)).fetchall()):
        return Replay()
    bot, last_part, *_ = rows[-1]
    return Replay(bot=bot, parts=[Part(*row[2:]) for row in rows], has_gaps=last_part >= len(rows))


def _frames(db: sqlite3.Connection, clip: int, start: int) -> bytes:
    lines = frames_of(db, clip).split("\n")[start:-1]
    return f"[{','.join(lines)}]".encode()
