"""How the owner's words are read, and what bans leave of a plan."""

import pytest

from minewright.agent.chat.orders import Reading
from minewright.agent.memory.bans import promise, read_prohibition
from minewright.curriculum.goals import Hold, Slay
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import NoWayError, decompose
from minewright.curriculum.planner.game import Game
from minewright.curriculum.selection.frontier import Frontier
from minewright.curriculum.selection.progress import Progress
from minewright.game.bans import Bans
from minewright.game.location import Position
from minewright.game.observation import Observation

MEANINGS = {
    "halt": [
        *["Stop!", "please stop that", "stop, please", "stop digging", "stop right now!", "STOOOP!!!"],
        *["hey, stop", "no no stop", "can you stop?", "I said stop", "stop what you're doing", "wait"],
        *["don\u2019t move", "stand still", "that's enough", "hold on a sec", "stop following me"],
        *["stop at once", "quit it", "stop digging at all"],
    ],
    "everything": ["stop everything", "Stop everything now!", "cancel all goals", "stop it all"],
    "skip": ["cancel", "give up", "skip this goal"],
    "go_on": ["go on", "OK, carry on!", "continue"],
    "correction": [
        *["stop killing cows", "stop when it gets dark", "Remember: coal is for torches"],
        *["you must not kill pigs", "please don't chop trees"],
    ],
    "goal": ["get 3 Iron Ingots", "hold 3 dirt", "goal: keep the creepers away from the door"],
    "forget": ["forget cows"],
}


@pytest.fixture(scope="module")
def game():
    return Game.load("1.20.4")


@pytest.mark.parametrize("meaning", MEANINGS)
def test_an_order_is_read_as_it_was_meant(game, meaning):
    for said in MEANINGS[meaning]:
        [order] = Reading(game, free_text=True).orders(said)
        assert (order.stop or order.kind) == meaning, said


@pytest.mark.parametrize(
    ("said", "banned", "allowed"),
    [
        ("don't kill animals", "mobs:cow mobs:chicken mobs:squid", "mobs:zombie items:chicken"),
        ("don't chop trees", "blocks:oak_log blocks:cherry_log", "blocks:stone items:oak_planks"),
        ("never kill cows, pigs or sheep", "mobs:cow mobs:pig mobs:sheep", "mobs:chicken"),
        ("Don\u2019t chop down birch trees!", "blocks:birch_log", "blocks:oak_log"),
        ("do not hurt or kill any foxes", "mobs:fox", "mobs:cow"),
        ("no killing", "mobs:cow mobs:zombie", "blocks:dirt"),
        ("stop mining diamonds", "blocks:diamond_ore blocks:deepslate_diamond_ore", "blocks:iron_ore"),
        ("don't kill cows and don't cut trees", "mobs:cow blocks:oak_log", "mobs:pig"),
        ("leave the sugar cane alone", "blocks:sugar_cane", "items:sugar"),
        ("never mine stone", "blocks:stone", "items:stone_pickaxe"),
        ("don't make boats", "items:oak_boat", "items:oak_planks"),
    ],
)
def test_a_ban_covers_what_it_names(game, said, banned, allowed):
    prohibition = read_prohibition(said, game)
    names = {f"{listed}:{name}" for listed, members in prohibition.bans for name in members}
    assert set(banned.split()) <= names - set(allowed.split()) == names
    assert prohibition.is_whole
    assert promise(said, game, has_model=False).startswith("I will not")


@pytest.mark.parametrize(
    "said",
    ["don't mine without torches", "don't forget torches", "never dig straight down", "don't break my house"],
)
def test_it_says_when_it_cannot_keep_a_ban(game, said):
    assert read_prohibition(said, game).bans == Bans()
    assert promise(said, game, has_model=False).startswith("I cannot keep that")
    assert promise(said, game, has_model=True).startswith("I cannot promise that")


def test_it_says_which_part_of_a_ban_it_cannot_keep(game):
    answer = promise("never kill cows or unicorns", game, has_model=False)
    assert answer.startswith("I will not kill cows, unless one attacks me. I cannot keep that for unicorns")
    assert read_prohibition("don't kill cows, kill pigs", game).bans == Bans(mobs={"cow"})


@pytest.mark.parametrize(
    ("said", "goal", "deed"),
    [
        ("don't kill animals", Hold(item="cooked_porkchop"), "kill pig"),
        ("don't kill animals", Slay(mob="cow"), "kill cow"),
        ("don't chop trees", Hold(item="oak_planks"), "mine oak_log"),
        ("don't make boats", Hold(item="oak_boat"), "make oak_boat"),
    ],
)
def test_a_goal_that_needs_what_is_banned_has_no_plan(game, said, goal, deed):
    with pytest.raises(NoWayError, match=f"{deed}.*forbidden"):
        decompose(goal, game, context=PlanContext(bans=read_prohibition(said, game).bans))


def test_plans_and_the_curriculum_go_round_a_ban(game):
    bans = read_prohibition("don't kill animals", game).bans
    tree = decompose(Hold(item="white_wool"), game, context=PlanContext(bans=bans))
    assert tree.step(tree.root).method in ("shear", "craft")
    seen = Observation(position=Position(x=0, y=64, z=0), mobs={"cow": 3}, inventory={"stone_sword": 1})
    frontier = Frontier(game, seen, Progress(bans=bans), None)
    steps = [step for candidate in frontier.best(20, 0) for step in frontier.steps(candidate.goal)]
    assert steps
    assert (
        not {call.target for step in steps for call in step.instructions if call.action == "attack"}
        & bans.mobs
    )
