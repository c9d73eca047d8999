"""The exact orders: pausing, changing the queue of goals, and protecting an area."""

from contextlib import closing

import pytest

from minewright.agent.chat.steering import MOST_AREAS, fenced, located
from minewright.curriculum.goals import FreeText, Hold
from minewright.errors import BadInputError
from minewright.game.location import Position
from minewright.game.observation import Observation
from minewright.game.places import BlockChange
from minewright.journal import events
from minewright.journal.state import RunState
from minewright.runner.folder import RunFolder
from minewright.runner.settings import Settings
from tests.agent.test_addressing import ALL, ANN, BOB, Party

SAND, DIRT, CLAY = (Hold(item=item) for item in ("sand", "dirt", "clay_ball"))


@pytest.fixture
def run(tmp_path):
    return RunFolder.create(tmp_path / "run", Settings(model="none", bots=3, protect=["0,0,1,1"]))


@pytest.fixture
def party(run):
    with closing(run.journal()) as journal:
        yield Party(journal)


def test_a_quoted_goal_is_found_after_the_queue_has_moved_on():
    assert located([DIRT, CLAY], "hold 1 clay_ball", (2, 1)) == (1, 0)
    assert located([SAND, DIRT, SAND], "hold 1 sand", (2,)) == (2,)
    with pytest.raises(BadInputError, match="no longer have the goal to hold 1 sand"):
        located([DIRT, CLAY], "hold 1 sand", (0,))
    for places in ((2,), (-1,), (0, 2)):
        with pytest.raises(BadInputError, match="I have 2 goals"):
            located([DIRT, CLAY], "", places)


def test_goals_that_change_places_each_keep_their_own_work():
    state, here = RunState(), Position(x=0, y=64, z=0)
    hut, wall = FreeText(text="build a hut"), FreeText(text="build a wall")

    def work_on(goal, block=None):
        state.apply(events.GoalStarted(goal=goal, reason="asked for"))
        if block:
            state.apply(events.Built(changed=[BlockChange(position=here, before="air", after=block)]))
        return [change.after for change in state.work.changed]

    state.apply(events.Observed(observation=Observation(position=here)))
    state.apply(events.Assigned(goals=[hut, wall, SAND], until=None))
    work_on(hut, "oak_planks")
    state.apply(events.Requeued(goal=hut, was=0, place=2))
    work_on(wall, "stone")
    state.apply(events.Requeued(goal=hut, was=2, place=0))
    assert work_on(hut) == ["oak_planks"]
    state.apply(events.Requeued(goal=wall, was=1, place=None))
    assert (state.assigned, state.shelved, state.missed) == ([hut, SAND], [], [])
    assert [(it.name, it.blocks) for it in state.structures] == [("build a wall", {"stone": 1})]


def test_a_crews_queue_and_a_bots_own_are_changed_apart(party):
    for line in ("all, get 1 sand", "all, get 1 stick", "Bob, get 1 dirt and 1 gravel"):
        party(line)
    assert party.deal()
    party("Bob, cancel goal 2")
    assert party("all, move goal 2 to 1") == ["Ann: We will hold 1 stick first."]
    assert party.goals() == {"crew": "hold 1 stick, hold 1 sand", BOB: "hold 1 dirt"}
    assert not party.state.board.claims
    assert "I have 1 goal" in party("Bob, cancel goal 2")[0]


def test_a_paused_crew_keeps_its_claims_and_one_paused_bot_passes_its_own_on(party):
    party("all, get 30 sand")
    claimed = party.deal()
    party("all, pause")
    assert all(body.is_halted for body in party.bodies.values())
    assert party.deal() == claimed
    party("all, go on")
    party("Ann, pause")
    assert party.deal() == claimed - {ANN} != claimed
    party.journal.emit(events.SessionStarted(process=1))
    assert not party.state.bots[ANN].paused


def test_going_on_after_a_pause_goes_on_following(party):
    for line in ("all, follow me", "all, pause", "all, go on"):
        party(line)
    assert party.goals() == dict.fromkeys(ALL, "follow Alex")


def test_an_area_binds_every_bot_and_is_not_lifted_from_the_game(party, run):
    for body in party.bodies.values():
        body.protect = lambda areas, body=body: setattr(body, "areas", areas)
    party("Bob, protect 9, 9 to -3, 4")
    assert RunFolder.open(run.path).settings.protect == ["0,0,1,1", "9,9,-3,4"]
    assert {(len(body.areas), body.is_halted) for body in party.bodies.values()} == {(2, True)}
    assert "only from the dashboard" in party("Bob, unprotect 0,0,1,1")[0]
    assert party("Bob, protect me") == ["Bob: I will guard you."]


def test_areas_are_limited_and_compared_by_what_they_cover():
    assert fenced(["1,1,0,0", "5,5,6,6"], "unprotect", "0,0,1,1") == ["5,5,6,6"]
    with pytest.raises(BadInputError, match="is not protected"):
        fenced([], "unprotect", "0,0,1,1")
    with pytest.raises(BadInputError, match="the limit is 100"):
        fenced([f"{x},0,{x},0" for x in range(MOST_AREAS)], "protect", "0,0,1,1")
