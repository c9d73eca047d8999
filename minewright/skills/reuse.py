"""The part of a library that one run may use, and how it grows from what the game says."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

from minewright.bridge.messages import Outcome
from minewright.curriculum.planner.needs import needs_hold
from minewright.curriculum.planner.tree import Step
from minewright.errors import BadInputError
from minewright.game.observation import Observation
from minewright.skills.generalise.rewriting import Rewriter, effect_of
from minewright.skills.generalise.trial import Trial
from minewright.skills.library import Library
from minewright.skills.store.skill import Author, Skill

RETRIEVED = 5


class Retriever(Protocol):
    def retrieve(self, query: str, skills: list[Skill]) -> list[Skill]:
        """Those of the skills that the writer should see, best first. It is shown the first five."""
        ...


class Reuse:
    """A run with a model never uses the baseline's skills: template code must not pass for the model's."""

    def __init__(self, library: Library, author: Author, retriever: Retriever | None = None) -> None:
        self.library = library
        self._author = author
        self._retriever = retriever

    def rewriter(self, step: Step) -> Rewriter:
        skills = self.library.skills()
        damaged = set(self.library.damaged)
        # Those that call a damaged skill would fail, through no fault of their own.
        while (
            callers := {skill.name for skill in skills if damaged and damaged & skill.source.calls} - damaged
        ):
            damaged |= callers
        known = {skill.name: skill for skill in skills if self.may_use(skill) and skill.name not in damaged}
        taken = {skill.name for skill in skills}
        return Rewriter(step, self._author, known, taken, damaged, self._may_replace)

    def known_ways(self, step: Step, observation: Observation) -> Iterator[Trial]:
        """What to try before the model is asked. Each is chosen only once the last has been judged."""
        tried: set[str] = set()
        while True:
            rewriter = self.rewriter(step)
            fits = [
                skill
                for skill in rewriter.known.values()
                if _fits(skill, step, observation) and rewriter.worker(skill).version.digest not in tried
            ]
            if not fits:
                break
            best = max(fits, key=lambda skill: _standing(rewriter.worker(skill)))
            tried.add(rewriter.worker(best).version.digest)
            yield from rewriter.reuse(best)
        if not tried and (trial := rewriter.adapt()):
            yield trial

    def similar(self, step: Step, query: str) -> list[Skill]:
        """Five skills with code of their own. A general one follows the name that led to it."""
        known = self.rewriter(step).known
        if self._retriever:
            found = self._retriever.retrieve(query, list(known.values()))
        else:
            found = self.library.search(query, len(self.library.skills()), effect_of(step))
        shown: dict[str, list[Skill]] = {}
        for skill in found:
            worker = known.get(skill.forwards_to or skill.name)
            if worker and skill.name in known and len(shown) < RETRIEVED:
                shown.setdefault(worker.name, [skill, worker] if skill.forwards_to else [skill])
        return [skill for group in shown.values() for skill in group]

    def learn(self, trial: Trial, outcome: Outcome, minecraft: str) -> list[Skill]:
        """Keeps what has just worked, and returns the skills that are new or changed."""
        stored = {}
        if trial.drafts and all(
            self._may_replace(trial.known[name]) for name in trial.changed.keys() & trial.known
        ):
            stored = self.library.store_together(trial.drafts, trial.known)
        ran = {name: skill for name, skill in trial.known.items() if name not in trial.changed} | stored
        for name in trial.helpers(outcome):
            if name in ran:
                self.library.record(ran[name], minecraft, worked=True)
        return list(stored.values())

    def charge(self, skill: Skill, minecraft: str) -> Skill | None:
        """Records a failure. If the version that it replaced did better, returns the skill rolled back."""
        ran, skill = skill.version.digest, self.library.record(skill, minecraft, worked=False)
        now, old = skill.version, skill.numbered(skill.version.replaced)
        if now.digest != ran or not old or not old.successes or old.reliability <= now.reliability:
            return None
        # Its callers may pass what only the new version takes.
        fit = set(now.parameters) <= set(old.parameters) or now.how == "edited"
        usable = old.author.kind != "baseline" or self._author.kind == "baseline"
        # A person may be editing or removing it at this moment.
        with suppress(BadInputError):
            return self.library.roll_back(skill, old.number) if fit and usable else None
        return None

    def may_use(self, skill: Skill) -> bool:
        return self._author.kind == "baseline" or skill.version.author.kind != "baseline"

    def _may_replace(self, skill: Skill) -> bool:
        return self._author.kind != "baseline" or skill.version.author.kind == "baseline"


def _fits(skill: Skill, step: Step, observation: Observation) -> bool:
    if not skill.effect or (skill.effect.kind, skill.effect.subject) != (step.goal.kind, step.goal.subject):
        return False
    # A skill that takes no count can still make one of something.
    ignored = {key: value for key, value in step.arguments.items() if key not in skill.version.parameters}
    takes_them = ignored in ({}, {"count": 1})
    same_way = not skill.example or skill.example.method == step.method
    return same_way and takes_them and needs_hold(skill.needs, observation)


def _standing(skill: Skill) -> tuple[bool, float]:
    """What a person has just written goes first, or it would never get its chance."""
    version = skill.version
    return version.author.kind == "user" and not version.successes + version.failures, version.reliability
