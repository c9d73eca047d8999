"""Leading animals with their food."""

from minewright.game.land import Box


def pen(scene):
    """5x5, with its gate on the side away from the bot."""
    scene.fill((3, 0, -2), (7, 0, 2), "oak_fence")
    scene.fill((4, 0, -1), (6, 0, 1), "air")
    scene.put((7, 0, 0), "oak_fence_gate[facing=east]")


def penned(scene):
    x, y, z = scene.origin
    land = scene.body.survey(Box((x + 3, y, z - 2), (x + 7, y + 1, z + 2)))
    return sum(3.5 < mob.position.x - x < 7.5 and -1.5 < mob.position.z - z < 2.5 for mob in land.mobs)


def test_leads_two_sheep_into_a_pen_and_shuts_the_gate_from_outside(scene):
    pen(scene)
    scene.summon("sheep", -8, 0, 6)
    scene.summon("sheep", -3, 0, -8)
    scene.give(wheat=1)
    scene.succeed(f"await lure('sheep', {scene.vec(5, 0, 0)}, 2)")
    assert penned(scene) == 2
    assert scene.place[0] > 7
    assert scene.has((7, 0, 0), "oak_fence_gate[facing=east,open=false]")
    assert scene.inventory == {"wheat": 1}


def test_leads_a_cow_over_open_ground(scene):
    scene.summon("cow", -9, 0, -9)
    scene.give(wheat=1)
    cow = scene.succeed(f"""
        await lure('cow', {scene.vec(8, -1, 8)});
        return bot.nearestEntity((it) => it.name === 'cow').position.distanceTo({scene.vec(8, 0, 8)});
    """)
    assert cow < 6


def test_says_what_keeps_it_from_penning_them(scene):
    pen(scene)
    call = f"await lure('sheep', {scene.vec(5, 0, 0)})"
    assert "needs wheat" in scene.run(call).error
    scene.give(wheat=1)
    assert "explore('sheep')" in scene.run(call).error
    scene.put((4, 0, 1), "dirt")
    assert "can walk out of the pen" in scene.run(call).error
    scene.put((4, 0, 1), "air")
    scene.put((7, 0, 0), "oak_fence")
    assert "no gate" in scene.run(call).error
