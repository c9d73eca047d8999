"""Starting, stopping and saving."""

import os
import re
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing, nullcontext

import psutil
import pytest
from mcstatus import JavaServer

from minewright.errors import BadInputError, UnavailableError
from minewright.world.embedded import EmbeddedWorld
from tests.scene import arena, console, wait_until
from tests.world.client import Client

SURVEY = """
    const spawn = bot.entity.position.floored();
    const steps = [-16, 0, 16];
    await until(() => steps.every((x) => steps.every((z) => bot.blockAt(spawn.offset(x, 0, z)))));
    const names = [];
    for (let x = -16; x < 16; x += 1) for (let z = -16; z < 16; z += 8) for (let y = -64; y < 110; y += 1) {
      const state = bot.world.getBlockStateId(spawn.offset(x, y - spawn.y, z));
      const { name } = bot.registry.blocksByStateId[state];
      names.push(name === 'grass_block' ? 'dirt' : name); // grass spreads while we look
    }
    return { spawn, bottom: names[0], names };
"""


def server_of(parent, world_port):
    def listens(process):
        return any(connection.laddr.port == world_port for connection in process.net_connections())

    return next(child for child in psutil.Process(parent).children() if child.is_running() and listens(child))


def query(rcon, what):
    return int(rcon(f"time query {what}").split()[-1])


def test_it_answers_a_ping_and_listens_on_loopback_only(world):
    assert JavaServer(world.host, world.port, timeout=30).status().version.name == "1.20.4"
    server = server_of(os.getpid(), world.port)
    assert {connection.laddr.ip for connection in server.net_connections()} == {"127.0.0.1"}
    assert os.getsid(server.pid) != os.getsid(0)


def test_one_seed_gives_one_world(tmp_path):
    def survey(name, seed):
        with EmbeddedWorld(tmp_path / name, seed=seed) as world, Client(world, "Alex") as client:
            return client(SURVEY)

    first = survey("first", -(2**63))
    assert first["bottom"] == "bedrock"
    assert {"air", "dirt", "stone", "deepslate", "iron_ore"} <= set(first["names"])
    assert survey("same", -(2**63)) == first
    assert survey("next", -(2**63) + 1) != first


@pytest.mark.parametrize("end", ["stop", "crash"])
def test_a_reopened_world_is_as_it_was_left(tmp_path, end):
    outcome = pytest.raises(UnavailableError, match="stopped") if end == "crash" else nullcontext()
    with (
        outcome,
        EmbeddedWorld(tmp_path, seed=1) as world,
        console(world) as rcon,
        Client(world, "Alex") as client,
    ):
        spot = arena(rcon, "Alex")
        client.arrive(spot)
        rcon("give Alex oak_log 5")
        rcon("give Alex iron_axe{Damage:7}")
        rcon(f"setblock {spot.offset(x=6)} clay")
        rcon(f"setblock {spot.offset(x=6)} air destroy")
        rcon(f"setblock {spot.offset(z=3)} gold_block")
        rcon("time set 5000")
        client("click(36); click(1, 1); await sync()")  # one log on the grid, four on the cursor
        age = query(rcon, "gametime")
        if end == "crash":
            client("await ticks(60)")  # it saves each second
            server_of(os.getpid(), world.port).kill()

    with EmbeddedWorld(tmp_path, seed=2) as world, console(world) as rcon, Client(world, "Alex") as client:
        assert client("return bot.time.age") >= age
        assert 5000 <= query(rcon, "daytime") < 7000
        client.arrive(spot)
        assert client(
            "return [block(0, 0, 3).name, drops(), item('iron_axe').durabilityUsed, bot.health]"
        ) == ["gold_block", [["clay_ball", 4]], 7, 20]
        assert client.inventory() == {"oak_log": 5, "iron_axe": 1}


