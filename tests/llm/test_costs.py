"""What model calls cost, and the budgets that stop them."""

import json
import logging

import pytest

import minewright
from minewright.errors import BadInputError, LimitReached, UnavailableError
from minewright.llm.budget import Budget
from minewright.llm.name import ModelName
from minewright.llm.prices import cost
from minewright.llm.usage import Usage
from minewright.runner.settings import Settings
from tests.endpoint import Raw, completion, endpoint, in_turn, prompt
from tests.runner.formats.saved import unpack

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


@pytest.mark.parametrize(
    ("model", "free"),
    [
        ("deepseek-r1@http://localhost:8000/v1", True),
        ("openai/gpt-oss-20b@http://127.0.0.1:1234/v1", True),
        ("mistral-nemo@http://[::1]:8080/v1", True),
        ("Qwen/Qwen3-8B@http://0.0.0.0:8000/v1", True),
        ("mine-Q4_K_M.gguf@http://localhost:8080/v1", True),
        ("gpt-4o@http://localhost:4000/v1", False),
        ("claude-sonnet-4-5@http://localhost:4000/v1", False),
        ("qwen-max@http://localhost:4000/v1", False),
        ("groq/llama-3.3-70b@http://localhost:4000/v1", False),
        ("my-alias@http://localhost:4000/v1", False),
        ("deepseek-r1@https://localhost.example/v1", False),
        ("ollama:gpt-oss:120b-cloud", False),
    ],
)
def test_open_weights_on_this_machine_are_free_and_all_else_has_a_budget(model, free):
    budget = Budget(Settings(model=model))
    assert (cost(ModelName.read(model), [], 1000, 1000) == 0) == free
    assert (budget.may_cost, bool(budget.dollars or budget.tokens)) == (not free, not free)


def calls_until_stopped(mind, server, flag):
    with pytest.raises(LimitReached, match=f"Raise --{flag}"):
        list(map(mind.ask, [prompt()] * 30))
    return len(server.bodies)


def writes_all_it_may(body):
    return completion("ok", completion_tokens=body.get("max_tokens", 100_000))


@pytest.mark.parametrize(("name", "budget"), [("budget_tokens", 6000), ("budget_usd", 0.06)])
def test_a_budget_is_never_passed_and_holds_until_it_is_raised(talking_to, name, budget):
    def calls_made(allowed):
        with talking_to(refuse=writes_all_it_may, price=["scripted=2,10"], **{name: allowed}) as (
            mind,
            server,
        ):
            calls = calls_until_stopped(mind, server, name.replace("_", "-"))
        assert (server.usage.tokens if name == "budget_tokens" else server.usage.cost_usd) <= allowed
        return calls

    assert [calls_made(budget), calls_made(budget), calls_made(2 * budget)] == [2, 0, 3]


def test_a_budget_is_not_passed_at_an_endpoint_that_takes_no_cap(talking_to):
    def no_cap(body):
        return Raw(422, "") if "max_tokens" in body else writes_all_it_may(body)

    with talking_to(refuse=no_cap, budget_tokens=250_000) as (mind, server):
        calls_until_stopped(mind, server, "budget-tokens")
    assert server.usage.tokens == 200_200


def test_a_priced_model_stops_short_of_5_dollars_unless_that_is_lifted(talking_to):
    dear = {"refuse": writes_all_it_may, "price": ["scripted=2,1000"]}
    with talking_to(**dear, budget_tokens="none") as (mind, server):
        assert calls_until_stopped(mind, server, "budget-usd") == 2
    with talking_to("free", **dear, critic_model="qwen3", budget_usd=1) as (mind, server):
        assert mind.ask(prompt(role="critic")) == "ok"
    with talking_to(**dear, budget_usd="None") as (mind, server):
        mind.ask(prompt())
    assert server.usage.cost_usd > 6


@pytest.mark.parametrize("lifted", ["budget_usd", "budget_tokens"])
def test_an_unknown_price_stops_at_2_million_tokens_and_a_free_model_takes_none_of_them(talking_to, lifted):
    long = completion("ok", prompt_tokens=999_000)
    with talking_to(long, critic_model="qwen3") as (mind, server):
        list(map(mind.ask, [prompt(role="critic")] * 3))
        assert calls_until_stopped(mind, server, "budget-tokens") == 3 + 2
    with talking_to(long, **{lifted: "none"}) as (mind, _):
        assert mind.ask(prompt()) == "ok"


def test_a_run_saved_without_a_count_of_unpriced_tokens_has_them_count():
    saved = {"calls": 4, "prompt_tokens": 90, "completion_tokens": 10, "unpriced_calls": 4}
    assert Usage.model_validate(saved).unpriced_tokens == 100


USAGE = {"usage": {"prompt_tokens": 100, "completion_tokens": 10}}


@pytest.mark.parametrize(
    ("reply", "calls"),
    [
        (completion("await", "error"), 6),
        (Raw(200, json.dumps({"choices": [{"error": {"code": 502}}], **USAGE})), 6),
        (Raw(500, json.dumps({"error": "Down", **USAGE})), 6),
        (Raw(200, json.dumps({"choices": [{"message": {"content": 7}}], **USAGE})), 1),
    ],
)
def test_a_reply_that_is_no_use_is_counted_if_it_reports_usage(talking_to, reply, calls):
    with talking_to(reply, price=["scripted=2,10"]) as (mind, server), pytest.raises(UnavailableError):
        mind.ask(prompt())
    assert (server.usage.cost_usd, server.usage.code_calls) == (pytest.approx(calls * 0.0003), 0)


def test_each_retry_needs_room_in_the_budget(talking_to):
    with talking_to(completion("", "error", completion_tokens=2000), budget_tokens=6000) as (mind, server):
        assert calls_until_stopped(mind, server, "budget-tokens") == 2


def test_an_old_run_resumed_forever_with_a_model_that_talks_stops_short_of_5_dollars(tmp_path, caplog):
    def answer(body):
        if "input" not in body:
            return completion("I would love to help!", completion_tokens=2000)
        data = [{"embedding": [1, len(text)]} for text in body["input"]]
        return Raw(200, json.dumps({"data": data, "usage": {"prompt_tokens": 1000}}))

    caplog.set_level(logging.INFO, "minewright")
    with endpoint(in_turn(), answer) as model:
        result = minewright.resume(
            unpack(1, tmp_path / "old"),
            model=f"talker@{model.url}",
            embedder="vectors",
            price=["talker=0,700", "vectors=1,0"],
            goals=["build a small hut", "build a tower"],
            forever=True,
        )
    embedded = sum("input" in body for body in model.bodies)
    assert "Raise --budget-usd" in result.ending
    assert result.usage.roles["embedder"].cost_usd == pytest.approx(embedded * 0.001)
    assert result.usage.cost_usd == pytest.approx(3 * 1.4 + embedded * 0.001)
    assert "Budget for the run: $5 (--budget-usd)" in caplog.messages
    assert f"${result.usage.cost_usd:.4f}" in caplog.messages[-1]


def test_a_budget_in_dollars_is_refused_for_a_model_of_unknown_price():
    with pytest.raises(BadInputError, match="--price mystery=IN,OUT"):
        Budget(Settings(model="gpt-4o-mini", critic_model="mystery", budget_usd=1))
