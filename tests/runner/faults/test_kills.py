"""kill -9 of the agent, again and again in one run."""

import signal
import time

import pytest

from minewright.journal import events
from tests.command import QUICK
from tests.endpoint import able, endpoint
from tests.runner.faults.harness import dying, long, rounds

MOMENTS = ["rename", "commit", "any", "any"]


def kill(trial, options, moment, dice):
    if moment == "any":
        trial.start(*options)
        time.sleep(dice.uniform(0, 10))
        trial.agent.kill()
    else:
        number = dice.randint(1, 25 if moment == "rename" else 60)
        trial.start(*options, command=dying(moment, number))
    trial.finish(-signal.SIGKILL)


def check_it_went_on(trial, state, last_id):
    for started in trial.events(events.GoalStarted, after=last_id)[: bool(state.goal)]:
        assert (started.goal, started.reason) == (state.goal, "resumed")
    for event in trial.events(events.TreeChanged, events.GoalEnded, after=last_id)[: bool(state.tree)]:
        assert (event.tree if event.type == "tree_changed" else event).goal == state.tree.goal
    for joined in trial.events(events.Joined, after=last_id)[: bool(state.observation)]:
        assert joined.observation.ticks >= state.observation.ticks


@pytest.mark.parametrize("dice", rounds(5), indirect=True)
@pytest.mark.parametrize("player", ["baseline", *long("model")])
def test_a_run_that_is_killed_goes_on_in_the_same_tree_with_all_that_it_reported(trial, dice, player):
    with endpoint(able) as model:
        flags = model.flags if player == "model" else ["--model", "none"]
        options, stops = ["--seed", dice.randint(1, 5), *QUICK, *flags], []
        for moment in dice.sample(MOMENTS, len(MOMENTS)):
            kill(trial, [*options, "--forever"], moment, dice)
            if (trial.run / "run.toml").exists():
                trial.check_nothing_is_lost()
                stops.append(trial.position())
        trial.play(*options, "--max-goals", 1)
    trial.check_nothing_is_lost()
    for stop in stops:
        check_it_went_on(trial, *stop)
