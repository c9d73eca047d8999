"""The agent: choose a goal, plan it, and do each step with a skill, old or new. The game is the judge."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from minewright.agent.agenda import Agenda
from minewright.agent.base import work_at_base
from minewright.agent.builder import Builder
from minewright.agent.chat.owner import Interrupted, Owner
from minewright.agent.company import attend, order_for
from minewright.agent.crew.teammate import Teammate
from minewright.agent.executor import Executor
from minewright.agent.judge import Judge, Verdict
from minewright.agent.limits import Allowance
from minewright.agent.observer import Observer
from minewright.agent.planner import Planner
from minewright.agent.reconnect import Reconnector
from minewright.curriculum.goals import BaseWork, Blueprint, FreeText, Goal
from minewright.curriculum.planner.decomposer import NoWayError
from minewright.curriculum.planner.tree import Split, Step
from minewright.curriculum.selection.night import is_bedtime
from minewright.errors import BodyLostError, LimitReached
from minewright.game.location import OVERWORLD
from minewright.journal.events import Cause, GoalEnded
from minewright.journal.messages import Ending
from minewright.journal.store import Journal

# What one goal is allowed.
MOST_STEPS, MOST_FAILURES, MOST_MISHAPS, MOST_LOSSES = 100, 3, 10, 3
EXPEDITION = 10
"""One that leads beyond the Overworld is allowed this many times as much."""
LONGEST_PASTIME = 600
"""Game seconds. After them, the first step that fails ends a goal that a settled bot chose."""


class Failure(NamedTuple):
    why: str
    stuck_on: str | None = None
    has_died: bool = False


class PutAside(Exception):  # noqa: N818 (it is no error)
    """The goal has to wait for this, and the bot has better things to do."""


@dataclass
class Agent:
    agenda: Agenda
    planner: Planner
    executor: Executor
    builder: Builder
    judge: Judge
    observer: Observer
    owner: Owner
    journal: Journal
    allowance: Allowance
    reconnector: Reconnector
    teammate: Teammate | None = None

    def live(self) -> str:
        """Plays until there is nothing left to do or a limit is reached, and says which."""
        try:
            return self.play()
        except LimitReached as limit:
            return str(limit)

    def play(self) -> str:
        while True:
            with suppress(Interrupted):
                if not (goal := self.reconnector.kept(self.agenda.next)):
                    break
                try:
                    self._end(goal, self._pursue(goal))
                except PutAside as awaited:
                    self.journal.emit(GoalEnded(goal=goal, failure=None, waits_for=str(awaited)))
        is_open_ended = self.journal.whole.state.open_ended
        return "Nothing new is within reach." if is_open_ended else "All goals have ended."

    def _end(self, goal: Goal, failure: Failure | None) -> None:
        self.owner.raise_if_interrupted()  # An order may have come on a mate's thread.
        why, stuck_on, has_died = failure or (None, None, False)
        ending: Ending = "died" if has_died else "failed" if failure else "done"
        with self.journal.all_or_none():
            is_claim = bool(self.teammate and self.teammate.report(ending, why or ""))
            self.journal.emit(GoalEnded(goal=goal, failure=why, stuck_on=stuck_on, is_claim=is_claim))

    def _pursue(self, goal: Goal) -> Failure | None:
        """Returns why it gave up, if it did."""
        self.planner.take_up(goal, self.observer.seen)
        return self._build(goal) if isinstance(goal, Blueprint) else self._work_through(goal)

    def _build(self, goal: Blueprint) -> Failure | None:
        if self.observer.seen.dimension != OVERWORLD:
            return Failure(
                "Blueprints are built in the Overworld. Give 'enter the overworld' as a goal first."
            )
        try:
            for batch in self.builder.batches(goal):
                if failure := self._work_through(batch):
                    if failure.has_died:
                        return failure
                    self.builder.go_without(batch, failure.stuck_on, failure.why)
        except NoWayError as error:
            return Failure(str(error))
        return Failure(amiss) if (amiss := self.builder.finish()) else None

    def _work_through(self, goal: Goal) -> Failure | None:
        """The goal's tree, children first."""
        self.judge.begin_goal()
        setbacks: Counter[Cause] = Counter()
        failure, has_worked, was_bedtime = None, False, is_bedtime(self.observer.seen)
        steps = 0
        while (steps := steps + 1) <= MOST_STEPS * self._leeway:
            try:
                if self.planner.is_achieved(goal, self.observer.latest()):
                    return None
                self.allowance.check()
                self.owner.heed()
                node = self.teammate.next() if self.teammate else self.planner.next(self.observer.seen)
                if node is None:
                    continue
                if self._is_own_choice(goal):
                    self._give_way(node, has_worked, was_bedtime)
                has_worked |= not self.planner.tree.step(node).goal.is_trip
                if failure := self._after(node, self._do(node), setbacks):
                    break
            except NoWayError as error:
                return Failure(str(error))
            except BodyLostError as lost:
                self.reconnector.regain(lost)
                if self.reconnector.losses == MOST_LOSSES and not self._is_asked_for:
                    return Failure(f"It lost the game {MOST_LOSSES} times in a row while at it.")
        if self.planner.is_achieved(goal, self.observer.seen):
            return None
        return failure or Failure(f"Still not there after {steps - 1} steps.")

    @property
    def _leeway(self) -> int:
        return EXPEDITION if self.planner.tree.is_expedition else 1

    @property
    def _is_asked_for(self) -> bool:
        """Whether the goal in hand is the user's, or a piece of one."""
        claim = self.teammate.claim if self.teammate else None
        return bool(self.journal.state.assigned or (claim and not claim.asker))

    def _is_own_choice(self, goal: Goal) -> bool:
        """Whether the curriculum chose it, and can choose it again later with nothing lost."""
        is_long = isinstance(goal, FreeText | Blueprint) or self.planner.tree.is_expedition
        return not (self.teammate or self._is_asked_for or is_long)

    def _give_way(self, node: int, has_worked: bool, was_bedtime: bool) -> None:
        """A goal that begins with a wait, or at night, was chosen in spite of that."""
        if has_worked and (awaited := self.planner.awaited(node)):
            raise PutAside(awaited)
        if self._is_settled and not was_bedtime and is_bedtime(self.observer.seen):
            raise PutAside("morning")

    @property
    def _is_settled(self) -> bool:
        """Whether the goal is one of many that a bot with a base has to choose from."""
        has_base = any(place.kind == "base" for place in self.planner.places.all())
        return has_base and self._is_own_choice(self.planner.tree.goal)

    def _has_other_work(self, node: int) -> bool:
        """A crew's plans count on what each bot holds, so its bots stay by their furnaces."""
        is_own = self._is_own_choice(self.planner.tree.goal)
        return is_own or (not self.teammate and self.planner.has_work_beside(node))

    def _do(self, node: int) -> Verdict:
        step, work = self.planner.tree.step(node), self.journal.state.work
        self.planner.mark(node, "running")
        self.judge.begin_step()
        if work and isinstance(step, Split):
            verdict = self.judge.criticise(step, work.began)
        elif isinstance(step.goal, Blueprint):
            self.builder.lay(step)
            verdict = Verdict(met=True)  # What it left undone goes into a later batch.
        elif isinstance(step.goal, BaseWork):
            verdict = work_at_base(self.executor, step, self.planner.tree.reserved(node))
        elif order_for(step.goal):
            verdict = attend(self.executor, step, self.planner.tree.reserved(node))
        else:
            leaves = step.method == "smelt" and self._has_other_work(node)
            ends_at_dusk = self._is_settled and not is_bedtime(self.observer.seen)
            step = step.model_copy(update={"may_leave": leaves, "ends_at_dusk": ends_at_dusk and not leaves})
            last = self.executor.achieve(step, self.planner.tree.reserved(node))
            verdict = Verdict(last.met, last.cause, last.problem)
        self.planner.mark(
            node, "done" if verdict.met else "waiting" if verdict.cause == Cause.WAITING else "failed"
        )
        return verdict

    def _has_sought_all_day(self, step: Step) -> bool:
        """Were it only put aside, the same search would fill every day."""
        is_long = self.judge.seconds_at_goal > LONGEST_PASTIME / 2
        return is_long and step.misses(self.observer.seen) and not self.judge.has_gained(step)

    def _after(self, node: int, verdict: Verdict, setbacks: Counter[Cause]) -> Failure | None:
        """Has a failed step planned round, or gives the goal up."""
        step = self.planner.tree.step(node)
        if verdict.cause == Cause.DEATH and self.teammate and self.teammate.passes_on_at_death:
            return Failure("I died.", has_died=True)
        if verdict.cause == Cause.DEATH and self._is_settled:
            return Failure("The bot died, and has to see to its gear first.", has_died=True)
        if verdict.cause == Cause.WAITING and self._has_sought_all_day(step):
            return Failure(f"Could not {step.goal}: it found none by nightfall.", step.goal.subject)
        if verdict.met or verdict.cause == Cause.WAITING:
            return None
        is_overdue = self._is_settled and self.judge.seconds_at_goal > LONGEST_PASTIME
        if self.judge.has_gained(step) and not is_overdue:
            return None
        is_barred = verdict.cause == Cause.FIGHTS and step.goal.is_trip
        if is_barred or verdict.cause in (Cause.CODE, Cause.SEARCH):
            self.planner.steer_clear(node, verdict.critique)
        setbacks[verdict.cause] += 1
        failures = setbacks[Cause.CODE]
        mishaps, leeway = setbacks.total() - failures, self._leeway
        is_spent = failures >= MOST_FAILURES * leeway or mishaps >= MOST_MISHAPS * leeway
        # What it chose for itself is not worth a second search: this world may have none.
        is_absent = verdict.cause == Cause.SEARCH and not self._is_asked_for
        if (
            is_spent
            or is_overdue
            or verdict.is_final
            or (leeway == 1 and (is_absent or self.judge.is_stuck(step)))
        ):
            return Failure(f"Could not {step.goal}: {verdict.critique}", step.goal.subject)
        return None
