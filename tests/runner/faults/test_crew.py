"""Two bots share what a block of netherite takes. Nothing in the world could make up for a loss."""

import sys
from collections import Counter
from pathlib import Path

import pytest

from minewright.curriculum.goals import Hold
from minewright.game.scene import Scene
from minewright.journal import events
from minewright.runner.folder import RunFolder
from minewright.runner.roster import named
from minewright.runner.settings import Settings
from minewright.world.embedded import set_scene
from minewright.world.inspection import read_saved
from tests.scene import wait_until

TAKER, GIVER = "Minewright", "Minewright2"


@pytest.mark.parametrize("victim", ["giver", "taker", "everything"])
def test_a_kill_in_the_middle_of_a_hand_over_loses_and_repeats_nothing(trial, victim):
    welcomes = {
        TAKER: [f"give {TAKER} netherite_ingot 5", f"give {TAKER} crafting_table"],
        GIVER: [f"give {GIVER} netherite_ingot 7", f"tp {GIVER} ~9 ~ ~"],
    }
    set_scene(trial.run / "world", Scene(ground=63, spawn=(0, 64, 0), welcomes=welcomes))
    settings = named(Settings(bots=2, model="none", speed=10, difficulty="peaceful"))
    RunFolder.create(trial.run, settings, events.Assigned(goals=[Hold(item="netherite_block")], until=None))
    trial.start(command=(sys.executable, Path(__file__).with_name("mid_hand_over.py"), victim))
    if victim == "everything":
        wait_until(lambda: trial.agent.poll() is not None, 120)
        assert trial.position()[0].board.hand_overs, trial.output
        trial.start()
    trial.finish()
    assert {it.bot for it in trial.events(events.Lost)} == {"giver": {GIVER}, "taker": {TAKER}}.get(
        victim, set()
    )
    assert read_saved(trial.run / "world").inventories == {
        TAKER: Counter(netherite_block=1, crafting_table=1),
        GIVER: Counter(netherite_ingot=3),
    }
    messages = [it.message for it in trial.events(events.Posted) if it.message.kind != "find"]
    assert [it.kind for it in messages] == ["claim", "ask", "offer", "receipt", "result"]
