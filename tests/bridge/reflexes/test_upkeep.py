"""What the bot does by itself about its surroundings, its stomach and its pack."""

import re

import pytest

from minewright.bridge.messages import Program
from tests.bridge.conftest import NAME


def test_tells_the_uses_left_in_what_it_holds_and_wears(wilds):
    wilds.give(**{"stone_pickaxe{Damage:31}": 1, "stone_pickaxe": 1, "iron_boots": 1, "shield": 1, "dirt": 1})
    wilds.succeed("await equip('iron_boots'); await equip('shield')")
    seen = wilds.body.observe()
    assert seen.durability == {"stone_pickaxe": 231, "iron_boots": 195, "shield": 336}
    assert seen.inventory == {"stone_pickaxe": 2, "iron_boots": 1, "shield": 1, "dirt": 1}


def test_leaves_lava_for_water_with_no_skill_running(wilds):
    deaths = wilds.body.observe().deaths
    wilds.fill((3, -1, -1), (5, -1, 1), "lava")
    wilds.fill((8, -1, 0), (9, -1, 1), "water")
    wilds.rcon(f"effect give {NAME} resistance 60 2")
    wilds.succeed("")
    wilds.move(4, -1, 0)
    wilds.seen_once(lambda seen: seen.position.x > wilds.origin.x + 7)
    wilds.succeed("")
    assert wilds.body.observe().deaths == deaths


def test_climbs_out_of_lava_onto_a_ledge_that_water_has_run_over(wilds):
    wilds.fill((1, -3, -1), (5, 3, 1), "bedrock")
    wilds.fill((2, 0, 0), (4, 2, 0), "air")
    wilds.fill((2, -2, 0), (2, -1, 0), "lava")
    wilds.put((2, 0, 0), "warped_wall_sign[facing=south]")  # It holds the water back.
    wilds.put((3, 0, 0), "water")
    wilds.rcon(f"effect give {NAME} fire_resistance 60")
    wilds.succeed("")
    wilds.move(2, -1, 0)
    wilds.seen_once(lambda seen: seen.position.y < wilds.origin.y)
    outcome = wilds.run(f"while (bot.entity.position.x < {wilds.origin.x + 3}) await bot.waitForTicks(1)", 4)
    assert outcome.error is None


def test_swims_out_from_under_a_roof_before_it_drowns(wilds):
    wilds.fill((2, -4, -1), (7, -1, 1), "water")
    wilds.fill((2, -1, -1), (6, -1, 1), "bedrock")
    wilds.succeed("")
    wilds.move(3, -4, 0)
    wilds.seen_once(lambda seen: seen.position.y < wilds.origin.y - 2)
    seen = wilds.seen_once(lambda seen: seen.position.y > wilds.origin.y - 1.5)
    assert seen.health > 14


@pytest.mark.parametrize(("walls", "heap"), [("stone", 12), ("bedrock", 3)])
def test_digs_itself_out_of_gravel(wilds, walls, heap):
    wilds.fill((-1, 0, -1), (1, 3, 1), f"{walls} hollow")
    wilds.fill((0, 0, 0), (0, 3, 0), "air")
    wilds.move(0, 0, 0)
    wilds.give(iron_pickaxe=1)
    wilds.succeed("")
    wilds.fill((0, 0, 0), (0, heap - 1, 0), "gravel")
    head = "bot.blockAt(bot.entity.position.offset(0, 1.6, 0)).name"
    wilds.succeed(f"while ({head} !== 'air') await bot.waitForTicks(5)", timeout=20)
    assert wilds.body.observe().health > 12
    wilds.fill((0, 4, 0), (0, 12, 0), "air")


def test_eats_bread_rather_than_rotten_flesh_or_what_the_plan_needs(wilds):
    wilds.starve()
    wilds.succeed("", keep={"cooked_beef": 2})
    wilds.give(bread=8, cooked_beef=2, rotten_flesh=2)
    seen = wilds.seen_once(lambda seen: seen.food > 14 and seen.inventory.get("bread", 8) < 8)
    assert (seen.inventory["rotten_flesh"], seen.inventory["cooked_beef"]) == (2, 2)


