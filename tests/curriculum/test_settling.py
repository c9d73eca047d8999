"""What a bot with good tools sees to before anything new."""

import pytest

from minewright.curriculum.goals import BaseWork, Hold, Reach, Sleep
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import decompose
from minewright.curriculum.selection.base import Base
from minewright.curriculum.selection.frontier import Frontier
from minewright.curriculum.selection.progress import Progress, Setback
from minewright.curriculum.selection.proposer import Proposer
from minewright.curriculum.selection.supplies import stocking_up
from minewright.game.bans import Bans
from tests.curriculum.scenes import place, scene, steps_of

BEACH = {"oak_log": 9, "grass_block": 1, "stone": 5, "sand": 2}
TOOLS = dict.fromkeys(
    ["diamond_pickaxe", "stone_sword", "stone_axe", "stone_shovel", "crafting_table", "shield"], 1
)
ARMOUR = dict.fromkeys(["iron_chestplate", "iron_leggings", "iron_helmet", "iron_boots"], 1)
BASE = place("base", "base", 0)


def next_goal(game, now, **progress):
    return Proposer(game).propose(now, Progress(seen=set(now.inventory), **progress)).goal


def test_armour_then_food_then_a_base_come_before_sand(game):
    hunt = scene(BEACH, **TOOLS, **ARMOUR).model_copy(update={"mobs": {"cow": 5}})
    assert next_goal(game, hunt).item in game.data.foods
    assert next_goal(game, scene(BEACH, **TOOLS)).item in game.data.foods  # or it could not heal
    assert next_goal(game, scene(BEACH, **TOOLS, bread=2)) == Hold(item="iron_chestplate")
    assert next_goal(game, scene(BEACH, **TOOLS, bread=2, iron_chestplate=1)) == Hold(
        item="iron_ingot", count=16
    )
    assert next_goal(game, scene(BEACH, **TOOLS, bread=12, iron_ingot=24)) == Hold(item="iron_chestplate")
    armed = scene(BEACH, **TOOLS, **ARMOUR, bread=12)
    assert next_goal(game, armed).subject == "ground"
    assert next_goal(game, armed, places=[BASE]).subject == "bed"
    assert next_goal(game, armed, has_mates=True).kind == "hold"


def test_it_sleeps_at_its_base_by_night_but_does_not_go_home_for_it(game):
    bed = place("station", "white_bed", 0)
    bed.position, bed.own = BASE.position.offset(-2, 0, -2), True
    night = scene(BEACH, **TOOLS, **ARMOUR, bread=12).model_copy(update={"time_of_day": 14_000})
    assert next_goal(game, night, places=[BASE, bed]) == Sleep()
    night.position = night.position.offset(400, 0, 0)
    assert next_goal(game, night, places=[BASE, bed]) != Sleep()


def test_things_of_a_kind_share_a_chest_until_it_is_full(game):
    now = scene(oak_door=1, birch_sign=1, red_wool=1, stone_slab=1, raw_iron=1, feather=1)
    job = Base(game, now, Progress(places=[BASE]), {}).storing(tuple(now.inventory))
    assert [load for _, load in job.loads] == [
        ("oak_door", "birch_sign"), ("red_wool",), ("stone_slab",), ("raw_iron",), ("feather",)
    ]  # fmt: skip
    assert job.needs == (Hold(item="chest", count=5),)
    full = place("chest", "chest", 0, oak_log=27 * 64)
    full.position = job.loads[0][0]
    again = Base(game, now, Progress(places=[BASE, full]), {}).storing(("oak_door",))
    assert again.loads == ((full.position.offset(0, 1, 0), ("oak_door",)),)


def test_it_stocks_up_on_what_is_at_hand_only_while_it_will_need_more(game):
    now = scene({"sand": 2}, **TOOLS)
    [chore] = stocking_up(game, now, Progress())
    assert (chore.goal.item, chore.goal.count) == ("sand", 8)
    few = [place("chest", "chest", 1, sand=2)]
    [chore] = stocking_up(game, now, Progress(places=few))
    assert [step.method for step in steps_of(decompose(chore.goal, game, now, PlanContext(places=few)))] == [
        "mine"
    ]
    assert not [*stocking_up(game, now, Progress(places=[place("chest", "chest", 1, glass=64)]))]
    assert not [*stocking_up(game, now, Progress(seen=set(game.items)))]


@pytest.mark.parametrize(("ending", "part"), [("_bed", "bed"), ("_fence", "pen"), ("_hoe", "field")])
def test_it_does_without_a_part_of_the_base_that_the_owner_has_forbidden(game, ending, part):
    now = scene(BEACH, **TOOLS, **ARMOUR, bread=12)
    progress = Progress(places=[BASE], bans=Bans(items={it for it in game.items if it.endswith(ending)}))
    prices = Frontier(game, now, progress, None).prices.of
    parts = {chore.goal.subject for chore in Base(game, now, progress, prices).chores()}
    assert parts == {"bed", "torches", "field", "pen"} - {part}


def test_a_table_that_stands_where_the_bed_goes_is_no_bed(game):
    table = place("station", "crafting_table", 0)
    table.position, table.own = BASE.position.offset(-2, 0, -2), True
    assert next_goal(game, scene(BEACH, **TOOLS, **ARMOUR, bread=12), places=[BASE, table]).subject == "bed"


def test_it_goes_home_to_found_its_base_only_until_that_has_failed(game):
    now, home = scene(BEACH, **TOOLS, **ARMOUR, bread=12), place("home", "bed", 200)
    assert next_goal(game, now, places=[home]) == Reach(where=home.position)
    failed = Setback(
        goal=BaseWork(part="ground"),
        why="",
        stuck_on="ground",
        game_seconds=0,
        position=home.position,
        around=set(),
    )
    assert next_goal(game, now, places=[home], setbacks=[failed]).kind == "hold"


def test_it_takes_wood_down_the_mine_and_makes_a_shield_of_it_before_it_digs_for_armour(game):
    assert next_goal(game, scene(BEACH, stone_pickaxe=1, stone_sword=1)) == Hold(item="oak_log", count=12)
    below = scene({"deepslate": 1}, y=-45, **TOOLS, oak_log=9, bread=2)
    del below.inventory["shield"]
    assert next_goal(game, below) == Hold(item="shield")
