"""Protected areas, as people write them."""

import pytest

from minewright.bridge.protection import Area, read_area


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("10,64,-20,-5,70,3", (-5, 64, -20), (10, 70, 3)),
        (" (10, 64, \N{MINUS SIGN}20) to (-5, 70, 3)", (-5, 64, -20), (10, 70, 3)),
        ("10.7 / 64.0 / -19.5 .. -4.2 / 70 / 3", (-5, 64, -20), (10, 70, 3)),
        ("10,-20:-5,3", (-5, -4096, -20), (10, 4096, 3)),
    ],
)
def test_reads_an_area_as_people_write_it(text, low, high):
    assert read_area(text) == Area(low=low, high=high)


@pytest.mark.parametrize("text", ["", "1,2,3", "1,2,3,4,5", "~ ~ ~ 1 2 3", "1,2,3,nan", "my house"])
def test_refuses_what_is_not_two_corners(text):
    with pytest.raises(ValueError, match="two corners"):
        read_area(text)
