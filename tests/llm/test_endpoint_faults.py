"""An endpoint's faults: which are tried again, and which are named with their cure."""

import json
import threading
import time
from email.utils import formatdate
from itertools import repeat

import pytest

from minewright.errors import BadInputError, UnavailableError
from minewright.llm.loading import load_backends
from minewright.llm.prompt import Message
from minewright.runner.settings import Settings
from tests.endpoint import KEY, Raw, completion, error, prompt

LONG = "await mine('stone', 1); " * 1000

pytestmark = pytest.mark.usefixtures("home")


@pytest.mark.parametrize(
    ("model", "read", "cure"), [("ollama:qwen3", 900, "too little"), ("qwen3", 4096, "OLLAMA_CONTEXT_LENGTH")]
)
def test_a_prompt_that_was_silently_cut_stops_the_run_with_the_cure(talking_to, model, read, cure):
    with talking_to(completion("ok", prompt_tokens=read), model=model) as (mind, server):
        assert mind.ask(prompt("short " * 300)) == "ok"
        with pytest.raises(UnavailableError, match=f"read only {read:,} tokens.*{cure}"):
            mind.ask(prompt(LONG))
    assert server.usage.prompt_tokens == 2 * read


@pytest.mark.parametrize(("read", "noticed"), [(4407, False), (4150, False), (3400, True), (3800, True)])
def test_a_repair_that_lost_its_task_is_noticed(talking_to, read, noticed):
    first = prompt("task " * 700)
    first.messages.insert(0, Message(role="system", content="rule " * 2000))
    repair = first.model_copy(update={"messages": [*first.messages, *prompt("fault " * 900).messages]})
    with talking_to(completion("ok", prompt_tokens=3350), completion("ok", prompt_tokens=read)) as (
        mind,
        server,
    ):
        list(map(mind.ask, [first, repair]))
    assert bool(server.warnings) == noticed


def dripping():
    while True:
        yield b" "
        time.sleep(0.01)


@pytest.mark.parametrize("status", [200, 429, 500])
def test_an_endless_body_meets_the_limit_on_size_or_on_time_whatever_its_status(talking_to, status):
    with (
        talking_to(Raw(status, repeat(b" " * 65536))) as (mind, _),
        pytest.raises(UnavailableError, match="4 MB"),
    ):
        mind.ask(prompt())
    with talking_to(Raw(status, dripping()), model_timeout=0.2) as (mind, _):  # noqa: SIM117
        with pytest.raises(UnavailableError, match="--model-timeout"):
            mind.ask(prompt())


def test_a_redirect_is_followed_and_its_body_is_not_waited_for(talking_to):
    with talking_to(Raw(307, dripping(), location="/moved"), "ok", model_timeout=20) as (mind, server):
        assert mind.ask(prompt()) == "ok"
    assert server.paths == ["/v1/chat/completions", "/moved"]


