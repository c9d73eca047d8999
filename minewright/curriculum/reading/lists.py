"""Lists as people write them, with titles, numbers, bullets, check boxes and comments."""

import re
import unicodedata
from typing import NamedTuple

from minewright.errors import BadInputError

_BULLET = r"[-+](?!\d)|[*>\u00b7\u2010-\u2015\u2022\u2023\u2043\u2190-\u21ff\u25a0-\u27bf\uf0a7\uf0b7]\ufe0f?"
_NUMBER = r"(?:step|goal|task) ?\d+ ?[-.:)]?|\d+\.?\)|[(\[]\d+[)\]]|\d+\.(?!\d)|\d+\.(?:\d+\.)+"
_LETTER = r"\(?(?:[a-z]|[ivx]+)[.)] "
MARK = re.compile(rf"(?:(?:{_BULLET}|{_NUMBER}|{_LETTER}|\[[ x\u2713\u2714]?\])\s*)+", re.IGNORECASE)
"""What stands before an entry, and cannot be a count."""
LEADING_NUMBER = re.compile(r"(?P<number>\d{1,3})(?P<gap>\t| ?[-:\u2013\u2014](?!\d)| )\s*(?P<rest>.+)")
_TITLE = r"goals?|to[ -]?dos?|tasks?|objectives?|(?:check|wish)?list|plan"
TITLED = re.compile(rf"(?:\S+ ){{0,2}}(?:{_TITLE})(?: for \w+)? ?:\s*", re.IGNORECASE)
BARE_TITLE = re.compile(rf"(?:[^\W\d]\S* ){{0,2}}(?:{_TITLE})(?: (?:for|of) .*)?", re.IGNORECASE)


class Entry(NamedTuple):
    text: str
    where: str = ""
    """The file and line, as an error begins."""
    heading: str = ""


def entries(text: str, source: str = "") -> list[Entry]:
    """`source` names the file that the text is from."""
    lines = _lines(text, source)
    is_dashed = len(lines) > 1 and all(line.text.startswith("-") for line in lines[1:])
    found, heading = [], ""
    for line in lines:
        words = unmarked(line.text.removeprefix("-") if is_dashed else line.text)
        if words.rstrip("*_ ").endswith(":") or (line is lines[0] and _is_title(lines)):
            heading = words.strip("*_: ")
            continue
        words = words[title.end() :] if (title := TITLED.match(words)) else words
        is_run_on = words.startswith(("1)", "1. ")) or line.text.startswith(("1)", "1. "))
        parts = re.split(r"[,;]? (?=\d+(?:\)|\. ))", words) if is_run_on else [words]
        found += [Entry(unmarked(part), line.where, heading) for part in parts]
    return _unnumbered([entry for entry in found if entry.text])


def unmarked(text: str) -> str:
    return text[mark.end() :] if (mark := MARK.match(text)) else text


def _lines(text: str, source: str) -> list[Entry]:
    """Those that say something: no comments, and no rules or fences."""
    rows = unicodedata.normalize("NFKC", re.sub("[\u2460-\u2473]", "- ", text)).splitlines()
    prefix = f"{source}, line" if source else "Line"
    lines = []
    for number, row in enumerate(rows, start=1):
        words = re.split(r"#|(?:^|\s)//|^```", re.sub("[\u200b\ufeff]", "", row), maxsplit=1)[0].strip()
        if any(map(str.isalnum, words)):
            lines.append(Entry(words, f"{prefix} {number}: " if source or rows[1:] else ""))
    return lines


def _is_title(lines: list[Entry]) -> bool:
    """Without a colon, a first line is a title only by its words. A goal is never dropped on a guess."""
    return len(lines) > 1 and bool(BARE_TITLE.fullmatch(lines[0].text.strip("*_= ")))


def _unnumbered(found: list[Entry]) -> list[Entry]:
    """Numbers with no dot or bracket may be counts, unless they run 1, 2, 3 and are set apart."""
    matches = [match for entry in found if (match := LEADING_NUMBER.fullmatch(entry.text))]
    if len(found) < 2 or [int(match["number"]) for match in matches] != list(range(1, len(found) + 1)):
        return found
    if any(match["gap"] != " " or match["rest"][0].isdigit() for match in matches):
        return [entry._replace(text=match["rest"]) for entry, match in zip(found, matches, strict=True)]
    singular = [
        (entry, match) for entry, match in zip(found, matches, strict=True) if entry.text[-1] not in "sS"
    ]
    if len(found) > 2 and (doubtful := [pair for pair in singular if pair[1]["number"] != "1"]):
        entry, match = doubtful[0]
        number, name = match["number"], match["rest"]
        raise BadInputError(
            f"{entry.where}In {entry.text!r}, the {number} may number the list or be a count. "
            f"Write {f'{number}) {name}'!r} for the one, or {f'{number}x {name}'!r} for the other."
        )
    return found
