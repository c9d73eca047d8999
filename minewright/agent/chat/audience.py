"""The bots of a crew that one line is for, and which of them does each of its orders."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from minewright.agent.chat.line import Line
from minewright.agent.chat.obedience import MOVES, Obedience
from minewright.agent.chat.orders import Order
from minewright.agent.chat.steering import FENCING, QUEUEING
from minewright.agent.chat.things import EVERYTHING, portions
from minewright.agent.chat.wording import said_of
from minewright.curriculum.goals import Breed, FreeText, Goal, Hold, Put, Slay
from minewright.errors import BadInputError
from minewright.game.observation import Observation, pooled

CREW = ""
"""In place of a bot's name, as in the journal."""
SHARED = ("correction", "forget", "withdraw", "name_place", *FENCING)
STANDING = ("follow", "guard", "stay")


@dataclass
class Audience:
    obediences: dict[str, Obedience]
    """Every bot's, addressed or not, and the crew's."""
    seen: dict[str, Observation]
    """By each bot that is addressed. The one that answers comes first."""
    present: list[str]

    @property
    def together(self) -> Observation:
        return pooled(list(self.seen.values()))

    @property
    def is_all(self) -> bool:
        return self.obediences.keys() == {CREW, *self.seen}

    def resolved(self, orders: list[Order], line: Line, _: Observation) -> list[Order]:
        """The orders with their goals. Raises BadInputError if any cannot be kept."""
        resolved: list[Order] = []
        for bot, own in self._divided(orders, line).items():
            own = self.obediences[bot].resolved(own, line, self._seen_by(bot))
            resolved += [order for order in own if order not in resolved]
        return resolved

    def carry_out(self, orders: list[Order], line: Line, seen: Observation) -> str:
        """Does all or none, and returns the one answer."""
        crew = self.obediences[CREW]
        self.resolved(orders, line, seen)
        bans, in_hand = crew.knowledge.advice.bans(), crew.journal.state.goal
        with crew.journal.all_or_none():
            if len(self.seen) == 1:
                answer = self._tell(next(iter(self.seen)), orders, line)
            else:
                stops = [self._stop(order, line) for order in orders if order.kind == "stop"]
                rest = self._share_out([order for order in orders if order.kind != "stop"], line)
                answer = " ".join([*stops, *rest])
            if orders[0].kind in QUEUEING:
                self._recall_claims(in_hand)
        for obedience in self.obediences.values():
            obedience.mind_bans_since(bans)
        return answer

    def _recall_claims(self, in_hand: Goal | None) -> None:
        """After a change to the crew's queue. Or each bot would first finish its step."""
        state = self.obediences[CREW].journal.state
        for bot, claim in list(state.board.claims.items()):
            if state.goal != in_hand or not (claim.asker or claim.whole in (state.goal, *state.assigned)):
                self.obediences[bot].give_up_claim("withdrawn")

    def _tell(self, bot: str, orders: list[Order], line: Line) -> str:
        return self.obediences[bot].carry_out(orders, line, self._seen_by(bot))

    def _seen_by(self, bot: str) -> Observation:
        return self.seen.get(bot) or self.together

    def _stop(self, order: Order, line: Line) -> str:
        bots = [self.obediences[bot] for bot in self.seen]
        willing = [it for it in bots if not it.stands_aside]
        for bot, obedience in zip(self.seen, bots, strict=True):
            if self.is_all:  # It is the crew's goal that is given up, not each piece.
                obedience.give_up_claim("withdrawn")
            self._tell(bot, [order], line)
        if not self.is_all:
            return "We have stopped."
        answer = self._tell(CREW, [order], line)
        for obedience in willing:
            obedience.serves_crew = bool(obedience.journal.whole.state.assigned)
        return said_of("We", answer)

    def _share_out(self, orders: list[Order], line: Line) -> Iterator[str]:
        """Yields the answers, and those that are alike only once."""
        divided, alike = self._divided(orders, line), defaultdict(list)
        is_paused = any(self.obediences[bot].journal.state.paused for bot in self.seen)
        keeping = (*SHARED, *QUEUEING, "pause", *["go_on"] * is_paused)
        if self.is_all and any(order.kind not in keeping for order in orders):
            self.obediences[CREW].end_standing()
        if any(order.goals for order in divided.get(CREW, [])):
            for bot in self.seen:
                self.obediences[bot].release()
        for bot, own in divided.items():
            alike[self._tell(bot, own, line)].append(bot)
        for answer, bots in alike.items():
            yield said_of("We" if CREW in bots or len(bots) == len(self.seen) else " and ".join(bots), answer)

    def _divided(self, orders: list[Order], line: Line) -> dict[str, list[Order]]:
        divided, has_work = defaultdict(list), False
        for number, order in enumerate(orders):
            is_work = order.goals or (has_work and order.kind in MOVES)  # As in "get wood, then come".
            if len(self.seen) == 1:
                parts = dict.fromkeys(self.seen, order)
            elif order.kind in STANDING and any(it.goals for it in orders[number:]):
                continue  # It would never end, and so hold up the rest.
            elif order.kind in SHARED or (self.is_all and (is_work or order.kind in QUEUEING)):
                parts, has_work = {CREW: order}, has_work or bool(order.goals)
            elif order.goals:
                parts = self._work(order)
            else:
                parts = dict.fromkeys(self._doers(order, line), order)
            for bot, part in parts.items():
                divided[bot].append(part)
        return divided

    def _doers(self, order: Order, line: Line) -> list[str]:
        """Of an order that is no work."""
        is_all_of_it = EVERYTHING.fullmatch(order.text) or re.match(r"all\b", order.text)
        if order.kind == "put_in_chest" or (order.kind == "give" and is_all_of_it):
            return list(self._holders(order, line)) or list(self.seen)[:1]
        if order.kind in ("give", "take"):
            return [min(self._at_hand, key=lambda bot: self._placing(bot, order, line.player))]
        return list(self.seen)

    def _holders(self, order: Order, line: Line) -> Iterator[str]:
        for bot, seen in self.seen.items():
            gifts = portions(order.text, seen.inventory, self.obediences[bot].knowledge.game)
            if order.kind != "give" or gifts.keys() & seen.inventory.keys():
                with suppress(BadInputError):
                    self.obediences[bot].resolved([order], line, seen)
                    yield bot

    def _placing(self, bot: str, order: Order, player: str) -> tuple[int, bool, float]:
        """The lowest is best: by what it lacks, then by whether it has other orders, then by distance."""
        obedience, seen = self.obediences[bot], self.seen[bot]
        words = order.text if order.kind == "give" else ""
        wanted = Counter(portions(words, self.together.inventory, obedience.knowledge.game))
        them = seen.players.get(player)
        return (
            (wanted - Counter(seen.inventory)).total(),
            any(not goal.is_standing for goal in obedience.journal.state.assigned),
            them.position.distance_to(seen.position) if them else inf,
        )

    def _work(self, order: Order) -> dict[str, Order]:
        """For some of the crew, so it is divided here and now."""
        goals = defaultdict(list)
        for goal in order.goals:
            for bot, piece in self._pieces(goal):
                goals[bot].append(piece)
        return {bot: order._replace(goals=tuple(own)) for bot, own in goals.items()}

    def _pieces(self, goal: Goal) -> list[tuple[str, Goal]]:
        bots = self._at_hand
        if isinstance(goal, FreeText):  # It can ask the others for help.
            return [(bots[0], goal)]
        if not isinstance(goal, Hold | Put | Slay | Breed):
            return [(bot, goal) for bot in self.seen]
        count, more = goal.count, {"more": True} if isinstance(goal, Hold) else {}
        if isinstance(goal, Hold) and not goal.more:
            if (held := self.together.inventory.get(goal.item, 0)) >= count:
                hint = f"For more, say `get {count} more {goal.item}`."
                raise BadInputError(f"We hold {held} {goal.item} already. {hint}")
            count -= held
        shares = Counter(bots[number % len(bots)] for number in range(count))
        return [(bot, goal.model_copy(update={"count": share, **more})) for bot, share in shares.items()]

    @property
    def _at_hand(self) -> list[str]:
        return [bot for bot in self.seen if bot in self.present] or list(self.seen)
