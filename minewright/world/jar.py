"""Mojang's server jar: found through the version manifest, checked, and kept in the user's cache."""

import hashlib
import os
from pathlib import Path

import httpx2
from filelock import FileLock
from platformdirs import user_cache_path
from pydantic import AliasPath, BaseModel, Field, ValidationError

from minewright.errors import BadInputError, UnavailableError

MANIFEST = "https://piston-meta.mojang.com/mc/game/version_manifest_v2.json"
PATIENCE_SECONDS = 30


class _Listed(BaseModel):
    id: str
    url: str


class _Manifest(BaseModel):
    versions: list[_Listed]


class _Download(BaseModel):
    url: str
    sha1: str
    size: int


class Release(BaseModel, populate_by_name=True):
    server: _Download = Field(validation_alias=AliasPath("downloads", "server"))
    java: int = Field(8, validation_alias=AliasPath("javaVersion", "majorVersion"))
    """The oldest Java that runs it."""


def release(version: str) -> Release:
    """What Mojang says of a version. It is asked once, so a later start needs no network."""
    saved = _home(version) / "release.json"
    with FileLock(_home(version) / "lock"):
        if not saved.exists():
            partial = saved.with_suffix(".part")
            partial.write_text(_look_up(version).model_dump_json())
            partial.replace(saved)
    return Release.model_validate_json(saved.read_bytes())


def server_jar(version: str) -> Path:
    wanted, jar = release(version).server, _home(version) / "server.jar"
    with FileLock(_home(version) / "lock"):
        if jar.exists() and _matches(jar, wanted):
            return jar
        partial = jar.with_suffix(".part")
        try:
            _download(wanted, partial)
            if not _matches(partial, wanted):
                raise UnavailableError(
                    f"The jar from {wanted.url} does not have the size and SHA-1 that the manifest gives, "
                    "so it was deleted. Try again."
                )
            return partial.replace(jar)
        finally:
            partial.unlink(missing_ok=True)


def _home(version: str) -> Path:
    return user_cache_path("minewright") / "vanilla" / version


def _look_up(version: str) -> Release:
    url = os.environ.get("MINECRAFT_MANIFEST_URL") or MANIFEST
    try:
        listed = {entry.id: entry.url for entry in _Manifest.model_validate_json(_get(url)).versions}
        if version not in listed:
            raise BadInputError(f"{url} lists no Minecraft {version}. Choose another with --minecraft.")
        url = listed[version]
        return Release.model_validate_json(_get(url))
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise _unreachable(url, error) from None
    except ValidationError:
        raise UnavailableError(f"{url} does not describe Minecraft's versions. Check the network.") from None


def _get(url: str) -> bytes:
    return httpx2.get(url, follow_redirects=True, timeout=PATIENCE_SECONDS).raise_for_status().content


def _download(wanted: _Download, path: Path) -> None:
    try:
        with (
            httpx2.stream("GET", wanted.url, follow_redirects=True, timeout=PATIENCE_SECONDS) as response,
            path.open("wb") as file,
        ):
            for chunk in response.raise_for_status().iter_bytes():
                file.write(chunk)
                if file.tell() > wanted.size:
                    break
    except httpx2.HTTPError as error:
        raise _unreachable(wanted.url, error) from None


def _matches(jar: Path, wanted: _Download) -> bool:
    with jar.open("rb") as file:
        digest = hashlib.file_digest(file, "sha1").hexdigest()
    return (jar.stat().st_size, digest) == (wanted.size, wanted.sha1)


def _unreachable(url: str, error: Exception) -> UnavailableError:
    cause = str(error).partition("\n")[0] or type(error).__name__
    return UnavailableError(f"Could not download {url} ({cause}). Check the network, and try again.")
