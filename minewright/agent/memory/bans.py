"""The corrections that forbid a thing outright, which code can follow with no model."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.ways.mining import Mine
from minewright.curriculum.reading.names import called
from minewright.game.bans import Bans
from minewright.game.facts import kind_of

NEGATION = (
    r"(?:from now on )?(?:you (?:must |may |should |can ?|are )?)?"
    r"(?:don'?t|do not|never|not|(?:must|should|ca)n'?t|stop|quit|no more|no)(?: allowed to| ever)?"
)
VERBS = {
    r"kill|hunt|attack|hurt|harm|hit|slay|slaughter|murder|butcher|fight": ("mobs",),
    r"cut|chop|fell|mine?|dig|break|destroy|harvest": ("blocks",),
    r"make?|craft|smelt|cook": ("items",),
    r"get|collect|gather|pick|touch|avoid|leave": ("blocks", "mobs", "items"),
}
"""Each with the lists of `Bans` that it speaks of."""
FORBIDDING = re.compile(rf"{NEGATION}\b|avoid\b|leave .* (alone|be|in peace|standing)\b")
CLAUSE = re.compile(
    rf"(?P<negation>{NEGATION}\b)? ?(?:(?P<verb>{'|'.join(VERBS)})(?:.?ing)?(?: down| up)?\b)? ?(?P<thing>.*)"
)
# "Don't mine without torches" forbids no thing.
QUALIFIED = re.compile(
    r"\b(without|with|unless|until|when|while|if|before|after|at|near|in|by|for|but|except|only)\b"
)
FILLER = re.compile(r"\b(any ?more|the|any|all|an?|my|our|more|please|ever|again|alone|be|standing)\b")
ANIMALS = (
    r"cow|mooshroom|pig|sheep|chicken|rabbit|goat|\w*horse|donkey|mule|\w*llama|camel|wolf|fox|cat|ocelot"
    r"|parrot|panda|polar_bear|bee|bat|turtle|frog|tadpole|axolotl|dolphin|\w*squid|cod|salmon|pufferfish"
    r"|tropical_fish|armadillo|sniffer|strider|nautilus"
)
TREE = r"\w+_(log|wood|leaves)"
GROUPS = {
    ("mobs", r"(farm |wild )?animals?|livestock|wildlife|(passive|peaceful|friendly) mobs"): ANIMALS,
    ("mobs", r"monsters?|enemies|hostiles?( mobs)?"): rf"(?!({ANIMALS})$).*",
    ("mobs", r"mobs?|creatures?|anything|anyone|"): r".*",
    ("mobs", "cattle"): "cow|mooshroom",
    ("mobs", "fish"): "cod|salmon|pufferfish|tropical_fish",
    ("blocks", r"blocks?|anything"): r".*",
    ("blocks", r"trees?|wood|forests?"): TREE,
    ("blocks", r"crops?"): r"wheat|carrots|potatoes|beetroots|(melon|pumpkin)(_stem)?|sugar_cane|cocoa",
    ("blocks", r"flowers?"): (
        r"\w*flowers?|\w+_tulip|dandelion|poppy|blue_orchid|allium|azure_bluet|oxeye_daisy|lilac|peony"
        r"|rose_bush|lily_of_the_valley|wither_rose|pink_petals"
    ),
}
UNDIGGABLE = {"air", "cave_air", "void_air", "water", "lava", "fire"}


class Prohibition(NamedTuple):
    bans: Bans = Bans()
    kept: tuple[str, ...] = ()
    """The deeds that `bans` rules out, in the owner's words."""
    unread: tuple[str, ...] = ()
    """The parts that no code can keep."""

    @property
    def is_whole(self) -> bool:
        return bool(self.kept) and not self.unread


def is_prohibition(text: str) -> bool:
    return bool(FORBIDDING.match(_plain(text)))


