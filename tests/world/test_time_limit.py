"""A scene with a time limit is read as it stood then."""

from minewright.bridge.body import Body
from minewright.game.scene import Scene
from minewright.world.embedded import EmbeddedWorld, set_scene
from minewright.world.inspection import read_saved
from tests.scene import console, wait_until


def test_what_is_got_or_built_after_the_time_limit_is_left_out(tmp_path):
    early = ["give Bot stick 2", "setblock 3 -60 3 stone"]
    set_scene(tmp_path, Scene(ground=-61, commands=early, seconds=1))
    with EmbeddedWorld(tmp_path, seed=1) as world, Body(world.host, world.port, "Bot") as body:
        wait_until(lambda: body.observe().inventory)
        began = body.observe().ticks
        wait_until(lambda: body.observe().ticks > began + 40)
        with console(world) as rcon:
            rcon("give Bot coal 1")
            rcon("setblock 4 -60 4 stone")
        wait_until(lambda: "coal" in body.observe().inventory)
    saved = read_saved(tmp_path)
    assert (saved.inventories, saved.changes) == ({"Bot": {"stick": 2}}, {(3, -60, 3): "stone"})
