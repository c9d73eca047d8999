"""The disk fills, files are damaged, or two processes want the same ones."""

import shutil
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest

from minewright.journal import events
from minewright.skills.library import Library
from tests.command import COMMAND, as_json, minewright
from tests.runner.faults.harness import BASELINE, Trial, long
from tests.runner.formats.saved import contents, unpack
from tests.scene import wait_until

# A disk of 64 MB that only this command sees. What it saved there is copied out as it ends.
SMALL_DISK = 'mount -t tmpfs -o size=64m tmpfs run && "$@"; status=$?; cp -r run saved; exit $status'
APART = ["unshare", "--map-root-user", "--mount", "sh", "-c"]


def test_a_full_disk_stops_the_run_clearly_and_what_was_saved_opens(trial, dice):
    if not shutil.which("unshare") or subprocess.call([*APART, f"mount -t tmpfs tmpfs {trial.home}"]):
        pytest.skip("needs Linux's user namespaces, for a disk of its own")
    trial.run.mkdir()
    trial.start("--forever", *BASELINE, command=[*APART, SMALL_DISK, "sh", COMMAND])
    steps = dice.randint(1, 8)
    wait_until(lambda: trial.output.count("✓") >= steps, 120)
    with suppress(OSError):
        Path(f"/proc/{trial.agent.pid}/cwd/run/ballast").write_bytes(bytes(64 << 20))
    trial.finish(status=3)
    assert f"The disk that holds {trial.run} is full" in trial.output
    (trial.home / "saved").replace(trial.run)
    trial.check_nothing_is_lost()
    trial.play("--max-goals", 1)
    trial.check_nothing_is_blamed()
    trial.check_nothing_is_lost()


def scribble(file, dice):
    data = bytearray(file.read_bytes())
    for _ in range(dice.randint(5, 50)):
        at = dice.randrange(len(data) + 1)
        data[at : at + 16] = dice.randbytes(16)
    file.write_bytes(data)


@pytest.mark.parametrize("fault", ["corrupt", *long("deleted", "stale", "cut short")])
def test_a_harmed_index_is_rebuilt_without_asking(tmp_path, dice, fault):
    library = unpack(1, tmp_path / "run") / "library"
    index, search = (
        library / ".index",
        ["skills", "search", "something to dig stone with", "--library", library],
    )
    if fault == "stale":
        (library / "craftWoodenPickaxe").rename(tmp_path / "away")
        as_json(*search)
        shutil.move(index, tmp_path / "old")
        (tmp_path / "away").rename(library / "craftWoodenPickaxe")
    expected = as_json(*search)
    if fault in ("deleted", "stale"):
        shutil.rmtree(index)
    if fault == "stale":
        shutil.move(tmp_path / "old", index)
    files = sorted(filter(Path.is_file, index.rglob("*")))
    for file in files if fault == "corrupt" else []:
        scribble(file, dice)
    for file in files if fault == "cut short" else []:
        file.write_bytes(file.read_bytes()[: dice.randint(0, file.stat().st_size)])
    assert as_json(*search, apart=True) == expected


@pytest.mark.parametrize("file", ["skill.js", *long("skill.json")])
def test_a_damaged_skill_is_named_and_the_run_does_without_it(trial, dice, file):
    library = unpack(1, trial.home / "earlier") / "library"
    victim = dice.choice(Library(library).list()).name
    scribble(library / victim / file, dice)
    trial.play("--goal", "stone pickaxe", "--library", library, *BASELINE)
    assert f"The skill {victim} is set aside" in trial.output
    assert any(each.reused for each in trial.events(events.SkillStarted))
    trial.check_nothing_is_blamed()


@pytest.mark.parametrize("second", ["resume", *long("run")])
def test_a_second_run_in_one_folder_is_told_which_process_has_it(trial, dice, second):
    trial.start("--forever", *BASELINE)
    trial.wait_for(events.Configured)
    time.sleep(dice.uniform(0, 3))
    assert f"in use by process {trial.agent.pid}." in minewright(second, trial.run, status=2).stderr
    trial.wait_for(events.GoalEnded)
    trial.agent.terminate()
    trial.finish(status=130)
    trial.check_nothing_is_lost()


def test_two_runs_share_a_library_that_a_third_process_reads(trial, dice, request):
    library, other = trial.home / "shared", Trial(trial.home / "other")
    request.addfinalizer(other.end)
    for each in (trial, other):
        seed, goal = dice.randint(1, 5), dice.choice(["stone pickaxe", "stone axe", "furnace"])
        each.start("--goal", goal, "--library", library, *BASELINE, "--seed", seed)
    trial.wait_for(events.Configured)
    names = set()
    while None in (trial.agent.poll(), other.agent.poll()):
        reader = Library(library)
        earlier, names = names, {skill.name for skill in reader.skills()}
        assert (earlier - names, reader.damaged) == (set(), {})
        reader.search("wood", 3)
        time.sleep(0.1)
    for each in (trial, other):
        each.finish()
        each.check_nothing_is_lost()


@pytest.mark.parametrize("file", ["run.toml", "library/library.json", "world/world.db"])
def test_a_folder_of_a_newer_format_is_refused_untouched(tmp_path, dice, file):
    run, newer = unpack(1, tmp_path / "run"), dice.randint(2, 99)
    if file.endswith(".db"):
        with closing(sqlite3.connect(run / file)) as db:
            db.execute(f"PRAGMA user_version = {newer}")
    else:
        (run / file).write_text(f"format = {newer}" if file == "run.toml" else f'{{"format": {newer}}}')
    before = contents(run)
    assert f"{run / file} has format {newer}" in minewright("resume", run, status=2).stderr
    assert contents(run) == before
