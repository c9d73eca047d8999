"""What the bots of a crew hear, taken together, so that each line is read, obeyed and answered once.

Every bot hears each public line, in its own time. The first to do so queues it. Once the bots that it is for
have had a look around, whichever bot is listening acts on it for them. So lines keep their order, and none
waits for a bot that is out of the game.
"""

import time
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

from minewright.agent.chat.address import Address, as_to_one, by_name, to_all
from minewright.agent.chat.attention import Attention
from minewright.agent.chat.audience import CREW, Audience
from minewright.agent.chat.conversation import Conversation, Puzzle
from minewright.agent.chat.inbox import Inbox
from minewright.agent.chat.knowledge import CrewKnowledge
from minewright.agent.chat.line import Line
from minewright.agent.chat.obedience import Obedience, report
from minewright.bridge.messages import Chat
from minewright.curriculum.planner.decomposer import BARE_HANDS
from minewright.game.observation import Observation
from minewright.journal import events
from minewright.system import turns

PATIENCE = 1.0
"""Real seconds for which a line waits for a bot's look. After that, its last one will do."""
GLANCE = 0.02
MOST_ECHOES = 256


@dataclass
class Queued:
    line: Line
    sights: dict[str, Observation] = field(default_factory=dict)
    since: float = field(default_factory=time.monotonic)


@dataclass
class Echoes:
    """The lines that a mate has heard first, and that one bot has yet to hear."""

    due: deque[Chat] = field(default_factory=lambda: deque(maxlen=MOST_ECHOES))
    missed: deque[Chat] = field(default_factory=deque)
    """Those that were due when it joined again. What it does not hear at once, it never will."""

    def without(self, heard: list[Chat]) -> list[Chat]:
        fresh = []
        for chat in heard:
            if echoes := next((it for it in (self.missed, self.due) if chat in it), None):
                echoes.remove(chat)
            else:
                fresh.append(chat)
        self.missed.clear()
        return fresh


class Channel:
    def __init__(self, crew: Obedience, owners: Collection[str], present: Callable[[], list[str]]) -> None:
        """`crew` keeps the goals of the crew as a whole. `present` names the bots that are in the game."""
        self.attention = Attention()
        self.news: deque[str] = deque()
        """For whichever bot listens next to say."""
        self.patience = PATIENCE
        self._owners, self._present, self._journal = owners, present, crew.journal
        self._obediences = {CREW: crew}
        self._conversations: dict[str, Conversation] = {}
        self._echoes: dict[str, Echoes] = {}
        self._queue: deque[Queued] = deque()
        self._puzzles: deque[Puzzle] = deque()
        self._inbox = Inbox(crew.journal.db)
        crew.journal.listeners.append(self._note)

    def join(self, conversation: Conversation, obedience: Obedience) -> None:
        bot, conversation.puzzles = conversation.bot, self._puzzles  # So one call is under way at a time.
        self._conversations[bot], self._obediences[bot], self._echoes[bot] = conversation, obedience, Echoes()

    def first_heard(self, bot: str, heard: list[Chat]) -> list[Chat]:
        """Those of the lines that no mate has heard before."""
        fresh = self._echoes[bot].without(heard)
        for echoes in (echoes for name, echoes in self._echoes.items() if name != bot):
            echoes.due += [chat for chat in fresh if not chat.whispered]
        return fresh

    def address(self, chat: Chat, players: Collection[str]) -> Address | None:
        """Of a public line, with these players in the game."""
        bots = list(self._conversations)
        if (address := by_name(chat.text, bots)) or chat.player not in self._owners:
            return address
        people = {*players} - {*bots, chat.player}
        return to_all(chat.text, bots, self._is_order, among_people=bool(people))

    def typed(self, text: str, number: int) -> Line:
        """At a terminal, a line with no name is for the crew."""
        bots = tuple(self._conversations)
        address = by_name(text, bots) or to_all(text, bots, self._is_order) or Address(bots, text)
        return Line(text, next(iter(self._owners), ""), number, to=address.bots, words=address.words)

    def post(self, line: Line) -> None:
        words = line.text if line.words is None else line.words
        self._queue.append(Queued(line._replace(words=as_to_one(words) if line.to[1:] else words)))

    def attend(self, bot: str) -> None:
        """On that bot's thread. Returns once every line has been acted on, or has gone to the model."""
        taken = {it.line.number for it in self._queue} | {it.line.number for it in self._puzzles}
        for number, text in self._inbox.waiting().items():
            if number not in taken:
                self.post(self.typed(text, number))
        while self._queue:
            first, present = self._queue[0], self._present()
            awaited = [it for it in first.line.to if it in present and it not in first.sights]
            if bot not in first.sights:
                unseen, seen = list(self._queue), self._conversations[bot].look()
                for queued in unseen:
                    queued.sights[bot] = seen
            elif awaited and time.monotonic() < first.since + self.patience:
                turns.sleep(GLANCE)
            else:
                line = self._with_me(self._queue.popleft())
                self.conversation(line, self.audience(line, first.sights), bot).hear(line)

    def audience(self, line: Line, sights: dict[str, Observation]) -> Audience:
        """An owner whom one bot sees is seen by all."""
        players = {name: them for seen in sights.values() for name, them in seen.players.items()}
        present, states = self._present(), self._journal.state.bots
        seen = {
            bot: (sights.get(bot) or states[bot].observation or BARE_HANDS).model_copy(
                update={"players": players}
            )
            for bot in sorted(line.to, key=lambda bot: (bot not in present, bot not in sights))
        }
        return Audience(self._obediences, seen, present)

    def conversation(self, line: Line, audience: Audience, listener: str) -> Conversation:
        """That of the one bot that answers the line, as it speaks for its audience."""
        speaker, *others = audience.seen
        own = self._conversations[speaker]
        talk = replace(own, look=lambda: audience.together, carry_out=audience.carry_out)
        if others:
            talk.knowledge = CrewKnowledge(**vars(own.knowledge), seen=audience.seen)
        if speaker not in audience.present:
            talk.journal = self._conversations[listener].journal
            talk.preface = f"For {' and '.join(line.to)}, out of the game just now: "
        return talk

    def _with_me(self, queued: Queued) -> Line:
        """At a terminal, "me" is the first owner in sight."""
        line = queued.line
        in_sight = (it for it in self._owners if any(it in seen.players for seen in queued.sights.values()))
        return line if line.in_game else line._replace(player=next(in_sight, line.player))

    def _is_order(self, words: str) -> bool:
        return next(iter(self._conversations.values())).is_plain_order(words)

    def _note(self, event: events.Event) -> None:
        match event:
            case events.Joined(bot=bot) if echoes := self._echoes.get(bot):
                echoes.missed += echoes.due
                echoes.due.clear()
            case events.GoalEnded(bot="") if self._owners and (news := report(event, "We")):
                self.news.append(news)
