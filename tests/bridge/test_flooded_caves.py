"""Getting out of a tunnel that has broken into an underground lake."""

import pytest

from tests.bridge.conftest import NAME, Scene

PERCEPTION = "visible"


@pytest.fixture
def cave(body, rcon):
    """The bot in a pocket of the rock."""
    made = Scene(body, rcon, depth=8, floor="stone")
    made.fill((-12, 0, -12), (12, 12, 12), "stone")
    made.fill((0, -1, 0), (0, 1, 0), "air")
    made.marker = (1, 1, 0)
    made.put(made.marker, "air")
    made.move(0, -1, 0)
    made.give(diamond_pickaxe=1, dirt=32)
    return made


@pytest.fixture
def leaking(cave):
    """A lake runs in beside the bot, which floats in the current with its head in the air."""
    cave.fill((-5, 3, -5), (5, 5, 5), "water")
    cave.fill((0, 0, -1), (0, 2, -1), "air")
    cave.succeed("await bot.waitForTicks(60)")
    return cave


def test_stops_the_leak_and_climbs_out(leaking):
    for side in [(-1, 0), (0, 1), (0, -2), (-1, -1), (1, -1)]:
        leaking.fill((side[0], 0, side[1]), (side[0], 2, side[1]), "bedrock")
    leaking.fill((1, -1, 0), (1, 0, 0), "bedrock")
    leaking.put((1, 2, 0), "bedrock")
    leaking.succeed("await goUp()")
    assert leaking.place[1] >= 12
    assert leaking.body.observe().health == 20


def test_digs_on_in_a_current_that_carries_it_off_and_does_not_plug_the_hole(cave):
    cave.fill((-8, -1, -1), (5, 2, 1), "bedrock")
    cave.fill((-7, 0, 0), (4, 1, 0), "air")
    cave.put((1, 0, 0), "obsidian")
    cave.put((0, 0, 0), "water")
    cave.move(0, 0, 0)
    cave.succeed(f"await bot.waitForTicks(40); await goTo({cave.vec(4, 0, 0)})")
    assert cave.place[0] >= 3
    assert cave.inventory["dirt"] == 32


def test_throws_nothing_away_in_a_current_which_would_bring_it_back(leaking):
    leaking.rcon(f"give {NAME} gravel {34 * 64}")
    assert leaking.run("await bot.waitForTicks(300)").log == []
    assert leaking.inventory["gravel"] == 34 * 64
