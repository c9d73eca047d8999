"""`ollama:NAME`, against a local endpoint that imitates Ollama as it comes."""

import json

import pytest

from minewright.errors import UnavailableError
from tests.endpoint import Raw, prompt

pytestmark = pytest.mark.usefixtures("home")


def ollama(trained_for=131_072, characters_per_token=3.5):
    def answer(body):
        context = min(body.get("options", {}).get("num_ctx", 4096), trained_for)
        read = round(sum(len(it["content"]) for it in body["messages"]) / characters_per_token)
        if read > context and body.get("truncate") is False:
            return Raw(400, json.dumps({"error": "the input length exceeds the context length"}))
        message = {"role": "assistant", "content": "ok" if read <= context else "lost", "thinking": "Hm."}
        counts = {"prompt_eval_count": min(read, context), "eval_count": 9}
        return Raw(200, json.dumps({"message": message, "done": True, "done_reason": "stop", **counts}))

    return {"model": "ollama:qwen3", "refuse": answer}


def test_it_is_asked_for_a_context_that_fits_and_never_shrinks_and_keeps_its_own_temperature(talking_to):
    with talking_to(**ollama()) as (mind, server):
        assert [mind.ask(prompt("stones " * words)) for words in (2200, 9000, 10)] == ["ok"] * 3
    assert [body["options"] for body in server.bodies] == [
        {"num_ctx": context, "num_predict": 2088} for context in (16_384, 32_768, 32_768)
    ]
    assert set(server.paths) == {"/api/chat"}
    assert (server.usage.prompt_tokens, server.usage.cost_usd, server.usage.estimated) == (22_420, 0, False)


def test_it_is_sent_the_schema_and_a_temperature_that_the_user_gave(talking_to):
    with talking_to(**ollama(), temperature=0.2) as (mind, server):
        assert mind.complete(prompt(schema={"type": "object"})).reasoning == "Hm."
    [body] = server.bodies
    assert (body["format"], body["options"]["temperature"], body["stream"]) == (
        {"type": "object"},
        0.2,
        False,
    )


def test_text_that_takes_more_tokens_than_was_thought_gets_more_context(talking_to):
    with talking_to(**ollama(characters_per_token=1)) as (mind, server):
        assert mind.ask(prompt("7" * 10_000)) == "ok"
    assert [body["options"]["num_ctx"] for body in server.bodies] == [8192, 16_384]


def test_a_model_whose_context_cannot_hold_the_prompt_is_named(talking_to):
    with (
        talking_to(**ollama(trained_for=4096)) as (mind, _),
        pytest.raises(UnavailableError, match="too little"),
    ):
        mind.ask(prompt("stones " * 2200))
