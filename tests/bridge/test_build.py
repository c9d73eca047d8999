"""`build`, by a bot that knows only what it sees."""

from collections import Counter
from itertools import product

import pytest

from minewright.bridge.messages import Program
from minewright.game.facts import material
from minewright.game.land import Box, name_of, properties_of

GALLERY = [
    "oak_stairs[facing=west,half=top]",
    "oak_log[axis=x]",
    "oak_slab[type=top]",
    "oak_slab[type=double]",
    "oak_trapdoor[facing=east,half=top,open=true]",
    "barrel[facing=up]",
    "furnace[facing=west]",
    "hopper[facing=south]",
    "oak_wall_sign[facing=north]",
    "wall_torch[facing=north]",
    "stone_button[face=wall,facing=north]",
]


PERCEPTION = "visible"


def call(scene, shape):
    entries = [{**scene.origin.offset(*at)._asdict(), "block": block} for at, block in shape.items()]
    return f"await build({entries})"


def give_materials(scene, shape):
    items = Counter()
    for state in shape.values():
        if found := material(state, {name_of(state).replace("wall_", "")}):
            items[found[0]] += found[1]
    scene.give(**+items)


def wrong(scene, shape):
    """What the bot sees in the cells that are not so."""
    land = scene.body.survey(Box.round([scene.origin.offset(*at) for at in shape])).states()
    there = {at: land[scene.origin.offset(*at)] for at in shape}
    return {
        at: state
        for at, state in there.items()
        if name_of(state) != name_of(shape[at])
        or not properties_of(shape[at]).items() <= properties_of(state).items()
    }


def has_scaffolding(scene):
    low, high = scene.origin.offset(-12, 0, -12), scene.origin.offset(12, 14, 12)
    replies = [scene.rcon(f"fill {low} {high} air replace {soil}") for soil in ("dirt", "grass_block")]
    return not all(reply.startswith("No blocks") for reply in replies)


def test_builds_a_furnished_house_round_itself_and_then_has_nothing_left_to_do(scene):
    inside = list(product(range(-1, 2), range(2), range(-1, 2)))
    house = dict.fromkeys(product(range(-2, 3), range(3), range(-2, 3)), "oak_planks")
    house |= dict.fromkeys(inside, "air")
    house |= {
        (x, 3, z): f"oak_stairs[facing={way}]"
        for x in range(-2, 3)
        for z, way in ((-1, "south"), (1, "north"))
    }
    house |= {(0, 0, -2): "oak_door", (-1, 0, 1): "red_bed[facing=north]", (2, 1, 0): "glass_pane"}
    house |= {(0, 1, 1): "torch", (1, 1, 1): "lantern[hanging=true]", (1, 0, 1): "chest[facing=west]"}
    scene.put((2, 0, 2), "sand")
    scene.put((1, 0, 0), "oak_leaves[persistent=true]")
    give_materials(scene, house)
    scene.succeed(call(scene, house))
    implied = {
        (0, 0, -2): "oak_door[facing=south,open=false]",
        (0, 1, -2): "oak_door[half=upper]",
        (-1, 0, 0): "red_bed[part=head]",
        (0, 1, 1): "wall_torch[facing=north]",
    }
    assert wrong(scene, house | implied) == {}
    assert scene.inventory["oak_planks"] == 1, "the door took the place of one"
    assert scene.place == (0, 0, -3), "on the doorstep"
    again = scene.run(call(scene, house))
    assert (again.error, again.changed) == (None, [])


def test_each_block_lies_as_it_was_written(scene):
    row = {(x - 5, 1, 2): state for x, state in enumerate(GALLERY)}
    row |= {(0, 2, 2): "red_banner[rotation=5]", (-6, 0, 0): "chest[facing=north]"}
    row |= {(-6, 1, 0): "anvil[facing=south]"}
    scene.fill((-6, 0, 3), (6, 1, 3), "stone")
    give_materials(scene, row)
    scene.succeed(call(scene, row))
    assert wrong(scene, row) == {}


def test_names_what_it_lacks_and_ends_outside_a_ring_with_no_gate(scene):
    ring = {(x, 0, z): "oak_fence" for x, z in product(range(-2, 3), repeat=2) if 2 in (abs(x), abs(z))}
    scene.give(oak_fence=10)
    outcome = scene.run(call(scene, ring))
    assert outcome.lacking
    assert "6 of 16 cells are not done: the bot lacks 6 oak_fence" in outcome.error
    scene.give(oak_fence=6)
    scene.succeed(call(scene, ring))
    assert wrong(scene, ring) == {}
    assert max(map(abs, scene.place)) > 2


