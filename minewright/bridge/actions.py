"""The vocabulary of skills, from the file that the sandbox reads."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

VOCABULARY = Path(__file__).parent / "js/actions/vocabulary.json"


class Action(BaseModel):
    """One word of the vocabulary that skills are written in."""

    name: str
    parameters: dict[str, str]
    description: str
    instant: bool = False
    unplanned: bool = False
    """No planned step has a use for it, so the prompts for those leave it out."""
    dictated: dict[str, tuple[str, str]] = {}
    """For each instruction that a plan can give with it: its words for a small model, and its code."""
    role: str | None = None
    """What a general skill calls its target."""

    @property
    def summary(self) -> str:
        return f"{self.description.partition('. ')[0].rstrip('.')}."

    @property
    def signature(self) -> str:
        return f"{'' if self.instant else 'await '}{self.name}({', '.join(self.parameters)})"


@cache
def actions() -> list[Action]:
    return TypeAdapter(list[Action]).validate_json(VOCABULARY.read_bytes())
