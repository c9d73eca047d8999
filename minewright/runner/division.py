"""Who holds which step: the trees of a run's bots, joined into one."""

from pydantic import BaseModel, Field

from minewright.curriculum.goals import FreeText, Goal
from minewright.curriculum.planner.tree import GoalTree, SavedNode, SavedTree, State, Unplanned
from minewright.journal.state import RunState

ALL_WORK = FreeText(text="the crew's work")
"""The root, where several goals are pursued at once."""


class HeldNode(SavedNode):
    bot: str = Field(default="", exclude_if=lambda bot: not bot)
    """Whose step it is, in a crew."""


class HeldTree(BaseModel):
    goal: Goal
    nodes: list[HeldNode]
    """In running order, as in a SavedTree."""

    def restored(self) -> GoalTree:
        return GoalTree(self.goal, list(self.nodes))

    def named(self) -> dict[int, str]:
        """The holders worth naming in a drawing: where a bot's piece begins, and at its step in hand."""
        return {
            number: node.bot
            for number, node in enumerate(self.nodes)
            if node.bot
            and (node.state == "running" or node.parent is None or self.nodes[node.parent].bot != node.bot)
        }


def whole_tree(state: RunState) -> HeldTree | None:
    if state.bots:
        return _Division(state).whole()
    return _held(state.tree, [""] * len(state.tree.nodes)) if state.tree else None


class _Division:
    def __init__(self, state: RunState) -> None:
        self._state, self._board = state, state.board
        self._tree = _alone(ALL_WORK, "running")
        self._holders: dict[int, str] = {}

    def whole(self) -> HeldTree | None:
        tree, state = self._tree, self._state
        for goal in self._current_goals():
            bots = self._working_on(goal)
            is_met = not bots and state.observation and goal.is_met(state.observation)
            [node] = self._hang(
                tree.root, _alone(goal, "running" if bots else "done" if is_met else "waiting")
            )
            for bot in bots:
                self._hang_piece(node, bot)
        # What is left are the bots' own goals. Askers go first, and bring their helpers with them.
        for bot in sorted(state.bots, key=lambda it: it in self._board.claims):
            self._hang_piece(tree.root, bot)
        if not (tops := tree.children(tree.root)):
            return None
        if not tops[1:]:
            tree.graph.remove_node(tree.root)
            tree.root = tops[0]
        # The crew has a tree of its own only to say where its blueprint goes.
        tree.goal = state.tree.goal if state.tree else state.goal or tree.step(tree.root).goal
        return _held(tree.saved(), [self._holders.get(node, "") for node in tree.running_order()])

    def _current_goals(self) -> list[Goal]:
        """The one in hand, and those after it on which work has begun."""
        state = self._state
        begun = [it for it in state.assigned[1:] if self._working_on(it) or self._board.results_for(it)]
        return list(dict.fromkeys([state.goal, *begun])) if state.goal else []

    def _working_on(self, whole: Goal | None, asker: str = "") -> list[str]:
        return [bot for bot, it in self._board.claims.items() if (it.whole, it.asker) == (whole, asker)]

    def _hang_piece(self, parent: int, bot: str) -> None:
        own, claim = self._state.bots[bot], self._board.claims.get(bot)
        goal = own.goal or (claim.goal if claim else None)
        if not goal or bot in self._holders.values():
            return
        nodes = self._hang(parent, GoalTree.restore(own.tree) if own.tree else _alone(goal, "waiting"))
        self._holders |= dict.fromkeys(nodes, bot)
        for helper in self._working_on(own.goal, asker=bot):
            self._hang_piece(self._step_helped(nodes, helper), helper)

    def _step_helped(self, nodes: list[int], helper: str) -> int:
        """Of the asker's nodes: where it receives the helper's items, or would have done that work itself."""
        tree, claim = self._tree, self._board.claims[helper]
        if claim.errand:
            return next((it for it in nodes if tree.errand(it) == claim.errand), nodes[-1])
        left = (it for it in nodes if tree.state(it) != "done")
        alike = [it for it in left if tree.step(it).goal.subject == claim.goal.subject]
        return max(alike, key=lambda it: tree.step(it).giver == helper, default=nodes[-1])

    def _hang(self, parent: int, branch: GoalTree) -> list[int]:
        self._tree.adopt(parent, branch)
        return self._tree.running_order(self._tree.children(parent)[-1])


def _alone(goal: Goal, state: State) -> GoalTree:
    step = Unplanned(goal=goal, gain=getattr(goal, "count", 1))
    return GoalTree(goal, [SavedNode(step=step, parent=None, state=state)])


def _held(tree: SavedTree, bots: list[str]) -> HeldTree:
    nodes = [HeldNode(**dict(node), bot=bot) for node, bot in zip(tree.nodes, bots, strict=True)]
    return HeldTree(goal=tree.goal, nodes=nodes)
