"""Building on natural ground, and living in it."""

import pytest

from minewright.bridge.messages import Program
from minewright.game.land import Box, position_of
from tests.bridge.conftest import playing
from tests.scene import Spot, console, wait_until

NAME = "Builder"
HUT = """
async function buildHut() {
  const corner = await clearGround(5);
  for (let y = 0; y < 4; y++)
    for (let x = 0; x < 5; x++)
      for (let z = 0; z < 5; z++) {
        const isDoorway = x === 2 && z === 0 && y < 2;
        if ((y === 3 || x % 4 === 0 || z % 4 === 0) && !isDoorway)
          await place('dirt', corner.offset(x, y, z));
      }
  await place('oak_door', corner.offset(2, 0, 0));
  await place('white_bed', corner.offset(1, 0, 3));
  return corner;
}
"""
SHELL = {
    (x, y, z) for x in range(5) for y in range(4) for z in range(5) if y == 3 or x in (0, 4) or z in (0, 4)
}
DOORWAY = {(2, 0, 0), (2, 1, 0)}


class Hut:
    def __init__(self, body):
        self.body = body
        self.outcome = body.run(Program(code=HUT), 240)
        assert self.outcome.error is None, self.outcome.error
        self.corner = Spot(**self.outcome.value)

    def do(self, statements):
        corner = "const corner = new Vec3({}, {}, {});".format(*self.corner)
        outcome = self.body.run(Program(code=f"async function skill() {{ {corner} {statements} }}"), 120)
        assert outcome.error is None, outcome.error
        return outcome

    def offset(self, at):
        return (at.x // 1 - self.corner.x, at.y // 1 - self.corner.y, at.z // 1 - self.corner.z)

    def blocks(self):
        around = self.body.survey(Box.round([self.corner.offset(2, 1, 2)]).grown(3, 3)).names()
        return {self.offset(position_of(at)): name for at, name in around.items() if name != "air"}

    def assert_closed(self):
        blocks = self.blocks()
        assert [cell for cell in SHELL - DOORWAY if blocks.get(cell) not in ("dirt", "grass_block")] == []
        assert {blocks.get(cell) for cell in DOORWAY} == {"oak_door"}
        assert all((x, -1, z) in blocks for x in range(5) for z in range(5))


@pytest.fixture(scope="module")
def rcon(wild_world):
    with console(wild_world) as run:
        yield run


@pytest.fixture(scope="module")
def hut(wild_world, rcon):
    with playing(wild_world, name=NAME) as body:
        for item, count in {"dirt": 71, "oak_door": 1, "white_bed": 1, "stone_shovel": 1}.items():
            rcon(f"give {NAME} {item} {count}")
        rcon(f"effect give {NAME} resistance 20 4")
        rcon(f"tp {NAME} -150 110 -150")
        wait_until(lambda: (at := body.observe().position).x < -140 and at.y < 105, 60)
        yield Hut(body)


def test_a_plain_loop_builds_a_closed_hut_with_a_door(hut):
    hut.assert_closed()
    inside = [name for (x, y, z), name in hut.blocks().items() if 0 < x < 4 and 0 <= y < 3 and 0 < z < 4]
    assert [name for name in inside if name in ("dirt", "white_bed")] == ["white_bed"] * 2
    assert hut.body.observe().deeds.placed == {"dirt": 71, "oak_door": 1, "white_bed": 1}
    assert {hut.offset(change.position) for change in hut.outcome.changed} >= SHELL


def test_sleeps_in_it_behind_a_shut_door_and_calls_it_home(hut, rcon):
    hut.do("await goTo(corner.offset(2, 0, 5))")
    rcon("time set 12400")
    hut.do("await sleep()")
    seen = hut.body.observe()
    assert (seen.deeds.slept, seen.time_of_day < 1000) == (1, True)
    assert all(0 < at < 4 for at in hut.offset(seen.position)[::2])
    door = hut.corner.offset(2, 0, 0)
    for gaping in ("open=true", "facing=east", "facing=west"):
        assert rcon(f"fill {door} {door} air replace oak_door[{gaping}]").startswith("No blocks")
    (home,) = [place for place in hut.body.news().places if place.kind == "home"]
    assert (home.name, hut.offset(home.position)) == ("white_bed", (1, 0, 3))


def test_leaves_by_the_door_and_does_not_quarry_its_own_walls(hut):
    hut.do("await goTo(corner.offset(3, 0, 3)); await goUp(); await goTo(corner.offset(2, 0, 5))")
    hut.do("await mine('dirt', 2)")
    hut.assert_closed()


def test_a_low_ceiling_over_the_bed_is_not_taken_for_a_cave_in(hut, rcon):
    ceiling = f"{hut.corner.offset(1, 2, 1)} {hut.corner.offset(3, 2, 3)}"
    rcon(f"fill {ceiling} dirt")
    rcon("time set 13000")
    assert hut.do("await sleep()").log == []
    rcon(f"fill {ceiling} air")


def test_digs_one_cell_and_seals_a_room_from_outside(hut):
    dug = hut.do("await dig(corner.offset(2, 0, 0)); await dig(corner.offset(2, 1, 0))")
    assert {(hut.offset(change.position), change.after) for change in dug.changed} >= {
        (cell, "air") for cell in DOORWAY
    }
    assert "oak_door" not in hut.body.observe().deeds.placed
    assert hut.body.observe().inventory["oak_door"] == 1
    hut.do("""
        await goTo(corner.offset(2, 0, 2));
        for (const y of [0, 1]) await place('dirt', corner.offset(2, y, 0));
    """)
    assert hut.offset(hut.body.observe().position)[2] < 0


def test_explores_until_it_stands_in_a_biome(hut):
    biome = "plains" if hut.body.observe().biome == "forest" else "forest"
    hut.do(f"await explore('{biome}')")
    assert hut.body.observe().biome == biome
