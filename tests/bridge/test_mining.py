"""Going down, tunnelling, and what can go wrong underground."""

import pytest

from tests.bridge.conftest import NAME, slowed


@pytest.fixture
def mine(lot):
    """The bot in a pocket of solid stone, with a pickaxe."""
    made = lot.scene(depth=4, floor="stone")
    made.fill((-12, 0, -12), (12, 7, 12), "stone")
    made.fill((0, 0, 0), (0, 1, 0), "air")
    made.move(0, 0, 0)
    made.give(iron_pickaxe=1)
    return made


def give_worn(scene, tool, damage):
    """The syntax changed in 1.20.5."""
    for worn in (f"{tool}{{Damage:{damage}}}", f"{tool}[damage={damage}]"):
        if scene.rcon(f"give {NAME} {worn}").startswith("Gave"):
            return


def test_digs_a_shaft_and_no_further_once_it_is_deep_enough(quarry):
    quarry.give(iron_pickaxe=1)
    quarry.succeed("await digDown(192); await digDown(195)")
    assert quarry.place[1] == -8
    assert quarry.body.observe().durability["iron_pickaxe"] >= 250 - 4


def test_a_descent_for_an_ore_ends_when_some_is_close_by(lot):
    scene = lot.scene(depth=20, floor="stone")
    scene.put((3, -13, 0), "emerald_ore")
    scene.give(iron_pickaxe=1)
    scene.succeed("await digDown(182, 'emerald_ore')")
    assert -8 <= scene.place[1] <= -4


def test_digs_down_past_a_cavern_without_falling(lot):
    scene = lot.scene(depth=12, floor="stone")
    scene.fill((-3, -10, -3), (3, -3, 3), "air")
    scene.give(iron_pickaxe=1)
    scene.succeed("await digDown(190)")
    assert scene.place[1] <= -10
    assert scene.body.observe().health == 20


def test_says_that_the_pickaxe_broke(lot):
    scene = lot.scene(depth=12, floor="stone")
    give_worn(scene, "stone_pickaxe", 127)
    error = scene.run("await digDown(190)").error
    assert "the stone_pickaxe broke: rock needs a pickaxe; craft a stone_pickaxe" in error


def test_keeps_the_last_uses_of_an_iron_pickaxe_for_ore(scene):
    scene.fill((-1, -1, -1), (1, -1, 1), "stone")
    scene.put((3, 0, 0), "diamond_ore")
    give_worn(scene, "iron_pickaxe", 248)
    assert "kept for ore" in scene.run("await digDown(198)").error
    scene.succeed("await mine('diamond_ore')")
    assert scene.inventory["diamond"] == 1


def test_follows_a_vein_with_the_fastest_pickaxe(mine):
    mine.give(stone_pickaxe=1)
    mine.fill((3, 0, 0), (5, 0, 0), "coal_ore")
    mine.put((-4, 0, 0), "coal_ore")
    mine.succeed("while (have('coal') < 3) { await tunnel('coal_ore'); await mine('coal_ore', 1); }")
    assert mine.block(-4, 0, 0) == "coal_ore"
    assert mine.body.observe().durability["stone_pickaxe"] == 131


def test_the_best_pickaxe_gives_way_to_a_slower_one_when_it_runs_low(scene):
    scene.fill((2, 0, -1), (2, 0, 1), "stone")
    scene.give(wooden_pickaxe=1)
    give_worn(scene, "stone_pickaxe", 105)
    scene.succeed("await mine('stone', 3)")
    assert scene.body.observe().durability == {"stone_pickaxe": 24, "wooden_pickaxe": 58}


def test_an_ore_s_name_covers_its_deepslate_kind(scene):
    if not scene.succeed("return Boolean(mcData.blocksByName.deepslate)"):
        pytest.skip("this version has no deepslate")
    scene.put((2, 0, 0), "deepslate_coal_ore")
    scene.give(wooden_pickaxe=1)
    scene.succeed("await tunnel('coal_ore'); await mine('coal_ore')")
    assert scene.inventory["coal"] == 1


def test_tunnels_toward_ore_that_is_too_far_to_mine(mine):
    mine.fill((13, -1, -1), (36, 2, 1), "stone")
    mine.put((35, 0, 0), "coal_ore")
    mine.succeed("await tunnel('coal_ore')")
    assert 3 <= mine.place[0] < 12


def test_walks_on_while_it_digs_a_straight_tunnel(mine):
    outcome = mine.run(f"await goTo({mine.vec(11, 0, 0)})")
    assert outcome.spent["walking"] < 1.5
    assert mine.place[0] >= 10


