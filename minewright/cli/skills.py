"""The commands that inspect and keep a skill library."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, Typer

from minewright.cli import options
from minewright.errors import BadInputError

if TYPE_CHECKING:
    from minewright.cli.catalogue import Catalogue

app = Typer(help="Inspect, edit and share a skill library.", rich_markup_mode=None)

InRun = Annotated[Path | None, Option(metavar="RUN", help="This run's library. [default: the newest run's]")]
InFolder = Annotated[Path | None, Option(metavar="DIR", help="This library.")]
Name = Annotated[str, Argument(metavar="NAME")]


@app.command("list")
def list_skills(
    every: Annotated[bool, Option("--all", help="Also the names that forward to a general skill.")] = False,
    run: InRun = None,
    library: InFolder = None,
    as_json: options.Json = False,
) -> None:
    """List the skills."""
    catalogue = _open(run, library, as_json)
    catalogue.list_of(catalogue.library.list(every=every))


@app.command()
def search(
    text: Annotated[list[str], Argument(metavar="TEXT")],
    count: Annotated[int, Option("-k", min=1, metavar="N", help="How many to show.")] = 5,
    run: InRun = None,
    library: InFolder = None,
    as_json: options.Json = False,
) -> None:
    """Find skills by meaning and by words, best first."""
    catalogue = _open(run, library, as_json)
    catalogue.list_of(catalogue.library.search(" ".join(text), count))


@app.command()
def show(name: Name, run: InRun = None, library: InFolder = None, as_json: options.Json = False) -> None:
    """Show a skill's code and record."""
    catalogue = _open(run, library, as_json)
    catalogue.show(catalogue.library.get(name))


@app.command()
def history(name: Name, run: InRun = None, library: InFolder = None, as_json: options.Json = False) -> None:
    """List a skill's versions, each with its record."""
    catalogue = _open(run, library, as_json)
    catalogue.history(catalogue.library.get(name))


@app.command()
def diff(
    name: Name,
    old: Annotated[int | None, Argument(help="[default: the version that NEW replaced]")] = None,
    new: Annotated[int | None, Argument(help="[default: the one in use]")] = None,
    run: InRun = None,
    library: InFolder = None,
    as_json: options.Json = False,
) -> None:
    """Show what changed between two versions."""
    catalogue = _open(run, library, as_json)
    skill = catalogue.library.get(name)
    catalogue.diff(skill, skill.previous if old is None else old, skill.current if new is None else new)


@app.command()
def rollback(
    name: Name,
    version: Annotated[int | None, Argument(help="[default: the one that it replaced]")] = None,
    run: InRun = None,
    library: InFolder = None,
    as_json: options.Json = False,
) -> None:
    """Put another version in use. The others are kept."""
    catalogue = _open(run, library, as_json)
    before = catalogue.library.get(name)
    skill = catalogue.library.roll_back(before, before.previous if version is None else version)
    catalogue.warn(*catalogue.library.losses(before, skill))
    catalogue.tell({"name": name, "version": skill.current}, f"{name} is at version {skill.current} again.")


@app.command()
def remove(
    name: Name,
    force: Annotated[bool, Option("--force", help="Even though other skills call it.")] = False,
    run: InRun = None,
    library: InFolder = None,
    as_json: options.Json = False,
) -> None:
    """Take a skill out of use. Its files go to the library's .attic folder."""
    catalogue = _open(run, library, as_json)
    gone = catalogue.library.remove(name, force=force)
    broken = catalogue.library.callers_of(name)
    message = f"Moved {', '.join(gone)} to {catalogue.library.folder / '.attic'}."
    warning = f" These still call it: {', '.join(broken)}." if broken else ""
    catalogue.tell({"removed": gone, "callers": broken}, message + warning)


@app.command()
def export(
    file: Annotated[Path, Argument(metavar="FILE.json")],
    names: Annotated[list[str] | None, Argument(metavar="[NAME]...", help="[default: all]")] = None,
    run: InRun = None,
    library: InFolder = None,
    as_json: options.Json = False,
) -> None:
    """Write skills, with those that they call, to one file for `skills import`."""
    catalogue = _open(run, library, as_json)
    written = catalogue.library.export(file, names or [])
    catalogue.tell({"file": str(file), "skills": written}, f"Wrote {len(written)} skills to {file}.")


@app.command("import")
def import_skills(
    path: Annotated[
        Path, Argument(help="An export, a library, a run, a .js file, or a library of Voyager's.")
    ],
    run: InRun = None,
    library: InFolder = None,
    as_json: options.Json = False,
) -> None:
    """Add someone else's skills. They count as unverified until they work here."""
    from minewright.skills.exchange import bundles as exchange
    from minewright.skills.library import Library
    from minewright.system.terminal import Terminal

    drafts, refused = exchange.read_skills(path)
    if library and not run:
        Library.open_or_create(library)
    catalogue = _open(run, library, as_json)
    arrivals = exchange.take_in(catalogue.library, drafts, refused, exchange.read_plans(path))
    Terminal().warn(*refused.values())
    lines = [f"Imported {len(arrivals.added)} skills; {len(arrivals.already_here)} were here already."]
    lines += [
        f"{old} is called {new} here, since its name was taken." for old, new in arrivals.renamed.items()
    ]
    catalogue.tell(vars(arrivals), "\n".join(lines))


@app.command()
def check(
    minecraft: Annotated[
        str | None, Option(metavar="VERSION", help="[default: where each has worked]")
    ] = None,
    run: InRun = None,
    library: InFolder = None,
    as_json: options.Json = False,
) -> int:
    """Find faults in the skills without running them."""
    from minewright.cli.first_use import install_packages
    from minewright.game.data import known_release

    catalogue = _open(run, library, as_json)
    install_packages()
    faults = catalogue.library.check(minecraft and known_release(minecraft))
    lines = [f"{name}: {line}" for name, fault in faults.items() for line in fault.splitlines()]
    summary = f"Faulty: {len(faults)} of {len({*catalogue.library.graph(), *faults})} skills."
    catalogue.tell({"ok": not faults, "faults": faults}, "\n".join([*lines, summary]))
    return int(bool(faults))


def run_skill(
    name: Name,
    arguments: Annotated[str, Option("--args", metavar="JSON", help='Such as {"count": 3}.')] = "{}",
    run: Annotated[Path | None, Option(metavar="RUN", help="Use this run's skills and world.")] = None,
    library: InFolder = None,
    timeout: options.Timeout = 300,
    as_json: options.Json = False,
    accept_eula: options.AcceptEula = False,
    **given: Annotated[Any, options.JOINING],
) -> int:
    """Run one skill, in a throwaway world unless given one."""
    from minewright.cli.script import call_of, execute

    program = call_of(_open(run, library, as_json).library, name, arguments)
    world = None if given["seed"] else run
    return execute(program, name, world, given, timeout, as_json=as_json, accept_eula=accept_eula)


def _open(run: Path | None, library: Path | None, as_json: bool) -> "Catalogue":
    from minewright.cli.catalogue import Catalogue
    from minewright.runner.folder import RunFolder
    from minewright.skills.library import Library

    if run and library:
        raise BadInputError("Give --run or --library, not both.")
    return Catalogue(Library(library) if library else RunFolder.open(run).library(), as_json=as_json)
