"""Steps of the shapes that no plan for an item has, as worked examples for a small model."""

from minewright.curriculum.goals import Breed, Goal, Hold, Put, Reach, Slay, Sleep, Stow, Wear
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import decompose
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.tree import Step
from minewright.game.location import Position
from minewright.game.observation import Observation
from minewright.game.places import Place

HERE = Position(x=0, y=64, z=0)
STORED = {"bone": 1, "string": 1, "beetroot_seeds": 1}
GOALS: list[Goal] = [
    *(Hold(item="bone"), Hold(item="string")),
    Hold(item="beetroot"),
    *(Wear(item="leather_boots"), Wear(item="golden_helmet")),
    *(Put(block="glass"), Put(block="bricks")),
    *(Put(block="beetroots"), Put(block="cherry_sapling")),
    *(Slay(mob="rabbit"), Slay(mob="squid")),
    Breed(mob="rabbit"),
    Sleep(),
    *(Reach(where="swamp"), Reach(where=0), Reach(where=80), Reach(where=Position(x=50, y=64, z=0))),
    Stow(items=("flint",)),
]


def sample_steps(game: Game) -> list[Step]:
    chest = Place(kind="chest", name="chest", position=HERE, contents=STORED, own=True)
    observation, context = Observation(position=HERE, inventory={"flint": 1}), PlanContext(places=[chest])
    trees = [decompose(goal, game, observation, context) for goal in GOALS]
    trees.append(decompose(Reach(where=HERE), game, Observation(position=Position(x=0, y=0, z=0))))
    return [tree.step(tree.root) for tree in trees]
