"""Damage, hunger, armour, wear and death, against vanilla's numbers."""

import pytest

from tests.world.client import Client
from tests.world.conftest import SPEED
from tests.world.life import danger, gaps, scene  # noqa: F401

# ruff: noqa: F811


def test_a_fall_costs_a_point_for_each_block_past_three_unless_it_ends_in_water(client, scene, put):
    put("water", (0, 0, 0))
    scene.run(f"tp Alex {scene.spot.offset(y=10)}")
    assert (
        client("await sync(); await until(() => bot.entity.isInWater); await ticks(5); return bot.blows")
        == []
    )
    scene.run(f"tp Alex {scene.spot.offset(11, 10, 0)}")
    [blow] = scene.suffer()
    assert (blow["type"], blow["health"]) == ("fall", 13)


@pytest.mark.parametrize(
    ("block", "height", "kind", "damage"),
    [("stone", 1, "in_wall", 1), ("fire", 0, "in_fire", 1), ("lava", 0, "lava", 4)],
)
def test_a_hazard_hurts_every_ten_ticks(client, scene, put, block, height, kind, damage):
    scene.run("effect give Alex resistance infinite 3")  # leaves a fifth, so that Alex lives
    put(block, (0, height, 0))
    blows = scene.suffer(3)
    put("water", (0, 0, 0))
    client("await until(() => !(bot.entity.metadata[0] & 1))")
    assert blows[0]["type"] == kind
    assert 20 - blows[0]["health"] == pytest.approx(damage / 5, abs=1e-4)
    assert gaps(blows) == [10, 10]


def test_lava_leaves_a_player_burning_and_fire_resistance_stops_the_harm(client, scene, put):
    scene.run("effect give Alex fire_resistance infinite")
    put("lava", (0, 0, 0))
    assert client("await until(() => bot.entity.metadata[0] & 1); return bot.blows") == []
    put("air", (-2, 0, -2), (2, 0, 2))
    scene.run("effect clear Alex")
    blows = scene.suffer(2)
    put("water", (0, 0, 0))
    assert (blows[0]["type"], blows[0]["health"], gaps(blows)) == ("on_fire", 19, [20])


def test_a_cactus_pricks_and_the_void_takes_four(client, scene, put):
    put("sand", (1, -1, 0))
    put("cactus", (1, 0, 0))
    scene.run(f"tp Alex {scene.spot.x + 0.75} {scene.spot.y} {scene.spot.z}")
    assert scene.suffer()[0] | {"tick": 0} == {"type": "cactus", "health": 19, "tick": 0}
    scene.run("effect give Alex instant_health 1 5", f"tp Alex {scene.spot}")
    client("await ticks(10); bot.blows = []")
    scene.run("effect give Alex regeneration infinite 5", f"tp Alex {scene.spot.x} -130 {scene.spot.z}")
    [blow] = scene.suffer()
    scene.run(f"tp Alex {scene.spot}")
    assert blow["type"] == "out_of_world"
    assert blow["health"] in (16, 17)


def test_air_lasts_300_ticks_and_then_drowning_takes_two_a_second(client, scene, put):
    client("bot.once('breath', () => { bot.dived = bot.tick; })")
    put("glass", (-1, 0, -1), (1, 2, 1))
    put("water", (0, 0, 0), (0, 1, 0))
    blows = scene.suffer(2)
    assert (blows[0]["type"], blows[0]["health"], gaps(blows)) == ("drown", 18, [20])
    assert blows[0]["tick"] - client("return bot.dived") == pytest.approx(320, abs=2)


def test_poison_hurts_every_25_ticks_and_resistance_takes_a_fifth_off(scene):
    scene.run("effect give Alex resistance infinite", "effect give Alex poison 10")
    blows = scene.suffer(2)
    assert (blows[0]["health"], gaps(blows)) == (pytest.approx(19.2), [25])


def test_a_full_stomach_heals_a_point_every_ten_ticks(client, scene):
    client("bot.healed = {}; bot.on('health', () => { bot.healed[bot.health] ??= bot.tick; })")
    scene.run("effect give Alex saturation infinite 20", "effect give Alex instant_damage")
    assert scene.suffer()[0]["health"] == 14
    healed = client("await until(() => bot.health === 20); return bot.healed")
    assert healed["19"] - healed["18"] == 10


def test_starving_takes_a_point_every_80_ticks(scene):
    scene.starve(0)
    blows = scene.suffer(2)
    assert (blows[0]["type"], blows[0]["health"], gaps(blows)) == ("starve", 19, [80])


def test_a_hungry_player_can_walk_but_not_sprint(client, scene):
    scene.starve(6)
    setbacks = client("""
        const setbacks = [0, 0];
        for (const sprint of [0, 1]) {
          const count = () => setbacks[sprint]++;
          bot.on('forcedMove', count);
          await bot.look(sprint * Math.PI, 0, true);
          bot.setControlState('sprint', sprint === 1);
          bot.setControlState('forward', true);
          await bot.waitForTicks(25);
          bot.clearControlStates();
          await sync();
          bot.off('forcedMove', count);
        }
        return setbacks;
    """)
    assert setbacks[0] == 0
    assert setbacks[1] > 0


