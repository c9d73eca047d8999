"""Two real bodies pass items."""

import pytest

from minewright.errors import BodyLostError
from tests.bridge.conftest import NAME
from tests.bridge.crew.conftest import MATE
from tests.scene import wait_until

GOODS = {"iron_ingot": 3, "stick": 2, "oak_planks": 40}


def open_ground(scene, mate):
    pass


def forest(scene, mate):
    scene.fill((-4, 2, -4), (7, 3, 4), "oak_leaves[persistent=false,distance=1]")
    for x, z in [(1, 0), (2, 1), (4, 0), (3, -1), (1, -2), (5, 2), (3, 2)]:
        scene.fill((x, 0, z), (x, 3, z), "oak_log")


def tunnel(scene, mate):
    scene.fill((-6, -4, -6), (6, -1, 6), "stone")
    scene.fill((-2, -4, 0), (3, -3, 0), "air")
    scene.move(2, -4, 0)
    mate.move(3, -4, 0)


def foot_of_a_shaft(scene, mate):
    scene.fill((6, -4, 6), (6, -1, 6), "air")
    scene.move(6, -4, 6)
    mate.move(6, -4, 6)


def shallow_water(scene, mate):
    scene.fill((-9, -1, -9), (9, -1, 9), "water")


def hand_over(scene, mate, items):
    scene.succeed(f"await give({items}, '{MATE}')")
    mate.succeed(f"await receive('{NAME}', {items})")


@pytest.mark.parametrize("meeting_place", [open_ground, forest, tunnel, foot_of_a_shaft, shallow_water])
def test_several_kinds_change_hands_at_once(scene, mate, meeting_place):
    meeting_place(scene, mate)
    scene.give(iron_ingot=5, stick=2, oak_planks=64)
    hand_over(scene, mate, GOODS)
    assert {item: mate.inventory.get(item) for item in GOODS} == GOODS
    assert [scene.inventory.get(item) for item in GOODS] == [2, None, 24]


def lose_process(body):
    body._process._child.kill()
    with pytest.raises(BodyLostError):
        body.observe()


def throw_to_full_hands(scene, mate):
    """So that the throw is sure to be still lying there."""
    mate.give(wooden_sword=36)
    scene.give(diamond=5)
    scene.succeed(f"await give({{diamond: 2}}, '{MATE}')")
    assert scene.inventory == {"diamond": 3}


def test_a_giver_that_is_killed_after_the_throw_does_not_throw_again(scene, mate):
    throw_to_full_hands(scene, mate)
    lose_process(scene.body)
    scene.succeed(f"await give({{diamond: 2}}, '{MATE}')")
    scene.rcon(f"clear {MATE} wooden_sword")
    mate.succeed(f"await receive('{NAME}', {{diamond: 2}})")
    assert (scene.inventory, mate.inventory) == ({"diamond": 3}, {"diamond": 2})


def test_a_taker_that_is_killed_after_the_throw_fetches_it_with_the_giver_gone(scene, mate):
    throw_to_full_hands(scene, mate)
    mate.move(3, 0, 5)
    scene.move(-10, 0, -10)
    scene.rcon(f"clear {MATE} wooden_sword")
    wait_until(lambda: mate.place == (3, 0, 5))
    lose_process(mate.body)
    assert mate.succeed(f"return receive('{NAME}', {{diamond: 2}})") == {"diamond": 2}
    assert mate.succeed(f"return receive('{NAME}', {{diamond: 2}})") == {}
    assert (scene.inventory, mate.inventory) == ({"diamond": 3}, {"diamond": 2})


def test_says_what_is_wrong_with_a_handover(scene, mate):
    assert (
        "holds 0 stick, and no more was thrown" in scene.run(f"await receive('{MATE}', {{stick: 1}})").error
    )
    assert "say what to hold" in scene.run(f"await receive('{MATE}')").error
    assert "holds no stick" in scene.run(f"await give({{stick: 1}}, '{MATE}')").error
    assert "has no owner" in scene.run(f"await follow(1, '{MATE}')").error
