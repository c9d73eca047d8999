"""A full disk shows itself as a fault of SQLite, Chroma, a file or the world. This names the cause."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from minewright.errors import UnavailableError

NEARLY_FULL = 32 << 20
"""Closing the databases gives a few megabytes back."""


@contextmanager
def minding(*folders: Path) -> Iterator[None]:
    """Turns a failure to write to these into a stop that the run can resume from."""
    try:
        yield
    except Exception as error:
        cure = "What was saved is safe. Free some space, then go on with `minewright resume`."
        for folder in filter(Path.exists, folders):
            if shutil.disk_usage(folder).free < NEARLY_FULL:
                raise UnavailableError(f"The disk that holds {folder} is full. {cure}") from error
        if isinstance(error, sqlite3.DatabaseError):
            raise UnavailableError(f"Cannot save the run in {folders[0]}: {error}.") from error
        raise
