"""Signing in to a Microsoft account, which a server in online mode asks for."""

import subprocess
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path
from pydantic import BaseModel

from minewright.errors import UnavailableError
from minewright.system.node import NODE, node_environment

SCRIPT = Path(__file__).parent / "js/runtime/account.js"


class _Progress(BaseModel):
    page: str = ""
    code: str = ""
    error: str = ""


def sign_in(label: str, show: Callable[[str], object]) -> Path:
    """The folder of tokens to join with. If `label` has none yet, shows a code and waits for the user."""
    tokens = user_cache_path("minewright") / "accounts"
    tokens.mkdir(mode=0o700, parents=True, exist_ok=True)
    error = ""
    # It exits when its input closes, so it never outlives this process.
    with subprocess.Popen(
        [NODE, SCRIPT, label, tokens],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=node_environment(),
    ) as node:
        assert node.stdout
        for progress in map(_Progress.model_validate_json, node.stdout):
            error = progress.error
            if progress.code:
                show(f"To sign in to Microsoft, open {progress.page} and enter the code {progress.code}")
    if node.returncode:
        raise UnavailableError(
            f"Could not sign in to Microsoft ({error or f'exit status {node.returncode}'}). "
            "Try again with an account that owns Minecraft: Java Edition."
        )
    return tokens
