"""The processes that a run starts die, hang or run out of memory."""

import sys
import time
from pathlib import Path

import psutil
import pytest

from minewright.bridge.body import Body
from minewright.bridge.messages import Program
from minewright.errors import BodyLostError
from minewright.journal import events
from minewright.world.embedded import EmbeddedWorld
from tests.command import as_json
from tests.runner.faults.harness import BASELINE, long
from tests.scene import arena, console, fill

HELD = [sys.executable, Path(__file__).with_name("held.py")]
"""So that the run cannot be over before the harm is done."""
DIGGING = "async function dig() { for (;;) await mine('hay_block', 1); }"


def starve(process):
    if not hasattr(process, "rlimit"):
        pytest.skip("only Linux can limit the memory of a running process")
    process.rlimit(psutil.RLIMIT_DATA, (1 << 20, 1 << 20))


HARMS = {"dies": psutil.Process.kill, "hangs": psutil.Process.suspend, "starves": starve}


@pytest.mark.parametrize(
    "fault",
    [
        "node dies",
        "world dies",
        *long("node hangs", "node starves", "relay dies", "relay hangs", "world hangs"),
    ],
)
def test_a_failed_process_is_started_again_and_no_skill_is_blamed(trial, dice, fault):
    part, harm = fault.split()
    trial.start("--goal", "stone pickaxe", "--goal", "furnace", *BASELINE, command=HELD)
    trial.wait_for(events.SkillStarted, dice.randint(1, 7))
    time.sleep(dice.uniform(0, 0.3))
    victim = trial.process(part)
    HARMS[harm](victim)
    struck = time.time()
    (trial.home / "go").touch()
    noticed = trial.wait_for(events.Lost).time
    trial.finish()
    assert noticed - struck < (40 if fault == "world hangs" else 10)
    assert len(trial.events(events.Joined)) == 2
    assert as_json("status", trial.run)["inventory"]["furnace"] == 1
    trial.check_nothing_is_blamed()
    trial.check_nothing_is_lost()


def number_in(reply):
    return next((int(word) for word in reply.split() if word.isdecimal()), int(reply.startswith("Killed")))


def test_a_killed_world_comes_back_with_blocks_and_inventory_from_one_recent_moment(tmp_path, dice):
    with (
        EmbeddedWorld(tmp_path, seed=1, difficulty="peaceful") as world,
        Body(world.host, world.port, "Alex") as body,
    ):
        with console(world) as rcon:
            feet = arena(rcon, "Alex")
            bales = feet.offset(2, 0, -7), feet.offset(11, 1, 7)
            total = number_in(fill(rcon, *bales, "hay_block"))
            fatal, ticks = number_in(rcon("time query gametime")) + dice.randint(1000, 2000), []

            def kill_in_time():
                if not any(tick > fatal for tick in ticks):
                    ticks.append(number_in(rcon("time query gametime")))
                    if ticks[-1] > fatal:
                        world._process.kill()

            world.set_speed(20)
            body.set_speed(20)
            with pytest.raises(BodyLostError):
                body.run(Program(code=DIGGING), 120, kill_in_time)
        body.set_speed(1)
        world.restart()
        with console(world) as rcon:
            assert ticks[-1] - number_in(rcon("time query gametime")) <= 30 * 20
            body.observe()
            standing = number_in(fill(rcon, *bales, "air replace hay_block"))
            lying = number_in(rcon(f"kill @e[type=item,x={feet.x},y={feet.y},z={feet.z},distance=..30]"))
            held = number_in(rcon("clear Alex hay_block"))
    assert held > 0
    assert standing + lying + held == total
