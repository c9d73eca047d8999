"""Getting the drop that was asked for: under water, and with Silk Touch about."""

import pytest

from tests.bridge.conftest import slowed

SILK = '{Enchantments:[{id:"minecraft:silk_touch",lvl:1}]}'


@pytest.mark.parametrize("depth", [2, 5])
def test_dives_for_clay_with_bare_hands(quarry, server, depth):
    quarry.fill((2, -depth, -3), (8, -1, 3), "water")
    quarry.fill((4, -depth - 1, 0), (5, -depth - 1, 1), "clay")
    with slowed(server, quarry.body):
        outcome = quarry.run("return mine('clay', 2)")
    assert (outcome.error, outcome.value, outcome.log) == (None, 2, [])
    assert quarry.inventory["clay_ball"] == 8


def test_litter_beside_a_block_is_not_counted_as_its_drop(scene):
    scene.move(-3, 0, 0)
    scene.put((2, 0, 0), "clay")
    scene.give(diamond=35 * 64 - 1)
    # The emerald takes the last slot on the way there, so only the diamond can be picked up after the dig.
    for x, item in ((0, "emerald"), (3, "diamond")):
        scene.rcon(f'summon item {scene.origin.offset(x, 0, 0)} {{Item:{{id:"{item}",Count:1b}}}}')
    assert "could not collect" in scene.run("await mine('clay')").error


@pytest.mark.parametrize("plain", ["stone_pickaxe", "diamond_pickaxe"])
def test_keeps_silk_touch_off_what_it_mines_for_a_drop(scene, plain):
    for z, block in enumerate(["stone", "coal_ore", "clay"]):
        scene.put((2, 0, z), block)
    scene.give(**{plain: 1, "diamond_pickaxe" + SILK: 1, "iron_shovel" + SILK: 1})
    scene.succeed("await mine('stone'); await mine('coal_ore'); await mine('clay')")
    assert scene.inventory.items() >= {"cobblestone": 1, "coal": 1, "clay_ball": 4}.items()


def test_says_so_when_its_only_pickaxe_has_silk_touch(scene):
    scene.put((2, 0, 0), "coal_ore")
    scene.give(**{"diamond_pickaxe" + SILK: 1})
    assert "without Silk Touch" in scene.run("await mine('coal_ore')").error
    scene.succeed(
        f"await dig({scene.vec(2, 0, 0)}); await goTo({scene.vec(2, 0, 0)}); await bot.waitForTicks(30)"
    )
    assert scene.inventory == {"diamond_pickaxe": 1, "coal_ore": 1}


def test_digs_several_blocks_on_one_breath_and_takes_each_drop_on_the_bottom(quarry):
    quarry.fill((2, -3, -3), (8, -1, 3), "water")
    quarry.fill((2, -4, -3), (8, -4, 3), "sand")
    quarry.give(iron_shovel=1)
    outcome = quarry.run("while (have('sand') < 8) await mine('sand', 1)")
    assert (outcome.error, outcome.log) == (None, [])
    assert sum(outcome.spent.values()) < 40  # In game seconds. With a dive for each it is over 50.


def test_gravel_that_is_put_down_and_picked_up_gives_flint_in_the_end(scene):
    scene.give(gravel=2, stone_shovel=1)
    scene.succeed("while (have('flint') < 1) { await place('gravel'); await pickUp('gravel'); }")
    assert scene.inventory == {"gravel": 1, "flint": 1, "stone_shovel": 1}
