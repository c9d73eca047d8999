"""Plans that lead beyond the Overworld."""

import random
import re
from collections import Counter

import pytest

from minewright.bench.dragon import END_GEAR, NETHER_GEAR
from minewright.bridge.actions import actions
from minewright.curriculum.goals import BreakCrystals, Enter, Find, Hold, Open, Reach, Slay, Sleep
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import NoWayError, decompose
from minewright.curriculum.planner.needs import needs_hold
from minewright.curriculum.reading.goal import read_goal
from minewright.curriculum.selection.progress import Progress
from minewright.curriculum.selection.proposer import Proposer
from minewright.game.location import END, NETHER, OVERWORLD, Position
from minewright.game.observation import Deeds, ItemStack, Observation
from minewright.game.places import Place

DRAGON, HERE = Slay(mob="ender_dragon", start=0), Position(x=0, y=64, z=0)
ROAD = [
    "open a Nether portal",
    "enter the Nether",
    "find a Nether fortress",
    *("gather 4 blaze_rod", "gather 3 blaze_rod"),
    *["gather 4 ender_pearl"] * 3,
    "gather 1 ender_pearl",
    "enter the Overworld",
    "find a stronghold",
    "find the End portal's frame",
    "open the End portal",
    "enter the End",
    "break the End's crystals",
    "kill 1 ender_dragon",
]


def landmark(name, dimension=OVERWORLD, at=HERE, **contents):
    kind = "portal" if name.endswith("portal") else "structure"
    return Place(kind=kind, name=name, position=at, dimension=dimension, contents=contents)


PORTALS = [landmark("nether_portal"), landmark("nether_portal", NETHER)]


def look(dimension=OVERWORLD, held=None, places=(), **more):
    landmarks = [it.name for it in places if it.dimension == dimension]
    return Observation(position=HERE, dimension=dimension, inventory=held or {}, landmarks=landmarks, **more)


def plan(game, goal, dimension=OVERWORLD, held=None, places=(), **more):
    return decompose(goal, game, look(dimension, held, places, **more), PlanContext(places=places)).steps()


def labels(*arguments, **more):
    return [step.label for step in plan(*arguments, **more)]


def test_the_whole_road_is_planned_from_empty_hands_and_only_portals_are_dictated(game):
    steps = [it for it in plan(game, DRAGON) if it.is_tactical or isinstance(it.goal, Enter)]
    assert [step.label for step in steps] == ROAD
    assert {call.action for step in steps for call in step.instructions} == {"goThrough"}
    named = re.findall(r"`(\w+)\(", " ".join(fact for step in steps for fact in step.facts))
    assert set(named) == {"recall"} <= {action.name for action in actions()}


def test_planning_afresh_at_each_step_gets_there_though_the_bot_dies_on_the_way(game):
    chance, dies_at = random.Random(1), "find the End portal's frame"
    dimension, held, places, crystals, done = OVERWORLD, Counter(NETHER_GEAR), [], None, []
    while not done or done[-1] != ROAD[-1]:
        seen = look(dimension, dict(held), places, crystals=crystals if dimension == END else None)
        step = decompose(DRAGON, game, seen, PlanContext(places=places)).steps()[0]
        assert needs_hold(step.needs, seen), step
        assert Counter(step.uses) <= held, step
        assert dimension == OVERWORLD or not step.misses(seen), step
        assert len(done) < 200, done
        if step.label == dies_at:
            dimension, held, dies_at = OVERWORLD, Counter(END_GEAR), None
            continue
        held = step.after(held) - Counter(cooked_beef=chance.random() < 0.1)
        done.append(step.label)
        match step.goal:
            case Enter(dimension=dimension):
                places += PORTALS
            case Find() | Open():
                places.append(landmark(step.goal.subject, dimension))
            case BreakCrystals():
                crystals = 0
    assert [done.count(label) for label in ROAD[:3:2] + ROAD[-6:-3]] == [1] * 5


def test_the_gear_for_the_nether_takes_one_trip_to_the_depths(game):
    gathered = [it.goal.subject for it in plan(game, Enter(dimension=NETHER)) if it.method != "craft"]
    deep = [n for n, item in enumerate(gathered) if item in ("diamond", "raw_gold", "obsidian")]
    assert {"raw_iron", "water_bucket", "beef", "flint"}.isdisjoint(gathered[deep[0] : deep[-1]])
    assert gathered.index("nether_portal") > gathered.index("string") > deep[-1]


def test_worn_pickaxes_are_made_up_to_more_than_the_fewest_that_will_do(game):
    def pickaxes_made(uses_left):
        gear = [ItemStack(name="diamond_pickaxe", uses_left=uses_left)] * 3
        steps = plan(game, Enter(dimension=NETHER), held=NETHER_GEAR, places=PORTALS, gear=gear)
        return sum(it.gain for it in steps if it.goal.subject == "diamond_pickaxe")

    assert (pickaxes_made(900), pickaxes_made(800)) == (0, 2)


