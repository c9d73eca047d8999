"""Judges the goals that no state expresses."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Protocol

from pydantic import BaseModel

from minewright.game.observation import Observation
from minewright.game.places import BlockChange
from minewright.llm.prompt import Model
from minewright.llm.replies import UnusableError, filled_in, insist, question, strict
from minewright.llm.templates import render

DEBATES = 2
"""Rounds, after the first judgement."""
A_WAIT = 600
"""Ticks. To let this many pass may be the very thing that was asked."""
LASTING = {"dimension", "inventory", "worn", "deeds", "deaths", "health", "food"}
NEEDS_NO_CHANGE = re.compile(
    r"\b(go|come|return|walk|head|get|be|stay|stand|wait|find|look|have|keep|sure|ensure|open|close|shut)\b",
    re.IGNORECASE,
)
"""Such a goal may hold already, as "go home" does at home, or be met by swinging a door."""


class Evidence(BaseModel):
    """Only what the server confirmed: a skill's own log proves nothing."""

    goal: str
    whole: str
    """The goal that it is part of, or the same one."""
    before: Observation
    after: Observation
    changed: list[BlockChange]
    """By the work on the whole goal, without its gathering."""
    built: list[str]
    """The same in words, as `evidence/` works it out."""
    done: list[str]
    """The parts of the whole that are done."""
    works: list[str] = []
    """Where home is, and what the bot built for earlier goals."""


class Judgement(BaseModel, json_schema_extra=strict):
    reason: str = ""
    """It comes first, so that a model reasons before it decides."""
    met: bool

    def __init__(self, met: bool | None = None, reason: str = "", **rest: object) -> None:
        super().__init__(met=met, reason=reason, **rest)


class Critic(Protocol):
    def judge(self, evidence: Evidence) -> Judgement: ...


@dataclass(frozen=True)
class ModelCritic:
    model: Model
    judges: int = 1

    def judge(self, evidence: Evidence) -> Judgement:
        """Each judges apart. While they differ they debate, and in the end the majority decides."""
        if _is_idle(evidence):
            return Judgement(
                met=False, reason="Nothing has changed: no block, item or deed, nor where the bot is."
            )
        case, seats = _case(evidence), range(self.judges)
        views = [self._ask(seat, case) for seat in seats]
        for turn in range(1, DEBATES + 1):
            if len({view.met for view in views}) == 1:
                break
            views = [
                self._ask(seat, case, render("curriculum", "debate", views=views, seat=seat, turn=turn))
                for seat in seats
            ]
        met = 2 * sum(view.met for view in views) > len(views)
        return next(view for view in views if view.met == met)

    def _ask(self, seat: int, *texts: str) -> Judgement:
        system = render("curriculum", "judge", seat=seat, judges=self.judges)
        prompt = question("critic", system, "\n\n".join(texts), Judgement.model_json_schema(), 300)
        try:
            return insist(self.model, prompt, lambda reply: filled_in(Judgement, reply))
        except UnusableError as error:
            return Judgement(met=False, reason=f"The critic could not judge it. {error}")


def _is_idle(evidence: Evidence) -> bool:
    """Whether the goal asks for a change, and there has been none."""
    before, after = evidence.before, evidence.after
    return not (
        evidence.changed
        or evidence.done
        or NEEDS_NO_CHANGE.search(evidence.goal)
        or after.ticks - before.ticks > A_WAIT
        or after.position.distance_to(before.position) >= 1
        or after.model_dump(include=LASTING) != before.model_dump(include=LASTING)
    )


def _case(evidence: Evidence) -> str:
    before, after = evidence.before, evidence.after
    return render(
        "curriculum",
        "evidence",
        evidence=evidence,
        gained=Counter(after.inventory) - Counter(before.inventory),
        spent=Counter(before.inventory) - Counter(after.inventory),
        killed=Counter(after.deeds.killed) - Counter(before.deeds.killed),
        bred=Counter(after.deeds.bred) - Counter(before.deeds.bred),
        deaths=max(0, after.deaths - before.deaths),
    )
