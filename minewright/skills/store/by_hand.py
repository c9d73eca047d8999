"""What code that arrives without a record is for, as far as the code itself says."""

import re

from minewright.skills.store.skill import Author, Draft, Effect, How
from minewright.skills.store.source import Source, read

MAKING = {"craft", "smelt", "craftItem"}
GATHERING = {"mine", "attack", "use", "take"}


def draft_of(name: str, code: str, author: Author, how: How, description: str = "") -> Draft:
    source = read(code)
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", " ", name).capitalize()
    return Draft(
        name=name,
        description=(description or source.comment or f"{words}.")[:2000],
        effect=_effect(source),
        code=code,
        author=author,
        how=how,
    )


def _effect(source: Source) -> Effect | None:
    """A skill ends by making its item, or else works until it has enough of it."""
    if source.takes_bot and not source.name.startswith(("craft", "make")):
        return None  # Voyager's skills often craft a tool on the way to something else
    named = [slot for slot in source.slots if slot.parameter or isinstance(slot.value, str)]
    work = [slot for slot in named if slot.callee in MAKING | GATHERING]
    made = [slot for slot in work[-1:] if slot.callee in MAKING]
    for slot in made or [slot for slot in named if slot.callee == "have"][-1:]:
        return Effect(subject=f"${slot.parameter}" if slot.parameter else str(slot.value))
    return None
