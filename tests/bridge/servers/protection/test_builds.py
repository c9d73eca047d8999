"""What the bot leaves standing on a server that it shares."""

from pathlib import Path

import pytest

from minewright.bridge.body import Body
from minewright.bridge.messages import Program
from minewright.bridge.protection import Protection
from tests.bridge.conftest import SPEED
from tests.bridge.servers.protection.conftest import ORIGIN
from tests.scene import console, wait_until


def count(scene, block):
    return scene.succeed(f"""
        const matching = mcData.blocksByName.{block}.id;
        return bot.findBlocks({{ matching, maxDistance: 24, count: 250 }}).length;
    """)


def room(scene, block, centre=0):
    """Four walls, 5 by 5 outside and 3 high."""
    scene.fill((centre - 2, 0, -2), (centre + 2, 2, 2), block)
    scene.fill((centre - 1, 0, -1), (centre + 1, 2, 1), "air")


def country(scene):
    """Open land to the west, further than a margin reaches."""
    scene.fill((-40, -7, -5), (-13, -1, 5), "dirt")
    scene.annexes.append(((-40, 0, -5), (-13, 2, 5)))  # for what the bot leaves there


def house(scene, centre=8):
    room(scene, "oak_planks", centre)
    scene.fill((centre - 2, 3, -2), (centre + 2, 3, 2), "oak_planks")
    for y, half in enumerate(("lower", "upper")):
        scene.put((centre - 2, y, 0), f"oak_door[facing=east,half={half}]")


def changed_near(scene, outcome, margin):
    """What changed from that x on, eastward."""
    return [change for change in outcome.changed if change.position.x - scene.origin.x >= margin]


def tree(scene, x, z):
    scene.fill((x, 0, z), (x, 3, z), "oak_log")
    scene.put((x, 4, z), "oak_leaves[distance=1,persistent=false]")


def test_fells_the_tree_and_not_the_log_cabin_under_its_leaves(scene):
    room(scene, "oak_log", 4)
    scene.put((2, 3, 0), "oak_leaves[distance=1,persistent=false]")
    scene.fill((0, 0, 3), (0, 2, 3), "oak_log")  # a lamp post
    scene.put((0, 3, 3), "oak_leaves[persistent=true]")
    tree(scene, -9, 0)
    assert scene.succeed("return await mine('oak_log', 10)") == 4
    assert count(scene, "oak_log") == 48 + 3
    assert "part of something built" in scene.run("await mine('oak_log', 1)").error
    assert "oak_log" not in scene.body.observe().blocks


def test_spares_walls_and_farms_but_takes_back_its_own(scene):
    scene.give(iron_pickaxe=1, cobblestone=1)
    scene.fill((3, 0, -2), (3, 1, 2), "cobblestone")
    scene.put((-3, -1, 0), "farmland[moisture=7]")
    scene.put((-3, 0, 0), "wheat[age=7]")
    for block in ("cobblestone", "wheat", "farmland"):
        assert "part of something built" in scene.run(f"await mine('{block}', 1)").error
    country(scene)
    scene.succeed("await place('cobblestone'); await pickUp('cobblestone')")
    scene.move(0, 0, 0)
    assert scene.inventory["cobblestone"] == 1
    assert (count(scene, "cobblestone"), count(scene, "wheat")) == (10, 1)


def test_knows_a_hut_of_natural_stone_by_its_shape(scene):
    scene.give(iron_pickaxe=1)
    room(scene, "sandstone", 4)
    scene.fill((2, 3, -2), (6, 3, 2), "sandstone")
    scene.fill((-9, 0, 0), (-8, 0, 0), "sandstone")
    assert scene.succeed("return await mine('sandstone', 5)") == 2
    assert count(scene, "sandstone") == 48 + 25


def test_leaves_a_house_only_by_its_door_and_shuts_it(scene):
    scene.give(iron_pickaxe=1, dirt=16)
    room(scene, "oak_planks")
    scene.fill((-2, 3, -2), (2, 3, 2), "cobblestone")
    out = f"await goTo({scene.vec(6, 0, 0)})"
    for attempt in (out, f"await digDown({ORIGIN.y - 4})", "await tunnel('iron_ore')"):
        outcome = scene.run(attempt)
        assert (bool(outcome.error), outcome.changed) == (True, []), attempt
    scene.put((-2, 0, 0), "oak_door[facing=east,half=lower]")
    scene.put((-2, 1, 0), "oak_door[facing=east,half=upper]")
    shut = f"return bot.blockAt({scene.vec(-2, 0, 0)}).stateId"
    assert scene.succeed(shut) == scene.succeed(f"{out}; {shut}")
    assert (scene.place, scene.inventory) == ((6, 0, 0), {"iron_pickaxe": 1, "dirt": 16})