def test_treading_water_counts_as_waiting(lot):
    scene = lot.scene(depth=4, floor="stone")
    scene.fill((-1, -3, -1), (1, -1, 1), "water")
    scene.move(0, -1, 0)
    spent = scene.run("await bot.waitForTicks(100)").spent
    assert spent["waiting"] > 4 * spent["walking"]


def test_leaves_ore_that_holds_back_lava(mine):
    mine.put((2, 0, 0), "coal_ore")
    mine.put((3, 0, 0), "lava")
    mine.put((-4, 0, 0), "coal_ore")
    assert mine.succeed("return mine('coal_ore', 2)") == 1
    assert mine.block(2, 0, 0) == "coal_ore"


def test_digs_on_through_gravel_that_falls_into_the_tunnel(mine):
    mine.fill((2, -4, -12), (2, 7, 12), "bedrock")
    mine.fill((2, 0, 0), (2, 1, 0), "stone")
    mine.fill((2, 2, 0), (2, 4, 0), "gravel")
    mine.succeed(f"await goTo({mine.vec(4, 0, 0)})")
    assert mine.place[0] >= 3
    assert mine.body.observe().health == 20


def test_stops_the_water_behind_an_ore(mine):
    mine.put((2, 1, 0), "coal_ore")
    mine.put((3, 1, 0), "water")
    mine.give(dirt=4)
    mine.succeed("await mine('coal_ore'); await bot.waitForTicks(60)")
    assert mine.inventory["coal"] == 1
    assert mine.block(1, 0, 0) != "water"


def test_leaves_a_house_by_its_door(scene):
    scene.fill((-2, 0, -2), (2, 3, 2), "oak_planks")
    scene.fill((-1, 0, -1), (1, 2, 1), "air")
    scene.put((2, 0, 0), "oak_door[facing=east,half=lower]")
    scene.put((2, 1, 0), "oak_door[facing=east,half=upper]")
    scene.move(0, 0, 0)
    scene.succeed(f"await goTo({scene.vec(0, 0, 4)})")
    assert (scene.place, scene.inventory) == ((0, 0, 4), {})


@pytest.mark.parametrize("furniture", ["chest", "crafting_table"])
def test_climbs_out_though_it_stands_on_something_that_a_click_would_open(mine, furniture):
    mine.put((0, -1, 0), furniture)
    mine.give(cobblestone=32)
    mine.succeed("await goUp()")
    assert mine.place[1] > 3


def test_deep_down_it_digs_round_water_that_it_could_swim(mine):
    mine.fill((-12, 8, -12), (12, 11, 12), "stone")
    mine.fill((0, 0, 0), (7, 1, 0), "air")
    mine.fill((2, -2, 0), (5, -1, 0), "water")
    mine.succeed(f"await goTo({mine.vec(7, 0, 0)})")
    assert mine.place == (7, 0, 0)
    assert "cobblestone" in mine.inventory


@pytest.mark.parametrize("surface", ["water", "ice"])
@pytest.mark.parametrize("way_out", ["through the roof", "round a chest"])
def test_swims_out_of_a_pocket_that_has_water_all_round_it(server, mine, surface, way_out):
    mine.fill((-4, -1, -4), (4, 6, 4), "water")
    mine.fill((-4, 7, -4), (4, 7, 4), surface)
    mine.fill((-4, 2, -4), (4, 2, 4), "dirt")
    mine.fill((-1, 0, -1), (1, 1, 1), "dirt")
    mine.fill((0, 0, 0), (0, 1, 0), "air")
    mine.fill((-1, -2, -1), (1, -1, 1), "bedrock")
    if way_out == "round a chest":
        mine.put((0, 2, 0), "chest")
        mine.put((1, 0, 0), "water")
        mine.put((1, 1, 0), "air")
        mine.put((2, 2, 0), "water")
        mine.put((2, 1, 0), "water")
    mine.move(0, 0, 0)
    mine.rcon(f"clear {NAME}")
    mine.give(stone_pickaxe=1)
    with slowed(server, mine.body):
        mine.succeed("await goUp()")
    assert mine.place[1] >= 6
    assert mine.body.observe().health == 20


@pytest.mark.long
def test_tunnels_on_under_a_lake_that_is_too_wide_for_a_route_and_climbs_beyond_it(mine):
    for y in range(-6, 14, 2):
        mine.fill((-60, y, -60), (60, y + 1, 60), "stone")
    mine.fill((-44, 3, -44), (44, 6, 44), "water")
    mine.fill((0, 0, 0), (0, 1, 0), "air")
    mine.move(0, 0, 0)
    mine.give(diamond_pickaxe=1)
    mine.marker = (0, 20, 0)
    mine.succeed("await goUp()", timeout=900)
    assert mine.place[1] >= 13
    assert mine.body.observe().health == 20
