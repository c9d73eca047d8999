"""A chat model at any OpenAI-compatible endpoint, or at Ollama."""

from contextlib import suppress

from pydantic import ValidationError

from minewright.llm.backend import NOBODY, Caller, Reply, most_tokens
from minewright.llm.completion import Completion, Counts
from minewright.llm.connection import Connection, Fault
from minewright.llm.context import ContextCheck
from minewright.llm.dialect import Dialect
from minewright.llm.ollama import OllamaDialect
from minewright.llm.prices import cost
from minewright.llm.prompt import Prompt

CHARACTERS_PER_TOKEN = 3.5
CUT_OFF = ("length", "model_length", "content_filter")
BROKEN_OFF = ("error", "abort", "insufficient_system_resource")


class Endpoint:
    def __init__(self, connection: Connection, temperature: float | None, prices: list[str]) -> None:
        self._connection = connection
        self._model = connection.access.model._replace(url=connection.access.url)
        self._dialect = (OllamaDialect if self._model.kind == "ollama" else Dialect)(temperature)
        self._context = ContextCheck(connection)
        self._prices = prices

    def complete(self, prompt: Prompt, caller: Caller = NOBODY) -> Reply:
        self._dialect.begin(prompt)
        completion = self._connection.persist(
            lambda: self._ask(prompt, caller), caller, mend=lambda fault: self._dialect.mend(fault, prompt)
        )
        self._dialect.note_answered(prompt)
        reply = self._bill(prompt, completion)
        reply.wasted, reply.cut_off = False, completion.finish_reason in CUT_OFF
        reply.text, reply.reasoning = _storable(completion.text), _storable(str(completion.reasoning or ""))
        reply.worth_repeating = completion.drowned and self._dialect.widen()
        return reply

    def _ask(self, prompt: Prompt, caller: Caller) -> Completion:
        request, completion = self._dialect.request(prompt), Completion()
        most = self._priced(prompt, most_tokens(request), self._dialect.longest_reply(prompt), estimated=True)
        try:
            answer = self._connection.post(
                self._dialect.route(self._connection.access.url), request, caller, most
            )
            with suppress(ValidationError):
                completion = Completion.model_validate(answer)
                self._check(prompt, completion)
                return completion
            completion = _counts_in(answer)
            raise Fault("answered with no completion", cure="Check --base-url and --model.")
        except Exception as error:
            if isinstance(error, Fault) and error.body:
                completion = _counts_in(error.answer)
            if completion.shows_work:
                caller.charge(self._bill(prompt, completion))
            raise

    def _check(self, prompt: Prompt, completion: Completion) -> None:
        if completion.finish_reason in BROKEN_OFF:
            raise Fault(f"broke off its reply ({completion.finish_reason})", passing=True)
        if not (completion.text or completion.read or completion.reasoning or completion.drowned):
            # LM Studio's answer to a prompt that is too long.
            raise Fault("answered with nothing", passing=True, cure=self._connection.access.context_cure)
        self._context.check(prompt, completion.read or 0)

    def _bill(self, prompt: Prompt, completion: Completion) -> Reply:
        asked = "\n".join(message.content for message in prompt.messages)
        read = max(completion.read or 0, 0) or _estimate(asked)
        # Gemini leaves reasoning out of completion_tokens, and bills it.
        written = max(completion.written or 0, (completion.total or 0) - read, 0)
        written = written or _estimate(f"{completion.reasoning or ''}{completion.text}")
        return self._priced(
            prompt, read, written, max(completion.cached or 0, 0), estimated=not completion.read
        )

    def _priced(self, prompt: Prompt, read: int, written: int, cached: int = 0, *, estimated: bool) -> Reply:
        return Reply(
            text="",
            wasted=True,
            sampling=self._dialect.sampling(prompt),
            prompt_tokens=read,
            completion_tokens=written,
            estimated=estimated,
            cost_usd=cost(self._model, self._prices, read, written, cached),
        )


def _counts_in(answer: object) -> Completion:
    try:
        return Completion.model_construct(**dict(Counts.model_validate(answer)))
    except ValidationError:
        return Completion()


def _storable(text: str) -> str:
    """Half an emoji cannot be saved."""
    return text.encode(errors="replace").decode()


def _estimate(text: str) -> int:
    return round(len(text) / CHARACTERS_PER_TOKEN)
