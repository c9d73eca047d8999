"""The models as the agent uses them: each role asks its own, within the budget, and on the record."""

import re
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass, field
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
from minewright.system import turns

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


@dataclass
class Calls:
    """Those that are under way, for all the bots of a run. There is one for the work, and one aside."""

    aside: Aside | None = None
    unpaid: Reply | None = None
    """The most that the one for the work may cost."""
    queue: list[object] = field(default_factory=list)


class Mind:
    def __init__(self, backends: Mapping[str, Backend], journal: Journal, budget: Budget) -> None:
        self._backends = backends
        self._journal = journal
        self._budget = budget
        self._calls = Calls()
        self.meanwhile: Callable[[], None] = lambda: None
        """Called a few times a second while a model is waited for. If it raises, the call is abandoned."""

    def of(self, journal: Journal) -> "Mind":
        """The same models and budget, for one bot of a crew."""
        mind = copy(self)
        mind._journal = journal
        return mind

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
        caller = self._caller(prompt, self._afford_aside)
        self._calls.aside = Aside(self._backends[prompt.role], prompt, caller)
        return self._calls.aside

    def _call(self, prompt: Prompt) -> Reply:
        self.meanwhile()  # or a stop would go unheard between quick replies
        caller = self._caller(prompt, self._afford)
        with self._in_line(), turns.waiting():
            reply = self._backends[prompt.role].complete(prompt, caller)
            caller.charge(reply)
        return reply

    @contextmanager
    def _in_line(self) -> Iterator[None]:
        calls, ticket = self._calls, object()
        calls.queue.append(ticket)
        try:
            while calls.queue[0] is not ticket:
                turns.sleep(GLANCE_SECONDS)
                self.meanwhile()
            yield
        finally:
            if calls.queue[0] is ticket:
                calls.unpaid = None
            calls.queue.remove(ticket)

    def _caller(self, prompt: Prompt, afford: Callable[[Reply], None]) -> Caller:
        started = 0.0

        @turns.working()
        def record(reply: Reply) -> None:
            seconds = time.monotonic() - started
            self._journal.emit(ModelReplied(role=prompt.role, reply=reply, seconds=seconds))

        @turns.working()
        def allow(most: Reply) -> None:
            nonlocal started
            afford(most)
            if not started:
                self._journal.emit(ModelAsked(prompt=prompt))
            started = time.monotonic()

        return Caller(allow, record, turns.working()(self.meanwhile))

    def _afford(self, most: Reply) -> None:
        """What a call aside only may cost is no reason to end the run, so the work waits to see."""
        calls = self._calls
        calls.unpaid = None
        while calls.aside and calls.aside.unpaid:
            with suppress(LimitReached):
                self._allow(most, beside=calls.aside.unpaid)
                break
            turns.sleep(GLANCE_SECONDS)
            self.meanwhile()
        self._allow(most)
        calls.unpaid = most

    def _afford_aside(self, most: Reply) -> None:
        self._allow(most, beside=self._calls.unpaid)

    def _allow(self, most: Reply, beside: Reply | None = None) -> None:
        spent = self._journal.whole.state.usage.model_copy()
        if beside:
            spent.add(beside)
        self._budget.allow(spent, most)


def _reasoning_apart(reply: Reply) -> Reply:
    """Reasoning may hold code that the model went on to reject. From vLLM only its closing tag may come."""
    *before, rest = re.split(f"</{THINK}", reply.text)
    text, *after = re.split(f"<{THINK}", rest)
    reasoning = re.sub(f"<{THINK}", "\n", "\n".join([reply.reasoning, *before, *after]))
    return reply.model_copy(update={"text": text, "reasoning": reasoning.strip()})
