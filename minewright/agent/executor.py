"""One step of a plan, done with a skill that is known or with one that is written for it."""

from contextlib import nullcontext
from dataclasses import dataclass

from minewright.agent.candidates import Candidate, Candidates
from minewright.agent.chat.owner import Owner
from minewright.agent.dryrun.runs import DryRuns
from minewright.agent.judge import Judge
from minewright.agent.last_try import last_try
from minewright.agent.learner import Learner
from minewright.agent.limits import Allowance
from minewright.agent.memory.advice import Advice
from minewright.agent.observer import Observer
from minewright.agent.reconnect import Reconnector
from minewright.agent.worksite import Worksite
from minewright.agent.writer.vetting import is_going_in_circles
from minewright.bridge.body import Body, CutShort
from minewright.bridge.clock import Clock
from minewright.bridge.messages import Outcome, Program
from minewright.curriculum.goals import FreeText, Open, Reach
from minewright.curriculum.planner.final_steps import going
from minewright.curriculum.planner.needs import needs_hold
from minewright.curriculum.planner.tree import Step
from minewright.curriculum.selection.night import is_bedtime
from minewright.game.location import Position
from minewright.game.observation import Inventory, Observation
from minewright.game.places import BlockChange
from minewright.journal import events
from minewright.journal.events import Attempt
from minewright.journal.store import Journal
from minewright.skills.generalise.trial import Blame, Trial
from minewright.skills.reuse import Reuse

TRIES_PER_STEP = 4
ROOM_FOR_A_PORTAL = 10
"""Its skill picks a site close by, and cannot tell where a homestead's margin runs."""
DUSK = "broke off, as night is falling"
LEVELLING = "async function level({ size }) { return await clearGround(size); }"
GO_UP = "async function surface() { await goUp(); }"
GO_TO = "async function goThere({ x, y, z }) { await goTo({ x, y, z }); }"


