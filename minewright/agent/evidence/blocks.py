"""What was placed and removed, kind by kind."""

from collections import defaultdict
from collections.abc import Iterator

from minewright.agent.evidence.site import Site, is_tree
from minewright.agent.evidence.words import MOST_KINDS, Fact, at, counted, located, size
from minewright.game.land import Box, Cell, cell_of, name_of

TELLING = ("facing", "half", "type", "open", "axis")
"""The properties that a builder chooses. Others, such as a crop's age, change by themselves."""


def described(site: Site, cell: Cell) -> str:
    """A placed block, with the state that it was given."""
    name = site.placed[cell]
    if name in ("water", "lava"):
        return f"{'still' if site.state(cell, 'level') in ('', '0') else 'flowing'} {name}"
    values = (f"{key}={value}" for key in TELLING if (value := site.state(cell, key)))
    return f"{name}[{','.join(values)}]".removesuffix("[]")


def facts(site: Site) -> Iterator[Fact]:
    if placed := site.placed.keys() - site.levelled - site.scaffolding:
        names = counted(site.placed[cell] for cell in placed)
        yield Fact(f"Placed, in cells: {names}; in all {size(placed)}.", f"It is within {Box.round(placed)}.")
        yield from _kinds(site, placed)
    if site.scaffolding:
        yield Fact(
            f"Also {len(site.scaffolding)} loose dirt, as scaffolding leaves.",
            located("It is", site.scaffolding),
        )
    if site.lost:
        yield Fact(f"Placed, but gone since: {counted(site.lost.values())}.", located("That was", site.lost))
    felled = [it.before for it in site.beyond if is_tree(it.before) and it.after == "air"]
    if far := [it for it in site.beyond if not is_tree(it.before) or it.after != "air"]:
        changes = counted(f"{name_of(it.before)} to {it.after}" for it in far)
        yield Fact("", f"Changed further off, {at([cell_of(it.position) for it in far])}: {changes}.")
    if site.levelled:
        yield Fact("", f"To level the site, {len(site.levelled)} cells of ground were cut away or filled.")
    gone = [name_of(was) for cell, was in site.before.items() if site.kind(cell) == "air" and was != "air"]
    if gone := gone + felled:
        # What makes way for a building or a pit depends on the place. Else it is the work.
        removed = f"Removed, in cells: {counted(gone)}."
        yield Fact("", removed) if placed or site.hollows else Fact(removed)
    yield Fact("", f"The top block of the ground right round it is mostly at y = {site.ground}.")


def _kinds(site: Site, placed: set[Cell]) -> Iterator[Fact]:
    kinds: defaultdict[str, list[Cell]] = defaultdict(list)
    for cell in sorted(placed):
        if site.kind(cell) not in ("door", "gate"):  # `ways` tells of these.
            kinds[described(site, cell)].append(cell)
    for name, cells in sorted(kinds.items(), key=lambda kind: -len(kind[1]))[:MOST_KINDS]:
        if len(cells) < len(placed) or name not in site.placed.values():
            yield Fact(f"{len(cells)} {name}", f"{at(cells)}.")
