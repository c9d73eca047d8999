"""Blueprints before any playing: their files, materials, batches and ground."""

import gzip
import random
from collections import Counter
from itertools import product

import pytest

from minewright.curriculum.blueprint import ground
from minewright.curriculum.blueprint.batches import total
from minewright.curriculum.blueprint.design import Design
from minewright.curriculum.blueprint.job import Job
from minewright.curriculum.blueprint.order import Order
from minewright.curriculum.blueprint.report import Report
from minewright.curriculum.blueprint.supplies import Supplies
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import decompose
from minewright.curriculum.planner.game import Game
from minewright.errors import BadInputError
from minewright.game.land import UNSEEN, Box, Land
from minewright.game.location import Position
from minewright.game.observation import Observation
from minewright.game.places import Place
from tests.blueprints import Longs, Short, litematic, nbt, region, sponge_2, sponge_3, structure
from tests.command import as_json, minewright

WRITERS = [sponge_2, sponge_3, litematic, structure]
PORCH = {
    (0, 0, 0): "oak_stairs[facing=north,half=top]",
    (1, 0, 0): "oak_slab[type=double]",
    (0, 0, 1): "oak_door[facing=east,half=lower]",
    (0, 1, 1): "oak_door[facing=east,half=upper]",
    (1, 1, 0): "wall_torch[facing=west]",
}


@pytest.fixture(scope="module")
def game():
    return Game.load("1.20.4")


@pytest.fixture
def file(tmp_path):
    def file(content):
        path = tmp_path / "my house é.schem"
        path.write_bytes(content if isinstance(content, bytes) else nbt(content))
        return path

    return file


def blocks(design):
    return {cell: state for cell, state in design.cells.items() if state != "air"}


@pytest.mark.parametrize("write", WRITERS)
def test_each_format_gives_every_block_in_its_cell(write, file, game):
    # Over 127 kinds take two bytes in a Sponge file, and 9 bits straddle a litematic's longs.
    names = [name for name in game.data.blocks if not name.endswith(("air", "void"))]
    cells = dict(zip(product(range(5), range(7), range(9)), names, strict=False)) | PORCH
    assert Design.read(file(write(cells))).cells == cells


def test_a_file_need_not_be_compressed(file):
    assert blocks(Design.read(file(gzip.decompress(nbt(structure(PORCH)))))) == PORCH


def test_the_regions_of_a_litematic_are_joined_whichever_way_they_were_dragged(file):
    regions = {"a": region(PORCH, (-3, 5, 2), backwards=True), "b": region({(1, 0, 0): "stone"}, (-2, 5, 2))}
    assert blocks(Design.read(file({"Regions": regions}))) == PORCH | {(2, 0, 0): "stone"}


def test_only_the_air_within_the_build_is_to_be_cleared(file):
    cells = {(1, 1, 1): "stone", (2, 1, 1): "structure_void", (4, 1, 1): "stone", (6, 3, 3): "air"}
    assert Design.read(file(sponge_2(cells))).cells == {
        (1, 1, 1): "stone",
        (3, 1, 1): "air",
        (4, 1, 1): "stone",
    }


def test_what_follows_from_the_neighbours_is_not_asked_for(file):
    cells = {
        (0, 0, 0): "oak_stairs[shape=outer_left,half=top,facing=east]",
        (1, 0, 0): "oak_fence[west=true]",
    }
    assert list(Design.read(file(sponge_3(cells))).cells.values()) == [
        "oak_stairs[facing=east,half=top]",
        "oak_fence",
    ]


