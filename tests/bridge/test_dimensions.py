"""Portals, and getting about beyond them."""

import pytest

from minewright.bridge.messages import Program
from minewright.game.land import cell_of
from minewright.game.location import END, NETHER, OVERWORLD
from minewright.game.scene import Scene as Plain
from minewright.world.embedded import EmbeddedWorld, set_scene
from tests.bridge.conftest import NAME, Scene
from tests.scene import Spot, console, wait_until

FRAME = """
    const blocks = [];
    for (let x = 0; x < 4; x++)
      for (let y = 0; y < 5; y++)
        if (x % 3 === 0 || y % 4 === 0) blocks.push({ ...corner.offset(x, y, 0), block: 'obsidian' });
    await build(blocks);
"""
OVER_THE_ROOF = Spot(8, 200, 8)
RING = {"south": (0, -2), "north": (0, 2), "east": (-2, 0), "west": (2, 0)}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A plain of its own, as a portal by the spawn would show in other tests."""
    set_scene(folder := tmp_path_factory.mktemp("portals"), Plain(ground=63))
    with EmbeddedWorld(folder, seed=1, difficulty="peaceful") as running:
        yield running


@pytest.fixture(scope="module")
def rcon(server):
    with console(server) as run:
        yield run


PERCEPTION = "visible"


@pytest.fixture
def beyond(body, rcon):
    """Makes a scene in a dimension, and brings the bot home afterwards."""

    def beyond(dimension, **platform):
        def there(command):
            return rcon(f"execute in {dimension} run {command}")

        scene = Scene(body, there, **platform)
        wait_until(lambda: body.observe().dimension == dimension)
        return scene

    yield beyond
    beyond(OVERWORLD)


@pytest.fixture
def nether(beyond):
    scene = beyond(NETHER, at=OVER_THE_ROOF, floor="netherrack", depth=4)
    scene.fill((-12, 0, -12), (12, 9, 12), "air")
    return scene


def run(body, statements):
    return body.run(Program(code=f"async function skill() {{ {statements} }}"), 90)


def places(body, kind):
    body.news()
    return {(it.name, it.dimension, it.own) for it in body._places.values() if it.kind == kind}


def test_it_builds_a_portal_crosses_it_and_fetches_what_it_dropped_there(beyond, body, rcon):
    scene = beyond(OVERWORLD, at=Spot(24, 64, 8))
    scene.give(obsidian=14, flint_and_steel=1, dirt=16)
    assert "knows of no lit nether_portal" in scene.run("await goThrough('nether_portal')").error
    crossed = scene.succeed(f"""
        const corner = {scene.vec(3, -1, 0)}; {FRAME}
        await use('flint_and_steel', corner.offset(1, 1, 0));
        const before = recall('nether_portal');
        const dimension = await goThrough('nether_portal');
        await bot.waitForTicks(100);
        return [before.map(String), dimension, bot.blockAt(bot.entity.position).name];
    """)
    assert crossed[:2] == [["({}, {}, {})".format(*scene.origin.offset(4, 0, 0))], NETHER]
    assert (crossed[2] != "nether_portal", body.observe().dimension) == (True, NETHER)
    assert places(body, "portal") == {("nether_portal", OVERWORLD, True), ("nether_portal", NETHER, True)}

    # The portal may have opened on a ledge, and what is dropped scatters.
    feet = Spot(*cell_of(body.observe().position))
    rcon(f"execute in {NETHER} run fill {feet.offset(-7, -1, -7)} {feet.offset(7, -1, 7)} netherrack keep")
    rcon(f"give {NAME} diamond 3")
    wait_until(lambda: "diamond" in body.observe().inventory)
    rcon(f"kill {NAME}")
    wait_until(lambda: body.observe().deaths)
    wait_until(lambda: "diamond" in body.observe().inventory and body.observe().dimension == NETHER, 60)
    # A skill begins once the reflex is done.
    assert run(body, "return have('diamond')").value == 3

    # As a ghast's fireball would.
    x, y, z = run(body, "return recall('nether_portal')[0]").value.values()
    rcon(f"execute in {NETHER} run setblock {x} {y} {z} air")
    rcon(f"give {NAME} flint_and_steel")
    assert run(body, "await bot.waitForTicks(20); return await goThrough('nether_portal')").value == OVERWORLD


def test_it_crosses_lava_on_rubble_that_it_digs(nether):
    nether.fill((3, -4, -12), (7, -1, 12), "lava")
    nether.fill((2, -1, -1), (2, -1, 1), "magma_block")
    nether.fill((9, -1, -12), (9, -1, 12), "soul_sand")
    nether.give(stone_pickaxe=1)
    goal = nether.origin.offset(11, 0, 0)
    outcome = nether.run(f"await goUp(); await goTo({{ x: {goal.x}, z: {goal.z} }})")
    assert (outcome.error, outcome.log, nether.place[::2]) == (None, [], (11, 0))


def test_it_stocks_up_on_rubble_before_a_long_way_though_this_part_needs_none(nether):
    nether.fill((-8, 0, -6), (-2, 1, 6), "netherrack")
    nether.fill((13, -1, -1), (40, -1, 1), "nether_bricks")
    nether.give(diamond_pickaxe=1, netherrack=60)
    goal = nether.origin.offset(38, 0, 0)
    nether.succeed(f"await goTo({{ x: {goal.x}, z: {goal.z} }})")
    assert nether.inventory["netherrack"] > 90


def test_with_no_slot_left_it_parts_with_iron_that_diamond_has_replaced(nether):
    nether.give(diamond_sword=1, bow=33, iron_sword=1, iron_pickaxe=1)
    wait_until(lambda: "iron_pickaxe" in nether.inventory and "iron_sword" not in nether.inventory, 15)
    assert nether.inventory["bow"] == 33


def test_it_bridges_and_pillars_in_straight_lines_and_pours_no_water_in_the_nether(nether):
    nether.fill((2, -5, -12), (12, -1, 12), "air")
    nether.give(cobblestone=11, water_bucket=1)
    nether.succeed(f"await bridge({nether.vec(7, 0, 2)}); await pillar({nether.origin.y + 2})")
    assert (nether.place, nether.inventory["cobblestone"]) == ((7, 2, 2), 1)
    assert "ran out of rubble" in nether.run(f"await pillar({nether.origin.y + 5})").error
    assert "boils away" in nether.run(f"await use('water_bucket', {nether.vec(0, 0, 0)})").error


def test_it_walls_off_lava_that_follows_it_down_a_stair(nether):
    nether.fill((-1, 0, -1), (8, 9, 1), "netherrack")
    for step in range(7):
        nether.fill((step, step, 0), (step, step + 2, 0), "air")
    nether.move(0, 0, 0)
    nether.marker = (0, 2, 0)
    nether.give(netherrack=8, oak_log=1)
    skill = "await craft('oak_planks'); await bot.waitForTicks(300)"
    outcome = nether.run_disturbed(skill, "oak_planks", lambda: nether.put((6, 6, 0), "lava"))
    assert "(reflex) walled off running lava" in outcome.log
    assert nether.body.observe().health == 20


def test_arrows_do_not_knock_it_off_a_bridge(nether, rcon):
    nether.fill((-12, -5, -12), (12, -1, -1), "air")
    nether.fill((-12, -5, 1), (12, -1, 12), "air")
    nether.fill((-1, -1, 6), (1, -1, 7), "netherrack")
    nether.marker = (0, 3, 0)
    nether.give(stick=9 * 64, netherrack=64, iron_sword=1)  # The sticks fill its hotbar.
    rcon(f"effect give {NAME} instant_health 1 5")
    rcon(f"effect give {NAME} resistance 60 3")
    nether.succeed("")
    rcon("difficulty hard")
    nether.rcon(f"summon skeleton {nether.origin.offset(0, 0, 6)}")
    outcome = nether.run("""
        await standGround();
        let lowest = Infinity;
        for (let tick = 0; tick < 300; tick += 2) {
          await bot.waitForTicks(2);
          lowest = Math.min(lowest, bot.entity.position.y);
        }
        return lowest;
    """)
    rcon("difficulty peaceful")
    assert outcome.value == nether.origin.y, outcome
    assert nether.inventory["netherrack"] < 64


def test_it_bridges_with_stone_in_sight_of_a_ghast_and_shoots_first(nether, rcon):
    nether.fill((2, -5, -12), (12, -1, 12), "air")
    nether.give(netherrack=8, cobblestone=8)
    rcon("difficulty easy")
    try:
        nether.rcon(f"summon ghast {nether.origin.offset(4, 3, 10)} {{NoAI:1b}}")
        nether.succeed(f"await bridge({nether.vec(4, 0, 0)})")
        assert (nether.inventory["netherrack"], nether.inventory["cobblestone"]) == (8, 5)
        nether.give(bow=1, arrow=8)
        wait_until(lambda: nether.inventory.get("arrow", 8) < 8)
    finally:
        rcon("difficulty peaceful")


def test_it_notices_a_fortress_and_its_spawner(nether):
    nether.fill((4, -1, -4), (10, -1, 4), "nether_bricks")
    nether.put((8, 0, 0), "spawner")
    nether.succeed(f"await goTo({nether.vec(0, 0, 5)})")
    found = nether.succeed("return ['fortress', 'blaze_spawner'].map((name) => recall(name)[0].y)")
    assert found == [nether.origin.y] * 2


def test_it_pours_into_and_scoops_from_the_very_cell(beyond):
    scene = beyond(OVERWORLD)
    scene.fill((4, 0, -2), (5, 3, 2), "stone")
    scene.fill((4, 3, -1), (4, 3, 0), "air")
    scene.fill((3, 0, -1), (3, 3, 0), "stone")
    scene.fill((-5, -1, 0), (-3, -1, 0), "lava")
    scene.give(bucket=1, dirt=8)
    scene.succeed(
        f"await use('bucket', {scene.vec(-4, -1, 0)}); await use('lava_bucket', {scene.vec(4, 3, 0)})"
    )
    assert [scene.has(cell, "lava") for cell in [(4, 3, 0), (-3, -1, 0), (-5, -1, 0)]] == [True] * 3


def test_it_sets_the_last_eyes_and_goes_to_the_end(beyond, body):
    scene = beyond(OVERWORLD)
    assert "a skill must" in scene.run("await explore('end_portal_frame')").error
    scene.fill((5, -1, -1), (7, -1, 1), "lava")
    for facing, (x, z) in RING.items():
        start, end = (6 + x - bool(z), 2, z - bool(x)), (6 + x + bool(z), 2, z + bool(x))
        scene.fill(start, end, f"end_portal_frame[facing={facing},eye={str(facing != 'west').lower()}]")
    scene.give(ender_eye=3, cobblestone=16)
    scene.succeed(f"await use('ender_eye', {scene.vec(8, 2, 0)})")
    (ring,) = [it for it in body.news().places if it.name == "end_portal_frame"]
    assert (ring.position.x, ring.contents) == (scene.origin.x + 6, {"ender_eye": 10})
    scene.move(0, 0, 0)
    crossed = scene.succeed("""
        while (have('ender_eye')) await use('ender_eye', 'end_portal_frame');
        return await goThrough('end_portal');
    """)
    assert (crossed, body.observe().position.y) == (END, 49)


@pytest.mark.long
def test_it_gets_from_the_ends_platform_to_the_island_and_home_by_the_exit(beyond, body, rcon):
    scene = beyond(END, at=Spot(100, 49, 0), radius=2, floor="obsidian")
    scene.give(diamond_pickaxe=1, cobblestone=64)
    deaths = body.observe().deaths
    assert run(body, "await goTo({ x: 12, z: 0 })").error is None
    wait_until(lambda: rcon("execute in the_end run kill @e[type=ender_dragon]").startswith("Killed"))
    outcome = run(
        body,
        """while (!recall('end_portal').length) await goTo({ x: 4 + Math.random() * 4, z: 0 });
        return await goThrough('end_portal')""",
    )
    assert (outcome.error, outcome.value, body.observe().deaths) == (None, OVERWORLD, deaths)


@pytest.mark.long
def test_a_bot_that_is_killed_as_it_arrives_stays_there_and_can_go_back(beyond, body):
    scene = beyond(OVERWORLD, at=Spot(24, 64, 40))
    scene.fill((-1, -1, 0), (2, 3, 0), "obsidian")
    scene.fill((0, 0, 0), (1, 2, 0), "nether_portal")
    scene.move(0, 0, 0)
    wait_until(lambda: body.observe().dimension == NETHER)
    body._end_process()
    assert run(body, "await bot.waitForTicks(10); return bot.dimension").value == NETHER
    assert run(body, "return await goThrough('nether_portal')").value == OVERWORLD


def test_a_bot_that_is_killed_on_the_way_to_its_grave_still_fetches_its_things(beyond, body, rcon):
    scene = beyond(OVERWORLD, at=Spot(-120, 64, 8))
    scene.give(diamond=3)
    scene.succeed("await bot.waitForTicks(20)")
    deaths = body.observe().deaths
    rcon(f"kill {NAME}")
    wait_until(lambda: body.observe().deaths > deaths)
    body.news()
    body._end_process()
    assert "diamond" not in scene.inventory
    wait_until(lambda: scene.inventory.get("diamond") == 3, 60)
    run(body, "await bot.waitForTicks(60); await goUp()")  # until it has done with the grave


def test_it_does_not_dig_after_a_deep_grave_with_bare_hands(beyond, body, rcon):
    scene = beyond(OVERWORLD, at=Spot(8, 64, -72))
    scene.fill((0, -40, 0), (0, -39, 0), "air")
    scene.give(diamond=3)
    scene.succeed("await bot.waitForTicks(20)")
    scene.move(0, -40, 0)
    wait_until(lambda: scene.place[1] == -40)
    deaths = body.observe().deaths
    rcon(f"kill {NAME}")
    wait_until(lambda: body.observe().deaths > deaths and scene.place[1] >= 0)
    reborn = scene.place
    run(body, "await bot.waitForTicks(100)")
    assert scene.place == reborn


@pytest.mark.long
def test_it_builds_its_way_out_of_lava_that_has_no_shore(nether, rcon):
    nether.fill((-12, 0, -12), (12, 6, 12), "netherrack")
    nether.fill((-4, -3, -4), (4, 6, 4), "air")
    rcon(f"effect give {NAME} fire_resistance 60")
    nether.give(netherrack=8)
    nether.fill((-4, -3, -4), (4, 0, 4), "lava")
    wait_until(lambda: nether.body.observe().position.y == nether.origin.y + 1, 15)
    assert nether.inventory["netherrack"] < 8


@pytest.mark.long
def test_it_plugs_lava_that_it_digs_into(nether):
    nether.fill((2, 0, -12), (10, 9, 12), "netherrack")
    for x in (4, 7):
        nether.fill((x, 1, -3), (x, 2, 3), "lava")
    nether.give(iron_pickaxe=1)
    outcome = nether.run(f"await goTo({nether.vec(11, 0, 0)})")
    assert (outcome.error, nether.place, nether.body.observe().health) == (None, (11, 0, 0), 20)
    # In a fast game the lava may be quicker than the plug.
    assert all("walled off running lava" in line for line in outcome.log)


@pytest.mark.long
def test_it_gets_ten_obsidian_from_a_pool(beyond):
    scene = beyond(OVERWORLD, floor="stone", depth=4)
    scene.fill((3, -1, -2), (7, -1, 2), "lava")
    scene.fill((4, -2, -1), (6, -2, 1), "lava")
    scene.give(water_bucket=1, diamond_pickaxe=1)
    scene.succeed(
        timeout=60,
        statements="""
        await tunnel('lava');
        while (have('obsidian') < 10) {
          await use('water_bucket', 'lava'); await mine('obsidian', 1);
        }
    """,
    )
    assert scene.inventory["obsidian"] >= 10
