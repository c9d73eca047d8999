"""Searches and long walks, by a bot that knows only what it has seen."""

from minewright.bridge.messages import Program
from minewright.bridge.seen import Seen
from tests.bridge.conftest import NAME, playing, run_until
from tests.scene import console, wait_until

SPRINT = 5.6
"""Blocks a second."""


def do(body, statements):
    outcome = body.run(Program(code=f"async function go() {{ {statements} }}"), 120)
    assert outcome.error is None, outcome.error
    return outcome


def put_at(body, rcon, x, y, z, name=NAME):
    rcon(f"tp {name} {x} {y} {z}")
    wait_until(lambda: abs(body.observe().position.x - x) < 1)


def test_leaps_over_open_land_and_searches_none_of_it_again_after_a_resume(world, rcon):
    seen = Seen()
    with playing(world, perception="visible", name="Scout") as body:
        body.recall_seen(seen)
        body.observe()
        put_at(body, rcon, -400, 64, -300, "Scout")
        spent = do(body, "await goTo(new Vec3(-100, 64, -300))").spent
        assert 300 / spent["walking"] > SPRINT
        put_at(body, rcon, -400, 64, -300, "Scout")
    with playing(world, perception="visible", name="Scout") as body:
        body.recall_seen(seen)
        # With nothing to go by, a search sets out to the east.
        run_until(body, "await explore('bell')", lambda at: abs(at.z + 300) > 30 or at.x > -300)
        assert body.observe().position.x < -310


def test_goes_back_to_a_herd_that_it_saw_and_forgets_it_once_it_is_gone(world, rcon):
    with playing(world, perception="visible", name="Herder") as body:
        body.observe()
        put_at(body, rcon, -400, 64, 300, "Herder")
        rcon("summon sheep -420 64 300 {NoAI:1b}")
        wait_until(lambda: do(body, "return Boolean(bot.nearestEntity('sheep'))").value)
        do(body, "await goTo(new Vec3(-394, 64, 300))")
        (herd,) = [it for it in body.news().places if it.kind == "herd" and it.position.x < -300]
        put_at(body, rcon, -300, 64, 300, "Herder")
        do(body, "await explore('sheep')")
        assert body.observe().position.distance_to(herd.position) < 17
        do(body, "await attack('sheep'); await goTo(new Vec3(-424, 64, 300))")
        assert herd.location in body.news().gone


def test_remembers_a_desert_seen_from_afar_and_goes_back_to_it_for_cactus(wild_world):
    with playing(wild_world, perception="visible") as body, console(wild_world) as rcon:
        body.observe()
        rcon("setblock 20 119 10 glass")
        put_at(body, rcon, 20, 120, 10)
        do(body, "")
        start = body.observe()
        assert start.biome != "desert"
        assert "desert" in {place.name for place in body.news().places}
        rcon(f"effect give {NAME} resistance 10 4")
        put_at(body, rcon, 0, 110, 170)
        wait_until(lambda: body.observe().position.y < 100)
        assert "cactus" not in body.observe().blocks
        do(body, "await explore('cactus')")
        end = body.observe()
        assert "cactus" in end.blocks
        assert end.position.distance_to(start.position) < 200
