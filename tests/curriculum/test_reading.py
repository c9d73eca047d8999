from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minewright.curriculum.goals import Breed, FreeText, Hold, Put, Reach, Slay, Sleep, Wear
from minewright.curriculum.planner.decomposer import decompose
from minewright.curriculum.planner.game import Game
from minewright.curriculum.reading.assignment import read_goals
from minewright.curriculum.reading.goal import read_goal, read_item
from minewright.errors import BadInputError
from minewright.game.location import Position
from minewright.game.observation import Observation


@pytest.mark.parametrize(
    ("text", "item", "count"),
    [
        ("stone pickaxe", "stone_pickaxe", 1),
        ("3 Iron Ingots", "iron_ingot", 3),
        ("minecraft:iron_ingot", "iron_ingot", 1),
        ("iron_ingot x3", "iron_ingot", 3),
        ("iron ingot \u00d73", "iron_ingot", 3),
        ("3x iron-ingot", "iron_ingot", 3),
        ("stone axe 3", "stone_axe", 3),
        ("shulker box 2", "shulker_box", 2),
        ("craft an iron pickaxe", "iron_pickaxe", 1),
        ("get 5 torches.", "torch", 5),
        ("Mine three oak logs!", "oak_log", 3),
        ("\ufeff \u201cStone\u00a0 Pickaxe\u201d\r\n", "stone_pickaxe", 1),
        ("2 blocks of iron", "iron_block", 2),
        ("Steak", "cooked_beef", 1),
        ("2 bookshelves", "bookshelf", 2),
        ("4 poppies", "poppy", 4),
        ("an oak plank", "oak_planks", 1),
        ("bricks", "bricks", 1),
        ("music disc 13", "music_disc_13", 1),
        ("1,000 cobblestone", "cobblestone", 1000),
        ("hold 2304 dirt", "dirt", 2304),
        ("4 wood logs", "oak_log", 4),
        ("iron pick", "iron_pickaxe", 1),
        ("make a wood pick", "wooden_pickaxe", 1),
        ("gold sword", "golden_sword", 1),
        ("2 gold", "gold_ingot", 2),
        ("planks", "oak_planks", 1),
        ("a bed", "white_bed", 1),
        ("mine 3 iron ore", "raw_iron", 3),
        ("please mine iron ore", "raw_iron", 1),
        ("get an iron pickaxe, please!", "iron_pickaxe", 1),
        ("cook 3 chicken", "cooked_chicken", 3),
        ("smelt iron ore", "iron_ingot", 1),
        ("smelt 3 raw iron", "iron_ingot", 3),
        ("smelt sand", "glass", 1),
        ("smelt stone", "stone", 1),
        ("build a furnace", "furnace", 1),
        ("get me a stack of wood", "oak_log", 64),
        ("2 stacks of cobblestone", "cobblestone", 128),
        ("half a stack of coal", "coal", 32),
        ("a stack and a half of dirt blocks", "dirt", 96),
        ("1.5 stacks of sand", "sand", 96),
        ("\u00bd stack of sand", "sand", 32),
        ("a stack of snowballs", "snowball", 16),
        ("cobblestone (2 stacks)", "cobblestone", 128),
        ("two dozen bread", "bread", 24),
        ("half a dozen apples", "apple", 6),
        ("twenty torches", "torch", 20),
        ("twenty-four torches", "torch", 24),
        ("a hundred and five sticks", "stick", 105),
        ("a couple of buckets of lava", "lava_bucket", 2),
        ("I need 5 iron", "iron_ingot", 5),
        ("I\u2019d like 3 loaves of bread, thanks", "bread", 3),
        ("Could you go and get me at least 3 pieces of coal?", "coal", 3),
        ("I want you to craft a pair of iron boots for me", "iron_boots", 1),
        ("get a bucket of water", "water_bucket", 1),
        ("3 blocks of diamonds", "diamond_block", 3),
        ("10 blocks of dirt", "dirt", 10),
        ("get 5 iron ore", "raw_iron", 5),
        ("deepslate diamond ore", "diamond", 1),
        ("dig 10 dirt", "dirt", 10),
        ("dig up some sand", "sand", 1),
        ("2) stone pickaxe", "stone_pickaxe", 1),
        ("- [ ] 3. 4 torches", "torch", 4),
        ("cut sandstone", "cut_sandstone", 1),
        ("3 - torches", "torch", 3),
        ("mine for iron ore", "raw_iron", 1),
        ("\U0001f469\u200d\U0001f3a8 2) stone pickaxe \u26cf\ufe0f", "stone_pickaxe", 1),
        ("torch,3", "torch", 3),
    ],
)
def test_goals_are_read_as_people_type_them(game, text, item, count):
    assert read_goal(text, game) == Hold(item=item, count=count)


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("kill 2 zombies", Slay(mob="zombie", count=2)),
        ("Hunt a sheep", Slay(mob="sheep")),
        ("wear iron boots", Wear(item="iron_boots")),
        ("put on a diamond helmet", Wear(item="diamond_helmet")),
        ("get 10 more logs", Hold(item="oak_log", count=10, more=True)),
        ("another stack of dirt", Hold(item="dirt", count=64, more=True)),
        ("make another furnace", Hold(item="furnace", more=True)),
        ("chop 3 trees", Hold(item="oak_log", count=15, more=True)),
        ("cut down a birch tree", Hold(item="birch_log", count=5, more=True)),
        ("kill a dozen more zombies", Slay(mob="zombie", count=12)),
        ("make a stone house", FreeText(text="make a stone house")),
        ("find a tree", FreeText(text="find a tree")),
        ("plant wheat", Put(block="wheat")),
        ("sow 4 wheat seeds", Put(block="wheat", count=4)),
        ("plant carrots", Put(block="carrots")),
        ("plant a tree", Put(block="oak_sapling")),
        ("place three torches", Put(block="torch", count=3)),
        ("breed cows", Breed(mob="cow")),
        ("go to sleep", Sleep()),
        ("go to a desert", Reach(where="desert")),
        ("find a Dark Forest biome", Reach(where="dark_forest")),
        ("dig down to y=-12", Reach(where=-12)),
        ("go to (100, 64, -20)", Reach(where=Position(x=100, y=64, z=-20))),
        ("Build a small hut and sleep in it.", FreeText(text="build a small hut and sleep in it")),
        ("build a hut", FreeText(text="build a hut")),
        ("dig a hole", FreeText(text="dig a hole")),
        ("place a bed inside the hut", FreeText(text="place a bed inside the hut")),
        ("build a wooden house", FreeText(text="build a wooden house")),
        ("build a cobblestone wall", FreeText(text="build a cobblestone wall")),
        ("find a chicken", FreeText(text="find a chicken")),
        ("kill the zombie in the cave", FreeText(text="kill the zombie in the cave")),
    ],
)
def test_deeds_places_and_sentences_are_read_and_read_back(game, text, goal):
    assert read_goal(text, game) == goal
    assert read_goal(str(goal), game) == goal


