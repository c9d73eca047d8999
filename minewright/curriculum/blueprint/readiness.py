"""Which cells of a batch can be laid now, while mates have cells of their own still to fill."""

from collections.abc import Collection, Iterable
from itertools import groupby

from minewright.curriculum.blueprint.design import AIR
from minewright.curriculum.blueprint.job import Job
from minewright.game.land import Box, Cell, beside, name_of


def ready(job: Job, mine: Collection[Cell], theirs: Collection[Cell]) -> set[Cell]:
    """Digging never waits. A block waits for a mate's digging and lower layers among the bot's own cells."""
    digs = {cell for cell in mine if job.left[cell] == AIR}
    if not (blocks := set(mine) - digs):
        return digs
    if _is_among(blocks, [cell for cell in theirs if job.left[cell] == AIR]):
        return digs
    for y, layer in groupby(sorted(theirs, key=lambda cell: cell[1]), key=lambda cell: cell[1]):
        if not (higher := {cell for cell in blocks if cell[1] > y}) or _is_among(higher, layer):
            blocks -= higher
            break
    return digs | (blocks - _leaning(job, blocks, {it for it in theirs if _is_solid(job, job.left[it])}))


def _is_among(blocks: set[Cell], cells: Iterable[Cell]) -> bool:
    """Whether any of the cells is, as seen from above. The blocks could then cover it or wall it in."""
    plot = Box.round(blocks)
    return any(plot.holds((x, plot.low[1], z)) for x, _, z in cells)


def _leaning(job: Job, blocks: set[Cell], coming: set[Cell]) -> set[Cell]:
    """Those that would have to be propped up, or might hang on a block that is still to come."""

    def stands(cell: Cell) -> bool:
        is_ground = cell[1] < job.box.low[1] and cell not in job.found
        return is_ground or (cell not in job.left and _is_solid(job, job.found.get(cell, AIR)))

    solid = {cell for cell in blocks if _is_solid(job, job.left[cell])}
    floating = solid - _joined({cell for cell in solid if any(map(stands, beside(cell)))}, solid)
    touching = {cell for cell in blocks if not coming.isdisjoint(beside(cell))}
    leaning = _joined(touching & floating, floating)
    return leaning | {it for it in blocks - solid if it in touching or not leaning.isdisjoint(beside(it))}


def _joined(seeds: set[Cell], cells: set[Cell]) -> set[Cell]:
    joined, edge = set(seeds), seeds
    while edge := {near for cell in edge for near in beside(cell) if near in cells} - joined:
        joined |= edge
    return joined


def _is_solid(job: Job, state: str) -> bool:
    block = job.game.data.blocks.get(name_of(state))
    return bool(block and block.bounding_box == "block")
