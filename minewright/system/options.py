"""An option is declared once, as a field. Its flag, variable, TOML key and keyword all follow from that."""

import difflib
import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal, Self, get_args, get_origin

from pydantic import BaseModel, Field, ValidationError, ValidationInfo, field_validator

from minewright.errors import BadInputError

QUOTE = "[\"'\u2018\u2019\u201c\u201d\u201e]"


def option(default: object, metavar: str, meaning: str, **bounds: Any) -> Any:
    return Field(default, title=metavar, description=meaning, **bounds)


def did_you_mean(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    return "".join(f" Did you mean {near}?" for near in difflib.get_close_matches(word, known, 1, cutoff))


def unquoted(text: str) -> str:
    """No shell takes off curly quotes, and cmd.exe leaves plain ones too."""
    quoted = re.fullmatch(f"{QUOTE}(.*){QUOTE}", text.strip())
    return (quoted[1] if quoted else text).strip()


def several(value: object) -> list[object]:
    """A repeatable setting's values. A variable holds them as one text."""
    if isinstance(value, list | tuple):
        return list(value)
    return list(value.split("|")) if isinstance(value, str) else [value]


class Options(BaseModel, extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True):
    @classmethod
    def of(cls, origins: Mapping[str, str] = {}, /, **values: Any) -> Self:
        """Checks what a user gave. `origins` says how to name a value that came from a file or variable."""
        given = {name: value for name, value in values.items() if value is not None}
        try:
            return cls(**given)
        except ValidationError as error:
            fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ").rstrip(".")
        if not fault["loc"]:
            raise BadInputError(f"{cause}.")
        name, value = str(fault["loc"][0]), str(fault["input"])
        where = origins.get(name, name)
        if name not in cls.model_fields:
            raise BadInputError(f"There is no setting {where}.{did_you_mean(name, cls.model_fields)}")
        # An address or a table may have a password or a key in it.
        is_private = "@" in value or "://" in value or isinstance(fault["input"], dict | list)
        shown = "" if is_private else f" is {value[:80]!r}"
        advice = did_you_mean(value, cls.choices(name))
        raise BadInputError(f"Bad setting: {where}{shown}: {cause[0].lower()}{cause[1:]}.{advice}")

    @classmethod
    def choices(cls, name: str) -> tuple[str, ...]:
        kind = cls.model_fields[name].annotation
        return next((get_args(one) for one in (kind, *get_args(kind)) if get_origin(one) is Literal), ())

    @classmethod
    def is_repeatable(cls, name: str) -> bool:
        return get_origin(cls.model_fields[name].annotation) is list

    @field_validator("*", mode="before")
    @classmethod
    def _tidy(cls, value: object, field: ValidationInfo) -> object:
        name = field.field_name or ""
        if isinstance(value, str):
            if not (text := unquoted(value)):
                raise ValueError("it is empty")
            if not cls.is_repeatable(name):
                return text.lower() if cls.choices(name) else text
            value = several(text)
        if isinstance(value, list):
            return [unquoted(part) if isinstance(part, str) else part for part in value]
        return value
