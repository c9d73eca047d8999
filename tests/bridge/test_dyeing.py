"""A dye covers any colour, for the bot and for the embedded world."""


def test_wool_a_carpet_and_a_bed_are_dyed_again(scene):
    scene.give(lime_dye=2, white_dye=1, pink_wool=1, brown_carpet=1, red_bed=1)
    scene.succeed("await craft('lime_wool'); await craft('lime_bed'); await craft('white_carpet')")
    assert scene.inventory == {"lime_wool": 1, "lime_bed": 1, "white_carpet": 1}
