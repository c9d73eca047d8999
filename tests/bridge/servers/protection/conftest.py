import pytest

from minewright.bridge.body import Body
from minewright.bridge.protection import Area, Protection
from tests.bridge.conftest import NAME, SPEED, Lot, Scene
from tests.scene import Spot

ORIGIN = Spot(-760, 200, 8)


@pytest.fixture(scope="module")
def lot(world, rcon):
    area = Area(low=ORIGIN.offset(7, -20, 7), high=ORIGIN.offset(12, 20, 12))
    with Body(world.host, world.port, NAME, protection=Protection(builds=True, areas=(area,))) as body:
        world.set_speed(SPEED)
        body.set_speed(SPEED)
        made = Lot(body, rcon)
        made.last = Scene(body, rcon, at=ORIGIN)
        yield made
        world.set_speed(1)


@pytest.fixture
def scene(lot):
    made = lot.scene(depth=6, floor="dirt")
    made.marker = (0, 32, 0)  # too high for its own margin to reach the ground
    return made
