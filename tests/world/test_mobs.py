"""Fighting, animals, monsters and beds, against vanilla's numbers."""

import pytest

from minewright.world.embedded import EmbeddedWorld
from tests.scene import console
from tests.world.client import Client
from tests.world.conftest import SPEED
from tests.world.life import danger, gaps, scene  # noqa: F401

# ruff: noqa: F811

STILL = "{NoAI:1b}"
MONSTERS = ("zombie", "skeleton", "spider", "creeper")


def test_a_blow_needs_reach_and_a_rested_arm_and_wears_the_weapon(world, client, scene, give):
    give("stone_sword", "iron_axe")
    scene.summon("cow", (2, 0, 0), STILL)
    scene.summon("pig", (-7, 0, 0), STILL)
    scene.summon("sheep", (0, 0, 2), STILL)
    client("""
        bot.herd = [await bot.mob('cow'), await bot.mob('pig'), await bot.mob('sheep')];
        const [cow, pig] = bot.herd;
        await ticks(13);
        bot.attack(pig);
        await ticks(13);
        bot.attack(cow);
        await sync();
    """)
    world.set_speed(1)  # or a short stall between the next two packets would rest the arm
    client("bot.setQuickBarSlot(1); bot.attack(bot.herd[2]); await sync()")
    world.set_speed(SPEED)
    healths = client("await ticks(3); return bot.herd.map((mob) => mob.metadata[9])")
    assert healths[:2] == [5, 10]
    assert 8 - healths[2] < 9 / 2  # what the sweep and an axe just drawn do together, of the axe's 9
    assert (scene.wear(36), scene.wear(37)) == (1, 2)


@pytest.mark.parametrize(
    ("name", "tags", "always", "perhaps"),
    [
        ("cow", "", {"beef"}, {"leather"}),
        ("pig", "Fire:100s", {"cooked_porkchop"}, set()),
        ("sheep", "Color:15b", {"mutton", "black_wool"}, set()),
        ("chicken", "", {"chicken"}, {"feather"}),
        ("rabbit", "", {"rabbit"}, {"rabbit_hide"}),
        ("squid", "", {"ink_sac"}, set()),
        ("salmon", "Fire:100s", {"cooked_salmon"}, {"bone_meal"}),
    ],
)
def test_an_animal_drops_its_loot(client, scene, name, tags, always, perhaps):
    scene.summon(name, (6, 0, 0), f"{{{tags}}}")
    scene.run(f"kill @e[type={name},x={scene.spot.x},y=200,z={scene.spot.z},distance=..20]")
    assert {item for item, _ in client("await ticks(1); return drops()")} - perhaps == always


def test_a_struck_animal_is_knocked_back_and_runs(client, scene):
    scene.summon("cow", (1, 0, 0))
    scene.run("effect give @e[type=cow] resistance infinite")
    moved = client("""
        const cow = await bot.mob('cow');
        // A blow lifts only what stands on the ground, as a new mob does after its first ticks.
        await bot.tickOver();
        const from = cow.position.clone();
        let [last, run, peak] = [from, 0, 0];
        bot.on('entityMoved', (entity) => {
          if (entity !== cow) return;
          run += cow.position.xzDistanceTo(last);
          last = cow.position.clone();
          peak = Math.max(peak, last.y - from.y);
        });
        bot.attack(cow);
        await ticks(60);
        return { run, peak };
    """)
    assert moved["peak"] > 0.5
    assert moved["run"] > 4


def test_sheep_give_wool_once_cows_milk_and_chickens_eggs(client, scene, give):
    give("shears", "bucket")
    scene.summon("sheep", (4, 0, 0), "{NoAI:1b,Color:0b}")
    scene.summon("cow", (-2, 0, 0), STILL)
    scene.summon("chicken", (0, 0, 8), "{NoAI:1b,EggLayTime:5}")
    found = client("""
        const sheep = await bot.mob('sheep');
        bot.useOn(sheep);
        bot.useOn(sheep);
        bot.setQuickBarSlot(1);
        bot.useOn(await bot.mob('cow'));
        await ticks(5);
        return { drops: drops(), wool: sheep.metadata[17] };
    """)
    assert found["wool"] == 16
    assert 1 <= sum(count for item, count in found["drops"] if item == "white_wool") <= 3
    assert ["egg", 1] in found["drops"]
    assert client.inventory() == {"shears": 1, "milk_bucket": 1}
    assert scene.wear(36) == 1


