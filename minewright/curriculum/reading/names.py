"""The game's names for items, mobs and biomes, from the words that people use."""

import re
from collections.abc import Collection, Iterator, Mapping
from difflib import SequenceMatcher, get_close_matches
from functools import cache

from minewright.curriculum.planner.game import Game

PLURALS = [("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"), ("", "s")]
SLANG = {
    r"\bpicks?\b": "pickaxe",
    r"\bspades?\b": "shovel",
    r"\bax\b": "axe",
    r"\bcobble\b": "cobblestone",
    r"\b(workbench|crafting bench)\b": "crafting table",
    r"\b(pants|trousers)\b": "leggings",
    r"\blapis$": "lapis lazuli",
    r"\bpork( chops?)?$": "porkchop",
    r"\barmour\b": "armor",
    r"^(bucket|block|bottle|ball)s? of (.+?)s?$": r"\2 \1",
    r"^(pieces?|bits?|lumps?|loaf|loaves|pairs?) of | blocks?$": "",
    r"^(wood|wooden|tree) (logs?|planks?)$": r"\2",
    r"^wood$": "log",
    r"^wood\b": "wooden",
    r"^gold\b": "golden",
}
# What goes unsaid: "planks" are oak ones, a "bed" is white, and "iron" is an ingot.
PLAINEST = ("oak {}", "white {}", "wheat {}", "wooden {}", "{} ingot")
NEAR, TYPO, ONE_LETTER = 0.7, 0.8, 0.93
"""How alike two spellings are: to be suggested, to be taken for a slip, and to leave no doubt."""


def item_called(words: str, game: Game) -> str | None:
    """An item's own name beats a display name, either beats a plural, and all beat a loose name."""
    item = next(filter(None, (_find(wording, _items(game)) for wording in _loosened(words))), None)
    # "Dirt blocks" are dirt, but "brick blocks" are not the brick that is held in the hand.
    return None if re.search(r"\bblocks?\b", words) and item not in game.data.blocks else item


def called(words: str, names: Collection[str]) -> str | None:
    return _find(words, {_letters(name): name for name in names})


def nearest(words: str, names: Collection[str]) -> list[str]:
    name = "_".join(words.split())
    of_that_kind = [other for other in names if other.endswith((f"_{name}", f"_{name.removesuffix('s')}"))]
    return list(dict.fromkeys([*of_that_kind, *get_close_matches(name, names, cutoff=NEAR)]))[:5]


def is_mistyped(words: str, names: Collection[str]) -> bool:
    """A "stone pikaxe" is. A "stone house" is as near to stone_hoe, but differs by a whole word."""
    typed = {"_".join(words.split()), "_".join(words.removesuffix("s").split())}
    return any(_is_slip(one, name) for one in typed for name in get_close_matches(one, names, cutoff=TYPO))


def _is_slip(typed: str, name: str) -> bool:
    ours, theirs = typed.split("_"), name.split("_")
    odd = "".join(word for word in ours if word not in theirs)
    meant = "".join(word for word in theirs if word not in ours)
    return (
        sorted(odd) == sorted(meant)
        or SequenceMatcher(a=odd, b=meant).ratio() >= TYPO
        or SequenceMatcher(a=typed, b=name).ratio() >= ONE_LETTER
    )


@cache
def _items(game: Game) -> dict[str, str]:
    shown = {_letters(item.display_name): item.name for item in game.items.values()}
    return shown | {_letters(name): name for name in game.items}


def _loosened(words: str) -> Iterator[str]:
    yield words
    for slang, proper in SLANG.items():
        if (tidier := re.sub(slang, proper, words)) != words:
            yield (words := tidier)
    yield from (pattern.format(words) for pattern in PLAINEST)
    yield words.replace("golden", "gold") + " ingot"
    yield words.replace("wooden", "oak")


def _find(words: str, names: Mapping[str, str]) -> str | None:
    first, of, rest = words.partition(" of ")
    spellings = [words]
    spellings += [words.removesuffix(end) + other for end, other in PLURALS if words.endswith(end)]
    spellings += [first.removesuffix("s") + of + rest]
    return next((names[letters] for letters in map(_letters, spellings) if letters in names), None)


def _letters(name: str) -> str:
    return re.sub(r"[ _'()-]", "", name.lower())