@dataclass
class Executor:
    body: Body
    clock: Clock
    observer: Observer
    judge: Judge
    candidates: Candidates
    dry_runs: DryRuns
    learner: Learner
    reuse: Reuse
    worksite: Worksite
    journal: Journal
    allowance: Allowance
    advice: Advice
    owner: Owner
    reconnector: Reconnector

    def achieve(self, step: Step, keep: Inventory) -> Attempt:
        """Does one step with a known skill if it can, and else with a new one. Returns the last try."""
        if isinstance(step.goal, FreeText):
            if not self.worksite.part(step.goal) and (fault := self._begin(step, step.goal, keep)):
                return Attempt(name="clearGround", code="", outcome=Outcome(error=fault))
            step = self.worksite.briefed(step)
        attempts = self._attempts(step, keep)
        if attempts[-1].flaw:
            self.learner.fold(step, attempts)
        elif not (attempts[-1].met or attempts[-1].is_excused):
            self.advice.learn(step, attempts)
        return attempts[-1]

    def _begin(self, step: Step, goal: FreeText, keep: Inventory) -> str | None:
        """Fixes a sentence's x, y, z, so that every try works on the same spot. Returns any fault."""
        corner = self.worksite.corner(goal, self.observer.seen)
        if goal.call and goal.call.ground:
            program = Program(code=LEVELLING, arguments={"size": goal.call.ground}, keep=keep)
            outcome = self.play(program, step, is_work=False)
            self.observer.look()
            if outcome.error:
                self.allowance.check()
                return outcome.error
            corner = Position.model_validate(outcome.value)
        self.journal.emit(events.PartBegun(text=goal.text, corner=corner))
        return None

    def _attempts(self, step: Step, keep: Inventory) -> list[Attempt]:
        if last := self._taken_up_again(step, keep):
            if last.met or last.is_excused:
                return [last]
            return self._written(step, keep, [last], None)
        earlier = (
            last_try(self.journal, step) if step.is_tactical and not self.reuse.only_transcribes else None
        )
        if attempts := self._gone_on_with(earlier, step, keep):
            return attempts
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
                attempt = self._try(Candidate(trial.name, code, trial), step, keep, reused=True)
                if _deserves_another_go(trial, attempt, step):
                    attempt = self._try(Candidate(trial.name, code, trial), step, keep, reused=True)
                if attempt.met or attempt.is_excused:
                    return [attempt]
            if not trial.guess:  # A wrong guess is nothing to repair.
                failures, blame = [attempt], _blame(trial, attempt)
        if step.is_tactical and self.reuse.only_transcribes:
            return failures or [Attempt(name="", code="", outcome=Outcome(error="no known skill fits"))]
        return self._written(
            step, keep, failures or ([earlier] if isinstance(earlier, Attempt) else []), blame
        )

    def _gone_on_with(
        self, earlier: Attempt | events.SkillStarted | None, step: Step, keep: Inventory
    ) -> list[Attempt]:
        """Code that was cut short has been paid for. Code that got the bot killed is mended first."""
        if isinstance(earlier, events.SkillStarted):
            trial = self.reuse.rewriter(step).written(earlier.code)
            last = self._try(Candidate(earlier.name, earlier.code, trial), step, keep, reused=False)
            return [last] if last.met or last.is_excused else self._written(step, keep, [last], None)
        return (
            self._written(step, keep, [earlier], None)
            if earlier and earlier.cause == events.Cause.DEATH
            else []
        )

    def _taken_up_again(self, step: Step, keep: Inventory) -> Attempt | None:
        """A sentence that was cut short may be finished already, and its code has been paid for."""
        if not (part := self.worksite.part(step.goal)):
            return None
        rewriter = self.reuse.rewriter(step)
        trial = rewriter.written(part.code) if part.code else None
        done = Attempt(name=rewriter.name, code=part.code, outcome=Outcome(), met=True)
        if part.is_done:
            return done
        if part.is_unjudged and part.changed and self.judge.criticise(step, part.began).met:
            if trial:
                self.learner.keep(trial, step, done)
            else:
                self.journal.emit(done)
            return done
        return self._try(Candidate(trial.name, part.code, trial), step, keep, reused=False) if trial else None

    def _written(
        self, step: Step, keep: Inventory, failures: list[Attempt], blame: Blame | None
    ) -> list[Attempt]:
        for _ in range(TRIES_PER_STEP):
            if failures and isinstance(step.goal, FreeText):
                step = self.worksite.briefed(step)
            best = self.candidates.best(step, keep, failures, blame)
            attempt = self._try(best, step, keep, reused=False)
            failures = [*failures, attempt]
            if best.trial:
                blame = _blame(best.trial, attempt) or blame
                if attempt.worked:
                    self.advice.settle(step, best.trial.worker)
            if (
                attempt.met
                or attempt.is_excused
                or is_going_in_circles(failures)
                or self.judge.is_stuck(step)
            ):
                break
        return failures

    def _try(self, candidate: Candidate, step: Step, keep: Inventory, *, reused: bool) -> Attempt:
        trial, finding, before = candidate.trial, candidate.finding, self.observer.seen
        self.journal.emit(
            events.SkillStarted(name=candidate.name, code=candidate.code, goal=step.goal, reused=reused)
        )
        # A step for an item can do little harm. A sentence or a portal can spend much, and scar the land.
        is_costly = isinstance(step.goal, FreeText) or (step.is_tactical and not reused)
        if trial and not finding and is_costly and trial.proof != "passed":
            finding = self.dry_runs.here(trial, step, before, keep)
        if finding and finding.result == "failed":
            attempt = Attempt(
                name=candidate.name,
                code=candidate.code,
                outcome=finding.outcome,
                critique=finding.why,
                dry=True,
            )
        else:
            assert trial
            attempt = self._played(trial, candidate.code, step, keep)
        # What came true while the model thought, such as a drop that rolled into reach, proves no skill.
        if trial and attempt.worked and not step.goal.is_met(before):
            self.learner.keep(trial, step, attempt)
            return attempt
        culprit = None
        is_cut_short = min(self.allowance.real_seconds(), self.allowance.game_seconds()) <= 0
        if trial and not (attempt.worked or attempt.is_excused or is_cut_short):
            culprit = trial.culprit(attempt.outcome, supplied=_is_supplied(step, before))
        if culprit:
            attempt.charged, attempt.charged_digest = culprit.name, culprit.version.digest
        self.journal.emit(attempt)
        if culprit and (restored := self.reuse.charge(culprit, self.body.version)):
            self.journal.emit(events.SkillRolledBack(name=restored.name, version=restored.current))
        return attempt

    def _played(self, trial: Trial, code: str, step: Step, keep: Inventory) -> Attempt:
        before = self.observer.seen
        outcome = self._run(trial, step, keep)
        verdict = self.judge.verdict(step, before, outcome)
        return Attempt(
            name=trial.name,
            code=code,
            library=trial.changed,
            outcome=outcome,
            change=_change(before.inventory, self.observer.seen.inventory),
            moved=self.observer.seen.position.distance_to(before.position),
            met=verdict.met,
            cause=verdict.cause,
            critique=verdict.critique,
        )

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
        program.reused = step.reused
        program.room = ROOM_FOR_A_PORTAL * (step.goal == Open(portal="nether_portal"))
        # Code that has never worked runs to its end, or nothing would show that it does.
        is_proven = trial.proof == "passed"
        program.may_leave = step.may_leave and is_proven
        is_outing = step.method not in ("craft", "smelt")
        return self.play(program, step, ends_at_dusk=step.ends_at_dusk and is_proven and is_outing)

    def play(
        self, program: Program, step: Step, *, is_work: bool = True, ends_at_dusk: bool = False
    ) -> Outcome:
        """Runs it in the real game, until it ends, its time is up or the owner interrupts."""
        began, seconds, limit = self.clock.now(), step.time_limit, self.allowance.game_seconds()

        def reason_to_stop() -> str | None:
            if self.clock.now() > began + seconds:
                return f"timed out after {seconds:g} game seconds"
            if self.clock.now() > began + limit:  # A server that lags gets there later, so ask it.
                self.observer.look()
            if ends_at_dusk and is_bedtime(self.journal.state.observation or self.observer.seen):
                return DUSK
            return "interrupted" if self.owner.listen() or self.allowance.game_seconds() <= 0 else None

        try:
            with nullcontext() if step.goal.is_standing else self.clock.fast(self.body):
                outcome = self.body.run(program, self.allowance.real_seconds(), reason_to_stop)
        except CutShort as interrupt:
            self._note_work(step, interrupt.outcome.changed * is_work)
            raise
        if ends_at_dusk and DUSK in (outcome.error or ""):
            outcome.error, outcome.left = None, DUSK
        self._note_work(step, outcome.changed * is_work)
        self.owner.raise_if_interrupted()
        return outcome

    def play_fixed(self, program: Program, step: Step) -> str | None:
        """A program of the agent's own, which is safe to run twice. Returns its error."""
        outcome = self.reconnector.kept(lambda: self.play(program, step))
        self.reconnector.kept(self.observer.look)
        self.allowance.check()
        return outcome.error

    def go_to(self, there: Position, keep: Inventory) -> str | None:
        here = self.observer.seen.location
        trip = going(there.within(here.dimension), here)
        step = Step(
            goal=Reach(where=there, dimension=here.dimension),
            method=trip.verb,
            gain=1,
            seconds=round(trip.effort),
        )
        if trip.verb == "return":
            self.play_fixed(Program(code=GO_UP, keep=keep), step)
        return self.play_fixed(Program(code=GO_TO, arguments=step.arguments, keep=keep), step)

    def _note_work(self, step: Step, changed: list[BlockChange]) -> None:
        """What gathering, walking and levelling do to the land is no part of the work."""
        if self.journal.state.work and step.goal.kind in ("free", "place", "blueprint") and changed:
            self.journal.emit(events.Built(changed=changed))


def _deserves_another_go(trial: Trial, attempt: Attempt, step: Step) -> bool:
    """A sheep strays or a click is lost. A sentence's skill that is told where to work goes on from there."""
    got_somewhere = bool(attempt.outcome.changed) and not attempt.dry and "x" in trial.parameters
    return isinstance(step.goal, FreeText) and got_somewhere and not (attempt.met or attempt.is_excused)


def _blame(trial: Trial, attempt: Attempt) -> Blame | None:
    return Blame(trial, trial.known[attempt.charged]) if attempt.charged else None


def _is_supplied(step: Step, seen: Observation) -> bool:
    """Whether the bot had what the plan meant it to have, and the plan knew of anything that it needs."""
    held = all(seen.inventory.get(item, 0) >= count for item, count in step.uses.items())
    return held and needs_hold(step.needs, seen) and bool(step.instructions)


def _change(before: Inventory, after: Inventory) -> Inventory:
    return {item: gain for item in before | after if (gain := after.get(item, 0) - before.get(item, 0))}
