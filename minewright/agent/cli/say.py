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
    from minewright.agent.cli.first_use import install_packages
    from minewright.agent.events import Joined
    from minewright.agent.folder import RunFolder
    from minewright.agent.journal import Reader
    from minewright.agent.memory.bans import promise
    from minewright.agent.orders import Inbox, read_order
    from minewright.agent.prospects import feasibility
    from minewright.agent.terminal import Terminal
    from minewright.curriculum.game import Game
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
