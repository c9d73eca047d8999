"""The models as the agent uses them: each role asks its own, within the budget, and on the record."""

import re
import time
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError, Future, wait
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread

from minewright.errors import LimitReached, UnavailableError
from minewright.journal.events import ModelAsked, ModelReplied
from minewright.journal.store import Journal
from minewright.llm.backend import Backend, Caller, Reply
from minewright.llm.budget import Budget
from minewright.llm.prompt import Prompt
from minewright.llm.settings import CHAT
from minewright.llm.waiting import GLANCE_SECONDS

THINK = r"(?:think|thinking|thought|reasoning)>"


class Aside:
    """A call on a thread of its own. What it has for the journal and the budget is done within `poll`."""

    def __init__(self, backend: Backend, prompt: Prompt, caller: Caller) -> None:
        self.prompt, self._caller = prompt, caller
        self._errands: SimpleQueue[tuple[Callable[[Reply], None], Reply, Future[None]]] = SimpleQueue()
        self._reply: Future[Reply] = Future()
        self._abandoned = Event()
        self.unpaid: Reply | None = None
        """The most that the request under way may cost."""
        Thread(target=self._run, args=[backend], daemon=True).start()

    def poll(self) -> str | None:
        """The reply, once there is one. Raises LimitReached or UnavailableError."""
        while not self._errands.empty():
            errand, reply, done = self._errands.get()
            try:
                errand(reply)
            except LimitReached:
                self.abandon()
                raise
            self.unpaid = reply if errand is self._caller.allow else None
            done.set_result(None)
        if not self._reply.done():
            return None
        self.unpaid = None
        return _reasoning_apart(self._reply.result()).text

    def abandon(self) -> None:
        self._abandoned.set()
        if self.unpaid:
            self._caller.charge(self.unpaid)
        self.unpaid = None

    def _run(self, backend: Backend) -> None:
        allow, charge = self._relayed(self._caller.allow), self._relayed(self._caller.charge)
        try:
            while True:
                charge(reply := backend.complete(self.prompt, Caller(allow, charge, self._go_on)))
                if not reply.worth_repeating:
                    return self._reply.set_result(reply)
        except Exception as error:
            self._reply.set_exception(UnavailableError(str(error)))

    def _relayed(self, errand: Callable[[Reply], None]) -> Callable[[Reply], None]:
        def relay(reply: Reply) -> None:
            done: Future[None] = Future()
            self._errands.put((errand, reply, done))
            while not wait([done], GLANCE_SECONDS).done:
                self._go_on()

        return relay

    def _go_on(self) -> None:
        if self._abandoned.is_set():
            raise CancelledError


class Mind:
    def __init__(self, backends: Mapping[str, Backend], journal: Journal, budget: Budget) -> None:
        self._backends = backends
        self._journal = journal
        self._budget = budget
        self._aside: Aside | None = None
        self._unpaid: Reply | None = None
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

    @property
    def can_chat(self) -> bool:
        return CHAT in self._backends

    def aside(self, prompt: Prompt) -> Aside:
        """Begins a call that runs beside the work and its calls. There is one at a time."""
        self._aside = Aside(self._backends[prompt.role], prompt, self._caller(prompt, self._afford_aside))
        return self._aside

    def _call(self, prompt: Prompt) -> Reply:
        self.meanwhile()  # or a stop would go unheard between quick replies
        caller = self._caller(prompt, self._afford)
        try:
            reply = self._backends[prompt.role].complete(prompt, caller)
        finally:
            self._unpaid = None
        caller.charge(reply)
        return reply

    def _caller(self, prompt: Prompt, afford: Callable[[Reply], None]) -> Caller:
        started = 0.0

        def record(reply: Reply) -> None:
            seconds = time.monotonic() - started
            self._journal.emit(ModelReplied(role=prompt.role, reply=reply, seconds=seconds))

        def allow(most: Reply) -> None:
            nonlocal started
            afford(most)
            if not started:
                self._journal.emit(ModelAsked(prompt=prompt))
            started = time.monotonic()

        return Caller(allow, record, self.meanwhile)

    def _afford(self, most: Reply) -> None:
        """What a call aside only may cost is no reason to end the run, so the work waits to see."""
        self._unpaid = None
        while self._aside and self._aside.unpaid:
            with suppress(LimitReached):
                self._allow(most, beside=self._aside.unpaid)
                break
            time.sleep(GLANCE_SECONDS)
            self.meanwhile()
        self._allow(most)
        self._unpaid = most

    def _afford_aside(self, most: Reply) -> None:
        self._allow(most, beside=self._unpaid)

    def _allow(self, most: Reply, beside: Reply | None = None) -> None:
        spent = self._journal.state.usage.model_copy()
        if beside:
            spent.add(beside)
        self._budget.allow(spent, most)


def _reasoning_apart(reply: Reply) -> Reply:
    """Reasoning may hold code that the model went on to reject. From vLLM only its closing tag may come."""
    *before, rest = re.split(f"</{THINK}", reply.text)
    text, *after = re.split(f"<{THINK}", rest)
    reasoning = re.sub(f"<{THINK}", "\n", "\n".join([reply.reasoning, *before, *after]))
    return reply.model_copy(update={"text": text, "reasoning": reasoning.strip()})
