"""What the journal makes of a goal that changes the land."""

import pytest

from minewright.curriculum.goals import Blueprint, FreeText, Hold, Stay
from minewright.game.location import Position
from minewright.game.places import BlockChange, News, Place
from minewright.journal import events
from minewright.journal.state import RunState
from tests.curriculum.scenes import scene

WALL = FreeText(text="build a wall")


def begun():
    state = RunState()
    state.apply(events.Observed(observation=scene()))
    state.apply(events.GoalStarted(goal=WALL, reason="asked for"))
    state.apply(events.PartBegun(text=WALL.text, corner=Position(x=0, y=64, z=0)))
    state.apply(events.SkillStarted(name="buildWall", goal=WALL, code="its code", reused=False))
    return state


def test_a_work_with_more_changes_than_are_kept_is_remembered_whole():
    state = begun()
    for y in range(64, 67):
        layer = [
            BlockChange(position=Position(x=x, y=y, z=0), before="air", after="dirt") for x in range(900)
        ]
        state.apply(events.Built(changed=layer))
    assert len(state.work.changed) == 1000
    state.apply(events.GoalEnded(goal=WALL, failure=None))
    assert str(*state.structures) == "Built, for 'build a wall': x 0 to 899, y 64 to 66, z 0 to 0; 2700 dirt."


def test_after_a_kill_what_the_skill_had_placed_and_its_code_are_known():
    state, at = begun(), Position(x=2, y=64, z=0)
    state.apply(events.Noticed(news=News(places=[Place(kind="built", name="dirt", position=at, own=True)])))
    state = RunState.model_validate_json(state.model_dump_json())
    state.apply(events.Joined(address="", minecraft="1.20.4", observation=scene()))
    part = state.work.part_for(WALL)
    assert (part.changed, part.code) == ([BlockChange(position=at, before="air", after="dirt")], "its code")
    assert part.is_unjudged


def test_a_blueprint_that_is_stopped_in_the_middle_of_a_batch_is_remembered():
    state, goal, at = RunState(), Blueprint(name="hut", digest="0"), Position(x=2, y=64, z=0)
    state.apply(events.Observed(observation=scene()))
    state.apply(events.GoalStarted(goal=goal, reason="asked for"))
    state.apply(events.Noticed(news=News(places=[Place(kind="built", name="dirt", position=at, own=True)])))
    state.apply(events.GoalEnded(goal=goal, failure="The owner stopped it."))
    assert str(*state.structures) == "Left unfinished, for 'hut': x 2 to 2, y 64 to 64, z 0 to 0; 1 dirt."


@pytest.mark.parametrize("again", [WALL, Hold(item="sand")])
def test_an_overtaken_work_goes_on_when_it_is_given_again_and_is_else_remembered(again):
    state, stay = begun(), Stay()
    state.assigned = [WALL]
    changed = [BlockChange(position=Position(x=0, y=64, z=0), before="air", after="dirt")]
    state.apply(events.Built(changed=changed))
    state.apply(events.Told(text="stay", taken_as="stay", goal=stay, place=0))
    state.apply(events.GoalStarted(goal=stay, reason="asked for"))
    state.apply(events.Assigned(goals=[again], until=None))
    state.apply(events.GoalStarted(goal=again, reason="asked for"))
    kept = state.work.changed if state.work else []
    assert (kept, len(state.structures)) == ((changed, 0) if again == WALL else ([], 1))