def test_what_is_used_up_on_the_way_does_not_send_the_bot_back(game):
    held = END_GEAR | {"ender_eye": 12, "cooked_beef": 14, "arrow": 30}
    assert labels(game, DRAGON, held=held)[0] == "find a stronghold"
    ring = landmark("end_portal_frame", ender_eye=3)
    assert plan(game, DRAGON, held=END_GEAR | {"ender_eye": 9}, places=[ring])[0].uses == {"ender_eye": 9}


@pytest.mark.parametrize(
    ("goal", "lost", "first"),
    [
        (Hold(item="blaze_rod"), "", "find a Nether fortress"),
        (Hold(item="blaze_rod"), "diamond_sword", "enter the Overworld"),
        (Hold(item="blaze_rod"), "cooked_beef", "enter the Overworld"),
        (Hold(item="blaze_rod"), "diamond_pickaxe", "enter the Overworld"),
        (Hold(item="furnace"), "", "craft 1 furnace"),
        (Hold(item="oak_log"), "", "enter the Overworld"),
        (Reach(where=HERE), "", "enter the Overworld"),
        (Sleep(), "", "enter the Overworld"),
    ],
)
def test_from_the_nether_it_goes_home_for_what_only_the_overworld_has(game, goal, lost, first):
    held = {item: count for item, count in NETHER_GEAR.items() if item != lost}
    assert labels(game, goal, NETHER, held, PORTALS, food=12)[0] == first


def test_back_in_a_mine_with_no_pickaxe_it_makes_one_before_it_climbs(game):
    held = {"birch_log": 2, "stick": 2, "crafting_table": 1}
    seen = Observation(position=Position(x=0, y=-54, z=0), inventory=held)
    assert [it.label for it in decompose(DRAGON, game, seen).steps()[:2]] == [
        "craft 4 birch_planks",
        "craft 1 wooden_pickaxe",
    ]


def test_a_chest_counts_only_in_its_own_dimension(game):
    chest = Place(kind="chest", name="chest", position=HERE, contents={"elytra": 1}, own=True)
    assert labels(game, Hold(item="elytra"), NETHER, {}, [*PORTALS, chest])[0] == "enter the Overworld"


def test_the_way_out_of_the_end_is_over_the_dragon_which_dies_only_once(game):
    home, killed = Enter(dimension=OVERWORLD), Deeds(killed={"ender_dragon": 1})
    assert labels(game, home, END, crystals=0) == ["kill 1 ender_dragon", "enter the Overworld"]
    assert labels(game, home, END, deeds=killed) == ["enter the Overworld"]
    with pytest.raises(NoWayError, match="dead already"):
        plan(game, Slay(mob="ender_dragon"), deeds=killed)


def test_a_crew_keeps_to_the_overworld(game):
    for goal, why in [(DRAGON, "A crew keeps"), (Hold(item="blaze_rod"), "comes from the Nether")]:
        with pytest.raises(NoWayError, match=why):
            decompose(goal, game, context=PlanContext(keeps_to_overworld=True))


def test_the_curriculum_sets_out_once_it_is_equipped_and_comes_home_afterwards(game):
    def proposed(seen, *, may=True):
        return Proposer(game, may_venture=lambda: may).propose(seen, Progress()).goal

    dragon = Slay(mob="ender_dragon")
    assert proposed(look(held=END_GEAR)) == dragon
    assert proposed(look(held=END_GEAR), may=False) != dragon
    assert proposed(look(held={"diamond_pickaxe": 1})) != dragon
    assert proposed(look(END, END_GEAR, deeds=Deeds(killed={"ender_dragon": 1}))) == Enter(
        dimension=OVERWORLD
    )


@pytest.mark.parametrize(
    ("typed", "goal"),
    [
        ("Go to the Nether!", Enter(dimension=NETHER)),
        ("reach the_end", Enter(dimension=END)),
        ("leave the nether", Enter(dimension=OVERWORLD)),
        ("please build a nether portal", Open(portal="nether_portal")),
        ("find a fortress", Find(structure="fortress")),
        ("destroy all the end crystals", BreakCrystals()),
        ("beat the game", Slay(mob="ender_dragon")),
        ("go to a warped forest", Reach(where="warped_forest", dimension=NETHER)),
        ("go to 0, 64, 0 in the nether", Reach(where=HERE, dimension=NETHER)),
    ],
)
def test_the_road_as_people_type_it(game, typed, goal):
    assert read_goal(typed, game) == goal
