"""A crew's building site: which bot has which cells, and whose turn it is.

Nothing here is saved. After a kill it is all read again off the land and the inventories.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from minewright.agent.crew.crew import Crew, Mate
from minewright.curriculum.blueprint.batches import Costs, total
from minewright.curriculum.blueprint.division import Hand, Strips, divide
from minewright.curriculum.blueprint.job import Job
from minewright.curriculum.blueprint.readiness import ready
from minewright.curriculum.blueprint.supplies import Supplies
from minewright.curriculum.goals import Blueprint
from minewright.game.land import UNSEEN, Box, Cell, Land, cell_of
from minewright.journal import events
from minewright.journal.messages import Batch, Claim, Receipt, Result


@dataclass(eq=False)
class Worker:
    mate: Mate
    job: Job | None = None
    """Once it has come to the site."""
    batch: Costs = field(default_factory=dict)
    stock: Counter[str] = field(default_factory=Counter)
    """What it held beyond that batch. Its inventory is no guide while it gathers and builds."""
    laying: Collection[Cell] = ()
    is_waiting: bool = False
    """For its turn, with the batch's materials in hand."""
    needs_room: bool = False
    """It got nowhere with mates about, so its next turn is for it alone."""
    declined: set[Cell] = field(default_factory=set)

    def hand(self) -> Hand:
        seen, job = self.mate.seen, self.job
        return Hand(
            self.mate.name,
            cell_of(seen.position),
            self.stock if self.batch else seen.inventory,
            job.cannot_get if job else (),
            self.declined | (job.cannot_do if job else set()),
        )


class Site:
    def __init__(self, crew: Crew) -> None:
        self.crew = crew
        self.changes = 0
        """A bot that waits thinks again only when this has grown."""
        self.foreman: Worker | None = None
        """The one that is choosing the ground, or checking the build."""
        self._workers: dict[str, Worker] = {}
        self._strips: Strips | None = None
        self._shares: dict[str, Costs] | None = None
        crew.journal.listeners.append(self._read)

    @property
    def workers(self) -> list[Worker]:
        """All who have claimed the blueprint, on the site yet or not."""
        claims = self.crew.board.claims.items()
        names = [name for name, claim in claims if isinstance(claim.goal, Blueprint)]
        return [self._workers.setdefault(name, Worker(self.crew.mates[name])) for name in names]

    @property
    def jobs(self) -> list[Job]:
        return [it.job for it in self.workers if it.job]

    @property
    def is_finished(self) -> bool:
        """As far as the crew can."""
        return not any(it.batch or self._share(it) for it in self.workers)

    def worker(self, mate: Mate) -> Worker:
        return self._workers.setdefault(mate.name, Worker(mate))

    def note_change(self) -> None:
        self.changes, self._shares = self.changes + 1, None

    def appoint(self, worker: Worker) -> bool:
        """As the foreman, unless another is."""
        if self.foreman not in self.workers:
            self.foreman = worker
        return self.foreman is worker

    def laid_by_others(self, worker: Worker) -> set[Cell]:
        return {cell for it in self.workers if it is not worker for cell in it.laying}

    def see(self, worker: Worker, job: Job, land: Land, in_flux: set[Cell]) -> None:
        """What one bot sees, all know. Of the cells `in_flux`, the bot that lays them will tell."""
        now, known = land.states(), (self.jobs or [job])[0].found
        hidden = {cell for cell in known if now[cell] == UNSEEN}.difference(worker.laying)
        land = land.changed({cell: known[cell] for cell in hidden | (in_flux & known.keys())})
        worker.job = job
        for each in self.jobs or [job]:
            each.see(land)
        self.note_change()

    def choose_batch(self, worker: Worker, supplies: Supplies) -> bool:
        """From its share, and claims it. Returns whether there is one."""
        job = worker.job
        assert job
        if worker.batch:
            worker.batch = {}
            self.note_change()
        while share := self._share(worker) or self._share_again(worker):
            if job.choose_batch(supplies, share):
                worker.batch = dict(job.batch)
                worker.stock = Counter(supplies.seen.inventory) - total(job.batch)
                worker.mate.post(
                    Batch(box=Box.round(job.batch), cells=len(job.batch), materials=total(job.batch))
                )
                self.note_change()
                return True
            self.note_change()  # It has learned what it cannot get.
            if self._share(worker) == share:
                worker.declined |= share.keys()
                self.note_change()
        return False

    def turn(self, worker: Worker) -> set[Cell]:
        """The cells of its batch that it may lay now."""
        others = [it for it in self.workers if it is not worker]
        if any(it.laying and (it.needs_room or worker.needs_room) for it in others):
            return set()
        if cells := self._ready(worker):
            return cells
        if any(self._to_come(it) and (not it.is_waiting or self._ready(it)) for it in others):
            return set()
        # All wait for each other, as under a roof that nothing holds up. The lowest cells go first.
        mine = self._to_come(worker)
        lowest = min((cell[1] for it in (worker, *others) for cell in self._to_come(it)), default=0)
        return {cell for cell in mine if cell[1] == lowest}

    def _ready(self, worker: Worker) -> set[Cell]:
        assert worker.job
        theirs = {cell for it in self.workers if it is not worker for cell in self._to_come(it)}
        return ready(worker.job, self._to_come(worker), theirs)

    def _to_come(self, worker: Worker) -> set[Cell]:
        """A bot that waits will get no further than its batch."""
        later = () if worker.is_waiting else self._share(worker)
        return {*worker.batch, *later} & self.jobs[0].costs.keys() if self.jobs else set()

    def _share(self, worker: Worker) -> Costs:
        if self._shares is None:
            self._shares, self._strips = self._divided(self._strips)
            for it in self.workers:
                it.mate.set_aside = total(it.batch | self._shares.get(it.mate.name, {}))
        return self._shares.get(worker.mate.name, {})

    def _share_again(self, worker: Worker) -> Costs:
        """A bot whose strip is done takes a part of what the others have not claimed yet."""
        shares, strips = self._divided(None)
        if shares.get(worker.mate.name):
            self._strips = strips
            self.note_change()
        return self._share(worker)

    def _divided(self, strips: Strips | None) -> tuple[dict[str, Costs], Strips | None]:
        workers = self.workers
        taken = {cell for it in workers for cell in it.batch}
        if builder := next((it for it in workers if it.laying), None):
            # Its scaffolding looks like a fault, and it will take that down itself.
            taken |= {
                cell_of(it.position) for it in builder.mate.context().places if it.kind == "scaffolding"
            }
        costs = {cell: cost for job in self.jobs[:1] for cell, cost in job.costs.items() if cell not in taken}
        if not costs:
            return {}, strips
        hands = [it.hand() for it in workers]
        strips = strips or Strips.cut(costs, hands)
        return divide(costs, hands, strips), strips

    def _read(self, event: events.Event) -> None:
        match event:
            case events.Posted(message=Claim(goal=Blueprint()) | Result(claim=Claim(goal=Blueprint()))):
                self._workers.pop(event.bot, None)
                self.crew.mates[event.bot].set_aside, self._strips = {}, None
                self.note_change()
            case events.Posted(message=Receipt()):
                self.note_change()
