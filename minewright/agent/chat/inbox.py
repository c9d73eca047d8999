"""Where what `minewright say` was told waits."""

import sqlite3

from minewright.agent.chat.address import to_all
from minewright.agent.chat.line import Line
from minewright.agent.chat.stopping import read_stop


class Inbox:
    """A table in run.db, so that what is said while the run is stopped waits for it."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._db.execute("CREATE TABLE IF NOT EXISTS inbox (id INTEGER PRIMARY KEY, text TEXT)")

    def post(self, text: str) -> None:
        with self._db:
            self._db.execute("INSERT INTO inbox (text) VALUES (?)", (text,))

    def waiting(self) -> dict[int, str]:
        """By number, the oldest first."""
        return dict(self._db.execute("SELECT id, text FROM inbox ORDER BY id"))

    def remove(self, line: Line) -> None:
        """It leaves with the journal's next event, so no crash loses it or has it obeyed twice."""
        if line.number is not None:
            self._db.execute("DELETE FROM inbox WHERE id = ? AND text = ?", (line.number, line.text))

    def drop_leading_stops(self) -> None:
        """They were meant for goals that newer ones have replaced."""
        for number, text in self.waiting().items():
            address = to_all(text, (), lambda words: bool(read_stop(words)))
            if not read_stop(address.words if address else text):
                break
            self.remove(Line(text, "", number))
