"""What a blueprint asks for in each cell, and what that takes."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from minewright.curriculum.blueprint.formats import Cells, read_cells
from minewright.curriculum.goals import Blueprint
from minewright.curriculum.planner.game import Game
from minewright.errors import BadInputError
from minewright.game.facts import chosen, kind_of, material
from minewright.game.land import UNSEEN, Box, Cell, Land, name_of, position_of, shifted
from minewright.game.places import SOIL
from minewright.system.files import write_whole
from minewright.system.terminal import one_line

MOST_BLOCKS = 20_000
MOST_IN_A_CELL = 8
AIR = "air"
RENAMED = [("grass", "short_grass"), ("grass_path", "dirt_path"), ("chain", "iron_chain")]
"""Between the versions that the bot plays."""


@dataclass(frozen=True)
class Design:
    name: str
    cells: Cells
    """Counted from its lowest corner. A cell that is not here is left as it is."""

    @classmethod
    def read(cls, path: Path) -> Self:
        cells = read_cells(path)
        plain = {state: _plain(state) for state in set(cells.values()) if "structure_void" not in state}
        cells = {cell: plain[state] for cell, state in cells.items() if state in plain}
        if odd := next((state for state in plain.values() if not _is_countable(state)), None):
            raise BadInputError(f"{path} is damaged: it has a block with no sensible amount, {odd}.")
        blocks = [cell for cell, state in cells.items() if state != AIR]
        if not blocks:
            raise BadInputError(f"{path} holds no block, only air.")
        if len(blocks) > MOST_BLOCKS:
            raise BadInputError(
                f"{path} is too large: it has {len(blocks)} blocks, and the limit is {MOST_BLOCKS}."
            )
        # A selection is often drawn loosely, and the land round the build is not to be dug away for that.
        tight = Box.round(blocks).cells()
        return cls(one_line(path.name)[:80], {cell: cells[cell] for cell in tight if cell in cells})

    @classmethod
    def of(cls, name: str, cells: Mapping[Cell, str]) -> Self:
        """From cells anywhere. To build it just there, `at` is `Box.round(cells).low`."""
        x, y, z = Box.round(cells).low
        return cls(name, {shifted(cell, (-x, -y, -z)): _plain(state) for cell, state in cells.items()})

    @classmethod
    def load(cls, run: Path, goal: Blueprint) -> Self:
        file = cells_file(run, goal.digest)
        try:
            states = Land.model_validate_json(file.read_bytes()).states()
        except (OSError, ValidationError, ValueError, IndexError):
            raise BadInputError(
                f"{file} is missing or damaged. Give the file again with --blueprint."
            ) from None
        return cls(goal.name, {cell: state for cell, state in states.items() if state != UNSEEN})

    def save(self, run: Path) -> None:
        file = cells_file(run, self.digest)
        file.parent.mkdir(exist_ok=True)
        write_whole(file, self._saved)

    def goal(self, at: Cell | None = None) -> Blueprint:
        return Blueprint(name=self.name, digest=self.digest, at=position_of(at) if at else None)

    def placed(self, at: Cell, game: Game) -> Cells:
        """With the names that this version has for its blocks."""
        pairs = (*RENAMED, *(pair[::-1] for pair in RENAMED))
        names = {old: new for old, new in pairs if new in game.data.blocks}
        states = {
            state: state.replace(name := name_of(state), names.get(name, name), 1)
            for state in set(self.cells.values())
        }
        return {shifted(cell, at): states[state] for cell, state in self.cells.items()}

    @cached_property
    def box(self) -> Box:
        return Box.round(self.cells)

    @property
    def digest(self) -> str:
        return hashlib.sha256(self._saved).hexdigest()[:16]

    @cached_property
    def _saved(self) -> bytes:
        blank = Land(box=self.box, palette=[UNSEEN], cells=[0] * self.box.volume)
        return blank.changed(self.cells).model_dump_json().encode()


def cells_file(run: Path, digest: str) -> Path:
    return run / "blueprints" / f"{digest}.json"


def _plain(state: str) -> str:
    """Only what a player chooses is kept."""
    state = state.removeprefix("minecraft:")
    listed = ",".join(sorted(f"{name}={value}" for name, value in chosen(state).items()))
    return AIR if is_empty(state) else f"{name_of(state)}[{listed}]" if listed else name_of(state)


def _is_countable(state: str) -> bool:
    """Candles, snow and the like come several to a cell."""
    try:
        return all(count <= MOST_IN_A_CELL for _, count in filter(None, [material(state, [name_of(state)])]))
    except ValueError:
        return False


def is_empty(state: str) -> bool:
    return kind_of(name_of(state)) == AIR


def matches(wanted: str, found: str) -> bool:
    if wanted == AIR:
        return is_empty(found)
    is_same = name_of(wanted) == name_of(found) or {name_of(wanted), name_of(found)} == SOIL
    return is_same and chosen(wanted).items() <= chosen(found).items()


def materials(states: Iterable[str], game: Game) -> Counter[str]:
    needed: Counter[str] = Counter()
    for state, times in Counter(states).items():
        item, count = cost(state, AIR, game)
        needed[item] += count * times
    return +needed


def cost(wanted: str, found: str, game: Game) -> tuple[str, int]:
    """The item for a cell, and how many. A block that stands the wrong way round is used again."""
    item, count = material(wanted, game.items) or ("", 0)
    reused = material(found, game.items) if name_of(found) == name_of(wanted) else None
    return item, max(0, count - reused[1]) if reused else count


def objection(state: str, game: Game) -> str | None:
    """Why no materials would do."""
    if name_of(state) not in game.data.blocks:
        return f"Minecraft {game.version} has no such block"
    return None if state == AIR or material(state, game.items) else "no item places it"
