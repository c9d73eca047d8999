"""One step of a plan, done with a skill that is known or with one that is written for it."""

import time
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Protocol

from minewright.agent import events
from minewright.agent.events import Attempt
from minewright.agent.journal import Journal
from minewright.agent.lifeline import Lifeline
from minewright.agent.limits import Allowance
from minewright.agent.memory.advice import Advice
from minewright.agent.owner import Owner
from minewright.agent.pace import PacedBody
from minewright.agent.vetting import is_going_in_circles, vet
from minewright.agent.writer import Task, Writer
from minewright.bridge.body import CutShort
from minewright.bridge.messages import Inventory, Observation, Outcome, Program
from minewright.curriculum.needs import needs_hold
from minewright.curriculum.tree import Step
from minewright.skills.repertoire import Repertoire
from minewright.skills.trial import Blame, Trial

TRIES_PER_STEP = 4
SECONDS_PER_STEP, PATIENCE = 600, 3


def seconds_for(step: Step) -> float:
    """The game seconds that one try gets."""
    return SECONDS_PER_STEP + PATIENCE * step.seconds


class Verdict(NamedTuple):
    met: bool
    mishap: bool = False
    critique: str = ""


class Referee(Protocol):
    seen: Observation

    def look(self) -> None: ...

    def is_stuck(self, step: Step) -> bool: ...

    def judge(self, step: Step, before: Observation, outcome: Outcome) -> Verdict:
        """Looks again, and says what came of a skill."""
        ...


