"""Which skills are worth showing for a purpose: by meaning and words, then by effect and record."""

import re
import sqlite3
from contextlib import closing
from functools import lru_cache

from minewright.skills.search.index import Index
from minewright.skills.search.purposes import purpose_of
from minewright.skills.store.skill import Effect, Skill

CONSIDERED = 50
# On the scale of cosine similarity, where a close match has about 0.3 more than a loose one.
DECLARED, WORDS, NAMED, RELIABLE, UNSOUND = 1.0, 0.2, 0.05, 0.1, 1.0
EXACT = 0.6
"""For a search that is only a skill's name or item. By meaning, "stone pickaxe" is as near to an iron one."""
LEAST_LIKENESS = 0.33
"""Nonsense comes to 0.3 with some skill. A right one that shares no word has more."""
GETTING = {"get", "make", "craft", "obtain"}
SMALL_WORDS = {
    "a",
    "an",
    "the",
    "of",
    "to",
    "for",
    "in",
    "into",
    "on",
    "my",
    "me",
    "i",
    "some",
    "and",
    "with",
}


def ranked(
    skills: list[Skill], index: Index, text: str, wanted: Effect | None, *, only_related: bool = False
) -> list[Skill]:
    by_name = {skill.name: skill for skill in skills}
    texts = {it.name: _summary(it.name, it.description, it.effect, it.code) for it in skills}
    likeness, shared = index.nearest(texts, text, CONSIDERED), shared_words(texts, text)
    words = "_".join(re.findall(r"[a-z]+", text.lower()))
    gist = _gist(text)
    if only_related:
        skills = [it for it in skills if it.name in shared or likeness.get(it.name, 0) >= LEAST_LIKENESS]

    def score(skill: Skill) -> float:
        worker = by_name.get(skill.forwards_to or "", skill)
        return (
            likeness.get(skill.name, 0)
            + DECLARED * (wanted is not None and skill.effect == wanted)
            + WORDS * shared.get(skill.name, 0)
            + NAMED * (skill.effect is not None and f"_{skill.effect.subject}" in f"_{words}")
            + EXACT * (gist in _names_for(skill.name, skill.effect))
            + RELIABLE * worker.version.reliability
            - UNSOUND * worker.version.is_unsound
        )

    return sorted(skills, key=score, reverse=True)


def _gist(text: str) -> tuple[str, ...]:
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())
    return tuple(re.sub("e?s?$", "", it) for it in words if it not in SMALL_WORDS and it not in GETTING)


@lru_cache(8192)
def _names_for(name: str, effect: Effect | None) -> set[tuple[str, ...]]:
    """Its name, that without its verb, and its item."""
    item = effect.subject if effect and not effect.is_general else ""
    return {_gist(name), _gist(re.sub("^[a-z]+", "", name)), _gist(item)} - {()}


@lru_cache(8192)
def _summary(name: str, description: str, effect: Effect | None, code: str) -> str:
    """What a skill does. Others' descriptions dwell on how, so its name and what it yields come first."""
    if effect and (purpose := purpose_of(effect.subject)) and purpose in description:
        return description
    words = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|_", " ", name).lower()
    if effect and not effect.is_general:
        things = [effect.subject]
    else:  # The game's names that its code uses and its own name speaks of.
        used = dict.fromkeys(re.findall(r"""["'.]([a-z_]{3,})\b""", code))
        things = [
            it
            for it in used
            if purpose_of(it) and set(it.split("_")) & {*words.split(), words.split()[-1][:-1]}
        ]
    purposes = [f"{thing.replace('_', ' ')}, {purpose_of(thing) or ''}" for thing in things[:2]]
    return f"{words}: {'; '.join(purposes)}. {description[:200]}"


def shared_words(texts: dict[str, str], query: str) -> dict[str, float]:
    """BM25 over word stems, with the best match as 1."""
    words = [f'"{word}"' for word in re.findall(r"[^\W_]+", query.lower()) if word not in SMALL_WORDS]
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE VIRTUAL TABLE skills USING fts5(name UNINDEXED, text, tokenize=porter)")
        db.executemany("INSERT INTO skills VALUES (?, ?)", texts.items())
        found = dict(db.execute("SELECT name, rank FROM skills(?)", (" OR ".join(words[:100]) or '""',)))
    best = min(found.values(), default=1)
    return {name: rank / best for name, rank in found.items()}