def test_uses_only_its_own_chest_furnace_and_table(scene):
    for z, block in enumerate(("chest", "furnace", "crafting_table")):
        scene.put((2, 0, z), block)
    scene.give(oak_planks=8, stick=2, raw_iron=1, coal=1, iron_pickaxe=1)
    for attempt in (
        "store({ stick: 1 })",
        "smelt('iron_ingot', 1)",
        "craft('wooden_pickaxe', 1)",
        "pickUp('crafting_table')",
        f"use('stick', {scene.vec(2, 0, 0)})",
    ):
        assert scene.run(f"await {attempt}").error, attempt
    scene.give(chest=1, crafting_table=1)
    country(scene)
    scene.succeed("""
        await place('crafting_table'); await craft('wooden_pickaxe', 1); await pickUp('crafting_table');
        await place('chest'); await store({ raw_iron: 1, coal: 1, oak_planks: 5 });
    """)
    assert scene.inventory == {"iron_pickaxe": 1, "wooden_pickaxe": 1, "crafting_table": 1}
    assert scene.place[0] < -14
    scene.move(0, 0, 0)
    assert (count(scene, "crafting_table"), count(scene, "chest")) == (1, 2)


def test_builds_a_wall_only_as_far_as_a_marked_area(scene):
    scene.give(oak_planks=4)
    scene.put((8, 0, 8), "sand")
    wall = f"[0, 1, 2, 3].map((x) => ({{ ...{scene.vec(5, 0, 8)}.offset(x, 0, 0), block: 'oak_planks' }}))"
    error = scene.run(f"await build({wall})").error
    assert "2 of 4 cells" in error
    assert "is in a protected area" in error
    assert [scene.block(x, 0, 8) for x in range(5, 9)] == ["oak_planks", "oak_planks", "air", "sand"]


def test_neither_digs_nor_builds_in_a_marked_area(scene):
    scene.give(dirt=1, water_bucket=1)
    scene.put((8, 0, 8), "sand")
    scene.put((6, 0, 8), "sand")
    assert scene.succeed("return await mine('sand', 2)") == 1
    for attempt in ("place('dirt', {})", "use('water_bucket', {})"):
        assert "is in a protected area" in scene.run(f"await {attempt.format(scene.vec(7, 0, 7))}").error
    scene.move(9, 0, 9)
    scene.succeed(f"await digDown({ORIGIN.y - 2})")
    assert min(scene.place[0], scene.place[2]) < 7
    assert scene.block(8, 0, 8) == "sand"


def test_lights_no_fire_that_could_spread_to_a_marked_area_or_a_cabin(scene):
    scene.give(flint_and_steel=1, lava_bucket=1)
    scene.fill((-10, 0, -8), (-6, 1, -8), "oak_log")
    for item, place, why in (
        ("flint_and_steel", (3, 0, 3), "fire could spread"),
        ("lava_bucket", (3, 0, 3), "fire could spread"),
        ("flint_and_steel", (-8, 0, -6), "something built"),
    ):
        assert why in scene.run(f"await use('{item}', {scene.vec(*place)})").error
    scene.succeed(f"await use('flint_and_steel', {scene.vec(-3, 0, 0)})")


def test_hunts_no_animal_in_a_marked_area(scene):
    scene.give(iron_sword=1)
    for place in ((9, 0, 9), (-9, 0, -9)):
        scene.summon("cow", *place, still=True)
    scene.succeed("await attack('cow')")
    assert scene.place[0] < -5
    assert "no cow within 32 blocks but somebody's own" in scene.run("await attack('cow')").error
    scene.give(bucket=1)
    assert "no cow" in scene.run("await use('bucket', 'cow')").error
    scene.give(wheat=1)
    assert "no other is in sight" in scene.run(f"await lure('cow', {scene.vec(-8, -1, -8)})").error


@pytest.mark.parametrize(("mob", "floor"), [("sheep", -1), ("cow", 2)], ids=["sunken", "on a rise"])
def test_hunts_only_away_from_a_pen(scene, mob, floor):
    country(scene)
    scene.give(iron_sword=1)
    scene.fill((2, 0, -4), (10, 0, 4), "oak_fence")
    scene.fill((3, -1, -3), (9, 0, 3), "air")
    scene.fill((5, -2, -1), (7, floor - 1, 1), "dirt")
    scene.summon(mob, 6, floor, 0, still=True)
    scene.summon(mob, -20, 0, 0, still=True)
    scene.succeed(f"await attack('{mob}')")
    assert scene.place[0] < -15
    assert scene.inventory.keys() & {"mutton", "beef"}
    assert "but somebody's own" in scene.run(f"await attack('{mob}')").error


