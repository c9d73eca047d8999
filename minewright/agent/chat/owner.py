"""The people whom the bot obeys: it hears them, in the game and at a terminal, and answers them."""

import textwrap
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from minewright.agent.chat.attention import Attention
from minewright.agent.chat.conversation import Conversation
from minewright.agent.chat.inbox import Inbox
from minewright.agent.chat.line import Line
from minewright.agent.chat.obedience import REPLACED, STOPPED, Obedience
from minewright.agent.memory.notes import one_line
from minewright.agent.observer import announce_notices
from minewright.bridge.body import Body
from minewright.bridge.messages import Chat
from minewright.curriculum.goals import Come, Give, Reach, Stow, Take
from minewright.journal import events
from minewright.journal.store import Journal

LINE_WIDTH, MOST_LINES = 240, 3
"""A line of chat has room for 256 characters, and an emoji counts as two."""


class Interrupted(Exception):  # noqa: N818 (it is the owner's wish, and no error)
    """What the agent was doing is no longer wanted."""


@dataclass
class Owner:
    names: Sequence[str]
    """In the game. With none, only `minewright say` is heard."""
    body: Body
    journal: Journal
    conversation: Conversation
    obedience: Obedience
    _is_asked_for: bool = False
    """Whether the goal in hand is an owner's."""
    _near_misses: set[str] = field(default_factory=set)
    _heard: deque[Line] = field(default_factory=deque)
    _news: deque[str] = field(default_factory=deque)
    _unspoken: deque[str] = field(default_factory=deque)

    def __post_init__(self) -> None:
        self._inbox, self._attention = Inbox(self.journal.db), Attention(self.conversation.bot)
        self._has_changed_rules = False
        self._last_speaker = ""
        self.journal.listeners.append(self._note)

    def heed(self) -> None:
        self.listen()
        self.raise_if_interrupted()

    def listen(self) -> bool:
        """Carries out what has been said, and says whether the work in hand must be dropped for it."""
        for chat in self.body.heard():
            self._hear(chat)
        announce_notices(self.body, self.journal)
        while self._news:
            self.journal.emit(events.Said(text=self._news.popleft(), aloud=True))
        while self._heard:
            self.conversation.hear(self._heard[0])
            self._heard.popleft()  # Not before, as the game may be lost meanwhile.
        for number, text in self._inbox.waiting().items():
            if all(puzzle.line.number != number for puzzle in self.conversation.puzzles):
                self.conversation.hear(Line(text, self._at_the_terminal(), number))
        self.conversation.think()
        self._tell_the_body()
        return self.obedience.interrupts

    def raise_if_interrupted(self) -> None:
        if self.obedience.interrupts:
            self.obedience.interrupts = False
            raise Interrupted

    def _hear(self, chat: Chat) -> None:
        text = self._attention.named(chat)
        follows_on = text is None and self._attention.follows_on(chat)
        if chat.player in self.names:
            if text is not None or follows_on:
                self._heard.append(Line(chat.text, chat.player, is_named=not follows_on))
            if text is not None:
                self._attention.turn_to(chat.player)
                self._last_speaker = chat.player
        elif text is not None and chat.player not in self._near_misses:
            for name in (name for name in self.names if name.lower() == chat.player.lower()):
                self._near_misses.add(chat.player)
                why = (
                    f"Ignored an order from {chat.player}: the owner is {name}, and capitals count. "
                    f"If that is you, resume with --owner {chat.player}."
                )
                self.journal.emit(events.Announced(text=why))

    def _at_the_terminal(self) -> str:
        """Who "me" is there: the first owner in sight."""
        in_sight = self.body.observe().players if self.names[1:] else {}
        return next((name for name in [*in_sight, *self.names] if name in self.names), "")

    def _tell_the_body(self) -> None:
        knowledge = self.conversation.knowledge
        if self._has_changed_rules:
            self.body.forbid(knowledge.advice.bans())
            self.body.recall(
                self.journal.state.deeds, [it for it in knowledge.places.all() if it.kind == "home"]
            )
            self._has_changed_rules = False
        if self.obedience.halts:
            self.body.stop()
            self.obedience.halts = False
        while self._unspoken:
            self.body.say(self._unspoken.popleft())

    def _note(self, event: events.Event) -> None:
        match event:
            case events.Told(taken_as="correction" | "forget" | "name_place"):
                self._has_changed_rules = True
            case events.Said(aloud=True):
                self._unspoken += textwrap.wrap(
                    event.text, LINE_WIDTH, max_lines=MOST_LINES, placeholder="..."
                )
                if event.line and (event.opening or not event.is_refusal):
                    self._attention.keep_to(event.player)
            case events.GoalStarted():
                self._is_asked_for = bool(self.journal.state.assigned)
            case events.GoalEnded() if self._is_asked_for and self.names:
                self._report(event)

    def _report(self, ended: events.GoalEnded) -> None:
        goal = ended.goal
        if ended.failure in (STOPPED, REPLACED) or (goal.is_standing and not ended.failure):
            return
        if ended.failure:
            self._news.append(
                one_line(
                    f"I could not {goal}. {ended.failure.removeprefix(f'Could not {goal}: ')}", LINE_WIDTH
                )
            )
        else:
            self._news.append("I am here." if isinstance(goal, Come) else f"Done: {goal}.")
        if isinstance(goal, Come | Give | Take | Stow | Reach):
            self.obedience.linger()
            self._attention.keep_to(getattr(goal, "player", self._last_speaker))
