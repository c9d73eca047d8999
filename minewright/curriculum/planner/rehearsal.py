"""The recursion: obtain an item in an imagined inventory, and note each job that it takes."""

from collections import Counter
from dataclasses import replace
from functools import partial
from math import ceil

from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.loans import Receive
from minewright.curriculum.planner.needs import at_hand
from minewright.curriculum.planner.prices import Prices
from minewright.curriculum.planner.stock import Job, Lot, Stock, split, total
from minewright.curriculum.planner.ways.way import AnyOf, Ingredient, Trip, Way
from minewright.game.facts import kind_of
from minewright.game.observation import Observation

Claim = tuple[Stock, list[Lot]]

SPARE_PICKAXE = ("stone_pickaxe",)
"""Tunnels pay for their own stone, so this one costs only its sticks."""
RUBBLE = "cobblestone"
MOST_ROCK = 1000
"""Pickaxes for more digging than this would crowd the inventory. A later plan makes more."""
SPARE_LOGS, FEWEST_SPARE_PLANKS = 3, 8
"""Wood for a lost table or a broken pickaxe. More is fetched than demanded, so that once is enough."""


def rehearse(goal: Hold, game: Game, observation: Observation, context: PlanContext) -> list[Job] | None:
    """Gathers only if crafting from what is at hand will not do. Prices alone would overlook what is held two
    recipes down, and would spare a furnace that the goal is made of."""
    has_anything = observation.inventory or context.loans
    crafts = Rehearsal(goal, game.on_the_spot, observation, context).jobs() if has_anything else None
    if context.loans and not crafts:
        crafts = _Borrowing(goal, game.on_the_spot, observation, context).jobs()
    if crafts and context.avoid.isdisjoint(job.way.item for job in crafts):
        return crafts
    return Rehearsal(goal, game, observation, context).jobs()


