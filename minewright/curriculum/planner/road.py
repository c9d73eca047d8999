"""What has to be done beyond the Overworld, and in what order: portals, fortress, stronghold, End."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from minewright.curriculum.goals import (
    BaseWork,
    Blueprint,
    BreakCrystals,
    Enter,
    Find,
    Goal,
    Hold,
    Open,
    Reach,
    RoadGoal,
    Slay,
    Sleep,
)
from minewright.curriculum.planner.branches import plan_here
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.final_steps import NoWayError, OutOfReachError
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.provisions import (
    A_DIAMOND_PICKAXE,
    A_PICKAXE,
    ARMS,
    BLOCKS,
    CARRIED_TO_THE_END,
    CARRIED_TO_THE_NETHER,
    FIRST_ARMS,
    FOOD,
    FOR_THE_END,
    FOR_THE_NETHER,
    FROM_THE_DEEP,
    IRONWARE,
    OBSIDIAN,
    RATIONS,
    TO_GO_ON,
    WATER,
    Kit,
    packing,
    worn_out,
)
from minewright.curriculum.planner.road_steps import (
    DRAGON,
    NETHER_MOBS,
    lives_in_a_fortress,
    road_step,
    way_back,
)
from minewright.curriculum.planner.tree import GoalTree, Step
from minewright.curriculum.planner.ways import nether
from minewright.game.location import END, NETHER, OVERWORLD, SURFACE, Position
from minewright.game.observation import Observation

EYES, FEWEST_EYES = 13, 11
"""A frame has 1.2 of its 12 eyes already, and five throws shatter one."""
STINT = 4
"""Rods and pearls are gathered so many at a time, so that skill and supplies are checked often."""
CARRIED = {NETHER: CARRIED_TO_THE_NETHER, END: CARRIED_TO_THE_END}
ROAMING = {"explore", "digDown"}
"""A dictated step that calls one of these seeks something of the Overworld."""
HUNGRY = 18
"""Under this, health does not come back."""


def is_beyond(goal: Goal, seen: Observation) -> bool:
    """Whether it plainly takes more than the Overworld."""
    return seen.dimension != OVERWORLD or isinstance(goal, RoadGoal) or _dimension_of(goal, seen) in CARRIED


class Road:
    """Each part is planned from how the last should leave things. Only the first need be exact, as the
    goal is planned afresh before every step."""

    def __init__(self, game: Game, seen: Observation, context: PlanContext) -> None:
        self._game, self._seen, self._context = game, seen, context
        self._known = {(it.dimension, it.name) for it in context.places if it.kind in ("portal", "structure")}
        self._known |= {(seen.dimension, name) for name in seen.landmarks}
        if seen.deeds.killed.get(DRAGON):
            self._known.add((END, "end_portal"))

    def plan(self, goal: Goal) -> GoalTree:
        earlier: list[GoalTree] = []
        if goal.is_met(self._seen):
            return plan_here(goal, self._game, self._seen, self._context)
        if is_beyond(goal, self._seen) or (tree := self._here(goal)).is_expedition:
            earlier = [tree for need in self._needs(goal) for tree in self._meet(need)]
            tree = self._here(goal)
        if (last := tree.step(tree.root)).is_tactical and self._seen.dimension in CARRIED:
            last.facts = [*last.facts, CARRIED[self._seen.dimension]]
        self._suppose_done(tree)
        tree.put_first(earlier)
        return GoalTree.restore(tree.saved()) if earlier else tree

    def _meet(self, need: Goal | Kit) -> list[GoalTree]:
        if not isinstance(need, Kit):
            return [] if need.is_met(self._seen) else [self.plan(need.begun(self._seen))]
        if not (missing := need.missing(self._game, self._seen)):
            return []
        context = replace(self._local(), aside=worn_out(missing, self._game, self._seen))
        wanted = Hold(item=missing[0].options[0])
        trees = plan_here(wanted, self._game, self._seen, context, packing(missing)).branches()
        for tree in trees:
            self._suppose_done(tree)
        return trees

    def _needs(self, goal: Goal) -> Iterator[Goal | Kit]:
        """Each is met before the next is chosen."""
        if isinstance(goal, Enter):
            yield from self._before_entering(goal.dimension)
            return
        yield from self._before_setting_out(goal)
        steps = self._foreseen(goal)
        far = [it for it in steps[:-1] if it.is_tactical]
        yield from sorted((it.goal for it in far), key=lambda it: it.subject)
        is_gathering = isinstance(goal, Hold) and any(it.is_tactical for it in steps[-1:])
        dimension = NETHER if is_gathering else _dimension_of(goal, self._seen)
        if isinstance(goal, Hold) and is_gathering:
            yield from (Hold(item=goal.item, count=count) for count in range(STINT, goal.count, STINT))
        if self._has_to_go_home(goal, dimension):
            yield Enter(dimension=OVERWORLD)
        if dimension:
            yield Enter(dimension=dimension)
        if isinstance(goal, Slay) and goal.mob == DRAGON:
            yield BreakCrystals()
        is_fortress_work = goal.subject == "blaze_rod" or lives_in_a_fortress(goal.subject)
        if dimension == NETHER and is_fortress_work:
            yield Find(structure="fortress")
            if at := way_back("fortress", self._seen, self._local().places).at:
                yield Reach(where=at.position, dimension=NETHER)

    def _before_entering(self, dimension: str) -> Iterator[Goal | Kit]:
        if dimension != OVERWORLD and self._context.keeps_to_overworld:
            raise NoWayError("A crew keeps to the Overworld. Only a bot by itself goes through a portal.")
        if dimension == END and (OVERWORLD, "end_portal") not in self._known:
            yield Open(portal="end_portal")
        if dimension != OVERWORLD:
            yield Enter(dimension=OVERWORLD)
            yield from [A_PICKAXE] * self._seen.location.is_underground
            yield from (RATIONS, FIRST_ARMS)
            if dimension == NETHER:
                yield from self._for_the_nether()
            else:
                yield from (ARMS, FOR_THE_END)
            yield BLOCKS
        elif self._seen.dimension == END and not self._is_dragon_dead:
            yield Slay(mob=DRAGON)

    def _for_the_nether(self) -> Iterator[Goal | Kit]:
        """From the top down, and then up again."""
        has_portal = (OVERWORLD, "nether_portal") in self._known
        lacks_obsidian = not has_portal and bool(OBSIDIAN.missing(self._game, self._seen))
        yield from (IRONWARE, *[WATER] * lacks_obsidian, A_DIAMOND_PICKAXE, FROM_THE_DEEP)
        yield from (*[OBSIDIAN] * lacks_obsidian, FOR_THE_NETHER)
        yield Open(portal="nether_portal")

    def _before_setting_out(self, goal: Goal) -> Iterator[Goal | Kit]:
        match goal:
            case Slay(mob=mob) if mob == DRAGON and self._is_dragon_dead:
                raise NoWayError("The dragon is dead already, and the bot does not bring it back.")
            case Open(portal="end_portal") if (OVERWORLD, "end_portal_frame") not in self._known:
                yield Find(structure="end_portal_frame")
            case Find(structure="end_portal_frame") if (OVERWORLD, "stronghold") not in self._known:
                yield Find(structure="stronghold")
            case Find(structure="stronghold"):
                if self._seen.inventory.get("ender_eye", 0) < FEWEST_EYES:
                    yield Hold(item="ender_eye", count=EYES)
                yield from (Enter(dimension=OVERWORLD), RATIONS, ARMS, FOR_THE_END)

    @property
    def _is_dragon_dead(self) -> bool:
        return (END, "end_portal") in self._known

    def _has_to_go_home(self, goal: Goal, dimension: str | None) -> bool:
        """For what only the Overworld has, or for food or a pickaxe."""
        seen = self._seen
        if seen.dimension == OVERWORLD or dimension not in (None, seen.dimension):
            return False
        is_starving = seen.food < HUNGRY and seen.inventory.keys().isdisjoint(FOOD.options + FOOD.stand_ins)
        if dimension == NETHER and (is_starving or TO_GO_ON.missing(self._game, seen)):
            return True
        steps = self._foreseen(goal)
        errands = steps[:-1] if dimension else steps
        return not steps or any(call.action in ROAMING for step in errands for call in step.instructions)

    def _foreseen(self, goal: Goal) -> list[Step]:
        """Empty if there is no way from here. At home, a chest may have what is lacking."""
        try:
            return self._here(goal).steps()
        except OutOfReachError:
            if self._seen.dimension == OVERWORLD:
                raise
            return []

    def _here(self, goal: Goal) -> GoalTree:
        """As if all that it takes could be done in this dimension."""
        seen, context = self._seen, self._local()
        final = road_step(goal, seen, context.places)
        try:
            return plan_here(goal, self._game, seen, context, final)
        except OutOfReachError:
            if context.keeps_to_overworld:
                raise
        return plan_here(goal, self._game.adding(*nether.ways(self._game.data)), seen, context, final)

    def _local(self) -> PlanContext:
        places = [place for place in self._context.places if place.dimension == self._seen.dimension]
        return replace(self._context, places=places)

    def _suppose_done(self, tree: GoalTree) -> None:
        seen, held = self._seen, Counter(self._seen.inventory)
        for step in tree.steps():
            held = step.after(held)
        changes: dict[str, object] = {"inventory": dict(held), "gear": []}
        dimension = seen.dimension
        match goal := tree.step(tree.root).goal:
            case Enter(dimension=dimension):
                portals = (
                    it for it in self._context.places if (it.kind, it.dimension) == ("portal", dimension)
                )
                there = next((it.position for it in portals), Position(x=0, y=SURFACE, z=0))
                changes |= {"dimension": dimension, "position": there, "blocks": {}, "mobs": {}, "food": 20}
            case Find() | Open():
                self._known.add((dimension, goal.subject))
            case BreakCrystals():
                changes["crystals"] = 0
            case Slay(mob=mob) if mob == DRAGON:
                self._known.add((END, "end_portal"))
        changes["landmarks"] = [name for where, name in self._known if where == dimension]
        self._seen = seen.model_copy(update=changes)


def _dimension_of(goal: Goal, seen: Observation) -> str | None:
    """Where its last step has to be done, if that matters."""
    match goal:
        case Slay(mob=mob) if mob == DRAGON:
            return END
        case Slay(mob=mob) if re.fullmatch(NETHER_MOBS, mob):
            return seen.dimension if mob in seen.mobs else NETHER
        case BreakCrystals():
            return END
        case Find(structure="fortress"):
            return NETHER
        case Reach():
            return goal.dimension
    return OVERWORLD if isinstance(goal, Find | Open | Blueprint | BaseWork | Sleep) else None
