"""The form in which a model splits a goal, and the parts that are read from it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import BaseModel, Field

from minewright.curriculum.calls import BLANK, Argument, Call
from minewright.curriculum.goals import FreeText, Goal, Hold
from minewright.curriculum.planner.final_steps import is_equipment
from minewright.curriculum.planner.game import Game
from minewright.curriculum.reading.goal import read_goal
from minewright.errors import BadInputError
from minewright.game.location import Position
from minewright.llm.replies import strict

MOST_PARTS = MOST_ARGUMENTS = 8
MOST_NEEDS = 12
MOST_SLOTS = 24
WIDEST_GROUND = 12
"""What clearGround can level."""
LONGEST_SENTENCE = 400
NAME = r"[a-z][A-Za-z0-9]{0,59}"


class Need(BaseModel, json_schema_extra=strict):
    item: str
    count: int = Field(default=1, ge=1)


class Part(BaseModel, json_schema_extra=strict):
    goal: str
    skill: str = ""
    arguments: list[Argument] = Field(default=[], max_length=MOST_ARGUMENTS)
    needs: list[Need] = Field(default=[], max_length=MOST_NEEDS)
    ground: int = Field(default=0, ge=0, le=WIDEST_GROUND)
    at: list[int] = Field(default=[], max_length=3)
    split: bool = False


class Route(BaseModel, json_schema_extra=strict):
    reason: str = ""
    parts: list[Part] = Field(max_length=MOST_PARTS)


class Known(NamedTuple):
    """A skill of the library that does a sentence."""

    name: str
    pattern: str
    is_verified: bool


@dataclass(frozen=True)
class RouteReader:
    """Its BadInputErrors go back to the model."""

    game: Game
    whole: Goal
    known: Sequence[Known]
    may_nest: bool
    bots: int = 1

    def read(self, route: Route) -> list[Goal]:
        return self._provisioned([self._goal(part) for part in route.parts])

    def _goal(self, part: Part) -> Goal:
        if part.skill and not part.split:
            call = self._call(part)
            return FreeText(text=call.sentence, needs=self._needs(part), call=call)
        goal = read_goal(part.goal, self.game)
        if not isinstance(goal, FreeText) or (
            part.split and self.may_nest and goal.text != self.whole.subject
        ):
            return goal
        return FreeText(text=goal.text, needs=self._needs(part))

    def _call(self, part: Part) -> Call:
        # A known skill does what it was verified for, however the model words that.
        pattern = next(
            (it.pattern for it in self.known if it.name == part.skill), " ".join(part.goal.split())
        )
        names, blanks = [argument.name for argument in part.arguments], set(BLANK.findall(pattern))
        if wrong := next((it for it in [part.skill, *names] if not re.fullmatch(NAME, it)), None):
            raise BadInputError(f"{wrong!r} should be a name in camelCase.")
        if sorted(names) != sorted(blanks) or blanks & {*"xyz"}:
            raise BadInputError(
                f"{part.skill} needs one argument for each blank of {pattern!r}, and none called x, y or z."
            )
        is_new = all(it.name != part.skill for it in self.known)
        if is_new and (same := next((it.name for it in part.arguments if it.other == it.value), None)):
            raise BadInputError(f"The `other` of {same} must differ from its value.")
        if len(part.at) not in (0, 3):
            raise BadInputError("`at` is x, y and z, or empty.")
        at = Position(**dict(zip("xyz", part.at, strict=True))) if part.at else None
        call = Call(
            skill=part.skill, pattern=pattern, arguments=tuple(part.arguments), ground=part.ground, at=at
        )
        if not 0 < len(call.sentence) <= LONGEST_SENTENCE or len(pattern) > LONGEST_SENTENCE:
            raise BadInputError(f"A sentence has 1 to {LONGEST_SENTENCE} characters.")
        return call

    def _needs(self, part: Part) -> tuple[Hold, ...]:
        needs = [read_goal(f"hold {need.count} {need.item}", self.game) for need in part.needs]
        if wrong := next((need for need in needs if not isinstance(need, Hold)), None):
            raise BadInputError(f"A need names one item of the game, and '{wrong}' does not.")
        return tuple(need for need in needs if isinstance(need, Hold))

    def _provisioned(self, plan: list[Goal]) -> list[Goal]:
        """What several parts need is gathered before the first, so that the bot need not leave its work."""
        needy = [part for part in plan if isinstance(part, FreeText) and part.needs]
        wanted: Counter[str] = Counter()
        for need in (need for part in needy for need in part.needs or ()):
            wanted[need.item] += 0 if is_equipment(need, self.game) and wanted[need.item] else need.count
        if self.game.slots(wanted) > MOST_SLOTS:
            raise BadInputError(f"Those needs fill more than {MOST_SLOTS} slots. Plan something smaller.")
        if len(needy) < 2 or self.bots > 1:  # In a crew, a part's needs go to whoever does it.
            return plan
        first = plan.index(needy[0])
        return [
            *plan[:first],
            *(Hold(item=item, count=count) for item, count in wanted.items()),
            *plan[first:],
        ]
