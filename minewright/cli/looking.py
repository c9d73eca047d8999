"""The commands that only look: status and plan."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from minewright.cli import options


def status(run: options.Run = None, as_json: options.Json = False) -> None:
    """Show where a run stands."""
    from minewright.runner.folder import RunFolder
    from minewright.runner.status import Status
    from minewright.system.terminal import Terminal

    folder = RunFolder.open(run)
    with closing(folder.journal()) as journal:
        figures = Status.of(folder, journal.state)
    if as_json:
        print(figures.model_dump_json())
    else:
        figures.show(Terminal())


def plan(
    goal: Annotated[list[str], Argument(metavar="GOAL", help="Such as 'stone pickaxe'.")],
    minecraft: Annotated[str, Option(metavar="VERSION")] = "1.20.4",
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="Also write the tree as GraphML (.graphml) or Mermaid (.mmd)."),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Show how a goal breaks down from empty hands."""
    from minewright.cli.first_use import install_packages
    from minewright.curriculum.planner.feasibility import Feasibility
    from minewright.curriculum.planner.game import Game
    from minewright.curriculum.planner.tree import Split
    from minewright.curriculum.reading.assignment import read_goals
    from minewright.dashboard.diagram import write_diagram
    from minewright.runner.narration import draw_tree
    from minewright.system.terminal import Terminal

    install_packages()
    game = Game.load(minecraft.strip())
    tree = Feasibility(game).plan(read_goals([" ".join(goal)], game, free_text=False))
    if out:
        write_diagram(tree, out)
    if as_json:
        steps = (step for step in map(tree.step, tree.running_order()) if not isinstance(step, Split))
        rows = [{"method": step.method, "item": step.goal.subject, "count": step.gain} for step in steps]
        print(json.dumps({"goal": str(tree.goal), "minecraft": game.version, "steps": rows}))
    else:
        draw_tree(Terminal(), tree)