def test_takes_nothing_around_a_house_whatever_it_is_made_of(scene):
    scene.give(iron_pickaxe=1)
    house(scene)
    tree(scene, -6, 4)
    scene.fill((-6, -1, 0), (5, -1, 0), "gravel")
    scene.fill((1, 0, 3), (3, 0, 3), "poppy")
    scene.fill((-4, 0, -4), (2, 1, -3), "stone")
    scene.fill((0, -1, 7), (3, -1, 7), "water")
    scene.fill((0, 0, 6), (3, 1, 6), "sugar_cane")
    country(scene)
    tree(scene, -20, 0)
    for block in ("gravel", "poppy", "stone", "sugar_cane"):
        outcome = scene.run(f"await mine('{block}', 1)")
        assert ("part of something built" in outcome.error, outcome.changed) == (True, []), block
    assert scene.succeed("return await mine('oak_log', 8)") == 4
    assert scene.block(-6, 0, 4) == "oak_log"


@pytest.mark.parametrize(
    "job", [f"digDown({ORIGIN.y - 3})", "explore('stone'); await mine('stone', 1)", "place('furnace')"]
)
def test_walks_out_of_a_house_to_work(scene, job):
    house(scene)
    country(scene)
    scene.fill((-40, -3, -5), (-38, -2, 5), "stone")
    scene.give(iron_pickaxe=1, furnace=1)
    scene.move(8, 0, 0)
    outcome = scene.run(f"await {job}")
    assert outcome.error is None
    assert outcome.changed
    assert changed_near(scene, outcome, -10) == []


@pytest.mark.parametrize("block", ["mossy_cobblestone", "cobblestone", "oak_leaves[persistent=true]"])
def test_a_stray_block_is_no_homestead(scene, block):
    scene.fill((3, 0, 0), (3, 2, 0), block)
    assert scene.succeed("return await mine('dirt', 1)") == 1


def test_fells_a_tree_whose_server_calls_all_leaves_persistent(scene):
    scene.fill((3, 2, -2), (7, 4, 2), "oak_leaves[persistent=true]")
    scene.fill((5, 0, 0), (5, 3, 0), "oak_log")
    assert scene.succeed("return await mine('oak_log', 2)") == 2


def test_a_margin_comes_and_goes_with_what_is_built(scene):
    assert scene.succeed("return await mine('dirt', 1)") == 1
    scene.put((3, 0, 3), "torch")
    assert "part of something built" in scene.run("await mine('dirt', 1)").error
    scene.put((3, 0, 3), "air")
    assert scene.succeed("return await mine('dirt', 1)") == 1


def test_a_mineshaft_keeps_only_a_narrow_margin(scene):
    scene.fill((-12, 0, -12), (12, 9, 12), "stone")
    scene.put((3, 0, 0), "oak_fence")
    scene.fill((-4, 0, 0), (-4, 1, 0), "air")
    scene.move(-4, 0, 0)
    for x in (-1, -7):
        scene.put((x, 0, 0), "coal_ore")
    scene.give(iron_pickaxe=1)
    assert scene.succeed("return await mine('coal_ore', 2)") == 1
    assert scene.block(-1, 0, 0) == "coal_ore"


def test_digs_itself_out_of_a_pit_by_a_house(scene):
    house(scene)
    scene.fill((-3, -4, -3), (3, -1, 3), "stone")
    scene.fill((0, -3, 0), (0, -1, 0), "air")
    scene.move(0, -3, 0)
    scene.give(iron_pickaxe=1)
    outcome = scene.run(f"await goTo({scene.vec(-8, 0, 0)})")
    assert (outcome.error, scene.place) == (None, (-8, 0, 0))
    assert {change.before for change in outcome.changed} == {"stone"}
    assert len(outcome.changed) <= 6


def test_digs_itself_out_of_a_thin_shell_of_rock(scene):
    room(scene, "stone")
    scene.fill((-2, 3, -2), (2, 3, 2), "stone")
    scene.fill((-2, -1, -2), (2, -1, 2), "bedrock")
    scene.give(iron_pickaxe=1)
    scene.succeed(f"await goTo({scene.vec(-6, 0, 0)})")


def test_comes_up_beside_a_homestead_and_not_under_it(scene):
    scene.fill((-12, 0, -3), (12, 12, 3), "dirt")
    scene.put((12, 13, 0), "torch")
    scene.fill((-1, -6, 0), (-1, -5, 0), "air")
    scene.move(-1, -6, 0)
    scene.give(diamond_shovel=1)
    outcome = scene.run("await goUp()")
    assert outcome.error is None
    assert all(change.position.y < ORIGIN.y - 3 for change in changed_near(scene, outcome, -4))


