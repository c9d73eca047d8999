"""The three kinds of blueprint file. Each is known by its content, whatever its name."""

from collections.abc import Iterator
from itertools import islice, product
from math import prod
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, Field, NonNegativeInt, StringConstraints, ValidationError
from pydantic.alias_generators import to_pascal

from minewright.curriculum.blueprint.nbt import FORMATS, read_nbt
from minewright.errors import BadInputError
from minewright.game.land import Box, Cell, shifted
from minewright.system.files import first_fault

LONGEST_SIDE = 64
"""From any side of it, the bot has the whole in view."""
MOST_REGIONS = 16

Word = Annotated[str, StringConstraints(pattern=r"^[\w.:/-]{1,100}$")]
State = Annotated[
    str, StringConstraints(pattern=r"^[\w.:/-]{1,100}(\[(\w+=\w+(,\w+=\w+)*)?\])?$", max_length=400)
]
Property = Annotated[str, StringConstraints(pattern=r"^\w{1,40}$")]
Cells = dict[Cell, str]


class TooLargeError(ValueError):
    """Raised before any cell is unpacked."""


def read_cells(path: Path) -> Cells:
    """The state of each cell that the file speaks of, counted from its lowest corner."""
    tags = read_nbt(path)
    if isinstance(tags.get("Schematic"), dict):
        tags = tags["Schematic"]
    try:
        return _cells(tags, path)
    except TooLargeError as error:
        raise BadInputError(f"{path} is too large: {error}. Save a smaller part of the build.") from None
    except ValidationError as error:
        raise BadInputError(f"{path} is damaged: {first_fault(error)[:200]}.") from None
    except LookupError:
        raise BadInputError(f"{path} is damaged: it uses a block that its palette lacks.") from None
    except ValueError as error:
        raise BadInputError(f"{path} is damaged: {error}.") from None


def _cells(tags: dict[str, Any], path: Path) -> Cells:
    if "Regions" in tags:
        return Litematic.model_validate(tags).cells()
    if "blocks" in tags:
        return Structure.model_validate(tags).cells()
    if "Materials" in tags:
        raise BadInputError(
            f"{path} is an MCEdit schematic, from before Minecraft 1.13. Load it in WorldEdit or Litematica, "
            "and save it again."
        )
    if "Width" in tags:
        # Version 3 moved these two into Blocks, and renamed one.
        blocks = tags.get("Blocks")
        moved = (
            {"Palette": blocks.get("Palette"), "BlockData": blocks.get("Data")}
            if isinstance(blocks, dict)
            else {}
        )
        return Sponge.model_validate(tags | moved).cells()
    raise BadInputError(f"{path} holds NBT, but is not {FORMATS}.")


class Tags(BaseModel, alias_generator=to_pascal):
    pass


class Sponge(Tags):
    width: int
    height: int
    length: int
    palette: dict[State, int]
    block_data: bytes

    def cells(self) -> Cells:
        # The sides are unsigned, which NBT has no tag for.
        size = _checked((self.width & 0xFFFF, self.height & 0xFFFF, self.length & 0xFFFF))
        states = {number: state for state, number in self.palette.items()}
        numbers = islice(_varints(self.block_data), prod(size) + 1)
        return _in_layers(size, [states[number] for number in numbers])


class Entry(Tags):
    name: Word
    properties: dict[Property, Property] = Field(default={}, max_length=20)

    def __str__(self) -> str:
        listed = ",".join(f"{name}={value}" for name, value in self.properties.items())
        return f"{self.name}[{listed}]" if listed else self.name


class Vector(BaseModel):
    x: int
    y: int
    z: int


class Region(Tags):
    position: Vector
    size: Vector
    """Negative where the selection was dragged backwards from its position."""
    block_state_palette: list[Entry]
    block_states: list[int]

    @property
    def box(self) -> Box:
        start = self.position.x, self.position.y, self.position.z
        x, y, z = (side - int(np.sign(side)) for _, side in self.size)
        return Box.round([start, shifted(start, (x, y, z))])

    def cells(self) -> Cells:
        """The numbers are packed end to end, lowest bit first, and may straddle two longs."""
        states, size = list(map(str, self.block_state_palette)), _size(self.box)
        width = max(2, (len(states) - 1).bit_length())
        bits = np.unpackbits(np.array(self.block_states, "<i8").view(np.uint8), bitorder="little")
        count = min(prod(size), len(bits) // width)
        numbers = bits[: count * width].reshape(count, width) @ (1 << np.arange(width))
        return _in_layers(size, [states[number] for number in numbers.tolist()])


class Litematic(Tags):
    regions: dict[str, Region] = Field(min_length=1)

    def cells(self) -> Cells:
        if len(self.regions) > MOST_REGIONS:
            raise TooLargeError(f"it has {len(self.regions)} regions, and the limit is {MOST_REGIONS}")
        whole = Box.round([corner for region in self.regions.values() for corner in region.box])
        _checked(_size(whole))
        cells: Cells = {}
        for region in self.regions.values():
            x, y, z = (at - low for at, low in zip(region.box.low, whole.low, strict=True))
            for cell, state in region.cells().items():
                # Where regions overlap, one's empty space does not erase the other's blocks.
                if (there := shifted(cell, (x, y, z))) not in cells or state != "minecraft:air":
                    cells[there] = state
        return cells


class Placed(BaseModel):
    pos: Cell
    state: NonNegativeInt


class Structure(BaseModel):
    size: Cell
    palette: list[Entry] = []
    palettes: list[list[Entry]] = []
    """Of a structure that comes in several woods. The first is built."""
    blocks: list[Placed]

    def cells(self) -> Cells:
        box = Box((0, 0, 0), shifted(_checked(self.size), (-1, -1, -1)))
        states = list(map(str, self.palette or self.palettes[0]))
        cells = {block.pos: states[block.state] for block in self.blocks}
        if cells and not all(map(box.holds, Box.round(cells))):
            raise ValueError("it has a block outside its own size")
        return cells


def _size(box: Box) -> Cell:
    x, y, z = map(len, box.spans)
    return x, y, z


def _checked(size: Cell) -> Cell:
    if max(size) > LONGEST_SIDE:
        raise TooLargeError(
            f"it is {' x '.join(map(str, size))}, and the limit is {LONGEST_SIDE} blocks a side"
        )
    return size


def _in_layers(size: Cell, states: list[str]) -> Cells:
    if len(states) != prod(size):
        raise ValueError(f"its blocks do not fill its size of {' x '.join(map(str, size))} exactly")
    order = product(range(size[1]), range(size[2]), range(size[0]))
    return {(x, y, z): state for (y, z, x), state in zip(order, states, strict=True)}


def _varints(data: bytes) -> Iterator[int]:
    number = shift = 0
    for byte in data:
        number, shift = number | (byte & 0x7F) << shift, shift + 7
        if byte < 0x80:
            yield number
            number = shift = 0
        elif shift > 28:
            raise ValueError("its blocks are not numbers")
