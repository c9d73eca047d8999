"""The commands that teach a model from runs: export and tune."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Option

from minewright.cli import options


def export(
    run: options.Run = None,
    out: Annotated[Path | None, Option(metavar="FILE.jsonl", help="[default: standard output]")] = None,
) -> None:
    """Write verified prompts and skills as chats, for fine-tuning."""
    from minewright.journal.store import Reader
    from minewright.runner.folder import RunFolder
    from minewright.system.files import check_out
    from minewright.system.terminal import Terminal
    from minewright.tuning.pairs import pairs

    if out:
        check_out(out, (".jsonl", ".ndjson"), mark=r'\A\{"messages": .*"content": "```js.*```"\}\]\}\n')
    with closing(Reader(RunFolder.open(run).path / "run.db")) as journal, journal.snapshot():
        lines = [json.dumps(chat) + "\n" for chat in pairs(journal)]
    if out:
        out.write_text("".join(lines), encoding="utf-8")
    else:
        print(*lines, sep="", end="")
    count = f"{len(lines)} pair{'s' * (len(lines) != 1)}"
    Terminal(stderr=True).say(f"Exported {count}{'' if lines else ': no model wrote a skill that worked'}.")
