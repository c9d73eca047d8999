"""The owner's word binds reflexes too."""

import pytest

from minewright.game.bans import Bans
from tests.bridge.conftest import NAME
from tests.scene import wait_until


def let_pass(wilds, seconds):
    until = wilds.body.observe().ticks + 20 * seconds
    return wilds.seen_once(lambda seen: seen.ticks > until)


def test_a_stop_ends_the_walk_back_to_its_grave(wilds):
    wilds.give(diamond=1)
    wilds.move(10, 0, 10)
    wilds.succeed("await bot.waitForTicks(20)")
    wilds.fill((-11, 0, -7), (11, 4, 7), "dirt")
    wilds.rcon(f"kill {NAME}")
    wait_until(lambda: wilds.place[1] < -20)  # back to life, down on the ground
    wilds.move(-10, 0, -10)
    wait_until(lambda: (place := wilds.place)[1] >= 0 and place != (-10, 0, -10))
    wilds.body.stop()
    stopped = let_pass(wilds, 1)
    assert let_pass(wilds, 10).position.distance_to(stopped.position) < 0.1
    assert wilds.run("").log == []
    assert "diamond" not in wilds.inventory


def test_a_hungry_bot_spares_a_banned_cow_and_a_skill_cannot_reach_banned_logs(wilds):
    wilds.body.forbid(Bans(mobs={"cow"}, blocks={"oak_log"}))
    try:
        wilds.summon("cow", 4, 0, 0, still=True)
        wilds.put((0, 0, 2), "oak_log")
        wilds.starve()
        for call in ("attack('cow')", "mine('oak_log')", f"dig({wilds.vec(0, 0, 2)})"):
            assert "forbidden" in wilds.run(f"await {call}").error
        assert "cow" in let_pass(wilds, 6).mobs
        assert wilds.block(0, 0, 2) == "oak_log"
    finally:
        wilds.body.forbid(Bans())
    assert wilds.seen_once(lambda seen: seen.deeds.killed.get("cow"))


@pytest.mark.usefixtures("battle")
def test_the_time_that_a_fight_takes_from_a_skill_is_told(wilds):
    assert wilds.run("await bot.waitForTicks(5)").interrupted == 0
    wilds.give(iron_sword=1)
    wilds.summon("zombie", 8, 0, 0)
    outcome = wilds.run("await bot.waitForTicks(200)")
    assert 0 < outcome.interrupted <= sum(outcome.spent.values())
