"""Mobs, and death."""

import re
import time

import pytest

from minewright.bridge.messages import Program
from tests.bridge.conftest import NAME, run_until
from tests.scene import Spot, wait_until


def test_attack_kills_one_animal_with_the_best_weapon_and_takes_its_drops(wilds):
    wilds.give(wooden_pickaxe=1, stone_sword=1)
    wilds.summon("cow", 4, 0, 0)
    wilds.summon("cow", -8, 0, 0)
    wilds.succeed("await attack('cow')")
    seen = wilds.body.observe()
    assert 1 <= seen.inventory["beef"] <= 3
    assert seen.durability["wooden_pickaxe"] == 59
    assert seen.durability["stone_sword"] in (129, 128)  # Lag can bring a blow in early, and so weaker.
    assert "cow" in seen.mobs


@pytest.mark.parametrize(
    ("mob", "message"),
    [
        ("pig", "call explore('pig')"),
        ("villager", "never"),
        ("wolf", "never"),
        ("ender_dragon", "strike()"),
    ],
)
def test_attack_says_why_it_will_not(body, mob, message):
    assert message in body.run(Program(code=f"async function skill() {{ await attack('{mob}') }}"), 30).error


def test_fights_off_a_zombie_and_a_skeleton_and_the_skill_goes_on(wilds):
    wilds.fill((3, 0, -2), (3, 0, 2), "oak_log")
    wilds.give(stone_sword=1)

    wilds.rcon(f"effect give {NAME} resistance 120 3")

    def ambush():
        wilds.summon("zombie", -1, 0, 0)
        wilds.summon("skeleton", -6, 0, 4)

    outcome = wilds.run_disturbed("return mine('oak_log', 4)", "oak_log", ambush)
    assert (outcome.error, outcome.value) == (None, 4)
    assert all(mob in " ".join(outcome.log) for mob in ("zombie", "skeleton"))


@pytest.mark.usefixtures("battle")
def test_a_creeper_does_little_harm(wilds):
    wilds.give(stone_sword=1)
    wilds.succeed("")
    wilds.summon("creeper", 7, 0, 0)
    wilds.seen_once(lambda seen: "creeper" in seen.mobs)
    assert wilds.seen_once(lambda seen: "creeper" not in seen.mobs).health > 12


@pytest.mark.usefixtures("battle")
def test_with_no_way_out_it_takes_a_blast_on_its_shield(wilds):
    wilds.fill((-1, -1, -1), (4, 2, 1), "obsidian")
    wilds.fill((0, 0, 0), (3, 1, 0), "air")
    wilds.move(0, 0, 0)
    wilds.give(shield=1)
    wilds.succeed("await bot.waitForTicks(45)")
    wilds.summon("creeper", 1, 0, 0)
    seen = wilds.seen_once(lambda seen: seen.durability.get("shield", 0) < 336)
    assert (seen.health, "shield" in seen.inventory) == (20, True)


def test_it_rushes_a_witch(wilds):
    wilds.give(iron_sword=1, cooked_beef=4)
    deaths = wilds.body.observe().deaths
    wilds.summon("witch", 9, 0, 0)
    assert wilds.seen_once(lambda seen: "witch" in seen.deeds.killed).deaths == deaths


def test_slowness_reaches_its_legs(wilds):
    wilds.rcon(f"effect give {NAME} slowness 60 6")
    outcome = wilds.run(f"await goTo({wilds.vec(4, 0, 0)})", timeout=4)
    assert outcome.error
    assert wilds.place[0] < 2


def test_a_mob_behind_glass_does_not_hold_the_bot(wilds):
    wilds.fill((2, -1, -1), (4, 2, 1), "glass hollow")
    wilds.summon("zombie", 3, 0, 0)
    outcome = wilds.run(f"await goTo({wilds.vec(1, 0, 0)}); await goTo({wilds.vec(-3, 0, 0)})")
    assert (outcome.error, outcome.log) == (None, [])


