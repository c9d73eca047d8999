"""The agent on a server that it did not start."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.command import COMMAND, events


@contextmanager
def served(folder):
    arguments = [COMMAND, "world", "serve", folder, "--port", "0", "--seed", "1", "--difficulty", "peaceful"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()
            server.communicate()


def test_completes_a_goal_and_resumes_after_the_server_has_moved(command, tmp_path):
    with served(tmp_path / "world") as first:
        status, said = command("run", "run", "--server", first, "--model", "none", "--goal", "1 dirt")
        assert status == 0, said
    status, said = command("resume", "run")
    assert (status, f"No Minecraft server answers at {first}" in said) == (3, True), said

    with served(tmp_path / "world") as second:
        status, said = command("resume", "run", "--server", second, "--goal", "2 dirt")
        assert status == 0, said
    joined = events(Path("run"), "joined")
    assert [(each.address, each.observation.inventory.get("dirt")) for each in joined] == [
        (first, None),
        (second, 1),
    ]
