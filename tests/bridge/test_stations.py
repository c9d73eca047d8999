"""Furnaces, chests and the choice of ingredients."""

import pytest

SMELT = "await place('furnace'); await smelt('glass', %d); await pickUp('furnace');"


def test_smelts_with_the_planned_fuel_and_takes_the_furnace_back(scene):
    scene.give(furnace=1, sand=5, oak_planks=5, coal=1, iron_pickaxe=1)
    scene.succeed(SMELT % 3, keep={"oak_planks": 5, "sand": 3}, spend={"oak_planks": 2, "sand": 3})
    assert scene.inventory == {
        "furnace": 1,
        "sand": 2,
        "glass": 3,
        "oak_planks": 3,
        "coal": 1,
        "iron_pickaxe": 1,
    }


def test_burns_nothing_that_the_plan_needs(scene):
    scene.put((2, 0, 0), "furnace")
    scene.give(sand=2, oak_planks=4, wooden_pickaxe=1)
    assert "too little spare fuel" in scene.run("await smelt('glass', 2)", keep={"oak_planks": 3}).error
    assert "needs 1 more sand" in scene.run("await smelt('glass', 3)").error
    assert "does not smelt into" in scene.run("await smelt('glass', 1, {input: 'dirt'})").error
    assert scene.inventory == {"sand": 2, "oak_planks": 4, "wooden_pickaxe": 1}


def test_goes_on_with_what_a_stopped_skill_left_in_the_furnace(scene):
    scene.put((2, 0, 0), "furnace")
    scene.give(sand=2, oak_planks=1, stick=1)
    scene.run("void smelt('glass', 2); await bot.waitForTicks(150); throw new Error('stopped')")
    assert "sand" not in scene.inventory
    scene.succeed("await smelt('glass', 2)")
    assert scene.inventory == {"glass": 2}


def test_makes_charcoal_of_some_logs_by_burning_another(scene):
    scene.put((2, 0, 0), "furnace")
    scene.give(oak_log=3)
    scene.succeed("await smelt('charcoal', 1, {fuel: 'oak_log'})")
    assert scene.inventory == {"oak_log": 1, "charcoal": 1}


def test_crafts_from_the_planks_that_were_planned_for_it(scene):
    scene.give(oak_planks=4, birch_planks=4)
    scene.succeed(
        "await craft('stick', 4)", keep={"oak_planks": 4, "birch_planks": 2}, spend={"birch_planks": 2}
    )
    assert scene.inventory == {"oak_planks": 4, "birch_planks": 2, "stick": 4}


@pytest.mark.parametrize(
    ("held", "wanted", "left"),
    [
        ({"bamboo": 4}, 2, {"stick": 2}),
        ({"bamboo": 3, "oak_planks": 1}, 1, {"bamboo": 1, "oak_planks": 1, "stick": 1}),
    ],
)
def test_bamboo_is_a_recipe_of_its_own_for_sticks_and_not_a_kind_of_plank(scene, held, wanted, left):
    scene.give(**held)
    scene.succeed(f"await craft('stick', {wanted})")
    assert scene.inventory == left


def test_mixes_woods_in_slabs_and_logs_as_a_plan_does(scene):
    scene.put((2, 0, 0), "crafting_table")
    scene.give(oak_slab=6, birch_slab=1, oak_log=1, birch_log=3, furnace=1)
    scene.succeed("await craft('composter', 1); await craft('smoker', 1)")
    assert scene.inventory == {"composter": 1, "smoker": 1}
    assert "7 more slab of any wood" in scene.run("await craft('composter', 2)").error


def test_stores_and_takes_by_count_or_by_name(scene):
    scene.put((2, 0, 0), "chest")
    scene.give(stick=70, coal=3)
    scene.succeed("await store({stick: 66}); await store('coal')")
    assert scene.inventory == {"stick": 4}
    scene.succeed("await take({stick: 2}); await take(['coal'])")
    assert scene.inventory == {"stick": 6, "coal": 3}
    assert "the chest is 1 coal short" in scene.run("await take({coal: 1})").error
    assert "expected a name, a list of names or {name: count}" in scene.run("await take(3)").error


