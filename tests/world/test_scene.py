"""A world that begins from a scene, and a bot's survey of it."""

from contextlib import contextmanager

from minewright.bridge.body import Body
from minewright.game.land import UNSEEN, Box, Land
from minewright.game.scene import Scene
from minewright.world.embedded import EmbeddedWorld, set_scene
from tests.scene import wait_until


@contextmanager
def joined(folder, perception="all"):
    with EmbeddedWorld(folder, seed=1) as world, Body(world.host, world.port, "Bot", perception) as body:
        yield body


def test_a_scenes_commands_run_once_on_a_level_plain(tmp_path):
    set_scene(tmp_path, Scene(ground=-61, commands=["give @a dirt 5", "summon cow ~2 ~ ~ {NoAI:1}"]))
    for _ in range(2):
        with joined(tmp_path) as body:
            assert body.observe().inventory == {"dirt": 5}
            column = body.survey(Box((9, -64, 9), (9, -60, 9))).names()
            assert list(column.values()) == ["bedrock", "dirt", "dirt", "grass_block", "air"]
            assert [
                mob.name for mob in wait_until(lambda: body.survey(Box((-9, -64, -9), (9, -55, 9))).mobs)
            ] == ["cow"]


def test_each_player_is_welcomed_once_with_its_own_items(tmp_path):
    welcomes = {"Bot": ["give Bot stick 2"], "Late": ["give Late coal 3"]}
    set_scene(tmp_path, Scene(ground=-61, welcomes=welcomes))
    with EmbeddedWorld(tmp_path, seed=1) as world, Body(world.host, world.port, "Bot") as first:
        for _ in range(2):
            with Body(world.host, world.port, "Late") as late:
                assert (first.observe().inventory, late.observe().inventory) == ({"stick": 2}, {"coal": 3})


def test_copied_land_keeps_its_states_and_what_was_unseen_is_rock_or_air(tmp_path):
    stairs = "oak_stairs[facing=west,half=top,shape=straight,waterlogged=false]"
    palette = [UNSEEN, "oak_stairs[facing=west,half=top,made_up=1]", "block_of_a_later_version"]
    land = Land(box=Box((3, 70, 3), (3, 73, 3)), palette=palette, cells=[0, 1, 0, 2])
    set_scene(tmp_path, Scene(ground=68, land=land, spawn=(0, 69, 0)))
    with joined(tmp_path) as body:
        assert list(body.survey(land.box).states().values()) == ["stone", stairs, "air", "air"]


def test_a_survey_shows_nothing_that_the_bot_has_not_seen(tmp_path):
    set_scene(tmp_path, Scene(ground=60, commands=["setblock 1 55 1 diamond_ore"]))
    with joined(tmp_path, "visible") as body:
        names = body.survey(Box((1, 55, 1), (1, 60, 1))).names()
    assert (names[1, 55, 1], names[1, 60, 1]) == (UNSEEN, "grass_block")
