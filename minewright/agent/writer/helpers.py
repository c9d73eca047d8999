"""Lets new code call the helpers of the skills that its prompt showed."""

from minewright.errors import BadInputError
from minewright.skills.store.skill import ACTIONS, Skill
from minewright.skills.store.source import read


def with_helpers(code: str, shown: list[Skill]) -> str:
    """They are copied in, so that a later repair of the skill that they came from cannot break this one."""
    try:
        source = read(code)
    except BadInputError:
        return code  # Vetting says what is wrong with it.
    taken = {*source.declared, *ACTIONS, *(skill.name for skill in shown)}
    wanted, copied = source.names - taken, list[str]()
    for theirs in (skill.source for skill in shown if not skill.source.takes_bot):
        needed: set[str] = set()
        while more := (wanted & theirs.helpers.keys()) - taken:
            needed, taken = needed | more, taken | more
            wanted |= {name for helper in more for name in theirs.helpers[helper].names}
        copied += dict.fromkeys(helper.code for name, helper in theirs.helpers.items() if name in needed)
    return "\n\n".join([*copied, code])
