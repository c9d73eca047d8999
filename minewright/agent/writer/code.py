"""Finds the skill in a model's reply."""

import re

from markdown_it import MarkdownIt

from minewright.errors import BadInputError
from minewright.llm.backend import Reply
from minewright.llm.replies import LONGEST_REPLY
from minewright.skills.store.source import as_stored, read

ASYNC_FUNCTION = r"\basync\s+function\s+[\w$]+\s*\(|=\s*async\b"
OPENING = r"^[ \t]*(?:(?:const|let|var)\s+[\w${\[]|function\s+[\w$]+\s*\()|\basync\s+function\s+[\w$]+\s*\("
FENCE = r"`{3,}(?:(?i:javascript|js|typescript|ts)\b)?"
MOST_ENDINGS = 5


def code_of(reply: Reply) -> str:
    """Reasoning holds drafts, so it is looked in only when the answer offers no code at all."""
    if not holds_code(reply.text) and not reply.cut_off and is_skill(draft := code_in(reply.reasoning)):
        return draft
    return code_in(reply.text)


def code_in(text: str) -> str:
    """The last fenced block with an async function in it or, with no such block, the code amid the prose."""
    if len(text) > LONGEST_REPLY:
        return text  # too slow to parse, and vetting refuses it
    text = as_stored(text).strip()
    as_written, as_meant = _last_block(text), _last_block("\n".join(map(_fences_apart, text.split("\n"))))
    if not as_meant:
        return as_written if is_skill(as_written) else _without_prose(text)
    # Backticks may be a part of the code, which is then cut short when they are taken for a fence.
    wholes = [whole for whole in (as_written, text) if as_meant.partition("\n```")[0] in whole]
    return next(filter(is_skill, [as_meant, *wholes]), "") or _without_prose(as_meant)


def holds_code(text: str) -> bool:
    return bool(re.search(r"\w\(|=>|[{};]$|^(async|await|function)\b", text, re.MULTILINE))


def is_skill(code: str) -> bool:
    try:
        return bool(read(code))
    except BadInputError:
        return False


def _fences_apart(line: str) -> str:
    """Markdown knows a fence only on a line of its own, and models write "Code: ```js" and "}```"."""
    if re.fullmatch(r"[\s>]*`{3,}\w*\s*", line) or "//" in line.partition("```")[0]:
        return line
    return re.sub(FENCE, "\n\\g<0>\n", line)


def _last_block(text: str) -> str:
    blocks = [token.content for token in MarkdownIt().disable("inline").parse(text) if token.type == "fence"]
    return next((block.strip() for block in reversed(blocks) if re.search(ASYNC_FUNCTION, block)), "")


def _without_prose(text: str) -> str:
    """From the first declaration to a closing brace after the last, if that much parses."""
    opening, functions = re.search(OPENING, text, re.MULTILINE), list(re.finditer(ASYNC_FUNCTION, text))
    if not opening or not functions or is_skill(text):
        return text
    braces = re.compile(r"\};?(?=`*[ \t]*$)", re.MULTILINE).finditer(text, functions[-1].end())
    endings = [brace.end() for brace in braces][-MOST_ENDINGS:]
    return next(filter(is_skill, (text[opening.start() : end].strip() for end in reversed(endings))), text)