def test_a_count_that_is_only_suspiciously_low_is_warned_of_once(talking_to):
    with talking_to(completion("ok", prompt_tokens=6500), completion("ok", prompt_tokens=3000)) as (
        mind,
        server,
    ):
        assert [mind.ask(prompt(LONG)) for _ in range(3)] == ["ok"] * 3
    [warning] = server.warnings
    assert "read only 3,000 tokens" in warning


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (error(401, f"Incorrect API key: {KEY[:12]}***"), r"answered 401\. Check OPENAI_API_KEY"),
        (Raw(400, json.dumps([{"error": {"message": "API key not valid."}}])), "Check OPENAI_API_KEY"),
        (error(403, f"{KEY} may not use it"), r"\(\[key\] may not use it\).*may use this model"),
        (error(402, "Insufficient credits"), "out of credit"),
        (error(429, "You exceeded your current quota", code="insufficient_quota"), "out of credit"),
        (error(400, "Your credit balance is too low"), "out of credit"),
        (error(200, "Insufficient credits", code=402), "answered 402.*out of credit"),
        (Raw(429, "{}", retry_after="3600"), "rate limit. Try in 3600 s"),
        (Raw(404, "<html>", "text/html"), r"answered 404\. Check --model"),
        (Raw(400, json.dumps({"error": "No models loaded"})), r"\(No models loaded\)"),
        (Raw(200, json.dumps({"error": "Unexpected endpoint"})), r"\(Unexpected endpoint\)"),
        (error(400, "the request exceeds the available context size"), "--ctx-size"),
        (error(500, "Requested tokens (5000) exceed context window of 2048"), "--ctx-size"),
        (error(400, "Filtered.", code="content_filter"), "content filter"),
        (Raw(200, "<html>", "text/html"), "did not answer in JSON.*--base-url"),
        (Raw(200, "[1]"), "no completion"),
        (Raw(200, " " * (5 << 20)), "more than 4 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else value.status,
)
def test_a_fault_that_will_not_pass_is_named_at_once_with_its_cure(
    talking_to, pauses, monkeypatch, reply, said
):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with talking_to(reply) as (mind, server), pytest.raises(UnavailableError, match=said) as raised:
        mind.ask(prompt())
    assert server.url in str(raised.value)
    assert KEY[:12] not in str(raised.value)
    assert (pauses, server.usage.calls) == ([], "4 MB" in said)  # only that reply may have been paid for


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        (error(503, "Loading model"), r"answered 503 \(Loading model\)"),
        (error(429, "Slow down"), "rate limit"),
        (error(200, "Provider returned error", code=502), "answered 502"),
        (Raw(200, json.dumps({"choices": [{"error": {"code": 502, "message": "Down"}}]})), r"502 \(Down\)"),
        (completion("", prompt_tokens=0, completion_tokens=0), "answered with nothing.*LM Studio"),
    ],
)
def test_a_fault_that_may_pass_is_tried_again_but_not_for_ever(talking_to, pauses, fault, said):
    with talking_to(fault, fault, "ok", fault) as (mind, server):
        assert mind.ask(prompt()) == "ok"
        assert pauses[0] < pauses[1]
        with pytest.raises(UnavailableError, match=said):
            mind.ask(prompt())
    assert len(server.bodies) == 3 + 6


def test_retry_after_is_honoured_in_seconds_or_as_a_date(talking_to, pauses):
    soon = formatdate(time.time() + 100, usegmt=True)
    with talking_to(Raw(429, "", retry_after="7"), Raw(503, "", retry_after=soon), "ok") as (mind, server):
        assert mind.ask(prompt()) == "ok"
    assert pauses == [7, pytest.approx(90, abs=10)]
    assert "again in 7 s" in server.warnings[0]


@pytest.mark.parametrize(("calls_before", "retries"), [(0, 0), (1, 5)])
def test_an_endpoint_that_is_down_is_waited_for_only_if_it_was_up(talking_to, pauses, calls_before, retries):
    with talking_to("ok") as (mind, server):
        for _ in range(calls_before):
            mind.ask(prompt())
        server.shutdown()
        server.server_close()
        with pytest.raises(UnavailableError, match=f"{server.url} does not answer.*--base-url"):
            mind.ask(prompt())
    assert len(pauses) == retries


def test_an_endpoint_that_hangs_is_given_up_on(talking_to):
    given_up = threading.Event()
    with talking_to("ok", refuse=lambda _: given_up.wait(30) and None, model_timeout=0.1) as (mind, _):
        with pytest.raises(UnavailableError, match=r"more than 0\.1 s.*--model-timeout"):
            mind.ask(prompt())
        given_up.set()


def test_a_model_that_ollama_lacks_is_named_with_the_command_that_fetches_it(talking_to):
    missing = error(404, "model not found")
    with talking_to(missing, model="ollama:qwen3:8b") as (mind, server):  # noqa: SIM117
        with pytest.raises(UnavailableError, match="ollama pull qwen3:8b"):
            mind.ask(prompt())
    assert server.bodies[0]["model"] == "qwen3:8b"


def test_a_paid_model_without_a_key_is_refused_before_any_request():
    with pytest.raises(UnavailableError, match="Set OPENAI_API_KEY"):
        load_backends(Settings(model="gpt-5"), terminal=None)


def test_a_reply_that_the_provider_broke_off_is_asked_for_again(talking_to):
    with talking_to(completion("await", "error"), completion("await mine(", "model_length")) as (mind, _):
        reply = mind.complete(prompt())
    assert (reply.text, reply.cut_off) == ("await mine(", True)


def test_a_proxy_that_cannot_be_used_is_named(talking_to, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks://127.0.0.1:1")
    with pytest.raises(BadInputError, match="ALL_PROXY"), talking_to("ok"):
        pass
