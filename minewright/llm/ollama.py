"""Ollama's own route. At /v1 it cannot be asked for a context, and it overrides the model's temperature."""

import json
from typing import Any

from minewright.llm.backend import TEMPLATE_TOKENS
from minewright.llm.connection import OVERFLOW, Fault
from minewright.llm.dialect import Dialect
from minewright.llm.prompt import Prompt

LEAST_CONTEXT = 8192
# Code and English have 3 or more. A context takes memory, so it is not sized for the worst case.
FEWEST_CHARACTERS_PER_TOKEN = 2.5


class OllamaDialect(Dialect):
    def __init__(self, temperature: float | None) -> None:
        super().__init__(temperature)
        self._context = LEAST_CONTEXT
        """It doubles and never shrinks, since Ollama loads the model again for each new size."""
        self._has_overflowed = False

    def route(self, base_url: str) -> str:
        return f"{base_url.removesuffix('/v1')}/api/chat"

    def begin(self, prompt: Prompt) -> None:
        super().begin(prompt)
        self._has_overflowed = False
        length = len(json.dumps([message.content for message in prompt.messages]))
        while self._context < length / FEWEST_CHARACTERS_PER_TOKEN + TEMPLATE_TOKENS + self._cap(prompt):
            self._context *= 2

    def sampling(self, prompt: Prompt) -> dict[str, float]:
        sampling: dict[str, float] = {"num_ctx": self._context, "num_predict": self._cap(prompt)}
        return sampling if self._temperature is None else sampling | {"temperature": self._temperature}

    def request(self, prompt: Prompt) -> dict[str, Any]:
        request = {
            "messages": [message.model_dump() for message in prompt.messages],
            "options": self.sampling(prompt),
            "stream": False,
            # Since 0.12.6 these make it refuse what does not fit, where it would drop a part.
            "truncate": False,
            "shift": False,
        }
        formats = {"json_schema": prompt.reply_schema, "json_object": "json"}
        return request | {"format": formats[kind]} if (kind := self._format(prompt)) else request

    def mend(self, fault: Fault, prompt: Prompt) -> bool:
        if not fault.says(OVERFLOW):
            return super().mend(fault, prompt)
        if self._has_overflowed:
            return False  # Ollama gives no more than the model was trained for
        self._has_overflowed = True
        self._context *= 2
        return True
