"""What crosses between Python and the bot."""

from pydantic import BaseModel, Field, JsonValue

from minewright.game.observation import Deeds, Inventory
from minewright.game.places import BlockChange, News


class Chat(BaseModel):
    player: str
    """Who the server says sent it, whatever the text claims."""
    text: str
    whispered: bool = False


class Piece(BaseModel):
    """The frames that were recorded for the 3D view since the last piece."""

    after: int | None
    """The tick of the frame before these, or None if they begin a clip."""
    frames: str
    tick: int
    """Of the last frame, counted from the start of its clip."""


class Updates(BaseModel):
    """What is fetched all the while, since the bot's process could be lost at any moment."""

    deeds: Deeds
    news: News
    heard: list[Chat]
    notices: list[str]
    others: list[str]
    """The other players who are in the game."""
    recorded: list[Piece]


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
    reused: list[str] = []
    """The stations that the next steps use on the same spot, which `pickUp` leaves standing."""
    may_leave: bool = False
    """Whether the bot has other work, for which it may end the skill and leave a furnace burning."""
    room: int = 0
    """How far to each side it may build. The bot first walks that far clear of what it has to spare."""
    urgent: bool = False
    """Whether it starts without waiting for a reflex to end, so that it can call the bot out of a shelter."""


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
    left: str = Field(default="", exclude_if=lambda left: not left)
    """What it left under way, if that ended it."""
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
