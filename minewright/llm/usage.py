"""What the model calls of a run add up to."""

from pydantic import BaseModel, Field

from minewright.llm.backend import Reply


def _share_of_unpriced(tally: dict[str, int]) -> int:
    """A tally that was saved without this count has it estimated from the calls."""
    tokens = tally["prompt_tokens"] + tally["completion_tokens"]
    return tokens * tally["unpriced_calls"] // max(1, tally["calls"])


class Tally(BaseModel):
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    estimated: bool = False
    """Whether the tokens of any call were estimated."""
    cost_usd: float = 0
    unpriced_calls: int = 0
    """Calls to a model of unknown price, which `cost_usd` leaves out."""
    unpriced_tokens: int = Field(default_factory=_share_of_unpriced)

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens

    @property
    def spent(self) -> str:
        spent = f"{self.prompt_tokens:,} tokens in and {self.completion_tokens:,} out"
        if self.cost_usd:
            spent += f", ${self.cost_usd:.4f}"
        if self.estimated:
            spent += " (estimated)"
        return spent + (f", {self.unpriced_calls} calls at an unknown price" if self.unpriced_calls else "")

    def add(self, reply: Reply) -> None:
        self.calls += 1
        self.prompt_tokens += reply.prompt_tokens
        self.completion_tokens += reply.completion_tokens
        self.estimated |= reply.estimated
        self.cost_usd += reply.cost_usd or 0
        self.unpriced_calls += reply.cost_usd is None
        self.unpriced_tokens += reply.tokens if reply.cost_usd is None else 0


class Usage(Tally):
    code_calls: int = 0
    roles: dict[str, Tally] = {}
    sampling: dict[str, dict[str, float]] = {}
    """The parameters of each role's last call."""

    def count(self, role: str, reply: Reply) -> None:
        self.add(reply)
        self.roles.setdefault(role, Tally()).add(reply)
        self.sampling[role] = reply.sampling
        self.code_calls += role == "writer" and not reply.wasted
