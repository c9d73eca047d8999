"""The plan for an exercise of `bench skills`, and the task for a step, without playing."""

from minewright.agent.writer.task import Task
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import decompose
from minewright.game.location import Position
from minewright.game.observation import ItemStack, Observation
from minewright.skills.generalise.naming import name_for


def steps_of(exercise, game):
    gear = [ItemStack(name=it, uses_left=game.durability(it)) for it in exercise.holds if game.durability(it)]
    seen = Observation(
        position=Position(x=0.5, y=exercise.height, z=0.5),
        inventory=exercise.holds,
        gear=gear,
        blocks={"white_bed": 2} if exercise.method == "sleep" else {},
    )
    tree = decompose(
        exercise.goal.begun(seen), game, seen, PlanContext(places=exercise.places, perception="visible")
    )
    return [tree.step(node) for node in tree.running_order()]


def task_for(step, attempts=(), advice=()):
    seen = Observation(position=Position(x=0, y=65, z=0))
    return Task(
        name_for(step), step, seen, list(attempts), None, lambda _: [], list(advice), is_retry=bool(attempts)
    )
