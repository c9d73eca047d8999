"""The world as the bots have seen it, and where each has been."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from pydantic import BaseModel

from minewright.game.places import News, Place
from minewright.journal import events
from minewright.journal.store import Reader

PATCHES_PER_SHEET = 2000
FOOTPRINTS = 3000

T = TypeVar("T")


class Footprint(NamedTuple):
    x: int
    z: int
    deaths: int
    """The path breaks where this changes."""


class Chunk(NamedTuple):
    """A patch of ground in few bytes: its blocks are places in the palette."""

    x: int
    z: int
    blocks: tuple[int, ...]
    heights: tuple[int, ...]


class Sheet(NamedTuple):
    palette: list[str]
    chunks: list[Chunk]


class Survey(BaseModel):
    world: int
    """Changes when the run moves to a new world."""
    chunks: int
    patches: int
    patches_per_sheet: int = PATCHES_PER_SHEET
    trails: dict[str, list[Footprint]]
    """By the name of each bot of a crew. A lone bot's is under ""."""
    places: list[Place]


def thinned(values: Sequence[T], most: int) -> list[T]:
    """Evenly spaced, and with the last."""
    return list(reversed(values[:: -(math.ceil(len(values) / most) or 1)]))


class Land:
    """One world of a run. The ground only grows, so the page asks for it sheet by sheet, and once."""

    def __init__(self, journal: Reader, world: int) -> None:
        self.world = world
        self._journal = journal
        self._read = world
        self._ground: list[Chunk] = []
        self._palette: dict[str, int] = {}
        self._crew: list[str] = []
        self._trails: dict[str, list[Footprint]] = {}
        self._chunks: dict[tuple[int, int], Chunk] = {}
        self._places: dict[str, Place] = {}
        self._deaths: dict[str, Place] = {}

    def survey(self) -> Survey:
        self._catch_up()
        return Survey(
            world=self.world,
            chunks=len(self._chunks),
            patches=len(self._ground),
            trails={bot: thinned(trail, FOOTPRINTS) for bot, trail in self._trails.items()},
            places=[*self._places.values(), *self._deaths.values()],
        )

    def sheet(self, number: int) -> Sheet:
        self._catch_up()
        return Sheet(list(self._palette), self._ground[number * PATCHES_PER_SHEET :][:PATCHES_PER_SHEET])

    def _catch_up(self) -> None:
        for _, _, event in self._journal.entries(events.Noticed, after=self._read):
            self._notice(event.news)
        if crewed := self._journal.latest(events.Crewed, after=self._read):
            self._crew = list(crewed.event.roles)
        ids = self._journal.ids(events.Observed, after=self._read)
        # Bots report in turn, so every tenth report might always be the same bot's. Take a round each time.
        rounds = thinned(range(len(ids)), FOOTPRINTS)
        for number in sorted({it for end in rounds for it in ids[max(0, end - len(self._crew)) : end + 1]}):
            self._walk(self._journal.event(events.Observed, number))
        self._read = self._journal.last_id()

    def _walk(self, event: events.Observed) -> None:
        seen, trail = event.observation, self._trails.setdefault(event.bot if self._crew else "", [])
        footprint = Footprint(round(seen.position.x), round(seen.position.z), seen.deaths)
        if [footprint] != trail[-1:]:
            trail.append(footprint)

    def _notice(self, news: News) -> None:
        for patch in news.ground:
            blocks = [self._palette.setdefault(block, len(self._palette)) for block in patch.blocks]
            chunk = Chunk(patch.x, patch.z, tuple(blocks), tuple(patch.heights))
            if self._chunks.get((patch.x, patch.z)) != chunk:  # each session reports its ground afresh
                self._chunks[patch.x, patch.z] = chunk
                self._ground.append(chunk)
        for position in news.gone:
            self._places.pop(position.key, None)
        for place in news.places:
            if place.kind == "death":  # it stays on the map after its items are gone
                self._deaths[place.key] = place
            elif place.kind != "scaffolding":
                self._places[place.key] = place
