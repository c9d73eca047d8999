"""Furnaces and chests. A furnace has input 0, fuel 1, output 2 and the hotbar from 30."""

import pytest

pytestmark = pytest.mark.usefixtures("one_arena")

OPEN = "await sync(); await bot.openBlock(block(2, 0, 0));"
LOAD = OPEN + "click(30, 0, 1); click(31, 0, 1);"


@pytest.mark.parametrize(
    ("block", "given", "cook", "burn", "left"),
    [
        ("furnace", ["raw_iron 2", "oak_planks"], 200, 300, {"0": ["raw_iron", 1], "2": ["iron_ingot", 1]}),
        ("furnace", ["birch_log", "stick 3"], 200, 200, {"1": ["stick", 1], "2": ["charcoal", 1]}),
        ("smoker", ["beef", "wooden_axe"], 100, 100, {"2": ["cooked_beef", 1]}),
    ],
)
def test_a_furnace_cooks_and_burns_for_vanillas_time(
    client, rcon, spot, give, block, given, cook, burn, left
):
    rcon(f"setblock {spot.offset(x=2)} {block}")
    give(*given)
    # The flame is sent on every tick that it burns, so those packets count the ticks.
    outcome = client(f"""
        let [burn, cook] = [0, 0];
        const count = ({{ property, value }}) => {{
          if (property === 0 && value > 0) burn++;
          if (property === 2) cook = Math.max(cook, value + 1);
        }};
        bot._client.on('craft_progress_bar', count);
        {LOAD}
        await until(() => burn > 0 && bot.currentWindow.slots[2] && !block(2, 0, 0).getProperties().lit);
        bot._client.off('craft_progress_bar', count);
        return [cook, burn, await slots()];
    """)
    assert outcome == [cook, burn, left]


def test_a_furnace_burns_on_when_closed_and_spills_when_broken(client, rcon, spot, give):
    rcon(f"setblock {spot.offset(x=5)} furnace")
    give("sand", "lava_bucket")
    lit = client("""
        const furnace = await bot.openFurnace(block(5, 0, 0));
        await furnace.putInput(bot.registry.itemsByName.sand.id, null, 1);
        await furnace.putFuel(bot.registry.itemsByName.lava_bucket.id, null, 1);
        furnace.close();
        await ticks(200);
        return block(5, 0, 0).getProperties().lit;
    """)
    assert lit
    rcon(f"setblock {spot.offset(x=5)} air destroy")
    assert dict(client("await sync(); return drops()")) == {"furnace": 1, "glass": 1, "bucket": 1}


def test_a_furnace_takes_no_dirt_as_fuel_and_wastes_no_coal_on_it(client, rcon, spot, give):
    rcon(f"setblock {spot.offset(x=2)} furnace")
    give("dirt", "coal")
    code = OPEN + "for (const slot of [30, 1, 2, 0, 31, 1]) click(slot); await ticks(1); return slots()"
    assert client(code) == {"0": ["dirt", 1], "1": ["coal", 1]}


def test_a_chest_keeps_its_items_and_spills_them_when_broken(client, rcon, spot, give):
    rcon(f"setblock {spot.offset(x=5)} chest")
    give("diamond 5")
    kept = client("""
        const chest = await bot.openContainer(block(5, 0, 0));
        await chest.deposit(bot.registry.itemsByName.diamond.id, null, 3);
        await chest.close();
        await bot.openContainer(block(5, 0, 0));
        return slots();
    """)
    assert kept == {"0": ["diamond", 3], "27": ["diamond", 2]}
    rcon(f"setblock {spot.offset(x=5)} air destroy")
    assert dict(client("await until(() => !bot.currentWindow); await sync(); return drops()")) == {
        "chest": 1,
        "diamond": 3,
    }


@pytest.mark.parametrize(("above", "opens"), [("stone", False), ("glass", True)])
def test_a_chest_does_not_open_under_a_solid_block(client, rcon, spot, above, opens):
    rcon(f"setblock {spot.offset(x=2)} chest")
    rcon(f"setblock {spot.offset(2, 1)} {above}")
    assert client("await use(at(2, 0, 0)); return Boolean(bot.currentWindow)") == opens


@pytest.mark.parametrize("block", ["chest", "minecraft:barrel[facing=up]"])
def test_setblock_stocks_a_container_from_its_tags(client, rcon, spot, block):
    items = '[{Slot:0b,id:"ender_pearl",Count:5b}, {Slot: 26b, id: "minecraft:coal", Count: 64b}]'
    assert rcon(f"setblock {spot.offset(x=2)} {block}{{Items: {items}}} keep").startswith("Changed")
    assert client(OPEN + "return slots()") == {"0": ["ender_pearl", 5], "26": ["coal", 64]}


def test_a_container_with_bad_tags_is_not_set(client, rcon, spot):
    for block, said in [
        ('chest{Items:[{Slot:27b,id:"coal"}]}', "Slot must be from 0 to 26"),
        ('chest{Items:[{id:"ender_pearl",Count:17b}]}', "Count must be from 1 to 16"),
        ('chest{Items:[{id:"cole"}]}', "An item needs"),
        ("chest{Items:3}", "must be a list"),
        ("chest{Items:[", "Invalid data tags"),
        ("stone{Items:[]}", "Only a chest or a barrel"),
    ]:
        assert said in rcon(f"setblock {spot.offset(x=2)} {block}")
    assert client("await sync(); return block(2, 0, 0).name") == "air"
