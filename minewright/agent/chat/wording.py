"""A line of chat without its slang, slips and courtesies."""

import re
import unicodedata
from collections.abc import Collection, Iterator

SLANG = {
    "you": "u ya yu yah",
    "your": "ur yer yr",
    "you are": "youre",
    "are": "r",
    "are you": "ru",
    "please": "pls plz plez pleas plss plzz pl0x plox kindly",
    "thanks": "thx thanx thnx thks ty tyvm tysm cheers",
    "what": "wat wut wht wha",
    "what is": "whats wats wuts",
    "what are": "whatre",
    "what are you": "whatcha watcha",
    "what are you doing": "wyd",
    "where": "wher whre wer",
    "where is": "wheres",
    "where are you": "wya wru",
    "how is": "hows",
    "how are you": "hru",
    "that is": "thats",
    "here is": "heres",
    "i am": "im",
    "i have": "ive",
    "you have": "youve",
    "give me": "gimme gimmie gimmi",
    "give": "giv gib",
    "let me": "lemme",
    "come here": "cmere comere comehere",
    "come on": "cmon",
    "come": "com",
    "home": "hom hme",
    "remember": "rember remeber",
    "stop": "stahp",
    "here": "ere hre heer",
    "go to": "goto",
    "want to": "wanna",
    "this": "dis",
    "that": "dat",
    "the": "teh da",
    "them": "em",
    "some": "sum",
    "have": "hav",
    "with": "w wit",
    "and": "n",
    "doing": "doin",
    "going": "goin",
    "now": "rn",
    "back": "bak",
    "why": "y",
    "inventory": "inv invo invent",
    "coordinates": "coords cords coord",
    "health": "hp hearts",
    "never mind": "nvm nevermind",
    "something": "smth sth",
    "learned": "learnt",
    "diamonds": "dias dimonds",
    "materials": "mats",
    "enchanting": "enchant",
    "ok": "okay k kk okey",
}
PROPER = {slang: proper for proper, forms in SLANG.items() for slang in forms.split()}
REWORDINGS = {
    r"['\u2019`]|(?<!\S)[:;]-?[)(dp3](?!\S)|<3": "",
    r"(?<!you )(?<!they )(?<!we )\bwere(?= (\w+ing|all|almost|out|low)\b)": "we are",
    r"(?<=you mind )(mak|plac|giv|tak|com|min|stor)ing\b": r"\1e",
    r"(?<=you mind )(\w{2,}?)(?:([tbpg])\2)ing\b": r"\1\2",
    r"(?<=you mind )(\w{3,})ing\b": r"\1",
    r"(?<=what |here )(?:tf|the (?:hell|heck|fuck)) ": "",
    r"(?<=\w )(actually|exactly|literally|like(?= an? stack| \d)) ": "",
    r"\b(make|craft|get|cook) (?:your|ur)self ": r"\1 ",
    r"\b2 (?=me\b|the\b)": "to ",
}
"""In order: apostrophes and smileys, "we're", "would you mind making", and words that add nothing."""
PAL = "bot|buddy|bud|bro|bruh|dude|mate|man|pal|friend|lil guy|little guy|my guy"
BEFORE = re.compile(
    rf"(?:{PAL}|hey|hi|hello|yo|oi|ay|ok|alright|aight|right|so|well|um|uh|oh|hmm|and|also|then|now"
    r"|just|please"
    r"|thanks|thank you|sorry|actually|quick|quickly|hurry(?: up)?(?: and)?|cool|nice|great|good job|lol|btw"
    r"|(?:can|could|would|will) you(?: maybe| possibly)?|(?:do|would) you mind|be a \w+ and"
    r"|do me a favou?r(?: and)?"
    r"|i (?:want|need|would like) you to|id like you to|i said|time to|you can|go ahead and|try to|try and"
    r"|come on|lmao|omg|ugh|yay|oops|dang|damn|wait(?= what| where| how| why)|yeah|yea|yep"
    r"|nah|wow|no(?= dont| come| go | follow| stay)|(?:i am|its|it is)(?: getting| so"
    r"| really)? (?:dark|night|late|scared|lost|stuck)) "
)
AFTER = re.compile(
    rf" (?:{PAL}|please|thanks|thank you|now|right now|asap|quick|quickly|real quick|fast|ok|lol"
    r"|haha|then"
    r"|(?<!come )again|ngl|tbh|lmao|rq|brb|tonight|today|when you (?:get|have) (?:a chance|a sec|time)"
    r"|for me|will you|would you|can you|if you can|when you can|already|too|tho|though|btw|anyway|at once|xd"
    r"|for (?:a|one) (?:sec|second|moment|minute|min|bit|while)|a (?:sec|second|moment|minute|bit)|for now)$"
)
REASON = re.compile(
    r" (?:i (?:am|will|want|need|have|got|found)|ill|we (?:are|need|have)|its|it is|there (?:is|are)|theres"
    r"|because|cuz|cause|so (?:i|we|you)|while i|for (?:the|my)|before (?:it|night"
    r"|dark))\b(?!.*\b(?:kidding|joking|later|if)\b).*"
)
"""Why an order is given: "follow me i found a cave"."""
HEDGE = re.compile(
    r"\b(no|not|never|dont|didnt|cant|wont|shouldnt|without|instead|unless|if|whenever|after|once|later|tomorrow"
    r"|when(?! you (can|get a))|next time|always|kidding|joking|jk|said|says?|told|tell|did|was|were|used"
    r"|stop|quit|he|she|they|why|how|who|what|should (i|we)|maybe i|then|first|or|but|except)\b"
)
"""Words that may put off an order, undo it, or make it someone else's."""
CLAUSE = re.compile(r"\b(i|we|you|its|it|there|theres|this|that|lets|your|gonna|gotta) \w")
"""A bare name or thing before a phrase is no chatter: "steve come here", "4 logs to me"."""
SUBJECT = re.compile(r"\b(i|ill|id|we|me|am|is|are|will|to|gonna|gotta|can|must|might|just|\w+(ers|ies))$")
"""What follows these is not for the bot to do."""
VERBLESS = re.compile(r"(over|right|here|to|on|with|this|back|the|a|some|\w+ing)\b")
"""At the end of a sentence, such words are a part of it: "i am starving over here"."""
NEW_CLAUSE = re.compile(
    r"(i|ill|we|you|your|its|it|that|this|there|theres|these|those|brb|lol|till?|until|while"
    r"|so|cuz|because|lets|my|gonna|gotta)\b"
)
LONG = 7
"""In a word this long, one wrong letter seldom makes another word."""


