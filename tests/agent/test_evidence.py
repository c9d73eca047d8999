"""What the critic is told of a work."""

from itertools import product

import pytest

from minewright.agent.evidence.report import report
from minewright.agent.evidence.site import MOST_CELLS, Site, surroundings
from minewright.bridge.messages import Program
from minewright.game.data import GameData
from minewright.game.land import UNSEEN, Box, Land, Mob, name_of, position_of, shifted
from minewright.game.location import Position
from minewright.game.places import BlockChange, merged
from tests.bridge.conftest import playing
from tests.scene import arena, wait_until

DATA = GameData.load("1.20.4")


def meadow(x, y, z):
    return "air" if y >= 0 else "grass_block" if y == -1 else "stone"


def river(x, y, z):
    return "water" if 0 <= x < 6 and -3 <= y < 0 else meadow(x, y, z)


def cells(low, high=None):
    return list(Box.round([low, high or low]).cells())


class Plot:
    """Land in memory, where feet are at y = 0."""

    def __init__(self, nature=meadow):
        self.nature, self.work, self.mobs, self.unseen = nature, {}, [], lambda *_: False

    def fill(self, block, low, high=None):
        self.work |= dict.fromkeys(cells(low, high), block)
        return self

    def ring(self, block, low, high):
        inner = Box(low, high).grown(-1, 0)
        self.work |= {cell: block for cell in cells(low, high) if not inner.holds(cell)}
        return self

    def report(self, by=(0, 0, 0)):
        changed = [
            BlockChange(
                position=position_of(shifted(cell, by)), before=self.nature(*cell), after=name_of(now)
            )
            for cell, now in self.work.items()
            if now != self.nature(*cell)
        ]
        box = surroundings(changed)
        here = [shifted(cell, tuple(-it for it in by)) for cell in box.cells()]
        states = [UNSEEN if self.unseen(*it) else self.work.get(it) or self.nature(*it) for it in here]
        palette = sorted(set(states))
        mobs = [Mob(name=name, position=Position(x=x, y=y, z=z)) for name, x, y, z in self.mobs]
        land = Land(box=box, palette=palette, cells=list(map(palette.index, states)), mobs=mobs)
        return report(Site(changed, land, position_of(shifted((-3, 0, -3), by)), DATA))

    def __str__(self):
        return "\n".join(self.report().lines)


def hut(nature=meadow, door="oak_door[facing=south,open=false]"):
    plot = Plot(nature).ring("oak_planks", (0, 0, 0), (4, 2, 4)).fill("oak_planks", (0, 3, 0), (4, 3, 4))
    return plot.fill(door, (2, 0, 0), (2, 1, 0))


def pen(nature=meadow, gate="false"):
    plot = Plot(nature).ring("oak_fence", (0, 0, 0), (4, 0, 4))
    return plot.fill(f"oak_fence_gate[facing=south,open={gate}]", (2, 0, 0))


def tower(rungs=6):
    return Plot().fill("cobblestone", (0, 0, 0), (2, 5, 2)).fill("ladder", (1, 0, -1), (1, rungs - 1, -1))


def test_a_hut_with_a_door_is_a_closed_room_that_can_be_entered():
    told = str(
        hut().fill("glass", (0, 1, 2)).fill("crafting_table", (3, 0, 3)).fill("red_bed", (1, 0, 2), (1, 0, 3))
    )
    assert "A closed room of 26 cells, inside 3 by 3, and 3 high" in told
    assert (
        "floor: 9 natural ground. Its walls: 33 oak_planks, 2 oak_door, 1 glass. Its ceiling: 9 oak_planks"
        in told
    )
    assert "In it, in cells: 2 red_bed, 1 crafting_table" in told
    assert "A player can walk in" in told
    assert "The oak_door is shut, faces south, and can be walked through" in told


@pytest.mark.parametrize(
    ("plot", "gap"),
    [
        (hut().fill("air", (3, 3, 1)), "1 cells, which hold 1 air. The openings are at (3, 3, 1)."),
        (hut(door="air"), "2 cells, which hold 2 air. The openings are at (2, 0, 0), (2, 1, 0)."),
        (hut().fill("red_bed", (4, 0, 2), (5, 0, 2)), "which hold 1 red_bed. The openings are at (4, 0, 2)."),
    ],
)
def test_a_gap_in_a_hut_is_found_even_with_a_bed_in_it(plot, gap):
    assert "No room is closed" in str(plot)
    assert gap in str(plot)


def test_a_door_that_is_blocked_or_sideways_is_named():
    blocked = str(hut().fill("furnace", (2, 0, 1)))
    assert "cannot be walked through" in blocked
    assert "A player cannot walk in" in blocked
    assert "sideways" in str(hut(door="oak_door[facing=east,open=false]"))