def test_two_fed_cows_have_one_calf_and_a_piglet_grows_up(client, scene, give):
    give("wheat 4")
    scene.summon("cow", (2, 0, 1))
    scene.summon("cow", (2, 0, -1))
    scene.summon("pig", (-5, 0, 0), "{NoAI:1b,Age:-100}")
    babies = client("""
        const parents = await until(() => bot.mobs('cow').length === 2 && bot.mobs('cow'));
        for (const cow of parents) bot.useOn(cow);
        await until(() => bot.mobs('cow').length === 3);
        for (const cow of parents) bot.useOn(cow);
        await until(() => bot.mobs('pig')[0].metadata[16] === false);
        await ticks(3);
        return bot.mobs('cow').map((cow) => cow.metadata[16]);
    """)
    assert babies == [False, False, True]
    assert client.inventory() == {"wheat": 2}


@pytest.mark.parametrize(("difficulty", "damage"), [("easy", 2.5), ("normal", 3), ("hard", 4.5)])
def test_a_zombie_hits_once_a_second_by_the_difficulty(scene, put, difficulty, damage):
    put("stone", (-1, 0, -1), (-1, 2, 1))
    scene.run(f"difficulty {difficulty}")
    scene.summon("zombie", (1, 0, 0))
    blows = scene.suffer(2)
    assert (blows[0]["type"], blows[0]["health"]) == ("mob_attack", 20 - damage)
    assert gaps(blows)[0] >= 20


def test_a_zombie_chases_at_vanilla_s_speed_and_knocks_its_victim_back(client, scene):
    client("""
        bot.track = [];
        bot.on('entityMoved', ({ name, position }) => {
          if (name === 'zombie') bot.track.push([bot.tick, position.x - origin.x]);
        });
    """)
    scene.summon("zombie", (12, 0, 0))
    scene.suffer()
    assert client("return until(() => bot.entity.position.x < origin.x - 0.5)")
    track = [(tick, x) for tick, x in client("return bot.track") if 3 < x < 9]
    (start, far), (end, near) = track[0], track[-1]
    assert 20 * (far - near) / (end - start) == pytest.approx(2.28, rel=0.1)


def test_a_zombie_finds_its_way_round_a_fence(scene, put):
    put("oak_fence", (3, 0, -3), (3, 0, 3))
    scene.summon("zombie", (6, 0, 0))
    assert scene.suffer()[0]["type"] == "mob_attack"


def test_a_creeper_takes_no_notice_of_a_player_it_cannot_see(client, scene, put):
    put("stone", (1, 0, -1), (3, 2, 1))
    put("air", (2, 0, 0), (2, 1, 0))
    scene.summon("creeper", (2, 0, 0))
    assert client("await ticks(80); return [bot.blows, (await bot.mob('creeper')).metadata[16]]") == [[], -1]


def test_a_skeleton_shoots_every_three_seconds(client, scene):
    client(
        """
        bot.shots = [];
        bot.on('entitySpawn', ({ name }) => name === 'arrow' && bot.shots.push({ tick: bot.tick }));
    """
    )
    scene.summon("skeleton", (5, 0, 0))
    [blow] = scene.suffer()
    assert blow["type"] == "arrow"
    assert 3 <= 20 - blow["health"] <= 5
    assert gaps(client("await until(() => bot.shots.length >= 2); return bot.shots"))[0] == pytest.approx(
        60, abs=1
    )


def test_by_day_the_undead_burn_in_the_open_and_spiders_keep_the_peace(client, scene, put):
    scene.run("time set noon")
    put("stone", (-8, 3, 0))
    scene.summon("zombie", (8, 0, 0), STILL)
    scene.summon("skeleton", (-8, 0, 0), STILL)
    scene.summon("spider", (2, 0, 0))
    seen = client("""
        const [zombie, skeleton] = [await bot.mob('zombie'), await bot.mob('skeleton')];
        await until(() => zombie.metadata[9] < 18);
        return [zombie.metadata[0], skeleton.metadata[9], bot.blows];
    """)
    assert seen == [1, 20, []]


def test_a_spider_climbs_to_its_victim(scene, put):
    put("stone", (0, 0, 0), (0, 3, 0))
    scene.run(f"tp Alex {scene.spot.offset(y=4)}")
    scene.client("await ticks(10); await until(() => bot.health === 20); bot.blows = []")
    scene.summon("spider", (6, 0, 0))
    [blow] = scene.suffer()
    scene.run(f"tp Alex {scene.spot.offset(x=-5)}")
    assert (blow["type"], blow["health"]) == ("mob_attack", 18)


