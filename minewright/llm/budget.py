"""What a whole run may spend on its models, over all its sessions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from minewright.errors import BadInputError, LimitReached
from minewright.llm.access import OPENAI_URL
from minewright.llm.backend import Reply
from minewright.llm.prices import cost
from minewright.llm.settings import ROLES, ModelSettings
from minewright.llm.usage import Tally

USUAL_DOLLARS, USUAL_TOKENS = 5, 2_000_000
ENDING = "The next call could pass the budget"


class Budget:
    def __init__(self, settings: ModelSettings) -> None:
        dollars, tokens = settings.budget_usd, settings.budget_tokens
        prices = {role: _price(settings, role) for role in (*ROLES, "embedder")}
        unpriced = [settings.model_for(role).name for role in ROLES if prices[role] is None]
        if unpriced and isinstance(dollars, float) and tokens is None:
            raise BadInputError(
                f"--budget-usd needs the price of {unpriced[0]}, which is not known. Give it in dollars "
                f"for a million tokens, as --price {unpriced[0]}=IN,OUT, or use --budget-tokens."
            )
        self.may_cost = any(price != 0 for price in prices.values())
        self.dollars: float | None = None
        if any(prices.values()) and dollars != "none":
            self.dollars = USUAL_DOLLARS if dollars is None else dollars
        # The user's own count is of every model's tokens. The usual one stands in for unknown prices only.
        self._counts_all = isinstance(tokens, int)
        self.tokens = tokens if isinstance(tokens, int) else None
        if tokens is None and dollars != "none" and None in prices.values():
            self.tokens = USUAL_TOKENS

    def __str__(self) -> str:
        limits = [] if self.dollars is None else [f"${self.dollars:g} (--budget-usd)"]
        if self.tokens is not None:
            which = "" if self._counts_all else " at an unknown price"
            limits.append(f"{self.tokens:,} tokens{which} (--budget-tokens)")
        return " and ".join(limits) or "none, so nothing caps what the model costs"

    @contextmanager
    def announced(self, what: str, spent: Tally, say: Callable[[str], object]) -> Iterator[None]:
        """Says the budget at the start, and the cost however it ends."""
        if self.may_cost:
            say(f"Budget for {what}: {self}")
        try:
            yield
        finally:
            if self.may_cost:
                say(f"Cost of {what} so far: {spent.spent}")

    def allow(self, spent: Tally, most: Reply) -> None:
        """Raises LimitReached unless there is room for the `most` that a call may cost."""
        if self.dollars is not None and most.cost_usd and spent.cost_usd + most.cost_usd > self.dollars:
            raise LimitReached(
                f"{ENDING} of ${self.dollars:g}: ${spent.cost_usd:.4f} is spent, and it may cost "
                f"${most.cost_usd:.4f}. Raise --budget-usd to go on."
            )
        if self.tokens is None or not (self._counts_all or most.cost_usd is None):
            return
        used = spent.tokens if self._counts_all else spent.unpriced_tokens
        if used + most.tokens > self.tokens:
            raise LimitReached(
                f"{ENDING} of {self.tokens:,} tokens: {used:,} are used, and it may take {most.tokens:,}. "
                "Raise --budget-tokens to go on."
            )


def _price(settings: ModelSettings, role: str) -> float | None:
    model = settings.model_for(role)
    if model.kind == "endpoint":
        model = model._replace(url=model.url or OPENAI_URL)
    return cost(model, settings.price, 1000, 1000)
