"""Buckets, shears, rods and farming."""

from minewright.game.land import Box, cell_of, position_of
from tests.scene import wait_until


def test_fills_a_bucket_and_pours_it_out(scene):
    scene.fill((5, -1, 0), (6, -1, 1), "water")
    scene.put((-2, -1, 0), "air")
    scene.give(bucket=1)
    scene.succeed("await explore('water'); await use('bucket', 'water')")
    assert scene.inventory == {"water_bucket": 1}
    scene.succeed(f"await use('water_bucket', {scene.vec(-2, -1, 0)})")
    assert (scene.inventory, scene.block(-2, -1, 0)) == ({"bucket": 1}, "water")


def test_makes_obsidian_and_keeps_the_water(scene):
    scene.fill((3, -1, 0), (4, -1, 1), "lava")
    scene.give(water_bucket=1, diamond_pickaxe=1)
    scene.succeed("await tunnel('lava'); await use('water_bucket', 'lava'); await mine('obsidian')")
    assert scene.inventory == {"water_bucket": 1, "diamond_pickaxe": 1, "obsidian": 1}
    assert scene.body.observe().health == 20


def test_farms_by_the_water(scene):
    scene.fill((-12, -1, -12), (12, -1, 12), "grass_block")
    scene.put((9, -1, 0), "water")
    scene.give(wooden_hoe=1, wheat_seeds=1, bone_meal=8)
    field = scene.succeed("""
        await use('wooden_hoe', 'grass_block');
        await use('wheat_seeds', 'farmland');
        try { while (true) await use('bone_meal', 'wheat'); } catch {}
        const { position } = bot.findBlock({ matching: 'wheat' });
        await mine('wheat', 1);
        return position.x;
    """)
    assert field - scene.origin.x >= 5
    assert scene.inventory["wheat"] == 1


def test_goes_back_to_what_it_sowed_when_it_has_strayed(scene):
    scene.fill((0, -1, -1), (40, -1, 1), "stone")
    scene.put((2, -1, 0), "farmland[moisture=7]")
    scene.give(wheat_seeds=1)
    scene.succeed("await use('wheat_seeds', 'farmland')")
    scene.put((2, 0, 0), "wheat[age=7]")
    scene.move(40, 0, 0)
    assert scene.succeed("return mine('wheat', 1)") == 1


def test_tills_further_off_when_the_nearest_grass_is_walled_in(scene):
    scene.fill((-12, -1, -12), (12, -1, 12), "stone")
    scene.fill((1, -1, -1), (3, 1, 1), "bedrock")
    scene.put((2, 0, 0), "air")
    for x in (2, -8):
        scene.put((x, -1, 0), "grass_block")
    scene.put((-11, -1, 0), "water")  # Dry farmland may turn back.
    scene.give(wooden_hoe=1)
    scene.succeed("await use('wooden_hoe', 'grass_block')")
    assert scene.block(-8, -1, 0) == "farmland"


def test_climbs_out_of_a_hole_to_till_and_digs_no_way_through_the_field(scene):
    scene.fill((-3, -1, -3), (3, -1, 3), "grass_block")
    scene.give(iron_hoe=1, wheat_seeds=48)
    hole = scene.origin.offset(y=-1)
    outcome = scene.run(f"""
        const middle = {scene.vec(0, -1, 0)};
        await dig(middle);
        await goTo(middle);
        for (let x = -3; x <= 0; x++) for (let z = -3; z <= 3; z++) {{
          if (!x && !z) continue;
          await use('iron_hoe', middle.offset(x, 0, z));
          await use('wheat_seeds', middle.offset(x, 0, z)).catch(log); // Dry farmland may turn back.
        }}""")
    assert [change.position for change in outcome.changed if change.after == "air"] == [position_of(hole)]
    assert sum(change.after == "wheat" for change in outcome.changed) > 20


def test_reaps_only_ripe_wheat(scene):
    scene.fill((2, -1, 0), (5, -1, 0), "farmland[moisture=7]")
    scene.put((2, 0, 0), "wheat[age=0]")
    scene.put((5, 0, 0), "wheat[age=7]")
    assert scene.succeed("return mine('wheat', 2)") == 1
    assert scene.block(2, 0, 0) == "wheat"


