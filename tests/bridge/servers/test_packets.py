"""What real servers send, and mineflayer or its data would misread."""

import subprocess
from pathlib import Path

import pytest

from minewright.bridge import body as bridge
from minewright.bridge.body import Body
from minewright.system.node import NODE, node_environment
from tests.bridge.conftest import NAME, Scene, playing
from tests.scene import wait_until

DIFFICULTY = """
const server = { host: '127.0.0.1', port: Number(process.argv[1]), username: 'Reader', version: '1.20.4' };
require('./runtime/join').join(server, () => {}).then(({ bot }) => {
  console.log(bot.game.difficulty);
  process.exit();
});
"""


def visit(port):
    return Body("127.0.0.1", port, "Visitor")


@pytest.mark.parametrize("version", ["1.20.6", "1.21.1", "1.21.3"])
def test_a_potion_does_not_hide_the_rest_of_the_inventory(releases, version):
    with visit(releases[f"potion {version}"]) as body:
        wait_until(lambda: body.observe().inventory)
        assert body.observe().inventory == {"potion": 1, "stick": 3}


def test_joins_a_server_that_waits_for_its_resource_packs(releases):
    with visit(releases["packs"]) as body:
        assert body.observe().health == 20


@pytest.mark.parametrize(
    ("kind", "dimension"),
    [
        ("nether 1.18.2", "the_nether"),
        ("overworld 1.18.2", "overworld"),
        ("end 1.20.4", "the_end"),
        ("caves 1.20.4", "overworld"),
    ],
)
def test_tells_the_dimension_whatever_the_world_is_called(releases, kind, dimension):
    with visit(releases[kind]) as body:
        assert body.observe().dimension == dimension


def test_reads_the_difficulty(world, rcon):
    rcon("difficulty peaceful")
    command, folder = [NODE, "-e", DIFFICULTY, str(world.port)], Path(bridge.__file__).with_name("js")
    assert subprocess.check_output(command, cwd=folder, env=node_environment(), text=True) == "peaceful\n"


def test_uses_the_right_item_after_a_death(server, rcon):
    with playing(server) as body:
        scene = Scene(body, rcon)
        rcon(f"clear {NAME}")
        scene.give(white_wool=1, red_wool=1)
        scene.succeed("await equip('red_wool')")
        rcon(f"clear {NAME}")
        wait_until(lambda: not scene.inventory)
        rcon(f"kill {NAME}")
        wait_until(lambda: (seen := body.observe()).deaths and seen.health)
        scene = Scene(body, rcon)
        scene.give(white_wool=1, red_wool=1)
        scene.succeed(f"await place('red_wool', {scene.vec(2, 0, 0)})")
        assert (scene.block(2, 0, 0), scene.inventory) == ("red_wool", {"white_wool": 1})
