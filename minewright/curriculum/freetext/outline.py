"""The upper part of a free-text goal's tree: its parts, and the parts of those."""

from collections import Counter

from minewright.curriculum.goals import FreeText, Goal, Hold
from minewright.curriculum.planner.tree import GoalTree, Split, Unplanned, Unsplit
from minewright.game.observation import Inventory, Observation

LONGEST_FAULT = 400


def seed(goal: Goal, *, is_part: bool = False) -> GoalTree:
    """A goal's tree before any planning."""
    kind = Unsplit if isinstance(goal, FreeText) and goal.needs is None else Unplanned
    return GoalTree.of(
        goal,
        kind(goal=goal, gain=goal.count if isinstance(goal, Hold) else 1),
        part=goal if is_part else None,
    )


def current(tree: GoalTree) -> int:
    """The part to work on. It is a split one only when all of its own parts are done."""
    node = tree.root
    while isinstance(tree.step(node), Split) and (left := unfinished(tree, tree.children(node))):
        node = left[0]
    return node


def unfinished(tree: GoalTree, nodes: list[int]) -> list[int]:
    return [node for node in nodes if tree.state(node) != "done"]


def ancestors(tree: GoalTree, node: int) -> list[int]:
    """Nearest first."""
    parent = tree.parent(node)
    return [] if parent is None else [parent, *ancestors(tree, parent)]


def parts(tree: GoalTree, nodes: list[int]) -> list[Goal]:
    return [part for part in map(tree.part, nodes) if part]


def finished(tree: GoalTree) -> list[Goal]:
    return parts(tree, [node for node in tree.running_order() if tree.state(node) == "done"])


def set_aside(tree: GoalTree, observation: Observation) -> Inventory:
    """What earlier parts gathered and the bot still holds."""
    gathered: Counter[str] = Counter()
    for part in finished(tree):
        if isinstance(part, Hold):
            gathered |= Counter({part.item: part.count})
    return gathered & Counter(observation.inventory)


def reopen(tree: GoalTree, node: int, fault: str) -> None:
    """Drops what is not done of a split node, with its gathering, for the model to find another route."""
    dropped = unfinished(tree, tree.children(node))
    tried = f"Tried: {written(parts(tree, dropped))}. " if dropped else ""
    spare = _gathering(parts(tree, tree.children(node)), parts(tree, dropped))
    for child in tree.children(node):
        if child in dropped or tree.part(child) in spare:
            tree.prune(child)
    tree.recast(node, Unsplit, tried + fault[:LONGEST_FAULT])
    tree.mark(node, "waiting")


def written(plan: list[Goal]) -> str:
    """A plan in one line. The gathering of what its parts need goes without saying."""

    def line(part: Goal) -> str:
        listed = ", ".join(f"{need.count} {need.item}" for need in _needs(part))
        call = part.call if isinstance(part, FreeText) else None
        notes = [f"needs {listed}"] * bool(listed)
        if call:
            return f"{call} ({'; '.join([*notes, f'ground {call.ground}'])})"
        return f"{part} ({notes[0]})" if notes else str(part)

    return "; ".join(line(part) for part in plan if part not in _gathering(plan, plan))


def _gathering(among: list[Goal], users: list[Goal]) -> list[Goal]:
    needed = {need.item for user in users for need in _needs(user)}
    return [part for part in among if isinstance(part, Hold) and part.item in needed]


def _needs(part: Goal) -> tuple[Hold, ...]:
    return part.needs or () if isinstance(part, FreeText) else ()