def test_frees_the_lid_of_a_chest_under_a_block(scene):
    scene.put((2, 0, 0), "chest")
    scene.put((2, 1, 0), "dirt")
    scene.give(stick=3)
    scene.succeed("await store('stick')")
    assert "stick" not in scene.inventory


def test_stores_rubble_that_reaches_it_while_the_chest_is_open(scene):
    scene.put((1, 0, 0), "chest")
    scene.put((1, 1, 0), "dirt")
    # The sticks keep the chest open until the dirt from over its lid has been picked up.
    scene.give(dirt=3, stick=20 * 64)
    scene.succeed("await store(['dirt', 'stick'])")
    assert scene.inventory == {}


def test_what_it_drops_in_a_shaft_stays_dropped(scene):
    scene.fill((0, -3, 0), (0, -1, 0), "air")
    scene.move(0, -3, 0)
    scene.give(stick=5, coal=3)
    scene.succeed("await drop({stick: 2}); await drop('coal'); await bot.waitForTicks(60)")
    assert (scene.inventory["stick"], "coal" in scene.inventory) == (3, False)


def test_takes_from_the_further_of_two_chests_that_it_did_not_place(scene):
    scene.put((-5, 0, 0), "chest")
    scene.give(coal=3)
    scene.succeed("await store('coal')")
    scene.put((6, 0, 0), "chest")
    scene.move(5, 0, 0)
    scene.succeed("await take({coal: 3})")
    assert scene.inventory == {"coal": 3}


def test_stores_in_a_second_chest_when_the_nearest_is_full(scene):
    scene.put((2, 0, 2), "chest")
    scene.put((-5, 0, 2), "chest")
    scene.give(bowl=28 * 64)
    scene.succeed("await store('bowl')")
    assert scene.inventory == {}


@pytest.mark.parametrize(
    ("held", "item", "count"),
    [
        ({"iron_ingot": 9}, "iron_block", 1),
        ({"iron_ingot": 18}, "iron_block", 2),
        ({"iron_block": 3}, "iron_ingot", 27),
    ],
)
def test_a_full_inventory_crafts_what_frees_a_slot(scene, held, item, count):
    scene.put((2, 0, 0), "crafting_table")
    scene.give(**held, diamond=35 * 64)
    scene.succeed(f"await craft('{item}', {count})")
    assert scene.inventory == {"diamond": 35 * 64, item: count}


def test_a_full_inventory_smelts_what_frees_a_slot(scene):
    scene.put((2, 0, 0), "furnace")
    scene.give(raw_iron=1, coal=2, diamond=34 * 64)
    scene.succeed("await smelt('iron_ingot', 1)")
    assert scene.inventory == {"diamond": 34 * 64, "coal": 1, "iron_ingot": 1}


def test_spends_nothing_on_a_result_that_would_not_all_fit(scene):
    held = {"iron_block": 2, "iron_ingot": 60, "diamond": 34 * 64}
    scene.give(**held)
    assert "no room for iron_ingot" in scene.run("await craft('iron_ingot', 69)").error
    assert scene.inventory == held


def under_gravel(mine):
    mine.fill((-2, -9, -2), (2, -5, 2), "gravel")
    mine.fill((0, -9, 0), (0, -5, 0), "air")
    mine.fill((-1, -10, -1), (1, -10, 1), "bedrock")


def on_a_pillar(mine):
    mine.fill((-6, -12, -6), (6, -6, 6), "air")
    mine.fill((0, -12, 0), (0, -10, 0), "bedrock")
    mine.fill((-6, -13, -6), (6, -13, 6), "bedrock")


def in_a_flooded_cave(mine):
    mine.fill((-4, -10, -4), (4, -6, 4), "bedrock hollow")
    mine.fill((-3, -9, -3), (3, -9, 3), "water")