def test_milks_a_cow_and_shears_each_sheep_once(scene):
    scene.fill((-5, 0, -5), (5, 1, 5), "glass")
    scene.fill((-4, 0, -4), (4, 1, 4), "air")
    scene.move(0, 0, 0)
    scene.summon("cow", 3, 0, 0)
    scene.summon("sheep", -3, 0, 0)
    scene.give(bucket=1, shears=1)
    scene.succeed("await use('bucket', 'cow'); await use('shears', 'sheep')")
    assert "milk_bucket" in scene.inventory
    assert any(item.endswith("_wool") for item in scene.inventory)
    assert "explore('sheep')" in scene.run("await use('shears', 'sheep')").error


def test_catches_something_with_a_rod(scene):
    scene.fill((2, -2, -4), (11, -1, 4), "water")
    scene.give(fishing_rod=1)
    scene.succeed("await use('fishing_rod', 'water')")
    assert sum(scene.inventory.values()) > 1


def test_says_when_an_item_has_no_use_there(scene):
    scene.give(wheat_seeds=1)
    assert "no farmland that takes wheat_seeds" in scene.run("await use('wheat_seeds', 'farmland')").error
    assert "holds no bucket" in scene.run("await use('bucket', 'water')").error


def test_counts_the_crops_that_it_has_sown(scene):
    scene.fill((-12, -1, -12), (12, -1, 12), "grass_block")
    scene.fill((-12, -4, -12), (12, -2, 12), "stone")  # grass spreading to dirt would be a change too
    scene.put((3, -1, 0), "water")
    scene.give(wooden_hoe=1, wheat_seeds=3)
    before = scene.body.observe().deeds.placed.get("wheat", 0)
    outcome = scene.run("""
        while (have('wheat_seeds')) {
            await use('wooden_hoe', 'grass_block');
            await use('wheat_seeds', 'farmland');
        }
    """)
    assert sorted(change.after for change in outcome.changed) == ["farmland"] * 3 + ["wheat"] * 3
    seen = scene.body.observe()
    assert seen.deeds.placed["wheat"] == before + 3
    assert [*scene.body.survey(Box.round([cell_of(seen.position)]).grown(12, 12)).names().values()].count(
        "wheat"
    ) == 3


def test_brings_two_cows_together_and_breeds_them_once(scene):
    scene.fill((-12, 0, -12), (12, 1, 12), "glass")
    scene.fill((-11, 0, -11), (11, 1, 11), "air")
    scene.move(0, 0, 0)
    scene.summon("cow", 8, 0, 0)
    scene.summon("cow", -8, 0, 0)
    assert "needs 2 wheat" in scene.run("await breed('cow')").error
    scene.give(wheat=4)
    scene.succeed("await breed('cow')")
    assert (scene.body.observe().deeds.bred, scene.inventory) == ({"cow": 1}, {"wheat": 2})
    assert "no two adults" in scene.run("await breed('cow')").error
    assert scene.rcon("kill @e[type=cow,x={},y={},z={},distance=..24]".format(*scene.origin)).startswith(
        "Killed 3"
    )


def test_makes_a_watered_field_and_a_still_pool_by_position(scene):
    scene.fill((1, -1, -2), (5, -1, 2), "grass_block")
    scene.fill((1, 0, -2), (5, 0, 0), "short_grass")
    scene.fill((-5, -1, 0), (-3, -1, 2), "air")
    scene.give(iron_hoe=1, wheat_seeds=24, water_bucket=3)
    scene.succeed(f"""
        const [pool, middle] = [{scene.vec(-5, -1, 0)}, {scene.vec(3, -1, 0)}];
        await dig(middle);
        await use('water_bucket', middle);
        for (let x = -2; x <= 2; x++) for (let z = -2; z <= 2; z++) {{
          if (!x && !z) continue;
          await use('iron_hoe', middle.offset(x, 0, z));
          await use('wheat_seeds', middle.offset(x, z % 2 ? 1 : 0, z));
        }}
        await use('iron_hoe', middle.offset(1, 0, 1));
        await use('water_bucket', pool);
        await use('water_bucket', pool.offset(1, 0, 1));
        await use('bucket', pool);
        await use('water_bucket', pool.offset(2, 0, 2));
    """)
    assert scene.has((3, -1, 0), "water")
    assert scene.inventory["bucket"] == 3
    x, y, z = scene.origin
    assert (
        list(scene.body.survey(Box((x + 1, y, z - 2), (x + 5, y, z + 2))).names().values()).count("wheat")
        == 24
    )
    pool = Box((x - 5, y - 1, z), (x - 3, y - 1, z + 2))
    wait_until(lambda: set(scene.body.survey(pool).states().values()) == {"water[level=0]"})