def test_an_unseen_gap_is_no_wall_and_unseen_ground_is_no_gap():
    whole, holed = hut(), hut().fill("air", (2, 3, 2))
    whole.unseen = holed.unseen = lambda x, y, z: y < -1 or y > 2 or z > 3 or (0 <= x < 5 and 0 < z < 5)
    assert whole.report().gist == hut().report().gist
    assert "The openings are at (2, 3, 2)" in str(holed)


def test_unseen_ground_under_a_door_bears_it_though_the_land_beside_was_a_dip():
    plot = hut(lambda x, y, z: meadow(x, y + 1 if x < 2 or (x == 2 and z) else y, z))
    plot.fill("dirt", (-1, -1, -1), (2, -1, 5)).fill("grass_block", (2, -1, 0))
    plot.unseen = lambda *cell: cell == (2, -1, 0)
    assert "and can be walked through" in str(plot)


def test_the_gist_is_the_same_elsewhere_and_on_a_site_that_was_levelled():
    def rough(x, y, z):
        if (x, z) == (1, 2) and 0 <= y < 5:
            return "oak_log"
        return "sand" if y < (1 if x > 3 and z > 2 else -1 if (x, z) == (0, 0) else 0) else "air"

    levelled = (
        hut(rough)
        .fill("dirt", (0, -1, 0))
        .fill("air", (1, 0, 1), (3, 2, 3))
        .fill("air", (5, 0, 3), (5, 0, 5))
    )
    levelled.fill("air", (1, 4, 2))
    assert levelled.report((100, 70, -40)).gist == hut().report().gist


def test_the_gist_differs_with_anything_that_a_verdict_may_rest_on():
    stocked = pen()
    stocked.mobs = [("sheep", 2.5, 0, 2.5)]
    plots = [
        *(hut(), hut().fill("air", (0, 3, 0)), hut().fill("birch_planks", (0, 0, 0))),
        *(hut(door="oak_door[facing=east,open=false]"), hut().fill("air", (7, -2, 0), (7, -1, 0))),
        *(pen(), pen(gate="true"), stocked),
        *(Plot(it).fill("farmland", (-1, -1, 0)) for it in (meadow, river)),
        *(Plot(it).fill("oak_planks", (-1, 0, 0), (6, 0, 0)) for it in (meadow, river)),
    ]
    assert len({plot.report().gist for plot in plots}) == len(plots)


def test_what_is_put_where_ground_was_dug_is_no_levelling():
    def humped(x, y, z):
        return "dirt" if (x, y, z) == (3, 0, 3) else meadow(x, y, z)

    assert "1 chest at (3, 0, 3)" in str(hut(humped).fill("chest", (3, 0, 3)))
    basin = Plot().ring("bricks", (0, -1, 0), (4, -1, 4)).fill("air", (1, -1, 1), (3, -1, 3))
    assert "Dug out in one piece: 9 cells" in str(basin)


def test_scaffolding_is_told_apart_from_the_hut():
    told = str(hut().fill("dirt", (5, 0, 2), (5, 2, 2)).fill("air", (9, -1, 9)))
    assert "in all 5 by 5, and 4 high" in told
    assert "3 loose dirt" in told
    assert "Layer y = 3: 25 oak_planks; a filled 5 by 5 rectangle, with none missing" in told


def test_the_water_that_wets_a_field_is_on_its_map_and_dry_cells_are_named():
    plot = Plot(river).fill("farmland", (-5, -1, 0), (-3, -1, 0)).fill("wheat[age=0]", (-4, 0, 0), (-3, 0, 0))
    told = str(plot)
    assert "2 have water within 4 blocks at their level, and 1 are dry" in told
    assert "The dry are at (-5, -1, 0)" in told
    assert "2 young wheat; 1 are bare" in told
    assert "#AAA##~" in told


def test_a_pen_counts_only_the_animals_inside():
    plot = pen()
    plot.mobs = [
        ("sheep", 2.5, 1.1, 2.5),
        ("chicken", 0.85, 0, 2.5),
        ("chicken", 0.15, 0, 2.5),
        ("cow", 6, 0, 2),
    ]
    assert "of 9 cells, inside 3 by 3, and 1 high. Animals in it: 1 chicken, 1 sheep." in str(plot)


@pytest.mark.parametrize(
    ("plot", "way"),
    [
        (pen().fill("air", (4, 0, 2)), "(4, 0, 2)"),
        (pen(gate="true"), "(2, 0, 0)"),
        (pen(lambda *at: "dirt" if at == (3, 0, 2) else meadow(*at)), "(4, 1, 2)"),
    ],
)
def test_a_gap_an_open_gate_or_a_step_lets_animals_out(plot, way):
    assert f"an animal can walk or jump out. From the middle, it gets out at {way}" in str(plot)


