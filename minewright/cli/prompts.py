"""The command that hands a user the prompt templates to edit."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from minewright.errors import BadInputError


def write_out(folder: Annotated[Path, Argument(metavar="DIR", help="An empty or new folder.")]) -> None:
    """Write out the prompt templates, to edit and pass to --prompts."""
    from minewright.llm.templates import Templates
    from minewright.system.terminal import Terminal

    if any(folder.glob("[!.]*")):
        raise BadInputError(f"{folder} is not empty. Name a new folder.")
    for name, text in Templates().texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    Terminal().say(f"The templates are in {folder}. Edit some, delete the rest, and pass it to --prompts.")
