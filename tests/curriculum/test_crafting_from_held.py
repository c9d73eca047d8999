"""What can be crafted from the inventory is planned with no gathering."""

from collections import Counter
from math import ceil

import pytest

from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import NoWayError, decompose
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.loans import Loan
from minewright.game.bans import Bans
from tests.curriculum.scenes import scene, steps_of


def plan(item, version="1.20.4", context=None, **held):
    tree = decompose(Hold(item=item), Game.load(version), scene(**held), context)
    return [f"{step.method} {step.goal.item}" for step in steps_of(tree)]


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_every_item_is_crafted_from_just_the_parts_of_its_parts(depth):
    data = Game.load("1.20.4").data
    recipes = {data.items[recipe.result.id].name: recipe for recipe in reversed(data.recipes)}

    def parts(item, count, above=()):
        if not (recipe := recipes.get(item)) or len(above) == depth:
            return Counter({item: count})
        ids = recipe.ingredients or [cell for row in recipe.in_shape for cell in row if cell]
        cells = Counter(data.items[cell].name for cell in ids)
        if cells.keys() & {item, *above}:
            return Counter({item: count})
        goes = ceil(count / recipe.result.count)
        return sum((parts(part, each * goes, (*above, item)) for part, each in cells.items()), Counter())

    for item in recipes:
        held = parts(item, 1) + Counter(crafting_table=1)
        assert item in held or all(step.startswith("craft ") for step in plan(item, **held)), (item, held)


@pytest.mark.parametrize("version", ["1.20.4", "1.21.4"])
@pytest.mark.parametrize("kind", ["wool", "carpet", "bed"])
def test_a_dye_covers_any_colour(version, kind):
    assert plan(f"lime_{kind}", version, lime_dye=1, **{f"pink_{kind}": 1}) == [f"craft lime_{kind}"]


def test_before_1_20_only_white_wool_is_dyed():
    assert plan("lime_wool", "1.19.4", lime_dye=1, pink_wool=1) == ["kill white_wool", "craft lime_wool"]


@pytest.mark.parametrize("version", ["1.19.4", "1.20.4", "1.21.4"])
def test_with_empty_hands_the_wool_of_a_white_sheep_is_dyed_once(version):
    assert sorted(plan("red_wool", version)) == [
        "craft red_dye",
        "craft red_wool",
        "kill white_wool",
        "mine poppy",
    ]
    assert plan("white_wool", version) == ["kill white_wool"]


def test_a_bot_with_every_dye_and_too_little_wool_is_told_that_there_is_no_way():
    dyes = {item: 9 for item in Game.load("1.20.4").items if item.endswith("_dye")}
    no_killing = PlanContext(bans=Bans(mobs={"sheep", "spider"}, items={"shears"}))
    with pytest.raises(NoWayError, match="kill sheep"):
        plan("red_banner", context=no_killing, pink_wool=2, **dyes)


def test_a_recipe_that_has_failed_gives_way_to_gathering():
    held = {"bamboo": 9, "crafting_table": 1}
    assert plan("bowl", bamboo_block=1, **held)[0] == "craft bamboo_block"
    failed = PlanContext(avoid=frozenset({"bamboo_planks"}))
    assert plan("bowl", context=failed, bamboo_block=1, **held)[0] == "mine oak_log"


def test_what_a_mate_nearby_can_spare_is_as_good_as_held():
    def methods(seconds):
        loan = Loan("Ada", {"bone_meal": 4, "pink_wool": 2, "stick": 1}, seconds)
        held = {"bone_meal": 2, "pink_wool": 4, "crafting_table": 1}
        return {step.split()[0] for step in plan("white_banner", context=PlanContext(loans=[loan]), **held)}

    assert methods(seconds=5) == {"receive", "craft"}
    assert "receive" not in methods(seconds=2000)


def test_a_stick_is_borrowed_where_making_one_would_leave_too_few_planks():
    context = PlanContext(loans=[Loan("Ada", {"oak_planks": 1, "stick": 1}, 5)])
    steps = plan("wooden_pickaxe", context=context, oak_planks=2, stick=1, crafting_table=1)
    assert sorted(steps) == ["craft wooden_pickaxe", "receive oak_planks", "receive stick"]
