"""Gives a command a flag for each setting or limit that its `**given` names."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, get_args

from typer import Option

from minewright.agent.limits import Limits
from minewright.runner.settings import Settings
from minewright.system.options import Options

DECLARED: dict[str, type[Options]] = {
    name: kind
    for kind in (Limits, Settings)
    for name, field in kind.model_fields.items()
    if field.description
}


def with_flags(command: Callable[..., Any]) -> Callable[..., Any]:
    """`**given: Any` takes them all, and `**given: Annotated[Any, "seed server"]` those two."""
    *own, given = inspect.signature(command).parameters.values()
    flags = [_flag(name) for name in " ".join(get_args(given.annotation)[1:]).split() or DECLARED]

    def flagged(**values: Any) -> Any:
        return command(**values)

    flagged.__doc__ = command.__doc__
    flagged.__signature__ = inspect.Signature([*own, *flags])  # type: ignore[attr-defined]
    flagged.__annotations__ = {parameter.name: parameter.annotation for parameter in [*own, *flags]}
    return flagged


def _flag(name: str) -> inspect.Parameter:
    """It passes on the text as typed, or None, so that the settings judge every source alike."""
    options = DECLARED[name]
    field, flag = options.model_fields[name], name.replace("_", "-")
    meaning = field.description or ""
    kind: Any = list[str] if options.is_repeatable(name) else str
    if field.annotation is bool:
        kind = bool
        flag += f"/--no-{flag}" if options is Settings else ""  # A run saves its settings.
    elif kind is not str:
        meaning += " Repeat it for more."
    elif field.default is not None and not field.default_factory:
        meaning += f" [default: {field.default}]"
    option = Option(f"--{flag}", metavar=field.title or "|".join(options.choices(name)) or None, help=meaning)
    annotation = Annotated[kind | None, option]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
