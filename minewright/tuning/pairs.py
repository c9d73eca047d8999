"""The skills that the game verified in a run, with prompts that give only facts, as chats to tune on."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from minewright.agent.writer.briefing import Briefing, answer
from minewright.agent.writer.task import Task
from minewright.bench.skills.exercises import HELD_BACK_NAMES
from minewright.curriculum.planner.tree import SavedTree, Step
from minewright.game.data import GameData
from minewright.game.observation import Observation
from minewright.journal import events
from minewright.journal.store import Entry, Reader
from minewright.llm.prompt import Prompt
from minewright.runner.folder import RunFolder
from minewright.skills.generalise.naming import name_for
from minewright.skills.store.skill import ACTIONS
from minewright.skills.store.source import read

Chat = dict[str, list[dict[str, Any]]]
OBSERVED = re.compile(r"^((?:Inventory|Nearest \w+ \(distance\)): )(.*)", re.MULTILINE)
KINDS = (
    *(events.Joined, events.Observed, events.TreeChanged, events.ModelAsked),
    *(events.SkillStarted, events.DryRun, events.Attempt),
)


@dataclass
class Pairs:
    chats: list[Chat]
    held_back: int
    """How many more were left out, for naming what `bench skills` measures on."""

    @classmethod
    def of(cls, runs: list[RunFolder], *, short: bool = True) -> "Pairs":
        distinct = {repr(chat): chat for run in runs for chat in _chats(run, short)}.values()
        kept = [chat for chat in distinct if not HELD_BACK_NAMES & _words(chat)]
        return cls(kept, len(distinct) - len(kept))

    def __str__(self) -> str:
        left_out = f", leaving out {self.held_back} for naming what `bench skills` holds back"
        return f"{len(self.chats)} pair{'s' * (len(self.chats) != 1)}{left_out * bool(self.held_back)}"


@dataclass
class _Work:
    """Where one bot's work on a step stands."""

    seen: Observation | None = None
    tree: SavedTree | None = None
    asked: Prompt | None = None
    """The writer's last prompt, since a skill was last played in the real game."""
    answered: Prompt | None = None
    """The prompt that the skill in hand answers."""
    task: Task | None = None
    """For a planned step, with the tries that have failed."""
    dry_run_passed: bool = False

    def start(self, skill: events.SkillStarted) -> None:
        # Drafts that lost are recorded after all the prompts, and before the one that was played.
        self.answered, self.asked = None if skill.reused else self.asked, self.asked if skill.dry else None
        self.dry_run_passed = False
        failures = self.task.attempts if self.task and self.task.step.goal == skill.goal else []
        steps: Iterator[Step] = (
            node.step for node in (self.tree.nodes if self.tree else []) if node.state == "running"
        )
        step = next((it for it in steps if it.goal == skill.goal and it.instructions), None)
        self.task = (
            Task(name_for(step), step, self.seen, failures, None, lambda _: [])
            if step and self.seen
            else None
        )

    def is_verified(self, attempt: events.Attempt) -> bool:
        was_met = self.task and not attempt.dry and self.task.step.goal.is_met(self.task.observation)
        return attempt.worked and not (attempt.flaw or was_met) and (self.dry_run_passed or not attempt.dry)


def _chats(run: RunFolder, short: bool) -> Iterator[Chat]:
    library = {skill.name: skill.code for skill in run.library().list() if skill.version.successes}
    works: defaultdict[str, _Work] = defaultdict(_Work)
    entry: Entry[events.BaseEvent]
    with closing(Reader(run.path / "run.db")) as journal, journal.snapshot():
        for entry in journal.entries(*KINDS):
            work = works[entry.event.bot]
            match event := entry.event:
                case events.Joined():
                    work.seen = event.observation
                    briefing = Briefing(GameData.load(event.minecraft), short=short)
                case events.Observed():
                    work.seen = event.observation
                case events.TreeChanged():
                    work.tree = event.tree
                case events.ModelAsked() if event.prompt.role == "writer":
                    work.asked = event.prompt
                case events.SkillStarted():
                    work.start(event)
                case events.DryRun():
                    work.dry_run_passed = event.result == "passed"
                case events.Attempt():
                    yield from _judged(work, event, briefing, library)


def _judged(
    work: _Work, attempt: events.Attempt, briefing: Briefing, library: dict[str, str]
) -> Iterator[Chat]:
    task = work.task
    if not work.is_verified(attempt):
        if task and not attempt.is_excused and (attempt.flaw or attempt.outcome.error or not attempt.dry):
            task.attempts.append(attempt)
        return
    library |= attempt.library
    work.task = None
    if not task:
        # A step that no plan dictates is always asked for with facts.
        yield from [_chat(work.answered, attempt.code)] if work.answered else []
    elif code := _standing_alone(attempt.library.get(attempt.name, attempt.code), task.name, library):
        tasks = [replace(task, attempts=[]), *[task] * bool(task.attempts and work.answered)]
        # With examples before it a model has only to copy. Without them it learns what the facts call for.
        for each, examples in product(tasks, (True, False)):
            yield _chat(replace(briefing, examples=examples).prompt(each, []), code)


def _standing_alone(code: str, name: str, library: dict[str, str]) -> str | None:
    """As it would be written with an empty library. None if it leans on other skills."""
    source = read(code)
    if source.forwards_to in library:
        source = read(source.inlined(read(library[source.forwards_to])) or code)
    leans = source.takes_bot or (source.calls - ACTIONS) & {*library, source.forwards_to}
    return None if leans else source.renamed({source.name: name})


def _chat(prompt: Prompt, code: str) -> Chat:
    # The prompt's own replies are examples and failed tries. A weight of 0 keeps them from being learned.
    messages = [
        {"role": message.role, "content": re.sub(OBSERVED, _unnamed, message.content)}
        | ({"weight": 0} if message.role == "assistant" else {})
        for message in prompt.messages
    ]
    return {"messages": [*messages, answer(code.strip()).model_dump()]}


def _unnamed(line: re.Match[str]) -> str:
    """What merely lay near the bot, or in its bag, is no reason to lose a pair."""
    kept = (entry for entry in line[2].split(", ") if HELD_BACK_NAMES.isdisjoint(entry.split()))
    return line[1] + (", ".join(kept) or "none")


def _words(chat: Chat) -> set[str]:
    return {word for message in chat["messages"] for word in re.findall(r"\w+", message["content"])}
