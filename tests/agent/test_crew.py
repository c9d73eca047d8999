"""How a crew divides its work, told from its journal alone."""

from contextlib import closing
from types import SimpleNamespace

import pytest

from minewright.agent.chat.obedience import Obedience
from minewright.agent.crew.crew import Crew, Mate
from minewright.agent.crew.errands import Errands
from minewright.agent.crew.handover import HandOvers
from minewright.agent.crew.shares import Shares
from minewright.agent.limits import Allowance, Limits
from minewright.curriculum.goals import FreeText, Hold, Slay, Sleep, Stay, Wear
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import decompose
from minewright.curriculum.planner.game import Game
from minewright.curriculum.selection.profile import read_profile
from minewright.errors import LimitReached
from minewright.game.location import Position
from minewright.game.observation import Deeds, Observation
from minewright.journal import events
from minewright.journal.messages import Ask, Result
from minewright.journal.store import SAVED_EVERY, Journal

GAME = Game.load("1.20.4")


class Team:
    def __init__(self, journal):
        self.journal = journal

    def form(self, *goals, profiles=(), **held):
        self.journal.emit(events.Assigned(goals=list(goals), until=None))
        self.journal.emit(events.Crewed(roles=dict.fromkeys(held, "")))
        self.crew = Crew(GAME, self.journal, {})
        for name, inventory in held.items():
            part, profile = self.journal.of(name), dict(profiles).get(name)
            obedience = Obedience(None, part, free_text=False)
            self.crew.mates[name] = Mate(
                name, profile and read_profile(profile), part, PlanContext, obedience
            )
            self.see(name, inventory)
        self.shares = Shares(self.crew, Allowance(Limits(), self.journal.state))

    def see(self, name, inventory, x=0, **rest):
        seen = Observation(position=Position(x=x, y=64, z=0), inventory=inventory, **rest)
        self.crew.mates[name].journal.emit(events.Observed(observation=seen))

    def deal(self, seconds=0):
        self.shares.deal(seconds * 20)
        return {bot: str(claim.goal) for bot, claim in self.crew.board.claims.items()}

    def plan(self, name):
        mate, goal = self.crew.mates[name], self.crew.board.claims[name].goal
        tree = decompose(goal, GAME, mate.seen, self.crew.informed(mate, PlanContext()))
        mate.journal.emit(events.GoalStarted(goal=goal, reason=""))
        mate.journal.emit(events.TreeChanged(tree=tree.saved()))
        return tree

    def steps(self, name):
        tree = self.plan(name)
        return [
            (it.giver or it.method, it.gain, it.goal.subject) for it in map(tree.step, tree.running_order())
        ]

    def end(self, name, ending, why=""):
        mate, claim = self.crew.mates[name], self.crew.board.claims[name]
        mate.post(Result(claim=claim, ending=ending, why=why))
        mate.journal.emit(events.GoalEnded(goal=claim.goal, failure=why or None, is_claim=True))

    def ended(self):
        return [
            (str(it.goal), it.failure)
            for it in self.journal.events()
            if it.type == "goal_ended" and not it.bot
        ]


@pytest.fixture
def team(tmp_path):
    with closing(Journal(tmp_path / "run.db")) as journal:
        yield Team(journal)


def test_a_count_is_divided_and_what_they_hold_together_meets_it(team):
    team.form(Hold(item="cobblestone", count=64), Ann={"cobblestone": 4}, Bob={}, Cy={})
    assert team.deal() == {
        "Ann": "hold 24 cobblestone",
        "Bob": "hold 20 cobblestone",
        "Cy": "hold 20 cobblestone",
    }
    team.see("Ann", {"cobblestone": 24})
    team.end("Ann", "done")
    assert team.deal()["Ann"] == "hold 38 cobblestone", "the first to finish helps with the rest"
    team.see("Ann", {"cobblestone": 35})
    team.see("Bob", {"cobblestone": 19})
    team.see("Cy", {"cobblestone": 10})
    assert team.deal() == {}
    assert team.ended() == [("hold 64 cobblestone", None)]
    assert (team.journal.state.goals_done, team.journal.state.unfinished) == (1, False)


def test_kills_count_from_when_the_crew_took_the_goal_up(team):
    team.form(Slay(mob="zombie", count=4), Ann={}, Bob={})
    team.see("Ann", {}, deeds=Deeds(killed={"zombie": 9}))
    assert team.deal() == {"Ann": "kill 2 zombie", "Bob": "kill 2 zombie"}
    team.see("Ann", {}, deeds=Deeds(killed={"zombie": 12}))
    assert team.deal()
    team.see("Bob", {}, deeds=Deeds(killed={"zombie": 1}))
    assert (team.deal(), team.ended()) == ({}, [("kill 4 zombie", None)])


