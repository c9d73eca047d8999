"""The tree of the goal in hand: kept true to the game, split where it is free text, and saved."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from minewright.agent.memory.advice import Advice
from minewright.agent.memory.places import Places
from minewright.agent.worksite import Worksite
from minewright.curriculum.freetext import outline
from minewright.curriculum.freetext.routes import Known
from minewright.curriculum.freetext.splitter import Notes, Splitter
from minewright.curriculum.goals import BaseWork, Blueprint, FreeText, Goal, Reach
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import Decomposer, NoWayError
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.tree import GoalTree, Split, State, Step, Unplanned, Unsplit, next_work
from minewright.game.location import OVERWORLD
from minewright.game.observation import Observation, Perception
from minewright.journal import events
from minewright.journal.store import Journal
from minewright.skills.reuse import Reuse

MOST_SPLITS = 12
"""For one goal, in one session."""
MOST_PLANS = 5


@dataclass
class Planner:
    game: Game
    decomposer: Decomposer
    splitter: Splitter | None
    journal: Journal
    places: Places
    perception: Perception
    worksite: Worksite
    advice: Advice
    reuse: Reuse
    with_crew: Callable[[PlanContext], PlanContext] = lambda context: context
    tree: GoalTree = field(init=False)
    avoid: set[str] = field(init=False)
    splits: int = field(init=False)
    lost_its_way: bool = field(init=False)

    def take_up(self, goal: Goal, seen: Observation) -> None:
        state = self.journal.state
        self.tree = GoalTree.restore(state.tree) if state.tree else outline.seed(goal)
        self.avoid, self.splits = set(state.progress([], [], self.advice.bans()).elusive(self.game, seen)), 0
        self.lost_its_way = False

    def next(self, seen: Observation) -> int:
        """The node to do now. For a split one, that means judging what its parts came to."""
        while True:
            part = outline.current(self.tree)
            step = self.tree.step(part)
            try:
                if isinstance(step, Split):
                    return part
                if isinstance(step, Unsplit):
                    self._split(part, seen)
                elif self.tree.begin(part, seen).is_met(seen) and part != self.tree.root:
                    self.mark(part, "done")
                else:
                    return self._next_in(part, seen)
            except NoWayError as error:
                if (whole := self.tree.parent(part)) is None:
                    raise
                outline.reopen(self.tree, whole, str(error))

    def context(self) -> PlanContext:
        """What holds for any goal."""
        return PlanContext(perception=self.perception, places=self.places.all(), bans=self.advice.bans())

    def is_achieved(self, goal: Goal, seen: Observation) -> bool:
        is_judged = isinstance(goal, FreeText | Blueprint | BaseWork)
        return self.tree.state(self.tree.root) == "done" if is_judged else goal.is_met(seen)

    def mark(self, node: int, state: State) -> None:
        self.tree.mark(node, state)
        self._save()
        if state == "done" and isinstance(self.tree.step(node), Split):
            if node == self.tree.root:
                self.worksite.move_in()
            self._keep_plan(node)

    def steer_clear(self, node: int, fault: str) -> None:
        """After a failure, the decomposer tries another route and, where that cannot help, the model does."""
        step, part = self.tree.step(node), outline.current(self.tree)
        hopeless = node == part or step.goal.subject in self.avoid
        self.avoid.add(step.goal.subject)
        self.lost_its_way |= step.goal.is_trip
        self.decomposer.learn(step, fault)
        whole = part if isinstance(step, Split) else self.tree.parent(part)
        if hopeless and whole is not None:
            outline.reopen(self.tree, whole, f"'{step.goal}' failed: {fault}")
            self._save()

    def is_still_next(self, step: Step, seen: Observation) -> bool:
        """Not once a tool has worn out or materials are gone: then the planner has something to do first."""
        try:
            fresh = self._fresh(outline.current(self.tree), seen)
        except NoWayError:
            return False
        steps = list(map(fresh.step, fresh.running_order()))
        if step.goal.is_trip and seen.dimension != OVERWORLD:  # Near enough to a structure will do.
            return any(it.goal == step.goal for it in steps)
        # Wandering off is the skill's own fault.
        first = next_work(steps) or step
        return step.goal.is_trip or first.goal.subject == step.goal.subject

    def awaited(self, node: int) -> str:
        """The item that this step, or the one that it leads to, would have to wait for."""
        order = self.tree.running_order()
        step = next_work(map(self.tree.step, order[order.index(node) :]))
        return step.goal.subject if step and step.waits else ""

    def has_work_beside(self, node: int) -> bool:
        """Whether a later step needs nothing of this one's."""
        order = self.tree.running_order()
        return any(node not in self.tree.running_order(later) for later in order[order.index(node) :])

    def _next_in(self, part: int, seen: Observation) -> int:
        """The saved branch stands while a fresh plan would do the same from here.

        So a lost item, a lucky find or a world that forgot its last seconds all lead to a new one.
        """
        tree = self.tree
        left = outline.unfinished(tree, tree.running_order(part))
        if not (left and self._has_just_come_for(left[0], seen)):
            fresh = self._fresh(part, seen)
            self._require_skills(fresh)
            if isinstance(tree.step(part), Unplanned) or _work(tree, left) != _work(
                fresh, fresh.running_order()
            ):
                tree.graft(part, fresh)
                self._save(planned=True)
                left = tree.running_order(part)
        return left[0]

    def _require_skills(self, tree: GoalTree) -> None:
        """Said before the first step, and not after an hour's digging."""
        tactical = (step.goal for step in tree.steps() if step.is_tactical and self.reuse.only_transcribes)
        if goal := next((goal for goal in tactical if not self.reuse.has_skill_for(goal)), None):
            raise NoWayError(
                f"The library has no skill to {goal}, and only a model can write one. "
                "Give a --model, or import the skills in Minewright's examples/dragon."
            )

    def _has_just_come_for(self, node: int, seen: Observation) -> bool:
        """Seen from here, another step might come first, and the bot would walk to and fro for ever."""
        trips = (self.tree.step(child).goal for child in self.tree.children(node)[-1:])
        return self.tree.state(node) == "waiting" and any(
            isinstance(it, Reach) and it.is_met(seen) for it in trips
        )

    def _fresh(self, part: int, seen: Observation) -> GoalTree:
        goal = self.tree.begin(part, seen)
        begun = self.worksite.part(goal)
        # It may be finished, or have spent on it what now seems to be missing.
        is_cut_short = begun and (begun.is_done or (begun.is_unjudged and begun.changed))
        planned = goal.model_copy(update={"needs": ()}) if is_cut_short else goal
        fresh = self.decomposer.decompose(planned, seen, self._context(seen, goal))
        if is_cut_short:
            fresh.step(fresh.root).goal = goal
        return fresh

    def _context(self, seen: Observation, goal: Goal) -> PlanContext:
        work, call = self.journal.state.work, goal.call if isinstance(goal, FreeText) else None
        aside, site = outline.set_aside(self.tree, seen), work.site if work else None
        if call and call.at and not self.worksite.part(goal):
            site = call.at.within(site.dimension if site else seen.dimension)
        context = replace(self.context(), aside=aside, worksite=site, avoid_places=self.lost_its_way)
        return self.with_crew(replace(context, avoid=frozenset(self.avoid)))

    def _split(self, node: int, seen: Observation) -> None:
        step = self.tree.step(node)
        if not self.splitter:
            raise NoWayError(f"{step.goal.subject!r} is free text, which needs a model to split it.")
        if self.splits == MOST_SPLITS:
            raise NoWayError(f"It was split {MOST_SPLITS} times, which is the limit.")
        self.splits += 1
        skills = self.reuse.callable_in_words(step.goal.subject)
        notes = Notes(
            self.worksite.report().lines,
            self.reuse.plans_like(step.goal.subject),
            self.advice.on(step.goal),
            self.worksite.whereabouts(),
            [Known(it.name, it.effect.subject, it.version.is_verified) for it in skills if it.effect],
        )
        self.splitter.split(self.tree, node, seen, self._context(seen, step.goal), notes)
        self._save(planned=True)

    def _keep_plan(self, node: int) -> None:
        goal = self.tree.step(node).goal.subject
        plan = outline.written(outline.parts(self.tree, self.tree.children(node)))
        self.journal.emit(events.Remembered(kind="plan", subject=goal, text=plan))
        plans = self.reuse.keep_plan(goal, plan)
        if self.splitter and len(plans) >= MOST_PLANS:
            summary = self.splitter.summarise(goal, plans) or plan
            self.journal.emit(events.Remembered(kind="plan", subject=goal, text=summary, replaces=True))
            self.reuse.keep_plan(goal, summary, replace=True)

    def _save(self, *, planned: bool = False) -> None:
        self.journal.emit(events.TreeChanged(tree=self.tree.saved(), planned=planned))


def _work(tree: GoalTree, nodes: list[int]) -> list[object]:
    """What the nodes do, without the estimates, which shift with every move of the bot."""
    steps = map(tree.step, nodes)
    return [(it.goal, it.gain, it.uses, it.needs, it.instructions, it.giver, it.waits > 0) for it in steps]
