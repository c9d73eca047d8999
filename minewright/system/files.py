"""Reading and writing the files that must outlive a crash."""

import os
import re
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import ValidationError

from minewright.errors import BadInputError
from minewright.system.text import read_text


def write_whole(path: Path, content: str | bytes) -> None:
    """After a crash the file holds the old content or the new, never a part."""
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("wb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def check_replaceable(path: Path, mark: str) -> None:
    """A command may replace only its own earlier output, in which the pattern `mark` is found."""
    if path.is_file() and path.stat().st_size:
        with suppress(BadInputError):
            if re.search(mark, read_text(path, megabytes=500)):
                return
        raise BadInputError(f"{path} exists, and this command did not write it. Name another, or delete it.")


def check_format(path: Path, found: object, known: int) -> None:
    if found not in range(1, known + 1):
        raise BadInputError(
            f"{path} has format {found}, and this Minewright reads format {known}. Upgrade Minewright."
        )


def first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    where = ".".join(str(part) for part in fault["loc"])
    what = fault["msg"].removeprefix("Value error, ").rstrip(".")
    return f"{where}: {what}" if where else what


def check_out(out: Path, endings: tuple[str, ...], mark: str) -> None:
    """So that a slip, such as --out run.db, overwrites nothing of value."""
    if out.suffix.lower() not in endings:
        raise BadInputError(f"{out} should end in {endings[0]}.")
    check_replaceable(out, mark)


def lock_folder(folder: Path, refusal: str) -> AbstractContextManager[object]:
    """Makes it if need be, and keeps other processes out until the lock is let go."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        return FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise BadInputError(refusal) from None
