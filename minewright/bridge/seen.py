"""Which cells of the Overworld the bot has seen, kept for its next process."""

import sqlite3

from pydantic import TypeAdapter

Sections = dict[int, str | None]
"""As js/seen.js tells them. It keeps only so many, and gives None for one that it has forgotten."""
SECTIONS = TypeAdapter(Sections)


class Seen:
    def __init__(self, db: sqlite3.Connection | None = None) -> None:
        """Without a database, it lasts as long as this object."""
        self._db = db
        self.sections: dict[int, str] = {}
        if db:
            db.execute("CREATE TABLE IF NOT EXISTS seen (section INTEGER PRIMARY KEY, bits TEXT)")
            self.sections = dict(db.execute("SELECT section, bits FROM seen"))

    def update(self, news: Sections) -> None:
        self.sections = {key: bits for key, bits in (self.sections | news).items() if bits}
        if self._db:
            with self._db:
                self._db.executemany("REPLACE INTO seen VALUES (?, ?)", [it for it in news.items() if it[1]])
                forgotten = [(key,) for key, bits in news.items() if not bits]
                self._db.executemany("DELETE FROM seen WHERE section = ?", forgotten)

    def clear(self) -> None:
        """Within the caller's transaction."""
        self.sections = {}
        if self._db:
            self._db.execute("DELETE FROM seen")
