"""The command with which the owner speaks to a run."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def say(
    text: Annotated[
        list[str], Argument(metavar="TEXT", help="A goal, `stop`, `remember: ...` or `forget: ...`.")
    ],
    run: Annotated[Path | None, Option(metavar="RUN", help="[default: the newest under runs/]")] = None,
) -> None:
    """Set a goal, stop one, or give a correction. A run that is not playing hears it when it resumes."""
    from minewright.agent.chat.orders import Inbox, read_order
    from minewright.agent.memory.bans import promise
    from minewright.cli.first_use import install_packages
    from minewright.curriculum.planner.game import Game
    from minewright.journal.events import Joined
    from minewright.journal.store import Reader
    from minewright.runner.feasibility import feasibility
    from minewright.runner.folder import RunFolder
    from minewright.system.terminal import Terminal
    from minewright.world.embedded import VERSION

    folder, said = RunFolder.open(run), " ".join(text)
    install_packages()
    with closing(folder.journal()) as journal, closing(Reader(folder.path / "run.db")) as reader:
        joined = reader.latest(Joined)
        game = Game.load(joined.event.minecraft if joined else VERSION)
        check = feasibility(folder.settings, game, journal.state).check
        order = read_order(said, game, free_text=folder.settings.model != "none", check=check)
        Inbox(journal.db).post(said)
    Terminal().say(f"Told {folder.path}: {order.kind}, {', then '.join(map(str, order.goals)) or order.text}")
    if order.kind == "correction":
        Terminal().say(promise(order.text, game, has_model=folder.settings.model != "none"))
