"""What an installed copy gets, and what it imports."""

import subprocess
import sys
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

import minewright

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_every_file_of_the_product():
    packed = {Path(file.path) for file in WheelBuilder(str(ROOT)).recurse_included_files()}
    files = {file for file in (ROOT / "minewright").rglob("*") if file.is_file()}
    assert {file for file in files if "__pycache__" not in file.parts and file.name != ".DS_Store"} <= packed
    assert ROOT / "minewright/system/npm/package-lock.json" in packed


def test_help_imports_none_of_the_slow_libraries():
    program = "import sys, minewright.cli as cli; cli.main(); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", program, "--help"], text=True).split()
    assert "doctor" in printed
    assert not {"pydantic", "openai", "chromadb", "networkx", "fastapi", "rich"} & set(printed)


def test_no_package_hides_a_name_of_the_api():
    assert not {path.stem for path in (ROOT / "minewright").iterdir()} & set(minewright.__all__)
