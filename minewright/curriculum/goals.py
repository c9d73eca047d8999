"""What the bot can set out to do. Each kind of goal knows how the game's state shows that it is met."""

from abc import abstractmethod
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BaseModel, Field, JsonValue, PositiveInt

from minewright.curriculum.calls import Call
from minewright.game.location import Position
from minewright.game.observation import Deeds, Observation

NEAR = 4
"""A position or a height is reached from this many blocks away."""


class Aim(BaseModel, frozen=True):
    """What every kind of goal has."""

    @property
    @abstractmethod
    def subject(self) -> str:
        """Its item, block, mob, place or text."""

    @property
    @abstractmethod
    def promise(self) -> str:
        """What a skill for it does, in terms of the skill's parameters."""

    @abstractmethod
    def is_met(self, observation: Observation) -> bool: ...

    def arguments(self, left: int) -> dict[str, JsonValue]:
        """What a skill for it is called with, when this many are still to get or do."""
        return {}

    @property
    def is_trip(self) -> bool:
        """Whether it only takes the bot to where something else is done."""
        return False

    @property
    def is_standing(self) -> bool:
        """Whether it lasts until the owner says otherwise."""
        return False

    def begun(self, observation: Observation) -> Self:
        """The goal as it is taken up now. What was done before does not count."""
        return self


class Hold(Aim, frozen=True):
    """Have at least this many of an item in the inventory."""

    kind: Literal["hold"] = "hold"
    item: str
    count: PositiveInt = 1
    more: bool = Field(default=False, exclude_if=lambda more: not more)
    """Whether the count is on top of what is held when the goal is taken up."""
    by_one: bool = Field(default=False, exclude_if=lambda by_one: not by_one)
    """Whether one bot of a crew must hold them all. Otherwise what they hold together counts."""

    @property
    def subject(self) -> str:
        return self.item

    @property
    def promise(self) -> str:
        return f"ends with the bot holding count {self.item}"

    def is_met(self, observation: Observation) -> bool:
        return not self.more and observation.inventory.get(self.item, 0) >= self.count

    def begun(self, observation: Observation) -> Self:
        held = observation.inventory.get(self.item, 0) if self.more else 0
        return self.model_copy(update={"count": held + self.count, "more": False})

    def arguments(self, left: int) -> dict[str, JsonValue]:
        return {"count": self.count}

    def __str__(self) -> str:
        return f"hold {self.count} {'more ' * self.more}{self.item}"


class Wear(Aim, frozen=True):
    kind: Literal["wear"] = "wear"
    item: str

    @property
    def subject(self) -> str:
        return self.item

    @property
    def promise(self) -> str:
        return f"ends with the bot wearing the {self.item} that it holds"

    def is_met(self, observation: Observation) -> bool:
        return self.item in observation.worn

    def __str__(self) -> str:
        return f"wear {self.item}"


class Deed(Aim, frozen=True):
    """Something to do a number of times, from when the goal is taken up."""

    count: PositiveInt = 1
    start: int | None = None
    """The bot's tally when the goal was taken up."""

    @abstractmethod
    def tally(self, deeds: Deeds) -> int: ...

    def left(self, observation: Observation) -> int:
        return self.count - (0 if self.start is None else self.tally(observation.deeds) - self.start)

    def is_met(self, observation: Observation) -> bool:
        return self.left(observation) <= 0

    def arguments(self, left: int) -> dict[str, JsonValue]:
        return {"count": left}

    def begun(self, observation: Observation) -> Self:
        start = self.tally(observation.deeds) if self.start is None else self.start
        return self.model_copy(update={"start": start})


class Put(Deed, frozen=True):
    """Place blocks, or plant a crop, and leave them standing."""

    kind: Literal["place"] = "place"
    block: str

    @property
    def subject(self) -> str:
        return self.block

    @property
    def promise(self) -> str:
        return f"adds count more blocks of {self.block} to the world, and leaves them there"

    def tally(self, deeds: Deeds) -> int:
        return deeds.placed.get(self.block, 0)

    def __str__(self) -> str:
        grows = self.block.endswith(("wheat", "carrots", "potatoes", "beetroots", "sapling"))
        return f"{'plant' if grows else 'place'} {self.count} {self.block}"