def test_goes_on_in_a_new_process_and_takes_down_the_scaffolding_from_before(scene, body):
    mast = {(3, y, 0): "oak_planks" for y in range(9)} | {(3, 9, 0): "dirt"}
    scene.give(oak_planks=9, dirt=1, stone_shovel=1)
    # Ended from within, on the game's clock, as the whole mast may be up before a stop from here arrives.
    cut = scene.run(f"""
        async function climbed() {{
          while (bot.entity.position.y < {scene.origin.y + 2}) await new Promise((go) => setTimeout(go, 50));
        }}
        await Promise.race([{call(scene, mast).removeprefix("await ")}, climbed()]);
    """)
    assert cut.error.endswith("the skill ended while build() was still running")
    body.close()
    scene.succeed(call(scene, mast))
    assert scene.has((3, 9, 0), "dirt") or scene.has((3, 9, 0), "grass_block")
    assert all(scene.has((3, y, 0), "oak_planks") for y in range(9))
    scene.put((3, 9, 0), "air")
    assert not has_scaffolding(scene)
    assert scene.place[1] <= 0


def test_props_up_a_block_in_the_air_with_none_of_the_dirt_that_is_kept(scene):
    scene.give(oak_log=1, dirt=2, stone_shovel=1)
    scene.succeed(f"await place('oak_log[axis=z]', {scene.vec(2, 2, 0)})", keep={"dirt": 2})
    assert scene.has((2, 2, 0), "oak_log[axis=z]")
    assert scene.inventory["dirt"] >= 2
    assert not has_scaffolding(scene)


def test_digs_stairs_down_and_nothing_beside_them(quarry):
    stairs = {(step, up - step, 0): "air" for step in range(1, 6) for up in range(3)}
    quarry.give(iron_pickaxe=1, iron_shovel=1)
    outcome = quarry.run(call(quarry, stairs))
    assert outcome.error is None
    dug = {(change.position.x, change.position.y, change.position.z) for change in outcome.changed}
    assert dug == {quarry.origin.offset(*at) for at in stairs if at[1] < 0}


def test_bridges_a_pond(scene):
    scene.fill((2, -3, -12), (10, -1, 12), "water")
    deck = {(x, -1, 0): "oak_planks" for x in range(2, 11)}
    scene.give(oak_planks=9)
    scene.succeed(call(scene, deck))
    assert wrong(scene, deck) == {}


def test_does_the_rest_and_says_why_each_other_cell_is_left(scene):
    scene.put((2, 0, 0), "chest")
    scene.put((2, 0, 2), "stone")
    scene.give(oak_planks=1, torch=1, oak_stairs=1)
    shape = {(2, 0, 0): "air", (2, 0, 2): "air", (0, 3, 3): "torch", (0, 0, -2): "water"}
    shape |= {(0, 0, 2): "oak_stairs[facing=up]", (-2, 0, 0): "oak_planks"}
    error = scene.run(call(scene, shape)).error
    for reason in (
        "5 of 6 cells",
        "a chest is there",
        "stone needs a wooden_pickaxe",
        "no block to stand on or hang from",
        "use('water_bucket', position)",
        "one of north, south, west, east, not 'up'",
    ):
        assert reason in error
    assert scene.has((-2, 0, 0), "oak_planks")


@pytest.mark.parametrize(
    ("blocks", "complaint"),
    [
        ("{ x: 1, y: 2, z: 3, block: 'dirt' }", "expected a list of {x, y, z, block}"),
        ("[{ x: 1, y: NaN, z: 3, block: 'dirt' }]", "at index 0"),
        ("[{ x: 1, y: 2, z: 3, block: 'planks' }]", "no block named 'planks'"),
        ("[{ x: 1, y: 2, z: 3, block: 'oak_log[x]' }]", "expected a state such as"),
        ("[0, 999].map((x) => ({ x, y: 2, z: 3, block: 'dirt' }))", "over 256 blocks from"),
        ("Array(5001).fill({ x: 1, y: 2, z: 3, block: 'dirt' })", "up to 5000 at a time"),
        ("[{ x: 1, y: 2000, z: 3, block: 'dirt' }]", "outside the world"),
    ],
)
def test_a_bad_list_is_refused_before_anything_is_done(body, blocks, complaint):
    assert (
        complaint in body.run(Program(code=f"async function skill() {{ await build({blocks}) }}"), 30).error
    )


def test_dirt_that_grass_has_grown_over_no_longer_counts_once_it_is_dug(scene):
    before = scene.body.observe().deeds.placed
    scene.give(dirt=1)
    scene.succeed(f"await place('dirt', {scene.vec(2, 0, 0)})")
    assert scene.body.observe().deeds.placed["dirt"] == before.get("dirt", 0) + 1
    scene.put((2, 0, 0), "grass_block")
    scene.succeed(f"await dig({scene.vec(2, 0, 0)})")
    assert scene.body.observe().deeds.placed == before