@pytest.mark.long
@pytest.mark.parametrize("ticks", [0, 25, 45, 70])
def test_a_crash_during_a_throw_neither_loses_nor_doubles_the_item(tmp_path, ticks):
    """The last save may be from before the throw, from its flight or from after the catch."""
    crash = pytest.raises(UnavailableError, match="stopped")
    with (
        crash,
        EmbeddedWorld(tmp_path, seed=1, difficulty="peaceful") as world,
        console(world) as rcon,
        Client(world, "Alex") as alex,
        Client(world, "Steve"),
    ):
        spot = arena(rcon, "Alex")
        rcon(f"tp Steve {spot.offset(z=-3)}")
        rcon("give Alex diamond 5")
        alex.arrive(spot)
        with Client(world, "Passer"):
            pass
        wait_until(lambda: "Passer left" in world.log.read_text())  # which saves
        alex("await bot.look(0, 0, true); await ticks(2)")
        alex(f"click(36, 1, 4); await sync(); await ticks({ticks})")
        server_of(os.getpid(), world.port).kill()

    with closing(sqlite3.connect(tmp_path / "world.db")) as db:
        rows = db.execute("SELECT value FROM saved WHERE key LIKE 'player %' OR key LIKE 'contents %'")
        saved = b"".join(zlib.decompress(value) for (value,) in rows).decode()
    assert re.findall(r'"name":"diamond","count":(\d+)', saved) == ["5"]


def test_edits_outlast_the_unloading_of_their_chunks(client, rcon, spot):
    rcon(f"setblock {spot.offset(x=6)} gold_block")
    rcon(f"setblock {spot.offset(z=6)} clay")
    rcon(f"setblock {spot.offset(z=6)} air destroy")
    old_id = client("return (await until(() => bot.nearestEntity((entity) => entity.name === 'item'))).id")

    def reloaded():
        arena(rcon, "Alex")
        client("await until(() => !block(0, 0, 0)); await ticks(400)")
        rcon(f"tp Alex {spot}")
        client.arrive(spot)
        return client("return bot.nearestEntity((entity) => entity.name === 'item').id") != old_id

    wait_until(reloaded)
    assert client("return [block(6, 0, 0).name, drops()]") == ["gold_block", [["clay_ball", 4]]]


def test_killing_the_parent_leaves_a_saved_world_and_no_server(tmp_path):
    script = """if True:
        import pathlib, sys
        from minewright.world.embedded import EmbeddedWorld
        from tests.scene import console
        with EmbeddedWorld(pathlib.Path(sys.argv[1]), seed=1) as world, console(world) as rcon:
            rcon("setblock 0 200 0 gold_block")
            print(world.port, flush=True)
            input()
    """
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], stdin=-1, stdout=-1) as parent:
        server = server_of(parent.pid, int(parent.stdout.readline()))
        parent.kill()
    wait_until(lambda: not server.is_running() or server.status() == psutil.STATUS_ZOMBIE)
    with EmbeddedWorld(tmp_path, seed=1) as world, console(world) as rcon:
        assert rcon("fill 0 200 0 0 200 0 air replace gold_block") == "Successfully filled 1 block(s)"


def test_a_failed_start_names_its_cause(tmp_path, world):
    def fails(cause, folder, **options):
        with pytest.raises(UnavailableError, match=cause), EmbeddedWorld(folder, seed=1, **options):
            pass

    fails("address already in use", tmp_path, port=world.port)
    fails("in use by another server", world.log.parent)
    with closing(sqlite3.connect(tmp_path / "world.db")) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(BadInputError, match="has format 99"):
        EmbeddedWorld(tmp_path, seed=1)
    (tmp_path / "world.db").write_text("not a world" * 100)
    fails("unreadable", tmp_path)
    fails("File exists", tmp_path / "world.db")


@pytest.mark.parametrize("speed", [0, -1, float("nan"), float("inf")])
def test_an_impossible_speed_is_refused(world, speed):
    with pytest.raises(BadInputError, match="speed"):
        world.set_speed(speed)
