"""The one person whom the bot obeys."""

import re
from dataclasses import dataclass, field

from minewright.agent.chat.orders import Inbox, Order, read_order
from minewright.agent.chat.stopping import read_stop
from minewright.agent.memory.advice import Advice
from minewright.agent.memory.bans import promise
from minewright.agent.observer import announce_notices
from minewright.bridge.body import Body
from minewright.bridge.messages import Chat
from minewright.curriculum.planner.game import Game
from minewright.curriculum.reading.assignment import MOST_GOALS, Check
from minewright.errors import BadInputError
from minewright.journal import events
from minewright.journal.store import Journal

STOPPED = "The owner stopped it."


class Interrupted(Exception):  # noqa: N818 (it is the owner's wish, and no error)
    """What the agent was doing is no longer wanted."""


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
    wants_it_still: bool = False
    """After a stop, the bot chooses no goal until it is given one or told to go on."""
    _interrupted: bool = False
    _near_misses: set[str] = field(default_factory=set)
    _inbox: Inbox = field(init=False)

    def __post_init__(self) -> None:
        self._inbox = Inbox(self.journal.db)

    def heed(self) -> None:
        self.listen()
        self.raise_if_interrupted()

    def listen(self) -> bool:
        """Carries out what has been said, and says whether the work in hand must be dropped for it."""
        for chat in self.body.heard():
            self._hear(chat)
        announce_notices(self.body, self.journal)
        while (text := self._inbox.take()) is not None:
            answer = self._obey(text)
            self.journal.emit(events.Announced(text=answer))
            if self.name:
                self.body.say(answer)
        return self._interrupted

    def raise_if_interrupted(self) -> None:
        if self._interrupted:
            self._interrupted = False
            raise Interrupted

    def _hear(self, chat: Chat) -> None:
        if not self.name or (text := self._addressed(chat)) is None:
            return
        if chat.player == self.name:
            self._inbox.post(text)
        elif chat.player.lower() == self.name.lower() and chat.player not in self._near_misses:
            self._near_misses.add(chat.player)
            why = (
                f"Ignored an order from {chat.player}: the owner is {self.name}, and capitals count. "
                f"If that is you, resume with --owner {chat.player}."
            )
            self.journal.emit(events.Announced(text=why))

    def _addressed(self, chat: Chat) -> str | None:
        """The owner talks to other people too, so an order starts with the bot's name, or is a whisper."""
        bot = f"@?{re.escape(self.bot)}"
        if first := re.fullmatch(rf"(?:(?:hey|hi|ok),? )?{bot}\b[\s,:!]*(.*)", chat.text, re.IGNORECASE):
            return first[1]
        if (last := re.fullmatch(rf"(.*?),? {bot}[.!?]*", chat.text, re.IGNORECASE)) and read_stop(last[1]):
            return last[1]
        return chat.text if chat.whispered else None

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
        match order.kind:
            case "goal":
                return self._take_on(order)
            case "stop":
                return self._stop(order)
            case "go on":
                self.wants_it_still = False
                self._record(order)
                return "I will go on."
        return self._advise(order)

    def _record(self, order: Order) -> None:
        for goal in order.goals or [None]:
            self.journal.emit(events.Told(text=order.text, taken_as=order.kind, goal=goal))

    def _take_on(self, order: Order) -> str:
        waits = bool(self.journal.state.assigned)
        self._interrupted |= not waits  # A goal of the bot's own gives way, and so does choosing one.
        self.wants_it_still = False
        self._record(order)
        goals = ", then ".join(map(str, order.goals))
        return f"I will {goals}{' after what you asked before' if waits else ''}."

    def _stop(self, order: Order) -> str:
        state = self.journal.state
        self._record(order)
        goals = list(state.assigned) or [goal for goal in [state.goal] if goal]
        ended = goals if order.stop == "everything" else goals[:1]
        for goal in ended:
            if not state.goal:
                self.journal.emit(events.GoalStarted(goal=goal, reason="asked for"))
            self.journal.emit(events.GoalEnded(goal=state.goal or goal, failure=STOPPED))
        self._interrupted = True
        self.wants_it_still |= order.stop != "skip"
        self.body.stop()
        answer = f"I have stopped trying to {ended[0]}." if len(ended) == 1 else "I have stopped."
        if state.assigned:
            return f"{answer} Next I will {state.assigned[0]}, unless you say `stop everything`."
        if state.open_ended and self.wants_it_still:
            return f"{answer} I will wait until you give me a goal or say `go on`."
        return answer

    def _advise(self, order: Order) -> str:
        tree, before = self.journal.state.tree, self.advice.bans()
        if order.kind == "forget":
            answer = f"I have forgotten {self.advice.forget(order.text)} of your corrections."
        else:
            running = [node.step for node in tree.nodes if node.state == "running"] if tree else []
            self.advice.correct(order.text, running[0].goal.subject if running else "")
            answer = promise(order.text, self.game, has_model=self.free_text)
        self._record(order)
        bans = self.advice.bans()
        is_stricter = before | bans != before
        self._interrupted |= is_stricter  # The plan in hand may break the new ban.
        self.body.forbid(bans)
        if is_stricter:
            self.body.stop()
        return answer