@pytest.mark.usefixtures("battle")
def test_hurt_and_outnumbered_it_digs_in_until_it_has_healed(wilds):
    deaths = wilds.body.observe().deaths
    wilds.starve()
    wilds.give(iron_shovel=1)
    wilds.rcon(f"effect give {NAME} instant_damage 1 1")
    wilds.seen_once(lambda seen: seen.health < 10)
    for z in (-1, 0, 1):
        wilds.summon("zombie", 5, 0, z)
    wilds.seen_once(lambda seen: "zombie" in seen.mobs)
    wilds.give(cooked_beef=8)
    wilds.seen_once(lambda seen: seen.position.y < wilds.origin.y - 1)
    seen = wilds.seen_once(lambda seen: seen.health >= 18)
    assert seen.deaths == deaths
    wilds.body.news()
    assert any(line.startswith("Sheltering at") for line in wilds.body.notices())


def test_it_tunnels_away_from_the_monsters_that_it_had_to_hide_from(wilds):
    wilds.fill((-11, 0, -11), (11, 7, 11), "stone")
    for side in (-1, 1):
        wilds.fill((-11, -1, 12 * side), (11, 4, 24 * side), "stone")
    wilds.fill((-2, 0, 0), (9, 1, 0), "air")
    wilds.move(5, 0, 0)
    wilds.give(diamond_pickaxe=1, cobblestone=8)
    wilds.starve()
    wilds.rcon(f"effect give {NAME} instant_damage 1 1")
    wilds.seen_once(lambda seen: seen.health < 9)
    for x in (8, 9, 9):
        wilds.summon("zombie", x, 0, 0, still=True)
    wait_until(lambda: wilds.inventory.get("cobblestone", 8) < 8, 10)
    z = wilds.origin.z
    run_until(wilds.body, "await tunnel('emerald_ore')", lambda at: abs(at.z - z) > 13)
    assert wilds.place[0] < 5
    wilds.fill((-11, 5, -11), (11, 7, 11), "air")


def test_a_walk_digs_round_the_cave_that_it_had_to_hide_from(wilds):
    wilds.fill((-11, 0, -11), (11, 7, 11), "stone")
    wilds.fill((-9, 0, 0), (9, 1, 0), "air")  # with room to get clear and dig in
    wilds.move(-4, 0, 0)
    wilds.give(diamond_pickaxe=1, cobblestone=8)
    wilds.starve()
    wilds.rcon(f"effect give {NAME} instant_damage 1 1")
    wilds.seen_once(lambda seen: seen.health < 9)
    wilds.fill((-1, 0, 0), (-1, 1, 0), "stone")  # Or it would attack the first before the others came.
    for x in (0, 1, 1):
        wilds.summon("zombie", x, 0, 0, still=True)
    wilds.fill((-1, 0, 0), (-1, 1, 0), "air")
    wait_until(lambda: wilds.inventory.get("cobblestone", 8) < 8, 10)
    wilds.restore()
    outcome = wilds.run(f"await goTo({wilds.vec(9, 0, 0)})")
    assert outcome.error is None
    assert not any("zombie" in line for line in outcome.log)
    wilds.fill((-11, 5, -11), (11, 7, 11), "air")


@pytest.mark.parametrize("armour", [{}, {"iron_helmet": 1, "iron_boots": 1}])
def test_only_in_armour_does_it_take_the_ore_beside_a_skeleton(wilds, armour):
    wilds.fill((-11, 0, -11), (11, 12, 11), "stone")
    wilds.fill((-10, 0, 0), (-4, 1, 0), "air")
    wilds.fill((-3, 1, 0), (7, 1, 0), "air")
    wilds.put((7, 0, 0), "air")
    wilds.move(-5, 0, 0)
    wilds.give(diamond_pickaxe=1, **armour)
    for x in (-11, -4):
        wilds.put((x, 1, 1), "emerald_ore")
    wilds.seen_once(lambda seen: len(seen.worn) == len(armour))
    wilds.summon("skeleton", 7, 0, 0, still=True)
    wilds.succeed("await bot.waitForTicks(60); await mine('emerald_ore', 1)")
    assert wilds.has((-4, 1, 1), "emerald_ore") != bool(armour)
    wilds.fill((-11, 5, -11), (11, 12, 11), "air")


