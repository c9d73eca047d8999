"""Where the page listens. A run remembers its port, so that an open page finds it again."""

import os
import socket
from contextlib import suppress

from minewright.errors import BadInputError
from minewright.runner.folder import RunFolder
from minewright.system.files import write_whole

HOST, USUAL_PORT = "127.0.0.1", 7717


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        raise BadInputError(f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}.") from None


def listen_for(run: RunFolder) -> socket.socket:
    """On the port that it last had, or the usual one. If that is taken, on any."""
    try:
        return listen(last_port(run) or USUAL_PORT)
    except BadInputError:
        return listen(0)


def last_port(run: RunFolder) -> int | None:
    with suppress(OSError, ValueError):
        if 0 < (port := int((run.path / ".port").read_bytes())) < 2**16:
            return port
    return None


def remember(run: RunFolder, listener: socket.socket) -> None:
    with suppress(OSError):  # A run that cannot be written to can still be looked at.
        write_whole(run.path / ".port", str(listener.getsockname()[1]))


def address(listener: socket.socket, token: str) -> str:
    return f"http://{HOST}:{listener.getsockname()[1]}/?token={token}"
