"""What endpoints are sent and how their replies are read, with local ones that imitate the real."""

import json

import pytest

from minewright.agent.writer.code import code_of
from minewright.agent.writer.vetting import vet
from minewright.runner.folder import RunFolder
from minewright.runner.settings import Settings
from tests.endpoint import KEY, Raw, completion, endpoint, error, in_turn, prompt

SCHEMA = {"type": "object", "properties": {"goal": {"enum": ["stick"]}}}

pytestmark = pytest.mark.usefixtures("home")


def answer(message, finish_reason="stop", **rest):
    return Raw(200, json.dumps({"choices": [{"message": message, "finish_reason": finish_reason}], **rest}))


def format_of(body):
    return body.get("response_format", {}).get("type")


def test_few_parameters_are_sent_and_the_cap_leaves_room_for_a_long_skill(talking_to):
    with talking_to("ok") as (mind, server):
        mind.ask(prompt())
        mind.ask(prompt(schema=SCHEMA))
    plain, shaped = server.bodies
    assert set(plain) == {"model", "messages", "max_tokens"}
    assert plain["max_tokens"] > 2000
    assert shaped["response_format"]["json_schema"]["schema"] == SCHEMA


def openai_reasoning(body):
    if "max_tokens" in body:
        return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    return "temperature" in body and error(400, "Unsupported value: 'temperature' does not support 0.")


def llama_cpp_python(body):
    return format_of(body) == "json_schema" and Raw(500, "Internal Server Error", "text/plain")


def vllm(body):
    return "max_tokens" in body and error(400, "This model's maximum context length is 2048 tokens.")


def lm_studio(body):
    refusal = {"error": "'response_format.type' must be 'json_schema' or 'text'"}
    return format_of(body) == "json_object" and Raw(400, json.dumps(refusal))


def deepseek(body):
    if format_of(body) == "json_schema":
        return error(400, "This response_format type is unavailable now")
    return "json" not in body["messages"][0]["content"] and error(400, "Prompt must contain the word 'json'")


def anthropic(body):
    return "temperature" in body and error(400, "`temperature` is deprecated for this model.")


def gemini(body):
    return "seed" in body and Raw(400, json.dumps([{"error": {"message": 'Unknown name "seed"'}}]))


def short_replies_only(body):
    capped = "max_tokens" in body or "max_completion_tokens" in body
    return capped and error(400, "max_tokens is too large: this model supports at most 1024.")


def takes_nothing_and_says_nothing(body):
    return len(body) > 2 and Raw(422, "")


@pytest.mark.parametrize(
    ("refuse", "kept", "response_format"),
    [
        (openai_reasoning, {"max_completion_tokens"}, "json_schema"),
        (vllm, {"temperature"}, "json_schema"),
        (lm_studio, {"max_tokens", "temperature"}, "json_schema"),
        (deepseek, {"max_tokens", "temperature"}, "json_object"),
        (anthropic, {"max_tokens"}, "json_schema"),
        (gemini, {"max_tokens", "temperature"}, "json_schema"),
        (short_replies_only, {"temperature"}, "json_schema"),
        (takes_nothing_and_says_nothing, set(), None),
    ],
)
def test_a_refused_parameter_is_swapped_or_dropped_for_good(
    talking_to, pauses, refuse, kept, response_format
):
    with talking_to("ok", refuse=refuse, temperature=0) as (mind, server):
        assert mind.ask(prompt(schema=SCHEMA)) == "ok"
        learning = len(server.bodies)
        assert mind.ask(prompt(role="critic", schema=SCHEMA)) == "ok"
    [body] = server.bodies[learning:]
    assert (
        set(body) - {"model", "messages", "response_format"} == kept == set(server.usage.sampling["critic"])
    )
    assert format_of(body) == response_format
    assert (server.usage.calls, pauses) == (2, [])


def test_a_passing_fault_does_not_cost_a_schema_that_has_worked(talking_to):
    with talking_to("ok", Raw(500, ""), "ok") as (mind, server):
        assert [mind.ask(prompt(schema=SCHEMA)) for _ in range(2)] == ["ok", "ok"]
    assert list(map(format_of, server.bodies)) == ["json_schema"] * 3


@pytest.mark.parametrize("crashes", [1, 2, 3, 4, 7])
def test_an_outage_at_the_first_call_does_not_cost_the_schema(talking_to, crashes):
    with talking_to(*[Raw(500, "")] * crashes, "ok") as (mind, server):
        assert [mind.ask(prompt(schema=SCHEMA)) for _ in range(3)] == ["ok"] * 3
    assert [format_of(body) for body in server.bodies[:2] + server.bodies[-2:]] == ["json_schema"] * 4


def test_a_schema_that_crashes_the_server_call_after_call_is_given_up(talking_to):
    with talking_to("ok", refuse=llama_cpp_python) as (mind, server):
        assert [mind.ask(prompt(schema=SCHEMA)) for _ in range(4)] == ["ok"] * 4
    learning = ["json_schema", "json_schema", "json_object"]
    assert list(map(format_of, server.bodies)) == [*learning, *learning, "json_object", "json_object"]


SKILL = "async function yes() {\n  await mine('dirt', 1);\n}"


