"""Stands in for `java` and Mojang's server. It reads the same files, and serves the embedded world."""

import json
import os
import signal
import socket
import sys
from pathlib import Path

if sys.argv[1] == "-version":
    print('openjdk version "17.0.15" 2025-04-15', file=sys.stderr)
    sys.exit()

from minewright.world.embedded import EmbeddedWorld

Path("started.json").write_text(
    json.dumps({"pid": os.getpid(), "argv": sys.argv[1:], "env": dict(os.environ)})
)
settings = dict(line.split("=", 1) for line in Path("server.properties").read_text().splitlines())
assert "eula=true" in Path("eula.txt").read_text()
if Path("world/session.lock").exists():
    print("[main/ERROR]: Failed to start the minecraft server")
    sys.exit()

seed, port = int(settings["level-seed"]), int(settings["server-port"])
with (
    EmbeddedWorld(Path("world"), seed=seed, difficulty=settings["difficulty"], port=port),
    socket.create_server((settings["server-ip"], int(settings["rcon.port"]))),
):
    # Like the real one, it carries on when its input closes.
    if "stop\n" not in sys.stdin:
        signal.pause()
print("[Server thread/INFO]: Stopping server")
