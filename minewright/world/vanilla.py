"""Mojang's own server, serving a survival world to this computer alone."""

import re
import secrets
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import Self

from minewright.errors import BadInputError, UnavailableError
from minewright.game.data import OLDEST, releases
from minewright.system.signals import apart_from_ctrl_c
from minewright.world.jar import release, server_jar
from minewright.world.java import find_java, java_environment

DEFAULT_VERSION = "1.20.4"
EULA = "https://aka.ms/MinecraftEULA"
KEEPER = Path(__file__).with_name("keeper.py")
PATIENCE_SECONDS = 600


class VanillaWorld:
    """Runs the world saved in `folder`, or a new one from `seed`, for the length of a `with` block."""

    host = "127.0.0.1"
    rcon_port: int
    _process: subprocess.Popen[bytes]

    def __init__(
        self, folder: Path, *, seed: int, version: str | None = None, difficulty: str = "easy", port: int = 0
    ) -> None:
        if not 0 <= port <= 65535:
            raise BadInputError(f"There is no port {port}. Use 1 to 65535, or 0 for any free one.")
        self.folder, self.port, self.log = folder, port, folder / "server.log"
        self.rcon_password = secrets.token_hex(16)
        self._seed, self._difficulty = seed, difficulty
        self._properties, self._eula = folder / "server.properties", folder / "eula.txt"
        self._version_note = folder / "minecraft-version.txt"
        self.version = self._choose_version(version and version.strip())

    @property
    def eula_accepted(self) -> bool:
        said = self._eula.read_bytes() if self._eula.exists() else b""
        return bool(re.search(rb"(?im)^\s*eula\s*=\s*true\s*$", said))

    def accept_eula(self) -> None:
        """Writes down the user's answer. Nothing but the user may decide this."""
        self.folder.mkdir(parents=True, exist_ok=True)
        self._eula.write_text(f"# The user accepted {EULA}\neula=true\n")

    def __enter__(self) -> Self:
        if not self.eula_accepted:
            raise BadInputError(
                f"Mojang's server runs only once you accept its EULA ({EULA}). "
                "If you do, add --accept-eula. A run that has been made goes on with `minewright resume`."
            )
        java = find_java(release(self.version).java, self.version)
        command = [java, "-Xmx2G", "-jar", str(server_jar(self.version)), "nogui"]
        with self._reserve(self.port) as game, self._reserve(0) as rcon:
            self.port, self.rcon_port = game.getsockname()[1], rcon.getsockname()[1]
        self._configure()
        with self.log.open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-I", KEEPER, *command],
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=java_environment(),
                **apart_from_ctrl_c(),
            )
        try:
            self._wait_until_ready()
        except BaseException:
            self._process.communicate()
            raise
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._process.communicate()
        if kind is None and self._process.returncode:
            raise self._failure("stopped")

    def restart(self) -> None:
        """Starts it again on the same port."""
        if self._process.returncode is None:
            self._process.communicate()
        self.__enter__()

    def check(self) -> None:
        """Raises UnavailableError, with the cause, if the server is no longer running."""
        if self._process.poll() is not None:
            raise self._failure("stopped")

    def _choose_version(self, asked: str | None) -> str:
        saved = self._version_note.read_text().strip() if self._version_note.exists() else None
        if not saved and self._properties.exists():
            raise BadInputError(
                f"{self.folder} holds a server of yours, whose settings this would change. "
                "Name another folder, or start that server yourself and use --server."
            )
        version, known = asked or saved or DEFAULT_VERSION, list(releases())
        if version not in known:
            raise BadInputError(
                f"The bot cannot play Minecraft {version[:20]!r}. Use a release from {OLDEST} to {known[-1]}."
            )
        if saved and saved != version:
            raise BadInputError(
                f"The world in {self.folder} is of Minecraft {saved}, and {version} could damage it. "
                f"Use --minecraft {saved}, or start a new world."
            )
        return version

    def _reserve(self, port: int) -> socket.socket:
        try:
            return socket.create_server((self.host, port))
        except OSError:
            raise UnavailableError(f"Port {port} is in use. Choose another with --port.") from None

    def _configure(self) -> None:
        """Sets what the agent depends on, and keeps whatever else the user has changed."""
        ours = {
            "server-ip": self.host,  # RCON listens there too
            "server-port": self.port,
            "online-mode": "false",
            "enforce-secure-profile": "false",
            "white-list": "false",
            "gamemode": "survival",
            "difficulty": self._difficulty,
            "level-seed": self._seed,
            "spawn-protection": 0,
            "allow-flight": "true",  # or a bot that lags in mid-jump is kicked
            "enable-rcon": "true",
            "rcon.port": self.rcon_port,
            "rcon.password": self.rcon_password,
        }
        self._version_note.write_text(f"{self.version}\n")
        self._properties.touch(mode=0o600)
        lines = self._properties.read_bytes().splitlines()
        kept = [line for line in lines if line.partition(b"=")[0].strip().decode("latin-1") not in ours]
        added = [f"{name}={value}".encode() for name, value in ours.items()]
        self._properties.write_bytes(b"\n".join([*kept, *added, b""]))

    def _wait_until_ready(self) -> None:
        """RCON is the last thing that the server opens."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex((self.host, self.rcon_port)) == 0:
                    return
            time.sleep(0.2)
        raise self._failure("could not start")

    def _failure(self, what: str) -> UnavailableError:
        lines = self.log.read_text(errors="replace").splitlines()
        causes = [line for line in lines if re.search("ERROR|FAILED|Error|Exception", line)] or lines[-1:]
        cause = causes[0].strip() if causes else "it gave no reason"
        return UnavailableError(f"The vanilla server {what}: {cause}. Its log is {self.log}")
