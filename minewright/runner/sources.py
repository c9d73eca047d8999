"""Where settings come from: flags, over the environment, over .env, over minewright.toml."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from minewright.agent.limits import Limits
from minewright.errors import BadInputError
from minewright.llm.access import OWN_KEYS
from minewright.llm.settings import ROLE_MODELS
from minewright.runner.roster import renamed
from minewright.runner.settings import Settings, overlaid
from minewright.system.options import did_you_mean
from minewright.system.text import read_toml
from minewright.system.variables import PREFIX, variables

TOML = Path("minewright.toml")
FLAGS_ONLY = (*Limits.model_fields, "goal", "goals", "goals_file", "until")
SAFEGUARDS = ("budget_usd", "budget_tokens", "price")

Warn = Callable[[str], object]


def for_new_run(given: Mapping[str, Any], warn: Warn) -> Settings:
    values, origins = _standing(warn)
    unflagged = {name: origin for name, origin in origins.items() if given.get(name) is None}
    settings = Settings.of(unflagged, **overlaid(values, given))
    _warn_of_more_bots(settings, given, warn)
    return _pinned(settings)


def for_resume(saved: Settings, given: Mapping[str, Any], warn: Warn, *, new_world: bool = False) -> Settings:
    """A run keeps its settings unless a flag changes them, but takes up any safeguard or area it lacks."""
    values, origins = _standing(warn)
    standing = Settings.of(origins, **{"model": "any"} | values)
    lacked = [name for name in SAFEGUARDS if name in values and getattr(saved, name) in (None, [])]
    taken = saved.changed({name: values[name] for name in lacked} | {"protect": standing.protect})
    is_one_of_them = standing.username in saved.names
    for name in sorted(values.keys() - ({"protect", "username"} if is_one_of_them else {"protect"})):
        if given.get(name) is None and getattr(standing, name) != getattr(taken, name):
            warn(f"The run keeps its own {name}, not {origins[name]}. --{name.replace('_', '-')} changes it.")
    settings = renamed(taken, taken.changed(given, new_world=new_world), given, new_world=new_world)
    _warn_of_more_bots(settings, given, warn)
    return _pinned(settings)


def _warn_of_more_bots(settings: Settings, given: Mapping[str, Any], warn: Warn) -> None:
    if given.get("bots") is not None and Settings.of(bots=given["bots"]).bots < settings.bots:
        warn(f"The crew has {settings.bots} profiles, so {settings.bots} bots play, and not {given['bots']}.")


def _pinned(settings: Settings) -> Settings:
    """With OPENAI_BASE_URL written in, or a resume from another shell would take its key to OpenAI."""
    if not (url := variables().get("OPENAI_BASE_URL")):
        return settings
    if settings.main_model.kind == "endpoint":
        changes = {"base_url": settings.base_url or url}
    else:
        models = {
            name: settings.model_for(name.removesuffix("_model")) for name in ("embedder", *ROLE_MODELS)
        }
        changes = {name: f"{it}@{url}" for name, it in models.items() if it.kind == "endpoint" and not it.url}
    return Settings.of(
        dict.fromkeys(changes, "OPENAI_BASE_URL"),
        **settings.model_dump(exclude_unset=True) | {"seed": settings.seed} | changes,
    )


def _standing(warn: Warn) -> tuple[dict[str, Any], dict[str, str]]:
    """The settings that stand when no flag is given, and where each one is written."""
    in_file, in_environment = read_toml(TOML) if TOML.exists() else {}, _in_environment(warn)
    origins = {name: f"{name} in {TOML}" for name in in_file}
    origins |= {name: f"{PREFIX}{name.upper()}" for name in in_environment}
    values = overlaid(in_file, in_environment)
    for name in values:
        if name in FLAGS_ONLY:
            raise BadInputError(f"{origins[name]} is no setting: goals and limits are given as flags.")
        if name == "names":
            raise BadInputError(f"{origins[name]} is no setting: bots are named by crew and username.")
        if name.endswith("key"):
            raise BadInputError(f"{origins[name]} is no setting. Put the key in OPENAI_API_KEY, or in .env.")
    return values, origins


def _in_environment(warn: Warn) -> dict[str, str]:
    known = [*Settings.model_fields, *FLAGS_ONLY]
    values = {}
    for variable, value in variables().items():
        if not variable.startswith(PREFIX) or variable in OWN_KEYS.values():
            continue
        name = variable.removeprefix(PREFIX).lower()
        if name in known or name.endswith("key"):
            values[name] = value
        elif advice := did_you_mean(name.upper(), map(str.upper, known), cutoff=0.75):
            raise BadInputError(f"There is no setting {variable}.{advice.replace('mean ', f'mean {PREFIX}')}")
        else:
            # Others write to the environment too: Kubernetes adds MINEWRIGHT_PORT for a service of that name.
            warn(f"There is no setting {variable}, so it is ignored.")
    return values
