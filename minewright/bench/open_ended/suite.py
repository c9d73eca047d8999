"""The 20 goals, each in two variants, and how their episodes begin."""

from collections.abc import Collection, Iterator
from pathlib import Path

from minewright.agent.limits import Limits
from minewright.bench.figures import Figure
from minewright.bench.open_ended import buildings, farms, grounds
from minewright.bench.open_ended.work import Work
from minewright.bench.results import EpisodeSpec, Played
from minewright.bench.suite import Suite
from minewright.bench.trial import Score, Trial, WorldTrial
from minewright.curriculum.goals import Goal
from minewright.curriculum.planner.game import Game
from minewright.curriculum.reading.assignment import read_goals
from minewright.errors import BadInputError
from minewright.game.scene import Scene
from minewright.runner.settings import Settings
from minewright.world.embedded import set_scene
from minewright.world.inspection import SavedWorld, find_meadow

OAK, BIRCH, STONE = "oak_planks", "birch_planks", "cobblestone"
WORKS: dict[str, tuple[Work, Work]] = {
    "house": (buildings.House(block=OAK, size=5), buildings.House(block=BIRCH, size=7)),
    "pen": (farms.Pen(block="oak_fence", size=5, sheep=2), farms.Pen(block="birch_fence", size=6, sheep=3)),
    "field": (farms.Field(crop="wheat", size=5), farms.Field(crop="carrots", size=7)),
    "bridge": (buildings.Bridge(block=OAK, width=2, span=5), buildings.Bridge(block=STONE, width=3, span=7)),
    "watchtower": (
        buildings.Watchtower(block=STONE, size=3, height=5),
        buildings.Watchtower(block=OAK, size=4, height=6),
    ),
    "mine": (grounds.Mine(depth=8, lit_within=5), grounds.Mine(depth=12, lit_within=4)),
    "wall": (
        buildings.Wall(block=STONE, length=8, height=3),
        buildings.Wall(block=BIRCH, length=11, height=2),
    ),
    "supplies": (
        grounds.Supplies(stock={STONE: 12, "oak_log": 4}),
        grounds.Supplies(stock={"dirt": 8, BIRCH: 20}),
    ),
    "pillar": (buildings.Pillar(block=STONE, height=6), buildings.Pillar(block="birch_log", height=8)),
    "pyramid": (buildings.Pyramid(block=STONE, size=5), buildings.Pyramid(block=OAK, size=7)),
    "gateway": (
        buildings.Arch(block="oak_log", width=2, height=3),
        buildings.Arch(block=STONE, width=3, height=4),
    ),
    "staircase": (
        buildings.Staircase(block="oak_stairs", steps=4),
        buildings.Staircase(block="cobblestone_stairs", steps=6),
    ),
    "pool": (grounds.Pool(block=STONE, size=2), grounds.Pool(block=BIRCH, size=3)),
    "pit": (grounds.Pit(size=3, depth=3), grounds.Pit(size=4, depth=4)),
    "path": (grounds.Road(block=STONE, length=10, width=2), grounds.Road(block=OAK, length=8, width=3)),
    "lamps": (
        grounds.Lamps(block="oak_fence", count=3, height=2, gap=3),
        grounds.Lamps(block="birch_fence", count=4, height=3, gap=2),
    ),
    "camp": (grounds.Camp(block=OAK, size=4), grounds.Camp(block=STONE, size=5)),
    "pavilion": (
        buildings.Pavilion(block="oak_log", roof=OAK, length=4, width=4),
        buildings.Pavilion(block=STONE, roof=BIRCH, length=6, width=5),
    ),
    "orchard": (
        farms.Orchard(wood="oak", rows=2, each=3, gap=3),
        farms.Orchard(wood="birch", rows=3, each=4, gap=2),
    ),
    "chessboard": (
        grounds.Chessboard(block=OAK, other=STONE, size=4),
        grounds.Chessboard(block=BIRCH, other="oak_log", size=6),
    ),
}
ROUNDS = ("round 1", "round 2")
KIT = {
    **{f"iron_{tool}": 1 for tool in ("pickaxe", "axe", "shovel", "hoe", "sword")},
    "bread": 32,
    "water_bucket": 2,
    "coal": 16,
    "white_wool": 3,
    "wheat": 8,
    "wheat_seeds": 64,
    "carrot": 64,
    "oak_sapling": 16,
    "birch_sapling": 16,
}


class Commission(WorldTrial):
    work: Work

    def set_up(self, run: Path, settings: Settings) -> list[Goal]:
        spawn = find_meadow(settings.seed)
        commands = [f"give @a {item} {count}" for item, count in KIT.items()]
        # From a little above the ground, which is not quite level.
        commands += [f"summon {mob} ~-4 ~2 ~{2 * n - 4}" for n, mob in enumerate(self.work.animals())]
        set_scene(run / "world", Scene(spawn=spawn, land=self.work.land(spawn), commands=commands))
        return read_goals([self.work.words(spawn)], Game.load(settings.minecraft), free_text=True)

    def score(self, world: SavedWorld) -> Score:
        return self.work.score(world)


class OpenEnded(Suite):
    about = (
        "Goals in words, and then the same with other sizes and materials, in new worlds and with the "
        "library that the first round left. Each starts on level grassland near a wood, with sheep or a "
        f"stream if it needs them, and this kit: {', '.join(f'{n} {item}' for item, n in KIT.items())}."
    )
    limits = Limits(iterations=40, game_minutes=60)
    seeds = "1"
    learns_in = ROUNDS[0]

    def __init__(self, only: Collection[int] = (), round_: int | None = None) -> None:
        """Goals and rounds are numbered from 1."""
        if not all(1 <= number <= len(WORKS) for number in only):
            raise BadInputError(f"--only takes goals from 1 to {len(WORKS)}.")
        self._names = [name for number, name in enumerate(WORKS, 1) if number in only or not only]
        self.cases = {name: {} for number, name in enumerate(ROUNDS, 1) if round_ in (number, None)}

    def check(self, settings: Settings) -> None:
        if settings.model == "none":
            raise BadInputError("Goals in words need a model, so open-ended does not go with --model none.")

    def goals(self, settings: Settings, sample: int | None) -> list[str | None]:
        return [*self._names]

    def world_seed(self, task: EpisodeSpec) -> int:
        """Seed 7 plays the first round in the worlds 7101 to 7120, and the second in 7201 to 7220."""
        number = 100 * (ROUNDS.index(task.case) + 1) + list(WORKS).index(task.goal or "") + 1
        return (1000 * task.seed + number) % 2**63

    def trial(self, task: EpisodeSpec) -> Trial:
        return Commission(work=WORKS[task.goal or ""][ROUNDS.index(task.case)])

    def figures(self, played: list[Played]) -> Iterator[Figure]:
        passed = [bool(each.score and each.score.value) for each in played]
        calls = [each.status.usage.code_calls for each in played]
        yield Figure.share("passed", passed)
        free = [has_passed and not made for has_passed, made in zip(passed, calls, strict=True)]
        yield Figure.share("passed with no code call", free)
        yield Figure.median("code-writing calls", calls)
        yield Figure.median("game minutes", [each.status.game_seconds / 60 for each in played])
