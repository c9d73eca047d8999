import pytest

from minewright.curriculum.planner.game import Game


@pytest.fixture
def game():
    return Game.load("1.20.4")
