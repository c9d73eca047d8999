"""With perception `visible`, routes know no hidden liquid or drop, and the bot looks as it digs."""

import pytest

from tests.bridge.conftest import NAME, Scene

PERCEPTION = "visible"


@pytest.fixture
def rock(body, rcon):
    """On fresh land, of which the bot remembers nothing."""
    made = Scene(body, rcon, depth=14, floor="stone")
    made.give(iron_pickaxe=1, dirt=16)
    return made


@pytest.mark.parametrize(
    ("hazard", "low", "high"), [("lava", 0, 1), ("water", 0, 1), ("air", -9, 1), ("lava", -1, -1)]
)
def test_digs_straight_up_to_what_it_cannot_see_and_then_goes_round(rock, hazard, low, high):
    rock.fill((1, 0, -8), (12, 5, 8), "stone")
    rock.fill((1, 0, 0), (1, 1, 0), "air")
    rock.fill((5, low, -1), (6, high, 1), hazard)
    rock.move(1, 0, 0)
    rock.marker = (0, 2, 0)
    rock.succeed(f"await goTo({rock.vec(10, 0, 0)})")
    assert rock.place[0] >= 9
    assert rock.body.observe().health == 20
    assert not rock.has((4, 1, 0), "stone")


@pytest.mark.parametrize("hazard", ["air", "lava"])
def test_digs_down_past_what_it_cannot_see_unhurt(rock, hazard):
    rock.fill((-2, -10, -2), (2, -4, 2), hazard)
    rock.succeed("await digDown(188)")
    assert rock.place[1] <= -12
    assert rock.body.observe().health == 20


def test_guesses_only_once_at_a_floor_that_a_ledge_hides(rock):
    rock.rcon(f"tp {NAME} {rock.origin.x + 0.31} {rock.origin.y} {rock.origin.z + 0.5}")
    rock.succeed("await bot.waitForTicks(10)")
    rock.fill((1, 3, -1), (2, 6, 1), "stone")
    rock.fill((1, -12, 0), (1, -1, 0), "air")
    rock.succeed(f"await goTo({rock.vec(3, -6, 0)})")
    assert rock.place[1] <= -4
    assert rock.body.observe().health == 20


@pytest.mark.parametrize("deep", [1, 2, 3])
def test_a_shaft_begun_on_a_shore_ends_dry_and_not_on_the_bed_of_the_pond(rock, deep):
    rock.fill((-11, -5, -11), (11, -1, 11), "dirt")
    rock.fill((1, -deep, -5), (8, -1, 5), "water")
    rock.succeed(f"await digDown({rock.origin.y - deep}); await bot.waitForTicks(20)", timeout=60)
    assert rock.place[1] <= -deep
    assert rock.block(*rock.place) == "air"


def test_finds_stone_under_a_beach(rock):
    rock.fill((-11, -6, -11), (11, -1, 11), "dirt")
    rock.fill((-11, -3, -11), (11, -1, 11), "sand")
    rock.fill((1, -1, -5), (8, -1, 5), "water")
    rock.fill((2, -2, -5), (8, -2, 5), "water")
    rock.succeed("await explore('stone'); await mine('stone', 1)", timeout=120)
    assert rock.inventory["cobblestone"] >= 1


def test_climbs_out_from_under_sand_that_a_ceiling_hides(rock):
    rock.fill((-2, -3, -2), (2, -1, 2), "sand")
    rock.fill((-1, -6, -1), (1, -5, 1), "air")
    rock.move(0, -6, 0)
    rock.marker = (1, -5, 1)
    rock.succeed("await goUp()")
    assert rock.place[1] >= -1
    assert rock.body.observe().health == 20


def test_a_shaft_up_into_the_floor_of_a_flooded_cave_is_plugged_and_goes_round(rock):
    rock.fill((-3, -6, -3), (3, -3, 3), "water")
    rock.fill((0, -13, 0), (0, -12, 0), "air")
    rock.move(0, -13, 0)
    rock.marker = (1, -13, 0)
    outcome = rock.run("await goUp()")
    assert (outcome.error, rock.place[1]) == (None, 0)
    assert not any("for air" in line for line in outcome.log)


def test_a_blind_shaft_costs_five_blocks_for_three_levels(rock):
    rock.succeed("await digDown(188)")
    assert rock.body.observe().durability["iron_pickaxe"] >= 250 - 20
    x, y, z = rock.place
    rock.marker = (int(x), int(y) + 2, int(z))
    rock.succeed("await goUp()")
    assert rock.place[1] >= -1


def test_climbs_a_long_way_with_a_pickaxe_and_nothing_to_build_with(body, rcon):
    deep = Scene(body, rcon, depth=24, floor="stone", radius=8)
    deep.fill((0, -24, 0), (0, -23, 0), "air")
    deep.move(0, -24, 0)
    deep.fill((1, -23, 0), (1, -23, 0), "air")
    deep.marker = (1, -23, 0)
    deep.give(iron_pickaxe=1)
    deep.succeed("await goUp()", keep={"cobblestone": 64})
    assert deep.place[1] >= -1
    assert body.observe().durability["iron_pickaxe"] >= 250 - 45  # Stairs all the way would take 70.


def test_a_pillar_that_runs_out_halfway_up_a_cavern_does_not_strand_it(body, rcon):
    cavern = Scene(body, rcon, depth=20, floor="stone")
    cavern.fill((-12, -20, -12), (12, -1, 12), "bedrock")  # Or it would come out at the side.
    cavern.fill((-11, -20, -11), (11, -1, 11), "stone")
    cavern.fill((-5, -18, -5), (5, -4, 5), "air")
    cavern.move(0, -18, 0)
    cavern.marker = (1, -10, 0)
    cavern.give(iron_pickaxe=1, dirt=7)
    cavern.succeed(f"await pillar({cavern.origin.y - 11})")
    cavern.succeed("await goUp()", timeout=300)
    assert cavern.place[1] >= -1
    assert body.observe().health == 20


@pytest.fixture
def cave(body, rcon):
    """The bot in one leg of an L. A gold ore is at the end of the other, out of its sight.

    It is in the roof, since a drop may slide so far into a hole in a wall that it has to be dug out.
    """
    made = Scene(body, rcon, depth=2, floor="stone")
    made.fill((-12, 0, -12), (12, 14, 12), "stone")
    made.fill((-10, 0, 0), (1, 2, 2), "air")
    made.fill((-10, 0, -10), (-8, 2, 0), "air")
    made.put((-9, 3, -10), "gold_ore")
    made.move(0, 0, 1)
    made.marker = (1, 1, 1)
    made.give(iron_pickaxe=1, stone_sword=1)
    return made


def test_follows_a_cave_instead_of_digging_and_lights_it_with_spare_torches(cave):
    cave.give(torch=2)
    cave.succeed("await tunnel('gold_ore'); await mine('gold_ore')", keep={"torch": 1})
    assert cave.inventory["raw_gold"] == 1
    assert cave.body.observe().durability["iron_pickaxe"] == 249
    assert cave.has((0, 0, 1), "torch")
    assert cave.inventory["torch"] == 1


def test_climbs_back_for_an_ore_that_lies_far_above_but_not_for_a_bare_height(rock):
    rock.fill((-3, -181, -3), (3, -150, 3), "stone")
    rock.fill((0, -180, 0), (1, -179, 0), "air")
    rock.move(0, -180, 0)
    rock.marker = (1, -179, 0)
    rock.succeed("await digDown(45)")
    assert rock.place[1] == -180
    rock.succeed("await digDown(45, 'emerald_ore')")
    assert 35 <= rock.body.observe().position.y <= 45
