"""A library as the `skills` commands print it."""

import difflib
import json

from minewright.skills.entries import Entries
from minewright.skills.library import Library
from minewright.skills.store.skill import Skill, Version
from minewright.system.terminal import Terminal


class Catalogue:
    def __init__(self, library: Library, *, as_json: bool) -> None:
        self.library = library
        self._as_json = as_json
        self._terminal = Terminal()
        self._entries = Entries(library)
        self._terminal.warn(*library.damaged.values())

    def tell(self, document: object, text: str) -> None:
        if self._as_json:
            print(json.dumps(document))
        else:
            self._terminal.say(text)

    def warn(self, *problems: str) -> None:
        self._terminal.warn(*problems)

    def list_of(self, skills: list[Skill]) -> None:
        if self._as_json or not skills:
            self.tell([*map(self._entries.brief, skills)], f"{self.library.folder} holds no skills yet.")
            return
        rows = [
            [skill.name, skill.current, skill.version.successes, skill.version.failures, self._summary(skill)]
            for skill in skills
        ]
        self._terminal.table(["Skill", "Version", "Worked", "Failed", "Does"], rows, labelled=True)

    def show(self, skill: Skill) -> None:
        entry = self._entries.whole(skill)
        self._warn_of_fault(skill, entry["fault"])
        if self._as_json:
            print(json.dumps(entry))
            return
        calls, callers = entry["calls"], entry["called_by"]
        version = skill.version
        self._terminal.say(f"{skill.name}: {skill.description}", "bold")
        self._terminal.say(f"Version {version.number}, {version.how}, by {version.author}")
        self._terminal.say(f"Worked {version.successes}, failed {version.failures}, {_passed_on(version)}")
        for label, names in (("Calls", calls), ("Called by", callers)):
            if names:
                self._terminal.say(f"{label} {', '.join(names)}")
        self._terminal.say("")
        self._terminal.code(skill.code)
        if skill.forwards_to and calls:
            self._terminal.say("")
            self._terminal.code(self.library.get(skill.forwards_to).code)

    def history(self, skill: Skill) -> None:
        self._warn_of_fault(skill, self._entries.fault_of(skill))
        if self._as_json:
            dumps = (each.model_dump() | {"current": each is skill.version} for each in skill.versions)
            print(json.dumps(list(dumps)))
            return
        rows = [
            [
                *(each.number, "in use" if each is skill.version else "", each.how, each.author),
                *(each.successes, each.failures, _passed_on(each)),
            ]
            for each in skill.versions
        ]
        self._terminal.table(
            ["Version", "State", "How", "Author", "Worked", "Failed", "Minecraft"], rows, labelled=True
        )

    def diff(self, skill: Skill, old: int, new: int) -> None:
        before, after = (self.library.code(skill, number).splitlines() for number in (old, new))
        names = (f"{skill.name} version {number}" for number in (old, new))
        lines = list(difflib.unified_diff(before, after, next(names), next(names), lineterm=""))
        if self._as_json:
            print(json.dumps({"name": skill.name, "old": old, "new": new, "diff": "\n".join(lines)}))
            return
        for line in lines:
            self._terminal.say(line, {"+": "green", "-": "red", "@": "cyan"}.get(line[0], ""))

    def _warn_of_fault(self, skill: Skill, fault: str | None) -> None:
        if fault:
            self._terminal.warn(f"Version {skill.current} of {skill.name} cannot run: {fault}")

    def _summary(self, skill: Skill) -> str:
        if skill.forwards_to:
            return f"{skill.description} Through {skill.forwards_to}."
        names = self._entries.names_of(skill.name)
        more = f" and {len(names) - 4} more" if names[4:] else ""
        uses = f" As {', '.join(names[:4])}{more}." if names else ""
        return skill.description + uses + ("" if skill.version.is_verified else " Unverified.")


def _passed_on(version: Version) -> str:
    return f"passed on {', '.join(version.passed_on)}" if version.passed_on else "not yet passed"
