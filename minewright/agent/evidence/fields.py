"""Farmland, its water and its crops."""

from collections.abc import Iterator

from minewright.agent.evidence.site import MARGIN, UP, Fact, Site, counted, size, within
from minewright.game.land import Cell, name_of, shifted


def facts(site: Site) -> Iterator[Fact]:
    soil = [cell for cell, name in site.names.items() if name == "farmland"]
    if not any(cell in site.before or shifted(cell, UP) in site.before for cell in soil):
        return
    water = [cell for cell, name in site.names.items() if name == "water"]
    dry = [cell for cell in soil if not any(_waters(source, cell) for source in water)]
    tops = [shifted(cell, UP) for cell in soil]
    crops = sorted(site.names[top] for top in tops if site.kind(top) != "air")
    yield Fact(
        f"{len(soil)} farmland, {size(soil)}. {len(soil) - len(dry)} have water within {MARGIN} blocks. "
        f"On it: {counted(crops)}; {len(soil) - len(crops)} are bare.",
        f"The dry: {within(dry)}" if dry else within(soil),
    )
    if reaped := [top for top in tops if "[age=" in site.before.get(top, "")]:
        sown = sum(name_of(site.before[top]) == site.names[top] for top in reaped)
        yield Fact(f"{len(reaped)} grown crops were harvested, and {sown} of those cells were sown again.")


def _waters(source: Cell, soil: Cell) -> bool:
    x, y, z = (a - b for a, b in zip(source, soil, strict=True))
    return max(abs(x), abs(z)) <= MARGIN and y in (0, 1)
