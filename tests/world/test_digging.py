import pytest

pytestmark = pytest.mark.usefixtures("one_arena")


@pytest.mark.parametrize(
    ("block", "tool", "loot"),
    [
        ("grass_block", None, {"dirt": 1}),
        ("oak_log", None, {"oak_log": 1}),
        ("stone", None, {}),
        ("stone", "wooden_pickaxe", {"cobblestone": 1}),
        ("iron_ore", "wooden_pickaxe", {}),
        ("iron_ore", "stone_pickaxe", {"raw_iron": 1}),
        ("diamond_ore", "stone_pickaxe", {}),
        ("deepslate_diamond_ore", "iron_pickaxe", {"diamond": 1}),
        ("clay", None, {"clay_ball": 4}),
        ("glass", None, {}),
        ("oak_leaves[persistent=true]", "shears", {"oak_leaves": 1}),
        ("snow[layers=3]", "wooden_shovel", {"snowball": 3}),
        ("carrots[age=6]", None, {"carrot": 1}),
    ],
)
def test_a_block_drops_what_its_tool_earns(client, rcon, spot, give, block, tool, loot):
    rcon(f"setblock {spot.offset(x=5)} {block}")
    give(*[tool] if tool else [])
    drops = client("""
        const broken = changed(at(5, 0, 0)); // mineflayer clears the block without being told
        await bot.dig(block(5, 0, 0));
        await broken;
        await sync();
        return drops();
    """)
    assert dict(drops) == loot


@pytest.mark.parametrize(
    ("block", "tool", "ticks"),
    [("stone", "stick", 150), ("oak_log", "stick", 60), ("obsidian", "diamond_pickaxe", 188)],
)
def test_a_dig_called_done_at_once_still_takes_its_full_time(client, rcon, spot, give, block, tool, ticks):
    rcon(f"setblock {spot.offset(x=2)} {block}")
    give(tool)
    # Time updates come every 20 ticks, in order with the block's change, so they bracket it.
    took = client("""
        const [began, broken] = [ageAt('acknowledge_player_digging'), changed(at(2, 0, 0))];
        dig(0, at(2, 0, 0));
        dig(2, at(2, 0, 0));
        return (await broken) - (await began);
    """)
    assert abs(took - ticks) <= 21


@pytest.mark.parametrize(
    ("x", "block", "after"), [(5, "clay", "air"), (6, "clay", "clay"), (2, "bedrock", "bedrock")]
)
def test_nothing_is_dug_beyond_six_blocks_nor_bedrock_at_all(client, rcon, spot, x, block, after):
    rcon(f"setblock {spot.offset(x=x)} {block}")
    code = f"dig(0, at({x}, 0, 0)); dig(2, at({x}, 0, 0)); await ticks(60); return block({x}, 0, 0).name"
    assert client(code) == after


@pytest.mark.parametrize("statuses", [[2], [0], [0, 1, 2]])
def test_a_dig_never_begun_never_finished_or_given_up_breaks_nothing(client, statuses):
    code = f"for (const s of {statuses}) dig(s, at(1, -1, 0)); await ticks(60); return block(1, -1, 0).name"
    assert client(code) == "grass_block"


def test_a_block_put_where_grass_was_just_dug_stays(client, put, give):
    give("cobblestone")  # grass would spread over dirt
    put("short_grass", (2, 0, 0))
    left = client("""
        await sync();
        for (const status of [0, 2]) dig(status, at(2, 0, 0));
        bot._genericPlace(block(2, -1, 0), at(0, 1, 0).minus(origin), { forceLook: 'ignore' });
        await ticks(40);
        return block(2, 0, 0).name;
    """)
    assert left == "cobblestone"


@pytest.mark.parametrize(("onground", "block", "ticks"), [("true", "water", 300), ("false", "air", 300)])
def test_digging_takes_five_times_as_long_under_water_or_in_the_air(client, put, onground, block, ticks):
    put("oak_log", (2, 0, 0))
    put("glass", (-1, 0, -1), (1, 1, 1))
    put(block, (0, 0, 0), (0, 1, 0))
    took = client(f"""
        await sync();
        bot.physicsEnabled = false;
        bot.entity.onGround = {onground};
        bot._client.write('flying', {{ onGround: {onground} }});
        const [began, broken] = [ageAt('acknowledge_player_digging'), changed(at(2, 0, 0))];
        dig(0, at(2, 0, 0));
        dig(2, at(2, 0, 0));
        const took = (await broken) - (await began);
        bot.physicsEnabled = true;
        return took;
    """)
    assert abs(took - ticks) <= 21


@pytest.mark.parametrize(
    ("block", "means", "slack"),
    [
        ("gravel", {"flint": 0.1, "gravel": 0.9}, 0.07),
        ("lapis_ore", {"lapis_lazuli": 6.5}, 0.45),
        ("wheat[age=7]", {"wheat": 1, "wheat_seeds": 1 + 12 / 7}, 0.22),
    ],
)
def test_loot_left_to_chance_has_vanillas_mean(client, put, block, means, slack):
    corners = (2, 0, -12), (12, 0, 12)
    put("farmland[moisture=7]", (2, -1, -12), (12, -1, 12))
    put(block, *corners)
    put("air destroy", *corners)
    drops = client("await sync(); return drops()")
    found = {name: sum(count for each, count in drops if each == name) / 275 for name, _ in drops}
    assert found == pytest.approx(means, abs=slack)
