"""Who plays in a run: each bot's name and profile."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from minewright.curriculum.selection.profile import Profile, read_profile, unique_names
from minewright.errors import BadInputError
from minewright.runner.settings import USUAL_NAME, Settings


class Member(NamedTuple):
    name: str
    profile: Profile | None

    @property
    def role(self) -> str | None:
        return self.profile.role_in_use if self.profile else None


def roster(settings: Settings) -> list[Member]:
    """In a run, the first is the bot that `settings.username` names."""
    common = read_profile(settings.profile) if settings.profile else None
    if settings.bots == 1 and not settings.crew:
        return [Member(settings.username, common)]
    for name, file in zip(settings.names, settings.crew, strict=False):
        if Path(file).is_absolute() and not Path(file).exists():
            raise BadInputError(
                f"{name}'s profile, {file}, is gone. Put it back, or give --crew again with the same names."
            )
    profiles = [*map(read_profile, settings.crew), *[common] * (settings.bots - len(settings.crew))]
    return [
        Member(name, profile.model_copy(update={"name": name}) if profile else None)
        for name, profile in zip(names(settings), profiles, strict=True)
    ]


def names(settings: Settings) -> list[str]:
    """For a run that has begun, this reads no profile."""
    if len(settings.names) == settings.bots:
        return settings.names
    if settings.bots == 1 and (not settings.crew or "username" in settings.model_fields_set):
        return [settings.username]
    own = [read_profile(profile).name for profile in settings.crew]
    return unique_names([*own, *[settings.username] * (settings.bots - len(own))], taken=settings.owner)


def named(settings: Settings) -> Settings:
    """With the names written in. Inventories hang on them, so no edit to a profile may change them."""
    if settings.bots == 1 and not settings.crew:
        return settings
    given = names(settings)
    return settings.model_copy(update={"names": given, "username": given[0]})


def renamed(saved: Settings, changed: Settings, given: Mapping[str, Any], *, new_world: bool) -> Settings:
    """Names the bots again if `resume` was told who plays. Only in a new world may the names then differ."""
    before = names(saved)
    if (changed.bots, changed.crew, changed.username) != (saved.bots, saved.crew, saved.username):
        values: dict[str, Any] = dict(changed) | {"names": []}
        if given.get("username") is None and changed.bots > 1:
            values["username"] = next(iter(before[len(saved.crew) :]), USUAL_NAME)
        elif given.get("username") is None and changed.crew and new_world:
            del values["username"]
        changed = named(Settings.of(**values))
    if names(changed) != before and not new_world:
        raise BadInputError(
            f"A run keeps its bots: {', '.join(before)}. "
            f"Add --new-world to go on with {', '.join(names(changed))}."
        )
    owners = {owner.lower() for owner in changed.owner}
    if clash := next((name for name in changed.names if name.lower() in owners), None):
        raise BadInputError(f"{clash} is one of the run's bots, so it cannot be an owner.")
    return changed
