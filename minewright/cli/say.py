"""The command with which the owner speaks to a run."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def say(
    text: Annotated[list[str], Argument(metavar="TEXT", help="An order, a question or a correction.")],
    run: Annotated[Path | None, Option(metavar="RUN", help="[default: the newest under runs/]")] = None,
) -> None:
    """Talk to the bot, and print its answer. A run that is not playing keeps an order until it resumes."""
    from minewright.cli.first_use import install_packages
    from minewright.runner.folder import RunFolder
    from minewright.runner.talking import say_to
    from minewright.system.terminal import Terminal

    folder, terminal = RunFolder.open(run), Terminal()
    install_packages()
    terminal.say(say_to(folder, " ".join(text), terminal))
