"""What a plan takes into account, beyond what the bot holds and sees."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from minewright.bridge.messages import Bans, Inventory, Perception, Place, Position


@dataclass(frozen=True)
class Bearings:
    avoid: frozenset[str] = frozenset()
    """The subjects of steps that have failed. They are used only for want of another route."""
    perception: Perception = "all"
    places: Sequence[Place] = ()
    aside: Inventory = field(default_factory=dict)
    """What is held for a later part of the goal, and so is no ingredient for this one."""
    worksite: Position | None = None
    """Where the last free-text step left the bot, and the next one goes on."""
    bans: Bans = field(default_factory=Bans)
    """Unlike what is avoided, these are never broken."""
