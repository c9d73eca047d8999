"""From a goal to a tree of steps with exact quantities."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Protocol

import networkx as nx

from minewright.bridge.messages import Bans, Observation, Position
from minewright.curriculum.atlas import charted
from minewright.curriculum.bans import allowed, breach
from minewright.curriculum.bearings import Bearings
from minewright.curriculum.dead_ends import explain
from minewright.curriculum.errands import Errand, NoWayError, OutOfReachError, errand_for, going
from minewright.curriculum.game import Game
from minewright.curriculum.goals import Deed, Goal, Hold, Reach
from minewright.curriculum.itinerary import arrange
from minewright.curriculum.rehearsal import Rehearsal
from minewright.curriculum.stock import Job
from minewright.curriculum.tree import GoalTree, Step
from minewright.curriculum.ways.sites import SHAFT, SURFACE
from minewright.curriculum.ways.way import Trip

__all__ = ["Decomposer", "NoWayError", "RecipeDecomposer", "decompose"]

BARE_HANDS = Observation(position=Position(x=0, y=SURFACE, z=0))


class Decomposer(Protocol):
    def decompose(self, goal: Goal, observation: Observation, bearings: Bearings) -> GoalTree: ...

    def learn(self, step: Step, fault: str) -> None:
        """Hear what the game said when a step failed."""


@dataclass(frozen=True)
class RecipeDecomposer:
    game: Game

    def decompose(self, goal: Goal, observation: Observation, bearings: Bearings) -> GoalTree:
        return decompose(goal, self.game, observation, bearings)

    def learn(self, step: Step, fault: str) -> None:
        """The game's own recipes need no correcting."""


def decompose(
    goal: Goal, game: Game, observation: Observation = BARE_HANDS, bearings: Bearings | None = None
) -> GoalTree:
    """Plan from what the bot holds, sees and remembers."""
    bearings = bearings or Bearings()
    if goal.is_met(observation):
        return GoalTree.of(goal, Step(goal=goal, method="have", gain=0))
    if "position" in bearings.avoid:  # It could not get to a place, so it does without them.
        bearings = replace(bearings, places=(), worksite=None)
    if errand := errand_for(goal, game, observation, bearings):
        if errand.after:
            tree = GoalTree.of(goal, _step(Job(errand, 1), goal.begun(observation)))
            tree.adopt(tree.root, decompose(errand.after, game, observation, bearings))
            return tree
        aim = Hold(item=errand.item, count=goal.left(observation) if isinstance(goal, Deed) else 1)
        game = game.adding(errand)
    elif isinstance(goal, Hold) and goal.item in game.items:
        aim = goal.begun(observation)
    else:
        raise NoWayError(f"Minecraft {game.version} has no item called {goal.subject!r}.")
    game = charted(game, observation, bearings.places)
    # What was set aside for a later part is released to the part that takes it at first hand.
    taken = {item: n * aim.count for group, n in errand.ingredients for item in group} if errand else {}
    aside = Counter(bearings.aside) - Counter(taken | {aim.item: bearings.aside.get(aim.item, 0)})
    bearings = replace(bearings, aside=aside)
    jobs = Rehearsal(aim, allowed(game, bearings.bans), observation, bearings).jobs()
    if jobs is None and bearings.bans != Bans():
        unbound = Rehearsal(aim, game, observation, bearings).jobs() or []
        if deed := next(filter(None, (breach(job.way, bearings.bans) for job in unbound)), None):
            raise NoWayError(
                f"The bot would have to {deed}, which the owner has forbidden. `forget` lifts a ban."
            )
    if jobs is None:
        raise OutOfReachError(explain(goal, aim.item, game, observation))
    return _tree(arrange(jobs, observation.position.y), goal.begun(observation), aim.item, observation)


def _tree(supplies: "nx.DiGraph[Job]", goal: Goal, item: str, observation: Observation) -> GoalTree:
    """Walk the jobs depth first, simulating the inventory to find what each step must end with."""
    # A goal may be made in two ways (ingots from a block and from nuggets): the last job becomes the root.
    ends = (job for job in supplies if not supplies.in_degree(job))
    *others, root = sorted(ends, key=lambda job: job.way.item == item)
    supplies.add_edges_from((root, other) for other in others)
    children = nx.dfs_successors(supplies, root)
    inventory, here = Counter(observation.inventory), observation
    trees: dict[Job, GoalTree] = {}
    for job in nx.dfs_postorder_nodes(supplies, root):
        way = job.way
        inventory.subtract(job.uses)
        inventory[way.item] += job.goes * way.batch
        end = goal if isinstance(way, Errand) else Hold(item=way.item, count=inventory[way.item])
        tree = trees[job] = GoalTree.of(goal, _step(job, end))
        for child in children.get(job, []):
            tree.adopt(tree.root, trees[child])
        # Going to a remembered place is a step of its own, so that no other skill needs coordinates.
        if isinstance(way, Trip) and way.site.at and not (there := Reach(where=way.site.at)).is_met(here):
            tree.adopt(tree.root, GoalTree.of(there, _step(Job(going(way.site.at, here.position), 1), there)))
            here = Observation(position=way.site.at)
    return GoalTree.restore(trees[root].saved())


def _step(job: Job, goal: Goal) -> Step:
    way = job.way
    return Step(
        goal=goal,
        method=way.verb if isinstance(way, Errand) else way.method,
        gain=job.goes * way.batch,
        seconds=round(way.seconds(job.goes) + job.rock * SHAFT),
        uses=job.uses,
        keeps=job.keeps,
        needs=[list(group) for group in way.needs],
        facts=way.facts(),
        instructions=way.instructions(),
    )
