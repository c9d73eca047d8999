"""The command, killed inside one of its own writes, or as the bot clicks on a block.

python dying.py rename|commit|click N ARGUMENTS...
"""

import itertools
import json
import os
import signal
import sqlite3
import sys
from pathlib import Path

from minewright.bridge import process
from minewright.cli import main

kind, fatal = sys.argv.pop(1), int(sys.argv.pop(1))
writes, connect = itertools.count(1), sqlite3.connect


def before(write):
    if write == kind and next(writes) == fatal:
        os.kill(os.getpid(), signal.SIGKILL)


def traced(*arguments, **options):
    db = connect(*arguments, **options)
    db.set_trace_callback(lambda statement: before(statement.lower()))
    return db


if kind == "click":
    hook = json.dumps(str(Path(__file__).with_suffix(".js")), ensure_ascii=False)
    armed = process.node_environment() | {
        "NODE_OPTIONS": f"--require {hook}",
        "DYING": f"{os.getpid()} {fatal}",
    }
    process.node_environment = armed.copy
sqlite3.connect = traced
sys.addaudithook(lambda event, _: before(event.removeprefix("os.")))
sys.exit(main())
