"""What the bot remembers in words, kept in run.db. All but its owner's words fade unless recalled."""

import re
from typing import Literal

from pydantic import BaseModel

from minewright.journal.events import Remembered
from minewright.journal.store import Journal

Kind = Literal["episode", "reflection", "lesson", "correction"]

HALF_LIFE = 3600
"""In game seconds. Each time that a note comes up again, it lasts this much longer."""
FORGOTTEN = 0.01
MOST_OF_A_KIND = 300


class Note(BaseModel):
    kind: Kind
    subject: str
    text: str
    importance: float
    """From 0 to 1."""
    touched: float = 0
    """When it was last written or recalled, in game seconds."""
    uses: int = 0
    settled: list[str] = []
    """What has been done about it: for a correction, the skills that were revised."""

    @property
    def key(self) -> str:
        return key_of(self.kind, self.subject, self.text)

    def recency(self, now: float) -> float:
        return float(0.5 ** ((now - self.touched) / (HALF_LIFE * (1 + self.uses))))


class Notes:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._db = journal.db
        self._db.execute("CREATE TABLE IF NOT EXISTS notes (key TEXT PRIMARY KEY, kind TEXT, json TEXT)")

    @property
    def now(self) -> float:
        return self._journal.whole.state.game_seconds

    def of(self, *kinds: Kind) -> list[Note]:
        """The oldest first."""
        query = f"SELECT json FROM notes WHERE kind IN ({', '.join('?' * len(kinds))}) ORDER BY rowid"
        return [Note.model_validate_json(text) for (text,) in self._db.execute(query, kinds)]

    def add(self, note: Note) -> None:
        """The newer wording replaces a duplicate, which then lasts longer."""
        others = {other.key: other for other in self.of(note.kind)}
        if twin := others.pop(note.key, None):
            note.uses = twin.uses + 1
        note.touched = self.now
        kept = sorted(others.values(), key=self._strength, reverse=True)
        faded = [each for each in kept if each.kind != "correction" and each.recency(self.now) < FORGOTTEN]
        self.drop([*faded, *kept[MOST_OF_A_KIND - 1 :]])
        self._db.execute("REPLACE INTO notes VALUES (?, ?, ?)", (note.key, note.kind, note.model_dump_json()))
        self._journal.emit(Remembered(kind=note.kind, subject=note.subject, text=note.text))

    def refresh(self, notes: list[Note]) -> None:
        for note in notes:
            note.touched, note.uses = self.now, note.uses + 1
        self.save(notes)

    def save(self, notes: list[Note]) -> None:
        with self._db:
            rows = [(note.model_dump_json(), note.key) for note in notes]
            self._db.executemany("UPDATE notes SET json = ? WHERE key = ?", rows)

    def drop(self, notes: list[Note]) -> None:
        """The journal's next event commits this."""
        self._db.executemany("DELETE FROM notes WHERE key = ?", [(note.key,) for note in notes])

    def _strength(self, note: Note) -> float:
        return note.recency(self.now) + note.importance


def key_of(kind: str, subject: str, text: str) -> str:
    """Notes that differ only in their numbers, case or punctuation are one note."""
    return " ".join([kind, *re.findall(r"[^\W\d]+", f"{subject} {text}".lower())])


def within(budget: int, notes: list[Note]) -> list[Note]:
    """As many of the first as fit in this many characters."""
    fitting = []
    for note in notes:
        if len(note.text) <= budget:
            fitting.append(note)
            budget -= len(note.text)
    return fitting


def one_line(text: str, most: int = 240) -> str:
    return " ".join(text.split())[:most]
