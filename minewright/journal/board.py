"""What a crew's messages add up to: who holds which work, and what is changing hands."""

from pydantic import BaseModel

from minewright.curriculum.goals import Goal
from minewright.game.observation import Inventory
from minewright.journal import events
from minewright.journal.messages import Ask, Check, Claim, Offer, Receipt, Result

MOST_MESSAGES = 20


class HandOver(BaseModel):
    giver: str
    taker: str
    items: Inventory
    offer: Offer | None = None
    """It is made once both bots have broken off their work."""


class Board(BaseModel):
    roles: dict[str, str] = {}
    away: set[str] = set()
    """The bots that are out of the game."""
    claims: dict[str, Claim] = {}
    results: list[tuple[str, Result]] = []
    """With their senders, for as long as the whole that they bear on is pursued."""
    hand_overs: list[HandOver] = []
    """The oldest first."""
    check: Check | None = None
    """Of the crew's blueprint, until that goal has ended or another is claimed."""
    messages: list[events.Posted] = []
    """The latest."""

    def results_for(self, whole: Goal | None, asker: str = "") -> list[tuple[str, Result]]:
        return [(bot, it) for bot, it in self.results if (it.claim.whole, it.claim.asker) == (whole, asker)]

    def hand_over_of(self, bot: str) -> HandOver | None:
        """Each bot sees to its oldest first, so that no two wait for each other."""
        return next((it for it in self.hand_overs if bot in (it.giver, it.taker)), None)

    def forget(self, whole: Goal | None, asker: str = "") -> None:
        self.check = self.check if asker else None
        ended = self.results_for(whole, asker)
        self.results = [it for it in self.results if it not in ended]

    def post(self, posted: events.Posted) -> None:
        self.messages = [*self.messages, posted][-MOST_MESSAGES:]
        match message := posted.message:
            case Claim():
                self.claims[posted.bot] = message
                self.check = None
            case Check():
                self.check = message
            case Result():
                self.claims.pop(posted.bot, None)
                self.results += [(posted.bot, message)] * (message.ending != "withdrawn")
            case Ask():
                self.hand_overs.append(HandOver(giver=message.giver, taker=posted.bot, items=message.items))
            case Offer() if hand_over := self._between(posted.bot, message.taker):
                hand_over.offer = message
            case Receipt() if hand_over := self._between(message.giver, message.taker):
                self.hand_overs.remove(hand_over)

    def _between(self, giver: str, taker: str) -> HandOver | None:
        return next((it for it in self.hand_overs if (it.giver, it.taker) == (giver, taker)), None)
