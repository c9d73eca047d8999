"""The kinds of thing that an owner says, and the ways to say each, from phrases.toml."""

import re
import tomllib
from pathlib import Path
from typing import Any, Literal

Company = Literal[
    "come", "follow", "stay", "guard", "home", "name_place", "go_to_place", "give", "take", "put_in_chest"
]
Work = Literal["goal", "stop", "go_on", "correction", "forget"]
Question = Literal[
    "ask_inventory",
    "ask_doing",
    "ask_where",
    "ask_learned",
    "ask_cost_of_goal",
    "ask_spent",
    "ask_health",
    "ask_help",
]
Kind = Literal[Company, Work, Question, "smalltalk"]

_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def part(name: str) -> str:
    return _expanded(_TABLES["parts"][name])


def _expanded(pattern: str) -> str:
    return re.sub(r"\{([A-Z_]+)\}", lambda named: part(named[1]), pattern)


def _patterns(table: str) -> list[tuple[Any, re.Pattern[str]]]:
    return [
        (kind, re.compile(_expanded(it)))
        for kind, lines in _TABLES[table].items()
        for it in lines.splitlines()
    ]


ANYWHERE: list[tuple[Kind, re.Pattern[str]]] = _patterns("anywhere")
IN_GAME: list[tuple[Kind, re.Pattern[str]]] = _patterns("in_game")
SMALLTALK: list[tuple[str, re.Pattern[str]]] = _patterns("smalltalk")
WORDS = frozenset(
    word
    for _, it in [*ANYWHERE, *IN_GAME, *SMALLTALK]
    for word in re.findall(r"(?<!\\)[a-z]{2,}", it.pattern)
)
