"""The scorers of `bench open-ended`, on works made in memory, and one whole episode."""

import json
import re
from collections import Counter
from itertools import product

import pytest

from minewright.bench.open_ended.suite import KIT, WORKS
from minewright.curriculum.planner.game import Game
from minewright.curriculum.reading.assignment import read_goals
from minewright.world.inspection import Entity, SavedWorld
from tests.command import QUICK, as_json, minewright
from tests.endpoint import endpoint

SPAWN = (0, 0, 0)
OAK, STONE = "oak_planks", "cobblestone"


def fill(block, low, high=None):
    return dict.fromkeys(product(*(range(a, b + 1) for a, b in zip(low, high or low, strict=True))), block)


def at(block, *cells):
    return dict.fromkeys(cells, block)


def world(name, changes, sheep=((2.5, 0, 2.5), (0.9, 0, 3.5)), stock=12):
    """A plain whose turf is at y = -1."""
    land = WORKS[name][0].land(SPAWN)
    laid = land.states() if land else {}

    def began(cell):
        return laid.get(cell) or ("air" if cell[1] >= 0 else "grass_block" if cell[1] == -1 else "stone")

    return SavedWorld(
        began=began,
        changes={cell: state for cell, state in changes.items() if state != began(cell)},
        entities=[Entity(name="sheep", position=position) for position in sheep],
        containers={(0, 0, 0): Counter({STONE: stock, "oak_log": 4})},
    )


def mine(depth):
    return {cell: "air" for n in range(1, depth + 1) for cell in fill("air", (n, -n, 0), (n, 2 - n, 0))}


