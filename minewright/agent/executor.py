"""One step of a plan, done with a skill that is known or with one that is written for it."""

import time
from dataclasses import dataclass
from functools import partial

from minewright.agent.chat.owner import Owner
from minewright.agent.judge import Judge, seconds_for
from minewright.agent.limits import Allowance
from minewright.agent.memory.advice import Advice
from minewright.agent.observer import Observer
from minewright.agent.reconnect import Reconnector
from minewright.agent.writer.vetting import is_going_in_circles, vet
from minewright.agent.writer.writers import Task, Writer
from minewright.bridge.body import Body, CutShort
from minewright.bridge.clock import Clock
from minewright.bridge.messages import Outcome, Program
from minewright.curriculum.planner.needs import needs_hold
from minewright.curriculum.planner.tree import Step
from minewright.game.observation import Inventory, Observation
from minewright.journal import events
from minewright.journal.events import Attempt
from minewright.journal.store import Journal
from minewright.skills.generalise.trial import Blame, Trial
from minewright.skills.reuse import Reuse

TRIES_PER_STEP = 4


@dataclass
class Executor:
    body: Body
    clock: Clock
    observer: Observer
    judge: Judge
    writer: Writer
    reuse: Reuse
    journal: Journal
    allowance: Allowance
    advice: Advice
    owner: Owner
    reconnector: Reconnector

    def achieve(self, step: Step, keep: Inventory) -> Attempt:
        """Does one step with a known skill if it can, and else with a new one. Returns the last try."""
        failures: list[Attempt] = []
        blame = None
        for trial in self.reuse.known_ways(step, self.observer.seen):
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
                attempt = self._try(trial, code, step, keep)
                if attempt.met or attempt.is_excused:
                    return attempt
            if not trial.guess:  # A wrong guess is nothing to repair.
                failures, blame = [attempt], _blame(trial, attempt)
        for _ in range(TRIES_PER_STEP):
            attempt, blame = self._write(step, keep, failures, blame)
            if attempt.met or attempt.is_excused:
                return attempt
            failures.append(attempt)
            if is_going_in_circles(failures) or self.judge.is_stuck(step):
                break
        self.advice.learn(step, failures)
        return attempt

    def _write(
        self, step: Step, keep: Inventory, failures: list[Attempt], blame: Blame | None
    ) -> tuple[Attempt, Blame | None]:
        self.reconnector.kept(self.owner.heed)
        self.allowance.check_before_writing()
        rewriter = self.reuse.rewriter(step)
        retrieve, advice = partial(self.reuse.similar, step), self.advice.on(step.goal, step.method)
        task = Task(
            rewriter.name,
            step,
            self.observer.seen,
            failures,
            blame.culprit if blame else None,
            retrieve,
            advice,
        )
        reply = self.writer.write(task)
        self.reconnector.kept(
            self.observer.look
        )  # The reply is paid for, so it outlives a fault in the meantime.
        code, fault = vet(reply, task, list(rewriter.known), self.body)
        self.journal.emit(events.SkillStarted(name=task.name, code=code, goal=step.goal, reused=False))
        if fault:
            attempt = Attempt(name=task.name, code=code, outcome=Outcome(error=fault))
            self.journal.emit(attempt)
            return attempt, blame
        trial = rewriter.written(code, blame)
        attempt = self._try(trial, code, step, keep)
        if attempt.worked:
            self.advice.settle(step, trial.worker)
        return attempt, _blame(trial, attempt) or blame

    def _try(self, trial: Trial, code: str, step: Step, keep: Inventory) -> Attempt:
        before = self.observer.seen
        outcome = self._run(trial, step, keep)
        verdict = self.judge.verdict(step, before, outcome)
        attempt = Attempt(
            name=trial.name,
            code=code,
            library=trial.changed,
            outcome=outcome,
            change=_change(before.inventory, self.observer.seen.inventory),
            moved=self.observer.seen.position.distance_to(before.position),
            **verdict._asdict(),
        )
        culprit = None
        if not attempt.worked and not attempt.is_excused:
            culprit = trial.culprit(outcome, supplied=_is_supplied(step, before))
            attempt.charged = culprit.name if culprit else None
        # What came true while the model thought, such as a drop that rolled into reach, proves no skill.
        is_proved = attempt.worked and not step.goal.is_met(before)
        # Stored before its success is told, so that no kill falls between the two.
        learned = self.reuse.learn(trial, outcome, self.body.version) if is_proved else []
        self.journal.emit(attempt)
        for skill in learned:
            self.journal.emit(
                events.SkillStored(name=skill.name, version=skill.current, how=skill.version.how)
            )
        if culprit and (restored := self.reuse.charge(culprit, self.body.version)):
            self.journal.emit(events.SkillRolledBack(name=restored.name, version=restored.current))
        return attempt

    def _run(self, trial: Trial, step: Step, keep: Inventory) -> Outcome:
        self.reconnector.kept(self.owner.heed)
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
        return self.play(program, step)

    def play(self, program: Program, step: Step) -> Outcome:
        """Runs it in the real game, until it ends, its time is up or the owner interrupts."""
        timeout = min(seconds_for(step) / self.clock.pace, self.allowance.real_seconds())
        limit_is_due = time.monotonic() + self.allowance.game_seconds() / self.clock.pace

        def reason_to_stop() -> str | None:
            if time.monotonic() > limit_is_due:  # A server that lags gets there later, so ask it.
                self.observer.look()
            return "interrupted" if self.owner.listen() or self.allowance.game_seconds() <= 0 else None

        try:
            with self.clock.fast():
                outcome = self.body.run(program, timeout, reason_to_stop)
        except CutShort as interrupt:
            self._note_work(step, interrupt.outcome)
            raise
        self._note_work(step, outcome)
        self.owner.raise_if_interrupted()
        return outcome

    def _note_work(self, step: Step, outcome: Outcome) -> None:
        """What gathering and walking do to the land is no part of the work."""
        if self.journal.state.work and step.goal.kind in ("free", "place", "blueprint") and outcome.changed:
            self.journal.emit(events.Built(changed=outcome.changed))


def _blame(trial: Trial, attempt: Attempt) -> Blame | None:
    return Blame(trial, trial.known[attempt.charged]) if attempt.charged else None


def _is_supplied(step: Step, seen: Observation) -> bool:
    """Whether the bot had what the plan meant it to have, and the plan knew of anything that it needs."""
    held = all(seen.inventory.get(item, 0) >= count for item, count in step.uses.items())
    return held and needs_hold(step.needs, seen) and bool(step.instructions)


def _change(before: Inventory, after: Inventory) -> Inventory:
    return {item: gain for item in before | after if (gain := after.get(item, 0) - before.get(item, 0))}
