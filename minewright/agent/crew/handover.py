"""One bot's side of a hand-over. Each round starts from what the two hold, so a kill repeats nothing."""

from collections import Counter
from dataclasses import dataclass

from minewright.agent.crew.crew import Crew, Mate
from minewright.agent.executor import Executor
from minewright.agent.pause import Pause
from minewright.bridge.messages import Program
from minewright.curriculum.goals import Take
from minewright.curriculum.planner.tree import Step
from minewright.game.observation import Inventory
from minewright.journal.board import HandOver
from minewright.journal.messages import Offer, Receipt

GIVE = "async function handOver({ items, mate }) { await give(items, mate); }"
RECEIVE = "async function takeOver({ items, mate }) { await receive(mate, items); }"
BESIDE = 5
MOST_TRIES = 4
PATIENCE = 30
"""Game seconds for the taker to pick up what has been thrown."""


@dataclass
class HandOvers:
    crew: Crew
    me: Mate
    executor: Executor
    pause: Pause

    def see_to_all(self) -> None:
        while hand_over := self.crew.board.hand_over_of(self.me.name):
            try:
                (self._give if hand_over.giver == self.me.name else self._take)(hand_over)
            finally:
                self.me.awaits = ""

    def _take(self, hand_over: HandOver) -> None:
        giver, self.me.awaits = self.crew.mates[hand_over.giver], hand_over.giver
        while self._is_open(hand_over):
            if hand_over.keeps is not None:
                self._play(RECEIVE, hand_over.totals, giver)
            else:
                self.pause()

    def _give(self, hand_over: HandOver) -> None:
        taker, now = self.crew.mates[hand_over.taker], self.executor.clock.now
        tries, thrown_at, trouble = 0, now(), "I no longer hold it"
        if hand_over.keeps is None:
            self.executor.observer.look()
            self.me.post(Offer(taker=taker.name, items=hand_over.items))
        while self._is_open(hand_over):
            due = self._due(hand_over, taker)
            if taker.awaits != self.me.name:
                thrown_at = now()  # It is in the middle of a step, or joining again.
            elif tries == MOST_TRIES or (not due and now() > thrown_at + PATIENCE):
                self.me.post(Receipt(giver=self.me.name, taker=taker.name, failure=trouble))
            elif due:
                error = None if self._is_beside(taker) else self.executor.go_to(taker.seen.position, due)
                error = error or self._play(GIVE, self._due(hand_over, taker), taker)
                tries, thrown_at, trouble = tries + 1, now(), error or "it was not picked up"
            self.pause()
        self._take_back(hand_over, taker)

    def _take_back(self, hand_over: HandOver, taker: Mate) -> None:
        """What was thrown and not picked up would be lost."""
        lying = (Counter(hand_over.totals) - Counter(taker.seen.inventory)) & Counter(hand_over.items)
        if lying := lying - Counter(self._due(hand_over, taker)):
            self._play(RECEIVE, {item: self.me.held(item) + count for item, count in lying.items()}, taker)

    def _is_open(self, hand_over: HandOver) -> bool:
        """Either of the two closes it, once the taker has all or one of them is gone."""
        crew, taker = self.crew, self.crew.mates[hand_over.taker]
        if hand_over not in crew.board.hand_overs:
            return False
        gone = {hand_over.giver, hand_over.taker} - {it.name for it in crew.present()}
        if all(taker.held(item) >= total for item, total in hand_over.totals.items()):
            failure = None
        elif gone:
            failure = f"{min(gone)} is out of the game"
        elif crew.mates[hand_over.giver].is_held_back or taker.is_held_back:
            failure = "the owner has stopped it"
        else:
            return True
        self.me.post(Receipt(giver=hand_over.giver, taker=taker.name, failure=failure))
        return False

    def _due(self, hand_over: HandOver, taker: Mate) -> Inventory:
        """No more than the taker lacks, nor than is left of what was offered."""
        offered = Counter(self.me.seen.inventory) - Counter(hand_over.keeps)
        return dict(offered & (Counter(hand_over.totals) - Counter(taker.seen.inventory)))

    def _is_beside(self, mate: Mate) -> bool:
        return self.me.seen.position.distance_to(mate.seen.position) <= BESIDE

    def _play(self, code: str, items: Inventory, mate: Mate) -> str | None:
        program = Program(code=code, arguments={"items": dict(items), "mate": mate.name}, keep=items)
        return self.executor.play_fixed(program, Step(goal=Take(player=mate.name), method="receive", gain=1))
