"""Checks that an install needs no compiler on any system and Python that Minewright claims."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
UV = find_uv_bin()  # once, as two threads that ask at the same moment can break sysconfig
PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
# onnxruntime, which Chroma requires, left Intel Macs and macOS 13 before it came to Python 3.14.
CLAIMED = [
    ("Windows, x64", "x86_64-pc-windows-msvc", "", PYTHONS),
    ("Linux, x64", "x86_64-manylinux_2_28", "", PYTHONS),
    ("Linux, ARM", "aarch64-manylinux_2_28", "", PYTHONS),
    ("macOS 14, Apple silicon", "aarch64-apple-darwin", "14.0", PYTHONS),
    ("macOS 13, Apple silicon", "aarch64-apple-darwin", "13.0", PYTHONS[:-1]),
    ("macOS 13, Intel", "x86_64-apple-darwin", "13.0", PYTHONS[:-1]),
]
ROUTES = {"uv": [], "make": ["--constraint", "constraints.txt"]}


def fault(platform: str, macos: str, python: str, route: list[str]) -> str:
    def resolve(*arguments: str, wanted: str = "") -> str:
        target = ["--python-platform", platform, "--python-version", python]
        return subprocess.run(
            [UV, "pip", "compile", "--quiet", *target, *arguments],
            input=wanted,
            cwd=ROOT,
            env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": macos},
            capture_output=True,
            encoding="utf-8",
            check=True,
        ).stdout

    try:
        # An installer takes the newest version, wheel or not, so that choice is what is checked.
        resolve(
            "-", "--offline", "--no-deps", "--only-binary", ":all:", wanted=resolve("pyproject.toml", *route)
        )
    except subprocess.CalledProcessError as error:
        return str(error.stderr) or str(error)
    return ""


def main() -> bool:
    with ThreadPoolExecutor(8) as pool:
        faults = {
            f"{name}, Python {python}, by {installer}": pool.submit(fault, platform, macos, python, route)
            for name, platform, macos, pythons in CLAIMED
            for python in pythons
            for installer, route in ROUTES.items()
        }
        for install, found in faults.items():
            print(f"{install}: {found.result() or 'wheels'}", flush=True)
    return any(found.result() for found in faults.values())


if __name__ == "__main__":
    sys.exit(main())
