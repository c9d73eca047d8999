from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from minewright.curriculum.goals import Breed, Hold, Reach, Slay
from minewright.curriculum.planner.game import Game
from minewright.curriculum.reading.goal import read_goal
from minewright.errors import BadInputError
from minewright.game.location import Position
from tests.seeded import seeded


@pytest.fixture(scope="module")
def game():
    return Game.load("1.20.4")


def one_of(*choices):
    return st.sampled_from(choices)


def goals(game):
    items, mobs = st.sampled_from(sorted(game.items)), st.sampled_from(sorted(game.data.mobs))
    across, heights = st.integers(-29_999_984, 29_999_984), st.integers(-59, 319)
    places = st.builds(Position, x=across, y=heights, z=across) | st.sampled_from(sorted(game.data.biomes))
    return st.one_of(
        st.builds(Hold, item=items, count=st.integers(1, 36)),
        st.builds(Slay, mob=mobs, count=st.integers(1, 64)),
        st.builds(Breed, mob=mobs, count=st.integers(1, 64)),
        st.builds(Reach, where=places | heights),
    )


@seeded(100)
@given(st.data())
def test_a_goal_as_typed_or_pasted_is_the_clean_one(game, data):
    goal = data.draw(goals(game))
    text = str(goal).replace("_", data.draw(one_of("_", " ", "-")))
    text = data.draw(one_of("{}", "please {}", "Please, {}", "{} please", "{}, please")).format(text)
    text = data.draw(one_of("{}", "{}.", "{}!!", '"{}"', "\u201c{}.\u201d", "`{}`")).format(text)
    text = data.draw(one_of(str, str.upper, str.title))(text)
    text = text.replace(" ", data.draw(one_of(" ", "  ", "\t", "\u00a0", "\u3000")))
    text = data.draw(one_of("{}", "\ufeff{}\r\n", " {} ", "{}\u200b")).format(text)
    assert read_goal(text, game) == goal


@seeded(80)
@given(st.data(), st.integers(-2, 40) | st.integers(2300, 2310) | st.integers(0, 10**30))
def test_a_count_is_kept_exactly_if_it_fits_the_inventory_and_refused_if_not(game, data, count):
    # A name that ends in a number, such as music_disc_13, is not told from a count that follows it.
    # An ore stands for what it drops.
    names = [name for name in sorted(game.items) if not name[-1].isdigit() and not name.endswith("_ore")]
    item = data.draw(st.sampled_from(names))
    text = data.draw(one_of("{0} {1}", "{0:,} {1}", "{0}x {1}", "{1} x{0}", "{1} * {0}", "{1}: {0}"))
    most = 36 * game.items[item].stack_size
    if 1 <= count <= most:
        assert read_goal(text.format(count, item), game) == Hold(item=item, count=count)
    else:
        with pytest.raises(BadInputError, match=f"at most {most}" if count > 0 else "1 or more"):
            read_goal(text.format(count, item), game)


PIECES = one_of(", please", " please!", "please ", "go to ", "9", ",000", " x", "-", "y=", "stick ", "\ufdfa")


@seeded(40)
@given(st.lists(st.builds(str.__mul__, PIECES | st.text(max_size=2), st.integers(1, 24)), max_size=3))
@example(["stick", ", please" * 24, "x"])
def test_repeating_anything_gives_a_goal_or_a_refusal(game, pieces):
    with suppress(BadInputError):
        read_goal("".join(pieces), game)


def test_every_biome_can_be_named_in_words(game):
    for biome in game.data.biomes:
        assert read_goal(f"go to {biome.replace('_', ' ')}", game) == Reach(where=biome)


def test_a_goal_may_have_200_characters(game):
    assert read_goal("stick".ljust(200), game) == Hold(item="stick")
    with pytest.raises(BadInputError, match="201 characters long, and the limit is 200"):
        read_goal("stick".ljust(201), game)