def test_a_creeper_hisses_for_30_ticks_then_hurts_and_leaves_a_crater(client, scene):
    scene.run("effect give Alex resistance infinite 2")
    client(
        """
        bot.on('entityUpdate', ({ name, metadata }) => {
          if (name === 'creeper' && metadata[16] === 1) bot.lit ??= bot.tick;
        });
    """
    )
    scene.summon("creeper", (5, 0, 0))
    [blow] = scene.suffer()
    assert blow["tick"] - client("return bot.lit") == pytest.approx(29, abs=3)
    assert 15 <= round((20 - blow["health"]) / 0.4) <= 21  # 16 from 3 blocks away
    assert client("await sync(); return [block(3, -1, 0).name, block(3, -2, 0).name]") == ["air", "bedrock"]


@pytest.fixture
def pool(put):
    """Three deep, and east of Alex."""
    put("glass", (2, 0, -4), (11, 2, 4))
    put("water", (3, 0, -3), (10, 2, 3))


def test_by_day_a_drowned_swims_after_a_swimmer_and_lets_others_be(client, scene, put, pool):
    put("stone", (-2, 5, -4), (11, 5, 4))
    scene.run("time set noon")
    scene.summon("drowned", (8, 0, 0))
    assert client("await ticks(40); return (await bot.mob('drowned')).position.y - origin.y") == 0
    client("bot.setControlState('jump', true)")
    scene.run(f"tp Alex {scene.spot.offset(5, 2, 0)}")
    [blow] = scene.suffer()
    assert (blow["type"], blow["health"]) == ("mob_attack", 17)


def test_a_drowned_throws_its_trident(scene):
    scene.summon("drowned", (5, 0, 0), '{HandItems:[{id:"trident",Count:1b}]}')
    [blow] = scene.suffer()
    assert (blow["type"], blow["health"]) == ("trident", 12)


def test_under_water_a_zombie_turns_drowned_and_fish_live_only_there(client, scene, put, pool):
    put("stone", (2, 0, -4), (2, 3, 4))
    scene.summon("zombie", (8, 0, 0), "{InWaterTime:880}")
    scene.summon("cod", (6, 1, 0))
    scene.summon("squid", (-6, 0, 0))
    seen = client("""
        const [cod, squid] = [await bot.mob('cod'), await bot.mob('squid')];
        const from = cod.position.clone();
        await bot.mob('drowned');
        await until(() => squid.metadata[1] < 260 && cod.position.distanceTo(from) > 1);
        return [bot.mobs('zombie').length, cod.metadata[1] ?? 300];
    """)
    assert seen == [0, 300]


def test_a_witch_poisons_then_harms_and_drinks_to_heal(client, scene):
    # From nearer she mostly throws over her victim's head, as in vanilla.
    scene.summon("witch", (7, 0, 0), "{Health:23f}")
    # Harm that comes just after a sting of poison is not announced as a blow, so the health must tell.
    lost = client("""
        const witch = await bot.mob('witch');
        let [before, lost] = [bot.health, 0];
        const watch = () => { [before, lost] = [bot.health, Math.max(lost, before - bot.health)]; };
        bot.on('health', watch);
        await until(() => witch.metadata[9] === 26);
        await until(() => lost > 1.5);
        bot.off('health', watch);
        return lost;
    """)
    assert scene.suffer()[0]["type"] == "magic"
    assert 2 <= round(lost) <= 6


def test_slowness_is_sent_as_a_speed_and_weakness_softens_a_blow(client, scene, give):
    give("stone_sword")
    scene.summon("cow", (2, 0, 0), STILL)
    client("bot._client.once('entity_update_attributes', ({ properties }) => { bot.told = properties[0]; })")
    scene.run("effect give Alex slowness", "effect give Alex weakness")
    health, told = client("""
        const cow = await bot.mob('cow');
        await ticks(14);
        bot.attack(cow);
        await until(() => cow.metadata[9] < 10);
        return [cow.metadata[9], bot.told];
    """)
    assert health == 9
    assert (told["value"], [modifier["amount"] for modifier in told["modifiers"]]) == (0.1, [-0.15])


def test_a_slime_hops_to_its_victim_and_splits_when_killed(client, scene):
    scene.summon("slime", (5, 0, 0), "{Size:1}")
    assert scene.suffer()[0]["health"] == 18
    scene.run("kill @e[type=slime]")
    sizes = client("""
        const pieces = () => bot.mobs('slime').filter(({ metadata }) => metadata[9] > 0);
        await until(() => pieces().length > 1);
        await ticks(1);
        return pieces().map(({ metadata }) => metadata[16]);
    """)
    assert sizes in ([1] * 2, [1] * 3, [1] * 4)


