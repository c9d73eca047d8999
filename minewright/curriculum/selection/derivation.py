"""Profiles that take after real players, from what their statistics show that they did out of proportion."""

from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from minewright.curriculum.selection.player_stats import PlayerNames, PlayerStats, read_stats, stats_files
from minewright.curriculum.selection.profile import LONGEST_NAME, Profile, as_a_name
from minewright.errors import BadInputError

MUCH, LITTLE = 1.5, 1 / 4
"""A liking and a dislike, as an activity's part in a player's game over its usual part."""
MOST_LIKES, MOST_DISLIKES = 3, 2
LEAST_HOURS = 0.25
"""With less done than a usual player does in this time, one tree would make a woodcutter."""
SUFFIX = "_bot"
"""A bot that joined an offline server under its player's own name would kick them off it."""


class Activity(NamedTuple):
    counted: str
    """A pattern for the statistics that add up to it."""
    usual: float
    """How much of it the median player does in an hour. docs/profiles.md says which players."""
    words: str
    unit: int = 1

    def amount(self, stats: PlayerStats) -> int:
        return stats.total(self.counted) // self.unit


ACTIVITIES = {
    "mining": Activity(
        r"mined (\w+_ore|stone|deepslate|andesite|diorite|granite|tuff|netherrack|obsidian|ancient_debris)",
        170,
        "mined {:,} blocks of rock and ore",
    ),
    "woodcutting": Activity(r"mined (\w+_log|crimson_stem|warped_stem)", 25, "cut {:,} logs"),
    "farming": Activity(
        r"mined (wheat|carrots|potatoes|beetroots|melon|pumpkin|sugar_cane|cocoa|nether_wart)"
        r"|custom animals_bred",
        14,
        "harvested or bred {:,} times",
    ),
    # What is taken out of a furnace counts as crafted.
    "cooking": Activity(
        r"crafted (cooked_\w+|baked_potato|bread|cake|cookie|pumpkin_pie|\w+_stew|\w+_soup|golden_carrot)",
        7.9,
        "cooked {:,} meals",
    ),
    "smelting": Activity(r"custom interact_with_(blast_)?furnace", 9.5, "tended a furnace {:,} times"),
    "crafting": Activity(
        r"crafted (\w+_(pickaxe|axe|shovel|hoe|sword|helmet|chestplate|leggings|boots)|shield|bow|shears)",
        2.7,
        "made {:,} tools, weapons and pieces of armour",
    ),
    # Placing a block counts as using it. Dirt and cobblestone are mostly placed to climb or cross.
    "building": Activity(
        r"used \w*(planks|_log|bricks|stairs|slab|wall|fence|glass|pane|door|concrete|terracotta|wool"
        r"|sandstone|smooth_stone|quartz_block)|used polished_\w+",
        49,
        "placed {:,} building blocks",
    ),
    "combat": Activity(
        r"killed (\w*(zombie|skeleton|spider|guardian|piglin)\w*|creeper|enderman|witch|slime|drowned|husk"
        r"|stray|phantom|blaze|ghast|magma_cube|hoglin|pillager|vindicator|evoker|ravager|shulker|silverfish)",
        12,
        "killed {:,} monsters",
    ),
    "travel": Activity(
        r"custom (walk|sprint|swim|boat|horse|minecart|aviate|strider)_one_cm",
        4100,
        "travelled {:,} blocks",
        100,
    ),
    "foraging": Activity(
        r"mined (\w+_tulip|\w+_mushroom|dandelion|poppy|cornflower|azure_bluet|oxeye_daisy|allium|blue_orchid"
        r"|lilac|peony|rose_bush|sunflower|lily_of_the_valley|sweet_berry_bush|cactus|clay)"
        r"|custom fish_caught",
        4.8,
        "gathered or fished {:,} times",
    ),
}


def derive_profiles(
    paths: Sequence[Path], most: int, names: PlayerNames, warn: Callable[[str], object]
) -> list[Profile]:
    """Of the players who played longest. A bad file is an error if it is named, and else is left out."""
    players: dict[Path, PlayerStats] = {}
    for path in paths:
        found = _players_in(path, warn) if path.is_dir() else [_player(path)]
        players |= {stats.file.resolve(): stats for stats in found}
    longest = sorted(players.values(), key=lambda stats: -stats.hours)
    if len(longest) > most:
        warn(f"Of {len(longest)} players, this takes the {most} who played longest.")
    return [_taking_after(stats, names.of(stats.file)) for stats in longest[:most]]


def _players_in(folder: Path, warn: Callable[[str], object]) -> list[PlayerStats]:
    players, faults = [], []
    for file in stats_files(folder):
        try:
            players.append(_player(file))
        except BadInputError as error:
            faults.append(str(error))
    if not players:
        raise BadInputError(f"No player in {folder} can be used. {faults[0]}")
    if faults:
        warn(f"Left out {len(faults)} of the {len(faults) + len(players)} files in {folder}. {faults[0]}")
    return players


def _player(file: Path) -> PlayerStats:
    stats = read_stats(file)
    if mean(_usual_hours(stats).values()) < LEAST_HOURS:
        raise BadInputError(f"{file} shows too little play to tell what its player likes.")
    return stats


def _usual_hours(stats: PlayerStats) -> dict[str, float]:
    """How long a usual player takes to do as much of each activity."""
    return {interest: it.amount(stats) / it.usual for interest, it in ACTIVITIES.items()}


def _taking_after(stats: PlayerStats, player: str | None) -> Profile:
    """Activities are compared with each other, and not with the time played, which counts idling too."""
    hours = _usual_hours(stats)
    ranked, level = sorted(hours, key=lambda interest: -hours[interest]), mean(hours.values())
    likes = [it for it in ranked[:MOST_LIKES] if hours[it] >= MUCH * level]
    dislikes = [it for it in ranked[::-1][:MOST_DISLIKES] if hours[it] <= LITTLE * level]
    name = as_a_name(player or "") or f"Player_{as_a_name(stats.file.stem)[:4]}"
    character = f"Takes after {name if player else 'a player'}, who "
    if likes:
        deeds = [ACTIVITIES[it].words.format(ACTIVITIES[it].amount(stats)) for it in likes]
        time = f"In {stats.hours:,.0f} hours they" if stats.hours >= 2 else "They"
        character += f"was keener on {_listed(likes)} than most players. {time} {_listed(deeds)}."
    else:
        character += "had no favourite work."
    if dislikes:
        character += f" They had little time for {' or '.join(dislikes)}."
    name = name[: LONGEST_NAME - len(SUFFIX)] + SUFFIX
    return Profile(name=name, character=character, likes=likes, dislikes=dislikes)


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
