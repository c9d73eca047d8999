"""A blueprint, built through the command."""

import json
import signal
from collections import Counter
from itertools import product

from minewright.game.land import cell_of, name_of, shifted
from minewright.game.scene import Scene
from minewright.journal import events
from minewright.world.embedded import set_scene
from minewright.world.inspection import read_saved
from tests.blueprints import litematic, nbt, sponge_3
from tests.runner.faults.harness import BASELINE, dying

HUT = {(x, y, z): "bricks" for x, y, z in product(range(4), range(3), range(4)) if y == 2 or {x, z} & {0, 3}}
HUT |= {(1, y, 0): f"oak_door[facing=south,half={half}]" for y, half in enumerate(["lower", "upper"])}


def begin(trial, tags, *commands, options=(), **how):
    set_scene(trial.run / "world", Scene(ground=63, spawn=(0, 64, 0), commands=list(commands)))
    (file := trial.home / "hut.schem").write_bytes(nbt(tags))
    trial.start("--blueprint", file, *options, *BASELINE, **how)
    return file


def report(trial):
    [file] = (trial.run / "blueprints").glob("*.report.json")
    return json.loads(file.read_bytes())


def test_after_a_kill_it_finishes_in_the_place_that_it_chose_and_moves_in(trial):
    file = begin(trial, sponge_3(HUT), "give @a bricks 64", "give @a oak_door 2", command=dying("click", 10))
    trial.finish(-signal.SIGKILL)
    assert 0 < list(read_saved(trial.run / "world").changes.values()).count("bricks") < 10
    state = trial.position()[0]
    assert state.unfinished
    file.unlink()
    trial.play()
    at, world = cell_of(state.tree.goal.at), read_saved(trial.run / "world")
    standing = {
        cell: name_of(state) for cell, state in world.changes.items() if cell[1] > 63 and state != "air"
    }
    assert standing == {shifted(cell, at): name_of(state) for cell, state in HUT.items()}
    assert "40 of 40 blocks are right." in trial.output
    state = trial.position()[0]
    assert [(it.name, it.box.low, it.is_finished) for it in state.structures] == [("hut.schem", at, True)]
    assert any(place.name == "house" for it in trial.events(events.Noticed) for place in it.news.places)


def test_it_makes_what_is_missing_and_says_what_it_left_out_and_why(trial):
    row = [
        "oak_stairs[facing=west,half=bottom]",
        "oak_planks",
        "glowstone",
        "copper_golem_statue",
        "oak_log[axis=x]",
    ]
    cells = {(x, 0, 0): state for x, state in enumerate(row)} | {(7, 0, 0): "oak_planks"}
    options = ["--at=-3,64,4", "--protect", "4,3,9,9"]
    begin(trial, litematic(cells), "give @a oak_log 5", "setblock 4 64 4 stone_bricks", options=options)
    trial.finish(status=1)
    world = read_saved(trial.run / "world")
    assert "facing=west" in world.now((-3, 64, 4))
    assert [world.now((x, 64, 4)) for x in (-2, 1, 4)] == ["oak_planks", "oak_log[axis=x]", "stone_bricks"]
    assert sorted(fault["cell"][0] for fault in report(trial)["wrong"]) == [-1, 0, 4]
    for told in ["3 of 6 blocks are right", "from the Nether", "has no such block", "in a protected area"]:
        assert told in trial.output


def test_two_bots_with_different_materials_finish_one_hut_after_a_kill(trial):
    hut = HUT | {cell: "quartz_block" for cell in HUT if HUT[cell] == "bricks" and sum(cell) % 2}
    needed = Counter(map(name_of, hut.values()))
    gifts = {
        "Minewright": [f"give Minewright bricks {needed['bricks']}", "give Minewright oak_door"],
        "Minewright2": [f"give Minewright2 quartz_block {needed['quartz_block']}"],
    }
    set_scene(trial.run / "world", Scene(ground=63, spawn=(0, 64, 0), welcomes=gifts))
    (file := trial.home / "hut.schem").write_bytes(nbt(sponge_3(hut)))
    trial.start("--blueprint", file, "--bots", 2, *BASELINE, command=dying("click", 4))
    trial.finish(-signal.SIGKILL)
    at = cell_of(trial.position()[0].tree.goal.at)
    trial.play()
    world = read_saved(trial.run / "world")
    standing = {cell: name_of(it) for cell, it in world.changes.items() if cell[1] > 63 and it != "air"}
    assert standing == {shifted(cell, at): name_of(state) for cell, state in hut.items()}
    assert [trial.output.count(it) for it in ("Its corner is at", "40 of 40 blocks are right.")] == [1, 1]
    batches = [it for it in trial.events(events.Posted) if it.message.kind == "batch"]
    assert next(it.bot for it in batches if "quartz_block" in it.message.materials) == "Minewright2"
    assert [(it.box.low, it.is_finished) for it in trial.position()[0].structures] == [(at, True)]
    assert [it.name for news in trial.events(events.Noticed) for it in news.news.places].count("house") == 1
