"""Which cells of a batch can be laid now, while mates have cells of their own still to fill."""

from collections.abc import Collection

from minewright.curriculum.blueprint.design import AIR
from minewright.curriculum.blueprint.job import Job
from minewright.game.land import Box, Cell, beside, name_of


def ready(job: Job, mine: Collection[Cell], theirs: Collection[Cell]) -> set[Cell]:
    """Digging never waits. A block waits for the digging and the lower layers among the bot's own cells."""
    digs = {cell for cell in mine if job.left[cell] == AIR}
    if not (blocks := set(mine) - digs):
        return digs
    plot = Box.round(blocks)
    among = [(x, y, z) for x, y, z in theirs if plot.holds((x, plot.low[1], z))]
    if any(job.left[cell] == AIR for cell in among):
        return digs
    top = min((y for _, y, _ in among), default=plot.high[1])
    blocks = {cell for cell in blocks if cell[1] <= top}
    return digs | (blocks - _leaning(job, blocks, {it for it in theirs if _is_solid(job, job.left[it])}))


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