def test_sprinting_forty_blocks_costs_a_point_and_walking_nothing(client, scene):
    scene.starve(19)
    lost = client("""
        const lost = [];
        bot.physicsEnabled = false;
        for (const sprint of [false, true]) {
          const before = bot.food;
          bot.setControlState('sprint', sprint);
          for (let step = 1; step <= 160; step++) {
            const { x, y, z } = bot.entity.position;
            bot._client.write('position', { x: x + (step % 2) / 4, y, z, onGround: true });
          }
          await ticks(2);
          lost.push(before - bot.food);
        }
        bot.physicsEnabled = true;
        return lost;
    """)
    assert lost == [0, 1]


def test_eating_takes_32_ticks_and_gives_the_food_s_points_and_effects(client, scene, give):
    give("mushroom_stew", "pufferfish", "milk_bucket")
    scene.starve(13)
    meal = client("""
        bot.eat = async (slot) => {
          bot.setQuickBarSlot(slot);
          let begun, ended;
          bot._client.once('acknowledge_player_digging', () => { begun = bot.tick; });
          bot._client.on('entity_status', ({ entityStatus }) => {
            if (entityStatus === 9) ended ??= bot.tick;
          });
          bot.activateItem();
          await until(() => ended);
          await ticks(1);
          return ended - begun + 1;
        };
        const before = bot.food;
        return [await bot.eat(0), bot.food - before];
    """)
    assert meal == [32, 6]
    effects = "return Object.keys(bot.entity.effects).map((id) => bot.registry.effects[id].name)"
    assert client(f"await bot.eat(1); {effects}") == ["Nausea", "Hunger", "Poison"]
    assert client(f"await bot.eat(2); {effects}") == []
    assert client.inventory() == {"bowl": 1, "bucket": 1}


def test_a_meal_is_not_eaten_when_full_or_when_put_down(client, scene, give):
    give("bread", "golden_apple")
    client("bot.activateItem(); await ticks(33)")
    client("bot.setQuickBarSlot(1); bot.activateItem(); bot.deactivateItem(); await ticks(33)")
    assert client.inventory() == {"bread": 1, "golden_apple": 1}


def test_armour_is_put_on_by_use_or_click_and_wears_as_it_softens_a_blow(client, scene, give):
    give("iron_chestplate", "iron_leggings")
    client("bot.activateItem(); click(37, 0, 1); await sync()")
    scene.summon("zombie", (1, 0, 0))
    # 11 points against a blow of 3 take off (11 - 3 / 2) / 25.
    assert scene.suffer()[0]["health"] == pytest.approx(20 - 3 * 0.62)
    scene.run("kill @e[type=zombie]")
    assert scene.wear(6) == scene.wear(7) == client("return bot.blows.length")


def test_digging_wears_a_tool_until_it_breaks(client, scene, give, put):
    give("golden_shovel{Damage:30}")
    put("dirt", (1, 0, 0), (1, 1, 0))
    client("await sync(); await bot.dig(block(1, 1, 0), true); await ticks(5)")
    assert scene.wear(36) == 31
    client("await bot.dig(block(1, 0, 0), true); await ticks(5)")
    assert "golden_shovel" not in client.inventory()


def test_items_burn_in_lava_and_vanish_after_five_minutes(client, scene, put):
    put("lava", (8, -1, 0))
    client("""
        bot.lives = {};
        bot.on('itemDrop', (drop) => { drop.life ??= { of: drop.getDroppedItem().name, from: bot.tick }; });
        bot.on('entityGone', ({ life }) => { if (life) bot.lives[life.of] = bot.tick - life.from; });
    """)
    scene.summon("item", (8, 0, 0), "{Item:{id:stick,Count:3b}}")
    scene.summon("item", (-8, 0, 0), "{Item: {id: 'minecraft:coal', Count: 2b}, Age: 5800s}")
    lives = client("await until(() => 'stick' in bot.lives && 'coal' in bot.lives); return bot.lives")
    assert lives["stick"] < 20
    assert lives["coal"] == pytest.approx(200, abs=2)


def test_death_drops_the_inventory_and_a_player_saved_dead_comes_back(world, client, scene):
    with Client(world, "Steve", SPEED) as steve:
        # Not the height: he falls if another test has dug away the block that players spawn on.
        column = "[bot.entity.position.x, bot.entity.position.z]"
        spawn = steve(f"bot._client.removeAllListeners('update_health'); return {column}")
        scene.run("give Steve diamond 5", f"tp Steve {scene.spot.offset(x=7)}", "kill Steve")
        assert client("await until(() => drops()[0]); return drops()") == [["diamond", 5]]
    with Client(world, "Steve", SPEED) as steve:
        assert steve(f"return [bot.health, bot.food, {column}]") == [20, 20, spawn]
        assert steve.inventory() == {}


def test_a_respawn_selects_the_first_slot_and_does_not_say_so(world, scene):
    with Client(world, "Sunny", SPEED) as sunny:
        sunny("bot.setQuickBarSlot(1); bot.once('spawn', () => { bot.reborn = true; }); await sync()")
        scene.run("kill Sunny")
        assert sunny("await until(() => bot.reborn); await sync(); return bot.quickBarSlot") == 1
        scene.run("give Sunny stick", "give Sunny apple")
        drop_held = "{ status: 3, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 }"
        sunny(f"bot._client.write('block_dig', {drop_held}); await sync()")
        assert sunny.inventory() == {"apple": 1}
