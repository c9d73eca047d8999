"""What the library keeps of a success. Only a skill that does its job alone, elsewhere, is verified."""

from contextlib import suppress
from dataclasses import dataclass

from minewright.agent.candidates import Candidates
from minewright.agent.dryrun.runs import DryRuns, Finding
from minewright.agent.observer import Observer
from minewright.agent.worksite import Worksite
from minewright.curriculum.planner.instructions import as_javascript
from minewright.curriculum.planner.tree import Step
from minewright.errors import LimitReached
from minewright.journal import events
from minewright.journal.events import Attempt
from minewright.journal.store import Journal
from minewright.skills.generalise.trial import Trial
from minewright.skills.reuse import Reuse
from minewright.skills.store.skill import Proof, Skill
from minewright.skills.store.source import read

FOLDS = 2
PATCH = "It found the work begun by an earlier try, so it may be only a patch."


@dataclass
class Learner:
    reuse: Reuse
    dry_runs: DryRuns
    candidates: Candidates
    worksite: Worksite
    observer: Observer
    journal: Journal

    def keep(self, trial: Trial, step: Step, attempt: Attempt) -> None:
        """Records an attempt that worked. If its code cannot be kept, `attempt.flaw` says why."""
        proof = trial.proof or self._examine(trial, step, attempt)
        minecraft = self.observer.body.version
        is_refused = attempt.flaw and trial.drafts
        if is_refused and proof == "failed" and trial.origin and trial.origin.name not in trial.changed:
            self.reuse.library.record(trial.origin, minecraft, worked=False, proof=proof)
        # Stored before its success is told, so that no kill falls between the two.
        self._tell(attempt, [] if is_refused else self.reuse.learn(trial, attempt.outcome, minecraft, proof))

    def fold(self, step: Step, attempts: list[Attempt]) -> None:
        """The step is done, but by code that cannot be kept. The model is asked for the whole skill."""
        with suppress(LimitReached):
            for _ in range(FOLDS):
                draft = self.candidates.draft(step, attempts, None)
                self.journal.emit(
                    events.SkillStarted(
                        name=draft.name, code=draft.code, goal=step.goal, reused=False, dry=True
                    )
                )
                trial = draft.trial
                finding = self._alone(trial, step) if trial else draft.finding
                assert finding
                attempt = Attempt(name=draft.name, code=draft.code, outcome=finding.outcome, dry=True)
                if trial and finding.result != "failed":
                    attempt.met, attempt.outcome = True, finding.outcome.model_copy(update={"error": None})
                    self._tell(attempt, self._store(trial, finding))
                    break
                attempt.flaw = attempt.critique = finding.why
                self.journal.emit(attempt)
                attempts = [*attempts, attempt]

    def _examine(self, trial: Trial, step: Step, attempt: Attempt) -> Proof:
        finding, part = self._alone(trial, step), self.worksite.part(step.goal)
        if finding.result == "failed":
            attempt.flaw = finding.why
        elif finding.result == "cannot tell" and trial.drafts and part and part.is_patched:
            attempt.flaw = PATCH
        return finding.result

    def _alone(self, trial: Trial, step: Step) -> Finding:
        if _is_as_dictated(trial, step):
            return Finding("passed", minecraft=self.observer.body.version)
        return self.dry_runs.alone(trial, step, self.observer.seen)

    def _store(self, trial: Trial, finding: Finding) -> list[Skill]:
        """Code that has passed nowhere yet is kept with an empty record, and examined when it is used."""
        if finding.result == "passed":
            return self.reuse.learn(trial, finding.outcome, finding.minecraft, "passed")
        return list(self.reuse.store(trial).values())

    def _tell(self, attempt: Attempt, learned: list[Skill]) -> None:
        self.journal.emit(attempt)
        for skill in learned:
            version = skill.version
            self.journal.emit(
                events.SkillStored(
                    name=skill.name, version=skill.current, how=version.how, digest=version.digest
                )
            )


def _is_as_dictated(trial: Trial, step: Step) -> bool:
    """The planner's own instructions name no place, count or leftover, so a transcript needs no dry run."""
    if not step.instructions:
        return False
    dictated, worker = read(as_javascript(step, trial.name)), read(trial.library[trial.worker])
    return worker.skeleton == dictated.skeleton and all(
        slot.parameter or slot.value == theirs.value
        for slot, theirs in zip(worker.slots, dictated.slots, strict=True)
    )
