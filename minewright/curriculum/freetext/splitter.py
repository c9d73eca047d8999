"""The model splits free text into parts, one level at a time, as each comes up."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import BaseModel, Field

from minewright.bridge.actions import actions
from minewright.curriculum.freetext import outline
from minewright.curriculum.goals import FreeText, Goal, Hold
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import NoWayError, decompose
from minewright.curriculum.planner.final_steps import is_equipment
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.tree import GoalTree, Split
from minewright.curriculum.reading.goal import read_goal
from minewright.errors import BadInputError
from minewright.game.observation import Observation
from minewright.llm.prompt import Model
from minewright.llm.replies import UnusableError, filled_in, insist, question, strict
from minewright.llm.templates import render

DEEPEST = 3
MOST_PARTS = MOST_NEEDS = 8
MOST_SLOTS = 24
LONGEST_SUMMARY = 1000


class Need(BaseModel, json_schema_extra=strict):
    item: str
    count: int = Field(default=1, ge=1)


class Part(BaseModel, json_schema_extra=strict):
    goal: str
    needs: list[Need] = Field(default=[], max_length=MOST_NEEDS)
    split: bool = False


class Route(BaseModel, json_schema_extra=strict):
    reason: str = ""
    parts: list[Part] = Field(max_length=MOST_PARTS)


class Notes(NamedTuple):
    """What the model is told beside the observation."""

    built: list[str]
    plans: list[str]
    """Those that have worked for this goal."""
    advice: list[str]


@dataclass(frozen=True)
class Splitter:
    game: Game
    model: Model

    def split(
        self, tree: GoalTree, node: int, observation: Observation, context: PlanContext, notes: Notes
    ) -> None:
        """Gives the node its parts, after any that are done."""
        step, above = tree.step(node), outline.ancestors(tree, node)
        may_nest = len(above) + 1 < DEEPEST

        def accept(reply: str) -> list[Goal]:
            route = filled_in(Route, reply)
            plan = [self._read(part, step.goal, may_nest=may_nest) for part in route.parts]
            if any(fault.startswith(f"Tried: {outline.written(plan)}. ") for fault in step.facts):
                raise BadInputError(
                    "That is the route that failed. Give another, or no parts if there is none."
                )
            if not plan:
                raise UnusableError(f"The model sees no way: {route.reason[:200]!r}")
            plan = self._provisioned(plan)
            for part in plan:
                if not isinstance(part, FreeText) or part.needs:
                    decompose(part, self.game, observation, context)
            return plan

        system = render(
            "curriculum", "split", actions=actions(), most_parts=MOST_PARTS, version=self.game.version
        )
        task = render(
            "curriculum",
            "branch",
            step=step,
            observation=observation,
            wholes=[tree.step(whole).goal for whole in above],
            done=outline.finished(tree),
            later=[goal for whole in above for goal in _after(tree, whole)],
            may_nest=may_nest,
            notes=notes,
        )
        try:
            plan = insist(
                self.model, question("decomposer", system, task, Route.model_json_schema(), 1000), accept
            )
        except UnusableError as error:
            last = f" Before that: {step.facts[-1]}" if step.facts else ""
            raise NoWayError(f"Could not split {step.goal.subject!r}. {error}{last}") from None
        tree.recast(node, Split)
        for part in plan:
            tree.adopt(node, outline.seed(part, is_part=True))

    def summarise(self, goal: str, plans: list[str]) -> str:
        """One plan in place of several, as in GITM. Empty if the model says nothing."""
        task = render("curriculum", "plans", goal=goal, plans=plans)
        reply = self.model.ask(question("decomposer", render("curriculum", "summarise"), task, None, 400))
        return " ".join(reply.split())[:LONGEST_SUMMARY]

    def _read(self, part: Part, whole: Goal, *, may_nest: bool) -> Goal:
        goal = read_goal(part.goal, self.game)
        if not isinstance(goal, FreeText) or (part.split and may_nest and goal.text != whole.subject):
            return goal
        needs = [read_goal(f"hold {need.count} {need.item}", self.game) for need in part.needs]
        if wrong := next((need for need in needs if not isinstance(need, Hold)), None):
            raise BadInputError(f"A need names one item of the game, and '{wrong}' does not.")
        return FreeText(text=goal.text, needs=tuple(need for need in needs if isinstance(need, Hold)))

    def _provisioned(self, plan: list[Goal]) -> list[Goal]:
        """What several parts need is gathered before the first, so that the bot need not leave its work."""
        needy = [part for part in plan if isinstance(part, FreeText) and part.needs]
        wanted: Counter[str] = Counter()
        for need in (need for part in needy for need in part.needs or ()):
            wanted[need.item] += 0 if is_equipment(need, self.game) and wanted[need.item] else need.count
        if self.game.slots(wanted) > MOST_SLOTS:
            raise BadInputError(f"Those needs fill more than {MOST_SLOTS} slots. Plan something smaller.")
        if len(needy) < 2:
            return plan
        first = plan.index(needy[0])
        return [
            *plan[:first],
            *(Hold(item=item, count=count) for item, count in wanted.items()),
            *plan[first:],
        ]


def _after(tree: GoalTree, whole: int) -> list[Goal]:
    """The parts that come after the one in hand."""
    return outline.parts(tree, outline.unfinished(tree, tree.children(whole))[1:])
