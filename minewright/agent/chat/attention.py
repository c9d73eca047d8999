"""Which lines of chat are meant for the bot. Its owners talk to other people too."""

import math
import re
import time
from dataclasses import dataclass, field

from minewright.bridge.messages import Chat

SPAN = 45
"""Real seconds after an exchange in which the next line needs no name."""
OPENERS = r"(?:(?:hey|hi|hello|yo|oi|ok|okay|so|and|thanks|ty|thx|please|pls)[,!]? )*"
ABOUT_IT = re.compile(r"(?i)(?:^|\s)(?:follow|guard|protect|to|with|at|of|for|is|ask|tell)$")
"""Before the bot's name, these speak of it, and not to it."""


def addressed(text: str, bot: str) -> str | None:
    """The line without the bot's name, if it begins or ends with that."""
    name = f"@?{re.escape(bot)}"
    if first := re.fullmatch(rf"({OPENERS}){name}\b(?!'s)[\s,:!.?]*(.*)", text, re.IGNORECASE | re.DOTALL):
        return first[2] or first[1].strip()
    last = re.fullmatch(rf"(.*?)(,?) {name}([.!?]*)", text, re.IGNORECASE)
    return last[1] + last[3] if last and (last[2] or not ABOUT_IT.search(last[1])) else None


@dataclass
class Attention:
    bot: str
    _until: dict[str, float] = field(default_factory=dict)
    _speakers: set[str] = field(default_factory=set)

    def named(self, chat: Chat) -> str | None:
        text = addressed(chat.text, self.bot)
        return chat.text if text is None and chat.whispered else text

    def follows_on(self, chat: Chat) -> bool:
        """Whether a line without the name goes on with a talk. One that is not for the bot ends all talks."""
        self._speakers.add(chat.player.lower())
        others = self._speakers - {chat.player.lower()}
        is_open = time.monotonic() < self._until.get(chat.player, -math.inf)
        if is_open and others.isdisjoint(re.findall(r"\w+", chat.text.lower())):
            return True
        self._until.clear()  # What an owner says next may be an answer to it.
        return False

    def turn_to(self, player: str) -> None:
        self._until[player] = time.monotonic() + SPAN

    def keep_to(self, player: str) -> None:
        """The bot has spoken to them, which counts unless someone else has since they named it."""
        if player in self._until:
            self.turn_to(player)
