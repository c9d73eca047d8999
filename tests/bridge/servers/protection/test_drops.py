"""Which items on the ground the bot takes, on a server that it shares."""

import time

from tests.bridge.servers.protection.conftest import ORIGIN


def drop_diamonds(scene, *place):
    time.sleep(1.2)  # Or it could pass for the drop of a block that the last test dug there.
    tags = '{Item:{id:"minecraft:diamond",Count:3b},PickupDelay:0s}'  # Or the bot could be past it too soon.
    scene.rcon(f"summon item {scene.origin.offset(*place)} {tags}")


def test_walks_round_what_somebody_dropped(scene):
    drop_diamonds(scene, 5, 0, 0)
    outcome = scene.run(f"await goTo({scene.vec(10, 0, 0)})")
    assert (outcome.error, outcome.log, scene.inventory) == (None, [], {})


def test_puts_back_what_it_could_not_help_picking_up(scene):
    scene.give(diamond=2)
    scene.fill((-12, 0, -1), (12, 3, 1), "bedrock")
    scene.fill((-11, 0, 0), (11, 2, 0), "air")
    drop_diamonds(scene, 5, 0, 0)
    # It waits there by the server's clock, as one that has fallen behind takes the whole walk in one tick.
    outcome = scene.run(f"""
        await goTo({scene.vec(5, 0, 0)});
        for (const then = bot.time.timeOfDay; Math.abs(bot.time.timeOfDay - then) < 60; )
          await bot.waitForTicks(1);
        await goTo({scene.vec(10, 0, 0)});
    """)
    assert (outcome.error, scene.inventory) == (None, {"diamond": 2}), (outcome, scene.body.observe())
    assert "put back somebody's 3 diamond" in str(outcome)
    assert scene.rcon("kill @e[type=item,x={},y={},z={},distance=..7]".format(*ORIGIN)).startswith("Killed")


def test_keeps_what_it_dropped_or_sheared_itself(scene):
    scene.give(shears=1, flint=1)
    scene.summon("sheep", -6, 0, 0, still=True)
    scene.succeed("await use('shears', 'sheep'); await drop({ flint: 1 }); await bot.waitForTicks(45)")
    scene.succeed("""
        for (let tries = 0; tries < 10 && !have('flint'); tries++) {
          const drop = bot.nearestEntity(({ name }) => name === 'item');
          if (drop) await goTo(drop.position.floored());
          await bot.waitForTicks(20);
        }
        await bot.waitForTicks(20);
    """)
    assert {name.rpartition("_")[2] for name in scene.inventory} == {"shears", "flint", "wool"}


def test_keeps_the_drops_of_a_monster_that_it_kills_beside_a_build(scene):
    scene.put((0, 0, 5), "oak_planks")
    scene.give(diamond_sword=1)
    scene.rcon("difficulty easy")
    try:
        for _ in range(12):  # Half of them drop nothing.
            scene.summon("blaze", 5, 0, 0, tags="{NoAI:1b,Health:1f}")
            scene.run("await attack('blaze')")
            if "blaze_rod" in scene.inventory:
                break
    finally:
        scene.rcon("difficulty peaceful")
    assert "blaze_rod" in scene.inventory