def test_a_rabbit_keeps_its_distance(client, scene):
    scene.summon("rabbit", (2, 0, 0))
    assert client(
        "const rabbit = await bot.mob('rabbit'); return until(() => rabbit.position.xzDistanceTo(origin) > 7)"
    )


def test_a_raised_shield_stops_blows_from_in_front_only(client, scene, give):
    give("shield")
    client("await face(at(9, 1, 0)); bot.activateItem(); await ticks(6)")
    scene.summon("zombie", (2, 0, 0))
    client("await until(() => bot.heldItem.durabilityUsed >= 8)")
    assert client("return bot.blows") == []
    scene.run("kill @e[type=zombie]")
    scene.summon("husk", (-2, 0, 0))
    assert scene.suffer()[0]["health"] == 17
    assert client("bot.deactivateItem(); await sync(); return Object.keys(bot.entity.effects)") == ["16"]


def test_monsters_vanish_on_peaceful(client, scene):
    scene.summon("creeper", (8, 0, 0), STILL)
    client("await bot.mob('creeper')")
    scene.run("difficulty peaceful")
    assert client("await ticks(1); return bot.mobs('creeper').length") == 0


def test_a_bed_skips_a_safe_night_and_sets_the_spawn_point(client, scene, give):
    give("red_bed")
    client("await face(at(9, 1, 0)); await use(at(1, -1, 0))")
    refusal = """
        const told = once(bot, 'actionBar');
        await bot.activateBlock(block(1, 0, 0));
        return (await told)[0].translate;
    """
    scene.summon("zombie", (9, 0, 0), STILL)
    assert client(refusal) == "block.minecraft.bed.not_safe"
    scene.run("kill @e[type=zombie]", "time set noon")
    assert client(refusal) == "block.minecraft.bed.no_sleep"
    scene.run("time set midnight", "gamerule doDaylightCycle true")
    slept, time = client("""
        await ticks(21);
        let from, to;
        bot.once('sleep', () => { from = bot.tick; });
        bot.once('wake', () => { to = bot.tick; });
        await bot.activateBlock(block(1, 0, 0));
        await until(() => to);
        await ticks(1);
        return [to - from, bot.time.timeOfDay];
    """)
    assert slept == pytest.approx(100, abs=2)
    assert time < 1000
    scene.run("gamerule doDaylightCycle false", f"tp Alex {scene.spot.offset(x=-9)}")
    client("bot.back = once(bot, 'spawn')")
    scene.run("kill Alex")
    assert client("await bot.back; return bot.entity.position.distanceTo(at(2, 0, 0))") < 3


def test_new_land_has_herds_once_and_the_dark_brings_monsters_at_a_distance(tmp_path):
    count = """
        const alive = Object.values(bot.entities).filter(({ metadata }) => metadata[9] > 0);
        return alive.filter(({ type }) => type === 'animal').length;
    """
    loaded = "await until(() => bot.world.getColumns().length >= 169); await ticks(1);"
    wave = "await until(() => bot.spawned.length >= 50); await ticks(40); return bot.spawned"
    with (
        EmbeddedWorld(tmp_path, seed=1, difficulty="peaceful") as world,
        console(world) as rcon,
        Client(world, "Alex", 10) as client,
    ):
        world.set_speed(10)
        assert 20 <= client(loaded + count) <= 120
        rcon("kill @e[type=!player]")
        rcon("summon cow ~ 150 ~ {NoAI:1b}")
        client("""
            bot.on('entitySpawn', ({ name, type, position }) => {
              const distance = position.distanceTo(bot.entity.position);
              if (type === 'hostile') bot.spawned.push([name, distance, position.y]);
            });
        """)
        rcon("effect give Alex resistance infinite 4")
        rcon("time set midnight")
        spawned = []
        for _ in range(4):  # a spider fits in few places, so about one wave in 60 has none
            rcon("difficulty peaceful")
            client("await ticks(1); bot.spawned = []")
            rcon("difficulty normal")
            spawned += client(wave)
        assert {name for name, _, _ in spawned} >= set(MONSTERS)
        assert all(24 < distance <= 128 for _, distance, _ in spawned)
        assert min(y for _, _, y in spawned) < 40 < 62 < max(y for _, _, y in spawned)
        assert (
            client("return Object.values(bot.entities).filter(({ type }) => type === 'hostile').length") < 80
        )
        rcon("tp Alex ~ ~ ~")  # blows may have pushed Alex towards new land
    with EmbeddedWorld(tmp_path, seed=1, difficulty="peaceful") as world, Client(world, "Alex", 10) as client:
        world.set_speed(10)
        assert client(loaded + count) == 1
