"""Divides the crew's goals among the bots that are free, and says when each goal has ended."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from math import ceil, inf

from minewright.agent.crew.crew import GATHERING, TOOLS, Crew, Mate
from minewright.agent.limits import Allowance
from minewright.curriculum.goals import Breed, Deed, FreeText, Goal, Hold, Put, Slay
from minewright.curriculum.planner.decomposer import NoWayError, decompose
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.ways.way import Trip
from minewright.game.facts import kind_of
from minewright.game.observation import Observation
from minewright.journal.events import GoalEnded, GoalStarted
from minewright.journal.messages import Check, Claim, Result
from minewright.journal.state import TICKS_PER_SECOND

WORTH_DIVIDING = 30
"""Game seconds. Less work than this is left to one bot."""
MOST_FAILURES, MOST_DEATHS = 3, 10
"""What one goal is allowed, over all its claims."""

Counted = Hold | Put | Slay | Breed


@dataclass
class Shares:
    """A goal with a count is divided. One in words goes to one bot. Any other is for each bot to do."""

    crew: Crew
    allowance: Allowance
    _declined: set[tuple[str, Goal, bool]] = field(default_factory=set)
    _now: int = 0

    def deal(self, ticks: int) -> None:
        self._now = max(self._now, ticks)
        self._settle()
        goals = sorted(self.crew.current_goals(), key=partial(_urgency, self.crew.game))
        # Each bot first takes what its role suits, and only when all is claimed does it help.
        for claim, is_suited in ((self._claim, True), (self._claim, False), (self._help, False)):
            for goal in goals:
                while (free := self._free_for(goal, is_suited)) and claim(goal, free):
                    pass

    def _settle(self) -> None:
        journal, state = self.crew.journal, self.crew.journal.state
        while state.assigned and state.observation:
            if not state.goal:
                self.allowance.check_before_goal()
                journal.emit(GoalStarted(goal=state.assigned[0].begun(state.observation), reason="asked for"))
            assert state.goal
            has_ended, failure = self._standing(state.goal)
            if not has_ended:
                break
            journal.emit(GoalEnded(goal=state.goal, failure=failure))
            self._declined.clear()
        self._withdraw()

    def _withdraw(self) -> None:
        """The claims that nothing depends on any more, and those of bots that cannot see to them."""
        crew = self.crew
        present, open_goals = crew.present(), [it for it in crew.current_goals() if not self._is_met(it)]
        for name, claim in list(crew.board.claims.items()):
            mate = crew.mates[name]
            is_wanted = (
                crew.mates[claim.asker].counts_on(name, claim) if claim.asker else claim.whole in open_goals
            )
            is_about_to_report = mate.state.goal and not claim.asker and claim.goal.is_met(mate.seen)
            if mate not in present:
                mate.post(Result(claim=claim, ending="left", why="I am out of the game."))
            elif mate.state.assigned or mate.is_held_back:
                mate.post(Result(claim=claim, ending="withdrawn", why="My owner has other orders for me."))
            elif not (is_wanted or is_about_to_report):
                mate.post(Result(claim=claim, ending="withdrawn", why="It is no longer needed."))

    def _standing(self, goal: Goal) -> tuple[bool, str | None]:
        """Whether it has ended, and why if it has failed."""
        if self._is_met(goal):
            return True, None
        if self._claims_on(goal) or self._able(goal):
            return False, None
        if check := self._check_of(goal):
            return True, check.amiss
        latest = dict(self.crew.board.results_for(goal)).values()
        if faults := [it.why for it in latest if it.ending in ("failed", "died")]:
            return True, faults[-1]
        return _is_for_each(goal) and any(it.ending == "done" for it in latest), None

    def _is_met(self, goal: Goal) -> bool:
        if isinstance(goal, FreeText):
            return any(it.ending == "done" for _, it in self.crew.board.results_for(goal))
        if isinstance(goal, Hold) and goal.by_one:
            return any(goal.is_met(mate.seen) for mate in self.crew.mates.values())
        return isinstance(goal, Counted) and goal.is_met(self._together)

    def _able(self, goal: Goal) -> list[Mate]:
        """Those who may still claim it."""
        if self._check_of(goal):
            return []
        results = self.crew.board.results_for(goal)
        endings = Counter(it.ending for _, it in results)
        if endings["died"] >= MOST_DEATHS or (endings["failed"] >= MOST_FAILURES and not _is_for_each(goal)):
            return []
        final = ("failed", "done") if _is_for_each(goal) else ("failed",)
        through = {bot for bot, it in results if it.ending in final}
        # A bot that follows its owner may never be free.
        through |= {
            it.name for it in self.crew.present() if any(own.is_standing for own in it.state.assigned)
        }
        return [mate for mate in self.crew.present() if mate.name not in through]

    def _free_for(self, goal: Goal, is_suited: bool) -> list[Mate]:
        if not (free := self.crew.free()) or self._is_met(goal):
            return []
        able = self._able(goal)
        free = [it for it in free if it in able and (it.weight(goal) > 1 or not is_suited)]
        # A bot that has just died has lost its things and its place, so another goes first.
        died = [bot for bot, it in self.crew.board.results_for(goal) if it.ending == "died"][-1:]
        return [it for it in free if it.name not in died] or ([] if is_suited else free)

    def _claim(self, goal: Goal, free: list[Mate]) -> bool:
        """Has the best of these claim a piece of it, if one is left."""
        crew, claims = self.crew, self._claims_on(goal)
        if not _is_divided(goal):
            if claims and not _is_for_each(goal):
                return False
            is_item = isinstance(goal, Hold)
            best = min(free, key=lambda it: it.bid(goal, crew.seconds_for(it, goal) if is_item else 1))
            best.post(
                Claim(goal=_piece(goal, goal.count, best) if isinstance(goal, Deed) else goal, whole=goal)
            )
            return True
        claimed = sum(_left(claim.goal, crew.mates[bot].seen) for bot, claim in claims.items())
        if (count := _left(goal, self._together) - claimed) <= 0:
            return False
        best, seconds = self._best(goal, count, free)
        # Those who are kept for a later goal take no share of this one.
        wanted = [it for it in crew.free() if it in free or not self._prefers_another(it, goal)]
        self._take(goal, ceil(count / len(wanted)) if WORTH_DIVIDING < seconds < inf else count, best)
        return True

    def _help(self, goal: Goal, free: list[Mate]) -> bool:
        """Luck decides who finds the last of something. So all search, and none waits for a late mate."""
        if not (isinstance(goal, Hold) and _is_divided(goal)):
            return False
        claims = self._claims_on(goal)
        is_search = any(isinstance(way, Trip) for way in self.crew.game.ways.get(goal.item, []))
        is_late = bool(claims) and all(self._is_late(bot, claim) for bot, claim in claims.items())
        free = [it for it in free if (it.name, goal, is_late) not in self._declined]
        if not (free and (is_search or is_late)):
            return False
        missing = _left(goal, self._together)
        best, seconds = self._best(goal, missing, free)
        if seconds < inf and (is_late or seconds > WORTH_DIVIDING):
            self._take(goal, ceil(missing / (len(free) + len(claims))), best)
        else:
            self._declined.add((best.name, goal, is_late))
        return True

    def _is_late(self, bot: str, claim: Claim) -> bool:
        """Not once it has its materials: two would then make what is wanted once."""
        steps = self.crew.mates[bot].steps_left()
        return claim.due is not None and claim.due < self._now and any(it.method in GATHERING for it in steps)

    def _best(self, goal: Goal, count: int, free: list[Mate]) -> tuple[Mate, float]:
        """And the game seconds that it would take."""
        seconds = {it.name: self.crew.seconds_for(it, _piece(goal, count, it)) for it in free}
        best = min(free, key=lambda it: it.bid(goal, seconds[it.name]))
        return best, seconds[best.name]

    def _take(self, goal: Goal, share: int, mate: Mate) -> None:
        piece = _piece(goal, share, mate)
        seconds = self.crew.seconds_for(mate, piece)
        due = self._now + ceil(seconds * TICKS_PER_SECOND) if seconds < inf else None
        mate.post(Claim(goal=piece, whole=goal, share=share, due=due))

    def _prefers_another(self, mate: Mate, goal: Goal) -> bool:
        unclaimed = (it for it in self.crew.current_goals() if not (self._claims_on(it) or self._is_met(it)))
        return any(mate.weight(other) > mate.weight(goal) for other in unclaimed)

    def _check_of(self, goal: Goal) -> Check | None:
        board = self.crew.board
        return board.check if board.results_for(goal) or self._claims_on(goal) else None

    def _claims_on(self, goal: Goal) -> dict[str, Claim]:
        return {bot: it for bot, it in self.crew.board.claims.items() if it.whole == goal and not it.asker}

    @property
    def _together(self) -> Observation:
        assert self.crew.journal.state.observation
        return self.crew.journal.state.observation


@cache
def _urgency(game: Game, goal: Goal) -> tuple[bool, int]:
    """Tools come first, as they speed up the rest. Then the longest, so that all end at about one time."""
    with suppress(NoWayError):
        if isinstance(goal, Hold):
            tree = decompose(Hold(item=goal.item), game)
            return kind_of(goal.item) not in TOOLS, -sum(tree.step(it).seconds for it in tree.running_order())
    return True, 0


def _is_for_each(goal: Goal) -> bool:
    return not isinstance(goal, Counted | FreeText)


def _is_divided(goal: Goal) -> bool:
    return isinstance(goal, Counted) and not (isinstance(goal, Hold) and goal.by_one)


def _left(goal: Goal, seen: Observation) -> int:
    assert isinstance(goal, Counted)
    return max(
        0, goal.count - seen.inventory.get(goal.item, 0) if isinstance(goal, Hold) else goal.left(seen)
    )


def _piece(goal: Goal, count: int, mate: Mate) -> Goal:
    """So many more of it, as that bot's own goal."""
    fresh = {"more": True} if isinstance(goal, Hold) else {"start": None}
    return goal.model_copy(update={"count": count, **fresh}).begun(mate.seen)
