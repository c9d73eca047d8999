"""The library's skills, for browsing."""

from pydantic import BaseModel

from minewright.dashboard.history import History
from minewright.errors import BadInputError
from minewright.skills.library import Library
from minewright.skills.store.skill import Skill, Version
from minewright.skills.store.source import read

Origins = dict[int, tuple[int, int]]


class Listing(BaseModel):
    name: str
    description: str
    version: int
    successes: int
    failures: int
    """Both are of all its versions."""
    forwarded: int
    """The successes in which it only called a general skill, whose record has them too."""
    calls: list[str]
    forwards_to: str | None


class Catalogue(BaseModel):
    skills: list[Listing]
    damaged: list[str]


class Edition(BaseModel):
    version: Version
    author: str
    code: str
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
            successes=sum(version.successes for version in skill.versions),
            failures=sum(version.failures for version in skill.versions),
            forwarded=sum(
                it.successes for it in skill.versions if it.successes and _forwards(library, skill, it, names)
            ),
            calls=[name for name in skill.version.calls if name in names],
            forwards_to=skill.forwards_to,
        )
        for skill in sorted(skills, key=lambda skill: bool(skill.forwards_to))
    ]
    return Catalogue(skills=listings, damaged=list(library.damaged.values()))


def dossier(library: Library, skill: Skill, origins: Origins) -> Dossier:
    editions = [
        Edition(
            version=version,
            author=str(version.author),
            code=_code(library, skill, version.number),
            origin=origins.get(version.number),
        )
        for version in skill.versions
    ]
    return Dossier(skill=skill, editions=editions)


def origins_of(skills: list[Skill], history: History) -> dict[str, Origins]:
    """The code must be what was stored, since a skill that is removed and made again counts from 1."""
    stored = history.origins()
    return {
        skill.name: {
            version.number: (origin.goal, origin.attempt)
            for version in skill.versions
            for origin in stored.get((skill.name, version.number), [])
            if origin.stored.event.how == version.how and version.digest in history.digests(origin.stored)
        }
        for skill in skills
    }


def numbered(skills: list[Skill], name: str, digests: set[str]) -> int | None:
    versions = (version for skill in skills if skill.name == name for version in skill.versions)
    return max((version.number for version in versions if version.digest in digests), default=None)


def _forwards(library: Library, skill: Skill, version: Version, names: set[str]) -> bool:
    if version.how == "forwarded" or len(version.calls) != 1:  # which spares the parsing
        return version.how == "forwarded"
    try:
        return read(library.code(skill, version.number)).forwards_to in names
    except BadInputError:
        return False


def _code(library: Library, skill: Skill, number: int) -> str:
    try:
        return library.code(skill, number)
    except BadInputError as error:
        return f"// {error}"
