"""The statistics that a vanilla world keeps of each player, and the names that go with them."""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple
from uuid import UUID

from pydantic import BaseModel, Field, OnErrorOmit, TypeAdapter, ValidationError

from minewright.errors import BadInputError
from minewright.system.files import first_fault
from minewright.system.text import read_text

FOLDERS = ("players/stats", "stats", "world/players/stats", "world/stats", ".")
"""Minecraft 26.1 moved stats/ into players/. A server's folder holds its world."""
USERCACHE = "usercache.json"
USERCACHE_LEVELS = 5
"""It lies beside a server's world, and in .minecraft/ for saves/NAME/players/stats/."""
MOST_MEGABYTES = 4
MOST_PLAYERS = 10_000
TICKS_AN_HOUR = 72_000


class _Saved(BaseModel):
    stats: dict[str, dict[str, Annotated[int, Field(ge=-(2**31), lt=2**31)]]]


class _Cached(BaseModel, str_strip_whitespace=True):
    name: str
    uuid: UUID


_USERCACHE = TypeAdapter(list[OnErrorOmit[_Cached]])


class PlayerStats(NamedTuple):
    file: Path
    counts: dict[str, int]
    """By kind and subject, as in "mined stone" and "custom animals_bred"."""

    def total(self, pattern: str) -> int:
        return sum(count for name, count in self.counts.items() if re.fullmatch(pattern, name))

    @property
    def hours(self) -> float:
        """Before 1.17 it was called play_one_minute, and counted ticks all the same."""
        return self.total("custom (play_time|play_one_minute)") / TICKS_AN_HOUR


def stats_files(folder: Path) -> list[Path]:
    """Of a world, a server's folder, or a folder of the files themselves."""
    for inner in FOLDERS:
        found = (folder / inner).glob("[!.]*.json")
        # A server's folder has other JSON, such as ops.json.
        files = [it for it in found if inner != "." or _uuid(it) or folder.resolve().name == "stats"]
        if len(files) > MOST_PLAYERS:
            raise BadInputError(f"{folder} has over {MOST_PLAYERS:,} players. Name the files that you want.")
        if files:
            return sorted(files)
    raise BadInputError(
        f"{folder} has no statistics files. A Java Edition world keeps them in stats/ or players/stats/."
    )


def read_stats(file: Path) -> PlayerStats:
    if not (text := read_text(file, MOST_MEGABYTES)).strip():
        raise BadInputError(f"{file} is empty.")
    try:
        written = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"{file} is damaged, or is no statistics file: {error}.") from None
    if not isinstance(written, dict) or "stats" not in written:
        if isinstance(written, dict) and any(key.startswith("stat.") for key in written):
            raise BadInputError(
                f"{file} is from before Minecraft 1.13. "
                "The game converts it when that player joins the world in a newer version."
            )
        raise BadInputError(f'{file} is no statistics file: it has no "stats".')
    try:
        saved = _Saved.model_validate(written)
    except ValidationError as error:
        raise BadInputError(f"{file} is damaged at {first_fault(error)[:200]}.") from None
    counts = {
        f"{kind} {subject}".replace("minecraft:", ""): max(count, 0)
        for kind, table in saved.stats.items()
        for subject, count in table.items()
    }
    return PlayerStats(file, counts)


class PlayerNames:
    """Who the files belong to, by the nearest usercache.json above each."""

    def __init__(self, warn: Callable[[str], object]) -> None:
        self._warn, self._cached = warn, cache(self._read)
        self.known: set[str] = set()
        """Every real player's name that has been come across."""

    def of(self, file: Path) -> str | None:
        caches = (folder / USERCACHE for folder in file.resolve().parents[:USERCACHE_LEVELS])
        names = next((self._cached(it) for it in caches if it.is_file()), {})
        if uuid := _uuid(file):
            return names.get(uuid)
        self.known.add(file.stem)  # A file that someone renamed most likely has its player's name.
        return file.stem

    def _read(self, file: Path) -> dict[UUID, str]:
        try:
            entries = _USERCACHE.validate_json(read_text(file, MOST_MEGABYTES))
        except (ValidationError, BadInputError):
            self._warn(f"{file} cannot be read, so the players' names are not known.")
            return {}
        self.known |= {entry.name for entry in entries}
        return {entry.uuid: entry.name for entry in reversed(entries)}  # the latest comes first


def _uuid(file: Path) -> UUID | None:
    """Also of a copy, such as "UUID (1).json"."""
    found = re.search(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", file.stem, re.IGNORECASE)
    return UUID(found[0]) if found else None