def plain(text: str) -> str:
    """Lower case, proper words, and no punctuation but what a number has."""
    text = unicodedata.normalize("NFKC", text).lower()
    for typed, meant in REWORDINGS.items():
        text = re.sub(typed, meant, text)
    return " ".join(PROPER.get(word, word) for word in re.findall(r"-?\d+(?:\.\d+)?\w*|\w+", text))


def said_of(who: str, answer: str) -> str:
    """What one bot would say of itself, as said of "We" or of its mates by name."""
    is_one = who != "We" and " and " not in who
    verbs = {"am": "is", "have": "has", "hold": "holds"} if is_one else {"am": "are"}

    def reworded(match: re.Match[str]) -> str:
        subject = "we" if match[2] and who == "We" else who
        return f"{match[1]}{match[2] or ''}{subject} {verbs.get(match[3], match[3])}"

    answer = re.sub(r"(^|[.!] )(Next |Then )?I (\w+)", reworded, answer)
    return answer.replace(" give me ", " give us ") if who == "We" else answer


def barer(words: str) -> list[str]:
    """The words, then with fewer and fewer courtesies. "You can" is one, but not in "what you can"."""
    starts = [words]
    while courtesy := BEFORE.match(starts[-1]):
        starts.append(starts[-1][courtesy.end() :])
    found = []
    for start in starts:
        found.append(start)
        while courtesy := AFTER.search(found[-1]):
            found.append(found[-1][: courtesy.start()])
    return found


def ends(words: str) -> Iterator[tuple[str, str]]:
    """Each run of two or more words at either end, the longest first, with what is left of the line."""
    for form in dict.fromkeys([words, barer(words)[-1]]):
        each = form.split()
        for length in range(len(each) - 1, 1, -1):
            before, last = " ".join(each[:-length]), " ".join(each[-length:])
            if CLAUSE.search(before) and not SUBJECT.search(before) and not VERBLESS.match(last):
                yield last, before
            if NEW_CLAUSE.match(after := " ".join(each[length:])):
                yield " ".join(each[:length]), after


def is_idle(chatter: str, line: str) -> bool:
    """Whether the rest of a line leaves its order as it is."""
    return not HEDGE.search(chatter) and not re.match(r"(do|does|is|are|have|has|where)\b", line)


def mended(words: str, known: Collection[str]) -> str:
    """Each unknown word that is a slip for just one known word is replaced by it."""
    return " ".join(_mended(word, known) for word in words.split())


def _mended(word: str, known: Collection[str]) -> str:
    if word in known or len(word) < 3 or not word.isalpha():
        return word
    meant = [other for other in known if _is_slip(word, other)]
    meant = [other for other in meant if _undoubled(other) == _undoubled(word)] or meant
    is_one_word = len({other.removesuffix("s") for other in meant}) == 1
    return PROPER.get(best := min(meant, key=len), best) if is_one_word else word


def _is_slip(typed: str, word: str) -> bool:
    """Short words are too near each other for most slips: "some" is no "come", nor "hole" "home"."""
    if typed[0] not in word[:2]:
        return False
    if _undoubled(typed) == _undoubled(word):
        return True
    if abs(len(typed) - len(word)) > 1:
        return False
    pairs = enumerate(zip(typed, word, strict=False))
    at = next((at for at, (ours, theirs) in pairs if ours != theirs), min(len(typed), len(word)))
    ours, theirs = typed[at:], word[at:]
    return (
        ours == theirs[:2][::-1] + theirs[2:]
        or (len(word) >= 5 and (ours == theirs[1:] or (ours[1:] == theirs and ours != "s")))
        or (len(word) >= LONG and ours[1:] == theirs[1:])
    )


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)
