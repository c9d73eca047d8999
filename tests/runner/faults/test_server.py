"""A server that the run did not start goes away for a while."""

import time
from contextlib import closing

import pytest

from minewright.journal import events
from minewright.world.embedded import EmbeddedWorld
from tests.bridge.proxy import FaultyProxy
from tests.command import as_json
from tests.runner.faults.harness import long
from tests.scene import console

CAUSES = {"restart": "Server closed", "kick": "Kicked by an operator", "stall": "stopped answering"}


@pytest.fixture
def own_world(tmp_path):
    with EmbeddedWorld(tmp_path / "server", seed=1, difficulty="peaceful") as world:
        yield world


@pytest.mark.parametrize("fault", ["restart", *long("kick", "stall")])
def test_the_bot_joins_again_and_plans_from_what_it_really_holds(trial, dice, own_world, fault):
    with closing(FaultyProxy(own_world)) as link:
        trial.start("--goal", "chest", "--model", "none", "--server", f"127.0.0.1:{link.port}")
        trial.wait_for(events.SkillStarted)
        time.sleep(dice.uniform(0, 2))
        with link.stalled():
            with console(own_world) as rcon:
                rcon("give Minewright birch_planks 12")  # of which the bot hears nothing
                if fault == "kick":
                    rcon("kick Minewright")
            if fault == "stall":
                trial.wait_for(events.Lost)
            if fault == "restart":
                own_world.__exit__(None)
        if fault == "restart":
            trial.wait_for(events.Lost, 3)
            own_world.restart()
        trial.finish()
    lost = trial.entries(events.Lost)
    assert [entry.event.pause for entry in lost] == [0, 1, 2, 4, 8][: len(lost)]
    assert CAUSES[fault] in lost[0].event.why
    later = trial.events(events.SkillStarted, after=lost[0].id)
    assert {step.goal.subject for step in later} == {"crafting_table", "chest"}
    assert as_json("status", trial.run)["inventory"]["chest"] == 1
    trial.check_nothing_is_blamed()
    trial.check_nothing_is_lost()


@pytest.mark.long
def test_a_server_that_stays_away_ends_the_sitting_and_resume_goes_on(trial, dice, own_world):
    address = f"127.0.0.1:{own_world.port}"
    trial.start("--goal", "stick", "--model", "none", "--server", address, "--server-timeout", 4)
    trial.wait_for(events.SkillStarted)
    time.sleep(dice.uniform(0, 2))
    own_world.__exit__(None)
    trial.finish(status=3)
    assert "Gave up within the 4 s of --server-timeout" in trial.output
    own_world.restart()
    trial.play()
    trial.check_nothing_is_blamed()
    trial.check_nothing_is_lost()
