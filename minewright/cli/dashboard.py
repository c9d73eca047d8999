"""The commands that show what a run has done: dashboard and report."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from minewright.cli import options

if TYPE_CHECKING:
    from minewright.runner.folder import RunFolder


def dashboard(
    run: options.Run = None,
    port: Annotated[
        int | None, Option(min=0, max=65535, metavar="N", help="[default: 7717, or any free one]")
    ] = None,
) -> None:
    """Watch a run, live or finished, in the browser."""
    from minewright.dashboard.server import address, listen, serve
    from minewright.dashboard.views import Views
    from minewright.runner.folder import RunFolder
    from minewright.system.terminal import Terminal

    with closing(Views(RunFolder.open(run), live=True)) as views, listen(port) as listener:
        _install_libraries()
        views.read_ahead()
        Terminal().say(f"Dashboard: {address(listener)} (Ctrl-C stops it)")
        serve(views, listener)


def report(
    out: Annotated[Path, Option(metavar="FILE.html", help="The file to write.")], run: options.Run = None
) -> None:
    """Write the dashboard as one file that opens with no server."""
    from minewright.dashboard.document import document
    from minewright.dashboard.views import Views
    from minewright.runner.folder import RunFolder
    from minewright.system.files import check_out
    from minewright.system.terminal import Terminal

    check_out(out, (".html", ".htm"), mark="· Minewright</title>")
    with closing(Views(RunFolder.open(run), live=False)) as views:
        _install_libraries()
        out.write_text(document(views.name, views.everything()), encoding="utf-8")
    Terminal().say(f"Wrote {out} ({out.stat().st_size / 1e6:.1f} MB)")


@contextmanager
def watched(run: "RunFolder") -> Iterator[None]:
    """For --dashboard: serves the page while the run plays. Its journal must exist."""
    from minewright.dashboard.server import serving
    from minewright.system.terminal import Terminal

    _install_libraries()
    with serving(run) as address:
        Terminal().say(f"Dashboard: {address}", "bold")
        yield


def _install_libraries() -> None:
    from minewright.dashboard.document import LIBRARIES
    from minewright.system.terminal import Terminal

    if not LIBRARIES.installed():
        with Terminal(stderr=True).waiting(f"Installing {LIBRARIES.contents} (once, about 15 MB)"):
            LIBRARIES.packages()
