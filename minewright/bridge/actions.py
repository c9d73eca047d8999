"""The vocabulary of skills, from the file that the sandbox reads. Run this module to print its manual."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

VOCABULARY = Path(__file__).parent / "js/actions/vocabulary.json"

_MANUAL = """\
# Actions

<!-- Generated: python -m minewright.bridge.actions > docs/actions.md -->

Skills are written in these words. Each checks its result, has a deadline in game time, and throws a message
that says what to do next. Names are the game's own, such as `oak_log`. A `?` marks what may be left out.
[The sandbox](sandbox.md) lists what else a skill can see.

| Action | Does |
| --- | --- |
"""


class Action(BaseModel):
    """One word of the vocabulary that skills are written in."""

    name: str
    parameters: dict[str, str]
    description: str
    instant: bool = False
    dictated: dict[str, tuple[str, str]] = {}
    """For each instruction that a plan can give with it: its words for a small model, and its code."""
    role: str | None = None
    """What a general skill calls its target."""

    @property
    def signature(self) -> str:
        return f"{'' if self.instant else 'await '}{self.name}({', '.join(self.parameters)})"


@cache
def actions() -> list[Action]:
    return TypeAdapter(list[Action]).validate_json(VOCABULARY.read_bytes())


def manual() -> str:
    return _MANUAL + "".join(f"| `{action.signature}` | {action.description} |\n" for action in actions())


if __name__ == "__main__":
    print(manual(), end="")