@pytest.mark.parametrize("cave", [under_gravel, on_a_pillar, in_a_flooded_cave])
def test_finds_a_place_for_a_furnace_deep_underground(quarry, cave):
    cave(quarry)
    quarry.move(0, -9, 0)
    quarry.give(furnace=1, iron_pickaxe=1, raw_iron=1, coal=1)
    quarry.succeed("await place('furnace'); await smelt('iron_ingot', 1)")
    assert quarry.inventory["iron_ingot"] == 1


def test_a_table_that_the_next_step_uses_is_left_standing_for_it(scene):
    scene.give(crafting_table=1, oak_planks=8, stick=4)
    at_table = "await place('crafting_table'); await craft('%s'); await pickUp('crafting_table');"
    assert scene.run(at_table % "wooden_pickaxe", reused=["crafting_table"]).spent["digging"] == 0
    scene.succeed(at_table % "wooden_sword")
    assert scene.inventory.keys() >= {"wooden_pickaxe", "wooden_sword", "crafting_table"}


def test_one_recipe_takes_a_mix_of_the_kinds_that_it_lists(scene):
    scene.give(crafting_table=1, sandstone=5, cut_sandstone=1)
    scene.succeed("await place('crafting_table'); await craft('sandstone_stairs', 4);")
    assert scene.inventory == {"sandstone_stairs": 4}


def test_steps_round_what_it_cannot_dig_to_open_a_chest(scene):
    scene.give(chest=1, flint=1)
    scene.succeed(f"""
        await place('chest', {scene.vec(1, 0, 1)});
        await store(['flint']);
    """)
    scene.fill((0, 0, 1), (0, 1, 1), "bedrock")
    scene.fill((1, 0, 0), (1, 1, 0), "bedrock")
    scene.move(0, 0, 0)
    scene.succeed("await take({ flint: 1 })")
    assert scene.inventory["flint"] == 1


def test_puts_a_bed_where_nothing_is_on_top_of_it(scene):
    scene.fill((-4, 1, -4), (4, 1, 4), "stone")
    scene.fill((-4, 1, 0), (0, 1, 0), "air")
    scene.fill((-4, 1, -4), (-2, 1, 4), "air")
    scene.move(0, 0, 0)
    scene.give(red_bed=1)
    assert scene.succeed("return bot.blockAt((await place('red_bed')).offset(0, 1, 0)).name") == "air"


def test_digs_out_room_for_a_bed_at_the_foot_of_a_shaft(quarry):
    quarry.fill((0, -9, 0), (0, -1, 0), "air")
    quarry.move(0, -9, 0)
    quarry.give(red_bed=1, stone_pickaxe=1)
    assert quarry.succeed("""
        await place('red_bed');
        const halves = bot.findBlocks({ matching: 'red_bed', count: 2 });
        return halves.map((cell) => bot.blockAt(cell.offset(0, 1, 0)).name);
    """) == ["air", "air"]


def test_puts_no_table_on_a_chest_which_would_not_open_then(scene):
    scene.fill((-1, 0, -1), (1, 0, 1), "chest")
    scene.put((0, 0, 0), "air")
    scene.move(0, 0, 0)
    scene.give(crafting_table=1)
    below = scene.succeed("return bot.blockAt((await place('crafting_table')).offset(0, -1, 0)).name")
    assert below in ("grass_block", "dirt")


def test_a_furnace_is_left_burning_only_with_fuel_for_all_that_is_in_it(scene):
    scene.give(furnace=1, raw_iron=8, oak_planks=2, birch_planks=5)
    spend = {"oak_planks": 2}
    outcome = scene.run("await place('furnace'); await smelt('iron_ingot', 8)", may_leave=True, spend=spend)
    assert outcome.left, outcome
    assert int(outcome.left.split()[1]) + scene.inventory.get("iron_ingot", 0) == 8
    error = scene.run("await take({ iron_ingot: 9 })").error
    assert "the furnace is" in error
    assert scene.inventory["iron_ingot"] == 8
