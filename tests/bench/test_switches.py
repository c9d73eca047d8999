"""What the model is asked when a part of the agent is turned off."""

import pytest

from tests.command import as_json, events, minewright
from tests.endpoint import able, endpoint, in_turn
from tests.runner.formats.saved import unpack

BROKEN = "async function broken() { throw new Error('no luck'); }"


@pytest.fixture
def run(tmp_path):
    """It knows how to craft by hand, holds 3 planks, and remembers 50 places."""
    return unpack(1, tmp_path / "run")


def test_the_flat_preset_asks_for_the_whole_goal_with_no_hints_though_a_skill_fits(run):
    with endpoint(in_turn(BROKEN)) as model:
        flags = ["--preset", "flat", "--iterations", 1, *model.flags]
        minewright("resume", run, "--goal", "40 sticks", *flags, status=1)
    [[system, task]] = model.requests
    assert "Nothing has been gathered for you" in system
    assert task.partition("Keep in mind:")[0].rstrip().endswith("This time count is 40.")
    assert "async function craftByHand" in task
    assert len(events(run, "tree_changed")[-1].tree.nodes) == 1
    status = as_json("status", run)
    assert (status["hints"], status["without"]) == ("none", ["decomposer", "dry-runs", "hints", "reuse"])


def test_without_feedback_each_try_is_asked_alike_and_without_memory_no_lesson_is_drawn(run):
    with endpoint(lambda messages: BROKEN if messages[1:] else able(messages)) as model:
        flags = ["--without", "Feedback, memory", "--without", "library", *model.flags]
        minewright("resume", run, "--goal", "6 sticks", *flags, status=1)
    assert {len(messages) for messages in model.requests} == {2}
    assert not any("no luck" in task or "Known skills" in task for _, task in model.requests)
