"""One bot's part in building a blueprint with its crew."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from minewright.agent.builder import Builder, corner_of
from minewright.agent.crew.site import Site, Worker
from minewright.agent.crew.teammate import Teammate
from minewright.curriculum.blueprint import ground
from minewright.curriculum.blueprint.design import Design
from minewright.curriculum.blueprint.supplies import Supplies
from minewright.curriculum.freetext import outline
from minewright.curriculum.goals import Blueprint
from minewright.curriculum.planner.tree import Step
from minewright.game.land import Cell, cell_of, position_of
from minewright.journal import events
from minewright.journal.messages import Check

ASIDE = 4
"""How far from the build a bot waits: clear of its mates' scaffolding."""


@dataclass
class CrewBuilder(Builder):
    teammate: Teammate
    site: Site
    worker: Worker = field(init=False)
    _stood_aside_at: Cell | None = None

    def batches(self, goal: Blueprint) -> Iterator[Blueprint]:
        """They end when the whole crew can do no more, since a mate's cells may yet pass to this bot."""
        self.worker = self.site.worker(self.teammate.me)
        if self._check:
            return
        for batch in super().batches(goal):
            if not all(need.is_met(self._seen) for need in batch.needs):
                self._step_aside()  # Or its crafting table would stand in a mate's cells.
            yield batch

    def lay(self, step: Step) -> None:
        """A part at a time, as its mates' work allows."""
        job, worker = self.job, self.worker
        while cells := self._await_turn():
            job.batch = {cell: cost for cell, cost in worker.batch.items() if cell in cells}
            had_company, worker.laying = bool(self.site.laid_by_others(worker)), cells
            try:
                error = self._place(step)
                had_company |= bool(self.site.laid_by_others(worker))
            finally:
                worker.laying = ()
                self.site.note_change()
            undone = cells & job.left.keys()
            worker.needs_room = undone == cells and had_company and not worker.needs_room
            if not worker.needs_room and job.settle(error):
                for other in self.site.jobs:
                    other.note_progress()
            if undone:
                return

    def finish(self) -> str | None:
        if check := self._check:
            return check.amiss and "The build was checked, and is not complete."
        amiss = super().finish()
        self.teammate.me.post(Check(amiss=amiss))
        self.site.note_change()
        return amiss

    def _corner(self, design: Design, goal: Blueprint) -> Cell:
        """One bot chooses it, and the tree of the crew as a whole keeps it."""
        whole = self.executor.journal.whole

        def agreed() -> Cell | None:
            return corner_of(whole.state.tree.goal) if whole.state.tree else None

        self._wait_until(lambda: bool(agreed()) or self.site.appoint(self.worker))
        if not (at := agreed()):
            at = super()._corner(design, goal)
            self.executor.owner.raise_if_interrupted()
            whole.emit(events.TreeChanged(tree=outline.seed(design.goal(at)).saved()))
            self.site.foreman = None
            self.site.note_change()
        return at

    def _survey_site(self) -> None:
        site, worker = self.site, self.worker
        in_flux = site.laid_by_others(worker)
        land = self._survey(self.job.surroundings)
        site.see(worker, self.job, land, in_flux | site.laid_by_others(worker))

    def _tell_bill(self) -> None:
        if self.site.jobs == [self.job]:  # It is the first to have come.
            super()._tell_bill()

    def _choose_batch(self) -> bool:
        site, worker, executor = self.site, self.worker, self.executor

        def is_settled() -> bool:
            executor.reconnector.kept(executor.observer.latest)
            executor.owner.raise_if_interrupted()
            if self._check or site.foreman in site.workers:
                return bool(self._check)
            return site.choose_batch(worker, self._supplies) or (site.is_finished and site.appoint(worker))

        # What the last batch's tree kept from its mates is free again.
        self._keep_place()
        self._wait_until(is_settled)
        return bool(worker.batch)

    def _await_turn(self) -> set[Cell]:
        """No cells, once the batch is done."""
        site, worker, cells = self.site, self.worker, set[Cell]()

        def has_come() -> bool:
            cells.update(site.turn(worker))
            return bool(cells) or worker.batch.keys().isdisjoint(self.job.costs)

        worker.is_waiting = True
        site.note_change()
        try:
            self._wait_until(has_come)
        finally:
            worker.is_waiting = False
            site.note_change()
        return cells

    def _wait_until(self, holds: Callable[[], bool]) -> None:
        """Off the site. Meanwhile it hears its owner, and hands things over."""
        kept, changes = self.executor.reconnector.kept, None
        while True:
            if changes != (changes := self.site.changes) and holds():
                return
            if self.worker.job:
                self._step_aside()
            kept(self.teammate.pause)
            kept(self.teammate.attend)

    def _step_aside(self) -> None:
        here, box = cell_of(self.teammate.me.seen.position), self.job.box
        if here == self._stood_aside_at or not box.grown(ASIDE - 1, ground.HEIGHT).holds(here):
            return
        land = self._survey(box.grown(ASIDE + 2, ground.DEEPEST_FILL + 2))
        if there := ground.standing_room(box.grown(ASIDE - 1, 0), land, here, self.planner.game.data):
            self.executor.go_to(position_of(there), self.job.materials)
        self._stood_aside_at = cell_of(self._seen.position)

    @property
    def _check(self) -> Check | None:
        return self.site.crew.board.check

    @property
    def _supplies(self) -> Supplies:
        """With what its mates can spare."""
        return Supplies(self.planner.game, self._seen, self.planner.with_crew(self.planner.context()))

    @property
    def _all_supplies(self) -> Supplies:
        together = self.executor.journal.whole.state.inventory
        return replace(super()._supplies, seen=self._seen.model_copy(update={"inventory": together}))
