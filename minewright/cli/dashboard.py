"""The commands that show what a run has done: dashboard and report."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from pathlib import Path
from socket import socket
from typing import TYPE_CHECKING, Annotated

from typer import Option

from minewright.cli import options

if TYPE_CHECKING:
    from minewright.runner.folder import RunFolder
    from minewright.system.terminal import Terminal


def dashboard(run: options.Run = None, port: options.Port = None) -> None:
    """Watch and steer a run, live or finished, in the browser."""
    from minewright.dashboard import ports
    from minewright.dashboard.access import token_for
    from minewright.dashboard.server import Server
    from minewright.dashboard.views import Views
    from minewright.runner.folder import RunFolder
    from minewright.system.terminal import Terminal

    folder = RunFolder.open(run)
    with (
        closing(Views(folder)) as views,
        ports.listen_for(folder) if port is None else ports.listen(port) as listener,
    ):
        if not (folder.is_playing() and ports.last_port(folder)):  # Else its own page may have the port.
            ports.remember(folder, listener)
        _install_libraries()
        views.read_ahead()
        token = token_for(folder)
        Terminal().say(f"Dashboard: {ports.address(listener, token)} (Ctrl-C stops it)")
        Server(views, listener, token).until_stopped()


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
    with closing(Views(RunFolder.open(run))) as views:
        _install_libraries()
        out.write_text(document(views.name, views.everything()), encoding="utf-8")
    Terminal().say(f"Wrote {out} ({out.stat().st_size / 1e6:.1f} MB)")


@contextmanager
def reserved(port: int | None) -> Iterator[socket | None]:
    """For --port: one that is taken is refused before a run is made or changed."""
    from minewright.dashboard.ports import listen

    with nullcontext() if port is None else listen(port) as listener:
        yield listener


@contextmanager
def watched(run: "RunFolder", listener: socket | None, terminal: "Terminal") -> Iterator[None]:
    """For --dashboard: serves the page while the run plays. Its journal must exist."""
    from minewright.dashboard import ports
    from minewright.dashboard.server import serving

    _install_libraries()
    ports.remember(run, listener := listener or ports.listen_for(run))
    with ExitStack() as afterwards, serving(run, listener) as address:
        terminal.say(f"Dashboard: {address}", "bold")
        try:
            yield
        finally:
            afterwards.enter_context(terminal.waiting("Closing the dashboard"))


def _install_libraries() -> None:
    from minewright.dashboard.document import LIBRARIES
    from minewright.system.terminal import Terminal

    if not LIBRARIES.installed():
        with Terminal(stderr=True).waiting(f"Installing {LIBRARIES.contents} (once, about 50 MB)"):
            LIBRARIES.packages()
