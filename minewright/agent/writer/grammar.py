"""Every skill that a small model may write for a step, as a regular expression that steers its decoding.

It rules out another heading, an action that was not shown, a name that the task does not give or that is of
the wrong kind, and making another item than the step's. The rest is left to the model.
"""

import re
from collections.abc import Iterable

from minewright.bridge.actions import Action
from minewright.curriculum.planner.tree import Step
from minewright.game.data import GameData
from minewright.skills.store.source import heading

MOST_STATEMENTS, MOST_IN_A_LOOP = 4, 4
MAKING = ("craft", "smelt")


def pattern_for(name: str, step: Step, advice: list[str], shown: list[Action], data: GameData) -> str:
    values = _values(step, [step.promise, *step.facts, *advice], data)
    # Earlier steps have made the ingredients, and later ones need what is left.
    for_making = _values(step, [step.promise, *advice], data)
    calls = (_call(it, for_making if it.name in MAKING else values) for it in shown if not it.instant)
    call = _any(filter(None, calls))
    statements = [f"  {call}"]
    if "count" in step.arguments:
        held = values["held"]
        loops = [rf"for \(let done = {_any(['0', *held])}; done < count; done\+\+\)"]
        loops += [rf"while \({it} < count\)" for it in held]
        statements.append(rf"  {_any(loops)} \{{\n(?:    {call}){{1,{MOST_IN_A_LOOP}}}  \}}\n")
    opening = re.sub(r"[(){}$]", r"\\\g<0>", heading(name, list(step.arguments)))
    return rf"```js\n{opening} \{{\n{_any(statements)}{{1,{MOST_STATEMENTS}}}\}}\n```"


def _values(step: Step, lines: list[str], data: GameData) -> dict[str, list[str]]:
    """What may stand for each type of parameter in the vocabulary, by what these lines name."""
    told = " ".join(lines)
    words, given = dict.fromkeys(re.findall(r"\w+", told)), step.arguments
    items, blocks, mobs, biomes = (
        [f"'{word}'" for word in words if word in names]
        for names in (data.names, data.blocks, data.mobs, data.biomes)
    )
    item = f"'{step.goal.subject}'"
    held = [rf"have\({item}\)"] if step.goal.kind == "hold" else []
    counts = ["count", *(f"count - {it}" for it in held)] * ("count" in given)
    position = [r"\{ x, y, z \}" if "x" in given else r"\{ \.\.\.bot\.entity\.position, y \}"] * (
        "y" in given
    )
    return {
        "held": held,
        "item": items,
        "item or state": [it for it in items if it in blocks],
        "block": blocks,
        "mob": mobs,
        "block, mob or biome": [*blocks, *mobs, *biomes],
        "block, mob or position": [*blocks, *mobs],
        "number": [*re.findall(r"y = (-?\d+)", told), *["y"] * ("y" in given)],
        "count": ["1", *counts],
        "position": position,
        "items": ["items"] * ("items" in given) + [rf"\{{ \[{item}\]: {count} \}}" for count in counts],
    }


def _call(action: Action, values: dict[str, list[str]]) -> str | None:
    """None if the task gives nothing that it could be called with."""
    arguments = ""
    for number, (parameter, kind) in reversed([*enumerate(action.parameters.items())]):
        is_optional, choices = parameter.endswith("?"), values.get(kind)
        if not (choices or is_optional):
            return None
        written = f"{', ' * bool(number)}{_any(choices)}{arguments}" if choices else ""
        arguments = f"(?:{written})?" if written and is_optional else written
    return rf"await {action.name}\({arguments}\);\n"


def _any(choices: Iterable[str]) -> str:
    return f"(?:{'|'.join(dict.fromkeys(choices))})"
