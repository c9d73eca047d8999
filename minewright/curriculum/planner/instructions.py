"""A step's instructions, told two ways: in words for a small model, and as the baseline's JavaScript."""

from itertools import groupby

from minewright.bridge.actions import actions
from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.tree import Instruction, Step

PHRASES = {name: phrase for action in actions() for name, phrase in action.dictated.items()}


def in_words(step: Step) -> list[str]:
    sentences = []
    for repeated, run in groupby(step.instructions, lambda instruction: instruction.repeated):
        phrases = [_phrase(instruction)[0] for instruction in run]
        if repeated:
            sentences.append(f"{_loop(step, repeated)[0]}: {', then '.join(phrases)}.")
        else:
            sentences += [f"{phrase.capitalize()}." for phrase in phrases]
    return sentences


def as_javascript(step: Step, name: str) -> str:
    lines = []
    for repeated, run in groupby(step.instructions, lambda instruction: instruction.repeated):
        calls = [_phrase(instruction)[1] for instruction in run]
        if repeated:
            lines += [f"{_loop(step, repeated)[1]} {{", *(f"  {call}" for call in calls), "}"]
        else:
            lines += calls
    parameters = f"{{ {', '.join(step.arguments)} }}" if step.arguments else ""
    return "\n".join([f"async function {name}({parameters}) {{", *(f"  {line}" for line in lines), "}"])


def _loop(step: Step, repeated: bool | str) -> tuple[str, str]:
    if not isinstance(step.goal, Hold):
        return "Repeat count times", "for (let done = 0; done < count; done++)"
    held = f"have('{step.goal.item}')"
    if repeated == "ahead":
        return f"Repeat count - {held} times", f"for (let done = {held}; done < count; done++)"
    return f"While you have fewer than count '{step.goal.item}'", f"while ({held} < count)"


def _phrase(instruction: Instruction) -> tuple[str, str]:
    words, code = PHRASES["digDownFor" if instruction.sought else instruction.action]
    return words.format_map(vars(instruction)), code.format_map(vars(instruction))