WORDS = ["kill", "wear", "plant", "go to", "mine", "make", "the", "of", "and", "x", "y =", "3", "-1", "1,5"]
WORDS += ["two", "iron", "pick", "boots", "cow", "desert"]


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=5).map(" ".join))
def test_any_text_is_a_goal_that_reads_back_or_a_clear_refusal(text):
    game = Game.load("1.20.4")
    try:
        goal = read_goal(text, game)
    except BadInputError as error:
        assert str(error).isprintable()  # noqa: PT017 (either outcome is right)
    else:
        assert read_goal(str(goal), game) == goal


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.data())
def test_an_item_with_a_letter_missing_never_becomes_free_text(data):
    game = Game.load("1.20.4")
    name = data.draw(st.sampled_from([item for item in game.items if len(item) > 5])).replace("_", " ")
    cut, verb = (
        data.draw(st.integers(0, len(name) - 1)),
        data.draw(st.sampled_from(["", "make a ", "get 2 "])),
    )
    with suppress(BadInputError):
        assert not isinstance(read_goal(verb + name[:cut] + name[cut + 1 :], game), FreeText)


def test_free_text_needs_a_model_and_goals_are_limited_in_number(game):
    with pytest.raises(BadInputError, match="'build a hut' is free text, which needs a model"):
        read_goals(["stick", "build a hut"], game, free_text=False)
    with pytest.raises(BadInputError, match="limit is 100"):
        read_goals(["stick"] * 101, game, free_text=True)


def test_a_printed_goal_reads_back_as_itself(game):
    for item in list(game.items)[::7]:
        goal = Hold(item=item, count=2)
        assert read_goal(str(goal), game) == goal


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("stone pikaxe", "Nearest: stone_pickaxe"),
        ("unobtainium", "no item called 'unobtainium'"),
        ("craft a stone pikaxe", "Nearest: stone_pickaxe"),
        ("make 2 iron pikaxes", "Nearest: iron_pickaxe"),
        ("get some shiny unobtainium", "no item called"),
        ("hart of the sea", "Nearest: heart_of_the_sea"),
        ("ingot", "iron_ingot"),
        ("kill 2 zombeis", "no mob called 'zombeis'. Nearest: zombie"),
        ("go to a dessert", "no biome called 'dessert'. Nearest: desert"),
        ("go to 10 20", "Give x, y and z"),
        ("dig down to y = -200", "from -59 to 319"),
        ("go to 99999999999 64 0", "world ends"),
        ("wear a stick", "cannot be worn"),
        ("place a stick", "not a block"),
        ("kill 65 cows", "at most 64"),
        ("air", "no item called"),
        ("\x1b[2J", r"'\\x1b\[2j'"),
        ("12", "no item called"),
        (" '' ", "empty"),
        ("0 sticks", "1 or more"),
        ("-3 sticks", "1 or more"),
        ("stick x-3", "1 or more"),
        ("1.5 sticks", "whole number"),
        ("half a stack of beds", "whole number"),
        ("1.000 sticks", "whole number"),
        ("two three sticks", "not one number"),
        ("a few torches", "does not say how many"),
        ("37 stacks of dirt", "at most 2304"),
        ("37 stone pickaxes", "at most 36"),
        ("2305 dirt", "at most 2304"),
        ("stick " * 100, "limit is 200"),
    ],
)
def test_a_bad_goal_gets_a_message_that_names_the_cause(game, text, message):
    with pytest.raises(BadInputError, match=message):
        read_goal(text, game)


def test_more_is_counted_from_what_is_held_when_the_goal_is_taken_up(game):
    goal = read_goal("get 10 more logs", game)
    seen = Observation(position=Position(x=0, y=64, z=0), inventory={"oak_log": 12})
    assert not goal.is_met(seen)
    assert goal.begun(seen).begun(seen) == Hold(item="oak_log", count=22)
    tree = decompose(goal, game, seen)
    assert tree.step(tree.root).gain == 10


def test_until_takes_an_item_but_no_count(game):
    assert read_item("Stone Pickaxe", game) == "stone_pickaxe"
    with pytest.raises(BadInputError, match="without a count"):
        read_item("3 sticks", game)


@pytest.mark.parametrize("version", ["1.20.9", "1.12.2", "", "../pc"])
def test_an_unknown_version_names_the_known_ones(version):
    with pytest.raises(BadInputError, match=r"from 1\.14\.4 to"):
        Game.load(version)