def test_its_own_blocks_make_no_homestead_after_a_resume(world, rcon, lot):
    def builder():
        return Body(world.host, world.port, "Builder", protection=Protection(builds=True))

    def play(body, statements):
        body.set_speed(SPEED)
        return body.run(Program(code=f"async function play() {{ {statements} }}"), 120)

    lot.scene(depth=6, floor="dirt").move(0, 0, -10)
    with builder() as body:
        rcon(f"tp Builder {ORIGIN}")
        wait_until(lambda: body.observe().position.y == ORIGIN.y)
        for item in ("furnace", "torch", "oak_planks"):
            rcon(f"give Builder {item} 1")
            wait_until(lambda item=item: item in body.observe().inventory)
            assert play(body, f"await place('{item}')").error is None
        assert play(body, "return await mine('dirt', 1)").value == 1
        assert body.notices() == []
        deeds, places = body.observe().deeds, body.news().places
    with builder() as body:
        for _ in range(2):
            assert "part of something built" in play(body, "await mine('dirt', 1)").error
        [notice] = body.notices()
        assert "--no-spare-builds" in notice
        body.recall(deeds, places)
        assert play(body, "return await mine('dirt', 1)").value == 1


@pytest.mark.parametrize(("floor", "digs_in"), [("glass", False), ("dirt", True)])
def test_digs_in_for_shelter_only_where_nothing_is_built(scene, floor, digs_in):
    scene.fill((-12, -1, -12), (12, -1, 12), floor)
    scene.succeed("")
    scene.rcon("gamerule doMobSpawning false")
    scene.rcon("difficulty normal")
    try:
        for z in (-3, 0, 3):
            scene.rcon(f"summon skeleton {scene.origin.offset(9, 0, z)} {{NoAI:1b}}")
        scene.run("await bot.waitForTicks(200)", timeout=1.5)
    finally:
        scene.rcon("difficulty peaceful")
    refilled = scene.rcon(f"fill {ORIGIN.offset(-12, -1, -12)} {ORIGIN.offset(12, -1, 12)} {floor}")
    assert refilled.startswith("Successfully") == digs_in


def test_attacks_no_player_and_no_named_animal(world, rcon, ports):
    with Body(world.host, ports["namesEveryMob"], "Visitor") as body:
        at = body.observe().position
        rcon(f"summon pig {at.x + 1} {at.y} {at.z} {{NoAI:1b}}")
        wait_until(lambda: "pig" in body.observe().mobs)
        for mob, sentence in (
            ("pig", "but somebody's own"),
            ("villager", "never attacks"),
            ("player", "player"),
        ):
            program = Program(code=f"async function hunt() {{ await attack('{mob}') }}")
            assert sentence in body.run(program, 10).error


def test_still_gets_a_stone_pickaxe_from_the_land(wild_world):
    code = """async function play() {
        while (have('oak_log') < 3) { await explore('oak_log'); await mine('oak_log', 3 - have('oak_log')); }
        await craft('oak_planks', 12); await craft('stick', 4); await craft('crafting_table', 1);
        await place('crafting_table'); await craft('wooden_pickaxe', 1); await pickUp('crafting_table');
        while (have('cobblestone') < 3) { await explore('stone'); await mine('stone', 3); }
        await place('crafting_table'); await craft('stone_pickaxe', 1);
    }"""
    with Body(wild_world.host, wild_world.port, "Pioneer", protection=Protection(builds=True)) as body:
        wild_world.set_speed(SPEED)
        body.set_speed(SPEED)
        assert body.run(Program(code=code), 120).error is None
        assert body.observe().inventory["stone_pickaxe"] == 1
        wild_world.set_speed(1)


def test_a_users_server_is_protected_unless_they_say_otherwise(command, wild_world):
    def execute(statements, *flags):
        Path("skill.js").write_text(f"async function skill() {{ {statements} }}")
        return command("exec", "skill.js", "--server", f"{wild_world.host}:{wild_world.port}", *flags)[1]

    beside = "const { x, y, z } = bot.entity.position.floored(); log(`${x + 1} ${y + 1} ${z}`)"
    said = execute(f"{beside}; await mine('dirt', 1)", "--protect=-9999,-9999,9999,9999")
    assert "the dirt nearby is protected" in said
    with console(wild_world) as rcon:
        assert rcon(f"setblock {said.splitlines()[0]} slime_block").startswith("Changed")
    dig = "return await mine('slime_block', 1)"
    assert "the slime_block nearby is protected" in execute(dig)
    assert "Returned 1" in execute(dig, "--no-spare-builds")
