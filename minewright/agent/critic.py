"""Judges the goals that no state expresses."""

from collections import Counter
from dataclasses import dataclass
from typing import Protocol

from pydantic import BaseModel

from minewright.game.observation import Observation
from minewright.game.places import BlockChange
from minewright.llm.prompt import Model
from minewright.llm.replies import UnusableError, filled_in, insist, question, strict
from minewright.llm.templates import render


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
    """The same in words, with the rooms that are closed and a map."""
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
        before, after = evidence.before, evidence.after
        case = render(
            "curriculum",
            "evidence",
            evidence=evidence,
            killed=Counter(after.deeds.killed) - Counter(before.deeds.killed),
            bred=Counter(after.deeds.bred) - Counter(before.deeds.bred),
            deaths=max(0, after.deaths - before.deaths),
        )
        prompt = question("critic", render("curriculum", "judge"), case, Judgement.model_json_schema(), 300)
        try:
            return insist(self.model, prompt, lambda reply: filled_in(Judgement, reply))
        except UnusableError as error:
            return Judgement(met=False, reason=f"The critic could not judge it. {error}")
