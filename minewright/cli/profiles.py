"""The commands that write profiles for a crew."""

import tempfile
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, Typer

from minewright.errors import BadInputError, LimitReached, UnavailableError

if TYPE_CHECKING:
    from minewright.curriculum.selection.profile import Profile
    from minewright.runner.settings import Settings

app = Typer(help="Write profiles for a crew.", rich_markup_mode=None)

Out = Annotated[Path, Option(metavar="DIR", help="Where to save them, for --crew. No file is overwritten.")]
MODEL = "model base_url curriculum_model temperature model_timeout budget_usd budget_tokens price prompts"


def generate(
    words: Annotated[list[str], Argument(metavar="LINE", help="Such as 'a mining village of four'.")],
    out: Out,
    bots: Annotated[int | None, Option(metavar="N", help="How many. [default: as the line says]")] = None,
    **given: Annotated[Any, MODEL],
) -> None:
    """Have the model write a crew's profiles."""
    from minewright.curriculum.selection.generation import LONGEST_LINE, number_in
    from minewright.runner.sources import for_new_run
    from minewright.system.options import unquoted
    from minewright.system.terminal import Terminal

    line = unquoted(" ".join(" ".join(words).split()))
    if not 0 < len(line) <= LONGEST_LINE or not line.isprintable():
        raise BadInputError(f"Describe the crew in 1 to {LONGEST_LINE} characters of plain text.")
    if (number := number_in(line) if bots is None else bots) is None:
        raise BadInputError("The line does not make plain how many bots there are. Add --bots N.")
    settings = for_new_run(given, Terminal().warn)
    if settings.model == "none":
        raise BadInputError("A model writes these, so name one with --model. `profiles derive` needs none.")
    _save(_ask(settings, line, _a_crew_size(number), out), out, taken=settings.owner)


@app.command()
def derive(
    paths: Annotated[
        list[Path], Argument(metavar="PATH...", help="A vanilla world, or files from its stats folder.")
    ],
    out: Out,
    bots: Annotated[
        int | None, Option(metavar="N", help="Take this many, of those who played longest. [default: 8]")
    ] = None,
) -> None:
    """Write profiles that take after real players, from their statistics."""
    from minewright.curriculum.selection.derivation import derive_profiles
    from minewright.curriculum.selection.player_stats import PlayerNames
    from minewright.runner.settings import MOST_BOTS
    from minewright.system.terminal import Terminal

    warn = Terminal().warn
    names = PlayerNames(warn)
    profiles = derive_profiles(paths, MOST_BOTS if bots is None else _a_crew_size(bots), names, warn)
    _save(profiles, out, taken=names.known)


def _a_crew_size(number: int) -> int:
    from minewright.runner.settings import MOST_BOTS

    if not 1 <= number <= MOST_BOTS:
        raise BadInputError(f"A crew has 1 to {MOST_BOTS} bots, not {number}. --bots N sets the number.")
    return number


def _ask(settings: "Settings", line: str, number: int, out: Path) -> list["Profile"]:
    from minewright.agent.mind import Mind
    from minewright.curriculum.selection.generation import generate_profiles
    from minewright.journal.store import Journal
    from minewright.llm.budget import Budget
    from minewright.llm.loading import load_backends
    from minewright.llm.replies import UnusableError
    from minewright.llm.templates import Templates
    from minewright.system.terminal import Terminal

    progress, templates, budget = Terminal(stderr=True), Templates(settings.prompts), Budget(settings)
    _make(out)  # so that no reply is paid for and then lost
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(Journal(Path(scratch, "run.db"))) as journal,
        budget.announced("these profiles", journal.state.usage, progress.say),
        templates.in_use(),
    ):
        mind = Mind(load_backends(settings, progress, ["curriculum"]), journal, budget)
        try:
            with progress.waiting(f"Asking {settings.model_for('curriculum').name} for a crew of {number}"):
                return generate_profiles(mind, line, number)
        except LimitReached as error:
            raise BadInputError(str(error)) from None
        except UnusableError as error:
            raise UnavailableError(str(error)) from None


def _make(out: Path) -> None:
    if out.is_file():
        raise BadInputError(f"{out} is a file. --out names a folder.")
    out.mkdir(parents=True, exist_ok=True)


def _save(profiles: list["Profile"], out: Path, taken: Iterable[str]) -> None:
    from minewright.curriculum.selection.profile import profiles_in, save_profiles
    from minewright.runner.settings import MOST_BOTS
    from minewright.system.terminal import Terminal

    _make(out)
    terminal, saved = Terminal(), save_profiles(profiles, out, taken)
    rows = [(file, it.name, it.role_in_use or "", it.character) for file, it in saved.items()]
    terminal.table(["File", "Name", "Role", "Character"], rows)
    if (number := len(profiles_in(out))) > MOST_BOTS:
        terminal.warn(f"{out} now holds {number} profiles, and --crew takes at most {MOST_BOTS}.")
