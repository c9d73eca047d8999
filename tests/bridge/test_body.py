import os
import signal
import socket
import threading

import psutil
import pytest

from minewright.bridge import body as body_module
from minewright.bridge.body import Body
from minewright.bridge.messages import Program
from minewright.errors import BodyLostError, UnavailableError
from tests.scene import wait_until


def bridge_processes():
    """Each relay of this test process, followed by its Node."""
    relays = [child for child in psutil.Process().children() if "relay.py" in " ".join(child.cmdline())]
    return [process for relay in relays for process in (relay, *relay.children())]


@pytest.fixture
def own_body(world):
    """A body that the test may break, with its Node."""
    others = bridge_processes()
    with Body(world.host, world.port, "Fragile") as joined:
        _, node = processes = [process for process in bridge_processes() if process not in others]
        yield joined, node
    wait_until(lambda: all(not p.is_running() or p.status() == psutil.STATUS_ZOMBIE for p in processes))
    assert bridge_processes() == others


def test_observes_the_game(scene):
    scene.put((4, 0, 0), "oak_log")
    scene.give(stick=70)
    scene.succeed("")
    seen = scene.body.observe()
    assert (scene.body.version, seen.inventory, seen.blocks["oak_log"]) == ("1.20.4", {"stick": 70}, 4)
    assert seen.biome
    assert seen.ticks > 0


def test_an_unreachable_server_is_named_in_one_line():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        with pytest.raises(UnavailableError, match=f"^[^\n]*127.0.0.1:{port}[^\n]*$"):
            Body("127.0.0.1", port, "Tester").__enter__()


@pytest.mark.parametrize("fault", [psutil.Process.kill, psutil.Process.suspend])
def test_joins_again_after_node_dies_or_hangs(own_body, monkeypatch, fault):
    body, node = own_body
    fault(node)
    with monkeypatch.context() as patch:
        patch.setattr(body_module, "ANSWER_TIMEOUT", 1)
        with pytest.raises(BodyLostError):
            body.run(Program(code="async function skill() {}"), 30)
    assert body.run(Program(code="async function skill() { return 1 }"), 30).value == 1


def test_a_lost_connection_is_no_skills_fault(own_body, world):
    body, _ = own_body
    with Body(world.host, world.port, "Fragile"), pytest.raises(BodyLostError, match="same name"):
        body.run(Program(code="async function skill() { await new Promise(() => {}) }"), 30)
    assert body.observe().health == 20


def test_node_is_told_no_secrets(monkeypatch, request):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    _, node = request.getfixturevalue("own_body")
    assert "OPENAI_API_KEY" not in node.environ()


def test_ctrl_c_stops_the_bot_and_leaves_the_body_usable(scene):
    pacing = f"for (;;) {{ await goTo({scene.vec(9, 0, 0)}); await goTo({scene.vec(-9, 0, 0)}); }}"
    scene.succeed("")
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it off
    threading.Timer(1, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        scene.body.run(Program(code=f"async function pace() {{ {pacing} }}"), 60)
    slid = scene.succeed("""
        await bot.waitForTicks(20); // It may have been stopped in a leap.
        const from = bot.entity.position;
        await bot.waitForTicks(40);
        return from.distanceTo(bot.entity.position);
    """)
    assert slid < 1
