import json
import re

import pytest

from minewright.agent.writer.briefing import Briefing
from minewright.agent.writer.code import code_in
from minewright.bench.skills.suite import EXERCISES
from minewright.curriculum.planner.game import Game
from minewright.llm.embedded import EmbeddedModel
from minewright.llm.prompt import Message, Prompt
from minewright.llm.weights import DEFAULT_REPO, download, prepared
from tests.bench.exercises import steps_of, task_for

SKILL = "async function a() {}"


@pytest.mark.timeout(1800)  # the first time, it downloads 3.4 GB and shrinks it
def test_the_default_model_answers_within_a_schema_or_a_grammar(monkeypatch):
    monkeypatch.setenv("CANDLE_NUM_THREADS", "1")  # two would spin, while other tests hold a core
    model = EmbeddedModel(prepared(download(DEFAULT_REPO)))
    schema = {
        "type": "object",
        "properties": {"goal": {"enum": ["stick", "torch"]}},
        "required": ["goal"],
        "additionalProperties": False,
    }
    question = Message(role="user", content="Stick or torch? Reply in JSON.")
    reply = model.complete(Prompt(role="curriculum", messages=[question], reply_schema=schema, max_tokens=40))
    assert json.loads(reply.text)["goal"] in ("stick", "torch")
    assert reply.prompt_tokens > 10
    assert 0 < reply.completion_tokens < 40

    game = Game.load("1.20.4")
    [step] = steps_of(EXERCISES["craft stick"], game)
    prompt = Briefing(game.data, short=True, examples=False).prompt(task_for(step), [])
    assert re.fullmatch(prompt.reply_pattern, model.complete(prompt).text)


@pytest.mark.parametrize(
    "reply",
    [
        SKILL,
        f"```\n{SKILL}\n```",
        f"Sure!\r\n```javascript\r\n{SKILL}\r\n```\r\nUse it so:\n```js\nawait a();\n```",
        f"The old one:\n```js\nasync function old() {{}}\n```\n1. Mended:\n   ```js\n   {SKILL}\n   ```",
        f"```js\n{SKILL}",
        f"Code: ```js\n{SKILL}\n```\nThis async function digs.",
        f"Code: ```JavaScript {SKILL}``` Done.",
        f"```js\n{SKILL}```",
        f"Old:\n```js\nasync function old() {{}}\n```\n**Mended:** ```js\n{SKILL}\n```",
        f"Here it is:\n\n{SKILL}\n\nCall it with {{ count: 1 }}",
        f"I put it between ``` marks.\n```js\n{SKILL}\n```",
    ],
)
def test_the_code_is_found_however_the_reply_wraps_it(reply):
    assert code_in(reply) == SKILL
