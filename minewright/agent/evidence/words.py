"""How the evidence is put."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from minewright.game.land import Box, Cell

MOST_NAMED = 6
MOST_KINDS = 12


class Fact(NamedTuple):
    what: str
    """What a verdict may rest on. It holds wherever the work stands."""
    where: str = ""
    """Coordinates, and whatever else comes of the place."""

    def __str__(self) -> str:
        return f"{self.what} {self.where}".strip()


def counted(names: Iterable[str]) -> str:
    counts = Counter(sorted(names)).most_common()
    told = ", ".join(f"{count} {name}" for name, count in counts[:MOST_KINDS]) or "nothing"
    return f"{told}, and more" if len(counts) > MOST_KINDS else told


def size(cells: Collection[Cell]) -> str:
    across, high, deep = map(len, Box.round(cells).spans)
    return f"{across} by {deep}, and {high} high"


def at(cells: Collection[Cell], most: int = MOST_NAMED) -> str:
    if len(cells) > most:
        return f"within {Box.round(cells)}"
    return f"at {', '.join(map(str, sorted(cells)))}"


def located(label: str, cells: Collection[Cell]) -> str:
    """A sentence, unless there are no such cells."""
    return f"{label} {at(cells)}. " if cells else ""
