"""Which lines of chat are meant for the bot, or for which of a crew. Its owners talk to other people too."""

import math
import re
import time
from dataclasses import dataclass, field

from minewright.agent.chat.address import Address
from minewright.agent.chat.line import Line
from minewright.bridge.messages import Chat

SPAN = 45
"""Real seconds after an exchange in which the next line needs no name."""


@dataclass
class Attention:
    last_speaker: str = ""
    _until: dict[str, float] = field(default_factory=dict)
    _addressed: dict[str, tuple[str, ...]] = field(default_factory=dict)
    _speakers: set[str] = field(default_factory=set)

    def line_in(self, chat: Chat, address: Address | None, *, is_owner: bool) -> Line | None:
        """One that follows on is for the bots that this owner last addressed."""
        if not (address or self._follows_on(chat)) or not is_owner:
            return None
        if not address:
            return Line(chat.text, chat.player, is_named=False, to=self._addressed[chat.player])
        self.last_speaker, self._addressed[chat.player] = chat.player, address.bots
        self._until[chat.player] = time.monotonic() + SPAN
        return Line(chat.text, chat.player, is_named=address.is_clear, to=address.bots, words=address.words)

    def keep_to(self, player: str) -> None:
        """The bot has spoken to them, which counts unless someone else has since they named it."""
        if player in self._until:
            self._until[player] = time.monotonic() + SPAN

    def _follows_on(self, chat: Chat) -> bool:
        """Whether a line without the name goes on with a talk. One that is not for the bot ends all talks."""
        self._speakers.add(chat.player.lower())
        others = self._speakers - {chat.player.lower()}
        is_open = time.monotonic() < self._until.get(chat.player, -math.inf)
        if is_open and others.isdisjoint(re.findall(r"\w+", chat.text.lower())):
            return True
        self._until.clear()  # What an owner says next may be an answer to it.
        return False
