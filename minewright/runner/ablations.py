"""The parts that `--without` puts in place of the usual ones, to measure what each is worth."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from minewright.agent.memory.places import Places
from minewright.agent.writer.task import Task
from minewright.agent.writer.writers import Writer
from minewright.bridge.messages import Outcome
from minewright.bridge.seen import Seen
from minewright.curriculum.goals import Goal
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import Decomposer
from minewright.curriculum.planner.tree import GoalTree, Step
from minewright.game.observation import Observation
from minewright.game.places import Place
from minewright.llm.backend import Reply
from minewright.skills.generalise.trial import Trial
from minewright.skills.reuse import Reuse
from minewright.skills.store.skill import Proof, Skill


@dataclass
class AblatedDecomposer:
    """A decomposer that keeps only the last step of each plan, or tells the writer nothing, or both."""

    whole: Decomposer
    splits: bool
    hints: bool

    def decompose(self, goal: Goal, observation: Observation, context: PlanContext) -> GoalTree:
        tree = self.whole.decompose(goal, observation, context)
        if not self.splits:
            seconds = sum(tree.step(node).seconds for node in tree.running_order())
            last = tree.step(tree.root).model_copy(update={"goal": tree.goal, "seconds": seconds})
            tree = GoalTree.of(tree.goal, last)
        if not self.hints:
            for step in map(tree.step, tree.running_order()):
                step.facts, step.instructions = [], []
        return tree

    def learn(self, step: Step, fault: str) -> None:
        self.whole.learn(step, fault)


class WithoutReuse(Reuse):
    """Known skills are shown to the writer, and run only when new code calls them."""

    def known_ways(self, step: Step, observation: Observation) -> Iterator[Trial]:
        return iter(())

    def callable_in_words(self, query: str) -> list[Skill]:
        return []


class WithoutLibrary(Reuse):
    def may_use(self, skill: Skill) -> bool:
        return False

    def learn(
        self, trial: Trial, outcome: Outcome, minecraft: str, proof: Proof | None = None
    ) -> list[Skill]:
        return []

    def plans_like(self, goal: str) -> list[str]:
        return []

    def keep_plan(self, goal: str, plan: str, *, replace: bool = False) -> list[str]:
        return []

    def store(self, trial: Trial) -> dict[str, Skill]:
        return {}


class WithoutPlaces(Places):
    def all(self) -> list[Place]:
        return []

    def seen(self, bot: str = "") -> Seen:
        return Seen()


class WithoutFeedback:
    def __init__(self, writer: Writer) -> None:
        self.author, self._writer = writer.author, writer

    def write(self, task: Task) -> Reply:
        return self._writer.write(replace(task, attempts=[], culprit=None))
