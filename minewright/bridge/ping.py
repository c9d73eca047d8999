"""Finds out which Minecraft a server runs."""

import re

from mcstatus import JavaServer

from minewright.bridge.address import written
from minewright.errors import UnavailableError
from minewright.game.data import OLDEST, protocols, releases

PATIENCE_SECONDS = 10
PREFERRED = "1.20.4"
BEDROCK_PORT = 19132


def server_version(host: str, port: int, asked_in: str = PREFERRED) -> str:
    """A proxy such as Velocity answers with the version that it is asked in, whatever runs behind it."""
    address = written(host, port)
    try:
        said = JavaServer(host, port, PATIENCE_SECONDS).status(tries=1, version=releases()[asked_in]).version
    except (OSError, ValueError, TypeError, AttributeError) as error:
        cure = (
            "That is Bedrock Edition's port, and the bot plays Java Edition."
            if port == BEDROCK_PORT
            else "Start it or check the address; a LAN world has a new port each time."
        )
        raise UnavailableError(f"No Minecraft server answers at {address} ({error}). {cure}") from None
    return _playable(address, said.name, said.protocol, asked_in)


def hides_version(host: str, port: int) -> bool:
    return server_version(host, port) != server_version(host, port, list(releases())[-1])


def version_wanted(address: str, refusal: str) -> str | None:
    """The version that a server named as it turned the bot away, which a proxy passes on."""
    if not (named := re.fullmatch(r"it runs Minecraft ([\d.]+)", refusal)):
        return None
    return _playable(address, named[1], protocols().get(named[1]))


def _playable(address: str, name: str, protocol: int | None, likely: str | None = None) -> str:
    known = releases()
    if fitting := [release for release, number in known.items() if number == protocol]:
        # Releases can share a protocol, and a server's name for itself is free text such as "Paper 1.20.4".
        return next(
            (it for it in [*re.findall(r"[\d.]+", name), likely] if it and it in fitting), fitting[-1]
        )
    newest = list(known)[-1]
    cure = f"use a version from {OLDEST} to {newest}"
    if protocol is None or protocol > known[newest]:
        cure += ", or add ViaVersion and ViaBackwards to it or to a proxy, which let older clients in"
    elif protocol <= 0:
        cure += ", or name its true version with --minecraft"
    raise UnavailableError(f"Could not join {address}: it runs Minecraft {name[:60]!r}; {cure}.")
