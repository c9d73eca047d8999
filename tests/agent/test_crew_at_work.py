"""Two real bots on a plain. Only the model's replies are scripted."""

import json
import re
from collections import Counter

import minewright
from minewright.game.scene import Scene
from minewright.world.embedded import set_scene
from minewright.world.inspection import read_saved
from tests.agent.test_learning import WHOLE, row
from tests.endpoint import able, endpoint
from tests.recordings import field, latest_frames

ANN, BOB = "Minewright", "Minewright2"


def script(messages):
    if messages[0].startswith("You split"):
        is_mended = "objects: The goal asks for two." in messages[-1]
        return json.dumps({"parts": [row(3, "oak_planks", ground=3)] * (1 + is_mended)})
    if "you review" in messages[0]:
        return json.dumps({"approves": False, "reason": "The goal asks for two."})
    if not messages[1:]:
        return able(messages)
    parameters = re.search(r"Write `\w+\((.*?)\)`", messages[1])[1]
    return f"```js\nasync function layRow({parameters}) {{ {WHOLE} }}\n```"


def counting(evidence):
    count = sum(change.after == "oak_planks" for change in evidence.changed)
    return minewright.Judgement(
        count == (6 if evidence.goal == evidence.whole == "lay two rows" else 3), str(count)
    )


def test_one_drafts_the_other_reviews_and_each_builds_a_part_from_what_they_hold_together(home):
    welcomes = {ANN: [f"give {ANN} oak_planks 6"]}
    set_scene(home / "run/world", Scene(ground=63, spawn=(0, 64, 0), welcomes=welcomes))
    told = []
    with endpoint(script) as model:
        options = {
            "model": "scripted",
            "base_url": model.url,
            "without": ["dry-runs"],
            "difficulty": "peaceful",
        }
        result = minewright.run(
            "run",
            goals="lay two rows",
            bots=2,
            critic=counting,
            on_event=told.append,
            game_minutes=10,
            **options,
        )
    assert (result.ok, result.goals.done) == (True, 1)
    messages = [(it.bot, it.message.kind) for it in told if it.type == "posted"]
    assert [it for it in messages if it[1] in ("draft", "review", "request", "offer")] == [
        (ANN, "draft"),
        (BOB, "review"),
        (ANN, "request"),
        (ANN, "offer"),
    ]
    asked = [(it.bot, it.prompt.reply_schema) for it in told if it.type == "model_asked"]
    assert [(bot, schema["title"]) for bot, schema in asked if schema] == [
        (ANN, "Route"),
        (BOB, "Opinion"),
        (ANN, "Route"),
    ]
    assert result.usage.calls == len(model.requests)
    assert {it.bot for it in told if it.type == "attempt" and it.worked} == {ANN, BOB}
    assert Counter(read_saved(home / "run/world").changes.values())["oak_planks"] == 6
    for bot, mate in [(ANN, BOB), (BOB, ANN)]:
        others = field(latest_frames(home / "run", bot), "others")
        assert {name for seen in others for _, kind, name, *_ in seen if kind == "player"} == {mate}
