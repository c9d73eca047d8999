"""Text files as people save them. Every file that a user may have written is read here."""

import logging
import re
import tomllib
from pathlib import Path
from typing import Any

from bs4 import UnicodeDammit

from minewright.errors import BadInputError

# For a file with no byte-order mark. Latin-1 takes any byte, so the library never guesses a code page.
ENCODINGS = ["utf-8", "windows-1252", "latin-1"]
# tomllib's memory grows with the square of such a key's length.
ENDLESS_KEY = re.compile(r"""(?:\. *[\w"'-]++ *){100}""")

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of every empty file


def read_text(path: Path, megabytes: int = 1) -> str:
    """In UTF-8, UTF-16 or Windows-1252, with any system's line ends."""
    try:
        # The size is found by reading, since a pipe does not tell it.
        with path.open("rb") as file:
            content, more = file.read(megabytes << 20), file.read(1)
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}.") from None
    if more:
        raise BadInputError(f"{path} is over the limit of {megabytes} MB.")
    text = UnicodeDammit(content, user_encodings=ENCODINGS).unicode_markup or ""
    if "\0" in text:
        raise BadInputError(f"{path} is not plain text. Save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path) -> dict[str, Any]:
    """Its keys come in lower case, with underscores for hyphens and spaces."""
    try:
        written = _parsed(read_text(path))
    except RecursionError:
        raise BadInputError(f"{path} is nested too deeply. Write each line as name = value.") from None
    except ValueError as error:
        advice = """Write name = "value", and a Windows path in 'single' quotes."""
        raise BadInputError(f"{path} is not valid TOML: {error}. {advice}") from None
    values: dict[str, Any] = {}
    for key, value in written.items():
        if (name := re.sub("[- ]", "_", key.lower())) in values:
            raise BadInputError(f"{path} has {name[:80]} twice. Make one line of the two.")
        values[name] = value
    return values


def _parsed(text: str) -> dict[str, Any]:
    if ENDLESS_KEY.search(text):
        raise RecursionError
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Only now, because inside a valid string these marks are the user's own.
        return tomllib.loads(_as_typed(text))


def _as_typed(text: str) -> str:
    """Without the code fence, curly quotes, hard spaces and minus signs of a page that was copied."""
    text = re.sub(r"(?m)^```\w* *$", "", text)
    text = re.sub(r"\u2018([^\u2018\n]*?)\u2019(?!\w)", r"'\1'", text)
    return text.translate(str.maketrans("\u201c\u201d\u201e\u00a0\u2212", '""" -'))
