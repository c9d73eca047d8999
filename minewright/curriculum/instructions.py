"""A step's instructions, told two ways: in words for a small model, and as the baseline's JavaScript."""

from itertools import groupby

from minewright.curriculum.goals import Hold
from minewright.curriculum.tree import Instruction, Step

# For each action: its words, then its code.
PHRASES = {
    "explore": ("explore for '{target}'", "await explore('{target}');"),
    "digDown": ("dig down to {target}", "await digDown({target});"),
    "digDownFor": ("dig down to {target} for '{sought}'", "await digDown({target}, '{sought}');"),
    "tunnel": ("tunnel for '{target}'", "await tunnel('{target}');"),
    "attack": ("attack '{target}'", "await attack('{target}');"),
    "use": ("use '{item}' on '{target}'", "await use('{item}', '{target}');"),
    "mine": ("mine 1 '{target}'", "await mine('{target}', 1);"),
    "place": ("place '{target}'", "await place('{target}');"),
    "craft": ("craft count '{target}'", "await craft('{target}', count);"),
    "smelt": ("smelt count '{target}'", "await smelt('{target}', count);"),
    "pickUp": ("pick up '{target}'", "await pickUp('{target}');"),
    "equip": ("equip '{target}'", "await equip('{target}');"),
    "breed": ("breed '{target}'", "await breed('{target}');"),
    "sleep": ("sleep", "await sleep();"),
    "store": ("store items", "await store(items);"),
    "take": (
        "take '{target}' until you have count",
        "await take({{ ['{target}']: count - have('{target}') }});",
    ),
    "goUp": ("go up", "await goUp();"),
    "goTo": ("go to x, y, z", "await goTo({{ x, y, z }});"),
    "climb": ("go straight up to y", "await goTo({{ ...bot.entity.position, y }});"),
}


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
