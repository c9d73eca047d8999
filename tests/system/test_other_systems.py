"""What differs on Windows and Intel Macs, as far as it can be brought about on any system."""

import os
import signal
import subprocess
import sys

from minewright.system.signals import apart_from_ctrl_c
from tests.command import COMMAND, minewright


def test_redirected_output_is_utf8_whatever_the_code_page(home):
    with (home / "output").open("wb") as output:
        command, code_page = [COMMAND, "status", "✓"], os.environ | {"PYTHONIOENCODING": "cp1252"}
        assert subprocess.call(command, stdout=output, stderr=output, env=code_page) == 2
    assert "✓ is not a run" in (home / "output").read_text(encoding="utf-8")


def test_ctrl_c_does_not_reach_a_child_that_is_kept_apart():
    program = """if True:
        import os, signal, subprocess
        from minewright.system.signals import apart_from_ctrl_c
        signal.signal(signal.SIGINT, lambda *_: None)
        near, apart = (subprocess.Popen("cat", stdin=-1, **how) for how in ({}, apart_from_ctrl_c()))
        os.killpg(0, signal.SIGINT)
        apart.stdin.close()
        print(near.wait(), apart.wait())
    """
    statuses = subprocess.check_output([sys.executable, "-c", program], start_new_session=True).split()
    assert list(map(int, statuses)) == [-signal.SIGINT, 0]


def test_on_windows_a_child_gets_a_process_group_of_its_own(monkeypatch):
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        assert apart_from_ctrl_c() == {"creationflags": 0x200}


def test_without_the_embedded_models_engine_a_run_names_the_other_models(home, monkeypatch):
    monkeypatch.setitem(sys.modules, "mistralrs", None)
    monkeypatch.delitem(sys.modules, "minewright.llm.embedded", raising=False)
    assert "such as --model ollama:qwen3" in minewright("run", "--goal", "stick", status=3).stderr
