"""How far the building of a blueprint has got. It is read off the land, so a kill loses nothing."""

from collections.abc import Sequence

from minewright.curriculum.blueprint.batches import next_batch
from minewright.curriculum.blueprint.design import Design, matches, materials, objection
from minewright.curriculum.blueprint.formats import Cells
from minewright.curriculum.blueprint.ground import DEEPEST_FILL, levelling
from minewright.curriculum.blueprint.report import Report, faults
from minewright.curriculum.blueprint.supplies import Bill, Lack, Supplies
from minewright.curriculum.goals import Blueprint, Hold
from minewright.curriculum.planner.game import Game
from minewright.game.land import UNSEEN, Box, Cell, Land, name_of
from minewright.game.observation import Inventory


class Job:
    def __init__(
        self, design: Design, at: Cell, game: Game, protected: Sequence[Box], *, levels: bool
    ) -> None:
        """`levels` says whether to level the ground too, which is no part of the report."""
        self.design, self.at, self.game, self._levels = design, at, game, levels
        self.wanted = design.placed(at, game)
        self.box = Box.round(self.wanted)
        self.found = dict.fromkeys(self.wanted, UNSEEN)
        self.left = faults(self.wanted, self.found)
        self.batch: Cells = {}
        self._protected = {cell for area in protected for cell in self.wanted if area.holds(cell)}
        self._laid: set[Cell] = set()
        self._put_off: set[Cell] = set()
        """The cells of batches that got nowhere."""
        self._is_worth_returning = False
        """Whether more has been built since. A lantern has to wait for its ceiling."""
        self._trouble: list[str] = []
        self._given_up: dict[str, str] = {}
        """The materials that the bot failed to get, and why."""
        self._gets_pickaxes = True

    @property
    def materials(self) -> Inventory:
        """For all that is left."""
        return dict(materials(self.left.values(), self.game))

    @property
    def surroundings(self) -> Box:
        """The land to `see`."""
        return self.box.grown(1, DEEPEST_FILL)

    def see(self, land: Land) -> None:
        """A block that was right, and has been built over, stays right."""
        now = land.states()
        for cell, state in self.wanted.items():
            if now[cell] != UNSEEN or not matches(state, self.found[cell]):
                self.found[cell] = now[cell]
        groundwork = levelling(self.box, now, self.game.data) if self._levels else {}
        self.found |= {cell: now[cell] for cell in groundwork}
        self.left = groundwork | faults(self.wanted, self.found)

    def choose_batch(self, supplies: Supplies) -> bool:
        """Returns whether there is one."""
        self.batch = self._fitting(supplies)
        if not self.batch and self._is_worth_returning:
            self._put_off, self._trouble, self._is_worth_returning = set(), [], False
            self.batch = self._fitting(supplies)
        return bool(self.batch)

    def goal(self, held: Inventory) -> Blueprint:
        """The batch, for the planner. What is held for later is claimed too, or it would be crafted with."""
        needs = materials(self.batch.values(), self.game)
        needs |= {item: min(count, held.get(item, 0)) for item, count in self.materials.items()}
        in_the_way = filter(None, (self.game.data.blocks.get(name_of(self.found[it])) for it in self.batch))
        rock = sum(bool(block.harvest_tools) and block.bounding_box == "block" for block in in_the_way)
        holds = tuple(Hold(item=item, count=count) for item, count in needs.items())
        return self.design.goal(self.at).model_copy(
            update={"needs": holds, "rock": rock * self._gets_pickaxes}
        )

    def settle(self, trouble: str | None) -> None:
        """While a batch gets anywhere, what it leaves goes into the next."""
        if gained := self.batch.keys() - self.left.keys() - self._laid:
            self._laid |= gained
            self._is_worth_returning = bool(self._put_off)
        else:
            self._put_off |= self.batch.keys()
            self._trouble += [trouble] if trouble else []

    def ask_for_less(self, batch: Blueprint, stuck_on: str | None, why: str, supplies: Supplies) -> list[str]:
        """After a failure to get a batch's materials. Returns those that are given up."""
        missing = [it for it in batch.needs if not it.is_met(supplies.seen) and it.item not in self._given_up]
        blamed = [need for need in missing if supplies.takes(need, stuck_on)]
        if batch.rock and not blamed:
            self._gets_pickaxes = False
            return []
        if not missing:
            self.settle(why)
        items = [need.item for need in blamed or missing[-1:]]
        self._given_up |= dict.fromkeys(items, why.rstrip("."))
        return items

    def bill(self, supplies: Supplies) -> Bill:
        todo = (cell for cell in self.wanted if cell in self.left and cell not in self._protected)
        return Bill.of(self.design, [self.wanted[cell] for cell in todo], supplies)

    def report(self, supplies: Supplies) -> Report:
        bill, trouble = self.bill(supplies), self._trouble
        lacking = {lack.name: lack for lack in bill.lacking}
        for item in self._given_up.keys() & bill.materials.keys():
            lacking[item] = Lack(name=item, count=bill.materials[item], why=self._given_up[item])
        if barred := len(self._protected & self.left.keys()):
            trouble = [f"the bot leaves alone the cells in a protected area: {barred} of them", *trouble]
        return Report.of(self.design.name, self.at, self.wanted, self.found, list(lacking.values()), trouble)

    def _fitting(self, supplies: Supplies) -> Cells:
        possible = {state for state in set(self.left.values()) if not objection(state, self.game)}
        barred, held = self._put_off | self._protected, supplies.seen.inventory
        todo = {cell: state for cell, state in self.left.items() if state in possible and cell not in barred}
        obtainable = {
            item: held.get(item, 0) if item in self._given_up else supplies.most(item, count)[0]
            for item, count in materials(todo.values(), self.game).items()
        }
        return next_batch(todo, held, obtainable, self.game)
