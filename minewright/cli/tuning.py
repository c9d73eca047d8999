"""The commands that teach a model from runs: export and tune."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from minewright.cli import options
from minewright.errors import BadInputError, UnavailableError

if TYPE_CHECKING:
    from minewright.bench.figures import Figure

USUAL_BASE = "HuggingFaceTB/SmolLM2-360M-Instruct"
NOTHING = "the game has verified no skill there"


def export(
    run: options.Run = None,
    out: Annotated[Path | None, Option(metavar="FILE.jsonl", help="[default: standard output]")] = None,
    briefing: Annotated[
        Literal["short", "full"], Option(help="The prompts that the tuned model will be given.")
    ] = "short",
) -> None:
    """Write verified skills with their prompts, as chats for fine-tuning."""
    from minewright.cli.first_use import install_packages
    from minewright.runner.folder import RunFolder
    from minewright.system.files import check_out
    from minewright.system.terminal import Terminal
    from minewright.tuning.pairs import Pairs

    if out:
        check_out(out, (".jsonl", ".ndjson"), mark=r'\A\{"messages": .*"content": "```js.*```"\}\]\}\n')
    folder = RunFolder.open(run)
    install_packages()
    pairs = Pairs.of([folder], short=briefing == "short")
    lines = "".join(json.dumps(chat) + "\n" for chat in pairs.chats)
    if out and lines:
        out.write_text(lines, encoding="utf-8")
    else:
        print(lines, end="")
    Terminal(stderr=True).say(f"Exported {pairs}{'' if lines or pairs.held_back else f': {NOTHING}'}.")


def tune(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="The runs to learn from.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where the tuned model goes.")],
    base: Annotated[str, Option(metavar="REPO|DIR", help="The model to start from.")] = USUAL_BASE,
    epochs: Annotated[int, Option(metavar="N", min=1, max=100, help="Passes over the pairs.")] = 2,
    sample: Annotated[
        int | None,
        Option(metavar="N", min=0, help="Measure on so many held-back steps, or on none. [default: all]"),
    ] = None,
) -> None:
    """Train a small model on what the game verified in runs. Run it again to go on."""
    from minewright.cli.first_use import install_packages
    from minewright.llm.name import ModelName
    from minewright.llm.weights import weights_of
    from minewright.runner.folder import RunFolder
    from minewright.runner.settings import Settings
    from minewright.system.terminal import Terminal, one_line
    from minewright.tuning.folder import Course, TuningFolder
    from minewright.tuning.pairs import Pairs

    terminal, folder = Terminal(stderr=True), TuningFolder(out.resolve())
    is_as_for_run = ModelName(base.strip()).kind == "local"
    model = Settings.of(model=base if is_as_for_run else f"local:{base.strip()}").main_model
    opened = [RunFolder.open(run) for run in runs]
    install_packages()
    if not (pairs := Pairs.of(opened)).chats:
        raise BadInputError(f"There is nothing to learn from: {pairs if pairs.held_back else NOTHING}.")

    from minewright.tuning.training import train

    weights = weights_of(model.id, terminal)
    asked = Course(
        base=model.name, runs=sorted({run.path.resolve() for run in opened}), epochs=epochs, chats=pairs.chats
    )
    with folder.claimed(asked) as course:
        is_as_asked = course.chats == pairs.chats
        terminal.say(f"Learning from {pairs if is_as_asked else 'the pairs that this tuning began with'}")
        before = _measured(model.name, folder.work / "before", sample)
        if not folder.has_model:
            try:
                train(weights, course.chats, epochs, folder.work, folder.path, terminal)
            except Exception as error:  # PyTorch and its kin raise every kind, as for want of memory or disk
                cause = one_line(str(error))[:300].rstrip(".") or type(error).__name__
                raise UnavailableError(
                    f"Training stopped: {cause}. The same command goes on from there."
                ) from error
        after = _measured(f"local:{folder.path}", folder.work / "after", sample)
    if rows := [[measure, before[measure], after[measure]] for measure in before]:
        Terminal().table(["bench skills, held back", "before", "after"], rows)
    Terminal().say(f"Play with it: minewright run --model local:{folder.path}")


def _measured(model: str, folder: Path, sample: int | None) -> dict[str, "Figure"]:
    """With the usual settings and none of the user's, so that figures can be compared."""
    from minewright.bench.series import Series
    from minewright.bench.skills.suite import Skills
    from minewright.cli.bench import play_out
    from minewright.runner.settings import Settings
    from minewright.system.terminal import Terminal

    if sample == 0:
        return {}
    Terminal(stderr=True).say(f"Measuring {model} on the held-back steps")
    suite, settings = Skills("held-back"), Settings.of(model=model, without=["examples"])
    shown, unshown = play_out(
        Series("skills", suite, folder, settings, suite.limits, [1], None, sample, False)
    ).groups
    return {it.measure: it for it in shown.figures} | {
        f"with no examples: {it.measure}": it for it in unshown.figures
    }
