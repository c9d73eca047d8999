"""What the owner says: how it is read, and the inbox where it waits."""

import re
import sqlite3
from typing import Literal, NamedTuple

from minewright.agent.chat.stopping import Stop, is_go_on, read_stop
from minewright.agent.memory.bans import is_prohibition, read_prohibition
from minewright.curriculum.goals import Goal
from minewright.curriculum.planner.game import Game
from minewright.curriculum.reading.assignment import Check, read_goals
from minewright.errors import BadInputError

LONGEST = 240
MARKED = re.compile(r"(?P<mark>goal|remember|forget)\b[:,]?( that(?= |$))? *(?P<rest>.*)", re.IGNORECASE)
CORRECTING = re.compile(
    r"(always|leave|next time|from now on|you should|prefer"
    r"|only|when|whenever|after|before|if|use|keep)\b"
)


class Order(NamedTuple):
    kind: Literal["goal", "stop", "go on", "correction", "forget"]
    text: str
    goals: tuple[Goal, ...] = ()
    stop: Stop | None = None


def read_order(said: str, game: Game, *, free_text: bool, check: Check | None = None) -> Order:
    """`free_text` says whether there is a model to split a goal that is a sentence."""
    text = re.sub(r"^please,? |,? please[.!]*$", "", " ".join(said.split()), flags=re.IGNORECASE)
    if len(text) > LONGEST:
        raise BadInputError(f"That is {len(text)} characters long, and the limit is {LONGEST}.")
    if not text.isprintable():
        raise BadInputError(f"{text!a} holds a control character, or is not UTF-8.")
    # "Stop killing cows" is a ban, which stops that too.
    if (stop := read_stop(text)) and not read_prohibition(text, game).is_whole:
        return Order("stop", text, stop=stop)
    if is_go_on(text):
        return Order("go on", text)
    marked = MARKED.fullmatch(text)
    mark, rest = (marked["mark"].lower(), marked["rest"]) if marked else ("", text)
    if not rest:
        raise BadInputError("Say a goal, `stop`, `remember: ...` or `forget: ...`.")
    if mark == "forget":
        return Order("forget", rest)
    if mark == "remember" or (not mark and (CORRECTING.match(text.lower()) or is_prohibition(text))):
        return Order("correction", rest)
    # A pasted list needs its line breaks.
    return Order(
        "goal", rest, tuple(read_goals([rest if mark else said], game, free_text=free_text, check=check))
    )


class Inbox:
    """A table in run.db, so that what is said while the run is stopped waits for it."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._db.execute("CREATE TABLE IF NOT EXISTS inbox (id INTEGER PRIMARY KEY, text TEXT)")

    def post(self, text: str) -> None:
        with self._db:
            self._db.execute("INSERT INTO inbox (text) VALUES (?)", (text,))

    def take(self) -> str | None:
        """The oldest message. It leaves the inbox with the journal's next event, so no crash loses it."""
        if not (row := self._db.execute("SELECT id, text FROM inbox ORDER BY id LIMIT 1").fetchone()):
            return None
        self._db.execute("DELETE FROM inbox WHERE id = ?", row[:1])
        return str(row[1])
