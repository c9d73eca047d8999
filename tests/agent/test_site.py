"""How a crew divides a blueprint and takes turns at it, without a game."""

from contextlib import closing
from itertools import product

import pytest

from minewright.agent.crew.site import Site
from minewright.curriculum.blueprint.design import Design
from minewright.curriculum.blueprint.job import Job
from minewright.curriculum.blueprint.supplies import Supplies
from minewright.curriculum.planner.context import PlanContext
from minewright.game.land import UNSEEN, Land
from minewright.journal import events
from minewright.journal.messages import Check
from minewright.journal.store import Journal
from tests.agent.test_crew import GAME, Team

WALL = list(product(range(8), range(2), [0]))
CHEQUERED = {(x, y, z): "glowstone" if (x + y) % 2 else "quartz_block" for x, y, z in WALL}


class Gang(Team):
    def arrive(self, cells, found=None, **held):
        design, self.world = Design.of("wall", cells), dict(found or {})
        self.form(design.goal((0, 0, 0)), **held)
        self.site = Site(self.crew)
        self.deal()
        for name in held:
            self.look(name, Job(design, (0, 0, 0), GAME, [], levels=False))

    def worker(self, name):
        return self.site.worker(self.crew.mates[name])

    def look(self, name, job=None, hidden=()):
        job = job or self.worker(name).job
        air = Land(box=job.surroundings, palette=["air"], cells=[0] * job.surroundings.volume)
        self.site.see(self.worker(name), job, air.changed(self.world | dict.fromkeys(hidden, UNSEEN)), set())

    def claim(self, name):
        self.site.choose_batch(self.worker(name), Supplies(GAME, self.crew.mates[name].seen))
        return set(self.worker(name).batch)

    def turn(self, name):
        self.worker(name).is_waiting = True
        return self.site.turn(self.worker(name))

    def lay(self, name):
        cells = self.turn(name)
        self.world |= {cell: self.worker(name).job.wanted[cell] for cell in cells}
        self.look(name)
        return cells


@pytest.fixture
def gang(tmp_path):
    with closing(Journal(tmp_path / "run.db")) as journal:
        yield Gang(journal)


def of(cells, block):
    return {cell for cell in cells if cells[cell] == block}


def test_each_bot_claims_the_cells_whose_material_it_holds_and_says_so(gang):
    gang.arrive(CHEQUERED, Ann={"glowstone": 8}, Bob={"quartz_block": 8})
    assert gang.claim("Ann") == of(CHEQUERED, "glowstone")
    assert gang.claim("Bob") == of(CHEQUERED, "quartz_block")
    said = gang.crew.board.messages[-1]
    assert said.bot == "Bob"
    assert str(said.message) == "I will do 8 cells in x 0 to 7, y 0 to 1, z 0 to 0, with 8 quartz_block."


@pytest.mark.parametrize("held", [{}, {"oak_planks": 64}])
def test_the_rest_goes_in_strips_in_which_nobody_waits(gang, held):
    gang.arrive(dict.fromkeys(WALL, "oak_planks"), Ann=held, Bob=held)
    gang.see("Ann", held, x=9)
    assert gang.claim("Ann") == {cell for cell in WALL if cell[0] >= 4}
    assert gang.claim("Bob") == {cell for cell in WALL if cell[0] < 4}
    assert len(gang.turn("Ann")) == len(gang.turn("Bob")) == 8


def test_a_bot_whose_strip_is_done_shares_what_is_unclaimed(gang):
    gang.arrive(dict.fromkeys(WALL, "oak_planks"), Ann={}, Bob={})
    gang.claim("Ann")
    gang.lay("Ann")
    assert len(gang.claim("Ann")) == len(gang.claim("Bob")) == 4


def test_both_halves_of_a_bed_go_to_the_bot_that_holds_it(gang):
    bed = {(0, 0, 0): "red_bed[facing=east,part=foot]", (1, 0, 0): "red_bed[facing=east,part=head]"}
    gang.arrive(bed, Ann={"red_bed": 1}, Bob={})
    assert (gang.claim("Bob"), gang.claim("Ann")) == (set(), set(bed))


def test_nobody_builds_over_a_cell_that_a_mate_has_yet_to_fill(gang):
    gang.arrive(CHEQUERED, Ann={"glowstone": 8}, Bob={"quartz_block": 8})
    gang.claim("Ann")
    assert {y for _, y, _ in gang.lay("Ann")} == {0}
    assert gang.turn("Ann") == set(), "though Bob has claimed nothing yet"
    gang.claim("Bob")
    assert len(gang.lay("Bob")) == 8
    assert len(gang.lay("Ann")) == 4
    assert (gang.claim("Ann"), gang.claim("Bob"), gang.site.is_finished) == (set(), set(), True)


