"""A scripted model got a wooden pickaxe, was corrected, and was stopped while mining for a stone one."""

import pytest

from tests.command import as_json, events, minewright
from tests.endpoint import able, endpoint
from tests.runner.formats.saved import unpack

HELD = {"acacia_planks": 3, "stick": 2, "crafting_table": 1, "dirt": 5, "wooden_pickaxe": 1, "cobblestone": 1}


@pytest.fixture
def run(tmp_path):
    return unpack(1, tmp_path / "run")


def test_the_run_opens_whole(run, tmp_path):
    status = as_json("status", run)
    assert (status["inventory"], status["goals"]) == (HELD, {"done": 1, "failed": 0})
    assert (status["model"]["code_calls"], status["tree"]["goal"]["item"]) == (3, "stone_pickaxe")
    assert (len(events(run, "attempt")), len(events(run, "observed"))) == (5, 25)
    assert [told.text for told in events(run, "told")] == ["never dig sand"]
    minewright("report", run, "--out", tmp_path / "report.html")


def test_the_library_opens_whole(run):
    library = ["--library", run / "library"]
    listed = {row["name"]: (row["successes"], row["names"]) for row in as_json("skills", "list", *library)}
    assert listed == {
        "craftByHand": (2, ["craftAcaciaPlanks", "craftCraftingTable", "craftStick"]),
        "craftWoodenPickaxe": (1, []),
        "mineAcaciaLog": (1, []),
    }
    assert (
        "-  await craft('acacia_planks', count);"
        in minewright("skills", "diff", "craftAcaciaPlanks", *library).stdout
    )


def test_it_resumes_in_its_tree_and_its_world_with_its_skills(run):
    with endpoint(able) as model:
        minewright("resume", run, *model.flags)
    assert model.requests == []
    assert events(run, "joined")[-1].observation.inventory == HELD
    assert events(run, "goal_started")[-1].reason == "resumed"
    assert as_json("status", run)["inventory"]["stone_pickaxe"] == 1
