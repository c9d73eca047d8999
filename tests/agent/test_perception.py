"""With default settings, the whole agent goes by what the bot could have seen."""

from tests.scene import fill, wait_until


def test_it_walks_past_a_buried_ore_to_one_in_sight(life, rcon):
    with life.session():
        home = life.settle(stone_pickaxe=1)
        buried, in_sight = home.offset(3, 1, 0), home.offset(-9, 0, 0)
        fill(rcon, home.offset(2, 0, -1), home.offset(4, 2, 1), "stone")
        for ore in (buried, in_sight):
            fill(rcon, ore, ore, "coal_ore")
        wait_until(lambda: "coal_ore" in life.body.observe().blocks)
        life.pursue("coal")
        assert life.body.observe().inventory["coal"] == 1
    assert rcon(f"fill {buried} {buried} air replace coal_ore").startswith("Successfully filled 1")
