"""A blueprint and its place, as the user gave them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from minewright.bridge.protection import read_coordinates
from minewright.curriculum.blueprint.design import AIR, Design, objection
from minewright.curriculum.goals import Blueprint
from minewright.curriculum.planner.game import Game
from minewright.errors import BadInputError
from minewright.game.land import Cell, name_of

WORLD_EDGE = 29_999_900
At = str | Sequence[float]


@dataclass(frozen=True)
class Order:
    design: Design
    at: Cell | None = None

    @classmethod
    def read(cls, blueprint: str | Path | Design | None, at: At | None) -> Self | None:
        if blueprint is None:
            if at is not None:
                raise BadInputError("--at says where a blueprint goes. Name one with --blueprint FILE.")
            return None
        corner = None if at is None else _cell(at if isinstance(at, str) else ",".join(map(str, at)))
        return cls(blueprint if isinstance(blueprint, Design) else Design.read(Path(blueprint)), corner)

    def goal(self, game: Game) -> Blueprint:
        """Refuses what this version of the game has no room for, or no block of."""
        states = set(self.design.placed((0, 0, 0), game).values()) - {AIR}
        if states and all(objection(state, game) for state in states):
            names = ", ".join(sorted(set(map(name_of, states)))[:10])
            raise BadInputError(
                f"No block of {self.design.name} can be placed in Minecraft {game.version}: {names}."
            )
        if self.at:
            heights = range(-64, 320) if "meadow" in game.data.biomes else range(256)  # Both came with 1.18.
            low, high = (self.at[1] + corner[1] for corner in self.design.box)
            if low not in heights or high not in heights:
                raise BadInputError(
                    f"With that --at, {self.design.name} would reach from y = {low} to {high}, and "
                    f"blocks can stand from {heights[0]} to {heights[-1]}. The height is the second number."
                )
        return self.design.goal(self.at)


def _cell(text: str) -> Cell:
    labels = "".join(re.findall(r"(?i)\b([xyz]) ?[=:]", text)).lower()
    numbers = read_coordinates(re.sub(r"(?i)\b([xyz] ?[=:]|xyz:|block:)", " ", text))
    if len(numbers) != 3 or labels not in ("", "xyz"):
        raise BadInputError(
            f"--at should be three numbers, as X,Y,Z, such as --at=-12,64,30. Got {text[:60]!r}."
        )
    x, y, z = numbers
    if max(abs(x), abs(z)) > WORLD_EDGE:
        raise BadInputError(f"--at {x},{y},{z} is beyond the edge of the world.")
    return x, y, z
