"""Crossing wide water in a boat."""

import struct
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import pairwise

import pytest

from minewright.bridge.messages import Program
from minewright.world.embedded import EmbeddedWorld
from tests.bridge.conftest import NAME, SPEED, Scene, playing, run_until
from tests.bridge.proxy import FaultyProxy
from tests.scene import console, wait_until

SHORE, FAR_SHORE = 4, 56
BOAT_SPEED = 8


@pytest.fixture(scope="module")
def proxy(world):
    with closing(FaultyProxy(world)) as between:
        yield between


@pytest.fixture(scope="module")
def sea(world, rcon, proxy):
    with playing(world, proxy.port, "visible") as body:
        scene = Scene(body, rcon, depth=4, floor="bedrock")
        scene.fill((SHORE, -4, -12), (FAR_SHORE + 8, -1, 12), "bedrock")
        scene.fill((SHORE, -3, -12), (FAR_SHORE, -1, 12), "water")
        for side in (-13, 13):
            scene.fill((SHORE - 1, -4, side), (FAR_SHORE + 1, 3, side), "bedrock")
        yield scene


@pytest.fixture
def shore(sea):
    sea.move(0, 0, 0)
    sea.rcon(f"clear {NAME}")
    sea.rcon("kill @e[type=boat]")
    sea.give(birch_boat=1)
    return sea


def over(scene):
    return f"await goTo({scene.vec(FAR_SHORE + 4, 0, 0)})"


def stop_midway(scene):
    scene.succeed("")
    scene.body.set_speed(3)  # or it would be over between two looks
    run_until(scene.body, over(scene), lambda at: at.x > scene.origin.x + 16)
    scene.body.set_speed(SPEED)
    assert scene.inventory == {}
    assert SHORE < scene.place[0] < FAR_SHORE


@pytest.mark.parametrize("sword", [0, 1])
def test_rows_over_wide_water_and_takes_the_boat_along(shore, proxy, sword):
    shore.give(stone_sword=sword)
    strokes = proxy.watch("vehicle_move")
    outcome = shore.run(over(shore))
    assert (outcome.error, shore.place) == (None, (FAR_SHORE + 4, 0, 0))
    assert shore.inventory["birch_boat"] == 1
    # Tick by tick, since the time that it takes to break the boat and fetch it hangs on luck and lag.
    wake = [struct.unpack_from(">d", fields)[0] - shore.origin.x for fields in strokes]
    assert wake[0] < SHORE + 8 < FAR_SHORE - 8 < wake[-1]
    speeds = [20 * (b - a) for a, b in pairwise(wake) if SHORE + 20 < a < FAR_SHORE - 12]
    assert BOAT_SPEED - 0.5 < sum(speeds) / len(speeds) <= BOAT_SPEED
    assert outcome.spent["walking"] > (FAR_SHORE - SHORE) / BOAT_SPEED


def test_goes_on_after_a_stop_and_a_kill_in_mid_water(shore):
    stop_midway(shore)
    shore.body._end_process()
    shore.marker = (30, 8, 0)
    shore.succeed(over(shore))
    shore.marker = Scene.marker
    assert (shore.place, shore.inventory) == ((FAR_SHORE + 4, 0, 0), {"birch_boat": 1})


def test_takes_the_boat_in_when_other_work_begins_in_mid_water(shore):
    stop_midway(shore)
    shore.succeed("await goTo(bot.entity.position.floored().offset(3, 0, 0))")
    assert shore.inventory == {"birch_boat": 1}


def test_breaks_its_boat_by_hand_on_a_server_that_takes_its_blows_in_bunches(shore, proxy):
    stop_midway(shore)
    program = Program(
        code="async function go() { await goTo(bot.entity.position.floored().offset(3, 0, 0)) }"
    )
    with ThreadPoolExecutor(1) as thread:
        going = thread.submit(shore.body.run, program, 120)
        while not going.done():
            with proxy.stalled():
                time.sleep(0.3)
            time.sleep(0.02)
    assert (going.result().error, shore.inventory) == (None, {"birch_boat": 1})


def test_swims_on_with_its_boat_where_the_server_will_not_let_it_in(shore, proxy):
    proxy.lose("use_entity", 1)
    outcome = shore.run(over(shore))
    assert (outcome.error, shore.place, shore.inventory) == (None, (FAR_SHORE + 4, 0, 0), {"birch_boat": 1})
    assert outcome.spent["walking"] > 20


def test_makes_for_land_to_put_down_a_table_when_it_is_far_out_at_sea(tmp_path):
    with (
        EmbeddedWorld(tmp_path, seed=907, difficulty="peaceful") as world,
        playing(world, None, "visible") as body,
    ):
        with console(world) as rcon:
            rcon(f"tp {NAME} 129 63 753")
            rcon(f"give {NAME} crafting_table")
        wait_until(lambda: body.observe().biome == "ocean")
        assert (
            body.run(Program(code="async function land() { await place('crafting_table') }"), 90).error
            is None
        )
        assert body.observe().deeds.placed == {"crafting_table": 1}