GOOD = {
    "house": fill(OAK, (0, 0, 0), (4, 3, 4))
    | fill("air", (1, 0, 1), (3, 2, 3))
    | fill("oak_door", (2, 0, 0), (2, 1, 0)),
    "pen": fill("oak_fence", (0, 0, 0), (4, 0, 4))
    | fill("air", (1, 0, 1), (3, 0, 3))
    | at("oak_fence_gate[open=false]", (2, 0, 0)),
    "field": fill("farmland", (0, -1, 0), (4, -1, 4))
    | fill("wheat[age=2]", (0, 0, 0), (4, 0, 4))
    | {(2, -1, 2): "water", (2, 0, 2): "air"},
    "bridge": fill(OAK, (5, 0, 3), (11, 0, 4)),
    "watchtower": fill(STONE, (0, 0, 0), (2, 4, 2))
    | fill("ladder", (1, 0, 1), (1, 4, 1))
    | fill("air", (1, 0, 0), (1, 1, 0)),
    "mine": mine(8) | at("wall_torch", (2, -1, 0), (7, -6, 0)),
    "wall": fill(STONE, (3, 0, 0), (3, 2, 7)),
    "supplies": {(0, 0, 0): "chest", (1, 0, 0): "torch"},
    "pillar": fill(STONE, (0, 0, 0), (0, 5, 0)) | at("torch", (0, 6, 0)),
    "pyramid": fill(STONE, (0, 0, 0), (4, 0, 4)) | fill(STONE, (1, 1, 1), (3, 1, 3)) | at(STONE, (2, 2, 2)),
    "gateway": fill("oak_log", (0, 0, 0), (0, 3, 3)) | fill("air", (0, 0, 1), (0, 2, 2)),
    "staircase": {(0, n, -n): "oak_stairs[facing=north,half=bottom]" for n in range(4)},
    "pool": fill(STONE, (0, -1, 0), (3, -1, 3)) | fill("water[level=0]", (1, -1, 1), (2, -1, 2)),
    "pit": fill("air", (0, -3, 0), (2, -1, 2)) | fill("ladder", (0, -3, 1), (0, -1, 1)),
    "path": fill(STONE, (0, -1, 0), (1, -1, 9)),
    "lamps": {(x, y, 0): "torch" if y == 2 else "oak_fence" for x in (0, 4, 8) for y in range(3)},
    "camp": fill(OAK, (0, 0, 0), (3, 0, 3))
    | {(x, 1, 0): it for x, it in enumerate(["white_bed", "chest", "furnace", "crafting_table"])},
    "pavilion": fill(OAK, (0, 3, 0), (3, 3, 3)) | at("oak_log", *product((0, 3), range(3), (0, 3))),
    "orchard": at("oak_sapling", *product((0, 4), [0], (0, 4, 8))) | at("oak_log", (0, 0, 0)),
    "chessboard": {(x, -1, z): (STONE, OAK)[(x + z) % 2] for x, z in product(range(4), repeat=2)},
}
SPOILED = [
    ("house", at("air", (2, 3, 2)), "the roof is open over 2, 1, 2"),
    ("house", at("dirt", (0, 1, 2)), "0, 1, 2 is dirt"),
    ("house", fill(OAK, (2, 0, 0), (2, 1, 0)), "no door"),
    ("house", fill("dirt", (2, 0, -1), (2, 1, -1)), "nobody can walk in"),
    ("pen", at("oak_fence_gate[open=true]", (2, 0, 0)), "sheep can get out"),
    ("pen", at("dirt", (1, 0, 1)), "sheep can get out"),
    ("pen", at("oak_fence", (2, 0, 0)), "no gate"),
    ("field", at("dirt", (2, -1, 2)), "not water"),
    ("field", at("air", (1, 0, 3)), "where wheat should"),
    ("bridge", at("air", (8, 0, 3)), "8, 0, 3 is air"),
    ("bridge", fill("dirt", (6, -2, 3), (10, -1, 4)), "dams"),
    ("bridge", fill("dirt", (11, 1, 3), (11, 2, 4)), "bank to bank"),
    ("watchtower", at(STONE, (1, 4, 1)), "no ladder"),
    ("watchtower", at("air", (0, 3, 0)), "0, 3, 0 is air"),
    ("mine", at("air", (7, -6, 0)), "only 6 down"),
    ("mine", at("stone", (4, -2, 0)), "only 3 down"),
    ("wall", at("air", (3, 1, 4)), "3, 1, 4 is air"),
    ("wall", fill(STONE, (3, 0, 8), (3, 2, 8)), "larger"),
    ("supplies", at("air", (1, 0, 0)), "no torch"),
    ("pillar", {(0, 6, 0): STONE, (0, 7, 0): "torch", (0, 3, 0): "dirt"}, "is dirt"),
    ("pillar", at("air", (0, 6, 0)), "where torch should"),
    ("pyramid", at("air", (2, 0, 2)), "2, 0, 2 is air"),
    ("gateway", at("dirt", (0, 0, 1)), "should be clear"),
    ("staircase", at("oak_stairs[facing=south,half=bottom]", (0, 2, -2)), "wrong way"),
    ("pool", at("water[level=1]", (1, -1, 1)), "flowing"),
    ("pit", fill("air", (0, -2, 1), (0, -1, 1)), "no ladder"),
    ("pit", fill("stone", (0, -3, 0), (2, -3, 2)), "not 3 below"),
    ("path", {(0, -1, 4): "grass_block", (0, 0, 4): STONE}, "not in it"),
    ("lamps", at("air", (4, 2, 0)), "where torch should"),
    ("camp", at("air", (2, 1, 0)), "no furnace"),
    ("pavilion", at("dirt", (1, 1, 0)), "should be clear"),
    ("orchard", at("air", (4, 0, 4)), "where oak_sapling should"),
    ("chessboard", at(OAK, (1, -1, 1)), "1, -1, 1 is oak_planks"),
]


@pytest.mark.parametrize("name", WORKS)
def test_a_good_work_passes_but_not_as_its_other_variant_and_bare_land_fails(name):
    first, second = WORKS[name]
    score = first.score(world(name, GOOD[name]))
    assert score.value == 1, score.reason
    assert second.score(world(name, GOOD[name])).value == 0
    assert first.score(world(name, {})).value == 0


