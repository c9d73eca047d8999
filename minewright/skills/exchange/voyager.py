"""Reading the skills that Voyager saves."""

import re
from pathlib import Path

from pydantic import BaseModel, Field, JsonValue, TypeAdapter, ValidationError, field_validator

from minewright.errors import BadInputError
from minewright.skills.store.skill import SkillName
from minewright.skills.store.source import MAX_LENGTH
from minewright.system.files import first_fault
from minewright.system.text import read_text

FILE = "skills.json"
MAX_MEGABYTES = 10
_ENTRIES = TypeAdapter(dict[str, dict[str, JsonValue]])
_STUB = re.compile(r"\s*async function \w+\(bot\) \{\s*//(.*)\}\s*", re.DOTALL)
_RESERVED = re.compile(
    "await|break|case|catch|class|const|continue|debugger|default|delete|do|else|enum|export|extends|false|"
    "finally|for|function|if|import|in|instanceof|new|null|return|super|switch|this|throw|true|try|typeof|"
    "var|void|while|with"
)


class VoyagerSkill(BaseModel, frozen=True):
    name: SkillName
    code: str = Field(min_length=1, max_length=MAX_LENGTH)
    description: str

    @field_validator("name")
    @classmethod
    def _can_be_called(cls, name: str) -> str:
        if _RESERVED.fullmatch(name):
            raise ValueError("JavaScript reserves that word")
        return name

    @field_validator("description")
    @classmethod
    def _without_its_stub(cls, description: str) -> str:
        """Voyager saves a description as the comment in an empty function."""
        stub = _STUB.fullmatch(description)
        return " ".join(word for word in (stub[1] if stub else description).split() if word != "//")


def read_voyager(path: Path) -> list[VoyagerSkill] | None:
    """The skills of a checkpoint, a published library, its skill/ folder or its skills.json, oldest first.

    None if the path is none of these.
    """
    try:
        file = next((file for file in (path, path / FILE, path / "skill" / FILE) if file.is_file()), None)
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}.") from None
    if not file or file.suffix.lower() != ".json":
        return None
    if file.stat().st_size > MAX_MEGABYTES << 20:
        raise BadInputError(f"{file} is over {MAX_MEGABYTES} MB. Split it into smaller libraries.")
    try:
        return _read(file)
    except BadInputError:
        # Under another name, only its contents could have shown it to be Voyager's.
        if file.name == FILE:
            raise
        return None


def _read(file: Path) -> list[VoyagerSkill]:
    try:
        entries = _ENTRIES.validate_json(read_text(file, MAX_MEGABYTES))
    except ValidationError as error:
        raise BadInputError(
            f"{file} is not Voyager's {{name: {{code, description}}}}: {first_fault(error)!r:.200}."
        ) from None
    skills: dict[str, VoyagerSkill] = {}
    for name, entry in entries.items():
        try:
            skill = VoyagerSkill.model_validate(entry | {"name": name})
        except ValidationError as error:
            raise BadInputError(f"{file}, skill {name!r:.100}: {first_fault(error)}.") from None
        # Windows and macOS would give both the same folder.
        if twin := skills.get(name.lower()):
            raise BadInputError(f"{file}: the names {twin.name} and {name} differ only in case. Rename one.")
        skills[name.lower()] = skill
    return list(skills.values())
