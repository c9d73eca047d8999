"""A box of blocks, as the bot knows it."""

from collections.abc import Collection, Iterator
from itertools import product
from math import floor, prod
from typing import NamedTuple, Self

from pydantic import BaseModel

from minewright.game.location import Position

Cell = tuple[int, int, int]
UNSEEN = ""
FACES = ((1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1), (0, 1, 0), (0, -1, 0))


def cell_of(position: Position) -> Cell:
    return floor(position.x), floor(position.y), floor(position.z)


def position_of(cell: Cell) -> Position:
    return Position(x=cell[0], y=cell[1], z=cell[2])


def shifted(cell: Cell, by: Cell) -> Cell:
    return cell[0] + by[0], cell[1] + by[1], cell[2] + by[2]


def beside(cell: Cell) -> list[Cell]:
    """The six that share a face with it."""
    return [shifted(cell, side) for side in FACES]


def name_of(state: str) -> str:
    """A state is written as in a command: `oak_stairs[facing=north,half=top]`."""
    return state.partition("[")[0]


def properties_of(state: str) -> dict[str, str]:
    listed = state.partition("[")[2].removesuffix("]")
    return dict(pair.split("=", 1) for pair in listed.split(",") if pair)


class Box(NamedTuple):
    """Both corners are in it."""

    low: Cell
    high: Cell

    @classmethod
    def round(cls, cells: Collection[Cell]) -> Self:
        xs, ys, zs = zip(*cells, strict=True)
        return cls((min(xs), min(ys), min(zs)), (max(xs), max(ys), max(zs)))

    @property
    def spans(self) -> list[range]:
        return [range(low, high + 1) for low, high in zip(self.low, self.high, strict=True)]

    @property
    def volume(self) -> int:
        return prod(map(len, self.spans))

    def grown(self, across: int, up: int) -> "Box":
        return Box(shifted(self.low, (-across, -up, -across)), shifted(self.high, (across, up, across)))

    def holds(self, cell: Cell) -> bool:
        return all(at in span for at, span in zip(cell, self.spans, strict=True))

    def cells(self) -> Iterator[Cell]:
        """By x, then y, then z."""
        xs, ys, zs = self.spans
        return product(xs, ys, zs)

    def __str__(self) -> str:
        return ", ".join(f"{axis} {at[0]} to {at[-1]}" for axis, at in zip("xyz", self.spans, strict=True))


class Mob(BaseModel):
    name: str
    position: Position


class Land(BaseModel):
    box: Box
    palette: list[str]
    """Block states, and UNSEEN."""
    cells: list[int]
    """For each of the box's cells, its place in the palette."""
    mobs: list[Mob] = []

    def states(self) -> dict[Cell, str]:
        return dict(zip(self.box.cells(), map(self.palette.__getitem__, self.cells), strict=True))

    def names(self) -> dict[Cell, str]:
        names = list(map(name_of, self.palette))
        return dict(zip(self.box.cells(), map(names.__getitem__, self.cells), strict=True))

    def changed(self, changes: dict[Cell, str]) -> "Land":
        places: dict[str, int] = {}
        states = (changes.get(cell, state) for cell, state in self.states().items())
        cells = [places.setdefault(state, len(places)) for state in states]
        return self.model_copy(update={"palette": list(places), "cells": cells})

    def moved(self, by: Cell) -> "Land":
        box = Box(shifted(self.box.low, by), shifted(self.box.high, by))
        mobs = [
            Mob(name=it.name, position=position_of(shifted(cell_of(it.position), by))) for it in self.mobs
        ]
        return self.model_copy(update={"box": box, "mobs": mobs})