@pytest.mark.parametrize(
    "reply",
    [
        f"<think>```js\nasync function no() {{}}\n```\nBetter:\n```js\n{SKILL}\n```</think>",
        f"<think>So I write {SKILL}\nThat does it.</think>I have written it.",
        f"<think>Code: ```js\n{SKILL}\n```",
        f"<think>async function no() {{}}</think>{SKILL}",
        answer({"content": "", "reasoning_content": SKILL}),
    ],
)
def test_a_skill_is_taken_from_the_reasoning_when_the_answer_has_none(talking_to, reply):
    with talking_to(reply) as (mind, _):
        assert code_of(mind.complete(prompt())) == SKILL


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("<think>Let me see.</think>", "no code, only reasoning"),
        ("I can't write an async function for that (sorry).", "no code, only prose"),
        (completion(f"<think>{SKILL} Or else", "length"), "cut off"),
    ],
)
def test_a_reply_without_a_skill_is_told_why(talking_to, reply, cause):
    with talking_to(reply) as (mind, _):
        said = mind.complete(prompt())
    assert cause in vet(said.model_copy(update={"text": code_of(said)}), None, [], None)[1]


def test_azures_filter_is_given_another_word_for_kill(talking_to):
    def azure(body):
        return " kill " in body["messages"][0]["content"] and error(400, "Filtered.", code="content_filter")

    with talking_to("ok", refuse=azure) as (mind, server):
        assert mind.ask(prompt("Write the skill killCow to kill a cow")) == "ok"
    assert server.requests[-1] == ["Write the skill killCow to hunt a cow"]


@pytest.mark.parametrize(
    ("reply", "text"),
    [
        ("<think>async function no() {}</think>yes", "yes"),
        ("async function no() {}</think>yes", "yes"),
        ("<thought>no</thought>yes", "yes"),
        ("<think>async function no() {}", ""),
        (answer({"content": "yes", "reasoning_content": "no"}), "yes"),
        (answer({"content": [{"type": "thinking", "text": "no"}, {"type": "text", "text": "yes"}]}), "yes"),
        (answer({"content": None, "reasoning": "no"}), ""),
        (answer(None, usage={"prompt_tokens": 5}), ""),
    ],
)
def test_the_answer_comes_without_its_reasoning(talking_to, reply, text):
    with talking_to(reply) as (mind, _):
        assert mind.ask(prompt()) == text


def test_a_model_whose_reasoning_fills_the_cap_gets_more_room_and_each_call_is_counted(talking_to):
    def thinks_for_5000_tokens(body):
        return body["max_tokens"] < 5000 and completion(None, "length", completion_tokens=body["max_tokens"])

    with talking_to("ok", refuse=thinks_for_5000_tokens) as (mind, server):
        assert [mind.ask(prompt()), mind.ask(prompt())] == ["ok", "ok"]
    assert server.usage.calls == len(server.bodies) == 3
    assert server.usage.completion_tokens == server.bodies[0]["max_tokens"] + 20


@pytest.mark.parametrize(
    ("reply", "calls"),
    [
        (completion("async function a() {", "length"), 1),
        (completion("async function a() {", "content_filter"), 1),
        (completion("<think>and on and on", "length"), 3),
    ],
)
def test_a_reply_that_was_cut_off_is_marked(talking_to, reply, calls):
    with talking_to(reply) as (mind, server):
        assert mind.complete(prompt()).cut_off
    assert len(server.bodies) == calls


def test_each_role_asks_its_own_model_and_each_key_goes_only_where_it_belongs(talking_to, home, monkeypatch):
    (home / ".env").write_text(f"OPENAI_API_KEY={KEY}\nMINEWRIGHT_CRITIC_API_KEY=critics\n")
    with endpoint(in_turn("other")) as other, endpoint(in_turn("third")) as third:
        roles = {
            "decomposer_model": "small",
            "writer_model": f"coder@{other.url}",
            "critic_model": f"judge@{third.url}",
        }
        with talking_to("main", **roles) as (mind, main):
            said = [mind.ask(prompt(role=role)) for role in ("curriculum", "decomposer", "writer", "critic")]
    assert said == ["main", "main", "other", "third"]
    assert [body["model"] for body in main.bodies + other.bodies] == ["scripted", "small", "coder"]
    assert (main.keys, other.keys, third.keys) == ({KEY}, {"none"}, {"critics"})


def test_ollama_is_never_sent_the_openai_key(talking_to, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with talking_to("ok", model="ollama:qwen3") as (mind, server):
        mind.ask(prompt())
    assert server.keys == {"none"}


def test_an_endpoint_embeds_the_skills_and_another_embedder_rebuilds_the_index(tmp_path):
    def vectors(texts):
        words = ["digSand", "cookFish", "padding"][: len(server.bodies[-1]["model"])]
        data = [{"embedding": [0.1 + (word in text) for word in words]} for text in texts]
        return Raw(200, json.dumps({"data": data}))

    with endpoint(vectors) as server:
        run = RunFolder.create(tmp_path / "run", Settings(model="none"))
        for name in ("digSand", "cookFish"):
            (run.library_path / f"{name}.js").write_text(f"// {name}\nasync function {name}() {{}}")
        for embedder, wanted in [("2d", "digSand"), ("3-d", "cookFish")]:
            run.settings = run.settings.changed({"embedder": f"{embedder}@{server.url}"})
            assert [skill.name for skill in run.library().search(wanted, 1)] == [wanted]
    asked = [(body["model"], len(body["input"])) for body in server.bodies]
    assert asked == [("2d", 2), ("2d", 1), ("3-d", 2), ("3-d", 1)]


def test_half_an_emoji_and_a_negative_count_are_survived(talking_to):
    odd = answer({"content": "ok \ud83d"}, usage={"prompt_tokens": -1, "completion_tokens": -1})
    with talking_to(odd) as (mind, server):
        assert mind.ask(prompt()) == "ok ?"
    assert server.usage.prompt_tokens > 0
