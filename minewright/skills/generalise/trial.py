"""A try at a step: what is run, and what the library gains if it works."""

from dataclasses import dataclass, field
from typing import NamedTuple

from minewright.bridge.messages import Outcome
from minewright.skills.store.skill import Draft, Proof, Skill
from minewright.skills.store.source import read

MOST_EXAMINATIONS = 3


@dataclass(frozen=True)
class Trial:
    name: str
    """The skill that is called with the step's arguments."""
    known: dict[str, Skill]
    drafts: list[Draft] = field(default_factory=list)
    """They stand in for the library's skills of those names, and are stored only if the try works."""
    guess: bool = False
    """It gives a skill arguments that are new to it, so a failure says nothing against that skill."""
    origin: Skill | None = None
    """The stored skill whose code it runs, perhaps with literals made into parameters."""

    @property
    def proof(self) -> Proof | None:
        """None if it is still to be examined. A dry run that could not tell may do so from another place."""
        version = self.origin.version if self.origin else None
        if not version or (version.proof == "cannot tell" and version.successes < MOST_EXAMINATIONS):
            return None
        return version.proof

    @property
    def parameters(self) -> set[str]:
        return set(read(self.library[self.name]).parameters)

    @property
    def calls(self) -> set[str]:
        """All the skills and actions that it can come to."""
        library, found, waiting = self.library, set[str](), [self.name]
        while waiting:
            new = read(library[waiting.pop()]).calls - found
            found |= new
            waiting += new & library.keys()
        return found

    @property
    def changed(self) -> dict[str, str]:
        return {draft.name: draft.code for draft in self.drafts}

    @property
    def library(self) -> dict[str, str]:
        return {name: skill.code for name, skill in self.known.items()} | self.changed

    @property
    def worker(self) -> str:
        """The skill whose code does the work."""
        library = self.library
        callee = read(library[self.name]).forwards_to
        return callee if callee and callee in library else self.name

    def helpers(self, outcome: Outcome) -> list[str]:
        """The skills that share in a success."""
        return list(dict.fromkeys([self.name, *outcome.returned]))

    def culprit(self, outcome: Outcome, *, supplied: bool) -> Skill | None:
        """The stored skill that a failure is charged to: the one that threw, unless it lacked materials.

        Then it is its caller's fault, or nobody's if the plan had not `supplied` them in the first place.
        """
        if self.guess or (outcome.lacking and not supplied):
            return None
        chain = list(dict.fromkeys([self.name, *outcome.trace]))
        while (last := self._stored(chain[-1])) and last.forwards_to and last.forwards_to not in chain:
            chain.append(last.forwards_to)
        skills = list(map(self._stored, chain))
        # A thin call is beyond blame once it has worked. Until then its arguments are the likeliest fault.
        if doubtful := next((skill for skill in skills if skill and _is_untried_call(skill)), None):
            return doubtful
        workers = [skill for skill in skills if not (skill and skill.forwards_to)]
        if outcome.lacking and workers[1:]:
            workers.pop()
        return workers[-1] if workers else None

    def _stored(self, name: str) -> Skill | None:
        return None if name in self.changed else self.known.get(name)


class Blame(NamedTuple):
    failed: Trial
    culprit: Skill


def _is_untried_call(skill: Skill) -> bool:
    return bool(skill.forwards_to) and skill.version.how != "forwarded" and not skill.version.successes
