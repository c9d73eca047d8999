"""The command that an assistant or an editor starts."""

import os
import signal
from pathlib import Path
from typing import Annotated

from typer import Option

from minewright.cli import options


def mcp(
    run: options.Run = None,
    folder: Annotated[
        Path | None,
        Option(metavar="DIR", help="Work in this folder, which holds runs/ and .env. [default: this one]"),
    ] = None,
) -> None:
    """Serve a run's status, chat and skills to an assistant, by MCP on standard input and output."""
    # An exception would wait for the thread that reads the input. A run loses nothing by a sudden end.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_DFL)
    if folder:
        os.chdir(_from_home(folder))

    from minewright.mcp.server import serve

    serve(run and _from_home(run))


def _from_home(path: Path) -> Path:
    """An editor starts this with no shell to expand a "~"."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 (it leaves "~name" be)
