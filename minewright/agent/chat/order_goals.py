"""Which goals an order stands for, given where the owner is and what the bot holds."""

import re
from dataclasses import dataclass

from minewright.agent.chat.knowledge import Knowledge, at
from minewright.agent.chat.orders import Order, UnclearError
from minewright.agent.chat.things import EVERYTHING, FOODS, POINTING, place_called, place_name, portions
from minewright.curriculum.goals import Come, Follow, Give, Goal, Guard, Hold, Reach, Stay, Stow, Take
from minewright.curriculum.reading.assignment import Check
from minewright.errors import BadInputError
from minewright.game.location import OVERWORLD, Location, Position
from minewright.game.observation import Inventory, Observation
from minewright.journal.store import Journal

MOST_NAMED = 100
WITHIN_REACH = 6


@dataclass
class OrderGoals:
    knowledge: Knowledge
    journal: Journal
    check: Check | None
    before_taking: Inventory
    """What the bot held when it was last told to take something."""

    def of(self, order: Order, player: str, seen: Observation) -> tuple[Goal, ...]:
        match order.kind:
            case "home" | "go_to_place":
                return (self._trip(order.text if order.kind != "home" else "home"),)
            case "stay":
                them = seen.players.get(player) if order.text == "here" else None
                return (Stay(position=them.position if them else seen.position, dimension=seen.dimension),)
            case "put_in_chest":
                items, chest = self._to_store(order.text, seen), self._chest(player, seen)
                return (Stow(items=items, chest=chest, dimension=seen.dimension if chest else OVERWORLD),)
            case "name_place":
                self._check_name(place_name(order.text), player, seen)
            case "come" | "follow" | "guard" | "take" | "give" if not player:
                raise BadInputError("I have no owner in the game. Name yours with --owner.")
            case "come" | "follow" | "guard" | "take" if (
                seen.dimension != OVERWORLD and player not in seen.players
            ):
                raise BadInputError(
                    f"I am at {at(seen.location)}, and do not see you here. "
                    "Send me to a place that I know first, as with `go home`."
                )
            case "give":
                return self._gifts(order.text, player, seen)
            case "come" | "follow" | "guard" | "take":
                kinds: dict[str, type[Come | Follow | Guard | Take]]
                kinds = {"come": Come, "follow": Follow, "guard": Guard, "take": Take}
                return (kinds[order.kind](player=player),)
        return order.goals

    def _trip(self, words: str) -> Reach:
        named = self.knowledge.named()
        if not (name := place_called(words, named)):
            name = place_name(words)
            raise BadInputError(f"I know no place called {name}. Stand there and say `call this {name}`.")
        return Reach(where=named[name].position, dimension=named[name].dimension, name=name)

    def _gifts(self, words: str, player: str, seen: Observation) -> tuple[Goal, ...]:
        if not words:
            raise UnclearError("What shall I give you?", opening="give me")
        if not (gifts := portions(words, seen.inventory, self.knowledge.game)):
            raise BadInputError(f"I have nothing that is called {words}, and know of no such item.")
        for item, count in gifts.items():
            if self.check and count > seen.inventory.get(item, 0):
                self.check(Hold(item=item, count=count))
        return tuple(Give(player=player, item=item, count=count) for item, count in gifts.items())

    def _to_store(self, words: str, seen: Observation) -> tuple[str, ...]:
        held = seen.inventory
        if not words or POINTING.fullmatch(words) or EVERYTHING.fullmatch(words):
            gear = {stack.name for stack in seen.gear}
            spare = [item for item in held if item not in gear and not re.fullmatch(FOODS, item)]
            is_all = not words or "all" in words or EVERYTHING.fullmatch(words)
            items = ([] if is_all else self._last_got(held)) or spare
        else:
            wanted = portions(words, held, self.knowledge.game)
            items = [item for item in wanted if item in held]
            if re.search(r"\d", words) and (more := [it for it in items if wanted[it] < held[it]]):
                raise BadInputError(f"I can only put in all of a kind. Say `put the {more[0]} in the chest`.")
        if not items:
            raise BadInputError("I hold nothing like that to put away.")
        return tuple(items)

    def _last_got(self, held: Inventory) -> list[str]:
        """What "it" is: what the bot has just been handed, or else has gathered."""
        state = self.journal.state
        recent = [*state.done[-3:], *[state.goal] * (not state.done or not isinstance(state.done[-1], Take))]
        for goal in reversed(recent):
            if isinstance(goal, Take):
                return [item for item in held if held[item] > self.before_taking.get(item, 0)]
            if isinstance(goal, Hold) and goal.item in held:
                return [goal.item]
        return []

    def _chest(self, player: str, seen: Observation) -> Position | None:
        if not (them := seen.players.get(player)):
            return None
        if them.looking_at and re.fullmatch("(trapped_)?chest|barrel", them.looking_at_name or ""):
            return them.looking_at
        chests = [
            it.position
            for it in self.knowledge.places.all()
            if (it.kind, it.dimension) == ("chest", seen.dimension)
        ]
        near = [chest for chest in chests if chest.distance_to(them.position) <= WITHIN_REACH]
        return min(near, key=them.position.distance_to, default=None)

    def _check_name(self, name: str, player: str, seen: Observation) -> None:
        named = self.journal.whole.state.named
        if not name:
            raise UnclearError("What shall I call this place?", opening="remember this place as")
        if name not in named and len(named) >= MOST_NAMED:
            raise BadInputError(f"I know {MOST_NAMED} places by name, which is the limit. Use a name again.")
        spot_meant(player, seen)


def spot_meant(player: str, seen: Observation) -> Location:
    """Where "here" is. To someone at a terminal, it is where the bot stands."""
    if player and player not in seen.players:
        raise BadInputError("I cannot see you, so I do not know where you mean. Call me over first.")
    return (seen.players[player].position if player else seen.position).within(seen.dimension)
