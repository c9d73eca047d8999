"""Ctrl-C is for the main process, which then stops the bot and the world in order."""

import subprocess
import sys
from typing import TypedDict


class _Apart(TypedDict, total=False):
    creationflags: int
    start_new_session: bool


def apart_from_ctrl_c() -> _Apart:
    """Arguments for Popen, so that Ctrl-C reaches neither the child nor its own children."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"start_new_session": True}
