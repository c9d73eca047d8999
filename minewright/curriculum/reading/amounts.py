"""How many a goal asks for, as people write it: 3, x3, twenty, two dozen, half a stack, 10 more."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from minewright.errors import BadInputError

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
WORDS = {word: value for value, word in enumerate(_SMALL.split())}
WORDS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)}
WORDS |= {"single": 1, "couple": 2}
SCALES = {"hundred": 100, "thousand": 1000}
SHARES = {"half": Fraction(1, 2), "quarter": Fraction(1, 4)}

_WORD = rf"(?:{'|'.join(WORDS | SCALES)})\b"
_DIGITS = r"[-+]?\d+(?:[.,/]\d+)*"
_NUMBER = rf"(?P<number>{_DIGITS}|{_WORD}(?:(?:[ -]|(?<=[a-z]d) and ){_WORD})*)"
_HALF = " and an? half"
_UNITS = (
    rf"(?:(?P<share>half|quarter)[ -](?:of )?(?:an? )?|{_NUMBER}(?P<half>{_HALF})? ?(?:of an? )?)?"
    rf"(?P<early>more )?(?:full |whole )?(?P<unit>stack|dozen)s?(?P<late_half>{_HALF})?"
)
_ANOTHER = r"(?P<another>another |more |extra )?"
_NAME = r"(?P<more>more |extra |additional )?(?:of )?(?P<name>[a-z].*?)(?P<after> more)?"
PATTERNS = [
    re.compile(rf"{_ANOTHER}{_UNITS} {_NAME}"),
    re.compile(rf"{_ANOTHER}{_NUMBER} ?(?:[-x*:] )?{_NAME}"),
    re.compile(rf"{_ANOTHER}x ?(?P<number>\d+) {_NAME}"),
    re.compile(rf"(?P<name>.+?)(?: ?[*=] ?| x ?|[:,] ?| - | )(?P<number>{_DIGITS})x?(?P<more> more)?"),
    re.compile(rf"(?P<name>.+?)(?:[:,]| x| -)? (?:an? )?{_UNITS}"),
    re.compile(r"(?P<another>another|more) (?P<name>.+)"),
]


class Amount(NamedTuple):
    number: str = ""
    """As written. It is read only once the name beside it is known to be one."""
    unit: str = ""
    extra: Fraction = Fraction(0)
    """A part of the unit, on top of the number."""
    more: bool = False
    """On top of what is held."""

    def total(self, *, stack: int, most: int, each: int = 1) -> int:
        size = {"stack": stack, "dozen": 12, "": 1}[self.unit]
        count = (self._value() + self.extra) * size * each
        if count < 1 or count.denominator != 1:
            raise BadInputError(f"A goal's count must be a whole number of 1 or more, not {float(count):g}.")
        if count > most:
            raise BadInputError(f"That goal's count can be at most {most}. Ask for fewer.")
        return int(count)

    def _value(self) -> Fraction:
        if re.fullmatch(r"[-+]?\d+(,\d{3})*(\.\d\d?|/[1-9])?", self.number):
            return Fraction(self.number.replace(",", ""))
        if re.search(r"\d", self.number):
            raise BadInputError(f"A goal's count must be a whole number of 1 or more, not {self.number}.")
        return Fraction(_spelt(self.number) if self.number else 1)


def counted(words: str) -> Iterator[tuple[str, Amount]]:
    """Each way to read the words as a name and an amount. The whole comes first: music_disc_13 is a name."""
    yield words, Amount()
    for match in filter(None, (pattern.fullmatch(words) for pattern in PATTERNS)):
        found = {part: text for part, text in match.groupdict().items() if text}
        share = found.get("share", "half" if found.keys() & {"half", "late_half"} else "")
        number = "0" if "share" in found else found.get("number", "")
        more = bool(found.keys() & {"another", "early", "more", "after"})
        yield found["name"], Amount(number, found.get("unit", ""), SHARES.get(share, Fraction(0)), more)


def _spelt(number: str) -> int:
    total, room = 0, 100
    for word in re.split(" and |[ -]", number):
        if scale := SCALES.get(word):
            total, room = total - total % 1000 + (total % 1000 or 1) * scale, 100
        elif WORDS[word] < room:
            total, room = total + WORDS[word], 10 if WORDS[word] >= 20 else 0
        else:
            raise BadInputError(f"{number!r} is not one number. Write the count in digits.")
    return total
