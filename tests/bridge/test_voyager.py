"""Small skills in Voyager's dialect."""

from minewright.bridge.messages import Program
from tests.bridge.conftest import slowed


def voyager(statements, name="chore"):
    return f"async function {name}(bot) {{\n{statements}\n}}"


def play(scene, statements):
    outcome = scene.run("return chore()", library={"chore": voyager(statements)})
    assert outcome.error is None, outcome.error
    return outcome


def test_stations_that_were_used_come_back_and_others_stay(scene):
    scene.give(crafting_table=1, furnace=1, spruce_planks=8, sand=1, stone_pickaxe=1)
    play(
        scene,
        f"""
        await placeItem(bot, 'crafting_table', {scene.vec(2, 0, 0)});
        await craftItem(bot, 'bowl', 2);
        await placeItem(bot, 'furnace', {scene.vec(2, 0, 0)});
        await smeltItem(bot, 'sand', 'spruce_planks', 3);
        """,
    )
    assert scene.inventory.items() >= {"bowl": 8, "glass": 1, "crafting_table": 1, "furnace": 1}.items()
    play(scene, f"await placeItem(bot, 'furnace', {scene.vec(0, 0, 3)})")
    assert scene.block(0, 0, 3) == "furnace"


def test_exploring_stops_at_a_find_or_when_the_time_is_up(server, scene):
    scene.fill((12, -1, -3), (30, -1, 3), "dirt")
    scene.put((14, 0, 2), "pumpkin")
    statements = """
        const east = new Vec3(1, 0, 0);
        const see = () => bot.findBlock({ matching: mcData.blocksByName.pumpkin.id, maxDistance: 8 });
        await mineBlock(bot, (await exploreUntil(bot, east, 30, see)).name);
        return exploreUntil(bot, east.scaled(-1), 1, () => null);
    """
    with slowed(server, scene.body):
        outcome = play(scene, statements)
    assert (outcome.value, scene.inventory) == (None, {"pumpkin": 1})
    assert 0 < scene.place[0] < 9


def test_the_bot_digs_places_and_fills_a_bucket_even_without_await(scene):
    scene.give(bucket=1, cobblestone=1, torch=1)
    scene.put((0, -1, 4), "water")
    scene.put((-6, 0, 0), "dirt")
    play(
        scene,
        f"""
        const [heap, pond] = [{scene.vec(-6, 0, 0)}, {scene.vec(0, -1, 4)}];
        await bot.dig(bot.blockAt(heap));
        await bot.pathfinder.goto(new GoalBlock(heap.x, heap.y, heap.z));
        await bot.equip(mcData.itemsByName.cobblestone.id);
        await bot.placeBlock(bot.blockAt(heap.offset(0, -1, 2)), new Vec3(0, 1, 0));
        await bot.equip(bot.inventory.findInventoryItem('bucket'), 'hand');
        await bot.equip(bot.inventory.findInventoryItem('torch'), 'off-hand');
        bot.lookAt(pond);
        bot.activateItem();
        """,
    )
    assert (scene.inventory, scene.block(-6, 0, 2)) == (
        {"dirt": 1, "water_bucket": 1, "torch": 1},
        "cobblestone",
    )


def test_the_bot_shears_tills_and_explores_downward(scene):
    scene.give(shears=1, wooden_hoe=1)
    scene.rcon(f"summon sheep {scene.origin.offset(3, 0, 0)} {{NoAI:1b,Color:0b}}")
    outcome = play(
        scene,
        f"""
        const field = {scene.vec(-3, -1, 0)};
        await bot.equip(bot.inventory.findInventoryItem('shears'));
        await bot.useOn(bot.nearestEntity(({{ name }}) => name === 'sheep'));
        await bot.equip(bot.inventory.findInventoryItem('wooden_hoe'));
        await bot.activateBlock(bot.blockAt(field));
        bot.chat(bot.blockAt(field).name);
        await bot.pathfinder.goto(new GoalXZ(field.x, field.z + 6));
        await exploreUntil(bot, new Vec3(0, -1, 0), 60, () => bot.entity.position.y < field.y);
        """,
    )
    assert ("white_wool" in scene.inventory, outcome.log[0]) == (True, "farmland")
    assert scene.place[1] < -1


def test_a_chest_is_filled_read_and_emptied(scene):
    scene.give(flint=5)
    scene.put((5, 0, 0), "chest")
    outcome = play(
        scene,
        f"""
        const chest = {scene.vec(5, 0, 0)};
        await depositItemIntoChest(bot, chest, {{ flint: 4 }});
        await checkItemInsideChest(bot, chest);
        await getItemFromChest(bot, chest, {{ diamond: 1, flint: 1 }});
        """,
    )
    assert (scene.inventory, outcome.log[0]) == ({"flint": 2}, "the chest holds 4 flint")


def test_a_primitive_that_fails_says_why_and_the_skill_goes_on(scene):
    outcome = play(scene, "await craftItem(bot, 'beacon'); await killMob(bot, 'cow'); return 'went on'")
    assert outcome.value == "went on"
    assert "beacon needs" in outcome.log[0]
    assert "no cow" in outcome.log[1]


def test_skills_share_helpers_and_only_they_see_the_dialect(body):
    library = {
        "old": "function luck() { return 1 }\n" + voyager("", "old"),
        "inner": "function luck() { return 7 }\n" + voyager("return typeof bot.pathfinder.goto", "inner"),
        "outer": voyager("return [luck(), await inner(bot), await ours({ n: 2 })]", "outer"),
        "ours": "async function ours({ n }) { return [n, typeof luck, typeof killMob, 'equip' in bot] }",
    }
    for code in (voyager("return outer(bot)"), "async function skill() { return outer() }"):
        outcome = body.run(Program(code=code, library=library), 30)
        assert outcome.value == [7, "function", [2, "undefined", "undefined", False]]


def test_faults_name_their_line_and_a_missing_tool_is_a_lack(body):
    def run(statements):
        return body.run(Program(code=voyager(statements)), 30)

    assert run("bot.chat('/give @s diamond')").error.startswith("line 2: slash commands")
    assert run("await mineBlock(bot, 'stoen')").error.startswith("line 2: mine: there is no block")
    assert run("await bot.equip(bot.inventory.findInventoryItem('trident'), 'hand')").lacking
