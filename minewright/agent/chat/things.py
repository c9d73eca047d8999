"""The items and places that a player means. "Your pick" and "wood" are whichever the bot holds."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from minewright.agent.memory.bans import words_of
from minewright.curriculum.planner.game import INVENTORY_SLOTS, Game
from minewright.curriculum.reading.amounts import Amount, counted
from minewright.curriculum.reading.names import item_called
from minewright.game.facts import kind_of
from minewright.game.observation import Inventory

FOODS = r"cooked_\w+|bread|baked_potato|apple|carrot|beef|porkchop|mutton|\w+_stew|melon_slice|sweet_berries"
GROUPS = {
    "food|something to eat": FOODS,
    "wood|logs?": r"\w+_log",
    "tools?": r"\w+_(pickaxe|axe|shovel|hoe|sword)",
    "armou?r": r"\w+_(helmet|chestplate|leggings|boots)",
    "ores?": r"raw_\w+|\w+_ore",
    "steaks?": "cooked_beef",
    "stone": "stone|cobblestone",
}
USUAL = {"food": "cooked_beef", "something to eat": "cooked_beef", "steak": "cooked_beef"}
EVERYTHING = re.compile(
    r"(?:everything|(?:all )?(?:of )?(?:your|the) (?:stuff|items|things|loot|inventory)|it all|all of it)"
    r"(?: you (?:have|got|have got|are carrying))?"
)
POINTING = re.compile(r"(all (of )?)?(this|these|that|those|it|them)( all)?")
DETERMINER = re.compile(
    r"(?:(?:like|about|maybe|just) )?(?:(?P<all>all|every)(?: of)? )?"
    r"(?:(?P<some>some|a few|few|a bit of|a little|a bunch of|any)(?: of)?(?: more)? |(?P<one>an?) )?"
    r"(?P<rest>.+?)(?: back| you (?:have|got|mined|found|made|collected))?"
)
OWNED = re.compile(r"\b(?:the|your|my|our|that|those|this|these|spare|extra|nearest|closest) ")
A_FEW = 4
LONGEST_NAME = 40


def things_called(words: str, among: Collection[str], game: Game) -> list[str]:
    """Those that the words may mean, the likeliest first."""
    name = re.sub("^(?:an?|some|any) ", "", OWNED.sub("", words))
    for group, members in GROUPS.items():
        if re.fullmatch(group, name):
            return [thing for thing in among if re.fullmatch(members, thing)]
    item, said = item_called(name, game), words_of(name)
    if item and len(said) > 1 and not item.endswith("_ore"):
        return [item] * (item in among)

    def fits(thing: str) -> bool:
        material = re.sub("^raw_|^deepslate_|_ore$|_ingot$", "", thing)
        is_unsaid = item and not words_of(item) <= said and kind_of(item) == kind_of(thing) != "ingot"
        return bool(is_unsaid) or said - {"ore"} in (words_of(material), words_of(kind_of(thing)))

    return sorted((thing for thing in among if thing == item or fits(thing)), key=lambda it: it != item)


def portions(words: str, held: Inventory, game: Game) -> Inventory:
    """How many of which items, or nothing if any part names none."""
    if EVERYTHING.fullmatch(words):
        return dict(held)
    if whole := _portion(words, held, game):
        return whole
    parts = [_portion(part, held, game) for part in re.split(r" and (?!a half)| (?=\d)", words)]
    return {item: count for part in parts for item, count in part.items()} if all(parts) else {}


def place_name(words: str) -> str:
    return re.sub("^(?:the|my|our|your) ", "", words)[:LONGEST_NAME].strip()


def place_called(words: str, names: Collection[str]) -> str | None:
    name = place_name(words)
    if near := get_close_matches(name, names, 1, cutoff=0.85):
        # "Mine 2" is spelt much like "mine 1".
        return near[0] if re.findall(r"\d+", near[0]) == re.findall(r"\d+", name) else None
    return "home" if name in ("base", "house") and "home" in names else None


def _portion(words: str, held: Inventory, game: Game) -> Inventory:
    if not (said := DETERMINER.fullmatch(words)):
        return {}
    for name, amount in counted(OWNED.sub("", said["rest"])):
        own = things_called(name, held, game)
        if not (item := next(iter(own), None) or USUAL.get(name) or item_called(name, game)):
            continue
        stack = game.items[item].stack_size if item in game.items else 1
        if amount._replace(more=False) != Amount():
            return {item: amount.total(stack=stack, most=INVENTORY_SLOTS * stack)}
        if said["all"] and own:
            return {each: held[each] for each in own}
        if said["one"]:
            return {item: 1}
        return {item: min(stack, held.get(item, A_FEW), A_FEW if said["some"] else stack)}
    return {}
