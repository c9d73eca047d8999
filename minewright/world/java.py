"""Finds a Java that is new enough."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from minewright.errors import UnavailableError

# Where Linux, macOS and Windows keep the ones that are not on the PATH.
HOMES = (
    "usr/lib/jvm/*",
    "Library/Java/JavaVirtualMachines/*/Contents/Home",
    "opt/homebrew/opt/openjdk*",
    "Program Files/*/j[dr][ke]*",
)
PASSED_ON = ("PATH", "HOME", "LANG", "LC_ALL", "TMPDIR", "TEMP", "TMP", "SYSTEMROOT")


def find_java(oldest: int, version: str) -> str:
    homes = [Path(home) for home in [os.environ.get("JAVA_HOME")] if home]
    others = [home for pattern in HOMES for home in sorted(Path("/").glob(pattern))]
    folders = [*(home / "bin" for home in homes), None, *(home / "bin" for home in others)]
    found = set()
    for java in filter(None, (shutil.which("java", path=folder) for folder in folders)):
        if (major := _major(java)) >= oldest:
            return os.path.abspath(java)  # noqa: PTH100 (a launcher may go by the name of its link)
        found.add(major)
    too_old = ", ".join(map(str, sorted(found - {0})))
    raise UnavailableError(
        f"Minecraft {version} needs Java {oldest} or newer, and this computer has "
        f"{f'only Java {too_old}' if too_old else 'none'}. "
        "Install it from https://adoptium.net, or set JAVA_HOME to where it is."
    )


def java_environment() -> dict[str, str]:
    """The user's own environment holds API keys, so little of it is passed on."""
    return {name: os.environ[name] for name in PASSED_ON if name in os.environ}


def _major(java: str) -> int:
    """0 if it does not run, like the placeholder that macOS comes with."""
    try:
        said = subprocess.run([java, "-version"], capture_output=True, timeout=30, env=java_environment())
    except (OSError, subprocess.TimeoutExpired):
        return 0
    # Java 8 calls itself 1.8.
    number = re.search(rb'version "(?:1\.)?(\d+)', said.stderr)
    return int(number[1]) if number else 0
