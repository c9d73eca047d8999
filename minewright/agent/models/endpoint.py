"""A chat model at any OpenAI-compatible endpoint."""

import re

from pydantic import AliasChoices, AliasPath, BaseModel, Field, JsonValue, ValidationError

from minewright.agent.models.backend import NOBODY, Caller, Reply, most_tokens
from minewright.agent.models.connection import Connection, Fault
from minewright.agent.models.dialect import Dialect
from minewright.agent.models.prices import cost
from minewright.curriculum.model import Prompt

CHARACTERS_PER_TOKEN = 3.5
SMALLEST_CONTEXT = 2048
CUT_OFF = ("length", "model_length", "content_filter")
BROKEN_OFF = ("error", "abort", "insufficient_system_resource")
MESSAGE = ("choices", 0, "message")


class Completion(BaseModel):
    """Endpoints leave out any of these, or send null."""

    content: str | list[dict[str, JsonValue]] | None = Field(
        None, validation_alias=AliasPath(*MESSAGE, "content")
    )
    reasoning: JsonValue = Field(
        None,
        validation_alias=AliasChoices(
            AliasPath(*MESSAGE, "reasoning_content"), AliasPath(*MESSAGE, "reasoning")
        ),
    )
    finish_reason: str | None = Field(None, validation_alias=AliasPath("choices", 0, "finish_reason"))
    read: int | None = Field(None, validation_alias=AliasPath("usage", "prompt_tokens"))
    written: int | None = Field(None, validation_alias=AliasPath("usage", "completion_tokens"))
    total: int | None = Field(None, validation_alias=AliasPath("usage", "total_tokens"))
    cached: int | None = Field(
        None, validation_alias=AliasPath("usage", "prompt_tokens_details", "cached_tokens")
    )
    thought: int | None = Field(
        None, validation_alias=AliasPath("usage", "completion_tokens_details", "reasoning_tokens")
    )

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(str(part.get("text", "")) for part in self.content if part.get("type") == "text")
        return self.content or ""

    @property
    def drowned(self) -> bool:
        """Whether the cap cut it off because reasoning took up the room."""
        reasoned = self.reasoning or self.thought or "think>" in self.text or not self.text.strip()
        return self.finish_reason == "length" and bool(reasoned)


class Endpoint:
    def __init__(self, connection: Connection, temperature: float | None, prices: list[str]) -> None:
        self._connection = connection
        self._dialect = Dialect(temperature)
        self._prices = prices
        self._has_warned = False

    def complete(self, prompt: Prompt, caller: Caller = NOBODY) -> Reply:
        completion = self._connection.persist(
            lambda: self._ask(prompt, caller), caller, mend=lambda fault: self._dialect.mend(fault, prompt)
        )
        self._dialect.note_answered(prompt)
        asked = "\n".join(message.content for message in prompt.messages)
        self._check_all_was_read(asked, completion.read or 0)
        read = max(completion.read or 0, 0) or _estimate(asked)
        # Gemini leaves reasoning out of completion_tokens, and bills it.
        written = max(completion.written or 0, (completion.total or 0) - read, 0)
        written = written or _estimate(f"{completion.reasoning or ''}{completion.text}")
        model = self._connection.access.model._replace(url=self._connection.access.url)
        return Reply(
            text=completion.text.encode(errors="replace").decode(),  # half an emoji cannot be saved
            cut_off=completion.finish_reason in CUT_OFF,
            sampling=self._dialect.sampling(prompt),
            worth_repeating=completion.drowned and self._dialect.widen(),
            prompt_tokens=read,
            completion_tokens=written,
            estimated=not completion.read,
            cost_usd=cost(model, self._prices, read, written, max(completion.cached or 0, 0)),
        )

    def _ask(self, prompt: Prompt, caller: Caller) -> Completion:
        access, request = self._connection.access, self._dialect.request(prompt)
        read, written = (
            most_tokens(request),
            request.get("max_tokens", request.get("max_completion_tokens", 0)),
        )
        price = cost(access.model._replace(url=access.url), self._prices, read, written)
        most = Reply(
            text="",
            prompt_tokens=read,
            completion_tokens=written,
            cost_usd=price,
            estimated=True,
            wasted=True,
        )
        try:
            completion = Completion.model_validate(
                self._connection.post(f"{access.url}/chat/completions", request, caller, most)
            )
        except ValidationError:
            raise Fault("answered with no completion", cure="Check --base-url and --model.") from None
        if completion.finish_reason in BROKEN_OFF:
            raise Fault(f"broke off its reply ({completion.finish_reason})", passing=True)
        if not (completion.text or completion.read or completion.reasoning or completion.drowned):
            # LM Studio's answer to a prompt that is too long.
            raise Fault("answered with nothing", passing=True, cure=self._connection.access.context_cure)
        return completion

    def _check_all_was_read(self, asked: str, read: int) -> None:
        """Ollama drops what does not fit without a word, and only its count of tokens shows it."""
        least = len(re.findall(r"[^\W\d_]+|\d+|[^\w\s]+", asked))  # few tokens span two of these
        if least < SMALLEST_CONTEXT or not SMALLEST_CONTEXT / 8 < read < 0.85 * least:
            return
        access = self._connection.access
        what = f"read only {read:,} tokens of a prompt of about {_estimate(asked):,}"
        fills_a_context = any(abs(read - (SMALLEST_CONTEXT << doubled)) <= 16 for doubled in range(5))
        if access.model.kind == "ollama" or fills_a_context:
            raise self._connection.unavailable(what, access.context_cure)
        if not self._has_warned:  # it may only count in a way of its own
            self._has_warned = True
            self._connection.warn(str(self._connection.unavailable(what, access.context_cure)))


def _estimate(text: str) -> int:
    return round(len(text) / CHARACTERS_PER_TOKEN)
