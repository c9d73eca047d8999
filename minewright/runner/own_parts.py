"""Fits a user's plain functions to the agent's protocols, so that those can change and the API need not."""

from collections.abc import Callable
from dataclasses import dataclass

from minewright.agent.critic import Evidence, Judgement
from minewright.agent.writer.task import Task
from minewright.curriculum.goals import Goal
from minewright.curriculum.planner.game import Game
from minewright.curriculum.reading.assignment import read_goals
from minewright.curriculum.selection.progress import Progress
from minewright.curriculum.selection.proposer import Proposal
from minewright.game.observation import Observation
from minewright.journal.events import Event, Joined
from minewright.journal.store import Journal
from minewright.llm.backend import Reply
from minewright.runner.assembly import Parts
from minewright.skills.store.skill import Author, Skill

Chooses = Callable[[Observation, Progress], str | None]
Writes = Callable[[Task], str]
Judges = Callable[[Evidence], Judgement]
Retrieves = Callable[[str, list[Skill]], list[Skill]]


def own_parts(
    journal: Journal,
    curriculum: Chooses | None,
    writer: Writes | None,
    critic: Judges | None,
    retriever: Retrieves | None,
) -> Parts:
    return Parts(
        curriculum=_Curriculum(curriculum, journal) if curriculum else None,
        writer=_Writer(writer) if writer else None,
        critic=_Critic(critic) if critic else None,
        retriever=_Retriever(retriever) if retriever else None,
    )


class _Curriculum:
    def __init__(self, choose: Chooses, journal: Journal) -> None:
        self._choose, self._journal = choose, journal
        self._waiting: list[Goal] = []
        journal.listeners.append(self._learn_the_version)

    def propose(self, observation: Observation, progress: Progress) -> Proposal | None:
        if not self._waiting:  # One answer may name several goals, as "iron tools" does.
            if (text := self._choose(observation, progress)) is None:
                return None
            played_with = self._journal.state.configured
            has_model = bool(played_with and set(played_with.models.values()) - {"none"})
            self._waiting = read_goals([text], self._game, free_text=has_model)
        return Proposal(goal=self._waiting.pop(0), reason="chosen by your curriculum")

    def _learn_the_version(self, event: Event) -> None:
        if isinstance(event, Joined):
            self._game = Game.load(event.minecraft)


@dataclass
class _Writer:
    code_for: Writes
    author: Author = Author(kind="user")  # noqa: RUF009 (it is frozen)

    def write(self, task: Task) -> Reply:
        return Reply(text=self.code_for(task))


@dataclass
class _Critic:
    verdict_on: Judges

    def judge(self, evidence: Evidence) -> Judgement:
        return self.verdict_on(evidence)


@dataclass
class _Retriever:
    choose: Retrieves

    def retrieve(self, query: str, skills: list[Skill]) -> list[Skill]:
        return self.choose(query, skills)
