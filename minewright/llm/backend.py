"""What every kind of model offers."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from pydantic import BaseModel, Field

from minewright.llm.prompt import Prompt

# What a chat template and its own system prompt may add.
TEMPLATE_TOKENS = 256


class Reply(BaseModel):
    text: str
    reasoning: str = Field("", exclude=True)
    """What the model thought on the way to `text`, if it shows that."""
    cut_off: bool = False
    worth_repeating: bool = False
    """Reasoning used up the cap, which has now been raised."""
    wasted: bool = False
    """The request failed or was abandoned, and is on the record only for what it cost."""
    sampling: dict[str, float] = {}
    """The parameters that were sent with the prompt."""
    prompt_tokens: int = 0
    completion_tokens: int = 0
    estimated: bool = False
    """The endpoint reported no tokens, so they are judged from the length of the text."""
    cost_usd: float | None = 0
    """None when the model's price is not known."""

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens


@dataclass(frozen=True)
class Caller:
    """What a backend tells whoever asks it. Each of these runs on the caller's thread, and may raise."""

    allow: Callable[[Reply], None] = lambda _: None
    """Before each request, with the most that it may cost."""
    charge: Callable[[Reply], None] = lambda _: None
    """After a request that gave no Reply, with what it cost or may have cost."""
    meanwhile: Callable[[], None] = lambda: None
    """A few times a second, while waiting."""


NOBODY = Caller()


class Backend(Protocol):
    def complete(self, prompt: Prompt, caller: Caller = NOBODY) -> Reply:
        """Raises UnavailableError when the model cannot be used."""
        ...


def most_tokens(sent: object) -> int:
    """No token is shorter than a byte."""
    return len(json.dumps(sent)) + TEMPLATE_TOKENS
