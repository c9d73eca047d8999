"""What the owner can forbid."""

from pydantic import BaseModel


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
