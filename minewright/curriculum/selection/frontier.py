"""The goals that are new and within reach, ranked by what they unlock for what they cost."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import inf, prod
from typing import NamedTuple

from minewright.curriculum.goals import Deed, Goal, Hold
from minewright.curriculum.planner.atlas import charted, landmarks, led
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import NoWayError, decompose
from minewright.curriculum.planner.final_steps import final_step_for
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.needs import around
from minewright.curriculum.planner.prices import Price, Prices
from minewright.curriculum.planner.tree import Step
from minewright.curriculum.planner.underway import batches, underway
from minewright.curriculum.planner.ways.hunting import DARK, LAST_CHANCE, Haunt
from minewright.curriculum.planner.ways.sites import BLIND_DIGS
from minewright.curriculum.planner.ways.way import Trip, Way
from minewright.curriculum.selection.chore import Chore
from minewright.curriculum.selection.deeds import deeds_in_reach
from minewright.curriculum.selection.profile import Profile
from minewright.curriculum.selection.progress import Progress, is_alike
from minewright.curriculum.selection.worth import NOVELTY, appraise, rate
from minewright.game.facts import kind_of
from minewright.game.observation import Observation, Perception

MOST_STEPS = 6
MOST_FAILURES = 3
SURE = 120
"""What takes no more game seconds than this to find is in every world."""
BY_DAY = 0.001
"""The odds of finding a monster on the surface then."""
SPARE_TIME = 4
"""While a furnace burns, a goal may take this many times as long as the batch has left."""
SPARE_TIME_BELOW = 2
"""In a mine, the way back to it takes as long again."""
PASTIME = 300
"""A liking does not count for a goal that takes more game seconds than this."""


class Candidate(NamedTuple):
    goal: Goal
    worth: float
    price: Price
    unlocks: list[str]
    """New kinds of item that it leads to, the most useful first."""
    interest: str | None = None
    """Which of the profile's likes it is."""
    steps: int = 0

    @property
    def name(self) -> str:
        return self.goal.item if isinstance(self.goal, Hold) else str(self.goal)


