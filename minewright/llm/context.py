"""Notices when an endpoint drops a part of the prompt without a word. Only its count of tokens shows that."""

import re

from minewright.llm.connection import Connection
from minewright.llm.prompt import Prompt

SMALLEST_CONTEXT = 2048
# A prompt has at least this many tokens for each of its words and signs.
FEWEST_TOKENS = 0.85
# Two prompts that open alike differ by less than this in their tokens for each word and sign.
SPREAD = 0.1


class ContextCheck:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._whole: dict[str, tuple[int, int]] = {}
        """By system prompt: the words and signs, and the tokens, of the last prompt that was read whole."""
        self._has_warned = False

    def check(self, prompt: Prompt, read: int) -> None:
        """Raises UnavailableError, or warns if the endpoint may only be counting in a way of its own."""
        if read <= SMALLEST_CONTEXT / 8:
            return
        pieces = sum(len(re.findall(r"[^\W\d_]+|\d+|[^\w\s]+", it.content)) for it in prompt.messages)
        opening = prompt.messages[0].content if prompt.messages[0].role == "system" else ""
        least = FEWEST_TOKENS * pieces if pieces >= SMALLEST_CONTEXT else 0
        # A repair adds to an earlier prompt, whose count tells far better what this one's should be.
        earlier_pieces, earlier_tokens = self._whole.get(opening, (pieces, 0))
        expected = earlier_tokens + pieces - earlier_pieces
        if earlier_pieces < pieces and expected > SMALLEST_CONTEXT:
            least = max(least, (1 - SPREAD) * expected)
        if read < least:
            self._report(read, round(least))
        elif opening:
            self._whole[opening] = pieces, read

    def _report(self, read: int, least: int) -> None:
        access = self._connection.access
        what = f"read only {read:,} tokens of a prompt of at least {least:,}"
        fills_a_context = any(abs(read - (SMALLEST_CONTEXT << doubled)) <= 16 for doubled in range(5))
        if access.is_ollama or fills_a_context:
            raise self._connection.unavailable(what, access.context_cure)
        if not self._has_warned:
            self._has_warned = True
            self._connection.warn(str(self._connection.unavailable(what, access.context_cure)))
