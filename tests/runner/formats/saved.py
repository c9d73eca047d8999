"""Each numbered folder here is a run as a release of that format saved it. They never change."""

import shutil
from pathlib import Path


def unpack(number, folder):
    return shutil.copytree(Path(__file__).with_name(str(number)), folder)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
