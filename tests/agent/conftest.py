import pytest

from tests.agent.life import Life


@pytest.fixture
def life(world, rcon, tmp_path):
    return Life(world, rcon, tmp_path)