@pytest.mark.usefixtures("battle")
def test_on_easy_it_keeps_clear_of_an_archer_that_shoots_it_across_a_chasm(wilds):
    wilds.fill((-11, 0, -11), (11, 14, 11), "stone")
    wilds.fill((-6, 0, 0), (4, 2, 0), "air")
    wilds.fill((-2, -5, 0), (2, -1, 0), "air")
    wilds.move(-4, 0, 0)
    wilds.marker = (-4, 2, 0)
    wilds.rcon("difficulty easy")
    wilds.give(oak_log=1)
    wilds.restore()  # The stone may have choked it.
    skill = """
        await bot.waitForTicks(20);
        await craft('oak_planks');
        while (bot.health > 19) await bot.waitForTicks(1);
        await bot.waitForTicks(30);
    """
    log = wilds.run_disturbed(skill, "oak_planks", lambda: wilds.summon("skeleton", 4, 0, 0)).log
    wilds.rcon("difficulty normal")
    wilds.fill((-11, 5, -11), (11, 14, 11), "air")
    del wilds.marker
    assert "keeps clear of a cave with a skeleton" in " ".join(log)


def test_badly_hurt_in_a_mine_it_heals_before_it_goes_on(wilds):
    wilds.fill((-3, 0, -3), (3, 7, 3), "stone")
    wilds.fill((0, 0, 0), (1, 1, 0), "air")
    wilds.move(0, 0, 0)
    wilds.give(cobblestone=8)
    wilds.starve()
    wilds.rcon(f"effect give {NAME} instant_damage 1 1")
    wilds.succeed("while (bot.health > 9) await bot.waitForTicks(1); await bot.waitForTicks(12)")
    wilds.rcon(f"effect give {NAME} instant_damage 1 0")
    wilds.seen_once(lambda seen: seen.health < 4)
    wilds.give(cooked_beef=8)
    wilds.seen_once(lambda seen: seen.health >= 18)
    assert wilds.inventory["cobblestone"] < 8
    wilds.fill((-3, 5, -3), (3, 7, 3), "air")


def test_badly_hurt_at_night_it_walls_itself_in_among_flowers(wilds):
    wilds.fill((-11, -3, -11), (11, -2, 11), "bedrock")
    wilds.fill((-11, 0, -11), (11, 0, 11), "poppy")
    wilds.give(cobblestone=16)
    wilds.starve()
    wilds.body.news()
    wilds.body.notices()  # Those of earlier tests.
    wilds.rcon(f"effect give {NAME} instant_damage 1 1")
    wilds.seen_once(lambda seen: seen.health < 10)
    wilds.rcon(f"effect give {NAME} poison 5")

    def is_sheltering():
        wilds.body.news()
        return any(line.startswith("Sheltering at") for line in wilds.body.notices())

    wait_until(is_sheltering, 20)
    assert wilds.inventory["cobblestone"] < 16


@pytest.fixture
def lake(wilds):
    """Water up to a shore in the west, and far out to the east."""
    wilds.fill((-8, -4, -12), (45, 1, 12), "bedrock")
    wilds.fill((-8, 0, -11), (44, 4, 11), "air")
    wilds.fill((-7, -3, -11), (44, -1, 11), "water")
    wilds.move(4, -1, 0)
    yield wilds
    wilds.move(-10, 0, 0)
    wilds.fill((-8, -4, -12), (12, -1, 12), "dirt")
    wilds.fill((13, -4, -12), (45, 1, 12), "air")


@pytest.mark.usefixtures("battle")
@pytest.mark.parametrize("held", ["diamond_sword", "stick"])
def test_shot_at_as_it_swims_it_strikes_back_or_gets_away(lake, held):
    deaths = lake.body.observe().deaths
    lake.give(**{held: 1})
    lake.succeed("")
    lake.summon("skeleton", -9, 0, 0)
    lake.seen_once(lambda seen: "skeleton" in seen.mobs)
    seen = lake.seen_once(lambda seen: seen.mobs.get("skeleton", 99) > 18 or seen.deaths > deaths)
    assert seen.deaths == deaths