def test_a_bridge_must_join_both_banks():
    plot = Plot(river).fill("oak_planks", (0, -1, 0), (5, -1, 3))
    plot.fill("oak_fence", (0, 0, 0), (5, 0, 0)).fill("oak_fence", (0, 0, 3), (4, 0, 3))
    assert "It runs 6 blocks over water. A player can walk over it" in str(plot)
    assert "the way is 2 wide" in str(plot)
    assert "6 have a rail on one side, and 5 on the other" in str(plot)
    for x in (3, 5):
        short = Plot(river).fill("oak_planks", (0, -1, 0), (5, -1, 1)).fill("water", (x, -1, 0), (x, -1, 1))
        assert "A player cannot walk over it" in str(short)


def test_neither_a_roof_nor_a_ramp_is_a_bridge():
    ramp = Plot()
    for x in range(7):
        ramp.fill("stone", (x, 0, 0), (x, x, 0))
    assert "walk over it" not in str(ramp)
    assert "walk over it" not in str(hut().fill("oak_planks", (0, 4, 0), (4, 4, 4)))


def test_a_ladder_must_reach_the_top():
    assert "6 above the ground, with 9 places to stand. A player can get up" in str(tower())
    assert "ladder of 5 has no floor to step onto" in str(tower(rungs=5))
    for broken in (tower(rungs=5), tower().fill("air", (1, 3, -1))):
        assert "A player cannot get up" in str(broken)


def test_a_towers_height_is_from_the_ground_that_was_made_up_for_it():
    plot = tower().fill("dirt", (-1, -2, -1), (3, -1, 3))
    plot.nature = lambda x, y, z: meadow(x, y if (x, z) == (0, 0) else y + 2, z)
    assert "highest surface is 6 above the ground" in str(plot)


def test_a_wall_on_a_slope_shows_its_low_column():
    plot = Plot(lambda x, y, z: meadow(x, y - x // 3, z))
    for x in range(9):
        plot.fill("cobblestone", (x, x // 3, 0), (x, x // 3 + (1 if x == 4 else 2), 0))
    assert "a line of 9, with none missing. Its columns: 1 with 2 cells, 8 with 3 cells" in str(plot)


def test_a_pool_tells_still_water_from_flowing():
    told = str(Plot().fill("water[level=0]", (0, -1, 0), (2, -1, 2)).fill("water[level=1]", (2, -1, 2)))
    assert "1 flowing water at (2, -1, 2)" in told
    assert "a filled 3 by 3 rectangle, with none missing" in told


def test_a_mine_seen_only_from_inside_has_its_depth_its_way_out_and_its_dark_end():
    plot = Plot()
    for x in range(12):
        plot.fill("air", (x, -x - 1, 0), (x, min(1 - x, -1), 0))
    plot.fill("torch", (2, -3, 0))
    plot.unseen = lambda x, y, z: y < -1 and not (abs(z) <= 1 and -x - 2 <= y <= 2 - x and x <= 12)
    told = str(plot)
    assert "lowest floor is 12 below" in told
    assert "can walk to 12 of them unhurt, and can get out again from 12" in told
    assert "of 12 places to stand in the hollow, 3 are dark" in told
    assert "can get out again from 0" in str(Plot().fill("air", (0, -3, 0), (2, -1, 2)))


def test_a_sprawling_work_is_surveyed_and_told_within_bounds():
    plot = Plot()
    for x, z in product(range(0, 300, 10), repeat=2):
        plot.fill("torch", (x, 0, z))
    changed = [BlockChange(position=position_of(it), before="air", after="torch") for it in plot.work]
    assert surroundings(changed).volume <= MOST_CELLS
    told = str(plot)
    assert "Changed further off" in told
    assert len(told) < 4000


def test_wheat_that_the_bot_reaps_and_sows_again_is_told_from_wheat_left_alone(world, rcon):
    with playing(world, perception="visible", name="Reaper") as body:
        feet = arena(rcon, "Reaper", radius=6)
        rcon(f"setblock {feet.offset(3, -1, 0)} water")
        rcon(f"fill {feet.offset(2, -1, -3)} {feet.offset(2, -1, 3)} farmland[moisture=7]")
        rcon(f"fill {feet.offset(2, 0, -3)} {feet.offset(2, 0, 3)} wheat[age=7]")
        rcon("give Reaper wheat_seeds 7")
        wait_until(lambda: "wheat_seeds" in body.observe().inventory and "wheat" in body.observe().blocks)
        code = """async function replant() {{
          for (let z = -3; z <= 3; z++) {{
            const cell = new Vec3({}, {}, {}).offset(2, 0, z);
            await dig(cell);
            await use('wheat_seeds', 'farmland');
          }}
        }}""".format(*feet)
        outcome = body.run(Program(code=code), 120)
        assert outcome.error is None, outcome.error
        changed = merged([], outcome.changed)
        site = Site(changed, body.survey(surroundings(changed)), body.observe().position, DATA)
    told = "\n".join(report(site).lines)
    assert (
        "Harvested: 7 ripe wheat. 7 of those cells were sown again with the same crop, and 0 were not" in told
    )
    assert "7 have water" in told
