"""The files by which the bots of a crew claim blocks, mobs and stations. Each holds its bot's name."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path


def clear_claims(folder: Path, but_of: Collection[str]) -> None:
    """A process that was killed cannot give up its own."""
    for claim in folder.glob("*.claim"):
        with suppress(OSError):  # given up meanwhile
            if claim.read_text(encoding="utf-8", errors="replace") not in but_of:
                claim.unlink()
