"""The model stops being of use in the middle of a goal, or the bot gets nowhere."""

import itertools
import re
import time

import pytest

from minewright.bridge.body import Body
from minewright.journal import events
from minewright.world.embedded import EmbeddedWorld
from tests.command import QUICK, as_json
from tests.endpoint import Raw, able, endpoint
from tests.runner.faults.harness import long
from tests.scene import arena, console, fill

MOST_REQUESTS = 30
MOST_GAME_SECONDS = 30 * 60


def doing(body):
    """A script whose every skill is this."""

    def script(messages):
        name = re.search(r"Write `(\w+)\(", "".join(messages[1:2]))
        return f"async function {name[1]}({{ count }}) {{ {body} }}" if name else able(messages)

    return script


@pytest.mark.parametrize("fault", ["rubbish", *long("timeout", "rate limit", "repeats")])
def test_a_failing_model_is_asked_only_so_often_and_resume_goes_on_once_it_is_well(trial, dice, fault):
    status, ill = {
        "timeout": (3, lambda _: time.sleep(3) or "Too late."),
        "rate limit": (3, lambda _: Raw(429, "{}", retry_after="0")),
        "rubbish": (1, lambda _: dice.randbytes(dice.randint(0, 500)).decode("latin-1")),
        "repeats": (1, doing("log('thinking');")),
    }[fault]
    calls, good, well = itertools.count(), dice.randint(0, 2), []
    with endpoint(lambda messages: (able if well or next(calls) < good else ill)(messages)) as model:
        goal = ["--goal", "wooden pickaxe"]
        trial.play(*goal, "--seed", 1, *QUICK, *model.flags, "--model-timeout", 2, status=status)
        assert len(model.requests) <= MOST_REQUESTS
        assert as_json("status", trial.run)["goals"] == {"done": 0, "failed": int(status == 1)}
        assert len(as_json("skills", "list", "--run", trial.run)) == good
        well.append(True)
        trial.play(*goal, "--model-timeout", 60)
    trial.check_nothing_is_lost()


def cage(trial):
    with (
        EmbeddedWorld(trial.run / "world", seed=1, difficulty="peaceful") as world,
        console(world) as rcon,
        Body(world.host, world.port, "Minewright"),
    ):
        feet = arena(rcon, "Minewright", radius=3, floor="bedrock")
        fill(rcon, feet.offset(-3, -1, -3), feet.offset(3, 3, 3), "bedrock hollow")


@pytest.mark.parametrize("fault", ["caged", *long("idle")])
def test_a_goal_that_gets_nowhere_is_dropped_and_not_chosen_again_at_once(trial, dice, fault):
    if fault == "caged":
        cage(trial)
    with endpoint(doing(f"for (;;) await bot.waitForTicks({dice.randint(20, 200)});")) as model:
        flags = model.flags if fault == "idle" else ["--model", "none"]
        trial.start("--forever", "--seed", 1, "--speed", 40, "--difficulty", "peaceful", *flags)
        dropped = trial.wait_for(events.GoalEnded).event
        assert dropped.failure
        assert as_json("status", trial.run)["game_seconds"] < MOST_GAME_SECONDS
        assert trial.wait_for(events.GoalStarted, 2).event.goal.subject != dropped.goal.subject
