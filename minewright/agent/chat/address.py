"""Whom a line is for: one bot or several by name, or a whole crew."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

OPENERS = r"(?:(?:hey|hi|hello|yo|oi|ok|okay|so|and|thanks|ty|thx|please|pls)[,!]? )*"
ABOUT_IT = re.compile(r"(?i)(?:^|\s)(?:follow|guard|protect|to|with|at|of|for|is|ask|tell)$")
"""Before the bot's name, these speak of it, and not to it."""
ABOUT_THEM = re.compile(r"(?i)\b(?:the|my|our|your|these|those|give|bring|kill|attack|find|are|and|or)$")
"""And before a word for all, these do too."""
STATEMENT = r" (?:is|has|was|needs|wants)\b"
AND = r"(?:,? (?:and|n|&|\+) |, ?| ?[&+/] ?| )"

YOU_ALL = r"(?:you|u) (?:all|guys|lot|two|three|both)|y['\u2019]?all|(?:all|both|each) of (?:you|u)"
BOTS = r"(?:all (?:you )?)?bots"
EVERYONE = rf"{BOTS}|{YOU_ALL}|every ?(?:one|body|1)|guys|folks|lads"
ALL = rf"{EVERYONE}|all|team|crew|gang|squad"
"""The last five are also ordinary words: "all good", "team work"."""
FIRST = re.compile(
    rf"(?is)(?P<opener>{OPENERS})(?P<at>@?)(?P<word>{ALL})(?![\w'\u2019-]|{STATEMENT}| are (?!you|u\b))"
    r"(?P<mark> ?[,:!]|[.?]*$)?[\s,:!.?]*(?P<rest>.*)"
)
LAST = re.compile(rf"(?i)(?P<rest>.*?)(?P<mark>,?) (?P<at>@?)(?P<word>{ALL})(?P<end>[.!?]*)")
AMOUNT = re.compile(r"(?i)\d|(?:the|of|my|your|our|th[eo]se|that|this|right)\b")
"""After a bare "all", these make it a count, or "all right"."""
AMID = {
    rf"\b(?:{YOU_ALL})\b": "you",
    r"\b(what|where|how)(?: is|['\u2019]?s) (?:every ?(?:one|body)|the (?:crew|team))\b": r"\1 are you",
    r"\bdoes (?:every ?(?:one|body)|the (?:crew|team))\b": "do you",
    r"\bwho(?: is|['\u2019]?s) doing what\b": "what are you doing",
}
"""What is asked of all, as it would be asked of one."""


class Address(NamedTuple):
    bots: tuple[str, ...]
    words: str
    """The line without it."""
    is_clear: bool = True
    """Else it may be meant for people."""


def addressed(text: str, bot: str) -> str | None:
    """The line without the bot's name, if it begins or ends with that."""
    address = by_name(text, [bot])
    return address.words if address else None


def by_name(text: str, bots: Sequence[str]) -> Address | None:
    """If the line begins or ends with one or more of these names."""
    name = rf"@?(?:{'|'.join(map(re.escape, bots))})\b(?!'s)"
    names = rf"{name}(?:{AND}{name}(?!{STATEMENT})){{0,{len(bots) - 1}}}"
    if first := re.fullmatch(rf"(?is)({OPENERS})({names})[\s,:!.?]*(.*)", text):
        called, words = first[2], first[3] or first[1].strip()
    elif (last := re.fullmatch(rf"(?i)(.*?)(,?) ({names})([.!?]*)", text)) and (
        last[2] or not ABOUT_IT.search(last[1])
    ):
        called, words = last[3], last[1] + last[4]
    else:
        return None
    return Address(tuple(bot for bot in bots if re.search(rf"(?i)\b{re.escape(bot)}\b", called)), words)


def to_all(
    text: str, bots: Sequence[str], is_order: Callable[[str], bool], *, among_people: bool = False
) -> Address | None:
    """A word that may be no address, or one for people, counts only with a plain order or question."""
    if found := _word_for_all(text):
        word, words = found["word"], as_to_one(_without_address(found))
        is_set_off = found["mark"] is not None if found.re is FIRST else bool(found["mark"])
        is_for_bots = re.fullmatch(BOTS, word, re.IGNORECASE) or (word.lower() == "crew" and is_set_off)
        is_address = is_set_off or found["at"] or re.fullmatch(EVERYONE, word, re.IGNORECASE)
        if is_for_bots or (is_address and not among_people):
            return Address(tuple(bots), words)
    elif (words := as_to_one(text)) == text:
        return None
    return Address(tuple(bots), words, is_clear=not among_people) if is_order(words) else None


def as_to_one(words: str) -> str:
    for to_many, to_one in AMID.items():
        words = re.sub(to_many, to_one, words, flags=re.IGNORECASE)
    return words


def _word_for_all(text: str) -> re.Match[str] | None:
    if first := FIRST.fullmatch(text):
        is_amount = first["word"].lower() == "all" and first["mark"] is None and AMOUNT.match(first["rest"])
        if not is_amount or first["at"]:
            return first
    if not (last := LAST.fullmatch(text)) or last["mark"] or last["at"]:
        return last
    before = last["rest"]
    is_object = last["word"].lower() == "all" or ABOUT_IT.search(before) or ABOUT_THEM.search(before)
    return None if is_object else last


def _without_address(found: re.Match[str]) -> str:
    return found["rest"] or found["opener"].strip() if found.re is FIRST else found["rest"] + found["end"]
