"""What the bot notices and counts, and what it does with that in a later session."""

import pytest

from minewright.errors import BodyLostError
from minewright.game.location import Position
from minewright.game.observation import Deeds
from minewright.game.places import Place
from tests.bridge.conftest import NAME, Scene, playing
from tests.scene import wait_until


def at(scene, *place):
    return Position(**scene.origin.offset(*place)._asdict())


def near(scene, places, kind):
    return [place for place in places if place.kind == kind and place.position.distance_to(at(scene)) < 64]


@pytest.fixture(scope="module")
def past(server, rcon):
    """A first session, by sight alone: the scene, its last observation, and all its news."""
    with playing(server, perception="visible") as body:
        scene = Scene(body, rcon, depth=6, floor="stone")
        scene.marker = (0, 3, 0)
        scene.fill((4, 0, 4), (5, 1, 5), "iron_ore")
        scene.put((0, -4, 6), "diamond_ore")
        scene.put((-6, 0, 0), "furnace")
        scene.put((-6, 0, 6), "smoker")
        scene.give(chest=2, iron_ingot=5, stick=2, iron_helmet=1, iron_sword=1)
        # Left to wander, it may step out of sight behind the ore.
        scene.summon("pig", 2, 0, -2, still=True)
        scene.succeed(f"""
            await attack('pig');
            await equip('iron_helmet');
            await place('chest', {scene.vec(0, 0, -8)}); await store('iron_ingot');
            await goTo({scene.vec(9, 0, 0)});
            await place('chest', {scene.vec(10, 0, 0)}); await store('stick');
        """)
        scene.summon("sheep", 8, 0, 2, still=True)
        scene.succeed("")
        rcon("kill @e[type=sheep,x={},y={},z={},distance=..24]".format(*scene.origin))
        scene.succeed("")
        return scene, body.observe(), body.news(), body.news()


@pytest.fixture(scope="module")
def later(server, past):
    """A second session, at the far end of a long causeway."""
    scene, seen, news, _ = past
    with playing(server, perception="visible") as body:
        body.recall(seen.deeds, news.places)
        scene.body = body
        for x in range(0, 140, 35):
            scene.fill((x + 12, -1, -2), (x + 47, -1, 2), "stone")
            scene.move(x + 40, 0, 0)
        scene.put((-6, 0, 6), "air")
        yield scene


def go_far(scene):
    scene.move(145, 0, 0)
    wait_until(lambda: scene.place == (145, 0, 0))
    scene.marker = (145, 3, 0)
    scene.succeed("")


def test_counts_its_own_kills_and_blocks_and_tells_what_it_wears(past):
    _, seen, *_ = past
    assert (seen.deeds, seen.worn) == (Deeds(killed={"pig": 1}, placed={"chest": 2}), ["iron_helmet"])


def test_notices_what_it_can_see_and_tells_it_once(past):
    scene, seen, news, again = past
    assert [place.name for place in near(scene, news.places, "ore")] == ["iron_ore"]
    assert {(place.name, place.own) for place in near(scene, news.places, "station")} == {
        ("furnace", False),
        ("smoker", False),
    }
    assert near(scene, news.places, "chest") == [
        Place(kind="chest", name="chest", position=at(scene, *cell), contents=contents, own=True)
        for cell, contents in [((0, 0, -8), {"iron_ingot": 5}), ((10, 0, 0), {"stick": 2})]
    ]
    assert seen.biome in [place.name for place in news.places if place.kind == "biome"]
    assert (again.places, again.ground) == ([], [])


def test_walks_back_to_the_one_of_its_chests_that_holds_the_item(later):
    go_far(later)
    later.succeed("await take({ iron_ingot: 3 })")
    assert later.inventory["iron_ingot"] == 3
    news = later.body.news()
    assert [place.contents for place in near(later, news.places, "chest")] == [{"iron_ingot": 2}]
    assert not [place for place in news.places if place.kind == "home"]
    (patch,) = [one for one in news.ground if (one.x, one.z) == (later.origin.x // 16, later.origin.z // 16)]
    assert (patch.blocks[5], patch.heights[5]) == ("stone", later.origin.y - 1)


def test_returns_to_a_vein_that_it_saw_and_forgets_what_has_gone(later):
    go_far(later)
    later.give(stone_pickaxe=1)
    later.succeed("await explore('iron_ore'); await mine('iron_ore', 8)")
    assert later.inventory["raw_iron"] == 8
    news = later.body.news()
    assert (near(later, news.places, "ore"), bool(news.gone)) == ([], True)


def test_what_a_double_chest_holds_counts_once(later):
    later.marker = (0, 3, 0)
    later.move(0, 0, 0)
    later.put((0, 0, -3), "chest[facing=south,type=right]")
    later.put((1, 0, -3), "chest[facing=south,type=left]")
    later.give(coal=2)
    later.succeed(f"await store({{ coal: 1 }}); await goTo({later.vec(2, 0, -2)}); await store('coal')")
    chests = near(later, later.body.news().places, "chest")
    assert sorted((place.contents for place in chests), key=len) == [{}, {"coal": 2}]


def test_goes_on_counting_and_owning_after_the_connection_is_lost(later, server):
    later.give(crafting_table=1)
    later.succeed(f"await place('crafting_table', {later.vec(3, 0, -3)})")
    later.put((1, 0, 0), "crafting_table")
    with playing(server), pytest.raises(BodyLostError):
        wait_until(lambda: not later.body.observe())
    assert later.body.observe().deeds == Deeds(killed={"pig": 1}, placed={"chest": 2, "crafting_table": 1})
    later.succeed("await pickUp('crafting_table')")
    assert later.block(3, 0, -3) == "air"
    assert "crafting_table" not in later.body.observe().deeds.placed
    later.rcon(f"kill {NAME}")
    wait_until(lambda: near(later, later.body.news().places, "death"))
