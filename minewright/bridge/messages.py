"""What crosses between Python and the bot."""

import math
from typing import Literal

from pydantic import BaseModel, JsonValue

Inventory = dict[str, int]
Perception = Literal["all", "visible"]


class Position(BaseModel, frozen=True):
    x: float
    y: float
    z: float

    @property
    def key(self) -> str:
        return f"{self.x} {self.y} {self.z}"

    def distance_to(self, other: "Position") -> float:
        return math.dist((self.x, self.y, self.z), (other.x, other.y, other.z))


class Deeds(BaseModel):
    """What the bot has done and the server has confirmed, counted on from what `Body.recall` was told."""

    killed: Inventory = {}
    placed: Inventory = {}
    """Blocks by name, crops too, less those that have been dug since."""
    bred: Inventory = {}
    slept: int = 0


class Observation(BaseModel):
    """The bot's state, as the server last confirmed it."""

    position: Position
    dimension: str = "overworld"
    """Else "the_nether", "the_end", or the name of a kind of world that the server has made up."""
    inventory: Inventory = {}
    durability: Inventory = {}
    """For each kind of tool or armour held, the uses left in all of them together."""
    health: float = 20
    food: int = 20
    biome: str = ""
    time_of_day: int = 0
    """Ticks since sunrise, from 0 to 23,999."""
    ticks: int = 0
    """The age of the world, by the server's clock."""
    deaths: int = 0
    """Deaths since this body was made."""
    blocks: dict[str, float] = {}
    """Each kind of block nearby, with the distance to the nearest."""
    mobs: dict[str, float] = {}
    """Each kind of mob nearby, with the distance to the nearest."""
    worn: list[str] = []
    deeds: Deeds = Deeds()


class Place(BaseModel):
    """Somewhere worth remembering. A cell holds one place, apart from home, of which there is one."""

    kind: Literal["station", "chest", "ore", "biome", "death", "home", "built", "scaffolding"]
    """The last two are single blocks, remembered only so that the bot knows its own work."""
    name: str
    """The block or biome that is there."""
    position: Position
    contents: Inventory = {}
    own: bool = False
    """Whether the bot put it there."""

    @property
    def key(self) -> str:
        return self.kind if self.kind == "home" else self.position.key


class Patch(BaseModel):
    """One chunk as seen from above: 4 by 4 samples, in rows from north to south."""

    x: int
    z: int
    """The chunk's coordinates."""
    blocks: list[str]
    heights: list[int]


class Chat(BaseModel):
    player: str
    """Who the server says sent it, whatever the text claims."""
    text: str
    whispered: bool = False


class News(BaseModel):
    """What the bot has noticed since it was last asked."""

    places: list[Place] = []
    """New or changed."""
    gone: list[Position] = []
    """Places that are no longer there. They went before `places` came, and home is never one."""
    ground: list[Patch] = []

    def applied_to(self, places: list[Place]) -> list[Place]:
        outdated = {position.key for position in self.gone} | {place.key for place in self.places}
        return [place for place in places if place.key not in outdated] + self.places

    def followed_by(self, later: "News") -> "News":
        places = later.applied_to(self.places)
        return News(places=places, gone=self.gone + later.gone, ground=self.ground + later.ground)


class Tidings(BaseModel):
    """What is fetched all the while, since the bot's process could be lost at any moment."""

    deeds: Deeds
    news: News
    heard: list[Chat]
    notices: list[str]


class BlockChange(BaseModel):
    position: Position
    before: str
    after: str


class Program(BaseModel):
    """JavaScript to run as a skill: its last top-level async function is called with the arguments."""

    code: str
    arguments: dict[str, JsonValue] = {}
    library: dict[str, str] = {}
    """The code of the skills that it may call, by name."""
    keep: Inventory = {}
    """How many of each item the plan needs. Only what is held beyond that is spent on scaffolding."""
    spend: Inventory = {}
    """The part of `keep` that the plan set aside for this very skill, as ingredients or fuel."""


class Bans(BaseModel, frozen=True):
    """What the owner has forbidden, by the game's names."""

    blocks: frozenset[str] = frozenset()
    """Not to be dug."""
    mobs: frozenset[str] = frozenset()
    """Not to be hit, but in self-defence."""
    items: frozenset[str] = frozenset()
    """Not to be made."""

    def __or__(self, other: "Bans") -> "Bans":
        return Bans(**{name: names | getattr(other, name) for name, names in self})


class Signature(BaseModel):
    """What can be told about a skill's code without running it."""

    name: str = ""
    """Its last top-level async function."""
    error: str | None = None
    """Why it cannot run at all."""


class Outcome(BaseModel):
    """How a program ended. No error only means that it returned: the game says whether it worked."""

    error: str | None = None
    value: JsonValue = None
    log: list[str] = []
    trace: list[str] = []
    """The library's skills that the error passed through, outermost first. The last one threw it."""
    lacking: bool = False
    """Whether the error says that the bot did not hold an ingredient or tool."""
    returned: list[str] = []
    """The library's skills that were called and returned without an error."""
    changed: list[BlockChange] = []
    """The blocks near the bot that are not what they were."""
    spent: dict[str, float] = {}
    """The game seconds that went to digging, smelting, walking and waiting."""
    interrupted: float = 0
    """How many of those went to reflexes, such as fights."""
    seconds: float = 0
    """How long it took in real time."""


class Action(BaseModel):
    """One word of the vocabulary that skills are written in, as the prompt and the docs describe it."""

    name: str
    signature: str
    description: str
