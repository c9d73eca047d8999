"""With perception `visible`, the bot knows only what it could have seen."""

FIND = "return bot.findBlocks({ matching: '%s', count: 9 }).length"


PERCEPTION = "visible"


def test_buried_ore_is_hidden_from_actions_observations_and_the_sandbox(scene):
    scene.put((2, -2, 0), "coal_ore")
    scene.put((9, 0, 0), "oak_log")
    scene.give(stone_pickaxe=1)
    assert "no coal_ore within" in scene.run("await mine('coal_ore')").error
    assert (scene.succeed(FIND % "coal_ore"), scene.block(2, -2, 0)) == (0, None)
    assert scene.body.observe().blocks.keys() & {"coal_ore", "oak_log"} == {"oak_log"}


def test_remembers_what_it_saw_from_elsewhere(scene):
    scene.fill((3, 0, -4), (3, 3, 4), "glass")
    scene.fill((4, 0, -4), (4, 3, 4), "stone")
    scene.put((5, 0, 0), "oak_log")
    assert scene.succeed(FIND % "oak_log") == 0
    scene.succeed(f"await goTo({scene.vec(8, 0, 0)}); await goTo({scene.vec(0, 0, 0)})")
    assert scene.succeed(FIND % "oak_log") == 1


def test_sees_a_mob_through_glass_but_not_through_stone(scene):
    for x, wall, mob in [(5, "glass", "cow"), (-5, "stone", "pig")]:
        scene.fill((x - 2, 0, -2), (x + 2, 2, 2), wall)
        scene.fill((x - 1, 0, -1), (x + 1, 1, 1), "air")
        scene.summon(mob, x, 0, 0)
    scene.succeed("while (!bot.nearestEntity((mob) => mob.name === 'cow')) await bot.waitForTicks(2)")
    assert scene.body.observe().mobs.keys() == {"cow"}


def test_digs_down_for_the_stone_under_the_soil(quarry):
    quarry.give(stone_pickaxe=1)
    quarry.succeed("while (have('cobblestone') < 2) { await explore('stone'); await mine('stone', 1); }")
    assert quarry.inventory["cobblestone"] >= 2


def test_tunnels_straight_past_hidden_ore_to_ore_that_the_branch_lays_bare(scene):
    scene.fill((-12, -1, -12), (12, 4, 12), "stone")
    scene.fill((0, 0, 0), (0, 2, 0), "air")
    scene.marker = (0, 2, 0)
    scene.move(0, 0, 0)
    scene.put((2, 0, 2), "coal_ore")
    scene.put((6, 1, 1), "coal_ore")
    scene.give(iron_pickaxe=1)
    # In one skill, since the marker may be out of sight from the tunnel's end.
    assert scene.succeed("await tunnel('coal_ore'); return mine('coal_ore', 2)") == 1
    assert scene.place[0] >= 5
