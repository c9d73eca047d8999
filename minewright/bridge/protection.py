"""What the bot must leave alone. The rule itself is js/protection.js."""

import math
import re
import unicodedata

from pydantic import BaseModel

ANY_HEIGHT = 4096

Cell = tuple[int, int, int]


class Area(BaseModel, frozen=True):
    """A box of blocks, both corners included."""

    low: Cell
    high: Cell


class Protection(BaseModel, frozen=True):
    builds: bool = False
    """Whether to spare what looks built, and the chests and stations of others."""
    areas: tuple[Area, ...] = ()


def read_coordinates(text: str) -> list[int]:
    """Of blocks, as people type or copy them. There are none if any word is not a number."""
    plain = unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    words = re.sub(r"\.\.|\bto\b|[,;:/()\[\]\"']", " ", plain).split()
    are_numbers = all(re.fullmatch(r"[-+]?\d{1,8}(\.\d+)?", word) for word in words)
    return [math.floor(float(word)) for word in words] if are_numbers else []


def read_area(text: str) -> Area:
    """From two corners: X Y Z each, or X Z each for all heights. Raises ValueError."""
    if len(numbers := read_coordinates(text)) not in (4, 6):
        raise ValueError("it should be two corners, as X,Z,X,Z or X,Y,Z,X,Y,Z")
    if len(numbers) == 4:
        numbers = [numbers[0], -ANY_HEIGHT, numbers[1], numbers[2], ANY_HEIGHT, numbers[3]]
    (x0, x1), (y0, y1), (z0, z1) = (sorted(numbers[axis::3]) for axis in range(3))
    return Area(low=(x0, y0, z0), high=(x1, y1, z1))
