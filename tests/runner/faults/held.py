"""The command, which begins no second goal until its folder has a file `go`: python held.py ARGUMENTS..."""

import itertools
import sys
import time
from pathlib import Path

from minewright.cli import main
from minewright.journal.store import Journal

goals, emit = itertools.count(1), Journal.emit


def held(journal, event):
    if event.type == "goal_started" and next(goals) == 2:
        while not Path("go").exists():
            time.sleep(0.02)
    emit(journal, event)


Journal.emit = held
sys.exit(main())
