"""What the bot has seen outlasts its process, within a limit."""

import base64
import sqlite3
from contextlib import closing

from minewright.agent.memory.places import Places
from minewright.bridge.seen import Seen
from minewright.journal.events import WorldLeft
from minewright.journal.store import Journal
from tests.bridge.conftest import Scene, playing

FIND = "return ['oak_log', 'birch_log'].map((matching) => bot.findBlocks({ matching, count: 9 }).length)"


def test_what_it_saw_survives_a_reconnect_and_a_resume_but_not_a_new_world(server, rcon, tmp_path):
    with closing(Journal(tmp_path / "run.db")) as journal, playing(server, perception="visible") as body:
        body.recall_seen(Places(journal).seen())
        scene = Scene(body, rcon)
        scene.fill((4, 0, -4), (4, 3, 4), "stone")
        scene.put((5, 0, 0), "oak_log")
        scene.fill((-6, 0, -1), (-4, 1, 1), "stone")
        scene.put((-5, 0, 0), "birch_log")
        assert scene.succeed(FIND) == [0, 0]
        scene.succeed(f"await goTo({scene.vec(8, 0, 0)}); await goTo({scene.vec(0, 0, 0)})")
        body._end_process()
        assert scene.succeed(FIND) == [1, 0]

    with (
        closing(Journal(tmp_path / "run.db")) as journal,
        playing(server, perception="visible") as scene.body,
    ):
        assert scene.succeed(FIND) == [0, 0]
        scene.body.recall_seen(Places(journal).seen())
        assert scene.succeed(FIND) == [1, 0]

    with closing(Journal(tmp_path / "run.db")) as journal:
        journal.emit(WorldLeft())
        assert Places(journal).seen().sections == {}


def test_forgets_the_furthest_land_once_it_has_seen_too_much(server):
    # Sections in a row that leads east from x = 10,000,000, where no test plays.
    row = [((2**21 + 625_000 + step) * 2**22 + 2**21) * 256 + 128 for step in range(4096)]
    with closing(sqlite3.connect(":memory:")) as db:
        seen = Seen(db)
        seen.update(dict.fromkeys(row, base64.b64encode(b"\xff" * 512).decode()))
        with playing(server, perception="visible", name="Traveller") as body:
            body.observe()
            body.recall_seen(seen)
        kept = Seen(db).sections
    assert len(kept) <= 4096
    assert kept.keys() - row
    assert (row[0] in kept, row[-1] in kept) == (True, False)
