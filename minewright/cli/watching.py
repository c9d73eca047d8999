"""A session in the terminal, down to the summary and the exit status."""

import gc
import shlex
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from socket import socket

from minewright.cli.dashboard import watched
from minewright.cli.options import INTERRUPTED
from minewright.curriculum.reading.lists import Entry, entries
from minewright.errors import BadInputError, UnavailableError
from minewright.runner.assembly import Parts
from minewright.runner.narration import Narrator
from minewright.runner.session import Session
from minewright.system.text import read_text


def goals_in(file: Path | None) -> list[Entry]:
    if not file:
        return []
    if not (goals := entries(read_text(file), str(file))):
        raise BadInputError(f"{file} holds no goal. Write one on each line.")
    return goals


def watch(session: Session, *, dashboard: bool, listener: socket | None = None) -> int:
    gc.freeze()  # Modules and game data live to the end, and each full collection would spend 0.1 s on them.
    terminal = session.terminal
    session.journal.listeners.append(Narrator(terminal).show)
    resume = f"minewright resume {_quoted(session.run.path)}"
    try:
        with watched(session.run, listener, terminal) if dashboard or listener else nullcontext():
            result = session.play(Parts())
        ending, status = result.ending, 0 if result.ok else 1
    except KeyboardInterrupt:
        ending, status = "Interrupted.", INTERRUPTED
    except UnavailableError as error:
        raise UnavailableError(f"{error} Then: {resume}") from error
    finally:
        terminal.rest()
    terminal.say(f"\n{ending}", "bold")
    session.status().show(terminal)
    terminal.say(f"\nTo go on: {resume}")
    return status


def _quoted(path: Path) -> str:
    """For the user's shell. cmd.exe would take single quotes for part of the name."""
    return subprocess.list2cmdline([path]) if sys.platform == "win32" else shlex.quote(str(path))
