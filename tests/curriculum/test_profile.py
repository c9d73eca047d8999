import pytest

from minewright.curriculum.goals import Blueprint, FreeText, Hold, Put, Slay
from minewright.curriculum.selection.interests import INTERESTS
from minewright.curriculum.selection.profile import Profile, read_profile
from minewright.errors import BadInputError


def test_four_profiles_are_shipped():
    likes = [read_profile(name).likes[0] for name in ("miner", "Farmer", "explorer", "builder")]
    assert likes == ["mining", "farming", "travel", "building"]


def test_a_profile_saved_by_notepad_reads_the_same(tmp_path):
    (file := tmp_path / "me.toml").write_bytes('\ufeffname = "Ada"\r\nlikes = [" Combat"]\r\n'.encode())
    assert read_profile(file) == Profile(name="Ada", likes=["combat"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'name = "Ada"\nlikes = ["minning"]', "'minning' is not an interest; choose from mining"),
        (b'name = "Ada"\nlike = ["mining"]', "like: .* Its keys are name, character, likes, dislikes"),
        (b'name = "Ada"\nlikes = ["travel"]\ndislikes = ["travel"]', "both likes and dislikes"),
        (b'name = "Old Ada"', "3 to 16 letters"),
        (b'name = "Ada"\nrole = "one who digs, and digs, and digs again"', "a role is a word or two"),
        (b"name = Ada", "line 1"),
        (b"PK\3\4\0\0", "is not plain text"),
        (b"#" * 20_000, "limit of 10,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_profile_gets_a_message_that_names_the_cause(tmp_path, content, message):
    (file := tmp_path / "me.toml").write_bytes(content)
    with pytest.raises(BadInputError, match=message):
        read_profile(file)


def test_an_unknown_profile_lists_the_shipped_ones():
    with pytest.raises(BadInputError, match="explorer, farmer, miner"):
        read_profile("minr")


@pytest.mark.parametrize(
    ("goal", "interests"),
    [
        (Hold(item="oak_log"), "woodcutting foraging"),
        (Hold(item="cobblestone"), "mining"),
        (Hold(item="raw_iron"), "mining"),
        (Hold(item="iron_ingot"), "mining smelting"),
        (Hold(item="leather"), "farming"),
        (Slay(mob="cow"), "farming combat"),
        (Hold(item="iron_pickaxe"), "mining crafting"),
        (Hold(item="stone_shovel"), "crafting"),
        (Put(block="cobblestone"), "building"),
        (Put(block="wheat"), "farming"),
        (Blueprint(name="my house", digest="ab"), "building"),
        (FreeText(text="Put up two stone Walls"), "building"),
        (FreeText(text="dig a tunnel to the east"), "mining"),
        (FreeText(text="determine the time"), ""),
    ],
    ids=str,
)
def test_each_kind_of_work_draws_the_bots_that_like_it(goal, interests):
    drawn = [it for it in INTERESTS if Profile(name="Ada", likes=[it]).weight(goal) > 1]
    assert drawn == interests.split()


def test_a_role_follows_from_the_first_liking_unless_it_is_given():
    assert Profile(name="Ada", likes=["cooking", "mining"]).role_in_use == "cook"
    assert Profile(name="Ada", likes=["cooking"], role="innkeeper").role_in_use == "innkeeper"
    assert Profile(name="Ada").role_in_use is None
