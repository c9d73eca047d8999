"""Looks at an embedded world that is not running."""

import json
import subprocess
import zlib
from array import array
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import Base64Bytes, BaseModel, TypeAdapter

from minewright.errors import UnavailableError
from minewright.game.land import UNSEEN, Cell
from minewright.system.node import NODE, node_environment

SCRIPT = Path(__file__).parent / "js" / "inspect.js"
BOTTOM, TOP = -64, 319


class Entity(BaseModel):
    name: str
    position: tuple[float, float, float]


@dataclass
class SavedWorld:
    """A world as it was last saved, or at its scene's time limit, beside the land as it began."""

    began: Callable[[Cell], str]
    """A cell's state. It is UNSEEN more than a chunk away from every change."""
    changes: dict[Cell, str]
    entities: list[Entity] = field(default_factory=list)
    containers: dict[Cell, Counter[str]] = field(default_factory=dict)
    inventories: dict[str, Counter[str]] = field(default_factory=dict)
    """By player."""

    def now(self, cell: Cell) -> str:
        return self.changes.get(cell) or self.began(cell)


class _Stack(BaseModel):
    name: str
    count: int


class _Saved(BaseModel):
    palette: dict[int, str]
    chunks: list[tuple[int, int, Base64Bytes]]
    changes: list[tuple[Cell, str]]
    entities: list[Entity]
    containers: list[tuple[Cell, list[_Stack | None]]]
    players: dict[str, list[_Stack | None]]


def read_saved(folder: Path) -> SavedWorld:
    saved = _Saved.model_validate_json(_ask(folder=str(folder)))
    chunks = {(x, z): array("H", zlib.decompress(blocks)) for x, z, blocks in saved.chunks}

    def began(cell: Cell) -> str:
        x, y, z = cell
        if not (blocks := chunks.get((x >> 4, z >> 4))) or not BOTTOM <= y <= TOP:
            return UNSEEN
        return saved.palette[blocks[(y - BOTTOM) << 8 | (z & 15) << 4 | x & 15]]

    return SavedWorld(
        began=began,
        changes=dict(saved.changes),
        entities=saved.entities,
        containers={cell: _counted(stacks) for cell, stacks in saved.containers},
        inventories={name: _counted(stacks) for name, stacks in saved.players.items()},
    )


def find_meadow(seed: int) -> Cell:
    """The nearest place to the origin with level, dry grassland, and oaks and birches within 48 blocks."""
    return TypeAdapter[Cell](Cell).validate_json(_ask(seed=str(seed)))


def _counted(stacks: Iterable[_Stack | None]) -> Counter[str]:
    return sum((Counter({stack.name: stack.count}) for stack in stacks if stack), Counter())


def _ask(**question: str) -> str:
    done = subprocess.run(
        [NODE, "--disable-warning=ExperimentalWarning", SCRIPT],
        input=json.dumps(question),
        capture_output=True,
        encoding="utf-8",
        env=node_environment(),
        check=False,
    )
    if done.returncode:
        causes = (line for line in done.stderr.splitlines() if "Error: " in line)
        raise UnavailableError(f"The embedded world could not be read: {next(causes, done.returncode)}.")
    return done.stdout
