"""Builds a blueprint, batch by batch. What is left to do is read off the land, so a kill loses nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import hypot
from pathlib import Path

from pydantic import JsonValue

from minewright.agent.executor import Executor
from minewright.agent.planner import Planner
from minewright.bridge.messages import Outcome, Program
from minewright.curriculum.blueprint import ground
from minewright.curriculum.blueprint.batches import next_batch
from minewright.curriculum.blueprint.design import AIR, Design, cells_file, materials, objection
from minewright.curriculum.blueprint.formats import Cells
from minewright.curriculum.blueprint.report import Report, faults
from minewright.curriculum.blueprint.supplies import Bill, Lack, Supplies
from minewright.curriculum.freetext import outline
from minewright.curriculum.goals import Blueprint, Hold, Reach
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import NoWayError
from minewright.curriculum.planner.final_steps import going
from minewright.curriculum.planner.tree import Step
from minewright.game.land import UNSEEN, Box, Cell, Land, cell_of, name_of, position_of
from minewright.game.observation import Inventory, Observation
from minewright.game.places import MOST_CHANGES, BlockChange
from minewright.journal import events
from minewright.system.files import write_whole

BUILD = "async function buildBlueprint({ blocks }) { await build(blocks); }"
GO_UP = "async function surface() { await goUp(); }"
GO_TO = "async function goToSite({ x, y, z }) { await goTo({ x, y, z }); }"
FIND_PLAINS = "async function findPlains() { await explore('plains'); }"
NEAR = 16
"""From here the site is in view."""


@dataclass
class Job:
    design: Design
    goal: Blueprint
    at: Cell
    wanted: Cells
    found: Cells
    """As last seen."""
    batch: Cells = field(default_factory=dict)
    laid: set[Cell] = field(default_factory=set)
    put_off: set[Cell] = field(default_factory=set)
    """The cells of batches that got nowhere."""
    is_worth_returning: bool = False
    """Whether more has been built since. A lantern has to wait for its ceiling."""
    given_up: dict[str, str] = field(default_factory=dict)
    """The materials that it failed to get, and why."""
    gets_pickaxes: bool = True
    trouble: list[str] = field(default_factory=list)

    @property
    def left(self) -> Cells:
        return faults(self.wanted, self.found)

    def settle(self, trouble: str | None) -> None:
        """While a batch gets anywhere, what it leaves goes into the next."""
        if gained := self.batch.keys() - self.left.keys() - self.laid:
            self.laid |= gained
            self.is_worth_returning = bool(self.put_off)
        else:
            self.put_off |= self.batch.keys()
            self.trouble += [trouble] if trouble else []


@dataclass
class Builder:
    executor: Executor
    planner: Planner
    job: Job = field(init=False)

    def batches(self, goal: Blueprint) -> Iterator[Blueprint]:
        """Each is the planner's tree in turn: the getting of its materials, and then `lay`."""
        self._begin(goal)
        while batch := self._next() or self._next_of_those_put_off():
            self.planner.tree = outline.seed(batch)
            yield batch

    def lay(self, step: Step) -> None:
        job = self.job
        self._come_near(Box.round(job.wanted))
        self._say(f"Building {len(job.batch)} cells, up to y = {max(y for _, y, _ in job.batch)}.")
        blocks: JsonValue = [{"x": x, "y": y, "z": z, "block": it} for (x, y, z), it in job.batch.items()]
        outcome = self._play(Program(code=BUILD, arguments={"blocks": blocks}, spend=step.uses), step)
        self._look()
        job.settle(outcome.error)

    def reserved(self) -> Inventory:
        """Also for later batches, so that nothing is thrown away or climbed on."""
        goal = self.planner.tree.goal
        is_building = (
            isinstance(goal, Blueprint) and hasattr(self, "job") and self.job.goal.digest == goal.digest
        )
        return dict(materials(self.job.left.values(), self.planner.game)) if is_building else {}

    def go_without(self, batch: Blueprint, stuck_on: str | None, why: str) -> None:
        """After a batch has failed, the next asks for less."""
        job, supplies = self.job, self._supplies()
        missing = [
            need for need in batch.needs if not need.is_met(self._seen) and need.item not in job.given_up
        ]
        blamed = [need for need in missing if stuck_on and supplies.takes(need, stuck_on)]
        if batch.rock and not blamed:
            job.gets_pickaxes = False
        elif missing:
            job.given_up |= {need.item: why.rstrip(".") for need in blamed or missing[-1:]}
            self._say(f"Going on without {', '.join(need.item for need in blamed or missing[-1:])}. {why}")
        else:
            job.settle(why)

    def finish(self) -> str | None:
        """Tells how the build compares with the blueprint. Returns what is amiss, if anything is."""
        job, left = self.job, self.job.left
        needed = materials(left.values(), self.planner.game)
        lacking = {lack.name: lack for lack in self._bill().lacking}
        lacking |= {
            it: Lack(name=it, count=needed[it], why=why) for it, why in job.given_up.items() if needed[it]
        }
        if barred := sum(map(self._is_protected, left)):
            job.trouble.insert(0, f"{barred} cells are in a protected area, so the bot leaves them alone")
        report = Report.of(job.goal.name, job.at, job.wanted, job.found, list(lacking.values()), job.trouble)
        file = cells_file(self._run, job.goal.digest).with_suffix(".report.json")
        write_whole(file, report.model_dump_json(indent=1))
        self._remember([cell for cell, state in job.wanted.items() if state != AIR and cell not in left])
        self.executor.reconnector.kept(self.planner.worksite.move_in)
        if not left:
            self._say(report.summary)
            return None
        self._say(*report.details(), f"Every wrong cell is listed in {file}")
        return f"{report.summary} To go on, give the blueprint again with --at={','.join(map(str, job.at))}"

    def _begin(self, goal: Blueprint) -> None:
        design = Design.load(self._run, goal)
        # The saved tree has the place that was chosen before a kill.
        saved = self.planner.tree.goal
        corner = saved.at if isinstance(saved, Blueprint) else goal.at
        at = cell_of(corner) if corner else self._choose_ground(design)
        placed = goal.model_copy(update={"at": position_of(at)})
        self.executor.journal.emit(events.TreeChanged(tree=outline.seed(placed).saved()))
        wanted = design.placed(at, self.planner.game)
        self.job = Job(design, placed, at, wanted, dict.fromkeys(wanted, UNSEEN))
        box = Box.round(self.job.wanted)
        self._say(f"Its corner is at {', '.join(map(str, at))}, and it fills {box}.")
        if (trouble := self._come_near(box)) and _distance(self._seen, box) > 2 * NEAR:
            raise NoWayError(f"The bot could not get there: {trouble}")
        self._look()
        bill = self._bill()
        listed = ", ".join(f"{count} {item}" for item, count in bill.materials.items()) or "nothing"
        self._say(f"{bill.blocks} blocks to place. They take {listed}.")
        self._say(*(f"It will build without {lack}" for lack in bill.lacking))

    def _choose_ground(self, design: Design) -> Cell:
        state, game = self.executor.journal.state, self.planner.game
        taken = [*self._protected, *(structure.box for structure in state.structures)]
        for code in (GO_UP, FIND_PLAINS):
            self._play(Program(code=code), Step(goal=Reach(where="plains"), method="find", gain=1))
            here = cell_of(self._seen.position)
            land = self._survey(ground.surroundings(here, design.box))
            if corner := ground.best_corner(design.box, land, here, taken, game.data):
                return corner
        raise NoWayError("No dry, level and empty ground of its size is near. Name a place with --at X,Y,Z.")

    def _next(self) -> Blueprint | None:
        job, game, supplies = self.job, self.planner.game, self._supplies()
        left = job.left
        possible = {state for state in set(left.values()) if not objection(state, game)}
        todo = {
            cell: state
            for cell, state in left.items()
            if state in possible and cell not in job.put_off and not self._is_protected(cell)
        }
        held = self._seen.inventory
        obtainable = {
            item: held.get(item, 0) if item in job.given_up else supplies.most(item, count)[0]
            for item, count in materials(todo.values(), game).items()
        }
        job.batch = next_batch(todo, held, obtainable, game)
        if not job.batch:
            return None
        needs = tuple(Hold(item=item, count=n) for item, n in materials(job.batch.values(), game).items())
        in_the_way = (game.data.blocks.get(name_of(job.found[cell])) for cell in job.batch)
        rock = sum(
            bool(block and block.harvest_tools and block.bounding_box == "block") for block in in_the_way
        )
        return job.goal.model_copy(update={"needs": needs, "rock": rock * job.gets_pickaxes})

    def _next_of_those_put_off(self) -> Blueprint | None:
        job = self.job
        if not job.is_worth_returning:
            return None
        job.put_off, job.trouble, job.is_worth_returning = set(), [], False
        return self._next()

    def _bill(self) -> Bill:
        return Bill.of(self.job.design, list(self.job.left.values()), self._supplies())

    def _supplies(self) -> Supplies:
        planner = self.planner
        context = PlanContext(
            perception=planner.perception, places=planner.places.all(), bans=planner.advice.bans()
        )
        return Supplies(planner.game, self._seen, context)

    def _look(self) -> None:
        """What is out of sight now is taken to be as it was."""
        job, box = self.job, Box.round(self.job.wanted)
        now = self._survey(box).states()
        job.found = {cell: now[cell] or job.found[cell] for cell in job.wanted}

    def _survey(self, box: Box) -> Land:
        return self.executor.reconnector.kept(lambda: self.executor.body.survey(box))

    def _come_near(self, box: Box) -> str | None:
        """Returns what went wrong, if anything did."""
        if _distance(self._seen, box) <= NEAR:
            return None
        here, beside = self._seen.location, box.grown(2, 0)
        x, z = (
            min(beside.low[axis], beside.high[axis], key=lambda end: abs(end - at))
            for axis, at in ((0, here.x), (2, here.z))
        )
        goal = Reach(where=(there := position_of((x, box.low[1], z))))
        trip = going(there.within(here.dimension), here)
        step = Step(goal=goal, method=trip.verb, gain=1, seconds=round(trip.effort))
        if trip.verb == "return":
            self._play(Program(code=GO_UP), step)
        return self._play(Program(code=GO_TO, arguments=step.arguments), step).error

    def _play(self, program: Program, step: Step) -> Outcome:
        executor = self.executor
        program.keep = self.reserved()
        outcome = executor.reconnector.kept(lambda: executor.play(program, step))
        executor.reconnector.kept(executor.observer.look)
        executor.allowance.check()
        return outcome

    def _remember(self, built: list[Cell]) -> None:
        """What was placed just before a kill is in no outcome."""
        if work := self.executor.journal.state.work:
            known = {cell_of(change.position) for change in work.changed}
            unknown = [cell for cell in built if cell not in known][: MOST_CHANGES - len(known)]
            changed = [
                BlockChange(position=position_of(it), before=AIR, after=name_of(self.job.found[it]))
                for it in unknown
            ]
            self.executor.journal.emit(events.Built(changed=changed))

    def _is_protected(self, cell: Cell) -> bool:
        return any(area.holds(cell) for area in self._protected)

    def _say(self, *lines: str) -> None:
        for line in lines:
            self.executor.journal.emit(events.Announced(text=line))

    @property
    def _protected(self) -> list[Box]:
        protection = self.executor.body.protection
        return [Box(area.low, area.high) for area in protection.areas] if protection else []

    @property
    def _seen(self) -> Observation:
        return self.executor.observer.seen

    @property
    def _run(self) -> Path:
        return self.executor.journal.path.parent


def _distance(seen: Observation, box: Box) -> float:
    return hypot(
        *(max(0, span[0] - at, at - span[-1]) for span, (_, at) in zip(box.spans, seen.position, strict=True))
    )
