"""The steps of one bot's tree that its free mates do for it: gathering, and works that stand apart."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from minewright.agent.crew.crew import GATHERING, THROW, Crew, Mate, seconds_of
from minewright.agent.planner import Planner
from minewright.curriculum.freetext import outline
from minewright.curriculum.goals import FreeText, Goal, Hold
from minewright.curriculum.planner.tree import GoalTree, Step
from minewright.curriculum.planner.ways.sites import journey
from minewright.journal.messages import Ask, Claim, Request, Result

WORTH_ASKING = 15
"""The game seconds that help must save."""
APART = 60
"""The game seconds that it takes two bots to meet, once each has dug a mine of its own."""


@dataclass
class Errands:
    crew: Crew
    me: Mate
    planner: Planner

    def hand_out(self, node: int) -> bool:
        """Before `node` is done. Says whether a mate has claimed anything."""
        tree = self.planner.tree
        if not self._helpers() or self._is_an_errand():
            return False
        if apart := list(_standing_apart(tree)):
            self._give_part(apart[-1])  # The last, as the bot itself works from the first.
            return True
        left = [tree.step(it) for it in outline.unfinished(tree, tree.running_order(outline.current(tree)))]
        gathering = (number for number, step in enumerate(left) if _is_gathering(step, tree))
        return any(self._gather(left[: number + 1], left[number] is tree.step(node)) for number in gathering)

    def call_off_if_slow(self, name: str) -> bool:
        """When there is nothing left to do but wait for this helper."""
        crew, me, helper, claim = self.crew, self.me, self.crew.mates[name], self.claims()[name]
        itself = Hold(item=claim.goal.subject, count=claim.share, more=True).begun(me.seen)
        if self._seconds_to_bring(helper, claim.goal) <= crew.seconds_for(me, itself, unaided=True):
            return False
        me.let_down_by.add(name)
        helper.post(Result(claim=claim, ending="withdrawn", why=f"{me.name} can get it sooner."))
        return True

    def claims(self) -> dict[str, Claim]:
        """Those that its mates hold for it."""
        return {bot: it for bot, it in self.crew.board.claims.items() if it.asker == self.me.name}

    def results(self) -> list[Result]:
        return [it for _, it in self.crew.board.results_for(self.me.state.goal, self.me.name)]

    def _give_part(self, node: int) -> None:
        tree, crew = self.planner.tree, self.crew
        part, whole = tree.part(node), self.me.state.goal
        assert isinstance(part, FreeText)
        assert whole
        helper = min(self._helpers(), key=lambda it: it.bid(part, crew.seconds_for(it, part, unaided=True)))
        earlier = [*self.claims().values(), *(result.claim for result in self.results())]
        errand = 1 + max([*map(tree.errand, tree.running_order()), *(claim.errand for claim in earlier)])
        tree.hand_out(node, errand)
        self.planner.mark(node, "running")
        self.me.post(Request(goal=part))
        helper.post(Claim(goal=part, whole=whole, asker=self.me.name, errand=errand))
        # Now, while the two are together and neither is at work.
        needs = Counter({need.item: need.count for need in part.needs or ()}) - Counter(helper.seen.inventory)
        if items := needs & Counter(crew.spare(self.me)):
            helper.post(Ask(giver=self.me.name, items=items))

    def _gather(self, steps: list[Step], is_next: bool) -> bool:
        """The last of the steps goes to a mate who would bring it sooner. The very next one is divided."""
        me, step, helpers = self.me, steps[-1], self._helpers()
        has_failed = any(
            it.ending != "done" and it.claim.goal.subject == step.goal.subject for it in self.results()
        )
        share = step.gain // (len(helpers) + 1) if is_next else ceil(step.gain / (len(helpers) + 1))
        share = share if is_next or seconds_of([step], me.seen) > 2 * APART else step.gain
        if not share or has_failed:
            return False
        wanted = Hold(item=step.goal.subject, count=share, more=True)
        is_mined = any(call.action == "digDown" for call in step.instructions)
        seconds = {
            it.name: self._seconds_to_bring(it, wanted.begun(it.seen)) + APART * is_mined for it in helpers
        }
        sooner = [it for it in helpers if seconds[it.name] + WORTH_ASKING < seconds_of(steps, me.seen)]
        if not sooner:
            return False
        best = min(sooner, key=lambda it: it.bid(wanted, seconds[it.name]))
        assert me.state.goal
        me.post(Request(goal=wanted))
        best.post(Claim(goal=wanted.begun(best.seen), whole=me.state.goal, asker=me.name, share=share))
        return True

    def _seconds_to_bring(self, helper: Mate, goal: Goal) -> float:
        walk = journey(helper.seen.location, self.me.seen.location)
        return self.crew.seconds_for(helper, goal, unaided=True) + walk + THROW

    def _helpers(self) -> list[Mate]:
        return [it for it in self.crew.free() if it.name not in self.me.let_down_by]

    def _is_an_errand(self) -> bool:
        """Gathering is not passed on, or its bots would wait for each other in a chain."""
        claim = self.crew.board.claims.get(self.me.name)
        return bool(claim and claim.asker and isinstance(claim.goal, Hold))


def _is_gathering(step: Step, tree: GoalTree) -> bool:
    """Not of what the goal asks for: the crew's count is divided in shares."""
    return step.method in GATHERING and isinstance(step.goal, Hold) and step.goal.item != tree.goal.subject


def _standing_apart(tree: GoalTree) -> Iterator[int]:
    """The sentences after the one in hand that have ground of their own, and that no later one adds to."""
    whole = tree.parent(outline.current(tree))
    later = [] if whole is None else outline.unfinished(tree, tree.children(whole))[1:]
    for number, node in enumerate(later):
        following = [it for it in outline.parts(tree, later[number + 1 :]) if isinstance(it, FreeText)]
        if not tree.errand(node) and all(map(_has_own_ground, [tree.part(node), *following[:1]])):
            yield node


def _has_own_ground(part: Goal | None) -> bool:
    return isinstance(part, FreeText) and bool(part.call and part.call.ground and not part.call.at)
