"""`bench minecollab`, on tasks of its format that are made here."""

import json
from collections import Counter

import pytest

from minewright.agent.limits import Limits
from minewright.bench.minecollab.suite import TASK, MineCollab
from minewright.bench.series import Series
from minewright.game.scene import Scene
from minewright.runner.settings import Settings
from minewright.world.inspection import SavedWorld
from tests.command import QUICK, as_json, minewright

CRAFTING = {
    "type": "techtree",
    "target": "iron_axe",
    "number_of_target": 1,
    "timeout": 3600,
    "initial_inventory": {"0": {"iron_ingot": 2, "crafting_table": 1}, "1": {"iron_ingot": 1, "stick": 2}},
}
LEVELS = [
    {"coordinates": [-40, -60, 7], "placement": [["stone", "gold_block", "air"], ["stone", "air", "air"]]}
]
CONSTRUCTION = {
    "type": "construction",
    "timeout": 3600,
    "blueprint": {"levels": LEVELS},
    "initial_inventory": {"0": {"stone": 2}, "1": {"gold_block": 1}},
}


def play(tmp_path, tasks, *flags):
    (file := tmp_path / "tasks.json").write_text(json.dumps(tasks))
    out = tmp_path / "out"
    report = as_json("bench", "minecollab", "--tasks", file, "--model", "none", "--out", out, *QUICK, *flags)
    return [(it["task"], it["bots"], it["score"]) for it in report["episodes"]]


def scene_of(tmp_path, task, **flags):
    """How the world of its episode would begin."""
    (file := tmp_path / "tasks.json").write_text(json.dumps({"task": task}))
    limits = Limits(iterations=50, game_minutes=flags.pop("game_minutes", None))
    settings = Settings.of(model="none", **flags)
    series = Series("minecollab", MineCollab(file), tmp_path, settings, limits, [1], None, None, False)
    [[episode]] = series.stages()
    episode.trial.set_up(tmp_path, episode.settings)
    return Scene.model_validate_json((tmp_path / "world/scene.json").read_text())


def test_each_task_is_played_by_its_own_number_of_bots(tmp_path):
    tasks = {"../an axe": CRAFTING, "corner": CONSTRUCTION | {"agent_count": 1}}
    assert play(tmp_path, tasks, "--jobs", 2) == [("../an axe", 2, 1), ("corner", 1, 1)]
    assert len(list(tmp_path.glob("out/runs/*/run.toml"))) == 2
    other = "bench", "minecollab", "--tasks", tmp_path / "tasks.json", "--model", "none", "--bots", 1, *QUICK
    assert "bots as each task says, not 1" in minewright(*other, "--out", tmp_path / "out", status=2).stderr


@pytest.mark.parametrize(
    ("fields", "flags", "dealt"),
    [
        ({"agent_count": 3}, {}, [["dirt 1"], ["coal 2"], ["dirt 4"]]),
        ({}, {}, [["dirt 1"], ["coal 2"], ["dirt 4"]]),
        ({"agent_count": 3}, {"bots": 1}, [["dirt 5", "coal 2"]]),
        ({"agent_count": 3}, {"bots": 2}, [["dirt 5"], ["coal 2"]]),
        ({"agent_count": 3}, {"bots": 4}, [["dirt 1"], ["coal 2"], ["dirt 4"], []]),
        ({"agent_count": 2}, {"crew": ["miner farmer builder"]}, [["dirt 5"], ["coal 2"]]),
        ({"agent_count": 20}, {}, [["dirt 1"], ["coal 2"], ["dirt 4"], *[[]] * 5]),
    ],
)
def test_inventories_are_dealt_round_the_bots_that_play(tmp_path, fields, flags, dealt):
    inventories = {"initial_inventory": {"2": {"dirt": 4}, "0": {"dirt": 1}, "1": {"coal": 2}}}
    welcomes = scene_of(tmp_path, CRAFTING | inventories | fields, **flags).welcomes
    assert [[it.removeprefix(f"give {name} ") for it in lines] for name, lines in welcomes.items()] == dealt


def test_the_world_is_scored_as_it_stood_at_the_time_limit(tmp_path):
    untimed = {name: value for name, value in CONSTRUCTION.items() if name != "timeout"}
    assert scene_of(tmp_path, CRAFTING | {"timeout": 45}).seconds == 45
    assert scene_of(tmp_path, untimed).seconds == 300
    assert scene_of(tmp_path, CRAFTING, game_minutes=1.5).seconds == 90


def test_a_crafting_task_scores_only_if_one_bot_holds_them_all():
    def score(*counts):
        held = {f"Bot{number}": Counter(iron_axe=count) for number, count in enumerate(counts)}
        task = TASK.validate_python(CRAFTING | {"number_of_target": 2})
        return task.score(SavedWorld(began=lambda _: "air", changes={}, inventories=held)).value

    assert (score(1, 1), score(0, 2)) == (0, 1)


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
        ({"a": CRAFTING | {"agent_count": 0}}, "agent_count: "),
        ({"a": CRAFTING | {"initial_inventory": {"Andy": {}}}}, "initial_inventory.Andy"),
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
