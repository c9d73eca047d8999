"""The many ways in which people say "stop"."""

import re
from typing import Literal

Stop = Literal["skip", "halt", "everything"]
"""Each ends the goal in hand. Only after a skip does the bot choose another. The last ends all goals."""

LEAD = (
    r"(?:(?:hey|ok(?:ay)?|oh|no+|nope|whoa|woah|wait|now|just|please|pls|plz|bot|i said|i told you to"
    r"|never mind|i (?:want|need) you to"
    r"|(?:can|could|would|will) you|you (?:can|must|should|need to|have to)) )*"
)
TAIL = (
    r"(?: (?:it|that|this|the|your|all|every ?thing|goals?|task|work|right|now|there|here|please|thanks"
    r"|immediately|at once|for|already|a (?:sec(?:ond)?|moment|minute|bit|while)))*"
)
SKIP = re.compile(rf"{LEAD}(?:(?:cancel|skip|give up|never ?mind){TAIL}|(?:cancel|give up) .*)")
HALT = re.compile(
    # Whatever follows these, the safe reading is to stop.
    rf"{LEAD}(?:(?:s+t+o+p+|halt|quit|cease|abort|(?:that'?s |that is )?enough)\b.*"
    # These begin goals too: "hold 3 dirt", "wait for the night".
    r"|(?:wait|pause|freeze|whoa|no+|don'?t|(?:hold|hang) (?:on|up|it|still)|(?:stand|stay|keep) still"
    rf"|stay(?: put| where you are)?|stand down|(?:don'?t|do not) move|cut it out|knock it off){TAIL})"
)
LATER = re.compile(r"\b(when|whenever|after|once|if|before|unless|as soon as|at (night|dusk|dawn))\b")
EVERYTHING = re.compile(
    r"\b(?<!at )(all( (\w+ )?(goals|tasks|work)| of (it|them))?|every ?thing)( right)?( now)?$"
)
PAUSE = re.compile(rf"{LEAD}pause{TAIL}")
GO_ON = re.compile(rf"{LEAD}(go|go on|go ahead|carry on|continue|resume|keep going|unpause){TAIL}")


def read_stop(text: str) -> Stop | None:
    said = _plain(text)
    is_skip = SKIP.fullmatch(said)
    if not (is_skip or HALT.fullmatch(said)) or LATER.search(said.replace("at once", "")):
        return None
    if EVERYTHING.search(said):
        return "everything"
    return "skip" if is_skip else "halt"


def is_pause(text: str) -> bool:
    return bool(PAUSE.fullmatch(_plain(text)))


def is_go_on(text: str) -> bool:
    return bool(GO_ON.fullmatch(_plain(text)))


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+(?:'\w+)?", text.lower().replace("\u2019", "'")))
