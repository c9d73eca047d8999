"""Where a block or a mob is found, and what it takes to get there."""

from dataclasses import dataclass
from math import ceil, hypot

from minewright.bridge.messages import Observation, Perception, Position
from minewright.curriculum.goals import NEAR
from minewright.curriculum.tree import Instruction

# Rough game seconds to find something that is not in sight.
EVERYWHERE, COMMON, REGIONAL, RARE, DEEP = 30, 60, 200, 400, 600
SURFACE = 64
UNDERGROUND = 54
"""Below this height the bot is taken to be under the ground."""
# Game seconds for each block of distance.
WALKING, SHAFT, TUNNEL = 0.25, 1.5, 3
BLIND_DIGS = 5
"""How many times longer the tunnels are when the bot cannot see through rock."""


def journey(start: Position, end: Position) -> float:
    """Rough game seconds. With one end under the ground, some of the way is walked and some dug."""
    pace = (WALKING, 4 * WALKING, TUNNEL)[(start.y < UNDERGROUND) + (end.y < UNDERGROUND)]
    return hypot(end.x - start.x, end.z - start.z) * pace + abs(end.y - start.y) * SHAFT


@dataclass(frozen=True)
class Site:
    name: str
    search: int
    found: str
    level: int | None = None
    """The height to dig down to. None for what is looked for from the surface."""
    digs: int = 0
    """The blocks of rock in the way of each one, for a bot that knows where it lies."""
    at: Position | None = None
    """Where the bot remembers it to be."""

    @staticmethod
    def beside(name: str, position: Position) -> "Site":
        level = ceil(position.y) + NEAR if position.y < UNDERGROUND else None
        return Site(name, 0, "", level=level, at=position)

    def seconds(self, observation: Observation) -> float:
        if self.at:
            return journey(observation.position, self.at)
        y = observation.position.y
        distance = observation.blocks.get(self.name, observation.mobs.get(self.name))
        if self.level is not None and y > self.level:
            return self.search + (y - self.level) * SHAFT
        climb = (SURFACE - y) * SHAFT if self.level is None and y < UNDERGROUND else 0
        if distance is None:
            return self.search + climb
        return min(self.search + climb, distance * (TUNNEL if self.digs or y < UNDERGROUND else WALKING))

    def rock(self, finds: int, y: float, perception: Perception) -> int:
        """The blocks dug from height y: down, along (with one fruitless find), and to clear the way back."""
        along = self.digs * (finds + 1) * (BLIND_DIGS if perception == "visible" else 1)
        down = 0 if self.level is None else max(0, y - self.level)
        return round(down * 1.25 + along)

    def fact(self) -> str:
        depth = "" if self.level is None else f", best at y = {self.level}"
        return f"{self.name} is found {self.found}{depth}."

    def approach(self) -> list[Instruction]:
        if self.level is None:
            return [Instruction(action="explore", target=self.name, repeated=True)]
        return [
            Instruction(action="digDown", target=str(self.level), sought=self.name, repeated=True),
            Instruction(action="tunnel", target=self.name, repeated=True),
        ]