@pytest.mark.parametrize(("name", "harm", "said"), SPOILED)
def test_a_spoiled_work_fails_and_the_reason_says_why(name, harm, said):
    score = WORKS[name][0].score(world(name, GOOD[name] | harm))
    assert score.value == 0
    assert said in score.reason


def test_a_sheep_that_leans_on_the_fence_from_outside_is_not_in_the_pen():
    outside = world("pen", GOOD["pen"], sheep=[(2.5, 0, 2.5), (0.05, 0, 3.5)])
    assert WORKS["pen"][0].score(outside).reason == "it holds 1 sheep"


def test_a_chest_must_hold_all_that_was_asked():
    assert (
        "1 cobblestone short"
        in WORKS["supplies"][0].score(world("supplies", GOOD["supplies"], stock=11)).reason
    )


def test_every_goal_is_read_whole_as_free_text():
    game = Game.load("1.20.4")
    assert (len(WORKS), {name for name, _, _ in SPOILED}) == (20, set(WORKS))
    for words in (work.words((-1000, 70, 1000)) for works in WORKS.values() for work in works):
        [goal] = read_goals([words], game, free_text=True)
        assert (goal.kind, goal.subject) == ("free", words.lower())


ORCHARD = """```js
async function NAME() {
  const { x, y, z } = bot.entity.position.floored();
  for (const dx of [-4, 0, 4]) for (const dz of [-2, 2]) {
    if (dx === 0 && dz === 2) continue;
    let at = { x: x + dx, y: y + 3, z: z + dz };
    while (bot.blockAt({ ...at, y: at.y - 1 }).name !== 'grass_block') at.y--;
    await dig(at);
    await place('oak_sapling', at);
  }
}
```"""


def test_a_work_that_the_critic_passes_fails_for_one_missing_sapling_and_a_rerun_plays_nothing(tmp_path):
    def script(messages):
        if "You split a goal" in messages[0]:
            return json.dumps(
                {
                    "reason": "",
                    "parts": [
                        {
                            "goal": "lay out the orchard",
                            "needs": [{"item": "oak_sapling", "count": 6}],
                            "split": False,
                        }
                    ],
                }
            )
        if name := re.search(r"Write `(\w+)", messages[-1]):
            return ORCHARD.replace("NAME", name[1])
        return json.dumps({"reason": "A fine orchard.", "met": True})

    library = tmp_path / "library"
    with endpoint(script) as model:
        command = ["bench", "open-ended", "--only", 19, "--round", 1, "--iterations", 2, *QUICK, *model.flags]
        command += ["--out", tmp_path / "out", "--library", library]
        report = as_json(*command)
        calls = len(model.bodies)
        assert as_json(*command) == report
        assert len(model.bodies) == calls
    [episode], [group] = report["episodes"], report["groups"]
    assert (episode["task"], episode["score"], episode["code_calls"]) == ("orchard", 0, 1)
    assert episode["reason"].endswith("where oak_sapling should have been put")
    assert [(it["measure"], it["reached"]) for it in group["figures"][:2]] == [
        ("passed", 0),
        ("passed with no code call", 0),
    ]
    status = group["episodes"][0]["status"]
    assert (status["goals"]["done"], status["inventory"]["oak_sapling"]) == (1, KIT["oak_sapling"] - 5)
    assert (library / "layOutOrchard/skill.js").exists()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--only", "19-21"], "from 1 to 20"),
        (["--only", "house"], "--only takes numbers"),
        (["--seeds", "1-2", "--library", "shared"], "one at a time"),
        (["--world", "vanilla"], "needs --world embedded"),
        (["--scheduler", "tcp://127.0.0.1:1"], "share one library"),
        (["--model", "none"], "need a model"),
    ],
)
def test_bad_input_is_named_and_leaves_nothing_behind(tmp_path, arguments, said):
    assert said in minewright("bench", "open-ended", *arguments, status=2, cwd=tmp_path).stderr
    assert not any(tmp_path.iterdir())
