"""`bench minecollab`, on tasks of its format that are made here."""

import json

import pytest

from minewright.bench.minecollab.suite import TASK
from minewright.world.inspection import SavedWorld
from tests.command import QUICK, as_json, minewright

CRAFTING = {
    "type": "techtree",
    "target": "iron_axe",
    "number_of_target": 1,
    "timeout": 120,
    "initial_inventory": {"0": {"iron_ingot": 2, "crafting_table": 1}, "1": {"iron_ingot": 1, "stick": 2}},
}
LEVELS = [
    {"coordinates": [-40, -60, 7], "placement": [["stone", "gold_block", "air"], ["stone", "air", "air"]]}
]
CONSTRUCTION = {
    "type": "construction",
    "timeout": 120,
    "blueprint": {"levels": LEVELS},
    "initial_inventory": {"0": {"stone": 2}, "1": {"gold_block": 1}},
}


def test_one_bot_plays_each_task_with_what_all_its_bots_would_hold(tmp_path):
    file = tmp_path / "tasks.json"
    file.write_text(json.dumps({"../an axe": CRAFTING, "corner": CONSTRUCTION}))
    report = as_json(
        "bench",
        "minecollab",
        "--tasks",
        file,
        "--model",
        "none",
        "--out",
        tmp_path / "out",
        "--jobs",
        2,
        *QUICK,
    )
    assert [(it["task"], it["score"]) for it in report["episodes"]] == [("../an axe", 1), ("corner", 1)]
    assert len(list(tmp_path.glob("out/runs/*/run.toml"))) == 2


def test_a_build_scores_its_right_cells_and_a_block_where_air_belongs_counts_against_it():
    built = {(-40, -60, 7): "stone", (-39, -60, 7): "dirt", (-38, -60, 8): "dirt"}
    score = TASK.validate_python(CONSTRUCTION).score(SavedWorld(began=lambda _: "air", changes=built))
    assert (score.value, score.reason) == (0.25, "1 of 4 cells are right")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("{", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ([CRAFTING], "tasks by name"),
        ({"soup": {"type": "cooking"}}, "'soup' should have the \"type\" techtree or construction"),
        ({"a": CRAFTING | {"timeout": "long"}}, "timeout: "),
        ({"a": CRAFTING | {"target": "iron_ax"}}, "no item 'iron_ax'"),
        (
            {"a": CRAFTING | {"initial_inventory": {"0": {"dirt 1\nkill @a": 1}}}},
            "no item 'dirt 1\\nkill @a'",
        ),
        ({"a": CONSTRUCTION | {"blueprint": {"levels": []}}}, "from 1 to 20,000 blocks"),
        (
            {
                "a": CONSTRUCTION
                | {"blueprint": {"levels": [*LEVELS, LEVELS[0] | {"coordinates": [9999, 0, 9999]}]}}
            },
            "span more than",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_before_anything_is_played(tmp_path, content, said):
    (file := tmp_path / "tasks.json").write_text(content if isinstance(content, str) else json.dumps(content))
    assert said in minewright("bench", "minecollab", "--tasks", file, status=2, cwd=tmp_path).stderr
    assert list(tmp_path.iterdir()) == [file]
