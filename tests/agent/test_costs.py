"""What model calls cost, and the budgets that stop them."""

import pytest

from minewright.agent.limits import LimitReached
from minewright.agent.models.budget import Budget
from minewright.agent.models.name import ModelName
from minewright.agent.models.prices import cost
from minewright.agent.settings import Settings
from minewright.bridge.errors import BadInputError
from tests.agent.endpoint import completion, prompt

pytestmark = pytest.mark.usefixtures("home")


def test_tokens_and_cost_are_counted_by_role_and_estimates_are_marked(talking_to):
    uncounted = completion("x" * 70, prompt_tokens=0, completion_tokens=0)
    with talking_to("ok", uncounted, "ok", critic_model="unknown", price=["scripted=2,10"]) as (mind, server):
        for role in ("writer", "curriculum", "critic"):
            mind.ask(prompt("y" * 350, role))
    writer, curriculum, critic = server.usage.roles.values()
    assert (writer.tokens, writer.cost_usd, writer.estimated) == (110, pytest.approx(0.0003), False)
    assert (curriculum.prompt_tokens, curriculum.completion_tokens, curriculum.estimated) == (100, 20, True)
    assert (critic.cost_usd, critic.unpriced_calls) == (0, 1)
    assert (server.usage.cost_usd, server.usage.estimated) == (pytest.approx(0.0007), True)


def test_a_listed_model_has_its_makers_price_and_a_local_one_costs_nothing():
    listed = ModelName("gpt-4o-mini", "https://api.openai.com/v1")
    assert cost(listed, [], 10**6, 10**6) == pytest.approx(0.15 + 0.60)
    assert cost(listed, [], 10**6, 0, cached=10**6) == pytest.approx(0.075)
    assert cost(listed, ["gpt-4o-mini = $1, $2"], 10**6, 10**6) == 3
    assert cost(ModelName("ollama:gpt-4o-mini"), [], 10**6, 10**6) == 0


@pytest.mark.parametrize(("name", "budget"), [("budget_tokens", 200), ("budget_usd", 0.0005)])
def test_a_budget_is_checked_before_each_call_and_holds_until_it_is_raised(talking_to, name, budget):
    def calls_made(allowed):
        with talking_to("ok", price=["scripted=2,10"], **{name: allowed}) as (mind, server):  # noqa: SIM117
            with pytest.raises(LimitReached, match=f"Raise --{name.replace('_', '-')}"):
                list(map(mind.ask, [prompt()] * 9))
        return len(server.bodies)

    assert [calls_made(budget), calls_made(budget), calls_made(2 * budget)] == [2, 0, 2]


def test_a_budget_in_dollars_is_refused_for_a_model_of_unknown_price():
    with pytest.raises(BadInputError, match="--price mystery=IN,OUT"):
        Budget(Settings(model="gpt-4o-mini", critic_model="mystery", budget_usd=1))