def test_one_block_in_a_mates_strip_does_not_make_a_bot_wait_for_all_of_it(gang):
    gang.arrive(dict.fromkeys(WALL, "oak_planks") | {(7, 0, 0): "glowstone"}, Ann={"glowstone": 1}, Bob={})
    assert (7, 0, 0) in gang.claim("Ann")
    assert gang.turn("Ann") == set(gang.worker("Ann").batch)


def test_a_block_waits_for_the_support_that_a_mate_is_about_to_lay(gang):
    post = {(0, 0, 0): "glowstone", (0, 1, 0): "glowstone"}
    arm = {(1, 1, 0): "quartz_block", (2, 1, 0): "quartz_block"}
    gang.arrive(post | arm, Ann={"glowstone": 2}, Bob={"quartz_block": 2})
    assert (gang.claim("Ann"), gang.claim("Bob")) == (set(post), set(arm))
    assert gang.turn("Bob") == set()
    gang.lay("Ann")
    assert gang.turn("Bob") == set(arm)


def test_when_all_wait_for_each_other_one_goes_first(gang):
    cells = {(0, 0, 0): "air", (0, 3, 0): "glowstone", (1, 3, 0): "quartz_block"}
    gang.arrive(cells, Ann={"glowstone": 1}, Bob={"quartz_block": 1})
    assert (gang.claim("Ann"), gang.claim("Bob")) == ({(0, 3, 0)}, {(1, 3, 0)})
    assert (gang.turn("Ann"), gang.turn("Bob")) == (set(), {(1, 3, 0)})


def test_the_cells_of_a_bot_that_drops_out_pass_on(gang):
    gang.arrive(dict.fromkeys(WALL, "oak_planks"), Ann={}, Bob={})
    lost = gang.claim("Bob")
    gang.claim("Ann")
    gang.lay("Ann")
    assert (gang.claim("Ann"), gang.site.is_finished) == (set(), False)
    gang.crew.mates["Bob"].journal.emit(events.Lost(why="kicked", pause=5))
    gang.deal()
    assert gang.claim("Ann") == lost


def test_a_cell_that_one_bot_cannot_do_passes_on(gang):
    gang.arrive({(0, 0, 0): "oak_planks"}, Ann={"oak_planks": 1}, Bob={})
    assert (gang.claim("Bob"), gang.claim("Ann")) == (set(), {(0, 0, 0)})
    gang.worker("Ann").job.settle("the bot found no way to get at it")
    assert (gang.claim("Ann"), gang.claim("Bob")) == (set(), {(0, 0, 0)})


def test_nobody_waits_for_a_material_that_none_can_get(gang):
    gang.arrive(CHEQUERED, Ann={}, Bob={"quartz_block": 8})
    assert (gang.claim("Ann"), gang.claim("Bob")) == (set(), of(CHEQUERED, "quartz_block"))
    assert len(gang.lay("Bob")) == 8
    assert (gang.claim("Bob"), gang.site.is_finished) == (set(), True)


def test_what_only_a_mate_has_seen_is_right_in_the_report(gang):
    gang.arrive(CHEQUERED, Ann={}, Bob={})
    gang.world = CHEQUERED
    gang.look("Ann")
    gang.look("Bob", hidden=CHEQUERED)
    assert gang.worker("Bob").job.report(Supplies(GAME)).summary == "16 of 16 blocks are right."


def test_only_what_is_beyond_its_share_is_spare(gang):
    gang.arrive(CHEQUERED, Ann={"glowstone": 11}, Bob={"quartz_block": 8})
    gang.claim("Ann")
    gang.plan("Ann")
    [loan] = gang.crew.informed(gang.crew.mates["Bob"], PlanContext()).loans
    assert loan.items == {"glowstone": 3}


@pytest.mark.parametrize("amiss", [None, "15 of 16 blocks are right."])
def test_the_goal_ends_as_the_bot_that_checked_the_build_says(gang, amiss):
    gang.arrive(CHEQUERED, Ann={}, Bob={}, Cy={})
    gang.end("Cy", "failed", "The bot could not get there.")
    gang.crew.mates["Ann"].post(Check(amiss=amiss))
    gang.end("Ann", "failed" if amiss else "done")
    gang.end("Bob", "died")
    assert (gang.deal(), gang.ended()) == ({}, [("build wall", amiss)])
