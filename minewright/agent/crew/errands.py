"""The steps of one bot's tree that its free mates do for it: gathering, and works that stand apart."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from minewright.agent.crew.crew import THROW, Crew, Mate, seconds_of
from minewright.curriculum.freetext import outline
from minewright.curriculum.goals import FreeText, Goal, Hold
from minewright.curriculum.planner.tree import GoalTree, Step
from minewright.curriculum.planner.ways.sites import journey
from minewright.journal.messages import Claim, Request, Result

GATHERING = ("mine", "kill", "shear", "hook")
WORTH_ASKING = 15
"""The game seconds that help must save."""
APART = 60
"""The game seconds that it takes two bots to meet, once each has dug a mine of its own."""


@dataclass
class Errands:
    crew: Crew
    me: Mate

    def hand_out(self, tree: GoalTree, node: int) -> bool:
        """Before `node` is done. Says whether a mate has claimed anything."""
        if not self._helpers() or self._is_an_errand():
            return False
        for part in reversed(list(_standing_apart(tree))):
            if not (self.helper_with(part) or self.result_of(part)) and (helpers := self._helpers()):
                self._give(min(helpers, key=lambda it: self._bid_for_work(it, part)), part, part)
                return True
        left = [tree.step(it) for it in outline.unfinished(tree, tree.running_order(outline.current(tree)))]
        gathering = (number for number, step in enumerate(left) if _is_gathering(step, tree))
        return any(self._gather(left[: number + 1], left[number] is tree.step(node)) for number in gathering)

    def helper_with(self, goal: Goal) -> str | None:
        """The mate who is doing this work, or fetching this item."""
        mine = ((bot, it) for bot, it in self.crew.board.claims.items() if it.asker == self.me.name)
        return next((bot for bot, it in mine if it.goal.subject == goal.subject), None)

    def result_of(self, goal: Goal) -> Result | None:
        results = self.crew.board.results_for(self.me.state.goal, self.me.name)
        return next((it for _, it in reversed(results) if it.claim.goal.subject == goal.subject), None)

    def _gather(self, steps: list[Step], is_next: bool) -> bool:
        """The last of the steps goes to a mate who would bring it sooner. The very next one is divided."""
        crew, me, step, helpers = self.crew, self.me, steps[-1], self._helpers()
        result = self.result_of(step.goal)
        share = step.gain // (len(helpers) + 1) if is_next else ceil(step.gain / (len(helpers) + 1))
        share = share if is_next or seconds_of([step], me.seen) > 2 * APART else step.gain
        if not share or (result and result.ending != "done"):
            return False
        wanted = Hold(item=step.goal.subject, count=share, more=True)
        is_mined = any(call.action == "digDown" for call in step.instructions)
        seconds = {
            it.name: crew.seconds_for(it, wanted.begun(it.seen), unaided=True)
            + (THROW + APART * is_mined + journey(it.seen.location, me.seen.location))
            for it in helpers
        }
        sooner = [it for it in helpers if seconds[it.name] + WORTH_ASKING < seconds_of(steps, me.seen)]
        if not sooner:
            return False
        best = min(sooner, key=lambda it: it.bid(wanted, seconds[it.name]))
        self._give(best, wanted, wanted.begun(best.seen), share)
        return True

    def _give(self, helper: Mate, asked: Goal, goal: Goal, share: int = 1) -> None:
        assert self.me.state.goal
        self.me.post(Request(goal=asked))
        helper.post(Claim(goal=goal, whole=self.me.state.goal, asker=self.me.name, share=share))

    def _bid_for_work(self, helper: Mate, part: Goal) -> tuple[float, int]:
        return helper.bid(part, self.crew.seconds_for(helper, part, unaided=True))

    def _helpers(self) -> list[Mate]:
        return [it for it in self.crew.free() if it.name not in self.me.let_down_by]

    def _is_an_errand(self) -> bool:
        """Gathering is not passed on, or its bots would wait for each other in a chain."""
        claim = self.crew.board.claims.get(self.me.name)
        return bool(claim and claim.asker and isinstance(claim.goal, Hold))


def _is_gathering(step: Step, tree: GoalTree) -> bool:
    """Not of what the goal asks for: the crew's count is divided in shares."""
    return step.method in GATHERING and isinstance(step.goal, Hold) and step.goal.item != tree.goal.subject


def _standing_apart(tree: GoalTree) -> Iterator[Goal]:
    """The sentences after the one in hand that have ground of their own, and that no later one adds to."""
    whole = tree.parent(outline.current(tree))
    later = [] if whole is None else outline.parts(tree, outline.unfinished(tree, tree.children(whole))[1:])
    for number, part in enumerate(later):
        following = [it for it in later[number + 1 :] if isinstance(it, FreeText)]
        if all(map(_has_own_ground, [part, *following[:1]])):
            yield part


def _has_own_ground(part: Goal) -> bool:
    return isinstance(part, FreeText) and bool(part.call and part.call.ground and not part.call.at)
