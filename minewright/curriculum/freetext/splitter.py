"""The model splits free text into parts, one level at a time, as each comes up."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from minewright.bridge.actions import actions
from minewright.curriculum.freetext import outline
from minewright.curriculum.freetext.routes import MOST_PARTS, WIDEST_GROUND, Known, Route, RouteReader
from minewright.curriculum.goals import FreeText, Goal
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import NoWayError, decompose
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.tree import GoalTree, Split
from minewright.errors import BadInputError, LimitReached
from minewright.game.observation import Observation
from minewright.llm.prompt import Model
from minewright.llm.replies import UnusableError, filled_in, insist, question
from minewright.llm.templates import render

DEEPEST = 3
LONGEST_SUMMARY = 1000


class Notes(NamedTuple):
    """What the model is told beside the observation."""

    built: list[str]
    plans: list[str]
    """Those that have worked for this goal and for like ones."""
    advice: list[str]
    works: Sequence[str] = ()
    skills: Sequence[Known] = ()


class Reviewer(Protocol):
    @property
    def bots(self) -> int:
        """How many the plan is for."""

    def objection(self, goal: Goal, plan: list[Goal]) -> str | None: ...


@dataclass(frozen=True)
class Splitter:
    game: Game
    model: Model
    candidates: int = 1
    fails: Callable[[list[Goal]], bool] = lambda _: False
    """Whether a dry run shows that a plan would not work."""
    reviewer: Reviewer | None = None

    def split(
        self, tree: GoalTree, node: int, observation: Observation, context: PlanContext, notes: Notes
    ) -> None:
        """Gives the node its parts, after any that are done."""
        step, plans, faults = tree.step(node), Counter[tuple[Goal, ...]](), []
        for draft in range(1, self.candidates + 1):
            try:
                plans[tuple(self._ask(tree, node, observation, context, notes, draft))] += 1
            except UnusableError as error:
                faults.append(error)
            except LimitReached:
                if not plans:
                    raise
                break
        if not plans:
            last = f" Before that: {step.facts[-1]}" if step.facts else ""
            raise NoWayError(f"Could not split {step.goal.subject!r}. {faults[-1]}{last}")

        def cost(plan: tuple[Goal, ...]) -> tuple[int, ...]:
            known = {skill.name for skill in notes.skills}
            unwritten = sum(
                isinstance(it, FreeText) and not (it.call and it.call.skill in known) for it in plan
            )
            seconds = self._seconds(list(plan), observation, context)
            return self.fails(list(plan)), -plans[plan], unwritten, seconds

        tree.recast(node, Split)
        for part in min(plans, key=cost) if len(plans) > 1 else next(iter(plans)):
            tree.adopt(node, outline.seed(part, is_part=True))

    def summarise(self, goal: str, plans: list[str]) -> str:
        """One plan in place of several, as in GITM. Empty if the model says nothing."""
        task = render("curriculum", "plans", goal=goal, plans=plans)
        reply = self.model.ask(question("decomposer", render("curriculum", "summarise"), task, None, 400))
        return " ".join(reply.split())[:LONGEST_SUMMARY]

    def _ask(
        self,
        tree: GoalTree,
        node: int,
        observation: Observation,
        context: PlanContext,
        notes: Notes,
        draft: int,
    ) -> list[Goal]:
        step, above = tree.step(node), outline.ancestors(tree, node)
        reviewer, bots = self.reviewer, self.reviewer.bots if self.reviewer else 1
        reader = RouteReader(self.game, step.goal, notes.skills, len(above) + 1 < DEEPEST, bots)

        def accept(reply: str) -> list[Goal]:
            nonlocal reviewer
            route = filled_in(Route, reply)
            if not (plan := reader.read(route)):
                raise UnusableError(f"The model sees no way: {route.reason[:200]!r}")
            if any(fault.startswith(f"Tried: {outline.written(plan)}. ") for fault in step.facts):
                raise BadInputError(
                    "That is the route that failed. Give another, or no parts if there is none."
                )
            self._seconds(plan, observation, context)
            if reviewer and (objection := reviewer.objection(step.goal, plan)):
                reviewer = None  # The drafter has the last word, so that two cannot argue for ever.
                raise BadInputError(f"{objection} Mend the plan, or give it again if that is wrong.")
            return plan

        system = render(
            "curriculum",
            "split",
            actions=actions(),
            most_parts=MOST_PARTS,
            widest=WIDEST_GROUND,
            version=self.game.version,
        )
        task = render(
            "curriculum",
            "branch",
            step=step,
            observation=observation,
            wholes=[tree.step(whole).goal for whole in above],
            done=outline.finished(tree),
            later=[goal for whole in above for goal in _after(tree, whole)],
            may_nest=reader.may_nest,
            notes=notes,
            draft=draft,
            bots=bots,
        )
        return insist(
            self.model, question("decomposer", system, task, Route.model_json_schema(), 1000), accept
        )

    def _seconds(self, plan: list[Goal], observation: Observation, context: PlanContext) -> int:
        """Of what code can plan in it. Raises NoWayError if that needs something that cannot be had."""
        planned = (part for part in plan if not isinstance(part, FreeText) or part.needs)
        trees = [decompose(part, self.game, observation, context) for part in planned]
        return sum(tree.step(node).seconds for tree in trees for node in tree.running_order())


def _after(tree: GoalTree, whole: int) -> list[Goal]:
    """The parts that come after the one in hand."""
    return outline.parts(tree, outline.unfinished(tree, tree.children(whole))[1:])
