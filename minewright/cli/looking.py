"""The commands that only look: status and plan."""

import json
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from minewright.cli import options
from minewright.errors import BadInputError

if TYPE_CHECKING:
    from minewright.curriculum.planner.game import Game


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
    goal: Annotated[list[str] | None, Argument(metavar="GOAL", help="Such as 'stone pickaxe'.")] = None,
    blueprint: Annotated[
        Path | None, Option(metavar="FILE", help="In place of a goal: list this blueprint's materials.")
    ] = None,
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

    if bool(goal) == bool(blueprint):
        raise BadInputError("Name either a GOAL, such as 'stone pickaxe', or --blueprint FILE.")
    if blueprint and out:
        raise BadInputError("--out draws a goal's tree. To save a blueprint's materials, use --json.")
    install_packages()
    game = Game.load(minecraft.strip())
    if blueprint:
        _list_materials(blueprint, game, as_json=as_json)
        return
    tree = Feasibility(game).plan(read_goals([" ".join(goal or [])], game, free_text=False))
    if out:
        write_diagram(tree, out)
    if as_json:
        steps = (step for step in map(tree.step, tree.running_order()) if not isinstance(step, Split))
        rows = [{"method": step.method, "item": step.goal.subject, "count": step.gain} for step in steps]
        print(json.dumps({"goal": str(tree.goal), "minecraft": game.version, "steps": rows}))
    else:
        draw_tree(Terminal(), tree)


def _list_materials(file: Path, game: "Game", *, as_json: bool) -> None:
    from minewright.curriculum.blueprint.design import Design, materials
    from minewright.curriculum.blueprint.supplies import Bill, Supplies
    from minewright.system.terminal import Terminal

    design, terminal = Design.read(file), Terminal()
    states = list(design.placed((0, 0, 0), game).values())
    bill = Bill.of(design, states, materials(states, game), Supplies(game))
    if as_json:
        print(bill.model_dump_json())
        return
    terminal.say(f"{bill.name}: {bill.blocks} blocks, {' x '.join(map(str, bill.size))}", "bold")
    terminal.say("\n".join(f"{count:6} {item}" for item, count in bill.materials.items()))
    if bill.lacking:
        terminal.say("\nFrom empty hands, the bot would build without:", "bold")
        terminal.say("\n".join(f"  {lack}" for lack in bill.lacking))
