"""A bot's name, its character, and the preferences that steer its goals."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, StringConstraints, ValidationError, field_validator, model_validator

from minewright.curriculum.goals import Goal
from minewright.errors import BadInputError
from minewright.system.text import read_toml

SHIPPED = Path(__file__).with_name("profiles")
LARGEST = 10_000
LIKED, DISLIKED = 60, 1 / 4
"""What a goal's worth is multiplied by. It takes this much to rival a tool, which unlocks dozens of items."""

# Each interest with its goals, as patterns for a goal's kind and subject.
INTERESTS = {
    "mining": r"hold (\w+_pickaxe|raw_\w+|\w+_ingot|coal|diamond|emerald|redstone|lapis_lazuli|obsidian|torch"
    r"|cobblestone|cobbled_deepslate|andesite|diorite|granite|tuff|flint)|reach height",
    "farming": r"hold (\w+_hoe|\w+_seeds|\w+_sapling|wheat|beetroot|carrot|potato|pumpkin|sugar_cane"
    r"|composter|shears|white_wool|milk_bucket|bone_meal|hay_block)|place (wheat|\w+_sapling)|breed \w+",
    "cooking": r"hold (cooked_\w+|beef|porkchop|mutton|chicken|bread|cake|sugar|\w+_stew|smoker|campfire"
    r"|bowl)",
    "building": r"hold \w*(bricks|door|stairs|slab|wall|fence|fence_gate|glass|pane|bed|ladder)|sleep bed",
    "combat": r"hold \w*(sword|bow|arrow|shield|helmet|chestplate|leggings|boots)|(kill|wear) \w+",
    "travel": r"hold (\w+_boat|compass|map|clock|spyglass)|reach (?!height)\w+",
    "foraging": r"hold (\w+_log|\w+_tulip|\w+_mushroom|dandelion|poppy|cornflower|azure_bluet|oxeye_daisy"
    r"|apple|cactus|pumpkin|sugar_cane|bamboo|melon_slice|sand|clay_ball|snowball|fishing_rod|cod|salmon)",
}


class Profile(BaseModel, extra="forbid", str_strip_whitespace=True):
    name: str
    character: Annotated[str, StringConstraints(max_length=500)] = ""
    likes: list[str] = []
    dislikes: list[str] = []

    @field_validator("name")
    @classmethod
    def _is_username(cls, name: str) -> str:
        if not re.fullmatch(r"[A-Za-z0-9_]{3,16}", name):
            raise ValueError("a player's name has 3 to 16 letters, digits or underscores")
        return name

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

    def interest_in(self, goal: Goal) -> str | None:
        """The first of its likes that the goal belongs to."""
        return _first(self.likes, goal)

    def weight(self, goal: Goal) -> float:
        return LIKED if self.interest_in(goal) else DISLIKED if _first(self.dislikes, goal) else 1


def _first(interests: list[str], goal: Goal) -> str | None:
    return next((it for it in interests if re.fullmatch(INTERESTS[it], f"{goal.kind} {goal.subject}")), None)


def read_profile(name_or_path: str | Path) -> Profile:
    shipped = {path.stem: path for path in sorted(SHIPPED.glob("*.toml"))}
    path = shipped.get(str(name_or_path).strip().lower()) or Path(name_or_path).expanduser()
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
