"""The environment and .env, which hold settings and API keys."""

import io
import os
import re
from collections.abc import Iterator
from pathlib import Path

from dotenv.parser import Binding, parse_stream
from dotenv.variables import parse_variables

from minewright.errors import BadInputError
from minewright.system.options import unquoted
from minewright.system.text import read_text

DOTENV = Path(".env")
PREFIX = "MINEWRIGHT_"
ADDED_UP = ("protect", "price")
"""One more protected area or price must not lift the others, wherever each is written."""


def variables() -> dict[str, str]:
    """The environment, over .env. That file never enters os.environ, which child processes inherit."""
    found: dict[str, str] = {}
    added_up = [PREFIX + name.upper() for name in ADDED_UP]
    for written, text in [*_in_dotenv(), *os.environ.items()]:
        name, value = written.upper(), unquoted(text)
        if value:
            found[name] = f"{found[name]}|{value}" if name in added_up and name in found else value
    return found


def _in_dotenv() -> Iterator[tuple[str, str]]:
    """Every line in turn, where dotenv_values would skip a broken one and keep the last of a name."""
    if not DOTENV.exists() or DOTENV.is_dir():  # a virtual environment may have that name
        return
    known = dict(os.environ)
    for line in parse_stream(io.StringIO(read_text(DOTENV))):
        if fault := _fault(line):
            # The line is not shown, as it may hold a key.
            raise BadInputError(f"{DOTENV}, line {_number(line)}, cannot be read. {fault}")
        if line.key and line.value is not None:
            known[line.key] = "".join(part.resolve(known) for part in parse_variables(line.value))
            yield line.key, known[line.key]


def _fault(line: Binding) -> str | None:
    if not line.error and line.key is None:  # a comment
        return None
    if line.key is None or line.value is None or not re.fullmatch(r"[\w.-]+", line.key):
        return "Write NAME=value with nothing before it, and close any quote."
    if re.search(rf"(?i)({PREFIX}|OPENAI_)\w{{1,40}}\s*=", line.value):
        return "Its value runs on into another setting. Close its quote, and give each setting a line."
    if line.key.upper().startswith(PREFIX) and re.search(r"[\a-\r]", line.value):
        return "Keep its value on one line, and put a Windows path in 'single' quotes."
    return None


def _number(line: Binding) -> int:
    """The parser counts from the blank lines before it."""
    text = line.original.string
    return line.original.line + text.removesuffix(text.lstrip()).count("\n")
