"""The form of what was built or dug, and where it departs from a regular one."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, product
from typing import NamedTuple

from minewright.agent.evidence.site import SMALLEST, Column, Site, columns
from minewright.agent.evidence.words import MOST_NAMED, Fact, at, counted, located, size
from minewright.game.land import Box, Cell

MOST_LAYERS = 10
MOST_HOLLOWS = 2


class Form(NamedTuple):
    name: str
    missing: frozenset[Column] = frozenset()
    extra: frozenset[Column] = frozenset()

    def __str__(self) -> str:
        flaws = [f"{len(it)} {how}" for it, how in ((self.missing, "missing"), (self.extra, "extra")) if it]
        return f"{self.name}, with {' and '.join(flaws) or 'none missing'}"


def form_of(plan: set[Column]) -> Form | None:
    """The rectangle or outline that comes nearest, if any is near."""
    forms = []
    for xs, zs in (_bounds(plan), _bounds(_trimmed(plan))):
        whole = frozenset(product(xs, zs))
        ring = whole - set(product(xs[1:-1], zs[1:-1]))
        across = f"{len(xs)} by {len(zs)}"
        full = f"a line of {len(whole)}" if 1 in (len(xs), len(zs)) else f"a filled {across} rectangle"
        sides = product((xs[0], xs[-1]), zs) if len(zs) > len(xs) else product(xs, (zs[0], zs[-1]))
        ideals = {
            full: whole,
            f"the outline of a {across} rectangle": ring,
            f"the two long sides of a {across} rectangle": frozenset(sides),
        }
        forms += [Form(name, ideal - plan, frozenset(plan - ideal)) for name, ideal in ideals.items()]
    best = min(forms, key=lambda form: len(form.missing) + len(form.extra))
    return best if 2 * (len(best.missing) + len(best.extra)) < len(plan) else None


def _bounds(plan: set[Column]) -> tuple[range, range]:
    xs, _, zs = Box.round([(x, 0, z) for x, z in plan]).spans
    return xs, zs


def _trimmed(plan: set[Column]) -> set[Column]:
    """Without what juts out, such as a doorstep."""
    for axis in (0, 1):
        rows = Counter(column[axis] for column in plan)
        full = [row for row, count in rows.items() if 3 * count > max(rows.values())]
        plan = {column for column in plan if min(full) <= column[axis] <= max(full)}
    return plan


def facts(site: Site) -> Iterator[Fact]:
    if len(site.built) >= SMALLEST:
        yield _from_above("What was built", site.built)
        if _follows_the_ground(site):
            yield Fact("It follows the ground up and down, so its own height is that of its columns.")
        else:
            yield from _layers(site, site.built, built=True)
    for hollow in site.hollows[:MOST_HOLLOWS]:
        yield Fact(f"Dug out in one piece: {len(hollow)} cells, {size(hollow)}.", located("It is", hollow))
        yield _from_above("That hollow", hollow)
        yield from _layers(site, hollow, built=False)
    if rest := site.excavated.difference(site.levelled, site.placed, *site.hollows[:MOST_HOLLOWS]):
        yield Fact(f"{len(rest)} cells of ground were dug out in small holes.", located("They are", rest))


def _follows_the_ground(site: Site) -> bool:
    """As a wall or a path does, up and down. Its layers would seem full of gaps."""
    lowest = {(x, z): y for x, y, z in sorted(site.built, reverse=True)}
    rests = all((x, y - 1, z) in site.sealed for (x, z), y in lowest.items())
    is_narrow = not any({(x + 1, z), (x, z + 1), (x + 1, z + 1)} <= lowest.keys() for x, z in lowest)
    is_thin = len(lowest) == len(site.built)
    return rests and len(set(lowest.values())) > 1 and (is_narrow or is_thin)


def _from_above(subject: str, cells: set[Cell]) -> Fact:
    heights = Counter((x, z) for x, _, z in cells)
    form = form_of(set(heights))
    tally = Counter(heights.values())
    tall = ", ".join(f"{count} with {height} cells" for height, count in sorted(tally.items())[:MOST_NAMED])
    usual, count = tally.most_common(1)[0]
    odd = [it for it, height in heights.items() if height != usual] if count > 0.7 * len(heights) else []
    named = (("Missing", form.missing if form else ()), ("The odd columns are", odd))
    return Fact(
        f"{subject}, seen from above, is {form or 'irregular'}. "
        f"Its columns: {tall}{', and taller' * (len(tally) > MOST_NAMED)}.",
        " ".join(
            f"{label} at (x, z) {', '.join(map(str, sorted(spots)))}."
            for label, spots in named
            if 0 < len(spots) <= MOST_NAMED
        ),
    )


def _layers(site: Site, cells: set[Cell], *, built: bool) -> Iterator[Fact]:
    layers: defaultdict[int, set[Cell]] = defaultdict(set)
    for cell in sorted(cells, key=lambda cell: cell[1]):
        layers[cell[1]].add(cell)

    def likeness(y: int) -> object:
        return {(x, z): site.names[x, y, z] if built else "" for x, _, z in layers[y]}

    runs = [list(alike) for _, alike in groupby(layers, likeness)]
    if len(runs) > MOST_LAYERS or len(runs) == 1:
        return
    for ys in runs:
        layer = layers[ys[0]]
        form = form_of(columns(layer))
        missing = [(x, ys[0], z) for x, z in form.missing] if form else []
        holds = counted(site.names[cell] for cell in layer) if built else f"{len(layer)} cells"
        instead = counted(site.names[cell] for cell in missing)
        heights = f"{ys[0]} to {ys[-1]}" if len(ys) > 1 else ys[0]
        line = f"Layer y = {heights}: {holds}{f'; {form}' if form and len(layer) > 1 else ''}."
        yield Fact("", f"{line} In their place is {instead}, {at(missing)}." if missing else line)
