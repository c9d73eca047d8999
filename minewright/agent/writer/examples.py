"""The steps that serve as worked examples. A small model copies a shape well, and invents one badly."""

from difflib import SequenceMatcher
from functools import cache

from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.decomposer import decompose
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.samples import sample_steps
from minewright.curriculum.planner.tree import Step

VERSION = "1.20.4"
# Two for each common shape of step, and none that a benchmark asks for.
ITEMS = [
    *("clay_ball", "flint"),
    *("sugar", "acacia_button"),
    *("ladder", "bowl"),
    *("lapis_lazuli", "redstone"),
    *("glass", "brick"),
    *("leather", "feather"),
    *("milk_bucket", "water_bucket"),
    "wheat",
]


def examples_for(step: Step) -> list[Step]:
    """For `--hints steps`: two whose actions are like this one's. A shape always gets the same ones."""

    def likeness(example: Step) -> float:
        return SequenceMatcher(None, _shape(example), _shape(step)).ratio()

    # A step that names nothing, such as going to x, y, z, has no other example than itself.
    is_named = any(call.target for call in step.instructions) and "y" not in step.arguments
    others = [
        example for example in known_steps() if not is_named or example.goal.subject != step.goal.subject
    ]
    first, *rest = sorted(others, key=likeness, reverse=True)
    # The model guesses at the arguments of an action that it has not been shown.
    unshown = {*_shape(step)} - {*_shape(first)}
    return [first, max(rest, key=lambda example: len(unshown & {*_shape(example)}))]


def _shape(step: Step) -> list[str]:
    return [step.goal.kind, *(instruction.action for instruction in step.instructions)]


@cache
def known_steps() -> list[Step]:
    game = Game.load(VERSION)
    trees = (decompose(Hold(item=item), game) for item in ITEMS)
    return [*(tree.step(tree.root) for tree in trees), *sample_steps(game)]
