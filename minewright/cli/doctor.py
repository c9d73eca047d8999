"""The command that finds out why a run would not work."""

from typing import Annotated, Any

from typer import Option

from minewright.cli import options


def doctor(
    play: Annotated[
        bool, Option("--play", help="Also have the bot walk, dig, craft, place and smelt.")
    ] = False,
    as_json: options.Json = False,
    accept_eula: options.AcceptEula = False,
    **given: Annotated[Any, options.JOINING, options.MODELS],
) -> int:
    """Check Node, the packages, the embedder, the server and the model."""
    from minewright.doctor.examination import Examination
    from minewright.runner.sources import for_new_run
    from minewright.system.terminal import Terminal

    progress = Terminal(stderr=True)
    report = Examination(for_new_run(given, progress.warn).alone(), progress, accept_eula).examine(play=play)
    if as_json:
        print(report.model_dump_json())
    else:
        terminal = Terminal()
        terminal.say(f"Minewright {report.minewright}, Python {report.python}, {report.system}", "bold")
        rows = [(it.name, "ok" if it.ok else "FAILED", it.seconds, it.detail) for it in report.checks]
        terminal.table(["Check", "Result", "Seconds", "Detail"], rows)
    return 3 if report.unavailable else int(not report.ok)