def test_plan_lists_the_materials_and_names_what_cannot_be_had(file):
    odd = ["glowstone", "water[level=0]", "pale_oak_log", "grass"]
    path = file(litematic(PORCH | {(2, 0, z): state for z, state in enumerate(odd)}))
    bill = as_json("plan", "--blueprint", path)
    assert bill["blocks"] == 9
    assert bill["materials"] == {
        "oak_stairs": 1,
        "oak_slab": 2,
        "oak_door": 1,
        "torch": 1,
        "glowstone": 1,
        "short_grass": 1,
    }
    told = minewright("plan", "--blueprint", path).stdout
    assert "1 pale_oak_log: Minecraft 1.20.4 has no such block." in told
    assert "1 water: no item places it." in told
    assert "glowstone_dust comes from the Nether" in told


REFUSED = {
    "is not a Sponge .schem": lambda: b"<html>Please log in</html>",
    "is not a Sponge": lambda: b"",
    "zip archive": lambda: b"PK\x03\x04",
    "cut short": lambda: nbt(sponge_2(PORCH))[:-20],
    "damaged or cut short": lambda: b"\x0a\0\0" * 5000,
    "limit of 8 MB": lambda: gzip.compress(b"\x0a" * 2**20) * 4000,
    "holds NBT, but is not": lambda: {"Data": {"LevelName": "world"}},
    "before Minecraft 1.13": lambda: {"Width": Short(1), "Materials": "Alpha", "Blocks": b"\1"},
    "65535 x 2 x 2, and the limit": lambda: sponge_2(PORCH) | {"Width": Short(-1)},
    "1000000002 x 2 x 2": lambda: {"Regions": {"a": region(PORCH), "b": region(PORCH, (10**9, 0, 0))}},
    "27000 blocks, and the limit": lambda: sponge_2(dict.fromkeys(product(range(30), repeat=3), "stone")),
    "do not fill its size": lambda: {"Regions": {"a": region(PORCH) | {"BlockStates": Longs()}}},
    "palette lacks": lambda: sponge_2(PORCH) | {"BlockData": b"\x7f" * 8},
    "outside its own size": lambda: structure(PORCH) | {"size": [1, 1, 1]},
    "damaged: Palette": lambda: sponge_2({(0, 0, 0): "stone'); \x1b[2J"}),
    "damaged: it has a block with": lambda: sponge_2({(0, 0, 0): "snow[layers=many]"}),
    "only air": lambda: sponge_2({(1, 1, 1): "air"}),
    "No block of my house é.schem can be placed": lambda: sponge_2({(0, 0, 0): "create:shaft"}),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_bad_file_is_refused_before_a_run_is_made(reason, file, home):
    done = minewright("run", "--blueprint", file(REFUSED[reason]()), "--model", "none", status=2)
    assert reason in done.stderr
    assert "\x1b" not in done.stderr
    assert not list(home.iterdir())


def test_a_small_file_of_endless_tags_is_refused(file, monkeypatch):
    monkeypatch.setattr("minewright.curriculum.blueprint.nbt.MOST_READS", 10_000)
    empty_compounds = b"\x0a\0\0\x09\0\x01a\x0a" + (10**6).to_bytes(4) + bytes(10**6 + 1)
    with pytest.raises(BadInputError, match="too many tags"):
        Design.read(file(gzip.compress(empty_compounds)))


@pytest.mark.parametrize("write", WRITERS)
def test_any_flipped_byte_gives_a_blueprint_or_a_refusal(write, file):
    content, chance, refused = gzip.decompress(nbt(write(PORCH))), random.Random(1), 0
    for place in range(len(content)):
        try:
            Design.read(file(content[:place] + chance.randbytes(1) + content[place + 1 :]))
        except BadInputError:
            refused += 1
    assert refused > len(content) / 2


@pytest.mark.parametrize(
    "at",
    [
        "-12,64,30",
        " -12 64 30",
        "(\N{MINUS SIGN}12, 64, 30)",
        "XYZ: -11.3 / 64.000 / 30.7",
        "x=-12 y=64 z=30",
        (-12, 64, 30),
    ],
)
def test_a_place_is_read_as_people_copy_it(at):
    assert Order.read(Design.of("porch", PORCH), at).at == (-12, 64, 30)


@pytest.mark.parametrize(
    "at", ["", "1,2", "1,5, 64, 3", "~ ~ ~", "x=1 z=2 y=3", "nan,1,1", "0,319,0", "99999999,64,0"]
)
def test_a_place_that_is_none_is_refused(at, game):
    with pytest.raises(BadInputError, match="--at"):
        Order.read(Design.of("porch", PORCH), at).goal(game)


def test_a_material_is_made_as_far_as_its_ingredients_go(game):
    seen = Observation(position=Position(x=0, y=64, z=0), inventory={"glowstone": 1, "glowstone_dust": 13})
    most, why = Supplies(game, seen).most("glowstone", 50)
    assert most == 4
    assert "Nether" in why


def job_for(cells, game, found=None):
    job = Job(Design.of("hut", cells), (0, 0, 0), game, [], levels=False)
    see(job, found or {})
    return job


def see(job, found):
    box = job.surroundings
    job.see(Land(box=box, palette=["air"], cells=[0] * box.volume).changed(found))


def having(game, held, stored=None):
    here = Position(x=0, y=64, z=0)
    chest = Place(
        kind="chest", name="chest", position=Position(x=5, y=0, z=5), contents=stored or {}, own=True
    )
    return Supplies(game, Observation(position=here, inventory=held), PlanContext(places=[chest]))


def layers(job):
    return dict(Counter(y for _, y, _ in job.batch))


def test_a_batch_is_the_lowest_layers_that_fit_and_is_smaller_if_it_has_to_be_gathered(game):
    kinds = [item for item in game.items if item.endswith("_stairs")][:40]
    kinds[1:8] = [item for item in game.items if item.endswith("_planks")][:7]
    cells = {(x, y, 0): kinds[8 * y + x] for y in reversed(range(5)) for x in range(8)} | {(0, 0, 0): "dirt"}
    job, stored = job_for(cells, game), dict.fromkeys(kinds, 1)
    assert job.choose_batch(having(game, {"iron_pickaxe": 1}, stored | {"dirt": 1}))
    assert layers(job) == {0: 8, 1: 8, 2: 8, 3: 7}
    assert job.choose_batch(having(game, {"iron_pickaxe": 1}, stored))
    assert layers(job) == {0: 7, 1: 8, 2: 8, 3: 8}, "one odd block is not worth a trip yet"
    assert job.choose_batch(
        having(game, {"iron_pickaxe": 1}, dict.fromkeys(kinds[8:], 1) | {"cobblestone": 1})
    )
    assert layers(job) == {0: 8, 1: 8, 2: 3}


def test_a_full_inventory_is_built_with_before_more_is_fetched(game):
    job = job_for(
        dict.fromkeys(product(range(20), range(1, 5), range(20)), "bricks") | {(0, 0, 0): "dirt"}, game
    )
    assert job.choose_batch(having(game, {"bricks": 64 * 36}))
    assert total(job.batch) == {"bricks": 1600}


def test_the_materials_of_later_batches_are_not_crafted_into_this_ones(game):
    job = job_for(
        {(0, 0, 0): "oak_planks", (0, 1, 0): "stripped_oak_log", (0, 2, 0): "stripped_oak_wood"}, game
    )
    supplies = having(game, {"stripped_oak_log": 1}, {"stripped_oak_wood": 1})
    job.batch = {(0, 0, 0): ("oak_planks", 1)}
    tree = decompose(job.goal(supplies), game, supplies.seen, supplies.context)
    assert [tree.step(node).goal.subject for node in tree.running_order()] == ["oak_log", "oak_planks", "hut"]


def test_when_a_search_fails_it_goes_on_without_all_that_is_made_of_that(game):
    job = job_for({(0, 0, 0): "glass", (1, 0, 0): "oak_planks", (2, 0, 0): "sandstone"}, game)
    supplies = having(game, {})
    job.choose_batch(supplies)
    assert job.ask_for_less(job.goal(supplies), "sand", "Found no sand.", supplies) == ["glass", "sandstone"]
    assert job.choose_batch(supplies)
    assert total(job.batch) == {"oak_planks": 1}
    assert "Went without 1 glass: Found no sand." in job.report(supplies).details()


def test_a_chest_that_cannot_be_opened_costs_only_what_is_in_it(game):
    job = job_for({(0, 0, 0): "glowstone", (1, 0, 0): "oak_planks"}, game)
    supplies, given_up = having(game, {}, {"glowstone": 1}), []
    while job.choose_batch(supplies) and "glowstone" in total(job.batch):
        given_up += job.ask_for_less(job.goal(supplies), None, "No known way.", supplies)
    assert (given_up, total(job.batch)) == (["glowstone"], {"oak_planks": 1})


def test_a_block_that_will_not_stand_the_right_way_round_costs_no_more_and_ends_the_job(game):
    job = job_for({(0, 0, 0): "anvil[facing=north]", (1, 0, 0): "stone"}, game)
    loads = []
    while job.choose_batch(having(game, {} if loads else {"anvil": 1, "stone": 1})):
        loads.append(total(job.batch))
        see(job, {(0, 0, 0): "anvil[facing=east]", (1, 0, 0): "stone"})
        job.settle("the server does not place it that way round")
    assert loads == [{"anvil": 1, "stone": 1}, {}]
    assert job.report(having(game, {})).trouble == ["the server does not place it that way round"]


def test_a_block_that_faces_the_wrong_way_is_wrong_and_one_out_of_sight_is_not_called_right():
    wanted = PORCH | {(5, 0, 0): "air", (6, 0, 0): "air", (7, 0, 0): "dirt"}
    found = PORCH | {(5, 0, 0): "stone", (6, 0, 0): UNSEEN, (7, 0, 0): "grass_block[snowy=false]"}
    found |= {(0, 0, 0): "oak_stairs[facing=south,half=top]", (1, 1, 0): UNSEEN}
    report = Report.of("porch", (0, 0, 0), wanted, found, [], [])
    assert report.summary == "4 of 6 blocks are right. Cells that should be empty and are not: 1."
    assert [fault.cell for fault in report.wrong] == [(0, 0, 0), (1, 1, 0), (5, 0, 0)]


def test_the_chosen_ground_is_dry_level_and_clear_of_what_was_made(game):
    build, here = Box((0, 1, 0), (4, 3, 4)), (0, 64, 0)
    box = ground.surroundings(here, build)

    def state(x, y, z):
        if y < 64:
            return "water" if x < -3 else "grass_block"
        return "stone" if z > 3 and y < 64 + (x + z) % 5 else "torch" if (x, y, z) == (1, 64, -2) else "air"

    land = Land(box=box, palette=[UNSEEN], cells=[0] * box.volume).changed(
        {it: state(*it) for it in box.cells()}
    )
    x, y, z = ground.best_corner(build, land, here, [Box((2, -99, -9), (99, 99, 99))], game.data)
    assert (y, z) == (63, -16)
    assert -1 <= x <= 1
    assert ground.best_corner(build, land, here, [box], game.data) is None


def test_chosen_ground_is_filled_under_the_build_and_dug_off_the_path_round_it(game):
    build = Box((0, 64, 0), (2, 66, 2))
    land = {cell: "stone" if cell[1] < 64 else "air" for cell in build.grown(1, 3).cells()}
    land |= {(1, 63, 0): "short_grass", (1, 62, 0): "air", (2, 62, 2): "air", (0, 63, 0): UNSEEN}
    land |= {(3, 64, 1): "dirt", (1, 64, 1): "dirt"}
    assert ground.levelling(build, land, game.data) == {
        (1, 63, 0): "dirt",
        (1, 62, 0): "dirt",
        (3, 64, 1): "air",
    }
