"""The body on a server that shares no code with the embedded world."""

import pytest

from minewright.bridge.body import Body
from minewright.bridge.messages import Program
from minewright.bridge.protection import Protection
from tests.bridge.servers.conftest import stand_in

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
def test_joins_walks_digs_and_collects(version):
    with (
        stand_in("squid.js", version) as port,
        Body("127.0.0.1", port, "Tester", protection=Protection(builds=True)) as body,
    ):
        outcome = body.run(Program(code=ERRAND), 60)
        assert (body.version, outcome.error) == (version, None)
        assert outcome.value > 4
        assert body.observe().inventory == {"dirt": 2}