class Rehearsal:
    def __init__(self, goal: Hold, game: Game, observation: Observation, context: PlanContext) -> None:
        self._goal = goal
        self._game = game
        self._observation = observation
        self._context = context
        self._ways = game.ways_towards(goal.item)
        self._prices = Prices(self._ways, observation, context.avoid)
        self._prices_without: dict[frozenset[Way], Prices] = {frozenset(): self._prices}

    def jobs(self) -> list[Job] | None:
        """The jobs that reach the goal, each after its suppliers. None when no route does."""
        obtained = self._obtain(self._opening_stock(), (self._goal.item,), self._goal.count, making=())
        return list(self._provision(obtained[0]).jobs) if obtained else None

    def _opening_stock(self) -> Stock:
        seen = self._observation
        equipment = {tool for way in self._ways for group in way.equipment for tool in group}
        held = (
            tool
            for tool in sorted({*equipment, *self._game.pickaxes, *self._game.swords})
            if at_hand(tool, seen)
        )
        spare, kit = Counter(seen.inventory), []
        for tool in sorted(held, key=self._game.durability):
            lasts = self._game.durability(tool)
            count = spare[tool] if lasts else 1
            kit.append(Lot(tool, seen.durability.get(tool, count * lasts) or 1, None))
            # A tool counts towards a goal of such tools while it is in use.
            spare[tool] -= 0 if tool == self._goal.item else count
        spare.subtract(self._context.aside)
        lots = tuple(Lot(item, amount, None) for item, amount in spare.items() if amount > 0)
        return Stock(y=seen.position.y, spare=lots, kit=tuple(kit))

    def _provision(self, stock: Stock) -> Stock:
        """Take spare wood down a mine, unless that means climbing out for it."""
        logs, trips = self._game.logs, [job.way for job in stock.jobs if isinstance(job.way, Trip)]
        descends = any(trip.site.level is not None for trip in trips)
        passes_trees = not self._observation.location.is_underground or any(
            trip.item in logs for trip in trips
        )
        planks = 4 * total(stock.spare, logs) + total(stock.spare, self._game.planks)
        avoided = not self._context.avoid.isdisjoint(logs)
        if not descends or not passes_trees or planks >= FEWEST_SPARE_PLANKS or avoided:
            return stock
        return self._make(stock, logs, SPARE_LOGS, making=()) or stock

    def _obtain(self, stock: Stock, options: AnyOf, amount: int, making: AnyOf) -> Claim | None:
        """Claim spare items, and make the rest."""
        stock, claimed = stock.take(options, amount)
        while missing := amount - sum(lot.amount for lot in claimed):
            if (worked := self._make(stock, options, missing, making)) is None:
                return None
            stock, made = worked.take(options, missing)
            claimed += made
        return stock, claimed

    def _make(self, stock: Stock, options: AnyOf, missing: int, making: AnyOf) -> Stock | None:
        """One job, by the cheapest way that works. Nothing is made for the sake of making itself."""
        ways = [way for item in options if item not in making for way in self._game.ways[item]]
        ways = [way for way in ways if not _dyes_twice(way, making)]
        attempts = (self._work(stock, way, goes, making) for way, goes in self._rank(stock, ways, missing))
        return next(filter(None, attempts), None)

    def _work(self, stock: Stock, way: Way, goes: int, making: AnyOf) -> Stock | None:
        job, earlier = Job(way, goes), len(stock.jobs)
        making = (*making, way.item)
        used: list[Lot] = []
        kept: list[Lot] = []
        for options, amount in sorted(way.ingredients, key=partial(_turn, stock)):
            if (obtained := self._obtain(stock, options, amount * goes, making)) is None:
                return None
            stock, used = obtained[0], used + obtained[1]
        for options in way.equipment:
            if (equipped := self._equip(stock, options, ceil(way.wear * goes), making)) is None:
                return None
            stock, kept = equipped[0], equipped[1] + kept
        if (fuelled := self._fuel(stock, job, making)) is None:
            return None
        if (dug := self._dig(fuelled[0], job, making)) is None:
            return None
        stock, sword = self._arm(dug[0], job, making)
        used, kept = used + fuelled[1], kept + dug[1] + sword
        for lot in used:
            job.uses[lot.item] += lot.amount
        job.keeps = list(dict.fromkeys(lot.item for lot in kept))
        # A tool made for this job comes before it, even if one made on the way would have done.
        added = stock.jobs[earlier:]
        wanted = {supplier for other in added for supplier in other.suppliers}
        job.suppliers = [lot.maker for lot in kept + used if lot.maker]
        job.suppliers += [other for other in added if other not in wanted]
        job.suppliers += self._quarries(stock, way)
        made = Lot(way.item, goes * way.batch, job)
        return replace(stock, spare=(*stock.spare, made), jobs=(*stock.jobs, job))

    def _quarries(self, stock: Stock, way: Way) -> list[Job]:
        """Stone that can wait comes after a blind shaft, whose rubble will make the trip needless."""
        if way.item != RUBBLE or not isinstance(way, Trip) or self._context.perception == "all":
            return []
        mines = (job for job in stock.jobs if isinstance(job.way, Trip) and job.way.site.level is not None)
        return [job for job in mines if job.rock][:1]

    def _equip(self, stock: Stock, options: AnyOf, wear: int, making: AnyOf) -> Claim | None:
        """Wear the oldest tools that will do: a job that waited for a later one could not join its twin."""
        wears_out = self._game.durability(options[0]) > 0
        while total(stock.kit, options) < (wear if wears_out else 1):
            if (larger := self._add_to_kit(stock, options, making)) is None:
                return None
            stock = larger
        left, tools = split(stock.kit, options, wear if wears_out else 1)
        return (replace(stock, kit=left) if wears_out else stock), tools

    def _add_to_kit(self, stock: Stock, options: AnyOf, making: AnyOf) -> Stock | None:
        if (obtained := self._obtain(stock, options, 1, making)) is None:
            return None
        stock, (tool,) = obtained
        return replace(stock, kit=(*stock.kit, tool._replace(amount=self._game.durability(tool.item) or 1)))

    def _dig(self, stock: Stock, job: Job, making: AnyOf) -> Claim | None:
        """Have pickaxes for the rock that is in the way."""
        if not isinstance(job.way, Trip):
            return stock, []
        site, pickaxes = job.way.site, self._game.pickaxes
        job.rock = min(MOST_ROCK, site.rock(job.goes, stock.y, self._context.perception))
        if not job.rock:
            return stock, []
        while total(stock.kit, pickaxes) < min(MOST_ROCK, stock.rock + job.rock):
            larger = self._add_to_kit(stock, SPARE_PICKAXE, making) or self._add_to_kit(
                stock, pickaxes, making
            )
            if larger is None:
                return None
            stock = larger
        y = stock.y if site.level is None else min(stock.y, site.level)
        stock = replace(stock, y=y, rock=stock.rock + job.rock)
        # Waiting for a better pickaxe would mean a second trip for the ore that it is made of.
        worn = split(stock.kit, pickaxes, stock.rock)[1]
        return stock, [lot for number, lot in enumerate(worn) if not number or lot.item in SPARE_PICKAXE]

    def _arm(self, stock: Stock, job: Job, making: AnyOf) -> Claim:
        """A bot that digs blind follows ore into caves, where a pickaxe loses to two monsters."""
        is_mine = isinstance(job.way, Trip) and job.way.site.level is not None and job.way.site.digs > 0
        if not is_mine or self._context.perception == "all":
            return stock, []
        return self._equip(stock, self._game.swords, 1, making) or (stock, [])

    def _fuel(self, stock: Stock, job: Job, making: AnyOf) -> Claim | None:
        """Each fuel is tried out, because prices do not know of a log that is already in hand."""
        if not job.way.fuels:
            return stock, []
        visited = self._visited(stock)

        def cost(claim: Claim) -> float:
            added = claim[0].jobs[len(stock.jobs) :]
            searches = sum(self._prices.search(way) for way in {new.way for new in added} - visited)
            # A furnace holds one kind of fuel, so the bot would have to stay and feed it the next.
            feeding = job.way.effort * job.goes * (len(_kinds(claim)) > 1)
            return searches + feeding + sum(new.way.effort * new.goes for new in added)

        # Charcoal is burnt when it is held, but is not worth making for that.
        making = (*making, "charcoal")
        claims: list[Claim | None] = []
        for options, smelts in job.way.fuels:
            pieces = ceil(job.goes / smelts)
            claims.append(claim := self._obtain(stock, options, pieces, making))
            if claim and len(kinds := _kinds(claim)) > 1:
                claims += (self._obtain(stock, (kind,), pieces, making) for kind in kinds)
        return min(filter(None, claims), key=cost, default=None)

    def _rank(self, stock: Stock, ways: list[Way], missing: int) -> list[tuple[Way, int]]:
        """The ways that might work, cheapest first, each with its number of goes."""
        prices = self._prices_now(stock) if ways[1:] else self._prices
        ranked = []
        for way in ways:
            goes = ceil(missing / way.batch)
            if way.limit is not None:
                goes = min(goes, way.limit - stock.goes(way))
            spare = [total(stock.spare, options) / amount for options, amount in way.ingredients]
            # When the spare items cover some goes, do just those: another way may be better for the rest.
            goes = min(goes, int(min(spare, default=0)) or goes)
            lacking = [
                (options, amount * (1 - covered / goes))
                for (options, amount), covered in zip(way.ingredients, spare, strict=True)
                if covered < goes
            ]
            if goes and (price := prices.by(way, lacking)):
                ranked.append((price.total + price.each * (missing - 1), way, goes))
        return [(way, goes) for _, way, goes in sorted(ranked, key=lambda entry: entry[0])]

    def _prices_now(self, stock: Stock) -> Prices:
        """An emptied chest, or a mate with no more to give, makes nothing cheap."""
        limited = (job.way for job in stock.jobs if job.way.limit is not None)
        spent = frozenset(way for way in limited if stock.goes(way) == way.limit)
        if spent not in self._prices_without:
            left = [way for way in self._ways if way not in spent]
            self._prices_without[spent] = Prices(left, self._observation, self._context.avoid)
        return self._prices_without[spent].after(self._visited(stock))

    @staticmethod
    def _visited(stock: Stock) -> frozenset[Way]:
        """A block that the plan already goes to is free to find, so one wood serves the whole plan."""
        return frozenset(job.way for job in stock.jobs if isinstance(job.way, Trip))


class _Borrowing(Rehearsal):
    """Makes nothing that a mate can spare: planks that are turned into sticks may be missed later."""

    def _rank(self, stock: Stock, ways: list[Way], missing: int) -> list[tuple[Way, int]]:
        return sorted(super()._rank(stock, ways, missing), key=lambda it: not isinstance(it[0], Receive))


def _kinds(claim: Claim) -> list[str]:
    return sorted({lot.item for lot in claim[1]})


def _turn(stock: Stock, ingredient: Ingredient) -> tuple[int, bool, bool, bool]:
    """The choosiest ingredients go first, so that their leftovers can serve those that take any wood. What is
    held is claimed before it can be crafted into the rest. Sticks follow what must be of one wood, and lead
    the others, so that their wood is not burnt to smelt those."""
    options = ingredient.options
    return (
        len(options),
        not total(stock.spare, options),
        kind_of(options[0]) not in ("planks", "boat"),
        "stick" not in options,
    )


def _dyes_twice(way: Way, making: AnyOf) -> bool:
    """Any colour can become any other, so a plan that is short of wool would try them in every order."""
    return way.recolours and any(item in options for item in making for options in way.needs)