class Slay(Deed, frozen=True):
    kind: Literal["kill"] = "kill"
    mob: str

    @property
    def subject(self) -> str:
        return self.mob

    @property
    def promise(self) -> str:
        return f"kills count more of the mob {self.mob}"

    def tally(self, deeds: Deeds) -> int:
        return deeds.killed.get(self.mob, 0)

    def __str__(self) -> str:
        return f"kill {self.count} {self.mob}"


class Breed(Deed, frozen=True):
    kind: Literal["breed"] = "breed"
    mob: str

    @property
    def subject(self) -> str:
        return self.mob

    @property
    def promise(self) -> str:
        return f"breeds count more young of the mob {self.mob}"

    def tally(self, deeds: Deeds) -> int:
        return deeds.bred.get(self.mob, 0)

    def __str__(self) -> str:
        return f"breed {self.count} {self.mob}"


class Sleep(Deed, frozen=True):
    kind: Literal["sleep"] = "sleep"

    @property
    def subject(self) -> str:
        return "bed"

    @property
    def promise(self) -> str:
        return "has the bot sleep in a bed"

    def tally(self, deeds: Deeds) -> int:
        return deeds.slept

    def arguments(self, left: int) -> dict[str, JsonValue]:
        return {}

    def __str__(self) -> str:
        return "sleep in a bed"


class Reach(Aim, frozen=True):
    kind: Literal["reach"] = "reach"
    where: Position | int | str
    """A position, a height or a biome."""
    name: str = Field(default="", exclude_if=lambda name: not name)
    """What the owner calls that position."""

    @property
    def is_trip(self) -> bool:
        return isinstance(self.where, Position)

    @property
    def subject(self) -> str:
        match self.where:
            case Position():
                return "position"
            case int():
                return "height"
        return self.where

    @property
    def promise(self) -> str:
        ends = {"position": "at x, y, z", "height": "at the height y"}
        return f"ends with the bot {ends.get(self.subject, f'in the biome {self.where}')}"

    def is_met(self, observation: Observation) -> bool:
        match self.where:
            case Position():
                return observation.position.distance_to(self.where) <= NEAR
            case int():
                return abs(observation.position.y - self.where) <= NEAR
        return observation.biome == self.where

    def arguments(self, left: int) -> dict[str, JsonValue]:
        match self.where:
            case Position():
                return {axis: round(value) for axis, value in self.where}
            case int():
                return {"y": self.where}
        return {}

    def __str__(self) -> str:
        match self.where:
            case Position() if self.name:
                return f"go to {self.name}"
            case Position(x=x, y=y, z=z):
                return f"reach {x:.0f}, {y:.0f}, {z:.0f}"
            case int():
                return f"reach y = {self.where}"
        return f"reach {self.where}"


class Stow(Aim, frozen=True):
    """Leave all of these items in a chest."""

    kind: Literal["store"] = "store"
    items: tuple[str, ...]
    chest: Position | None = Field(default=None, exclude_if=lambda chest: not chest)
    """The one that the owner pointed out. Without it, the bot uses one of its own."""

    @property
    def subject(self) -> str:
        return "surplus"

    @property
    def promise(self) -> str:
        return "leaves in a chest all that the bot holds of each name in the list items"

    def is_met(self, observation: Observation) -> bool:
        return observation.inventory.keys().isdisjoint(self.items)

    def arguments(self, left: int) -> dict[str, JsonValue]:
        return {"items": list(self.items)}

    def __str__(self) -> str:
        return f"store {self.items[0] if len(self.items) == 1 else f'{len(self.items)} kinds of item'}"


class Come(Aim, frozen=True):
    kind: Literal["come"] = "come"
    player: str

    @property
    def subject(self) -> str:
        return self.player

    @property
    def promise(self) -> str:
        return "ends with the bot beside the player"

    def is_met(self, observation: Observation) -> bool:
        seen = observation.players.get(self.player)
        return seen is not None and observation.position.distance_to(seen.position) <= NEAR

    def __str__(self) -> str:
        return f"come to {self.player}"


