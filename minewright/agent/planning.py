"""The tree of the goal in hand: kept true to the game, split where it is free text, and saved."""

from dataclasses import dataclass, field

from minewright.agent import events
from minewright.agent.journal import Journal
from minewright.agent.memory.advice import Advice
from minewright.agent.memory.places import Places
from minewright.agent.worksite import Worksite
from minewright.bridge.messages import Observation, Perception
from minewright.curriculum import outline
from minewright.curriculum.bearings import Bearings
from minewright.curriculum.decomposer import Decomposer, NoWayError
from minewright.curriculum.game import Game
from minewright.curriculum.goals import FreeText, Goal, Reach
from minewright.curriculum.prompting import render
from minewright.curriculum.splitter import Notes, Splitter
from minewright.curriculum.tree import GoalTree, State, Step

MOST_SPLITS = 12
"""For one goal, in one sitting."""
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
    tree: GoalTree = field(init=False)
    avoid: set[str] = field(init=False)
    splits: int = field(init=False)

    def take_up(self, goal: Goal, seen: Observation) -> None:
        state = self.journal.state
        self.tree = GoalTree.restore(state.tree) if state.tree else outline.seed(goal)
        self.avoid, self.splits = set(state.progress([], [], self.advice.bans()).elusive(self.game, seen)), 0

    def next(self, seen: Observation) -> int:
        """The node to do now. For a split one, that means judging what its parts came to."""
        while True:
            part = outline.current(self.tree)
            method = self.tree.step(part).method
            try:
                if method == outline.SPLIT:
                    return part
                if method == outline.THINK:
                    self._split(part, seen)
                elif self.tree.begin(part, seen).is_met(seen) and part != self.tree.root:
                    self.mark(part, "done")
                else:
                    return self._next_in(part, seen)
            except NoWayError as error:
                if (whole := self.tree.parent(part)) is None:
                    raise
                outline.reopen(self.tree, whole, str(error))

    def mark(self, node: int, state: State) -> None:
        self.tree.mark(node, state)
        self._save()
        if state == "done" and self.tree.step(node).method == outline.SPLIT:
            self._keep_plan(node)

    def steer_clear(self, node: int, fault: str) -> None:
        """After a failure, the decomposer tries another route and, where that cannot help, the model does."""
        step, part = self.tree.step(node), outline.current(self.tree)
        hopeless = node == part or step.goal.subject in self.avoid
        self.avoid.add(step.goal.subject)
        self.decomposer.learn(step, fault)
        whole = part if step.method == outline.SPLIT else self.tree.parent(part)
        if hopeless and whole is not None:
            outline.reopen(self.tree, whole, f"'{step.goal}' failed: {fault}")
            self._save()

    def is_still_next(self, step: Step, seen: Observation) -> bool:
        """Not once a tool has worn out or materials are gone: then the planner has something to do first."""
        try:
            fresh = self._fresh(outline.current(self.tree), seen)
        except NoWayError:
            return False
        # Wandering off is the skill's own fault.
        steps = (fresh.step(node) for node in fresh.running_order())
        first = next((other for other in steps if other.goal.subject != "position"), step)
        return step.goal.subject == "position" or first.goal.subject == step.goal.subject

    def _next_in(self, part: int, seen: Observation) -> int:
        """The saved branch stands while a fresh plan would do the same from here.

        So a lost item, a lucky find or a world that forgot its last seconds all lead to a new one.
        """
        tree = self.tree
        left = outline.unfinished(tree, tree.running_order(part))
        if not (left and self._has_just_come_for(left[0], seen)):
            fresh = self._fresh(part, seen)
            if tree.step(part).method == outline.LATER or _work(tree, left) != _work(
                fresh, fresh.running_order()
            ):
                tree.graft(part, fresh)
                self._save(planned=True)
                left = tree.running_order(part)
        if isinstance((step := tree.step(left[0])).goal, FreeText):
            whole, done = tree.goal, [part for part in outline.finished(tree) if part.kind != "hold"]
            step.corner = self.worksite.corner()
            step.facts = render("curriculum", "briefing", step=step, whole=whole, done=done).splitlines()
            step.facts += self.worksite.described()
        return left[0]

    def _has_just_come_for(self, node: int, seen: Observation) -> bool:
        """Seen from here, another step might come first, and the bot would walk to and fro for ever."""
        trips = (self.tree.step(child).goal for child in self.tree.children(node)[-1:])
        return self.tree.state(node) == "waiting" and any(
            isinstance(it, Reach) and it.is_met(seen) for it in trips
        )

    def _fresh(self, part: int, seen: Observation) -> GoalTree:
        return self.decomposer.decompose(self.tree.begin(part, seen), seen, self._bearings(seen))

    def _bearings(self, seen: Observation) -> Bearings:
        work = self.journal.state.work
        aside, site = outline.set_aside(self.tree, seen), work.site if work else None
        places, bans = self.places.all(), self.advice.bans()
        return Bearings(frozenset(self.avoid), self.perception, places, aside, site, bans)

    def _split(self, node: int, seen: Observation) -> None:
        step = self.tree.step(node)
        if not self.splitter:
            raise NoWayError(f"{step.goal.subject!r} is free text, which needs a model to split it.")
        if self.splits == MOST_SPLITS:
            raise NoWayError(f"It was split {MOST_SPLITS} times, which is the limit.")
        self.splits += 1
        notes = Notes(
            self.worksite.described(),
            self.journal.state.plans.get(step.goal.subject, []),
            self.advice.on(step.goal),
        )
        self.splitter.split(self.tree, node, seen, self._bearings(seen), notes)
        self._save(planned=True)

    def _keep_plan(self, node: int) -> None:
        goal = self.tree.step(node).goal.subject
        plan = outline.written(outline.parts(self.tree, self.tree.children(node)))
        self.journal.emit(events.Remembered(kind="plan", subject=goal, text=plan))
        plans = self.journal.state.plans[goal]
        if self.splitter and len(plans) >= MOST_PLANS:
            summary = self.splitter.summarise(goal, plans) or plan
            self.journal.emit(events.Remembered(kind="plan", subject=goal, text=summary, replaces=True))

    def _save(self, *, planned: bool = False) -> None:
        self.journal.emit(events.TreeChanged(tree=self.tree.saved(), planned=planned))


def _work(tree: GoalTree, nodes: list[int]) -> list[object]:
    """What the nodes do, without the estimates, which shift with every move of the bot."""
    steps = map(tree.step, nodes)
    return [(step.goal, step.gain, step.uses, step.needs, step.instructions) for step in steps]
