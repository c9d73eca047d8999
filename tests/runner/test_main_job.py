"""The whole loop, through the command, the embedded world and a scripted endpoint."""

import shutil
import signal
import subprocess
import threading
from types import SimpleNamespace

import psutil
import pytest

from tests.command import COMMAND, QUICK, as_json, events, minewright
from tests.endpoint import able, endpoint
from tests.scene import wait_until


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    """A run in which the curriculum's own goals lead to a stone pickaxe."""
    home = tmp_path_factory.mktemp("home")
    with endpoint(able) as model:
        done = minewright(
            "run", "--until", "stone pickaxe", "--seed", 1, *QUICK, *model.flags, cwd=home, apart=True
        )
    [run] = (home / "runs").iterdir()
    return SimpleNamespace(home=home, run=run, output=done.stdout, requests=model.requests)


def test_the_curriculum_reaches_a_stone_pickaxe_and_status_tells_of_it(first):
    status = as_json("status", cwd=first.home)
    code_calls = sum("Write `" in messages[1] for messages in first.requests)
    assert status["inventory"]["stone_pickaxe"] == 1
    assert {"stick", "wooden_pickaxe", "cobblestone"} <= set(status["items_seen"])
    assert status["goals"] == {"done": len(events(first.run, "goal_started")), "failed": 0}
    assert code_calls == 3  # to mine, to craft by hand and to craft at a table
    assert (
        status["model"].items()
        >= {
            "name": "scripted",
            "calls": len(first.requests),
            "code_calls": code_calls,
            "prompt_tokens": 100 * len(first.requests),
            "completion_tokens": 10 * len(first.requests),
        }.items()
    )
    wood, stone = (status["milestones"][f"{kind}_pickaxe"] for kind in ("wooden", "stone"))
    assert 0 < wood["game_seconds"] < stone["game_seconds"] <= status["game_seconds"]
    assert status["milestones"]["stick"]["code_calls"] < stone["code_calls"] == code_calls
    assert (status["assists"], status["hints"], status["perception"]) == ([], "facts", "visible")


def test_the_terminal_shows_goals_trees_skills_and_how_to_go_on(first):
    for expected in [
        "Goal: hold 1 stone_pickaxe",
        "· craft ",
        "async function craftWoodenPickaxe",
        "Reusing craftStick",
    ]:
        assert expected in first.output
    assert first.output.endswith(f"minewright resume runs/{first.run.name}\n")


def test_the_writer_sees_the_nearest_skills_with_their_code(first):
    [task] = [messages[1] for messages in first.requests if "Write `craftWoodenPickaxe" in messages[1]]
    assert "async function craftByHand({ item, count })" in task
    assert "await explore(" in task


def test_search_finds_a_skill_by_what_it_is_for(first):
    found = as_json("skills", "search", "something to dig stone with", "-k", 3, "--run", first.run)
    assert len(found) == 3
    assert found[0]["name"].endswith("Pickaxe")


def test_list_and_show_give_each_skill_and_its_record(first):
    listed = {row["name"]: row for row in as_json("skills", "list", cwd=first.home)}
    assert sorted(listed) == ["craftAtCraftingTable", "craftByHand", "mineOnTheSurface"]
    assert {"craftWoodenPickaxe", "craftStonePickaxe"} <= set(listed["craftAtCraftingTable"]["names"])
    assert "await craft(item, count)" in minewright("skills", "show", "craftStick", cwd=first.home).stdout
    assert "craftStick" in minewright("skills", "show", "craftStik", cwd=first.home, status=2).stderr


def test_another_world_needs_no_code_for_what_the_library_covers(first, tmp_path):
    library = shutil.copytree(first.run / "library", tmp_path / "shared skills é")
    run = tmp_path / "run"
    with endpoint(able) as model:
        minewright(
            "run", run, "--goal", "stone pickaxe", "--seed", 2, "--library", library, *QUICK, *model.flags
        )
    assert model.requests == []
    assert as_json("status", run)["inventory"]["stone_pickaxe"] == 1


def test_exec_plays_in_a_runs_world_with_its_skills(first, tmp_path):
    run = shutil.copytree(first.run, tmp_path / "run")
    script = tmp_path / "script.js"
    script.write_text("async function main() { await mineCobblestone({ count: have('cobblestone') + 1 }); }")
    before = as_json("status", run)["inventory"]
    result = as_json("exec", script, "--run", run, apart=True)
    assert result["inventory"]["cobblestone"] > before.get("cobblestone", 0)
    assert as_json("status", run)["inventory"] == result["inventory"]


def test_ctrl_c_then_resume_finishes_the_same_tree_from_the_same_place(tmp_path):
    run, thinking, interrupted = tmp_path / "run", threading.Event(), threading.Event()

    def slow_at_the_pickaxe(messages):
        if "Write `craftWoodenPickaxe" in messages[1]:
            thinking.set()
            interrupted.wait(120)
        return able(messages)

    with endpoint(slow_at_the_pickaxe) as model:
        arguments = [COMMAND, "run", run, "--goal", "wooden pickaxe", "--seed", "1", *QUICK, *model.flags]
        with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as agent:
            assert thinking.wait(120)
            assert f"in use by process {agent.pid}" in minewright("resume", run, status=2).stderr
            children = psutil.Process(agent.pid).children(recursive=True)
            agent.send_signal(signal.SIGINT)
            assert f"minewright resume {run}" in agent.communicate()[0]
        assert agent.returncode == 130
        interrupted.set()
        wait_until(lambda: not any(child.is_running() for child in children))
        paused = as_json("status", run)
        minewright("resume", run)

    rejoined = events(run, "joined")[-1].observation
    assert rejoined.inventory == paused["inventory"] != {}
    assert rejoined.position.model_dump() == pytest.approx(paused["position"], abs=0.1)
    assert sum(event.planned for event in events(run, "tree_changed")) == 1
    status = as_json("status", run)
    assert status["inventory"]["wooden_pickaxe"] == 1
    assert status["goals"] == {"done": 1, "failed": 0}