def test_each_item_goes_to_the_bot_whose_role_it_suits(team):
    goals = Hold(item="wheat"), Hold(item="raw_iron")
    team.form(*goals, profiles={"Ann": "miner", "Bob": "farmer"}, Ann={}, Bob={})
    assert team.deal() == {"Bob": "hold 1 wheat", "Ann": "hold 1 raw_iron"}


def test_the_bot_with_the_table_crafts_and_the_nearer_mate_brings_what_it_lacks(team):
    team.form(
        Hold(item="diamond_block"),
        Far={"diamond": 6},
        Ann={"diamond": 4, "crafting_table": 1},
        Near={"diamond": 6},
    )
    team.see("Far", {"diamond": 6}, x=200)
    assert team.deal() == {"Ann": "hold 1 diamond_block"}
    assert team.steps("Ann") == [("Near", 5, "diamond"), ("craft", 1, "diamond_block")]


def test_a_mate_keeps_its_pickaxe_its_armour_and_what_its_own_plan_needs(team):
    held = {"stone_pickaxe": 1, "iron_helmet": 1, "oak_planks": 11, "crafting_table": 1}
    team.form(Hold(item="chest"), Ann={}, Bob=held)
    team.see("Bob", held, worn=["iron_helmet"])
    assert team.deal() == {"Bob": "hold 1 chest"}
    team.plan("Bob")
    [loan] = team.crew.informed(team.crew.mates["Ann"], PlanContext()).loans
    assert loan.items == {"oak_planks": 3}


def test_a_free_mate_takes_half_of_a_long_step_and_the_plan_counts_on_it(team):
    team.form(Hold(item="oak_planks", count=192, by_one=True), Ann={}, Bob={})
    assert team.deal() == {"Ann": "hold 192 oak_planks"}
    tree = team.plan("Ann")
    gathering = next(it for it in tree.running_order() if tree.step(it).method == "mine")
    errands = Errands(team.crew, team.crew.mates["Ann"], SimpleNamespace(tree=tree))
    assert errands.hand_out(gathering)
    assert {("Bob", 24, "oak_log"), ("mine", 24, "oak_log")} <= set(team.steps("Ann"))
    assert team.deal()["Bob"] == "hold 24 oak_log"
    team.see("Ann", {"oak_log": 24})
    team.see("Bob", {"oak_log": 20}, x=30)
    assert not errands.call_off_if_slow("Bob")
    team.see("Bob", {}, x=600)
    assert errands.call_off_if_slow("Bob")
    assert list(team.deal()) == ["Ann"]
    assert ("mine", 24, "oak_log") in team.steps("Ann")


def test_a_free_bot_sets_about_what_a_mate_is_late_with_and_the_first_to_finish_ends_both(team):
    team.form(Hold(item="iron_helmet"), Ann={"stone_pickaxe": 1}, Bob={}, Cy={})
    assert list(team.deal()) == ["Ann"]
    team.plan("Ann")
    assert list(team.deal(seconds=30)) == ["Ann"]
    assert team.deal(seconds=3600) == {"Ann": "hold 1 iron_helmet", "Bob": "hold 1 iron_helmet"}
    team.see("Bob", {"iron_helmet": 1})
    assert (team.deal(), team.ended()) == ({}, [("hold 1 iron_helmet", None)])


def test_a_late_mate_that_has_its_materials_is_left_to_finish(team):
    held = {"diamond": 5, "crafting_table": 1}
    team.form(Hold(item="diamond_helmet"), Ann=held, Bob=held)
    assert list(team.deal()) == ["Ann"]
    team.plan("Ann")
    assert list(team.deal(seconds=3600)) == ["Ann"]


def test_a_taker_stops_waiting_for_what_it_could_have_got_by_then(team):
    team.form(Hold(item="chest"), Ann={"oak_planks": 7, "crafting_table": 1}, Bob={})
    assert list(team.deal()) == ["Ann"]
    team.see("Bob", {"oak_planks": 1}, x=90)
    ann, waited = team.crew.mates["Ann"], []
    ann.post(Ask(giver="Bob", items={"oak_planks": 1}))
    clock, observer = SimpleNamespace(now=lambda: len(waited)), SimpleNamespace(look=lambda: None)
    executor = SimpleNamespace(clock=clock, observer=observer)
    HandOvers(team.crew, ann, executor, lambda: waited.append(1)).see_to_all()
    assert 120 <= len(waited) < 300
    assert team.crew.board.messages[-1].message.failure == "it is too long in coming"


