"""A bot's name, its character, and the preferences that steer its goals."""

import os
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from itertools import count
from pathlib import Path
from typing import Annotated

import tomli_w
from pydantic import BaseModel, StringConstraints, ValidationError, field_validator, model_validator

from minewright.curriculum.goals import Goal
from minewright.curriculum.selection.interests import INTERESTS
from minewright.errors import BadInputError
from minewright.system.text import read_toml

SHIPPED = Path(__file__).with_name("profiles")
LARGEST = 10_000
LONGEST_NAME, LONGEST_ROLE, LONGEST_CHARACTER = 16, 30, 500
DEVICES = ("con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10)))
"""Windows allows no file of these names."""
LIKED, DISLIKED = 60, 1 / 4
"""What a goal's worth is multiplied by. It takes this much to rival a tool, which unlocks dozens of items."""


class Profile(BaseModel, extra="forbid", str_strip_whitespace=True):
    name: str
    character: Annotated[str, StringConstraints(max_length=LONGEST_CHARACTER)] = ""
    likes: list[str] = []
    dislikes: list[str] = []
    role: str = ""

    @field_validator("name")
    @classmethod
    def _is_username(cls, name: str) -> str:
        if not re.fullmatch(r"[A-Za-z0-9_]{3,16}", name):
            raise ValueError("a player's name has 3 to 16 letters (A to Z), digits or underscores")
        return name

    @field_validator("role")
    @classmethod
    def _is_a_word_or_two(cls, written: str) -> str:
        role = " ".join(written.split())
        if len(role) > LONGEST_ROLE or not role.isprintable():
            raise ValueError(f'a role is a word or two, such as "miner", of up to {LONGEST_ROLE} characters')
        return role

    @field_validator("likes", "dislikes", mode="before")
    @classmethod
    def _as_a_list(cls, written: object) -> object:
        return re.findall(r"[^\s,]+", written) if isinstance(written, str) else written

    @field_validator("likes", "dislikes")
    @classmethod
    def _are_interests(cls, written: list[str]) -> list[str]:
        interests = [interest.lower() for interest in written]
        for interest in interests:
            if interest not in INTERESTS:
                choices = get_close_matches(interest, INTERESTS) or INTERESTS
                raise ValueError(f"{interest!r} is not an interest; choose from {', '.join(choices)}")
        return interests

    @model_validator(mode="after")
    def _knows_its_mind(self) -> "Profile":
        if both := sorted(set(self.likes) & set(self.dislikes)):
            raise ValueError(f"{both[0]} is among both likes and dislikes")
        return self

    @property
    def role_in_use(self) -> str | None:
        return self.role or next((INTERESTS[interest].role for interest in self.likes), None)

    def interest_in(self, goal: Goal) -> str | None:
        """The first of its likes that the goal belongs to."""
        return _first(self.likes, goal)

    def weight(self, goal: Goal) -> float:
        return LIKED if self.interest_in(goal) else DISLIKED if _first(self.dislikes, goal) else 1


def _first(interests: list[str], goal: Goal) -> str | None:
    return next((it for it in interests if INTERESTS[it].covers(goal)), None)


def as_a_name(text: str) -> str:
    """What a server allows of it. That may be too short."""
    return re.sub(r"[^A-Za-z0-9_]", "", unicodedata.normalize("NFKD", text))[:LONGEST_NAME]


def unique_names(wanted: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """A name that is in use gets a number. Servers do not tell names apart by their case."""
    wanted, used = list(wanted), {name.lower() for name in taken}
    asked = {name.lower() for name in wanted}
    names = []
    for name in wanted:
        numbered = (f"{name[: LONGEST_NAME - len(str(number))]}{number}" for number in count(2))
        is_free = name.lower() not in used
        names.append(name if is_free else next(it for it in numbered if it.lower() not in used | asked))
        used.add(names[-1].lower())
    return names


def shipped_profiles() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SHIPPED.glob("*.toml"))}


def profiles_in(folder: Path) -> list[Path]:
    """In the order of their names, without the hidden files that editors and macOS leave."""
    files = (file for file in folder.iterdir() if file.suffix.lower() == ".toml" and file.name[0] != ".")
    return sorted(files, key=lambda file: file.name.lower())


def read_profile(name_or_path: str | Path) -> Profile:
    shipped = shipped_profiles()
    file = Path(os.path.expanduser(name_or_path))  # noqa: PTH111 (it leaves "~name" be)
    path = shipped.get(str(name_or_path).strip().lower(), file)
    try:
        if not path.is_file():
            raise BadInputError(
                f"No profile {str(path)!r}. Name a TOML file, or one of: {', '.join(shipped)}."
            )
        if path.stat().st_size > LARGEST:
            raise BadInputError(f"The profile {path} is over the limit of {LARGEST:,} bytes.")
        return Profile.model_validate(read_toml(path))
    except OSError as error:
        raise BadInputError(f"Cannot read the profile {path}: {error.strerror}.") from None
    except ValidationError as error:
        faults = (
            ": ".join([*map(str, fault["loc"][:1]), fault["msg"].removeprefix("Value error, ")])
            for fault in error.errors()
        )
        keys = ", ".join(Profile.model_fields)
        raise BadInputError(f"In the profile {path}, {'; '.join(faults)}. Its keys are {keys}.") from None


def save_profiles(profiles: list[Profile], folder: Path, taken: Iterable[str] = ()) -> dict[Path, Profile]:
    """Each in a new file, under a name that no profile in the folder has."""
    taken = [*taken, *DEVICES]
    for file in profiles_in(folder):
        taken.append(file.stem)
        with suppress(BadInputError):
            taken.append(read_profile(file).name)
    saved = {}
    for profile, name in zip(profiles, unique_names((it.name for it in profiles), taken), strict=True):
        file = folder / f"{name}.toml"
        saved[file] = profile.model_copy(update={"name": name})
        with file.open("xb") as new:
            tomli_w.dump(saved[file].model_dump(exclude_defaults=True), new)
    return saved
