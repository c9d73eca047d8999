"""Puts a work before the critic, whether it stands in the real game or in a scratch world."""

from collections import Counter
from dataclasses import dataclass

from minewright.agent.critic import Critic, Evidence, Judgement
from minewright.agent.evidence.report import Report, report
from minewright.agent.worksite import Worksite
from minewright.bridge.body import Body
from minewright.game.observation import Observation
from minewright.game.places import BlockChange


@dataclass
class Inspector:
    critic: Critic | None
    worksite: Worksite
    _passed: object = None
    """The last case that passed. A real run that comes out as its dry run did is not paid for twice."""

    def judge(
        self,
        goal: str,
        body: Body,
        before: Observation,
        after: Observation,
        changed: list[BlockChange],
        *,
        alone: bool = False,
    ) -> Judgement:
        """`alone` leaves out the whole goal and earlier works, which say nothing of a run elsewhere."""
        if not self.critic:
            return Judgement(met=False, reason="There is no critic to judge it.")
        built = report(self.worksite.site(body, changed, after)) if changed else Report([])
        case = goal, built.gist, _deeds(before, after)
        if built.gist and case == self._passed:
            return Judgement(met=True, reason="It came out as in its dry run.")
        whole, done = (None, []) if alone else self.worksite.outline()
        evidence = Evidence(
            goal=goal,
            whole=whole.subject if whole else goal,
            before=before,
            after=after,
            changed=changed,
            built=built.lines,
            done=done,
            works=[] if alone else self.worksite.whereabouts(),
        )
        judgement = self.critic.judge(evidence)
        is_dry = body is not self.worksite.body
        self._passed = case if judgement.met and is_dry else None
        return judgement


def _deeds(before: Observation, after: Observation) -> object:
    """What a goal may ask for that leaves no mark on the land."""
    then, now = before.deeds, after.deeds
    return (
        Counter(now.killed) - Counter(then.killed),
        Counter(now.bred) - Counter(then.bred),
        now.slept - then.slept,
        (Counter(after.inventory) - Counter(before.inventory)).keys() - {"dirt", "cobblestone"},
    )
