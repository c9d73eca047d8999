"""The goals beyond items that make sense here and now: farming, breeding, combat, rest and travel."""

from collections.abc import Iterator

from minewright.curriculum.goals import Breed, Goal, Put, Reach, Slay, Sleep
from minewright.curriculum.planner.final_steps import NIGHTFALL
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.needs import around
from minewright.curriculum.planner.ways.farming import SEEDS
from minewright.curriculum.selection.progress import Progress
from minewright.game.facts import FEED, kind_of
from minewright.game.observation import Observation

PLOT = 3
FAIR_FIGHTS = ("zombie", "skeleton", "spider")
FIT_TO_FIGHT = 18
DAWN = 22_000


def deeds_in_reach(game: Game, observation: Observation, progress: Progress) -> Iterator[Goal]:
    yield from (Put(block=crop, count=PLOT) for crop in SEEDS)
    yield from (Put(block=item) for item in observation.inventory if kind_of(item) == "sapling")
    yield from (Breed(mob=mob) for mob in FEED if mob in observation.mobs)
    if observation.health >= FIT_TO_FIGHT:
        yield from (Slay(mob=mob) for mob in FAIR_FIGHTS if mob in around(observation))
    if NIGHTFALL <= observation.time_of_day < DAWN and not observation.location.is_underground:
        yield Sleep()
    sighted = {place.name for place in progress.places if place.kind == "biome"} & game.data.biomes
    yield from (Reach(where=biome) for biome in sorted(sighted - progress.biomes - {observation.biome}))
