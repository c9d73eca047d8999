"""How far the building of a blueprint has got. It is read off the land, so a kill loses nothing."""

from collections import Counter
from collections.abc import Collection, Sequence

from minewright.curriculum.blueprint.batches import ROOM_TO_BUILD, Costs, next_batch, total
from minewright.curriculum.blueprint.design import Design, cost, matches, objection
from minewright.curriculum.blueprint.ground import DEEPEST_FILL, levelling
from minewright.curriculum.blueprint.report import Report, faults
from minewright.curriculum.blueprint.supplies import Bill, Lack, Supplies
from minewright.curriculum.goals import Blueprint, Hold
from minewright.curriculum.planner.game import INVENTORY_SLOTS, Game
from minewright.game.land import UNSEEN, Box, Cell, Land, name_of


class Job:
    def __init__(
        self, design: Design, at: Cell, game: Game, protected: Sequence[Box], *, levels: bool
    ) -> None:
        """`levels` says whether to level the ground too, which is no part of the report."""
        self.design, self.at, self.game, self._levels = design, at, game, levels
        self.wanted = design.placed(at, game)
        self.box = Box.round(self.wanted)
        self.found = dict.fromkeys(self.wanted, UNSEEN)
        self._protected = {cell for area in protected for cell in self.wanted if area.holds(cell)}
        self._note(faults(self.wanted, self.found))
        self.batch: Costs = {}
        self._laid: set[Cell] = set()
        self._put_off: set[Cell] = set()
        """Cells that came out wrong, and those of batches that got nowhere."""
        self._is_worth_returning = False
        """Whether more has been built since. A lantern has to wait for its ceiling."""
        self._trouble: list[str] = []
        self._given_up: dict[str, str] = {}
        """The materials that the bot failed to get, and why."""
        self._out_of_reach: set[str] = set()
        """Those of them that it could not take from its chests either."""
        self._dead_ends: dict[str, str] = {}
        """The steps at which it failed, by their item."""
        self.cannot_get: set[str] = set()
        """The materials of which it has found no way to get more than it holds."""
        self._gets_pickaxes = True
        self._unloading: Costs = {}
        """The part of a batch that is held, when there was no room to get the rest."""

    @property
    def materials(self) -> Counter[str]:
        """For all that is left."""
        return total(self.costs)

    @property
    def cannot_do(self) -> set[Cell]:
        """Until more has been built."""
        return set() if self._is_worth_returning else self._put_off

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
        self._note(groundwork | faults(self.wanted, self.found))

    def choose_batch(self, supplies: Supplies, share: Collection[Cell] | None = None) -> bool:
        """Returns whether there is one. In a crew, it is of the bot's `share` alone."""
        share = self.costs if share is None else share
        unloading = {cell: cost for cell, cost in self._unloading.items() if cell in share}
        self.batch, self._unloading = unloading or self._fitting(supplies, share), {}
        if not self.batch and self._is_worth_returning:
            self._put_off, self._trouble, self._is_worth_returning = set(), [], False
            self.batch = self._fitting(supplies, share)
        return bool(self.batch)

    def goal(self, supplies: Supplies) -> Blueprint:
        """The batch, for the planner, which is not to craft with what later batches will place."""
        held, materials = Counter(supplies.seen.inventory), self.materials
        needs = total(self.batch) | (materials & held)
        spared = supplies.stored_near(self.box).keys() - (self._at_hand(supplies) - materials).keys()
        in_the_way = filter(None, (self.game.data.blocks.get(name_of(self.found[it])) for it in self.batch))
        rock = sum(bool(block.harvest_tools) and block.bounding_box == "block" for block in in_the_way)
        holds = tuple(Hold(item=item, count=count) for item, count in needs.items())
        batch = {"needs": holds, "spared": tuple(sorted(spared)), "rock": rock * self._gets_pickaxes}
        return self.design.goal(self.at).model_copy(update=batch)

    def settle(self, trouble: str | None) -> bool:
        """While a batch gets anywhere, what it leaves goes into the next. Returns whether it did."""
        undone = self.batch.keys() & self.left.keys()
        if gained := self.batch.keys() - undone - self._laid:
            self._laid |= gained
            undone = {cell for cell in undone if name_of(self.found[cell]) == name_of(self.left[cell])}
            self._is_worth_returning = bool(self._put_off or undone)
        elif trouble:
            self._trouble.append(trouble)
        self._put_off |= undone if gained else self.batch.keys()
        return bool(gained)

    def note_progress(self) -> None:
        """A mate has built something, which a cell that was put off may have lacked."""
        self._is_worth_returning = bool(self._put_off)

    def ask_for_less(self, batch: Blueprint, stuck_on: str | None, why: str, supplies: Supplies) -> list[str]:
        """After a failure to get a batch's materials. Returns those that are given up."""
        held = supplies.seen.inventory
        is_crowded = self.game.slots(held) > INVENTORY_SLOTS - ROOM_TO_BUILD
        carried = next_batch(self.batch, held, held, held, self.game)
        if is_crowded and total(carried) and carried != self.batch:
            self._unloading = carried
            return []
        met = tuple(need for need in batch.needs if need.is_met(supplies.seen))
        missing = [need for need in batch.needs if need not in met]
        if not_taken := ({need.item for need in missing} & self._given_up.keys()) - self._out_of_reach:
            self._out_of_reach |= not_taken
            return []
        alone = {it.item: batch.model_copy(update={"needs": (*met, it), "rock": 0}) for it in missing}
        blamed = [item for item, goal in alone.items() if supplies.takes(goal, stuck_on)]
        if stuck_on:
            self._dead_ends[stuck_on] = why.rstrip(".")
        if batch.rock and not blamed:
            self._gets_pickaxes = False
            return []
        if not missing:
            self.settle(why)
        items = blamed or list(alone)[-1:]
        self._given_up |= dict.fromkeys(items, why.rstrip("."))
        return items

    def bill(self, supplies: Supplies) -> Bill:
        todo = [
            state for cell, state in self.wanted.items() if cell in self.left and cell not in self._protected
        ]
        needed = total({cell: cost for cell, cost in self.costs.items() if cell in self.wanted})
        return Bill.of(self.design, todo, needed, supplies)

    def report(self, supplies: Supplies) -> Report:
        bill, trouble = self.bill(supplies), self._trouble
        lacking = {lack.name: lack for lack in bill.lacking}
        for item, count in (Counter(bill.materials) - self._at_hand(supplies)).items():
            if item in self._given_up:
                lacking[item] = Lack(name=item, count=count, why=self._given_up[item])
        if barred := len(self._protected & self.left.keys()):
            trouble = [f"the bot leaves alone the cells in a protected area: {barred} of them", *trouble]
        if self.game.slots(supplies.seen.inventory) >= INVENTORY_SLOTS and bill.materials:
            trouble = [*trouble, "the inventory is full"]
        return Report.of(self.design.name, self.at, self.wanted, self.found, list(lacking.values()), trouble)

    def _note(self, left: dict[Cell, str]) -> None:
        possible = {state for state in set(left.values()) if not objection(state, self.game)}
        todo = {
            cell: state for cell, state in left.items() if state in possible and cell not in self._protected
        }
        costs = {
            pair: cost(*pair, self.game) for pair in {(it, self.found[cell]) for cell, it in todo.items()}
        }
        self.left, self.costs = left, {cell: costs[it, self.found[cell]] for cell, it in todo.items()}

    def _at_hand(self, supplies: Supplies) -> Counter[str]:
        stored = {
            item: n for item, n in supplies.stored_near(self.box).items() if item not in self._out_of_reach
        }
        return Counter(supplies.seen.inventory) + Counter(stored)

    def _fitting(self, supplies: Supplies, share: Collection[Cell]) -> Costs:
        todo = {cell: it for cell, it in self.costs.items() if cell in share and cell not in self._put_off}
        at_hand, needed = self._at_hand(supplies), total(todo)
        obtainable = at_hand.copy()
        for item in (needed - at_hand).keys() - self._given_up.keys():
            obtainable[item] = most = supplies.most(item, needed[item])[0]
            for subject, why in self._dead_ends.items():
                if most > at_hand[item] and supplies.takes(Hold(item=item, count=most), subject):
                    obtainable[item], self._given_up[item] = at_hand[item], why
        held = Counter(supplies.seen.inventory)
        self.cannot_get |= {item for item in needed - held if obtainable[item] <= held[item]}
        return next_batch(todo, supplies.seen.inventory, at_hand, obtainable, self.game)
