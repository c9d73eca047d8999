"""Who may use the page: only whoever has the address that was printed, with its token.

There is no cookie, since a browser would send that to every other port of this machine too.
"""

import hmac
import os
import secrets
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from fastapi import Request
from filelock import FileLock
from platformdirs import user_state_path

from minewright.journal.store import Reader
from minewright.runner.folder import RunFolder

KEY_BYTES = 32
OWN_NAMES = ("127.0.0.1", "localhost")
LONGEST_REQUEST = 1_000_000
NO_TOKEN = "Open the whole address that Minewright printed, with its token."


def token_for(run: RunFolder) -> str:
    """The same each time, so that a run keeps its address. It is not in the folder, which people pass on."""
    with closing(Reader(run.path / "run.db")) as journal:
        born = journal.time_before(2)
    return _signed(_users_key(), os.fsencode(f"{run.path.resolve()} {born}"))[:48]


class Gate:
    """An open page goes on asking once its server has gone, and anyone may take the port then.

    So the page does not send its token. It sends a pass that is made from it, for one visit at one port.
    """

    def __init__(self, token: str, port: int) -> None:
        self.port, self.visit = port, secrets.token_hex(16)
        self._keys = token, _signed(token.encode(), f"{port} {self.visit}".encode())

    def refusal(self, request: Request) -> tuple[int, str] | None:
        headers, path = request.headers, request.scope["path"]
        host = headers.get("host", "")
        # Or any site could pass for this one, by pointing a name of its own at this machine.
        if host.rsplit(":", 1)[0] not in OWN_NAMES:
            return 400, f"This server answers only as {' or '.join(OWN_NAMES)}."
        is_link = path == "/" and headers.get("sec-fetch-dest") == "document"
        is_foreign = headers.get("sec-fetch-site", "none") not in ("same-origin", "none") and not is_link
        if is_foreign or headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, "This server answers only its own page."
        if path != "/visit" and not self._has_key(request):
            return 403, NO_TOKEN
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > LONGEST_REQUEST:
            return 413, f"A request must state its length, which is at most {LONGEST_REQUEST:,} bytes."
        return None

    def _has_key(self, request: Request) -> bool:
        in_address = request.query_params.get("token", "") if request.method == "GET" else ""
        given = request.headers.get("authorization", "").removeprefix("Bearer ") or in_address
        return any(hmac.compare_digest(given.encode(), key.encode()) for key in self._keys)


def _signed(key: bytes, text: bytes) -> str:
    return hmac.new(key, text, "sha256").hexdigest()


def _users_key() -> bytes:
    """One that others could have read is replaced. One that cannot be kept does for this once."""
    file, fresh = user_state_path("minewright") / "dashboard.key", secrets.token_bytes(KEY_BYTES)
    with suppress(OSError):
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        with FileLock(file.with_suffix(".lock")):
            if _is_private(file) and len(kept := file.read_bytes()) == KEY_BYTES:
                return kept
            with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:  # for its owner alone
                draft.write(fresh)
            Path(draft.name).replace(file)
    return fresh


def _is_private(file: Path) -> bool:
    if not file.is_file():
        return False
    status = file.stat()
    # Windows has no such modes, and keeps a user's own folders from others.
    return os.name == "nt" or (status.st_uid == os.getuid() and not status.st_mode & 0o077)
