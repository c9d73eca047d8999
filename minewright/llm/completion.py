"""An endpoint's answer, in OpenAI's form or in Ollama's. Any part may be left out, or be null."""

from typing import Any

from pydantic import AliasChoices, AliasPath, BaseModel, Field, JsonValue

MESSAGE = "choices.0.message"


def _at(*paths: str) -> Any:
    steps: list[list[Any]] = [[int(key) if key.isdigit() else key for key in it.split(".")] for it in paths]
    return Field(None, validation_alias=AliasChoices(*(AliasPath(*path) for path in steps)))


class Counts(BaseModel):
    """The tokens that it reports, which an answer that is no use may do too."""

    read: int | None = _at("usage.prompt_tokens", "prompt_eval_count")
    written: int | None = _at("usage.completion_tokens", "eval_count")
    total: int | None = _at("usage.total_tokens")
    cached: int | None = _at("usage.prompt_tokens_details.cached_tokens")
    thought: int | None = _at("usage.completion_tokens_details.reasoning_tokens")


class Completion(Counts):
    content: str | list[dict[str, JsonValue]] | None = _at(f"{MESSAGE}.content", "message.content")
    reasoning: JsonValue = _at(f"{MESSAGE}.reasoning_content", f"{MESSAGE}.reasoning", "message.thinking")
    finish_reason: str | None = _at("choices.0.finish_reason", "done_reason")

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(str(part.get("text", "")) for part in self.content if part.get("type") == "text")
        return self.content or ""

    @property
    def shows_work(self) -> bool:
        return bool(self.text or self.reasoning or self.read or self.written or self.total)

    @property
    def drowned(self) -> bool:
        """Whether the cap cut it off because reasoning took up the room."""
        reasoned = self.reasoning or self.thought or "think>" in self.text or not self.text.strip()
        return self.finish_reason == "length" and bool(reasoned)
