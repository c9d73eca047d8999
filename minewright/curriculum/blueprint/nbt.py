"""An NBT file as plain values. Its size is limited at each stage, so a hostile one is refused quickly."""

import gc
import gzip
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

from pynbt import NBTFile

from minewright.errors import BadInputError

MEGABYTES = 8
"""Packed or unpacked. The largest that a structure block saves is about 4."""
MOST_READS = 1_600_000
"""That structure takes 1,440,000. A few bytes can claim millions of empty tags."""
GZIP, ZIP, COMPOUND = b"\x1f\x8b", b"PK", b"\x0a"
FORMATS = "a Sponge .schem, a .litematic or a structure .nbt of Java Edition"


def read_nbt(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read((MEGABYTES << 20) + 1)
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}.") from None
    try:
        if content.startswith(GZIP) and len(content) <= MEGABYTES << 20:
            content = gzip.GzipFile(fileobj=BytesIO(content)).read((MEGABYTES << 20) + 1)
        if len(content) > MEGABYTES << 20:
            raise BadInputError(f"{path} is over the limit of {MEGABYTES} MB, packed or unpacked.")
        if content.startswith(ZIP):
            raise BadInputError(f"{path} is a zip archive. Unpack it, and name the blueprint in it.")
        if not content.startswith(COMPOUND):
            raise BadInputError(f"{path} is not {FORMATS}.")
        with _without_collection():
            return dict(_plain(NBTFile(_Rationed(content, path))))
    except (OSError, EOFError, zlib.error, struct.error, ValueError, LookupError, RuntimeError):
        raise BadInputError(f"{path} is damaged or cut short. Save or download it again.") from None


@contextmanager
def _without_collection() -> Iterator[None]:
    """Every tag refers to itself, and looking for garbage among them takes as long as reading them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class _Rationed(BytesIO):
    def __init__(self, content: bytes, path: Path) -> None:
        super().__init__(content)
        self._path, self._reads = path, 0

    def read(self, size: int | None = -1) -> bytes:
        self._reads += 1
        if self._reads > MOST_READS:
            raise BadInputError(f"{self._path} holds too many tags. Save a smaller part of the build.")
        if len(content := super().read(size)) != size:
            raise EOFError
        return content


def _plain(tag: Any) -> Any:
    if isinstance(tag, dict):
        return {name: _plain(value) for name, value in tag.items()}
    if isinstance(tag, list):
        return list(map(_plain, tag))
    return tag.value
