"""Skills as JSON, for `skills --json` and for an assistant."""

from typing import Any

from minewright.skills.library import Library
from minewright.skills.store.skill import Skill


class Entries:
    """Of the library as it is now."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._forwarders = [skill for skill in library.skills() if skill.forwards_to]

    def names_of(self, general: str) -> list[str]:
        return [skill.name for skill in self._forwarders if skill.forwards_to == general]

    def fault_of(self, skill: Skill) -> str | None:
        """Code that has worked needs no check."""
        if skill.version.successes:
            return None
        return self._library.faults_in({skill.name: skill.code}).get(skill.name)

    def brief(self, skill: Skill) -> dict[str, Any]:
        return {
            "name": skill.name,
            "description": skill.description,
            "version": skill.current,
            "successes": skill.version.successes,
            "failures": skill.version.failures,
            "verified": skill.version.is_verified,
            "forwards_to": skill.forwards_to,
            "names": self.names_of(skill.name),
        }

    def whole(self, skill: Skill) -> dict[str, Any]:
        return {
            **skill.model_dump(mode="json"),
            **self.brief(skill),
            "code": skill.code,
            "calls": sorted(self._library.graph().successors(skill.name)),
            "called_by": self._library.callers_of(skill.name),
            "fault": self.fault_of(skill),
        }