def test_eat_takes_the_named_food_and_says_why_it_cannot(wilds):
    wilds.give(golden_apple=1, stick=1)
    wilds.succeed("await eat(); await eat('golden_apple')")
    assert wilds.inventory == {"stick": 1}
    assert "stick is not food" in wilds.run("await eat('stick')").error
    assert "holds no bread" in wilds.run("await eat('bread')").error


def test_wears_the_best_armour_that_it_holds(wilds):
    wilds.give(leather_helmet=1)
    wilds.succeed("")
    wilds.give(iron_helmet=1, golden_boots=1)
    assert wilds.succeed("return bot.inventory.items().map(({ name }) => name)") == ["leather_helmet"]


def test_makes_room_in_a_tunnel_and_leaves_the_clutter_behind(wilds):
    wilds.fill((-4, -5, -4), (4, -1, 4), "stone")
    wilds.fill((0, -4, 0), (0, -3, 0), "air")
    wilds.put((3, -4, 0), "coal_ore")
    wilds.move(0, -4, 0)
    keep = {"andesite": 200}
    wilds.succeed("", keep=keep)
    wilds.give(stone_pickaxe=20, diamond=1, andesite=5 * 64, gravel=10 * 64)
    wilds.seen_once(lambda seen: 64 < seen.inventory.get("gravel", 0) < 10 * 64)
    wilds.succeed("await mine('coal_ore'); await bot.waitForTicks(60)", keep=keep)
    held = wilds.inventory
    assert (held["stone_pickaxe"], held["diamond"], held["coal"]) == (20, 1, 1)
    assert held["andesite"] >= 200
    assert held["gravel"] <= 6 * 64


def test_an_interrupted_mine_digs_no_more_than_was_asked(wilds):
    wilds.fill((3, 0, -4), (3, 0, 4), "oak_log")

    def bury():
        wilds.rcon(f"fill {wilds.origin.offset(-2, 1, -5)} {wilds.origin.offset(5, 1, 5)} dirt")

    outcome = wilds.run_disturbed("return mine('oak_log', 3)", "oak_log", bury)
    assert (outcome.error, outcome.value, wilds.inventory["oak_log"]) == (None, 3, 3)
    assert "(reflex) dug itself out" in outcome.log


def test_a_hundred_kinds_of_item_pass_through_and_tools_food_and_the_plan_stay(wilds):
    woods = ("oak", "birch", "spruce", "jungle", "acacia", "dark_oak", "cherry", "mangrove")
    shapes = ("planks", "log", "boat", "sign", "door", "slab", "stairs", "fence", "button", "trapdoor")
    passing = [f"{wood}_{shape}" for wood in woods for shape in shapes]
    dear = [f"{kind}_{tool}" for kind in ("wooden", "stone", "iron") for tool in ("pickaxe", "axe", "hoe")]
    dear += ["bread", "apple", "beef", "cooked_cod", "diamond", "iron_ingot", "coal", "bucket", "shears"]
    wilds.move(-11, 0, 0)
    keep = {"birch_button": 1, "gravel": 1}
    wilds.succeed("", keep=keep)
    wilds.give(**dict.fromkeys([*dear, *keep], 1))
    for index, item in enumerate(passing):
        wilds.give(**{item: 1})
        # It walks on now and then, as it would at work, or it would stand in what it throws away.
        onward = f"goTo({wilds.vec(index // 8 * 2 - 9, 0, 0)})"
        counting = f"const used = bot.inventory.items().length; await {onward}; return used"
        skill = Program(code=f"async function onward() {{ {counting} }}", keep=keep)
        assert wilds.body.run(skill, 60).value < 36, item
    assert wilds.inventory.keys() >= {*dear, *keep}


def test_takes_no_waterlogged_lichen_for_air(wilds):
    wilds.fill((2, -4, 0), (7, -1, 0), "water")
    wilds.fill((2, -2, 0), (6, -1, 0), "bedrock")
    wilds.fill((2, -3, 0), (6, -3, 0), "glow_lichen[up=true,waterlogged=true]")
    wilds.succeed("")
    wilds.move(3, -4, 0)
    wilds.seen_once(lambda seen: seen.position.y < wilds.origin.y - 2)
    seen = wilds.seen_once(lambda seen: wilds.origin.y - 1.5 < seen.position.y < wilds.origin.y + 2)
    assert seen.health == 20