@pytest.mark.parametrize("mishap", ["died", "failed", "out of the game", "given an order"])
def test_a_claim_passes_on(team, mishap):
    team.form(Hold(item="stone_pickaxe"), Ann={}, Bob={})
    assert list(team.deal()) == ["Ann"]
    team.plan("Ann")
    ann = team.crew.mates["Ann"].journal
    if mishap == "out of the game":
        ann.emit(events.Lost(why="Its process ended.", pause=0))
        assert list(team.deal()) == ["Ann"], "it may be back in a moment"
        ann.emit(events.Lost(why="It is banned.", pause=1))
    elif mishap == "given an order":
        ann.emit(events.Told(text="get dirt", taken_as="goal", goal=Hold(item="dirt")))
    else:
        team.end("Ann", mishap, "No way.")
    assert (list(team.deal()), ann.state.goal, team.ended()) == (["Bob"], None, [])


def test_a_goal_fails_once_each_bot_has_failed_at_it_and_the_next_is_taken_up(team):
    team.form(FreeText(text="build a hut"), Wear(item="iron_helmet"), Ann={}, Bob={})
    for name in ("Ann", "Bob"):
        assert team.deal() == {name: "build a hut"}
        team.end(name, "failed", f"{name} found no ground.")
    assert team.deal() == {"Ann": "wear iron_helmet", "Bob": "wear iron_helmet"}
    assert team.journal.state.missed == [FreeText(text="build a hut")]
    team.end("Ann", "done")
    assert list(team.deal()) == ["Bob"]
    team.end("Bob", "done")
    team.deal()
    assert team.ended() == [("build a hut", "Bob found no ground."), ("wear iron_helmet", None)]


def test_a_reopened_journal_has_every_bot_and_claim_as_they_stood(team):
    team.form(Hold(item="cobblestone", count=64), Ann={}, Bob={})
    team.deal()
    for count in range(1, SAVED_EVERY + 1):
        team.see("Ann" if count % 2 else "Bob", {"dirt": count}, ticks=20 * count)
        with closing(Journal(team.journal.path)) as again:
            assert again.state == team.journal.state
    assert (team.journal.state.inventory, team.journal.state.game_seconds) == ({"dirt": 99}, SAVED_EVERY)


def test_of_several_items_tools_are_claimed_first_and_then_the_longest(team):
    items = ["iron_boots", "iron_chestplate", "iron_helmet", "iron_pickaxe"]
    team.form(*(Hold(item=item) for item in items), Ann={}, Bob={})
    assert sorted(team.deal().values()) == ["hold 1 iron_chestplate", "hold 1 iron_pickaxe"]


def test_a_tree_that_is_saved_after_its_claim_was_withdrawn_is_not_kept_for_the_next_goal(team):
    team.form(Hold(item="stone_pickaxe"), Ann={}, Bob={})
    team.deal()
    tree = team.plan("Ann")
    team.see("Bob", {"stone_pickaxe": 1})
    team.deal()
    team.crew.mates["Ann"].journal.emit(events.TreeChanged(tree=tree.saved()))
    assert team.journal.state.bots["Ann"].tree is None


@pytest.mark.parametrize("bob", ["dies once", "is banned", "is told to stay"])
def test_a_goal_for_each_is_done_when_all_who_can_have_done_it(team, bob):
    team.form(Sleep(), Ann={}, Bob={})
    team.see("Ann", {}, deeds=Deeds(slept=2))
    team.deal()
    assert [it.goal.start for it in team.crew.board.claims.values()] == [2, 0], "each counts its own nights"
    team.end("Ann", "done")
    if bob == "dies once":
        team.end("Bob", "died", "I died.")
        team.deal()
        team.end("Bob", "done")
    else:
        told = events.Told(text="stay", taken_as="stay", goal=Stay())
        team.crew.mates["Bob"].journal.emit(events.Lost(why="", pause=1) if bob == "is banned" else told)
        team.deal()
    assert (team.deal(), team.ended()) == ({}, [("sleep in a bed", None)])


def test_new_goals_start_afresh_and_a_new_world_does_not_add_to_a_count(team):
    team.form(Wear(item="iron_helmet"), Ann={}, Bob={})
    team.see("Ann", {}, deeds=Deeds(killed={"zombie": 20}))
    team.deal()
    team.end("Ann", "done")
    team.journal.emit(events.Assigned(goals=[Slay(mob="zombie", count=4)], until=None))
    assert team.crew.board.results == []
    team.deal()
    team.journal.emit(events.WorldLeft())
    team.form(Slay(mob="zombie", count=4), Ann={}, Bob={})
    assert team.deal() == {"Ann": "kill 2 zombie", "Bob": "kill 2 zombie"}


def test_a_skill_that_a_mate_is_having_written_counts_against_the_limit(team):
    allowance = Allowance(Limits(iterations=1), team.journal.state)
    with allowance.writing(), pytest.raises(LimitReached, match="--iterations"), allowance.writing():
        pass
