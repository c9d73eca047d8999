"""The `minewright` command, run as a user runs it."""

import json
import subprocess
import sys
from contextlib import chdir, closing, redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from unittest.mock import patch

from minewright.cli import main
from minewright.journal.store import Journal

COMMAND = Path(sys.executable).with_name("minewright")
QUICK = ["--speed", "20", "--difficulty", "peaceful"]


def run_here(*arguments, cwd=None):
    """The command's own `main`, in this process, which saves the seconds that its imports take."""
    argv, out, err = ["minewright", *map(str, arguments)], StringIO(), StringIO()
    with (
        chdir(cwd or "."),
        patch("sys.argv", argv),
        patch("signal.signal"),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        return subprocess.CompletedProcess(argv, main(), out.getvalue(), err.getvalue())


def run_apart(*arguments, cwd=None):
    return subprocess.run([COMMAND, *map(str, arguments)], capture_output=True, text=True, cwd=cwd)


def minewright(*arguments, status=0, cwd=None, apart=False):
    done = (run_apart if apart else run_here)(*arguments, cwd=cwd)
    assert "Traceback" not in done.stderr
    assert done.returncode == status, done.stdout + done.stderr
    return done


def as_json(*arguments, **options):
    return json.loads(minewright(*arguments, "--json", **options).stdout)


def events(run, kind):
    with closing(Journal(run / "run.db")) as journal:
        return [event for event in journal.events() if event.type == kind]
