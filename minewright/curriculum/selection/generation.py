"""Profiles that a model writes, from a line such as "a mining village of four"."""

import re
import textwrap
from typing import Any

from pydantic import BaseModel, ValidationError

from minewright.curriculum.reading.amounts import WORDS
from minewright.curriculum.selection.interests import INTERESTS
from minewright.curriculum.selection.profile import (
    LONGEST_CHARACTER,
    LONGEST_NAME,
    LONGEST_ROLE,
    Profile,
    as_a_name,
)
from minewright.errors import BadInputError
from minewright.llm.prompt import Model
from minewright.llm.replies import filled_in, insist, question, strict
from minewright.llm.templates import render
from minewright.system.files import first_fault

LONGEST_LINE = 500
TOKENS_EACH = 160
NUMBERS = WORDS | {"pair": 2, "duo": 2, "trio": 3, "quartet": 4, "dozen": 12}
NUMBER = rf"(?<![\w.-])(\d+|{'|'.join(NUMBERS)})(?![\w'-]|\.\d)"


class Sketch(BaseModel):
    name: str
    role: str = ""
    likes: list[str] = []
    dislikes: list[str] = []
    character: str = ""


class Crew(BaseModel):
    crew: list[Sketch]


def number_in(line: str) -> int | None:
    """How many the line asks for, unless that is open to doubt."""
    line = line.lower().strip()
    if whole := re.search(rf"\b(?:of|for) {NUMBER}(?= ?$| ?[:;,.!(]| (?:with|who|in|on|by|at|that)\b)", line):
        return _value(whole[1])
    # As in "two miners and a farmer".
    parts = re.split(r",? and |, ", re.sub(rf"^.*? of (?={NUMBER}|an? )", "", line))
    counts = [re.match(rf"(?:an? )?{NUMBER}|an? ", part) for part in parts]
    numbers = re.findall(NUMBER, line)
    if len(parts) > 1 and all(counts) and len(numbers) == sum(bool(it and it[1]) for it in counts):
        return sum(_value(it[1] or "1") for it in counts if it)
    is_list = re.search(r"(,| and| with| plus) (an?|some|their|his|her) ", line)
    return _value(numbers[0]) if len(numbers) == 1 and not is_list else None


def generate_profiles(model: Model, line: str, number: int) -> list[Profile]:
    """All in one reply, so that the model can make them fit together. Raises UnusableError."""

    def accept(reply: str) -> list[Profile]:
        sketches = filled_in(Crew, reply).crew
        if len(sketches) < number:
            raise BadInputError(f"The crew must have {number} members, and this has {len(sketches)}.")
        return list(map(_tidied, sketches[:number]))

    system = render("curriculum", "profiles", interests=list(INTERESTS))
    task = render("curriculum", "profiles_task", line=line, number=number)
    return insist(model, question("curriculum", system, task, _schema(number), TOKENS_EACH * number), accept)


def _value(number: str) -> int:
    return NUMBERS[number] if number in NUMBERS else int(number)


def _schema(number: int) -> dict[str, Any]:
    """Its bounds keep a small model from running on."""
    interests = {"type": "array", "items": {"type": "string", "enum": list(INTERESTS)}, "maxItems": 2}
    fields = {
        "name": {"type": "string", "maxLength": LONGEST_NAME},
        "role": {"type": "string", "maxLength": LONGEST_ROLE},
        "likes": interests | {"minItems": 1},
        "dislikes": interests,
        "character": {"type": "string", "maxLength": 300},
    }
    member = {"type": "object", "properties": fields}
    crew = {"type": "array", "items": member, "minItems": number, "maxItems": number}
    schema = {"type": "object", "properties": {"crew": crew}}
    strict(member)
    strict(schema)
    return schema


def _tidied(sketch: Sketch) -> Profile:
    likes = dict.fromkeys(it.strip().lower() for it in sketch.likes)
    dislikes = dict.fromkeys(it.strip().lower() for it in sketch.dislikes)
    name = as_a_name(sketch.name)
    try:
        return Profile(
            name=name if len(name) >= 3 else f"{name}Bot",
            role=_plain(sketch.role, LONGEST_ROLE).lower()[:LONGEST_ROLE],
            character=_plain(sketch.character, LONGEST_CHARACTER),
            likes=list(likes),
            dislikes=[it for it in dislikes if it not in likes],
        )
    except ValidationError as error:
        raise BadInputError(f"For {name}, {first_fault(error)}.") from None


def _plain(text: str, longest: int) -> str:
    printable = "".join(filter(str.isprintable, " ".join(text.split())))
    return next(iter(textwrap.wrap(printable, longest)), "")