class Frontier:
    def __init__(self, game: Game, observation: Observation, progress: Progress, profile: Profile | None):
        self._game, self._observation, self._progress, self._profile = game, observation, progress, profile
        self._around, self._landmarks = around(observation), landmarks(observation, progress.places)
        self._put_off = progress.put_off(game, observation)
        self.context = PlanContext(
            progress.elusive(game, observation),
            places=progress.places,
            bans=progress.bans,
            keeps_to_overworld=True,
        )
        known = charted(game, observation, progress.places).adding(*underway(observation, progress.places))
        ways = known.keeping(progress.bans).ways_towards(*game.items)
        wait = min(
            (batch.waits for batch in batches(observation, progress.places) if batch.waits), default=inf
        )
        self._most_seconds = (SPARE_TIME_BELOW if observation.location.is_underground else SPARE_TIME) * wait
        """For the next goal, as a furnace stands still when nobody is near."""
        self.prices = Prices(ways, observation, self.context.avoid)

    def best(self, most: int, share: float) -> list[Candidate]:
        """Best first, each worth at least this share of the first. What is put off is a last resort."""
        candidates = map(self._as_liked, [*self._items(), *self._deeds()])
        ranked = sorted(candidates, key=lambda candidate: (-candidate.worth, candidate.name))
        fresh = [candidate for candidate in ranked if not self._failures(candidate.goal, candidate.price)]
        stale = (
            other
            for other in ranked
            if 0 < self._failures(other.goal, other.price) < MOST_FAILURES
            and not self._progress.has_just_failed(other.goal)
        )
        if self._most_seconds < inf:
            meanwhile = [it for it in fresh if it.price.total <= self._most_seconds]
            return self._offer(meanwhile, inf, most, share)
        # After a death, everything new may be far off.
        return (
            self._offer(fresh, inf if self._progress.is_settled else MOST_STEPS, most, share)
            or self._offer(fresh, inf, most, share)
            or self._offer(list(stale), inf, most, share)
        )

    def is_night_hunt_best(self) -> bool:
        """Whether the best new thing comes from a monster, which is worth staying up for."""
        routes = (way for best in self.best(1, 0) for way in best.price.once)
        return any(isinstance(way, Trip) and isinstance(way.site, Haunt) for way in routes)

    def allows(self, chore: Chore) -> bool:
        """Whether it can be done now, and soon enough."""
        if self._failures(chore.goal, self.prices.of.get(chore.goal.subject, Price())):
            return False
        steps = self.steps(chore.goal)
        is_quick = sum(step.seconds for step in steps) <= min(chore.most_seconds, self._most_seconds)
        return bool(steps) and is_quick and chore.method in ("", steps[-1].method)

    def _failures(self, goal: Goal, price: Price) -> int:
        """How often the goal, or something on its route, has failed with nothing changed since."""
        lacking = price.through - self._observation.inventory.keys()
        alike = (other for other in self._put_off if is_alike(other.goal, goal) or other.stuck_on in lacking)
        return sum(setback.times for setback in alike)

    def steps(self, goal: Goal) -> list[Step]:
        """Empty if there is no way that the owner allows, or it is better left until something is ready."""
        try:
            tree = decompose(goal, self._game, self._observation, self.context)
        except NoWayError:  # Prices do not count what is held, so they cannot tell that it is too little.
            return []
        steps = list(map(tree.step, tree.running_order()))
        has_field = any(place.kind == "base" for place in self._progress.places)
        sows = not has_field and any(step.method == "plant" for step in steps)
        return steps if sows or not any(step.waits for step in steps) else []

    def _offer(self, ranked: list[Candidate], most_steps: float, most: int, share: float) -> list[Candidate]:
        offered: list[Candidate] = []
        for candidate in ranked:
            if len(offered) == most or (offered and candidate.worth < share * offered[0].worth):
                break
            if any(kind_of(candidate.name) == kind_of(other.name) for other in offered):
                continue
            if 0 < len(steps := self.steps(candidate.goal)) <= most_steps:
                offered.append(candidate._replace(steps=len(steps)))
        return offered

    def _items(self) -> Iterator[Candidate]:
        held = {goal.item for goal in self._progress.done if isinstance(goal, Hold)}
        known = self._progress.seen | self._observation.inventory.keys() | held
        for item, worth in appraise(self._game, self.prices.of, known, self._progress.is_settled).items():
            price = self.prices.of[item]
            yield Candidate(Hold(item=item), worth.score * self._odds(price), price, worth.unlocks)

    def _deeds(self) -> Iterator[Candidate]:
        """A deed is new once, however it came about. Only a bot that likes it does it again."""
        for goal in deeds_in_reach(self._game, self._observation, self._progress):
            times = goal.tally(self._observation.deeds) / goal.count if isinstance(goal, Deed) else 0
            times = max(times, sum(is_alike(goal, done) for done in self._progress.done))
            if times and not (self._profile and self._profile.interest_in(goal)):
                continue
            if price := self._price(goal):
                worth = rate(NOVELTY / (1 + times) ** 3, price, self._progress.is_settled)
                yield Candidate(goal, worth, price, [])

    def _odds(self, price: Price) -> float:
        """Of finding all that a route seeks. What is scarce, and has not been seen, may not exist here."""
        sites = (way.site for way in price.once if isinstance(way, Trip))
        unseen = (
            site for site in sites if site.level is None and not site.at and site.name not in self._around
        )
        is_day = not DARK <= self._observation.time_of_day < LAST_CHANCE
        return prod(
            BY_DAY if is_day and isinstance(site, Haunt) else min(1, SURE / site.search) ** 2
            for site in unseen
        )

    def _price(self, goal: Goal) -> Price | None:
        final = final_step_for(goal, self._game, self._observation, self.context)
        if final and final.after:
            return self._price(final.after)
        if not final:
            return None
        return self.prices.by(led(final, self._observation, self._landmarks), final.ingredients)

    def _as_liked(self, candidate: Candidate) -> Candidate:
        weight = self._profile.weight(candidate.goal) if self._profile else 1
        if not self._profile or (weight > 1 and candidate.price.total > PASTIME):
            return candidate
        interest = self._profile.interest_in(candidate.goal)
        return candidate._replace(worth=candidate.worth * weight, interest=interest)


@cache
def as_played(game: Game, perception: Perception) -> Game:
    """With what ore costs a bot that cannot see it through rock."""

    def blindly(way: Way) -> Way:
        digs = way.site.digs if isinstance(way, Trip) else 0
        return replace(way, effort=way.effort + digs * (BLIND_DIGS - 1)) if digs else way

    return (
        game
        if perception == "all"
        else Game(game.data, (blindly(way) for of in game.ways.values() for way in of))
    )
