"""The body on a server that shares no code with the embedded world."""

from contextlib import closing

import pytest

from minewright.bridge.body import Body
from minewright.bridge.messages import Program
from minewright.bridge.protection import Protection
from minewright.bridge.recording import Camera, Recording
from tests.bridge.servers.conftest import stand_in
from tests.recordings import blocks, field, latest_frames

ERRAND = """
async function errand() {
  const start = bot.entity.position.floored();
  await goTo(start.offset(5, 0, 3));
  const walked = bot.entity.position.distanceTo(start);
  await mine('grass_block', 2);
  return walked;
}
"""


@pytest.mark.parametrize("version", ["1.16.5", "1.21.4"])
def test_joins_walks_digs_and_collects_and_is_recorded(version, tmp_path):
    with (
        closing(Recording(tmp_path, pytest.fail)) as recording,
        stand_in("squid.js", version) as port,
        Body("127.0.0.1", port, "Tester", protection=Protection(builds=True)) as body,
    ):
        body.record(Camera(recording, body.username))
        outcome = body.run(Program(code=ERRAND), 60)
        assert (body.version, outcome.error) == (version, None)
        assert outcome.value > 4
        assert body.observe().inventory == {"dirt": 2}
    frames = latest_frames(tmp_path)
    dug = {tuple(work[2:]) for work in field(frames, "work") if work}
    assert [blocks(frames[:1]).get(cell) for cell in dug] == ["grass_block"] * 2
    assert dug.isdisjoint(blocks(frames))
