"""The faults that mineflayer has on real servers, each provoked."""

import json
import math
import struct
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

import minewright.bridge
from minewright.bridge.messages import Program
from minewright.errors import BodyLostError
from minewright.system.node import NODE, node_environment
from tests.bridge.conftest import playing
from tests.bridge.proxy import FaultyProxy
from tests.bridge.test_build import call, has_scaffolding
from tests.scene import wait_until

ALWAYS = 10**6


@pytest.fixture(scope="module")
def line(world):
    with closing(FaultyProxy(world)) as started:
        yield started


@pytest.fixture(scope="module")
def body(world, line):
    with playing(world, line.port) as joined:
        yield joined


@pytest.fixture
def proxy(line):
    yield line
    line.losses.clear()
    line.pauses.clear()
    line.delays.clear()


def test_digs_again_when_the_server_misses_a_dig(scene, proxy):
    scene.put((2, 0, 0), "melon")
    proxy.lose("block_dig", 1)
    assert scene.succeed("return mine('melon')") == 1
    assert (scene.block(2, 0, 0), proxy.losses.total()) == ("air", 0)


def test_a_refused_dig_leaves_the_block_standing_and_says_so(scene, proxy):
    scene.put((2, 0, 0), "melon")
    proxy.lose("block_dig", ALWAYS)
    assert "the server refused to let the bot dig" in scene.run("await mine('melon')").error
    assert scene.block(2, 0, 0) == "melon"


def test_a_quiet_server_is_asked_whether_it_runs_and_a_long_silence_is_a_stall(scene, proxy):
    scene.succeed("")
    proxy.pause_after("statistics", 4)
    assert not scene.body.was_stalled()
    wait_until(scene.body.was_stalled)
    assert not proxy.pauses


def paused(scene, proxy, packet, statements):
    """Runs the statements, with two real seconds of silence after that packet about the block at 2, 0, 0."""
    scene.succeed("")
    x, y, z = scene.origin.offset(2, 0, 0)
    # Plants far below change blocks too.
    where = struct.pack(">Q", x << 38 | z << 12 | y) if packet == "block_change" else b""
    proxy.pause_after(packet, 2, where)
    outcome = scene.body.run(Program(code=f"async function skill() {{ {statements} }}"), 240)
    assert (outcome.error, proxy.pauses) == (None, {})


def test_gets_the_drops_of_a_kill_that_come_late(scene, proxy):
    scene.summon("cow", 2, 0, 0, tags="{NoAI:1b,Health:1f}")
    paused(scene, proxy, "entity_status", "await attack('cow')")
    assert "beef" in scene.inventory


@pytest.mark.parametrize("packet", ["block_change", "spawn_entity", "collect"])
def test_gets_its_drop_from_a_server_that_falls_behind(scene, proxy, packet):
    scene.put((2, 0, 0), "crafting_table")
    paused(scene, proxy, packet, "await pickUp('crafting_table'); if (!have('crafting_table')) throw 'none';")


def test_dig_gets_a_drop_that_comes_late(scene, proxy):
    scene.put((2, 0, 0), "dirt")
    paused(scene, proxy, "block_change", f"await dig({scene.vec(2, 0, 0)})")
    assert scene.inventory == {"dirt": 1}


def test_digs_the_sand_that_falls_late(scene, proxy):
    scene.put((2, 0, 0), "dirt")
    scene.put((2, 1, 0), "sand")
    paused(scene, proxy, "block_change", f"await dig({scene.vec(2, 0, 0)})")
    assert [scene.block(2, y, 0) for y in (0, 1)] == ["air", "air"]


def test_places_elsewhere_when_a_placement_is_refused(scene, proxy):
    scene.give(furnace=1)
    proxy.lose("block_place", 1)
    assert scene.succeed("return bot.blockAt(await place('furnace')).name") == "furnace"
    assert (scene.inventory, proxy.losses.total()) == ({}, 0)


@pytest.mark.parametrize(("height", "mast"), [(2, "air"), (7, "stone")], ids=["a prop", "a pillar"])
def test_scaffolding_that_goes_up_just_as_a_build_is_stopped_is_taken_down_later(scene, proxy, height, mast):
    scene.fill((2, 0, 0), (2, height - 1, 0), mast)
    scene.give(oak_planks=1, dirt=8, stone_shovel=1)
    scene.succeed("")
    build = call(scene, {(2, height, 0): "oak_planks"})
    proxy.delay_answer("block_place", 1)
    program = Program(code=f"async function skill() {{ {build}; await bot.waitForTicks(1e5) }}")
    assert "stopped" in scene.body.run(program, 120, lambda: None if proxy.delays else "stopped").error
    scene.succeed(build)
    assert scene.has((2, height, 0), "oak_planks")
    assert not has_scaffolding(scene)


def test_clicks_again_when_a_window_does_not_open(scene, proxy):
    scene.put((2, 0, 0), "crafting_table")
    scene.give(cobblestone=8)
    proxy.lose("block_place", 1)
    scene.succeed("await craft('furnace')")
    assert (scene.inventory, proxy.losses.total()) == ({"furnace": 1}, 0)


def test_crafts_again_when_a_craft_yields_nothing(scene, proxy):
    scene.give(oak_log=1)
    proxy.lose("window_click", 1)
    scene.succeed("await craft('oak_planks', 4)")
    assert (scene.inventory, proxy.losses.total()) == ({"oak_planks": 4}, 0)


def test_joins_again_when_its_position_is_not_a_number(body, proxy):
    body.observe()
    proxy.tell_bot("position", struct.pack(">dddffbb", math.nan, 64, math.nan, 0, 0, 1 | 4, 0))

    def is_lost():
        try:
            body.observe()
        except BodyLostError as error:
            return str(error)

    assert "lost its position" in wait_until(is_lost)
    assert math.isfinite(body.observe().position.x)


def printed_by(script):
    folder = Path(minewright.bridge.__file__).parent / "js"
    return json.loads(subprocess.check_output([NODE, "-e", script], cwd=folder, env=node_environment()))


def test_dig_times_on_1_21_hold_for_ore_and_for_an_enchanted_pickaxe():
    script = """
        const registry = require('prismarine-registry')('1.21.4');
        const [Block, Item] = ['block', 'item'].map((kind) => require(`prismarine-${kind}`)(registry));
        const heldItem = Item.fromNotch({
          itemId: registry.itemsByName.iron_pickaxe.id, itemCount: 1, removeComponents: [],
          components: [{ type: 'enchantments', data: { enchantments: [
            { id: registry.enchantmentsByName.efficiency.id, level: 3 }] } }],
        });
        const bot = { registry, physics: {}, entity: { onGround: true, effects: {} } };
        require('./runtime/join').mend(bot);
        const ore = Block.fromStateId(registry.blocksByName.iron_ore.defaultState, 0);
        const ticks = (heldItem) => require('./inventory/tools').digTicks({ ...bot, heldItem }, ore, false);
        console.log(JSON.stringify([ticks(new Item(heldItem.type, 1)), ticks(heldItem)]));
    """
    # Hardness 3 at speed 6, and at 6 + 3 * 3 + 1.
    assert printed_by(script) == [15, 6]


def test_tools_on_1_20_6_have_their_real_durability():
    script = """
        const registry = require('prismarine-registry')('1.20.6');
        require('./runtime/join').mend({ registry, physics: {} });
        const Item = require('prismarine-item')(registry);
        console.log(new Item(registry.itemsByName.iron_pickaxe.id, 1).maxDurability);
    """
    assert printed_by(script) == 250