class Standing(Aim, frozen=True):
    """What lasts until the owner says otherwise, and so is never met."""

    @property
    def is_standing(self) -> bool:
        return True

    @property
    def promise(self) -> str:
        return f"does this until it is stopped: {self}"

    def is_met(self, observation: Observation) -> bool:
        return False


class Follow(Standing, frozen=True):
    kind: Literal["follow"] = "follow"
    player: str

    @property
    def subject(self) -> str:
        return self.player

    def __str__(self) -> str:
        return f"follow {self.player}"


class Guard(Standing, frozen=True):
    """Follow them, and fight the monsters that threaten them."""

    kind: Literal["guard"] = "guard"
    player: str

    @property
    def subject(self) -> str:
        return self.player

    def __str__(self) -> str:
        return f"guard {self.player}"


class Stay(Standing, frozen=True):
    kind: Literal["stay"] = "stay"
    position: Position | None = None
    """Without it, wherever the bot is when it takes the goal up."""

    @property
    def subject(self) -> str:
        return "position"

    def begun(self, observation: Observation) -> Self:
        return self.model_copy(update={"position": self.position or observation.position})

    def __str__(self) -> str:
        at = self.position
        return f"stay at {at.x:.0f}, {at.y:.0f}, {at.z:.0f}" if at else "stay here"


class Give(Deed, frozen=True):
    """Hand items over. They count once the player has picked them up."""

    kind: Literal["give"] = "give"
    player: str
    item: str

    @property
    def subject(self) -> str:
        return self.item

    @property
    def promise(self) -> str:
        return f"hands count {self.item} to the player"

    def tally(self, deeds: Deeds) -> int:
        return deeds.given.get(self.item, 0)

    def __str__(self) -> str:
        return f"give {self.player} {self.count} {self.item}"


class Take(Deed, frozen=True):
    """Pick up what the player has thrown, or is about to."""

    kind: Literal["take"] = "take"
    player: str

    @property
    def subject(self) -> str:
        return self.player

    @property
    def promise(self) -> str:
        return "picks up what the player throws"

    def tally(self, deeds: Deeds) -> int:
        return sum(deeds.received.values())

    def __str__(self) -> str:
        return f"take what {self.player} throws"


class FreeText(Aim, frozen=True):
    """What no state expresses. The critic judges it."""

    kind: Literal["free"] = "free"
    text: str
    needs: tuple[Hold, ...] | None = None
    """What to hold beforehand, once the model has found the goal small enough for one skill."""
    call: Call | None = Field(default=None, exclude_if=lambda call: not call)

    def arguments(self, left: int) -> dict[str, JsonValue]:
        return {argument.name: argument.value for argument in self.call.arguments} if self.call else {}

    @property
    def subject(self) -> str:
        return self.text

    @property
    def promise(self) -> str:
        return f"does this: {self.call.pattern if self.call else self.text}"

    def is_met(self, observation: Observation) -> bool:
        return False

    def __str__(self) -> str:
        return self.text


class Blueprint(Aim, frozen=True):
    """Build what a file describes. Code checks every cell."""

    kind: Literal["blueprint"] = "blueprint"
    name: str
    digest: str = Field(pattern=r"^[0-9a-f]+$")
    """The name of its cells' file, in the run's folder."""
    at: Position | None = None
    """Where its lowest corner goes."""
    needs: tuple[Hold, ...] = Field(default=(), exclude_if=lambda needs: not needs)
    """The materials of the batch in hand."""
    spared: tuple[str, ...] = Field(default=(), exclude_if=lambda spared: not spared)
    """The items that are to stay in the chests, for later batches."""
    rock: int = Field(default=0, exclude_if=lambda rock: not rock)
    """The blocks in that batch's way that take a pickaxe."""

    @property
    def subject(self) -> str:
        return self.name

    @property
    def promise(self) -> str:
        return f"builds {self.name}"

    def is_met(self, observation: Observation) -> bool:
        return False

    def __str__(self) -> str:
        return f"build {self.name}"


Company: TypeAlias = Come | Follow | Guard | Stay | Give | Take
Goal: TypeAlias = Annotated[
    Hold | Wear | Put | Slay | Breed | Sleep | Reach | Stow | FreeText | Blueprint | Company,
    Field(discriminator="kind"),
]
