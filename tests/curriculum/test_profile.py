import pytest

from minewright.curriculum.selection.profile import Profile, read_profile
from minewright.errors import BadInputError


def test_three_profiles_are_shipped():
    likes = [read_profile(name).likes[0] for name in ("miner", "Farmer", "explorer")]
    assert likes == ["mining", "farming", "travel"]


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
