"""The small actions that a fight is written in, and the senses for them."""

import pytest

from tests.bridge.conftest import NAME
from tests.scene import wait_until


def test_one_blow_is_struck_only_within_reach(wilds):
    wilds.give(iron_sword=1)
    wilds.summon("cow", 2, 0, 0, still=True)
    wilds.summon("pig", -6, 0, 0, still=True)
    assert wilds.succeed("""
        const struck = [await strike('pig'), await strike('sheep'), await strike(bot.nearestEntity('cow'))];
        while (bot.nearestEntity('cow').health === 10) await bot.waitForTicks(1);
        return [struck, bot.findEntities({ matching: ['cow', 'pig'] }).map(({ health }) => health < 10)]
    """) == [[False, False, True], [True, False]]
    assert wilds.place == (0, 0, 0)


@pytest.mark.usefixtures("battle")
def test_an_arrow_is_spent_only_on_a_clear_shot(wilds):
    wilds.give(bow=1, arrow=5)
    wilds.summon("pig", 9, 0, 0, still=True)
    wilds.fill((5, 0, -1), (5, 3, 1), "glass")
    assert "the glass at" in wilds.run("await shoot('pig')").error
    assert "out of range" in wilds.run("await shoot(bot.entity.position.offset(0, 90, 0))").error
    assert wilds.inventory["arrow"] == 5
    wilds.fill((5, 0, -1), (5, 3, 1), "air")
    assert wilds.succeed("return shoot('pig')") is True
    assert wilds.inventory["arrow"] == 4


def test_a_skill_may_wait_for_its_chance(wilds):
    wilds.succeed("for (let i = 0; i < 205; i++) await strike('blaze')")


def test_a_pearl_lands_where_it_is_aimed(wilds):
    wilds.give(ender_pearl=2)
    flight = wilds.succeed(f"return throwItem('ender_pearl', {wilds.vec(8, -1, 3)})")
    assert flight["to"]["x"] - flight["from"]["x"] == pytest.approx(8, abs=2)
    assert wilds.inventory == {"ender_pearl": 1}


def test_it_collects_what_is_named_but_not_from_beside_lava(wilds):
    wilds.put((-5, -1, 0), "lava")
    wilds.put((-6, -1, 0), "stone_slab")
    for item, x in (("blaze_rod", 5), ("blaze_rod", -6), ("stick", 9)):
        wilds.summon("item", x, 0, 0, tags=f'{{Item:{{id:"{item}",Count:1b}}}}')
    assert wilds.succeed("return collect('blaze_rod')") == {"blaze_rod": 1}


def test_it_looks_into_a_chest_and_takes_what_is_asked(wilds):
    wilds.put((3, 0, 0), "chest[facing=west]")
    wilds.give(stick=3, coal=2)
    assert wilds.succeed(f"""
        await store(['stick', 'coal']);
        const chest = bot.blockAt({wilds.vec(3, 0, 0)});
        return [await loot(), await loot(chest, {{ coal: 5 }}), chest.properties.facing, bot.dimension]
    """) == [{"stick": 3, "coal": 2}, {"stick": 3, "coal": 2}, "west", "overworld"]
    assert wilds.inventory == {"coal": 2}


def test_standing_its_ground_it_kills_a_zombie_without_leaving_the_spot(wilds):
    wilds.give(diamond_sword=1)
    wilds.summon("zombie", 9, 0, 0)
    outcome = wilds.run("""
        await standGround();
        const from = bot.entity.position;
        let strayed = 0;
        for (; bot.nearestEntity('zombie'); await bot.waitForTicks(2))
          strayed = Math.max(strayed, from.distanceTo(bot.entity.position));
        return strayed
    """)
    assert outcome.value < 3, outcome


def test_it_breaks_a_long_fall_and_takes_the_water_back(wilds, battle):
    wilds.give(water_bucket=1)
    wilds.succeed("")
    wilds.move(0, 20, 0)
    wilds.seen_once(lambda seen: seen.position.y > wilds.origin.y + 5)
    wilds.seen_once(lambda seen: seen.position.y < wilds.origin.y + 1)
    wilds.succeed("")
    seen = wilds.body.observe()
    assert (seen.health, seen.inventory) == (20, {"water_bucket": 1})


