"""One bot's side of a hand-over. Each round starts from what the two hold, so a kill repeats nothing."""

from collections import Counter
from dataclasses import dataclass

from minewright.agent.crew.crew import Crew, Mate
from minewright.agent.executor import Executor
from minewright.agent.pause import Pause
from minewright.bridge.messages import Program
from minewright.curriculum.goals import Hold, Take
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
LEAST_WAIT = 120
"""Game seconds for the giver to come, however little it brings."""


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
        self.executor.observer.look()
        giver, now = self.crew.mates[hand_over.giver], self.executor.clock.now
        ends_at = now() + max(LEAST_WAIT, self._seconds_to_get(hand_over.items))
        while self._is_open(hand_over):
            self.me.awaits = giver.name
            if now() > ends_at and not self._is_beside(giver):
                self.me.post(
                    Receipt(giver=giver.name, taker=self.me.name, failure="it is too long in coming")
                )
            elif hand_over.offer:
                self._play(RECEIVE, hand_over.offer.totals, giver)
            else:
                self.pause()

    def _seconds_to_get(self, items: Inventory) -> float:
        """By itself. It waits no longer than that."""
        goals = (Hold(item=item, count=count, more=True).begun(self.me.seen) for item, count in items.items())
        return sum(self.crew.seconds_for(self.me, goal, unaided=True) for goal in goals)

    def _give(self, hand_over: HandOver) -> None:
        taker, now = self.crew.mates[hand_over.taker], self.executor.clock.now
        tries, thrown_at, trouble = 0, now(), "it was not picked up"
        self.executor.observer.look()
        while self._is_open(hand_over):
            if taker.awaits != self.me.name:
                thrown_at = now()  # It is in the middle of a step, or joining again.
            elif not (offer := hand_over.offer):
                self._offer(hand_over.items, taker)
                continue
            elif (due := self._due(offer)) and tries < MOST_TRIES:
                error = None if self._is_beside(taker) else self.executor.go_to(taker.seen.position, due)
                if not error and self._is_open(hand_over):
                    error = self._play(GIVE, due, taker)
                tries, thrown_at, trouble = tries + 1, now(), error or trouble
            elif now() > thrown_at + PATIENCE:
                self.me.post(Receipt(giver=self.me.name, taker=taker.name, failure=trouble))
            self.pause()
        if hand_over.offer:
            self._take_back(hand_over.offer)

    def _offer(self, asked: Inventory, taker: Mate) -> None:
        if not (items := dict(Counter(asked) & Counter(self.me.seen.inventory))):
            return self.me.post(Receipt(giver=self.me.name, taker=taker.name, failure="it holds none now"))
        totals = {item: taker.held(item) + count for item, count in items.items()}
        keeps = {item: self.me.held(item) - count for item, count in items.items()}
        return self.me.post(Offer(taker=taker.name, items=items, totals=totals, keeps=keeps))

    def _take_back(self, offer: Offer) -> None:
        """What was thrown and not picked up would be lost."""
        if lying := (self._lacking(offer) & Counter(offer.items)) - Counter(self._due(offer)):
            totals = {item: self.me.held(item) + count for item, count in lying.items()}
            self._play(RECEIVE, totals, self.crew.mates[offer.taker])

    def _is_open(self, hand_over: HandOver) -> bool:
        """Either of the two closes it."""
        if hand_over not in self.crew.board.hand_overs:
            return False
        is_done = hand_over.offer and not self._lacking(hand_over.offer)
        failure = None if is_done else self._obstacle(hand_over)
        if is_done or failure:
            self.me.post(Receipt(giver=hand_over.giver, taker=hand_over.taker, failure=failure))
        return not (is_done or failure)

    def _obstacle(self, hand_over: HandOver) -> str | None:
        giver, taker = self.crew.mates[hand_over.giver], self.crew.mates[hand_over.taker]
        if gone := [it.name for it in (giver, taker) if it not in self.crew.present()]:
            return f"{gone[0]} is out of the game"
        if giver.is_held_back or giver.state.assigned:
            return f"{giver.name} has other orders"
        return None if taker.state.goal or taker.name in self.crew.board.claims else "it is no longer needed"

    def _lacking(self, offer: Offer) -> Counter[str]:
        return Counter(offer.totals) - Counter(self.crew.mates[offer.taker].seen.inventory)

    def _due(self, offer: Offer) -> Inventory:
        """No more than the taker lacks, nor than is left of what was offered."""
        return dict((Counter(self.me.seen.inventory) - Counter(offer.keeps)) & self._lacking(offer))

    def _is_beside(self, mate: Mate) -> bool:
        return self.me.seen.position.distance_to(mate.seen.position) <= BESIDE

    def _play(self, code: str, items: Inventory, mate: Mate) -> str | None:
        program = Program(code=code, arguments={"items": dict(items), "mate": mate.name}, keep=items)
        return self.executor.play_fixed(program, Step(goal=Take(player=mate.name), method="receive", gain=1))
