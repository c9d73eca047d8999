"""The light and height maps that a person's game is sent, as another client decodes them."""

import json
import sqlite3
import subprocess
from base64 import b64decode
from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.ndimage import generate_binary_structure, grey_dilation

from minewright.bridge.body import Body
from minewright.game.scene import Scene
from minewright.system.node import NODE, node_environment
from minewright.world.embedded import EmbeddedWorld, set_scene
from tests.scene import console, wait_until

VIEW, FLOOR = 6, -64
XS, ZS = range(-4, 0), range(2, 6)
HUT = [
    # Shut, with a torch, and across the border of chunks 0 and 1.
    "fill 10 200 2 21 204 8 stone hollow",
    "setblock 14 201 5 torch",
    # Shut but for a slab in its roof and a stair in its wall, whose backs close the holes.
    "fill 2 200 10 6 204 14 stone hollow",
    "setblock 4 204 12 oak_slab[type=bottom]",
    "setblock 2 202 12 oak_stairs[facing=east]",
    "setblock 8 319 12 glowstone",
    "setblock 12 200 12 stone",
    "setblock 12 201 12 torch",
    # In the first chunk that is out of view.
    "setblock 112 250 8 glowstone",
]


class Chunk:
    """Its arrays are by y above the world's floor, then z, then x."""

    def __init__(self, held):
        self.states = np.frombuffer(b64decode(held["states"]), np.uint16).reshape(-1, 16, 16)
        self.kinds, self.heights = held["kinds"], held["heights"]
        self.sky, self.block = map(self._levels, (held["sky"], held["block"]))

    @staticmethod
    def _levels(sections):
        pairs = np.frombuffer(b"".join(map(b64decode, sections)), np.uint8)
        return np.stack([pairs & 15, pairs >> 4], axis=1).reshape(416, 16, 16)[16:]

    def each(self, fact):
        table = np.zeros(1 << 15, np.int8)
        table[list(map(int, self.kinds))] = list(map(fact, self.kinds.values()))
        return table[self.states]


@contextmanager
def watcher(world):
    command = [NODE, Path(__file__).with_name("watcher.js"), str(world.port), "Watcher"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, env=node_environment()) as process:

        def ask(*chunk):
            print(json.dumps(chunk), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        try:
            wait_until(lambda: ask()["count"] == (2 * VIEW + 1) ** 2, 120)
            yield ask
        finally:
            process.kill()


@pytest.fixture(scope="module")
def saw(tmp_path_factory):
    """What a watcher at 0, 0 held on joining and after two lamps were set, and what the world then saved."""
    set_scene(folder := tmp_path_factory.mktemp("lit"), Scene(spawn=(8, 120, 8)))
    with EmbeddedWorld(folder, seed=1, difficulty="peaceful") as world, console(world) as rcon:
        for command in HUT:
            assert rcon(command).startswith(("Changed", "Successfully"))
        with watcher(world) as ask:
            chunks = {place: Chunk(ask(*place)) for place in [*product(XS, ZS), (0, 0), (1, 0), (VIEW, 0)]}
            rcon("setblock 8 250 8 glowstone")
            rcon("setblock 112 250 8 air")
            rcon("setblock 113 260 8 glowstone")
            wait_until(lambda: [VIEW, 0] in ask()["relit"] and Chunk(ask(VIEW, 0)).block[260 - FLOOR].any())
            edge = ask(VIEW, 0)
    with closing(sqlite3.connect(folder / "world.db")) as db:
        keys = [key for (key,) in db.execute("SELECT key FROM saved WHERE key LIKE '%,%'")]
    log = world.log.read_text()
    return SimpleNamespace(chunks=chunks, edge=Chunk(edge), relit=edge["relit"], saved=keys, log=log)


def light(saw, kind, x, y, z):
    return getattr(saw.chunks[x >> 4, z >> 4], kind)[y - FLOOR, z & 15, x & 15]


def settled(given, takes_light):
    """Each cell that takes light has one less than its brightest neighbour, unless it is given more."""
    levels = given
    for _ in range(14):
        beside = grey_dilation(levels, footprint=generate_binary_structure(3, 1))
        levels = np.maximum(given, (beside - 1) * takes_light)
    return levels


def test_every_cell_of_natural_land_has_the_light_that_the_games_rule_gives(saw):
    def land(read):
        return np.block([[read(saw.chunks[x, z])[:200] for x in XS] for z in ZS])

    filters = land(lambda chunk: chunk.each(lambda kind: kind["filterLight"]))
    lamps = land(lambda chunk: chunk.each(lambda kind: kind["emitLight"]))
    open_sky = np.logical_and.accumulate(filters[::-1] == 0)[::-1].astype(np.int8) * 15
    inner = np.s_[:, 16:48, 16:48]
    for given, sent in [(open_sky, land(lambda it: it.sky)), (lamps, land(lambda it: it.block))]:
        assert np.array_equal(sent[inner], settled(given, filters < 15)[inner])
        assert len(np.unique(sent[inner])) == 16, "the sample should hold shade and lava"


def test_a_torch_lights_a_shut_room_across_a_chunks_border_and_nothing_outside(saw):
    assert [light(saw, "block", x, 201, 5) for x in range(13, 23)] == [13, 14, 13, 12, 11, 10, 9, 8, 0, 0]
    assert [light(saw, "sky", 16, y, 5) for y in (199, 202, 205)] == [11, 0, 15]


def test_a_slab_and_a_stair_are_lit_but_let_nothing_through_their_backs(saw):
    assert [light(saw, "sky", *cell) for cell in [(4, 204, 12), (2, 202, 12), (4, 202, 12)]] == [15, 14, 0]


def test_light_goes_on_above_the_top_of_the_world(saw):
    assert [light(saw, "block", 8, y, 12) for y in (318, 319, 320, 333, 334)] == [14, 15, 14, 1, 0]
    assert [light(saw, "sky", 8, y, 12) for y in (318, 320, 335)] == [14, 15, 15]


def test_height_maps_count_any_block_and_those_that_stop_rain(saw):
    counts = {
        "WORLD_SURFACE": lambda kind: kind["name"] != "air",
        "MOTION_BLOCKING": lambda kind: kind["boundingBox"] == "block" or kind["name"] == "water",
    }
    for chunk, (name, counted) in product(saw.chunks.values(), counts.items()):
        heights = 384 - chunk.each(counted)[::-1].argmax(axis=0)
        assert chunk.heights[name] == {"longs": 37, "values": heights.ravel().tolist()}
    assert [saw.chunks[0, 0].heights[name]["values"][12 * 16 + 12] + FLOOR for name in counts] == [202, 201]


def test_light_is_sent_again_only_at_the_edge_of_the_view_where_the_game_cannot_work_it_out(saw):
    assert light(saw, "block", 111, 250, 8) == 14
    assert [saw.edge.block[y - FLOOR, 8, 15] for y in (250, 260)] == [3, 13]
    assert all(VIEW in map(abs, place) for place in saw.relit)


def test_the_land_that_is_only_looked_at_for_its_light_is_not_saved(saw):
    beyond = [key for key in saw.saved if max(abs(int(it)) for it in key.split()[1].split(",")) > VIEW]
    assert {key.split()[1] for key in beyond} == {"7,0"}


def test_the_bot_declines_light(saw, world):
    with Body(world.host, world.port, "Unlit"):
        assert "Unlit joined\n" in world.log.read_text()
    assert "Watcher joined, and is sent light\n" in saw.log