@dataclass
class Practice:
    body: PacedBody
    writer: Writer
    repertoire: Repertoire
    journal: Journal
    allowance: Allowance
    advice: Advice
    owner: Owner
    lifeline: Lifeline

    def achieve(self, step: Step, keep: Inventory, referee: Referee) -> Attempt:
        """Does one step with a known skill if it can, and else with a new one. Returns the last try."""
        failures: list[Attempt] = []
        blame = None
        for trial in self.repertoire.known_ways(step, referee.seen):
            code = trial.library[trial.name]
            if correction := self.advice.overdue(step, trial.worker):
                # It was written before the owner spoke, so it goes back to the model first.
                attempt = Attempt(
                    name=trial.name, code=code, outcome=Outcome(), met=True, critique=correction
                )
                attempt.charged = trial.worker
            else:
                self.journal.emit(
                    events.SkillStarted(name=trial.name, code=code, goal=step.goal, reused=True)
                )
                attempt = self._try(trial, code, step, keep, referee)
                if attempt.met or attempt.mishap:
                    return attempt
            if not trial.guess:  # A wrong guess is nothing to repair.
                failures, blame = [attempt], _blame(trial, attempt)
        for _ in range(TRIES_PER_STEP):
            attempt, blame = self._write(step, keep, failures, blame, referee)
            if attempt.met or attempt.mishap:
                return attempt
            failures.append(attempt)
            if is_going_in_circles(failures) or referee.is_stuck(step):
                break
        self.advice.learn(step, failures)
        return attempt

    def _write(
        self, step: Step, keep: Inventory, failures: list[Attempt], blame: Blame | None, referee: Referee
    ) -> tuple[Attempt, Blame | None]:
        self.lifeline.kept(self.owner.heed)
        self.allowance.check_before_writing()
        rewriter = self.repertoire.rewriter(step)
        retrieve, advice = partial(self.repertoire.similar, step), self.advice.on(step.goal, step.method)
        task = Task(
            rewriter.name, step, referee.seen, failures, blame.culprit if blame else None, retrieve, advice
        )
        reply = self.writer.write(task)
        self.lifeline.kept(referee.look)  # The reply is paid for, so it outlives a fault in the meantime.
        code, fault = vet(reply, task, list(rewriter.known), self.body)
        self.journal.emit(events.SkillStarted(name=task.name, code=code, goal=step.goal, reused=False))
        if fault:
            attempt = Attempt(name=task.name, code=code, outcome=Outcome(error=fault))
            self.journal.emit(attempt)
            return attempt, blame
        trial = rewriter.written(code, blame)
        attempt = self._try(trial, code, step, keep, referee)
        if attempt.worked:
            self.advice.settle(step, trial.worker)
        return attempt, _blame(trial, attempt) or blame

    def _try(self, trial: Trial, code: str, step: Step, keep: Inventory, referee: Referee) -> Attempt:
        before = referee.seen
        outcome = self._run(trial, step, keep, referee)
        verdict = referee.judge(step, before, outcome)
        attempt = Attempt(
            name=trial.name,
            code=code,
            library=trial.changed,
            outcome=outcome,
            change=_change(before.inventory, referee.seen.inventory),
            moved=referee.seen.position.distance_to(before.position),
            **verdict._asdict(),
        )
        culprit = None
        if not attempt.worked and not attempt.mishap:
            culprit = trial.culprit(outcome, supplied=_is_supplied(step, before))
            attempt.charged = culprit.name if culprit else None
        # What came true while the model thought, such as a drop that rolled into reach, proves no skill.
        is_proved = attempt.worked and not step.goal.is_met(before)
        # Stored before its success is told, so that no kill falls between the two.
        learned = self.repertoire.learn(trial, outcome, self.body.version) if is_proved else []
        self.journal.emit(attempt)
        for skill in learned:
            self.journal.emit(
                events.SkillStored(name=skill.name, version=skill.current, how=skill.version.how)
            )
        if culprit and (restored := self.repertoire.charge(culprit, self.body.version)):
            self.journal.emit(events.SkillRolledBack(name=restored.name, version=restored.current))
        return attempt

    def _run(self, trial: Trial, step: Step, keep: Inventory, referee: Referee) -> Outcome:
        self.lifeline.kept(self.owner.heed)
        library = trial.library
        stored = None if trial.name in trial.changed else trial.known[trial.name]
        # An edit or an import has not been through the checks that a writer's code has.
        if (
            stored
            and not stored.version.successes
            and (fault := self.body.check(stored.code, list(library)).error)
        ):
            return Outcome(error=fault)
        program = Program(
            code=library[trial.name], arguments=step.arguments, library=library, keep=keep, spend=step.uses
        )
        timeout = min(seconds_for(step) / self.body.pace, self.allowance.real_seconds())
        limit_is_due = time.monotonic() + self.allowance.game_seconds() / self.body.pace

        def reason_to_stop() -> str | None:
            if time.monotonic() > limit_is_due:  # A server that lags gets there later, so ask it.
                referee.look()
            return "interrupted" if self.owner.listen() or self.allowance.game_seconds() <= 0 else None

        try:
            outcome = self.body.run(program, timeout, reason_to_stop)
        except CutShort as interrupt:
            self._note_work(step, interrupt.outcome)
            raise
        self._note_work(step, outcome)
        self.owner.raise_if_interrupted()
        return outcome

    def _note_work(self, step: Step, outcome: Outcome) -> None:
        """What gathering and walking do to the land is no part of the work."""
        if self.journal.state.work and step.goal.kind in ("free", "place") and outcome.changed:
            self.journal.emit(events.Built(changed=outcome.changed))


def _blame(trial: Trial, attempt: Attempt) -> Blame | None:
    return Blame(trial, trial.known[attempt.charged]) if attempt.charged else None


def _is_supplied(step: Step, seen: Observation) -> bool:
    """Whether the bot had what the plan meant it to have, and the plan knew of anything that it needs."""
    held = all(seen.inventory.get(item, 0) >= count for item, count in step.uses.items())
    return held and needs_hold(step.needs, seen) and bool(step.instructions)


def _change(before: Inventory, after: Inventory) -> Inventory:
    return {item: gain for item in before | after if (gain := after.get(item, 0) - before.get(item, 0))}