@lru_cache
def read_prohibition(text: str, game: Game) -> Prohibition:
    said = re.sub(" (in peace|at all)", "", _plain(text))
    if not is_prohibition(text) or QUALIFIED.search(said):
        return Prohibition(unread=(text,))
    bans, kept, unread = Bans(), [], []
    for verb, thing in _clauses(said):
        lists = next((lists for verbs, lists in VERBS.items() if re.fullmatch(verbs, verb)), ())
        named = Bans(**{name: frozenset(_named(name, thing, game)) for name in lists})
        if named == Bans():
            unread.append(thing or text)
        else:
            bans |= named
            deed = "kill" if named.mobs else "dig" if named.blocks else "make"
            kept.append(f"{deed} {thing or 'anything'}")
    return Prohibition(bans, tuple(kept), tuple(unread if kept else [text]))


def promise(text: str, game: Game, *, has_model: bool) -> str:
    """What the bot can truly say that it will do about a correction."""
    prohibition = read_prohibition(text, game)
    answer = f"I will not {' or '.join(prohibition.kept)}" if prohibition.kept else ""
    if answer:
        answer += ", unless one attacks me. " if prohibition.bans.mobs else ". "
    if prohibition.unread:
        rest = f"that for {', '.join(prohibition.unread)}" if answer else "that"
        answer += (
            f"I cannot promise {rest}: I can only pass it on to my model."
            if has_model
            else f"I cannot keep {rest}: with no model, I keep only plain bans such as `don't kill cows`."
        )
    return answer.strip()


def words_of(text: str) -> set[str]:
    return {re.sub("(?<=ch)es$|s$", "", word) for word in re.findall(r"[^\W_]+", text.lower())}


def _plain(text: str) -> str:
    return text.lower().replace("\u2019", "'").replace("_", " ")


def _clauses(said: str) -> Iterator[tuple[str, str]]:
    """Each verb with its thing. In a list, things share the verb before them, and verbs the thing after."""
    verbs: list[str] = []
    has_thing = False
    for part in filter(None, map(str.strip, re.split(r"[,;.!/&]|\b(?:or|nor|and)\b", said))):
        clause = CLAUSE.fullmatch(part)
        assert clause, "every part of the pattern is optional"
        thing = " ".join(FILLER.sub("", clause["thing"]).split())
        if clause["verb"]:
            # "Don't kill cows, kill pigs" spares no pig.
            forbids = FORBIDDING.match(part) or re.search(r"\b(n?or|and)\b", said)
            verbs = [*([] if has_thing else verbs), clause["verb"] if forbids else ""]
            has_thing = False
        elif clause["negation"]:
            verbs = [""]
        if thing:
            has_thing = True
            yield from ((verb, thing) for verb in verbs)
    if not has_thing:
        yield from ((verb, "") for verb in verbs)


def _named(listed: str, thing: str, game: Game) -> set[str]:
    """The names that the thing stands for in one list of `Bans`."""
    data = game.data
    names = {"mobs": data.mobs, "blocks": data.blocks.keys() - UNDIGGABLE, "items": set(game.items)}[listed]
    for (of, group), members in GROUPS.items():
        if of == listed and re.fullmatch(group, thing):
            return {name for name in names if re.fullmatch(members, name)}
    if not (words := words_of(thing)):
        return set()
    # A made thing must be named: "stone" is no stone pickaxe.
    found = {name for name in names if name == called(thing, [name]) or words == words_of(kind_of(name))}
    return found | set(_sources(words, game)) & names if listed == "blocks" else found


def _sources(words: set[str], game: Game) -> Iterable[str]:
    """The natural blocks that these words name in part, or by what they drop."""
    if (wood := words - {"tree", "wood"}) != words:
        return (name for name in game.data.blocks if re.fullmatch(TREE, name) and wood <= words_of(name))
    mined = (way for ways in game.ways.values() for way in ways if isinstance(way, Mine))
    sites = {
        way.site.name for way in mined if words <= words_of(way.site.name) or words == words_of(way.item)
    }
    return sites | {f"deepslate_{site}" for site in sites}
