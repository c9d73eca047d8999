"""Making one general skill out of code that differs only in its literals."""

from itertools import chain, count
from typing import NamedTuple

from minewright.skills.generalise.roles import role_of
from minewright.skills.store.source import Roles, Slot, Source, Value


class Merge(NamedTuple):
    """How one skill is made to do a second thing."""

    lifted: dict[Slot, str]
    """The literals that become parameters."""
    before: dict[str, Value]
    """The arguments with which it does what it did."""
    after: dict[str, Value]
    """The arguments with which it does the second thing."""


def merge(source: Source, values: list[Value | None], roles: Roles) -> Merge | None:
    """Gives the source a parameter wherever its slots differ from these values."""
    merged = Merge({}, {}, {})
    named: dict[tuple[object, ...], str] = {}
    for slot, value in zip(source.slots, values, strict=True):
        if value is None:
            return None
        if slot.parameter:
            if merged.after.setdefault(slot.parameter, value) != value:
                return None
        elif slot.value is not None and slot.value != value:
            role = role_of(slot, value, roles) or _plain_role(slot)
            taken = source.names | merged.before.keys()
            name = named.setdefault((role, slot.value, value), _parameter(role, taken))
            merged.lifted[slot], merged.before[name], merged.after[name] = name, slot.value, value
    return merged


def recast(source: Source, old: Roles, new: Roles) -> list[Value | None] | None:
    """The values for its slots if code that was written for one step is to do another of the same shape."""
    parts = [_role_of_parameter(slot) or role_of(slot, slot.value or 0, old) for slot in source.slots]
    if any(value != old.get(role) and role not in parts for role, value in new.items() if old):
        return None  # it does not name all that differs, so it would do the old thing again
    return [new.get(part or "", slot.value) for part, slot in zip(parts, source.slots, strict=True)]


def lift(source: Source, parameters: dict[str, Value | None], roles: Roles) -> str | None:
    """Code that was written for one step, made to take these parameters, if it names what they stand for."""
    wanted = {parameter.removesuffix("Name"): parameter for parameter in parameters}
    slots = {
        slot: wanted[role]
        for slot in source.slots
        if not slot.parameter and (role := role_of(slot, slot.value or 0, roles)) and role in wanted
    }
    new = set(slots.values()) - source.parameters.keys()
    if (
        (slots and not source.is_plain)
        or new & source.names
        or not set(parameters) <= new | source.parameters.keys()
    ):
        return None
    # Callers may count on the defaults.
    defaults = {key: value for key, value in parameters.items() if value is not None}
    return source.lifted(source.name, slots, defaults) if slots or defaults else source.code


def _role_of_parameter(slot: Slot) -> str | None:
    return slot.parameter and slot.parameter.removesuffix("Name")


def _plain_role(slot: Slot) -> str:
    if isinstance(slot.value, str):
        return "name"
    return "depth" if slot.callee == "digDown" else "amount"


def _parameter(role: str, taken: set[str]) -> str:
    names = chain([role, f"{role}Name"], (f"{role}{number}" for number in count(2)))
    return next(name for name in names if name not in taken)
