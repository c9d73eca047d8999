"""Behind a proxy that answers a ping with the version that it is asked in."""

from pathlib import Path

import pytest

from minewright.bridge.body import Body
from minewright.runner.settings import Settings


@pytest.fixture
def greet(command, releases):
    Path("greet.js").write_text("async function greet() { return 'hello'; }")
    return lambda kind, *flags: command("exec", "greet.js", "--server", f"127.0.0.1:{releases[kind]}", *flags)


@pytest.mark.parametrize("kind", ["paperProxy", "vanillaProxy"])
def test_speaks_the_version_that_the_server_behind_asks_for(releases, kind):
    with Body("127.0.0.1", releases[kind], "Visitor") as body:
        assert (body.version, body.observe().health) == ("1.20.6", 20)


def test_the_user_can_name_the_version(greet):
    status, said = greet("muteProxy", "--minecraft", "1.20.6")
    assert status == 0
    assert "hello" in said


def test_a_wrong_version_from_the_user_is_not_overruled(greet):
    status, said = greet("paperProxy", "--minecraft", "1.21.1")
    assert status == 3
    assert "it runs Minecraft 1.20.6, not 1.21.1; pass --minecraft 1.20.6" in said


def test_a_version_that_does_not_exist_is_bad_input(greet):
    status, said = greet("paperProxy", "--minecraft", "1.21.44")
    assert status == 2
    assert "No game data for Minecraft '1.21.44'" in said


def test_a_server_that_is_too_new_has_its_cure_named(greet):
    status, said = greet("newProxy")
    assert status == 3
    assert "it runs Minecraft '99.1'" in said
    assert "ViaBackwards" in said


def test_a_goal_from_a_later_version_names_the_flag(command, releases):
    server = f"127.0.0.1:{releases['paperProxy']}"
    status, said = command("run", "--server", server, "--model", "none", "--goal", "wolf_armor")
    assert status == 2
    assert "if it is not 1.20.4, name it with --minecraft" in said


def test_a_resume_keeps_the_version_at_a_new_port_and_can_change_it():
    saved = Settings(server="localhost:1", minecraft="1.21.1")
    assert saved.changed({"server": "localhost:2"}).version_to_speak == "1.21.1"
    assert saved.changed({"minecraft": "1.21.4"}).version_to_speak == "1.21.4"
    assert saved.changed({"world": "embedded"}, new_world=True).minecraft == "1.20.4"
    assert Settings(server="localhost:1").version_to_speak is None
