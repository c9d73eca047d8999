"""The models as the agent uses them: each role asks its own, within the budget, and on the record."""

import re
import time
from collections.abc import Callable, Mapping

from minewright.journal.events import ModelAsked, ModelReplied
from minewright.journal.store import Journal
from minewright.llm.backend import Backend, Caller, Reply
from minewright.llm.budget import Budget
from minewright.llm.prompt import Prompt

THINK = r"(?:think|thinking|thought|reasoning)>"


class Mind:
    def __init__(self, backends: Mapping[str, Backend], journal: Journal, budget: Budget) -> None:
        self._backends = backends
        self._journal = journal
        self._budget = budget
        self.meanwhile: Callable[[], None] = lambda: None
        """Called a few times a second while a model is waited for. If it raises, the call is abandoned."""

    def ask(self, prompt: Prompt) -> str:
        return self.complete(prompt).text

    def complete(self, prompt: Prompt) -> Reply:
        """Raises LimitReached if the budget has no room, and UnavailableError in an outage."""
        while True:
            reply = self._call(prompt)
            if not reply.worth_repeating:
                return _reasoning_apart(reply)

    def _call(self, prompt: Prompt) -> Reply:
        self.meanwhile()  # or a stop would go unheard between quick replies
        started = 0.0

        def record(reply: Reply) -> None:
            seconds = time.monotonic() - started
            self._journal.emit(ModelReplied(role=prompt.role, reply=reply, seconds=seconds))

        def allow(most: Reply) -> None:
            nonlocal started
            self._budget.allow(self._journal.state.usage, most)
            if not started:
                self._journal.emit(ModelAsked(prompt=prompt))
            started = time.monotonic()

        reply = self._backends[prompt.role].complete(prompt, Caller(allow, record, self.meanwhile))
        record(reply)
        return reply


def _reasoning_apart(reply: Reply) -> Reply:
    """Reasoning may hold code that the model went on to reject. From vLLM only its closing tag may come."""
    *before, rest = re.split(f"</{THINK}", reply.text)
    text, *after = re.split(f"<{THINK}", rest)
    reasoning = re.sub(f"<{THINK}", "\n", "\n".join([reply.reasoning, *before, *after]))
    return reply.model_copy(update={"text": text, "reasoning": reasoning.strip()})
