"""What a model says about getting one item, and the way that follows from it."""

from dataclasses import replace
from difflib import get_close_matches
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, Field

from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.needs import CRAFTING_TABLE, FURNACE
from minewright.curriculum.planner.ways import METHODS
from minewright.curriculum.planner.ways.crafting import Craft
from minewright.curriculum.planner.ways.farming import Grow
from minewright.curriculum.planner.ways.materials import Materials
from minewright.curriculum.planner.ways.mining import DIG_SECONDS, Quench
from minewright.curriculum.planner.ways.sites import COMMON, Site
from minewright.curriculum.planner.ways.smelting import Smelt, fuels
from minewright.curriculum.planner.ways.way import AnyOf, Ingredient, Trip, Way
from minewright.game.facts import kind_of
from minewright.llm.replies import strict

if TYPE_CHECKING:
    Method = str
else:
    Method = Literal[*METHODS, "none"]
STATIONS = {"craft": CRAFTING_TABLE, "smelt": FURNACE}


class Material(BaseModel, json_schema_extra=strict):
    item: str
    count: int = Field(ge=1, le=9)


class Answer(BaseModel, json_schema_extra=strict):
    method: Method
    source: str | None = None
    depth: int | None = Field(default=None, ge=-59, le=64)
    materials: list[Material] = Field(default=[], max_length=9)
    makes: int = Field(default=1, ge=1, le=64)
    tools: list[str] = Field(default=[], max_length=2)
    fuel: str | None = None

    def needs(self) -> list[str]:
        fuel = [self.fuel] if self.fuel and self.method == "smelt" else []
        return [*(material.item for material in self.materials), *self.tools, *fuel]


class Answers(BaseModel):
    """All that the model has said, to be saved with a run."""

    items: dict[str, Answer] = {}
    faults: dict[str, str] = {}
    """What the game said, for the items that are to be asked again."""


class Reader:
    """Checks an answer's names and shape. Whether it is true is left to the game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._materials = Materials(list(game.items))
        self._fuels = fuels(game.data)
        trips = (way for ways in game.ways.values() for way in ways if isinstance(way, Trip))
        self._sites = {trip.site.name: trip.site for trip in trips}

    def objection(self, answer: Answer) -> str | None:
        data, method = self._game.data, answer.method
        for name in answer.needs():
            if name not in self._game.items:
                near = get_close_matches(name[:50], self._game.items)
                return f"There is no item called {name[:50]!r}. Nearest: {', '.join(near) or 'none'}."
        limits = METHODS[method].shape
        for field, fewest, most in (("materials", *limits[:2]), ("tools", *limits[2:])):
            if not fewest <= len(getattr(answer, field)) <= most:
                allowed = most if fewest == most else f"{fewest} to {most}"
                return f"The method {method} takes {allowed} {field}."
        if method == "smelt" and not any(answer.fuel in fuel.options for fuel in self._fuels):
            return "The fuel must be coal, charcoal or a kind of planks, by its item name."
        if station := STATIONS.get(method):
            return f"The only tool to {method} with is {station}." if set(answer.tools) - {station} else None
        is_block, is_mob = answer.source in data.blocks, answer.source in data.entities
        if not {"mine": is_block, "grow": is_block, "kill": is_mob}.get(method, is_block or is_mob):
            return f"The source must name a {'mob' if method == 'kill' else 'block or mob'} of the game."
        return None

    def way(self, item: str, answer: Answer) -> Way:
        """For an answer that met no objection. Another wood or a better tool will do where it is held."""
        used = tuple(Ingredient(self._materials.accepted(m.item, item), m.count) for m in answer.materials)
        tools = tuple(self._or_better(tool) if answer.method == "mine" else (tool,) for tool in answer.tools)
        if answer.method == "craft":
            return Craft(item=item, batch=answer.makes, effort=1, ingredients=used, equipment=tools)
        if answer.method == "smelt":
            burnt = tuple(fuel for fuel in self._fuels if answer.fuel in fuel.options)
            return Smelt(item=item, ingredients=used, equipment=tools, fuels=burnt)
        source = answer.source or ""
        if answer.method == "grow":
            return Grow(item=item, ingredients=used, equipment=tools, crop=source)
        site = self._sites.get(source, Site(source, COMMON, "in the Overworld"))
        site = replace(site, level=answer.depth)
        if (answer.method, source) == ("mine", "lava"):
            return Quench(item=item, effort=DIG_SECONDS, equipment=tools, site=site)
        trip = METHODS[answer.method]
        assert issubclass(trip, Trip)
        return trip(
            item=item,
            batch=answer.makes,
            effort=trip.usual_effort,
            ingredients=used,
            equipment=tools,
            site=site,
        )

    def _or_better(self, tool: str) -> AnyOf:
        lasts = self._game.durability
        alike = (item for item in self._game.items if kind_of(item) == kind_of(tool))
        return (tool, *(item for item in alike if lasts(item) > lasts(tool) > 0))
