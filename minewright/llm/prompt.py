"""All that the curriculum knows of a language model. The agent supplies the real ones."""

from typing import Literal, Protocol

from pydantic import BaseModel, Field, JsonValue


class Message(BaseModel):
    role: Literal["system", "user", "assistant"]
    content: str


class Prompt(BaseModel):
    role: str
    """Whose model is asked: "curriculum", "decomposer", "writer", "critic" or "chat"."""
    messages: list[Message]
    reply_schema: dict[str, JsonValue] | None = None
    """Endpoints may ignore this, so the messages also say what to reply."""
    reply_pattern: str | None = Field(default=None, exclude=True)
    """A regular expression for the whole reply. Only the embedded model is held to it."""
    is_redraft: bool = Field(default=False, exclude=True)
    """Whether it has been answered before, so that another than the likeliest reply is wanted."""
    max_tokens: int
    """What a terse answer needs. That caps the embedded model; an endpoint is given more room."""


class Model(Protocol):
    def ask(self, prompt: Prompt) -> str: ...
