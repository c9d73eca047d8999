"""Plans and choices while a furnace burns or a crop ripens."""

from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import decompose
from minewright.curriculum.selection.progress import Progress
from minewright.curriculum.selection.proposer import Proposer
from minewright.game.location import Position
from minewright.game.places import Place
from tests.curriculum.scenes import place, scene, steps_of

WOODS = {"oak_log": 4, "grass_block": 1}


def furnace(seconds, **contents):
    at = Position(x=1, y=64, z=0)
    return Place(kind="station", name="furnace", position=at, contents=contents, ready=20 * seconds, own=True)


def wheat(ripe, unripe):
    cells = [Position(x=1, y=64, z=z) for z in range(ripe + unripe)]
    return [
        Place(
            kind="built",
            name="wheat",
            position=cell,
            contents={"wheat": 1} if cell.z < ripe else {},
            own=True,
        )
        for cell in cells
    ]


def labels(game, goal, now, places):
    return [step.label for step in steps_of(decompose(goal, game, now, PlanContext(places=places)))]


def test_a_crop_is_sown_in_one_step_and_reaped_in_another(game):
    now = scene(WOODS, wooden_hoe=1, wheat_seeds=3)
    assert labels(game, Hold(item="wheat", count=3), now, []) == ["plant 3 wheat", "reap 3 wheat when ready"]


def test_what_is_sown_is_not_sown_again_and_the_table_is_made_while_it_grows(game):
    plan = labels(game, Hold(item="bread"), scene(WOODS), wheat(0, 3))
    assert plan[-3:] == ["craft 1 crafting_table", "reap 3 wheat when ready", "craft 1 bread"]


def test_ripe_wheat_is_reaped_before_any_is_waited_for(game):
    assert labels(game, Hold(item="wheat", count=2), scene(WOODS), wheat(2, 2)) == ["reap 2 wheat"]


def test_the_rest_of_a_plan_comes_before_the_wait_for_a_furnace(game):
    plan = labels(game, Hold(item="iron_pickaxe"), scene(WOODS), [furnace(60, iron_ingot=8)])
    assert plan[-2:] == ["take 3 iron_ingot when ready", "craft 1 iron_pickaxe"]
    assert "mine 2 oak_log" in plan[:-2]


def test_a_short_goal_fills_the_wait_and_then_the_furnace_is_emptied(game):
    now, places = scene(WOODS, oak_planks=8), [furnace(60, iron_ingot=8)]
    meanwhile = Proposer(game).propose(now, Progress(places=places)).goal
    assert not any("iron" in label for label in labels(game, meanwhile, now, places))
    now.ticks = 20 * 60
    assert Proposer(game).propose(now, Progress(places=places)).reason == "a furnace is done with it"


def test_with_nothing_short_to_do_it_waits_by_the_furnace(game):
    progress = Progress(places=[furnace(15, glass=4)], done=[Hold(item=item) for item in game.items])
    goal = Proposer(game).propose(scene(), progress).goal
    assert (goal.item, goal.count) == ("glass", 4)


def test_it_does_not_make_more_in_place_of_a_batch_that_is_too_far_to_fetch(game):
    far = furnace(0, charcoal=1)
    far.position = far.position.offset(3000, 0, 0)
    now = scene(WOODS, furnace=1, oak_log=8)
    progress = Progress(places=[far, place("chest", "chest", 1, charcoal=64)])
    assert Proposer(game).propose(now, progress).reason != "a furnace is done with it"


def test_a_batch_gets_one_kind_of_fuel_so_that_it_can_be_left(game):
    now = scene(WOODS, furnace=1, sand=8, birch_planks=2, jungle_log=1, oak_log=2)
    smelting = steps_of(decompose(Hold(item="glass", count=8), game, now))[-1]
    assert smelting.uses == {"sand": 8, "oak_planks": 6}
