"""The library's skills, for browsing."""

from difflib import unified_diff

from pydantic import BaseModel

from minewright.errors import BadInputError
from minewright.skills.library import Library
from minewright.skills.store.skill import Skill, Version

Origins = dict[tuple[str, int], tuple[int, int]]


class Listing(BaseModel):
    name: str
    description: str
    version: int
    successes: int
    failures: int
    calls: list[str]
    forwards_to: str | None


class Catalogue(BaseModel):
    skills: list[Listing]
    damaged: list[str]


class Edition(BaseModel):
    version: Version
    author: str
    code: str
    diff: list[str]
    """From the version that it replaced, in the unified format without the file names."""
    origin: tuple[int, int] | None
    """The goal and the attempt that it came from, if this run stored it."""


class Dossier(BaseModel):
    skill: Skill
    editions: list[Edition]


def catalogue(library: Library) -> Catalogue:
    skills = library.skills()
    names = {skill.name for skill in skills}
    listings = [
        Listing(
            name=skill.name,
            description=skill.description,
            version=skill.current,
            successes=skill.version.successes,
            failures=skill.version.failures,
            calls=[name for name in skill.version.calls if name in names],
            forwards_to=skill.forwards_to,
        )
        for skill in sorted(skills, key=lambda skill: bool(skill.forwards_to))
    ]
    return Catalogue(skills=listings, damaged=list(library.damaged.values()))


def dossier(library: Library, skill: Skill, origins: Origins) -> Dossier:
    code = {version.number: _code(library, skill, version.number) for version in skill.versions}
    editions = [
        Edition(
            version=version,
            author=str(version.author),
            code=code[version.number],
            diff=_diff(code[version.replaced], code[version.number]) if version.replaced in code else [],
            origin=origins.get((skill.name, version.number)),
        )
        for version in skill.versions
    ]
    return Dossier(skill=skill, editions=editions)


def _code(library: Library, skill: Skill, number: int) -> str:
    try:
        return library.code(skill, number)
    except BadInputError as error:
        return f"// {error}"


def _diff(before: str, after: str) -> list[str]:
    return list(unified_diff(before.splitlines(), after.splitlines(), lineterm=""))[2:]