def test_stone_tools_make_room_once_it_has_a_diamond_one(wilds):
    wilds.give(diamond_pickaxe=1, stone_sword=1, stone_pickaxe=34)
    seen = wilds.seen_once(lambda seen: 0 < seen.inventory.get("stone_pickaxe", 0) < 34)
    assert (seen.inventory["diamond_pickaxe"], seen.inventory["stone_sword"]) == (1, 1)


def test_dives_under_a_low_opening_to_get_back_to_the_air(wilds):
    wilds.fill((-5, -5, -2), (2, -1, 2), "bedrock")
    wilds.fill((-4, -4, 0), (-1, -3, 0), "air")
    wilds.put((-1, -3, 0), "oak_wall_sign[facing=south]")  # It holds the water back.
    wilds.fill((0, -4, 0), (0, -2, 0), "water")
    wilds.move(0, -3, 0)
    seen = wilds.seen_once(lambda seen: seen.position.x < wilds.origin.x or seen.health < 20)
    assert seen.health == 20


def test_digs_through_the_ice_for_air(wilds):
    wilds.fill((-3, -5, -3), (3, -1, 3), "bedrock")
    wilds.fill((-2, -4, -2), (2, -2, 2), "water")
    wilds.fill((-2, -1, -2), (2, -1, 2), "ice")
    wilds.give(stone_pickaxe=1)
    wilds.move(0, -4, 0)
    outcome = wilds.run("await bot.waitForTicks(500)")
    assert any("came up for air" in line for line in outcome.log)
    assert wilds.body.observe().health == 20


def test_it_takes_another_way_to_the_air_when_it_makes_no_headway_on_the_nearest(wilds):
    wilds.move(-6, 0, 0)
    wilds.fill((-2, -1, -1), (3, 2, 1), "bedrock")
    wilds.fill((-1, 0, 0), (2, 1, 0), "oak_wall_sign[facing=south]")  # They hold the water back.
    wilds.fill((0, 0, 0), (1, 1, 0), "water")
    wilds.put((-1, -1, 0), "oak_fence")  # It leaves too little room over it.
    wilds.move(0, 0, 0)
    seen = wilds.seen_once(lambda seen: seen.position.x > wilds.origin.x + 2 or seen.health < 20)
    assert seen.health == 20


@pytest.fixture
def under_a_flooded_cave(wilds):
    wilds.fill((-9, 0, -9), (9, 13, 9), "bedrock")
    wilds.fill((-8, 5, -8), (8, 12, 8), "water")
    wilds.fill((-3, 1, 0), (-1, 2, 0), "air")
    wilds.fill((-1, 1, 0), (-1, 2, 0), "oak_wall_sign[facing=south]")  # They hold the water back.
    wilds.fill((0, 1, 0), (0, 4, 0), "water")
    wilds.move(-2, 1, 0)
    wilds.succeed("await bot.waitForTicks(10)")
    yield
    wilds.fill((-9, 0, -9), (9, 13, 9), "air")


@pytest.mark.usefixtures("under_a_flooded_cave")
def test_a_walk_that_begins_in_a_flooded_cave_does_not_float_up_first(wilds):
    wilds.summon("item", 0, 12, 0, tags='{Item:{id:"stick",Count:1b}}')
    wilds.move(0, 2, 0)
    wilds.succeed(f"await goTo({wilds.vec(-3, 1, 0)})")
    assert "stick" not in wilds.inventory  # which floats under the cave's roof


@pytest.mark.usefixtures("under_a_flooded_cave")
def test_swims_back_down_to_its_tunnel_from_a_flooded_cave_with_no_air(wilds):
    wilds.move(0, 11, 0)
    wilds.seen_once(lambda seen: seen.position.y > wilds.origin.y + 8)
    seen = wilds.seen_once(lambda seen: seen.position.x < wilds.origin.x or seen.health < 20)
    assert seen.health == 20


def test_what_a_reflex_does_again_is_counted_in_one_line_of_the_log(wilds):
    wilds.give(iron_boots=1, golden_boots=1)
    outcome = wilds.run("""
        for (let n = 0; n < 2; n++) {
          await equip('golden_boots');
          while (bot.inventory.items().some(({ name }) => name === 'iron_boots')) await bot.waitForTicks(5);
          await bot.waitForTicks(20);
        }
    """)
    [line] = [line for line in outcome.log if "put on" in line]
    assert re.fullmatch(r"\(reflex\) put on iron_boots \([23] times\)", line)
