"""The one person whom the bot obeys."""

import re
from dataclasses import dataclass, field

from minewright.agent import events
from minewright.agent.journal import Journal
from minewright.agent.memory.advice import Advice
from minewright.agent.orders import Inbox, Order, read_order
from minewright.bridge.body import Body
from minewright.bridge.errors import BadInputError
from minewright.curriculum.assignment import MOST_GOALS, Check
from minewright.curriculum.game import Game

STOPPED = "The owner stopped it."


class Interrupted(Exception):  # noqa: N818 (it is the owner's wish, and no error)
    """The goal in hand is no longer wanted."""


@dataclass
class Owner:
    name: str | None
    """In the game. With none, only `minewright say` is heard."""
    bot: str
    body: Body
    game: Game
    advice: Advice
    journal: Journal
    free_text: bool
    check: Check | None = None
    _inbox: Inbox = field(init=False)

    def __post_init__(self) -> None:
        self._inbox = Inbox(self.journal.db)

    def listen(self) -> bool:
        """Carries out what has been said, and says whether that has ended the goal in hand."""
        in_hand = self.journal.state.goal
        for chat in self.body.heard():
            # The owner talks to other people too, so an order starts with the bot's name.
            to_bot = re.fullmatch(rf"\s*@?{re.escape(self.bot)}\b[\s,:]*(.*)", chat.text, re.IGNORECASE)
            if self.name and chat.player.lower() == self.name.lower() and (to_bot or chat.whispered):
                self._inbox.post(to_bot[1] if to_bot else chat.text)
        self.pass_on_notices()
        while (text := self._inbox.take()) is not None:
            answer = self._obey(text)
            if self.name:
                self.body.say(answer)
        return in_hand is not None and self.journal.state.goal is None

    def pass_on_notices(self) -> None:
        for text in self.body.notices():
            self.journal.emit(events.Announced(text=text))

    def _obey(self, text: str) -> str:
        state = self.journal.state
        try:
            order = read_order(text, self.game, free_text=self.free_text, check=self.check)
            if len(state.assigned) + len(order.goals) > MOST_GOALS:
                raise BadInputError(
                    f"{len(state.assigned)} goals are waiting already, and the limit is {MOST_GOALS}."
                )
        except BadInputError as error:
            self.journal.emit(events.Told(text=text, taken_as="nothing"))
            return str(error)
        answer = self._answer(order)
        for goal in order.goals or [None]:
            self.journal.emit(events.Told(text=order.text, taken_as=order.kind, goal=goal))
        if order.kind == "stop" and state.goal:
            self.journal.emit(events.GoalEnded(goal=state.goal, failure=STOPPED))
        return answer

    def _answer(self, order: Order) -> str:
        state = self.journal.state
        match order.kind:
            case "goal":
                goals = ", then ".join(map(str, order.goals))
                return f"I will {goals}{' after what you asked before' if state.assigned else ''}."
            case "stop":
                return f"I have stopped trying to {state.goal}." if state.goal else "I have no goal to stop."
            case "correction":
                running = (
                    [node.step for node in state.tree.nodes if node.state == "running"] if state.tree else []
                )
                self.advice.correct(order.text, running[0].goal.subject if running else "")
                return "I will remember that."
        return f"I have forgotten {self.advice.forget(order.text)} of your corrections."
