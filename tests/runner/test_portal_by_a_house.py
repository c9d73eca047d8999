"""The example's portal skill on a user's server, where it knows nothing of what has to be spared."""

from minewright.game.scene import Scene
from minewright.world.embedded import EmbeddedWorld, set_scene
from tests.command import as_json, run_here
from tests.runner.faults.test_road import EXAMPLE

GEAR = {"obsidian": 10, "cobblestone": 4, "flint_and_steel": 1, "diamond_pickaxe": 1}


def test_it_walks_clear_of_a_house_before_it_makes_a_portal(tmp_path):
    gifts = [f"give @a {item} {count}" for item, count in GEAR.items()]
    house = "fill 12 64 -2 15 66 2 oak_planks"
    set_scene(tmp_path / "server", Scene(commands=[house, *gifts], ground=63))
    run, library = tmp_path / "run", tmp_path / "library"
    assert run_here("skills", "import", EXAMPLE, "--library", library).returncode == 0
    with EmbeddedWorld(tmp_path / "server", seed=1, difficulty="peaceful") as world:
        options = ["--server", f"{world.host}:{world.port}", "--library", library, "--model", "none"]
        played = run_here("run", run, "--goal", "open a nether portal", *options)
    assert played.returncode == 0, played.stdout
    assert "obsidian" not in as_json("status", run)["inventory"]
