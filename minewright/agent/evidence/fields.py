"""Farmland, its water and its crops."""

from collections.abc import Iterator
from itertools import product

from minewright.agent.evidence.site import DOWN, MARGIN, UP, Site
from minewright.agent.evidence.words import Fact, counted, located, size
from minewright.game.land import Cell, name_of, properties_of, shifted

REACH: list[Cell] = list(product(range(-MARGIN, MARGIN + 1), (0, 1), range(-MARGIN, MARGIN + 1)))
"""Where water must be, from the farmland that it wets."""
RIPE_AGES = {"beetroots": "3", "nether_wart": "3"}
RIPE_AGE = WET = "7"


def soil(site: Site) -> set[Cell]:
    """The farmland that the work made, sowed or reaped."""
    near = {it for cell in site.before for it in (cell, shifted(cell, DOWN))}
    return {cell for cell in near if site.names.get(cell) == "farmland"}


def water(site: Site) -> set[Cell]:
    """What wets that."""
    near = {shifted(cell, by) for cell in soil(site) for by in REACH} - site.guessed.keys()
    return {it for it in near if site.kind(it) == "water" or "waterlogged=true" in site.states.get(it, "")}


def facts(site: Site) -> Iterator[Fact]:
    if tilled := soil(site):
        sources = water(site)
        dry = [cell for cell in tilled if not _is_wet(site, cell, sources)]
        yield Fact(
            f"{len(tilled)} farmland, {size(tilled)}: {len(tilled) - len(dry)} have water within "
            f"{MARGIN} blocks at their level, and {len(dry)} are dry.",
            located("The water is", sources) + located("The dry are", dry),
        )
        tops = [shifted(cell, UP) for cell in tilled]
        bare = [top for top in tops if site.kind(top) == "air"]
        crops = counted(_crop(site.states[top]) for top in tops if site.kind(top) != "air")
        yield Fact(f"On that farmland: {crops}; {len(bare)} are bare.", located("The bare are", bare))
    if reaped := {cell: was for cell, was in site.before.items() if "age" in properties_of(was)}:
        unsown = [cell for cell, was in reaped.items() if name_of(was) != site.names[cell]]
        left = [
            name
            for cell, name in site.names.items()
            if name != "air" and cell not in site.before and site.names.get(shifted(cell, DOWN)) == "farmland"
            for name in [_crop(site.states[cell])]
        ]
        yield Fact(
            f"Harvested: {counted(map(_crop, reaped.values()))}. {len(reaped) - len(unsown)} of those cells "
            f"were sown again with the same crop, and {len(unsown)} were not. "
            f"Left standing: {counted(left)}.",
            located("Not sown again:", unsown),
        )


def _is_wet(site: Site, cell: Cell, sources: set[Cell]) -> bool:
    """Moisture lags behind the water, so it is believed only where the water may be out of sight."""
    near = [shifted(cell, by) for by in REACH]
    is_moist = site.state(cell, "moisture") == WET and not site.guessed.keys().isdisjoint(near)
    return is_moist or not sources.isdisjoint(near)


def _crop(state: str) -> str:
    name, age = name_of(state), properties_of(state).get("age")
    return f"{'ripe' if age == RIPE_AGES.get(name, RIPE_AGE) else 'young'} {name}" if age else name
