"""Which way round a block goes down, and what it needs to stay."""

import pytest

pytestmark = pytest.mark.usefixtures("one_arena")

BOTTOM, TOP, NORTH, WEST = 0, 1, 2, 4
CELLS = {BOTTOM: "3, 0, 0", TOP: "3, 2, 0", NORTH: "3, 1, -1", WEST: "2, 1, 0"}


@pytest.mark.parametrize(
    ("item", "face", "expected"),
    [
        ("oak_stairs", BOTTOM, {"facing": "east", "half": "top"}),
        ("oak_trapdoor", NORTH, {"facing": "north", "half": "bottom"}),
        ("oak_trapdoor", BOTTOM, {"facing": "west", "half": "top"}),
        ("lantern", BOTTOM, {"hanging": True}),
        ("lantern", NORTH, {"name": "air"}),
        ("ladder", NORTH, {"facing": "north"}),
        ("oak_sign", WEST, {"name": "oak_wall_sign", "facing": "west"}),
        ("red_banner", TOP, {"name": "red_banner", "rotation": "4"}),
        ("lever", BOTTOM, {"face": "ceiling", "facing": "east"}),
        ("hopper", NORTH, {"facing": "south"}),
        ("anvil", TOP, {"facing": "south"}),
    ],
)
def test_a_player_who_looks_east_and_clicks_a_face_places_it_so(client, put, give, item, face, expected):
    put("stone", (3, 1, 0))
    give(item)
    placed = client(f"""
        await face(at(9, 1, 0));
        await use(at(3, 1, 0), {face});
        return {{ name: block({CELLS[face]}).name, ...block({CELLS[face]}).getProperties() }};
    """)
    assert {key: placed[key] for key in expected} == expected


def test_a_lantern_drops_with_its_beam_stairs_turn_a_corner_and_walls_join(client, put):
    put("oak_fence", (6, 3, 0))
    put("lantern[hanging=true]", (6, 2, 0))
    put("oak_stairs[facing=east]", (4, 0, 4))
    put("oak_stairs[facing=north]", (5, 0, 4))
    put("cobblestone_wall", (4, 0, -4), (6, 0, -4))
    assert client("await sync(); return block(6, 2, 0).name") == "lantern"
    put("air", (6, 3, 0))
    assert client("await sync(); return [drops(), row(4, 0, 4, 2, 'shape'), row(4, 0, -4, 3, 'up')]") == [
        [["lantern", 1]],
        ["outer_left", "straight"],
        [True, False, True],
    ]
