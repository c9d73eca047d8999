"""The arguments and options that several commands share."""

import math
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

BAD_INPUT, UNAVAILABLE, INTERRUPTED = 2, 3, 130


def _a_number(value: float | None) -> float | None:
    if value is not None and not math.isfinite(value):
        raise BadParameter(f"{value} is not a length of time.")
    return value


Timeout = Annotated[float, Option(min=0, callback=_a_number, metavar="SECONDS", help="In real time.")]

Run = Annotated[Path | None, Argument(help="The run's folder. [default: the newest under runs/]")]
Json = Annotated[bool, Option("--json", help="Print one JSON document and nothing else.")]

Goals = Annotated[
    list[str] | None, Option("--goal", metavar="TEXT", help="Such as '3 torches'. Repeat it for more goals.")
]
GoalsFile = Annotated[Path | None, Option(metavar="FILE", help="Goals, one on each line.")]
Until = Annotated[
    str | None, Option(metavar="ITEM", help="Stop once the bot holds this. The bot is not told.")
]
Blueprint = Annotated[
    Path | None, Option(metavar="FILE", help="Build this .schem, .litematic or structure .nbt.")
]
At = Annotated[
    str | None, Option(metavar="X,Y,Z", help="Where the blueprint's lowest corner goes. [default: nearby]")
]
Dashboard = Annotated[bool, Option("--dashboard", help="Also show the run in the browser.")]
Port = Annotated[
    int | None,
    Option(
        min=0,
        max=65535,
        metavar="N",
        help="Show the dashboard on this port. [default: the run's last, or 7717]",
    ),
]
AcceptEula = Annotated[
    bool, Option("--accept-eula", help="For --world vanilla: you accept https://aka.ms/MinecraftEULA.")
]

Seed = Annotated[int | None, Option(metavar="N", help="The embedded world's seed. [default: random]")]
Difficulty = Annotated[
    str | None, Option(metavar="peaceful|easy|normal|hard", help="The embedded world's. [default: easy]")
]

MODELS = (
    "model base_url curriculum_model decomposer_model writer_model critic_model embedder temperature "
    "model_timeout budget_usd budget_tokens price prompts"
)
JOINING = "server auth username protect spare_builds world minecraft seed speed difficulty perception"
