import json
from contextlib import closing

import pytest

from minewright.curriculum.goals import Hold
from minewright.journal import events
from minewright.journal.store import EVENT, SAVED_EVERY, Journal, Reader


def test_the_state_opens_whole_after_any_event(tmp_path):
    with closing(Journal(tmp_path / "run.db")) as journal:
        for count in range(1, 2 * SAVED_EVERY + 3):
            journal.emit(events.GoalEnded(goal=Hold(item="dirt", count=count), failure=None))
            with closing(Journal(journal.path)) as again, closing(Reader(journal.path)) as reader:
                assert again.state == reader.state() == journal.state
                assert again.state.goals_done == count


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ({"mishap": False, "outcome": {"error": "no way"}}, "code"),
        ({"mishap": True, "outcome": {"error": "the bot died, and dropped what it held"}}, "death"),
        ({"mishap": True, "outcome": {}, "critique": "the server stopped answering for a while"}, "server"),
        ({"mishap": True, "outcome": {"error": None}}, "supplies"),
    ],
)
def test_an_attempt_of_format_1_gets_its_cause(saved, cause):
    assert (
        EVENT.validate_json(json.dumps({"type": "attempt", "name": "a", "code": "", **saved})).cause == cause
    )


def test_an_observation_of_format_1_keeps_the_wear_of_its_tools():
    seen = {"position": {"x": 0, "y": 0, "z": 0}, "durability": {"iron_axe": 7}}
    assert EVENT.validate_json(
        json.dumps({"type": "observed", "observation": seen})
    ).observation.durability == {"iron_axe": 7}
