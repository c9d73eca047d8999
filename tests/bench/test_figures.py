import pytest

from minewright.bench.figures import Figure
from minewright.bench.series import read_seeds


@pytest.mark.parametrize(
    ("reached", "said"),
    [(0, "0 of 10 (0% to 28%)"), (7, "7 of 10 (40% to 89%)"), (10, "10 of 10 (72% to 100%)")],
)
def test_a_share_has_wilsons_interval(reached, said):
    assert str(Figure.share("", [number < reached for number in range(10)])) == said


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ([4], "4"),
        ([1, 2.25, 900], "2.2 (1 to 900)"),
        ([5, None, 5], "5, in 2 of 3"),
        ([None], "in none of 1"),
    ],
)
def test_a_median_says_how_many_episodes_never_got_there(values, said):
    assert str(Figure.median("", values)) == said


@pytest.mark.parametrize("text", ["1-3", "1,2,3", " 1, 2 3,", "1 \N{EN DASH} 3", "1..3", "1-2,2-3"])
def test_seeds_as_people_type_them(text):
    assert read_seeds(text) == [1, 2, 3]
