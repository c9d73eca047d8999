"""What one endpoint takes. A parameter that it refuses is swapped or dropped, and never sent again."""

import re
from typing import Any

from minewright.llm.backend import most_tokens
from minewright.llm.connection import BAD_KEY, FILTERED, NO_CREDIT, OVERFLOW, Fault
from minewright.llm.prompt import Prompt

# Tokens beyond what a terse answer needs, for reasoning or a long skill. It starts small because a model
# that repeats itself fills any cap.
HEADROOMS = (2048, 8192, 32_768)
CAPS = ("max_tokens", "max_completion_tokens")
# What a budget allows for when no cap can be sent: the most that the large hosted models write.
LONGEST_UNCAPPED = 128_000
# llama-cpp-python answers a schema with a bare 500, as any server does in an outage. So a format is given
# up only once this many calls have got an answer without it, and none with it.
STRIKES = 2


class Dialect:
    def __init__(self, temperature: float | None) -> None:
        self._temperature = temperature
        # Each list holds what is still worth trying, best first.
        self._caps = list(CAPS)
        self._formats = ["json_schema", "json_object"]
        self._headrooms = list(HEADROOMS)
        self._may_say_kill = True
        self._format_has_worked = False
        self._strikes = 0
        self._longest_uncapped = LONGEST_UNCAPPED
        # Of the call in hand.
        self._has_crashed, self._formats_skipped = False, 0

    def route(self, base_url: str) -> str:
        return f"{base_url}/chat/completions"

    def begin(self, prompt: Prompt) -> None:
        self._has_crashed, self._formats_skipped = False, 0

    def longest_reply(self, prompt: Prompt) -> int:
        return self._cap(prompt) if self._caps else self._longest_uncapped

    def sampling(self, prompt: Prompt) -> dict[str, float]:
        sampling: dict[str, float] = dict.fromkeys(self._caps[:1], self._cap(prompt))
        if self._temperature is not None:
            sampling["temperature"] = self._temperature
        return sampling

    def request(self, prompt: Prompt) -> dict[str, Any]:
        messages = [message.model_dump() for message in prompt.messages]
        request: dict[str, Any] = {"messages": messages, **self.sampling(prompt)}
        if not self._may_say_kill:
            for message in messages:
                message["content"] = re.sub(r"(?i)\bkill(?=(s|ed|ing)?\b)", "hunt", message["content"])
        match self._format(prompt):
            case "json_schema":
                schema = {"name": "reply", "schema": prompt.reply_schema}
                request["response_format"] = {"type": "json_schema", "json_schema": schema}
            case "json_object":
                request["response_format"] = {"type": "json_object"}
                messages[-1]["content"] += "\n\nReply in json."  # DeepSeek refuses a prompt without that word
        return request

    def note_answered(self, prompt: Prompt) -> None:
        self._format_has_worked |= bool(prompt.reply_schema) and not self._formats_skipped
        self._strikes += bool(self._formats_skipped)
        if self._strikes == STRIKES:
            del self._formats[: self._formats_skipped]
            self._strikes = 0

    def widen(self) -> bool:
        """Leaves more room for reasoning from now on, if there is more to leave."""
        if not self._caps or len(self._headrooms) == 1:
            return False
        del self._headrooms[0]
        return True

    def mend(self, fault: Fault, prompt: Prompt) -> bool:
        """Learns from a refusal, and says whether the request is now another."""
        if fault.status not in (400, 422, 500) or fault.says(f"{NO_CREDIT}|{BAD_KEY}"):
            return False
        before = self.request(prompt)
        if fault.says(FILTERED):
            self._may_say_kill = False  # Azure takes the game's "kill" for violence
        elif fault.says(OVERFLOW):
            # vLLM counts the cap against the context, which is then shorter than this request.
            self._longest_uncapped = most_tokens(before) + self._cap(prompt)
            self._caps = []
        elif self._caps and fault.says("|".join(CAPS)):
            del self._caps[0]
        elif self._temperature is not None and fault.says("temperature"):
            self._temperature = None
        elif fault.status == 500:
            return self._try_a_plainer_format(prompt)
        elif self._format(prompt):
            del self._formats[self._formats_skipped]
        else:
            self._caps, self._temperature = [], None
        return self.request(prompt) != before

    def _try_a_plainer_format(self, prompt: Prompt) -> bool:
        """For this call only, and from its second 500. If no format helps, it is an outage."""
        suspect = self._has_crashed and not self._format_has_worked and bool(self._format(prompt))
        self._has_crashed, self._formats_skipped = True, self._formats_skipped + 1 if suspect else 0
        return suspect

    def _format(self, prompt: Prompt) -> str | None:
        return next(iter(self._formats[self._formats_skipped :]), None) if prompt.reply_schema else None

    def _cap(self, prompt: Prompt) -> int:
        return prompt.max_tokens + self._headrooms[0]
