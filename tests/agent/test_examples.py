"""The worked examples that a small model copies from."""

from contextlib import suppress

from minewright.agent.writer.examples import VERSION, examples_for
from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.decomposer import NoWayError, decompose
from minewright.curriculum.planner.game import Game


def actions(*steps):
    return {instruction.action for step in steps for instruction in step.instructions}


def test_the_examples_show_every_action_of_the_step_for_any_item():
    game, unshown = Game.load(VERSION), {}
    for item in game.items:
        with suppress(NoWayError):
            tree = decompose(Hold(item=item), game)
            step = tree.step(tree.root)
            unshown[item] = actions(step) - actions(*examples_for(step))
    assert {"lava_bucket", "obsidian"} <= unshown.keys()
    assert {item: missing for item, missing in unshown.items() if missing} == {}
