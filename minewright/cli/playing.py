"""The commands that enter the game: run, resume and exec."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from minewright.cli import options


def run(
    run: Annotated[
        Path | None, Argument(help="A folder for the run. [default: a new one under runs/]")
    ] = None,
    goals: options.Goals = None,
    goals_file: options.GoalsFile = None,
    until: options.Until = None,
    blueprint: options.Blueprint = None,
    at: options.At = None,
    dashboard: options.Dashboard = False,
    port: options.Port = None,
    accept_eula: options.AcceptEula = False,
    **given: Any,
) -> int:
    """Start a new run."""
    from minewright.cli.dashboard import reserved
    from minewright.cli.first_use import install_packages
    from minewright.cli.watching import goals_in, watch
    from minewright.runner.request import Request, start
    from minewright.system.terminal import Terminal

    request = Request([*(goals or []), *goals_in(goals_file)], until, given, accept_eula, blueprint, at)
    install_packages()
    with reserved(port) as listener, start(run, request, Terminal()) as session:
        return watch(session, dashboard=dashboard, listener=listener)


def resume(
    run: options.Run = None,
    goals: options.Goals = None,
    goals_file: options.GoalsFile = None,
    until: options.Until = None,
    blueprint: options.Blueprint = None,
    at: options.At = None,
    new_world: Annotated[
        bool, Option("--new-world", help="Keep the skills, and start in a new world.")
    ] = False,
    dashboard: options.Dashboard = False,
    port: options.Port = None,
    accept_eula: options.AcceptEula = False,
    **given: Any,
) -> int:
    """Go on with a run. It keeps its settings unless a flag changes them, and limits count from now."""
    from minewright.cli.dashboard import reserved
    from minewright.cli.first_use import install_packages
    from minewright.cli.watching import goals_in, watch
    from minewright.runner.request import Request, go_on
    from minewright.system.terminal import Terminal

    request = Request([*(goals or []), *goals_in(goals_file)], until, given, accept_eula, blueprint, at)
    install_packages()
    with reserved(port) as listener, go_on(run, request, Terminal(), new_world=new_world) as session:
        return watch(session, dashboard=dashboard, listener=listener)


def execute(
    file: Annotated[Path, Argument(metavar="FILE.js")],
    run: Annotated[
        Path | None, Option(metavar="RUN", help="Play in this run's world, with its skills.")
    ] = None,
    timeout: options.Timeout = 300,
    as_json: options.Json = False,
    accept_eula: options.AcceptEula = False,
    **given: Annotated[Any, options.JOINING],
) -> int:
    """Run a file's last async function as a skill, in a throwaway world unless given one."""
    from minewright.cli.script import execute, script_in

    return execute(script_in(file), str(file), run, given, timeout, as_json=as_json, accept_eula=accept_eula)
