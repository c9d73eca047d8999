"""What a suite spends. The usual budget is for all of it, or a suite of hundreds would have no real limit."""

from collections.abc import Iterable

from minewright.llm.budget import Budget
from minewright.llm.usage import Tally
from minewright.runner.settings import Settings


def total(tallies: Iterable[Tally]) -> Tally:
    tallies = list(tallies)
    return Tally.model_validate(
        {name: sum(getattr(it, name) for it in tallies) for name in Tally.model_fields}
        | {"estimated": any(it.estimated for it in tallies)}
    )


def shared_budgets(settings: Settings, spent: Tally) -> dict[str, float]:
    """What is left of each budget that the user did not set, by its setting."""
    budget, left = Budget(settings), {}
    if settings.budget_usd is None and budget.dollars:
        left["budget_usd"] = max(0, budget.dollars - spent.cost_usd)
    if settings.budget_tokens is None and budget.tokens:
        left["budget_tokens"] = max(0, budget.tokens - spent.unpriced_tokens)
    return left
