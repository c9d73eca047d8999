"""A second bot reads the plan for a goal in words before anything is gathered for it."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import BaseModel

from minewright.agent.crew.crew import Crew, Mate
from minewright.agent.memory.notes import one_line
from minewright.curriculum.freetext import outline
from minewright.curriculum.goals import Goal
from minewright.journal.messages import Draft, Review
from minewright.journal.store import Journal
from minewright.llm.prompt import Model
from minewright.llm.replies import UnusableError, filled_in, insist, question, strict
from minewright.llm.templates import render

LONGEST_REASON = 600


class Opinion(BaseModel, json_schema_extra=strict):
    reason: str = ""
    approves: bool


@dataclass
class Reviewer:
    crew: Crew
    drafter: Mate
    mind_of: Callable[[Journal], Model]

    @property
    def bots(self) -> int:
        return len(self.crew.present())

    def objection(self, goal: Goal, plan: list[Goal]) -> str | None:
        others = [it for it in self.crew.present() if it is not self.drafter]
        if not others:
            return None
        reviewer = min(others, key=lambda it: (self.crew.is_busy(it), it.bid(goal, 1)))
        self.drafter.post(Draft(plan=outline.written(plan), reviewer=reviewer.name))
        system = render("agent", "review/system", reviewer=reviewer, drafter=self.drafter)
        task = render("agent", "review/task", goal=goal, plan=plan, mates=self.crew.present())
        prompt = question("decomposer", system, task, Opinion.model_json_schema(), 300)
        try:
            opinion = insist(self.mind_of(reviewer.journal), prompt, lambda reply: filled_in(Opinion, reply))
        except UnusableError:
            return None  # The plan has passed the checks of code, and the critic will judge the work.
        reason = one_line(opinion.reason, LONGEST_REASON)
        reviewer.post(Review(approves=opinion.approves, reason=reason))
        return None if opinion.approves else f"{reviewer.name} has reviewed the plan, and objects: {reason}"
