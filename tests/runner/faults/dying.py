"""The command, killed inside one of its own writes: python dying.py rename|commit N ARGUMENTS..."""

import itertools
import os
import signal
import sqlite3
import sys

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


sqlite3.connect = traced
sys.addaudithook(lambda event, _: before(event.removeprefix("os.")))
sys.exit(main())
