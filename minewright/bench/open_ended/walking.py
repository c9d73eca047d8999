"""Where a player or an animal can get to, without digging or building."""

from collections.abc import Callable, Iterable, Iterator

from minewright.bench.open_ended.plot import Plot, above, beside
from minewright.game.land import Cell

LONGEST_DROP = 3


class Walker:
    def __init__(self, plot: Plot, *, is_animal: bool = False) -> None:
        """A player opens doors and climbs ladders, and goes only where it can come back from."""
        self._plot, self._is_animal = plot, is_animal

    def reach(self, starts: Iterable[Cell], within: Callable[[Cell], bool]) -> set[Cell]:
        """The cells for its feet."""
        reached = {cell for cell in starts if self.can_stand(cell)}
        front = list(reached)
        while front:
            for cell in self._steps(front.pop()):
                if cell not in reached and within(cell):
                    reached.add(cell)
                    front.append(cell)
        return reached

    def can_stand(self, cell: Cell) -> bool:
        is_held = not self._passes(above(cell, -1)) or self._climbs(cell) or self._climbs(above(cell, -1))
        return is_held and self._passes(cell) and self._passes(above(cell))

    def _steps(self, cell: Cell) -> Iterator[Cell]:
        for side in beside(cell):
            for rise in range(-LONGEST_DROP if self._is_animal else -1, 2):
                to = above(side, rise)
                # A fence is a block and a half high.
                if rise == 1 and "_fence" in self._plot.name(side):
                    continue
                overhead = [above(cell, 2)] if rise == 1 else [above(side, by) for by in range(rise, 2)]
                if self.can_stand(to) and all(map(self._passes, overhead)):
                    yield to
        for lower, to in ((cell, above(cell)), (above(cell, -1), above(cell, -1))):
            if self._climbs(lower) and self.can_stand(to):
                yield to

    def _passes(self, cell: Cell) -> bool:
        if self._plot.name(cell).endswith(("_door", "_gate")):
            return not self._is_animal or self._plot.properties(cell).get("open") == "true"
        return self._plot.is_open(cell)

    def _climbs(self, cell: Cell) -> bool:
        return not self._is_animal and self._plot.name(cell) == "ladder"