def test_its_own_water_does_not_wash_it_off_the_edge_of_a_pillar(wilds, battle):
    wilds.fill((0, 0, 0), (0, 11, 0), "cobblestone")
    wilds.give(water_bucket=1)
    wilds.succeed("")
    x, y, z = wilds.origin
    wilds.rcon(f"tp {NAME} {x + 0.5} {y + 26} {z + 1.28}")
    wilds.seen_once(lambda seen: seen.position.y > y + 12)
    wilds.seen_once(lambda seen: seen.position.y < y + 13)
    wilds.succeed("await bot.waitForTicks(20)")
    seen, place = wilds.body.observe(), wilds.place
    wilds.fill((0, 0, 0), (0, 11, 0), "air")
    assert (place, seen.health, seen.inventory) == ((0, 12, 0), 20, {"water_bucket": 1})


@pytest.mark.usefixtures("battle")
def test_its_shield_takes_a_blazes_fireballs(wilds):
    wilds.give(shield=1)
    wilds.succeed("await equip('shield'); await standGround()")
    wilds.fill((-1, 2, -1), (9, 2, 1), "stone")
    wilds.summon("blaze", 7, 0, 0)
    wilds.summon("blaze", 8, 0, 0)
    assert wilds.seen_once(lambda seen: seen.durability["shield"] < 336 or seen.health < 20).health == 20


@pytest.mark.usefixtures("battle")
def test_it_angers_an_enderman_only_on_purpose(wilds):
    wilds.give(diamond_sword=1)
    wilds.fill((-1, 2, -1), (1, 2, 1), "stone")
    wilds.fill((5, -1, -1), (7, 3, 1), "glass")
    wilds.fill((6, 0, 0), (6, 2, 0), "air")
    wilds.put((5, 2, 0), "air")
    wilds.summon("enderman", 6, 0, 0)
    wilds.give(shield=1)
    assert wilds.succeed("""
        await raiseShield(1, bot.nearestEntity('enderman').position.offset(0, 2.55, 0));
        return [bot.nearestEntity('enderman').angry ?? false, await stare()]
    """) == [False, True]


@pytest.mark.long
def test_it_heals_before_it_angers_an_enderman(wilds):
    wilds.starve()
    wilds.rcon(f"effect give {NAME} instant_damage 1 1")
    wilds.seen_once(lambda seen: seen.health <= 10)
    wilds.summon("enderman", 2, 0, 0, still=True)
    # Berries fill it with little saturation, so it heals more slowly than it kills.
    wilds.give(diamond_sword=1, sweet_berries=32)
    assert wilds.succeed("await attack('enderman'); return bot.health") >= 15


@pytest.mark.long
@pytest.mark.usefixtures("battle")
def test_badly_hurt_it_eats_in_the_middle_of_a_short_action(wilds):
    def feed():
        def now():
            return int(wilds.rcon("time query gametime").split()[-1])

        start = now()
        wait_until(lambda: now() > start + 40)
        wilds.give(bread=8)

    wilds.starve()
    wilds.rcon(f"effect give {NAME} instant_damage 1 1")
    wilds.give(shield=1)
    wilds.put((1, 0, 0), "oak_log")
    skill = "await mine('oak_log'); await raiseShield(9); return have('bread')"
    assert wilds.run_disturbed(skill, "oak_log", feed).value < 8


@pytest.mark.long
@pytest.mark.usefixtures("battle")
def test_it_sees_a_fight_with_an_angry_enderman_through(wilds):
    wilds.give(diamond_sword=1, shield=1)
    wilds.rcon(f"effect give {NAME} resistance 120 3")
    wilds.succeed("await equip('shield')")
    wilds.summon("enderman", 9, 0, 0)
    wilds.succeed("await attack('enderman')")
    assert wilds.succeed("await bot.waitForTicks(30); return !bot.nearestEntity('enderman')")


def test_a_piglin_gives_something_for_one_ingot(wilds):
    wilds.give(gold_ingot=2, golden_boots=1)
    wilds.succeed("")
    wilds.summon("piglin", 4, 0, 0)
    gift = wilds.succeed("return barter()")
    assert gift
    assert wilds.inventory == {"gold_ingot": 1, "golden_boots": 1} | gift


def test_there_is_none_of_what_a_later_version_has_but_a_misspelling_fails(wilds):
    assert wilds.succeed("return bot.findEntities({ matching: ['bogged', 'blaze'] })") == []
    assert wilds.succeed("return [have('mace'), bot.findBlocks({ matching: 'vault' })]") == [0, []]
    assert "there is no mob named 'blaz'" in wilds.run("bot.nearestEntity('blaz')").error
