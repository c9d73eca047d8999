"""How a sentence is done by a skill with parameters."""

import re

from pydantic import BaseModel, Field

from minewright.game.location import Position
from minewright.llm.replies import strict

BLANK = re.compile(r"\{(\w+)\}")


class Argument(BaseModel, frozen=True, json_schema_extra=strict):
    name: str = Field(max_length=30)
    value: int | str
    other: int | str
    """Another that would do as well. A dry run tries it, to show that the skill heeds its parameter."""


class Call(BaseModel, frozen=True):
    skill: str
    """A known skill, or the name for a new one."""
    pattern: str
    """The sentence, with a {blank} for each argument."""
    arguments: tuple[Argument, ...] = ()
    ground: int = 0
    """The side of the level square that it is built on, if it needs one."""
    at: Position | None = None
    """Where it is done, if that is at an earlier work or a place that the goal names."""

    @property
    def sentence(self) -> str:
        values = {argument.name: str(argument.value) for argument in self.arguments}
        return BLANK.sub(lambda blank: values.get(blank[1], blank[0]), self.pattern)

    def __str__(self) -> str:
        return f"{self.skill}({', '.join(f'{it.name} = {it.value}' for it in self.arguments)})"
