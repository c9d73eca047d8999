"""Gets a step's skill from its writer: one draft, or several of which the most promising goes on."""

from dataclasses import dataclass, replace
from functools import partial

from minewright.agent.dryrun.runs import DryRuns, Finding
from minewright.agent.limits import Allowance
from minewright.agent.memory.advice import Advice
from minewright.agent.observer import Observer
from minewright.agent.reconnect import Reconnector
from minewright.agent.writer.task import Task
from minewright.agent.writer.vetting import vet
from minewright.agent.writer.writers import Writer
from minewright.bridge.messages import Outcome
from minewright.curriculum.goals import FreeText, Goal, Hold
from minewright.curriculum.planner.tree import Step
from minewright.errors import LimitReached
from minewright.game.observation import Inventory
from minewright.journal import events
from minewright.journal.events import Attempt
from minewright.journal.store import Journal
from minewright.skills.generalise.trial import Blame, Trial
from minewright.skills.reuse import Reuse

RESULTS = ("failed", "cannot tell", "passed")


@dataclass
class Candidate:
    name: str
    code: str
    trial: Trial | None
    """None if the checks refused it."""
    finding: Finding | None = None
    votes: int = 1
    """How often the model wrote it."""

    @property
    def promise(self) -> tuple[float, ...]:
        """Of those that work, the commonest and then the quickest. Else the one that got furthest."""
        result, _, outcome, _ = self.finding or Finding("cannot tell")
        headway = -sum(outcome.spent.values()) if result == "passed" else len(outcome.changed)
        return bool(self.trial), RESULTS.index(result), not outcome.error, self.votes, headway


@dataclass
class Candidates:
    count: int
    writer: Writer
    reuse: Reuse
    dry_runs: DryRuns
    observer: Observer
    advice: Advice
    journal: Journal
    allowance: Allowance
    reconnector: Reconnector

    def best(self, step: Step, keep: Inventory, failures: list[Attempt], blame: Blame | None) -> Candidate:
        """The others go on the record, unplayed."""
        drafts = self._sampled(step, failures, blame)
        distinct: dict[str, Candidate] = {}
        for draft in drafts:
            first = distinct.setdefault("".join(draft.code.split()), draft)
            first.votes += first is not draft
        for draft in distinct.values():
            if draft.trial and len(distinct) > 1:
                draft.finding = self.dry_runs.here(draft.trial, step, self.observer.seen, keep)
        best = max(distinct.values(), key=lambda draft: draft.promise)
        for draft in drafts:
            if draft is not best:
                self._set_aside(draft, step)
        return best

    def draft(self, step: Step, failures: list[Attempt], blame: Blame | None, number: int = 0) -> Candidate:
        """`number` counts the drafts before it that are not on the record yet."""
        self.dry_runs.heed()
        with self.allowance.writing(number):
            return self._drafted(step, failures, blame, number)

    def _drafted(self, step: Step, failures: list[Attempt], blame: Blame | None, number: int) -> Candidate:
        rewriter = self.reuse.rewriter(step)
        retrieve, advice = partial(self.reuse.similar, step), self.advice.on(step.goal, step.method)
        culprit = blame.culprit if blame else None
        task = Task(rewriter.name, step, self.observer.seen, failures, culprit, retrieve, advice)
        reply = self.writer.write(replace(task, draft=number + 1, is_retry=bool(failures)))
        # The reply is paid for, so it outlives a fault in the meantime.
        self.reconnector.kept(self.observer.look)
        code, fault = vet(reply, task, list(rewriter.known), self.observer.body)
        if fault:
            return Candidate(task.name, code, None, Finding("failed", fault, Outcome(error=fault)))
        return Candidate(task.name, code, rewriter.written(code, blame))

    def would_fail(self, plan: list[Goal]) -> bool:
        """Tries its first sentence, if a known skill is to do it. The rest of a plan has no code yet."""
        first = next((part for part in plan if not isinstance(part, Hold)), None)
        if not (isinstance(first, FreeText) and first.call):
            return False
        step = Step(goal=first, method="do", gain=1)
        trial = next((it for it in self.reuse.known_ways(step, self.observer.seen) if not it.guess), None)
        return (
            trial is not None and self.dry_runs.as_planned(trial, step, self.observer.seen).result == "failed"
        )

    def _sampled(self, step: Step, failures: list[Attempt], blame: Blame | None) -> list[Candidate]:
        drafts: list[Candidate] = []
        try:
            while len(drafts) < self.count:
                drafts.append(self.draft(step, failures, blame, len(drafts)))
        except LimitReached:
            if not drafts:  # What has been paid for is still played.
                raise
        return drafts

    def _set_aside(self, draft: Candidate, step: Step) -> None:
        finding = draft.finding or Finding("cannot tell")
        why = finding.why if finding.result == "failed" else "Another draft was chosen."
        self.journal.emit(
            events.SkillStarted(name=draft.name, code=draft.code, goal=step.goal, reused=False, dry=True)
        )
        self.journal.emit(
            Attempt(name=draft.name, code=draft.code, outcome=finding.outcome, critique=why, dry=True)
        )
