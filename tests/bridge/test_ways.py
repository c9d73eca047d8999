"""The planner's own instructions for plants, stripping, concrete and mud, carried out in the game."""

import pytest

from minewright.bridge.messages import Program
from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.decomposer import decompose
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.instructions import as_javascript
from tests.bridge.conftest import SPEED, slowed

POND = [((3, -3, -3), (8, -1, 3), "water")]


def obtain(scene, item, count):
    """Carries out the plan, which must be one step, and returns its method."""
    scene.succeed("")
    tree = decompose(Hold(item=item, count=count), Game.load("1.20.4"), scene.body.observe())
    [step] = map(tree.step, tree.running_order())
    code = f"async function skill() {{ await ({as_javascript(step, 'step')})({{ count: {count} }}) }}"
    outcome = scene.body.run(Program(code=code), 40)
    assert outcome.error is None, outcome.error
    assert scene.inventory.get(item, 0) >= count
    return step.method


@pytest.mark.parametrize(
    ("item", "held", "left"),
    [
        ("stripped_cherry_log", {"cherry_log": 2, "wooden_axe": 1}, {}),
        ("stripped_bamboo_block", {"bamboo_block": 2, "wooden_axe": 1}, {}),
        (
            "red_concrete",
            {"red_concrete_powder": 2, "water_bucket": 1, "stone_pickaxe": 1},
            {"water_bucket": 1},
        ),
        ("carved_pumpkin", {"pumpkin": 2, "shears": 1}, {}),
        ("mud", {"dirt": 2, "glass_bottle": 1}, {"glass_bottle": 1}),
    ],
)
def test_converts_what_it_holds_and_leaves_its_neighbours_alone(server, scene, item, held, left):
    block = next(iter(held))
    scene.put((-1, 0, 0), block)
    scene.fill((4, -1, 0), (4, -1, 1), "water")
    scene.give(**held)
    with slowed(server, scene.body, 1 if "water_bucket" in held else SPEED):
        assert obtain(scene, item, 2) == "convert"
    assert block not in scene.inventory
    assert left.items() <= scene.inventory.items()
    assert scene.has((-1, 0, 0), block)


def test_makes_concrete_in_a_tunnel_and_where_water_runs(quarry):
    quarry.give(blue_concrete_powder=4, water_bucket=1, stone_pickaxe=1)
    quarry.fill((0, -9, 0), (3, -8, 0), "air")
    quarry.move(0, -9, 0)
    obtain(quarry, "blue_concrete", 2)
    quarry.fill((-3, 0, -3), (3, 0, 3), "glass")
    quarry.fill((-2, 0, -2), (2, 0, 2), "water")
    quarry.fill((-1, 0, -1), (1, 0, 1), "air")
    quarry.move(0, 0, 0)
    obtain(quarry, "blue_concrete", 4)
    assert quarry.inventory["water_bucket"] == 1


@pytest.mark.parametrize(
    ("item", "blocks"),
    [
        ("birch_leaves", [((3, 2, 0), (4, 2, 1), "birch_leaves[persistent=true]")]),
        ("fern", [((3, 0, 0), (4, 0, 0), "fern")]),
        ("vine", [((4, 0, 0), (4, 3, 1), "stone"), ((3, 1, 0), (3, 2, 1), "vine[east=true]")]),
        ("seagrass", [*POND, ((5, -3, 0), (6, -3, 0), "seagrass")]),
    ],
)
def test_shears_leaves_and_plants(scene, item, blocks):
    for box in blocks:
        scene.fill(*box)
    scene.give(shears=1, iron_axe=1)
    assert obtain(scene, item, 2) == "shear"


@pytest.mark.parametrize(
    ("item", "blocks"),
    [
        ("sweet_berries", [((3, 0, 0), (5, 0, 1), "sweet_berry_bush[age=3]")]),
        ("cocoa_beans", [((4, 0, 0), (4, 3, 0), "jungle_log"), ((3, 1, 0), (3, 2, 0), "cocoa[facing=east]")]),
        ("bamboo", [((3, 0, 0), (3, 7, 0), "bamboo")]),
        ("lily_pad", [*POND, ((6, 0, 0), (6, 0, 1), "lily_pad")]),
    ],
)
def test_gathers_wild_plants_unhurt(scene, item, blocks):
    for box in blocks:
        scene.fill(*box)
    assert obtain(scene, item, 2) == "mine"
    assert scene.body.observe().health == 20


def test_cuts_kelp_in_water_too_deep_to_stand_in(quarry):
    quarry.fill((3, -12, -3), (8, -1, 3), "water")
    quarry.fill((5, -12, 0), (5, -5, 1), "kelp[age=25]")
    assert obtain(quarry, "kelp", 2) == "mine"


def test_wets_powder_that_lies_behind_a_step(scene):
    scene.fill((1, 0, -2), (1, 0, 2), "stone")
    scene.put((2, -1, 0), "lime_concrete_powder")
    scene.give(water_bucket=1)
    scene.succeed("await use('water_bucket', 'lime_concrete_powder')")
    assert scene.has((2, -1, 0), "lime_concrete")
    assert scene.inventory["water_bucket"] == 1
