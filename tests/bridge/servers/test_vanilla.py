"""`world vanilla` and `--world vanilla`, with stand-ins for Mojang's site and for Java."""

import hashlib
import io
import json
import shlex
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import psutil
import pytest
from platformdirs import user_cache_path

from minewright.bridge.ping import server_version
from tests.command import COMMAND
from tests.scene import wait_until

JAR = b"PK, and no more of a server than that"


class Mojang(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        content = self.server.files.get(self.path)
        self.send_response(200 if content else 503)
        self.end_headers()
        self.wfile.write(content or b"")

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def mojang(monkeypatch, tmp_path):
    """Also a cache that holds no jar, and the stand-in as JAVA_HOME."""
    cache = tmp_path / "cache" / "minewright"
    cache.mkdir(parents=True)
    for packages in user_cache_path("minewright").glob("npm-*"):
        (cache / packages.name).symlink_to(packages)
    java = tmp_path / "jdk" / "bin" / "java"
    java.parent.mkdir(parents=True)
    stand_in = [
        "env",
        f"XDG_CACHE_HOME={cache.parent}",
        sys.executable,
        str(Path(__file__).with_name("java.py")),
    ]
    java.write_text(f'#!/bin/sh\nexec {shlex.join(stand_in)} "$@"\n')
    java.chmod(0o755)

    with HTTPServer(("127.0.0.1", 0), Mojang) as site:
        url = f"http://127.0.0.1:{site.server_port}"
        jar = {"url": f"{url}/server.jar", "sha1": hashlib.sha1(JAR).hexdigest(), "size": len(JAR)}
        needs = {"1.20.4": 17, "1.21.4": 99}
        pages = {
            f"/{version}": {"downloads": {"server": jar}, "javaVersion": {"majorVersion": oldest}}
            for version, oldest in needs.items()
        }
        pages["/manifest"] = {"versions": [{"id": version, "url": f"{url}/{version}"} for version in needs]}
        site.files = {path: json.dumps(page).encode() for path, page in pages.items()} | {"/server.jar": JAR}
        site.asked = []
        monkeypatch.setenv("MINECRAFT_MANIFEST_URL", f"{url}/manifest")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("XDG_CACHE_HOME", str(cache.parent))
        monkeypatch.setenv("JAVA_HOME", str(java.parents[1]))
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        yield site
        site.shutdown()


def started(folder):
    return json.loads((folder / "started.json").read_text())


def test_a_run_starts_and_stops_the_server_and_resumes_offline(command, mojang, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    run, folder = Path("my rún"), Path("my rún/world")
    flags = ["--world", "vanilla", "--accept-eula", "--seed", "7", "--difficulty", "peaceful"]
    status, said = command("run", run, "--model", "none", "--goal", "1 dirt", *flags)
    assert status == 0, said
    assert (folder / "server.log").read_text().endswith("Stopping server\n")
    assert Path(started(folder)["argv"][-2]).read_bytes() == JAR
    assert "OPENAI_API_KEY" not in started(folder)["env"]
    properties = folder / "server.properties"
    assert set(properties.read_text().split()) >= {
        *("server-ip=127.0.0.1", "online-mode=false", "gamemode=survival"),
        *("level-seed=7", "spawn-protection=0", "enable-rcon=true"),
    }

    properties.write_text(properties.read_text() + "view-distance=6\n")
    Path("count.js").write_text("async function count() { return have('dirt') }")
    status, said = command("exec", "count.js", "--run", run, "--json")
    assert (status, '"value":1' in said) == (0, True), said
    assert mojang.asked == ["/manifest", "/1.20.4", "/server.jar"]
    assert "view-distance=6" in properties.read_text().split()


def test_the_server_saves_and_stops_when_the_command_is_killed(tmp_path):
    arguments = [COMMAND, "world", "vanilla", tmp_path / "w", "--port", "0", "--accept-eula"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as serving:
        try:
            address = next(line for line in serving.stdout if " is at " in line).split()[-1]
            assert server_version("127.0.0.1", int(address.removeprefix("127.0.0.1:"))) == "1.20.4"
            left = psutil.Process(serving.pid).children(recursive=True)
        finally:
            serving.kill()
    wait_until(lambda: all(not p.is_running() or p.status() == psutil.STATUS_ZOMBIE for p in left))
    assert (tmp_path / "w/server.log").read_text().endswith("Stopping server\n")


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("answer", [io.StringIO("y\n"), Keyboard("n\n"), Keyboard("\n"), Keyboard("")])
def test_nothing_is_fetched_until_the_user_accepts_the_eula(command, mojang, monkeypatch, answer):
    monkeypatch.setattr(sys, "stdin", answer)
    status, said = command("world", "vanilla", "w")
    assert (status, mojang.asked, Path("w/eula.txt").exists()) == (2, [], False)
    assert "https://aka.ms/MinecraftEULA). If you do, add --accept-eula" in said


def test_a_yes_at_the_terminal_accepts_it_and_an_old_java_is_named(command, mojang, monkeypatch):
    monkeypatch.setattr(sys, "stdin", Keyboard("y\n"))
    status, said = command("world", "vanilla", "w", "--minecraft", "1.21.4")
    assert (status, "eula=true" in Path("w/eula.txt").read_text()) == (3, True)
    assert "Minecraft 1.21.4 needs Java 99 or newer, and this computer has only Java " in said
    assert "/server.jar" not in mojang.asked


@pytest.mark.parametrize(
    ("path", "content", "sentence"),
    [
        ("/server.jar", JAR.swapcase(), "does not have the size and SHA-1"),
        ("/server.jar", JAR[:9], "does not have the size and SHA-1"),
        ("/server.jar", None, "503 Service Unavailable"),
        ("/manifest", None, "Check the network"),
        ("/manifest", b"<html>Sign in to the hotel's network", "does not describe Minecraft's versions"),
    ],
)
def test_a_bad_download_is_named_and_not_kept(command, mojang, tmp_path, path, content, sentence):
    mojang.files[path] = content
    status, said = command("world", "vanilla", "--accept-eula")
    assert (status, sentence in said) == (3, True), said
    assert not list((tmp_path / "cache/minewright/vanilla").glob("*/server.*"))


@pytest.mark.parametrize(
    ("files", "flags", "expected", "sentence"),
    [
        ({}, ["--minecraft", "../1.8"], 2, "The bot cannot play Minecraft '../1.8'"),
        ({}, ["--minecraft", "1.19"], 2, "lists no Minecraft 1.19"),
        ({"server.properties": "online-mode=true"}, [], 2, "holds a server of yours"),
        ({"minecraft-version.txt": "1.21.4"}, ["--minecraft", "1.20.4"], 2, "1.20.4 could damage it"),
        ({"world/session.lock": ""}, ["--port", "0"], 3, "could not start: [main/ERROR]: Failed to start"),
    ],
)
def test_a_world_that_cannot_be_served_says_why(command, files, flags, expected, sentence):
    Path("w/world").mkdir(parents=True)
    for name, text in files.items():
        Path("w", name).write_text(text)
    status, said = command("world", "vanilla", "w", "--accept-eula", *flags)
    assert (status, sentence in said) == (expected, True), said
    assert {name: Path("w", name).read_text() for name in files} == files


def test_a_port_in_use_is_named(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, said = command("world", "vanilla", "--accept-eula", "--port", port)
    assert (status, f"Port {port} is in use" in said) == (3, True)
