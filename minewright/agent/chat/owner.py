"""The people whom the bot obeys: it hears them, in the game and at a terminal, and answers them."""

import textwrap
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from minewright.agent.chat.address import Address, by_name
from minewright.agent.chat.attention import Attention
from minewright.agent.chat.audience import SHARED
from minewright.agent.chat.channel import Channel
from minewright.agent.chat.conversation import Conversation
from minewright.agent.chat.inbox import Inbox
from minewright.agent.chat.line import Line
from minewright.agent.chat.obedience import Obedience, report
from minewright.agent.observer import announce_notices
from minewright.bridge.body import Body
from minewright.bridge.messages import Chat
from minewright.bridge.protection import read_area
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
    _channel: Channel | None = None
    _is_asked_for: bool = False
    """Whether the goal in hand is an owner's."""
    _near_misses: set[str] = field(default_factory=set)
    _heard: deque[Line] = field(default_factory=deque)
    _news: deque[str] = field(default_factory=deque)
    _unspoken: deque[str] = field(default_factory=deque)

    def __post_init__(self) -> None:
        self._inbox, self._attention = Inbox(self.journal.db), Attention()
        self._rules_changed = 0
        """How often, since the body was last told."""
        self._areas: list[str] | None = None
        """The protected ones, if the body has yet to be told."""
        self.journal.listeners.append(self._note)
        self.journal.whole.listeners.append(self._note_rules)

    def share(self, channel: Channel) -> None:
        """From now on it hears as one of a crew."""
        self._channel, self._attention = channel, channel.attention
        channel.join(self.conversation, self.obedience)

    def heed(self) -> None:
        self.listen()
        self.raise_if_interrupted()

    def listen(self) -> bool:
        """Carries out what has been said, and says whether the work in hand must be dropped for it."""
        bot, channel, heard = self.conversation.bot, self._channel, self.body.heard()
        for chat in channel.first_heard(bot, heard) if channel else heard:
            self._hear(chat)
        announce_notices(self.body, self.journal)
        for news in [self._news, channel.news] if channel else [self._news]:
            while news:
                self.journal.emit(events.Said(text=news.popleft(), aloud=True))
        if channel:
            channel.attend(bot)
        else:
            self._attend()
        self.conversation.think()
        self._tell_the_body()
        return self.obedience.interrupts

    def raise_if_interrupted(self) -> None:
        if self.obedience.interrupts:
            self.obedience.interrupts = False
            raise Interrupted

    def _hear(self, chat: Chat) -> None:
        address, is_owner = self._address(chat), chat.player in self.names
        if line := self._attention.line_in(chat, address, is_owner=is_owner):
            (self._channel.post if self._channel else self._heard.append)(line)
        elif address and chat.player not in self._near_misses:
            for name in (name for name in self.names if name.lower() == chat.player.lower()):
                self._near_misses.add(chat.player)
                why = (
                    f"Ignored an order from {chat.player}: the owner is {name}, and capitals count. "
                    f"If that is you, resume with --owner {chat.player}."
                )
                self.journal.emit(events.Announced(text=why))

    def _address(self, chat: Chat) -> Address | None:
        if self._channel and not chat.whispered:
            return self._channel.address(chat, self.body.others)
        bots = (self.conversation.bot,)
        return by_name(chat.text, bots) or (Address(bots, chat.text) if chat.whispered else None)

    def _attend(self) -> None:
        while self._heard:
            self.conversation.hear(self._heard[0])
            self._heard.popleft()  # Not before, as the game may be lost meanwhile.
        for number, text in self._inbox.waiting().items():
            if all(puzzle.line.number != number for puzzle in self.conversation.puzzles):
                self.conversation.hear(Line(text, self._at_the_terminal(), number))

    def _at_the_terminal(self) -> str:
        """Who "me" is there: the first owner in sight."""
        in_sight = self.body.observe().players if self.names[1:] else {}
        return next((name for name in [*in_sight, *self.names] if name in self.names), "")

    def _tell_the_body(self) -> None:
        knowledge = self.conversation.knowledge
        while self._areas is not None:
            areas, self._areas = self._areas, None
            self.body.protect(tuple(map(read_area, areas)))
        if changes := self._rules_changed:
            self.body.forbid(knowledge.advice.bans())
            self.body.recall(
                self.journal.state.deeds, [it for it in knowledge.places.all() if it.kind == "home"]
            )
            self._rules_changed -= changes  # A mate may have heard another meanwhile.
        if self.obedience.halts:
            self.body.stop()
            self.obedience.halts = False
        while self._unspoken:
            self.body.say(self._unspoken.popleft())

    def _note_rules(self, event: events.Event) -> None:
        """They bind every bot, whichever was told."""
        self._rules_changed += isinstance(event, events.Told) and event.taken_as in SHARED
        if isinstance(event, events.Protected):  # The dig or the route in hand may lie in a new one.
            self._areas = event.areas
            self.obedience.interrupts = self.obedience.halts = True

    def _note(self, event: events.Event) -> None:
        match event:
            case events.Said(aloud=True):
                self._unspoken += textwrap.wrap(
                    event.text, LINE_WIDTH, max_lines=MOST_LINES, placeholder="..."
                )
                if event.line and (event.opening or not event.is_refusal):
                    self._attention.keep_to(event.player)
            case events.GoalStarted():
                self._is_asked_for = bool(self.journal.state.assigned)
            case events.GoalEnded(is_claim=False) if self._is_asked_for and self.names:
                self._report(event)

    def _report(self, ended: events.GoalEnded) -> None:
        goal = ended.goal
        if not (news := report(ended)):
            return
        self._news.append(news)
        if isinstance(goal, Come | Give | Take | Stow | Reach):
            self.obedience.linger()
            self._attention.keep_to(getattr(goal, "player", self._attention.last_speaker))
