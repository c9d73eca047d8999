"""The agent: choose a goal, plan it, and do each step with a skill, old or new. The game is the judge."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from minewright.agent import events
from minewright.agent.critic import Critic, Evidence
from minewright.agent.journal import Journal
from minewright.agent.lifeline import Lifeline
from minewright.agent.limits import Allowance, LimitReached
from minewright.agent.memory.advice import Advice
from minewright.agent.memory.episodes import Episodes
from minewright.agent.memory.places import Places
from minewright.agent.owner import Interrupted, Owner
from minewright.agent.pace import PacedBody
from minewright.agent.planning import Planner
from minewright.agent.practice import Practice, Verdict, seconds_for
from minewright.agent.worksite import Worksite
from minewright.bridge.errors import BodyLostError, UnavailableError
from minewright.bridge.messages import News, Observation, Outcome
from minewright.curriculum import outline
from minewright.curriculum.decomposer import NoWayError
from minewright.curriculum.goals import Deed, FreeText, Goal, Hold
from minewright.curriculum.proposer import Curriculum
from minewright.curriculum.tree import Step

FAILED_STEPS_PER_GOAL = 3
MISHAPS_PER_GOAL = 10
STEPS_PER_GOAL = 100
LOSSES_PER_GOAL = 3
FRUITLESS_TRIES = 1.5
"""A goal that has got nowhere for the time of this many tries is dropped."""
GLANCED = {"position", "dimension", "health", "food", "inventory"}
FRESH = 0.1
"""A look this many real seconds old will do to choose the next step."""
IDLE = 0.5
"""Real seconds between two looks, while it waits for its owner."""
LONG_FIGHT = 10
"""Game seconds. A skill is not excused by a bite to eat."""
FAR_AND_WIDE = 64
"""A skill that ends this many blocks away has really searched."""


class Failure(NamedTuple):
    why: str
    stuck_on: str | None = None


@dataclass
class Agent:
    body: PacedBody
    curriculum: Curriculum
    planner: Planner
    practice: Practice
    critic: Critic | None
    worksite: Worksite
    places: Places
    episodes: Episodes
    advice: Advice
    owner: Owner
    journal: Journal
    allowance: Allowance
    lifeline: Lifeline
    seen: Observation = field(init=False)
    step_began: Observation = field(init=False)
    looked_at: float = 0
    searched_in_vain: bool = False
    gained: bool = False
    """Whether a try at the step in hand has brought it nearer."""
    advanced_at: float = 0
    """When the goal in hand last got anywhere, in game seconds."""

    def live(self) -> str:
        """Plays until there is nothing left to do or a limit is reached, and says which."""
        self.body.recall(self.journal.state.deeds, self.places.all())
        self.body.recall_seen(self.places.seen())
        self.body.forbid(self.advice.bans())
        self.body.on_glance, self.looked_at = self._glance, 0
        try:
            while True:
                with suppress(Interrupted):
                    if not (goal := self.lifeline.kept(self._next_goal)):
                        break
                    why, stuck_on = self._pursue(goal) or (None, None)
                    self.journal.emit(events.GoalEnded(goal=goal, failure=why, stuck_on=stuck_on))
        except LimitReached as limit:
            return str(limit)
        return "Nothing new is within reach." if self.journal.state.open_ended else "All goals have ended."

    def look(self) -> None:
        self.seen = self.body.observe()
        self._note(self.seen)
        self.looked_at = time.monotonic()

    def _look_unless_fresh(self) -> None:
        if time.monotonic() > self.looked_at + FRESH:
            self.look()

    def _next_goal(self) -> Goal | None:
        state = self.journal.state
        self._look_unless_fresh()
        self.owner.heed()
        if state.goal:
            goal, reason = state.goal, "resumed"
        elif state.assigned:
            self.allowance.check_before_goal()
            goal, reason = state.assigned[0], "asked for"
        elif state.open_ended:
            self.allowance.check_before_goal()
            self._wait_for_leave()
            memories = [*self.advice.corrections(), *self.episodes.recall(self.seen)]
            progress = state.progress(self.places.all(), memories, self.advice.bans())
            if not (proposal := self.curriculum.propose(self.seen, progress)):
                return None
            self.owner.heed()
            goal, reason = proposal.goal, proposal.reason
        else:
            return None
        goal = goal.begun(self.seen)
        self.journal.emit(events.GoalStarted(goal=goal, reason=reason))
        return goal

    def _wait_for_leave(self) -> None:
        """A bot that went on to another goal of its own would not have stopped."""
        while self.owner.wants_it_still:
            time.sleep(IDLE)
            self._glance(self.body.observe())
            self.allowance.check()
            self.owner.heed()

    def _pursue(self, goal: Goal) -> Failure | None:
        """Works through the goal's tree, children first. Returns why it gave up, if it did."""
        planner, is_asked_for = self.planner, bool(self.journal.state.assigned)
        planner.take_up(goal, self.seen)
        failures = mishaps = 0
        self.advanced_at = self.journal.state.game_seconds
        for _ in range(STEPS_PER_GOAL):
            try:
                self._look_unless_fresh()
                if self._is_achieved(goal):
                    return None
                self.allowance.check()
                self.owner.heed()
                node = planner.next(self.seen)
                step, verdict = planner.tree.step(node), self._do(node)
            except NoWayError as error:
                return Failure(str(error))
            except BodyLostError as lost:
                self.lifeline.regain(lost)
                if self.lifeline.losses == LOSSES_PER_GOAL and not is_asked_for:
                    return Failure(f"It lost the game {LOSSES_PER_GOAL} times in a row while at it.")
                continue
            if verdict.met or self.gained:
                continue
            if not verdict.mishap or self.searched_in_vain:
                planner.steer_clear(node, verdict.critique)
            mishaps, failures = mishaps + verdict.mishap, failures + (not verdict.mishap)
            # What it chose for itself is not worth a second search: this world may have none.
            gives_up = (self.searched_in_vain and not is_asked_for) or self.is_stuck(step)
            if gives_up or failures == FAILED_STEPS_PER_GOAL or mishaps == MISHAPS_PER_GOAL:
                failure = Failure(f"Could not {step.goal}: {verdict.critique}", step.goal.subject)
                return None if self._is_achieved(goal) else failure
        return None if self._is_achieved(goal) else Failure(f"Still not there after {STEPS_PER_GOAL} steps.")

    def _is_achieved(self, goal: Goal) -> bool:
        tree = self.planner.tree
        return tree.state(tree.root) == "done" if isinstance(goal, FreeText) else goal.is_met(self.seen)

    def _do(self, node: int) -> Verdict:
        tree, work = self.planner.tree, self.journal.state.work
        step, self.step_began = tree.step(node), self.seen
        self.searched_in_vain = self.gained = False
        self.planner.mark(node, "running")
        if work and step.method == outline.SPLIT:
            verdict = self._criticise(step, work.began)
        else:
            last = self.practice.achieve(step, tree.reserved(node), referee=self)
            verdict = Verdict(last.met, last.mishap, last.fault)
        self.planner.mark(node, "done" if verdict.met else "failed")
        return verdict

    def is_stuck(self, step: Step) -> bool:
        return self.journal.state.game_seconds - self.advanced_at > FRUITLESS_TRIES * seconds_for(step)

    def judge(self, step: Step, before: Observation, outcome: Outcome) -> Verdict:
        self.look()
        verdict, gained = self._verdict(step, before, outcome), _is_nearer(step.goal, before, self.seen)
        self.gained = _is_nearer(step.goal, self.step_began, self.seen)
        self.advanced_at += outcome.interrupted
        if verdict.met or gained:
            self.advanced_at = self.journal.state.game_seconds
        return verdict

    def _verdict(self, step: Step, before: Observation, outcome: Outcome) -> Verdict:
        if step.goal.is_met(self.seen):
            return Verdict(met=True)
        if self.body.was_stalled():
            return Verdict(met=False, mishap=True, critique="the server stopped answering for a while")
        is_free, died = isinstance(step.goal, FreeText), self.seen.deaths > before.deaths
        if is_free and not outcome.error:
            return self._criticise(step, self.step_began)
        self.allowance.check()  # a skill that a limit cut short has not failed
        if not died and outcome.interrupted > max(LONG_FIGHT, sum(outcome.spent.values()) / 2):
            return Verdict(met=False, mishap=True, critique="staying alive took most of the time")
        if is_free or died:
            return Verdict(met=False, mishap=died)
        went_far = self.seen.position.distance_to(before.position) > FAR_AND_WIDE
        self.searched_in_vain = went_far and bool(outcome.error) and step.misses(self.seen)
        is_blameless = self.searched_in_vain or not self.planner.is_still_next(step, self.seen)
        return Verdict(met=False, mishap=is_blameless)

    def _criticise(self, step: Step, before: Observation) -> Verdict:
        if not self.critic:
            return Verdict(met=False, critique="There is no critic to judge it.")
        evidence = Evidence(
            goal=step.goal.subject,
            whole=self.planner.tree.goal.subject,
            before=before,
            after=self.seen,
            changed=self.worksite.changed(),
            built=self.worksite.described(),
            done=list(map(str, outline.finished(self.planner.tree))),
        )
        judgement = self.critic.judge(evidence)
        return Verdict(met=judgement.met, critique=judgement.reason)

    def _glance(self, seen: Observation) -> None:
        """While a skill runs, so that the journal shows it live, and misses no item that is soon used up."""
        last = self.journal.state.observation or seen
        if seen.model_dump(include=GLANCED) != last.model_dump(include=GLANCED):
            self._note(seen)

    def _note(self, seen: Observation) -> None:
        if seen.dimension != "overworld":  # Before anything here is remembered as if it lay there.
            raise UnavailableError(
                f"The bot is in {seen.dimension}, and can play only in the Overworld, so it has stopped. "
                "Join under its name and bring it back, or give it another --username."
            )
        self.journal.emit(events.Observed(observation=seen))
        if (news := self.body.news()) != News():
            self.journal.emit(events.Noticed(news=news))
        self.owner.pass_on_notices()


def _is_nearer(goal: Goal, before: Observation, after: Observation) -> bool:
    if isinstance(goal, Deed):
        return goal.left(after) < goal.left(before)
    return isinstance(goal, Hold) and after.inventory.get(goal.item, 0) > before.inventory.get(goal.item, 0)
