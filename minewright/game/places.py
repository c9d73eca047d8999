"""What the bot remembers of the land."""

from typing import Literal

from pydantic import BaseModel, Field, field_validator

from minewright.game.location import OVERWORLD, Dimension, Location, Position
from minewright.game.observation import Inventory

SOIL = {"dirt", "grass_block"}
"""Each turns into the other by itself."""


class Place(BaseModel):
    """Somewhere worth remembering. A cell holds one place, apart from home and the base: one of each."""

    kind: Literal[
        "station",
        "chest",
        "ore",
        "biome",
        "herd",
        "death",
        "home",
        "base",
        "portal",
        "structure",
        "built",
        "scaffolding",
    ]
    """The last two are single blocks, remembered only so that the bot knows its own work."""
    name: str
    """The block or biome there. Or fortress, blaze_spawner, stronghold, end_portal_frame, bare_pillar."""
    position: Position
    dimension: Dimension = OVERWORLD
    contents: Inventory = {}
    """What a chest holds, a furnace was left to make, a ripe crop would give, or the eyes in a frame."""
    ready: int = Field(default=0, exclude_if=lambda ready: not ready)
    """The age of the world at which that furnace should be done, or what was dropped at a death may go."""
    own: bool = False
    """Whether the bot put it there."""

    @property
    def location(self) -> Location:
        return self.position.within(self.dimension)

    @property
    def key(self) -> str:
        return self.kind if self.kind in ("home", "base") else self.location.key


class Patch(BaseModel):
    """One chunk from above, or the Nether's at the bot's level: 4 by 4 samples, in rows from the north."""

    x: int
    z: int
    """The chunk's coordinates."""
    dimension: Dimension = OVERWORLD
    blocks: list[str]
    heights: list[int]


class News(BaseModel):
    """What the bot has noticed since it was last asked."""

    places: list[Place] = []
    """New or changed."""
    gone: list[Location] = []
    """Places that are no longer there. They went before `places` came, and home is never one."""
    ground: list[Patch] = []

    @field_validator("gone", mode="before")
    @classmethod
    def _located(cls, gone: list[object]) -> list[object]:
        """A bare position is in the Overworld."""
        return [at.within(OVERWORLD) if type(at) is Position else at for at in gone]

    def apply_to(self, places: dict[str, Place]) -> None:
        """They are by key."""
        for location in self.gone:
            places.pop(location.key, None)
        places.update((place.key, place) for place in self.places)

    def followed_by(self, later: "News") -> "News":
        later.apply_to(places := {place.key: place for place in self.places})
        return News(places=[*places.values()], gone=self.gone + later.gone, ground=self.ground + later.ground)


class BlockChange(BaseModel):
    position: Position
    before: str
    """A block's name. A crop has its age too, so that one that was reaped and sown again has changed."""
    after: str


def merged(earlier: list[BlockChange], later: list[BlockChange]) -> list[BlockChange]:
    net = {change.position: change for change in earlier}
    for change in later:
        net[change.position] = net.get(change.position, change).model_copy(update={"after": change.after})
    real = (change for change in net.values() if change.before != change.after)
    return [change for change in real if {change.before, change.after} != SOIL]