@pytest.mark.usefixtures("battle")
def test_behind_a_shield_it_swims_up_to_a_drowned_with_a_trident(lake):
    lake.give(iron_sword=1, shield=1, iron_chestplate=1, iron_leggings=1)
    lake.succeed("await bot.waitForTicks(45)")
    before = lake.body.observe()
    lake.summon("drowned", 10, -2, 0, tags='{HandItems:[{id:"trident",Count:1b}]}')
    seen = lake.seen_once(lambda seen: seen.deeds.killed != before.deeds.killed)
    assert seen.deeds.killed["drowned"] == before.deeds.killed.get("drowned", 0) + 1
    assert seen.deaths == before.deaths


def test_it_dives_for_a_squid_and_its_ink(lake):
    lake.give(stone_sword=1)
    lake.summon("squid", 9, -3, 0)
    lake.succeed("await attack('squid')")
    assert "ink_sac" in lake.inventory


def test_a_hunt_goes_back_to_the_herd_after_a_fight_far_from_it(wilds):
    wilds.fill((12, -1, -2), (44, 3, 2), "bedrock")
    wilds.fill((12, 0, -1), (43, 3, 1), "air")
    wilds.give(diamond_sword=1)
    wilds.summon("pig", -10, 0, 0, still=True)
    wilds.put((1, 0, 1), "oak_log")

    def lead_astray():
        time.sleep(0.5)  # Or the fight may interrupt mine(), and be over before the hunt begins.
        # Each is near enough to the last for one fight to lead to the next.
        for x in range(37, 4, -4):
            wilds.summon("zombie", x, 0, 0, still=True)

    fighting = f"while (bot.entity.position.x < {wilds.origin.x + 3}) await bot.waitForTicks(1)"
    outcome = wilds.run_disturbed(
        f"await mine('oak_log'); {fighting}; await attack('pig')", "oak_log", lead_astray
    )
    assert outcome.error is None
    assert " ".join(outcome.log).count("zombie") >= 8
    assert "porkchop" in wilds.inventory


def test_hungry_with_no_food_it_hunts(wilds):
    wilds.give(stone_sword=1)
    wilds.starve()
    food = wilds.body.observe().food
    wilds.summon("pig", 6, 0, 0)
    assert "pig" not in wilds.seen_once(lambda seen: seen.food > food).mobs


@pytest.fixture
def home(wilds):
    """The scene, moved to level ground where the bot comes back to life."""
    deaths = wilds.body.observe().deaths
    wilds.rcon("time set 1000")  # By night it would lie low until morning.
    wilds.succeed("await bot.waitForTicks(60)")  # Or it would go back for what the last test gave it.
    wilds.rcon(f"kill {NAME}")
    wilds.seen_once(lambda seen: seen.deaths > deaths)
    wilds.body.run(Program(code="async function awaitRespawn() {}"), 60)
    at = wilds.body.observe().position
    field, wilds.origin = wilds.origin, Spot(int(at.x // 1), int(at.y // 1), int(at.z // 1))
    wilds.fill((-4, 0, -8), (20, 8, 8), "air")
    wilds.fill((-4, -3, -8), (20, -1, 8), "stone")
    wilds.rcon("kill @e[type=item]")
    wilds.rcon(f"clear {NAME}")
    yield wilds
    wilds.origin = field


def test_after_a_death_it_fetches_its_things_but_not_from_where_it_died_twice(home):
    def die_at_work():
        home.put((13, 0, 0), "oak_log")
        skill = "await mine('oak_log'); await new Promise(() => {})"
        return home.run_disturbed(skill, "oak_log", lambda: home.rcon(f"kill {NAME}"))

    deaths = home.body.observe().deaths
    home.give(diamond=3, iron_pickaxe=1)
    assert re.search(r"the bot died.*: it was killed, at \(-?\d+, ", die_at_work().error)
    seen = home.body.observe()
    assert seen.deaths == deaths + 1
    assert seen.inventory.items() >= {"diamond": 3, "iron_pickaxe": 1, "oak_log": 1}.items()

    home.rcon(f"clear {NAME} oak_log")
    assert "the bot died" in die_at_work().error
    assert "diamond" not in home.inventory
    home.rcon("kill @e[type=item]")
