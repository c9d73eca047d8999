"""One critic, and several that debate."""

import json

import pytest

from minewright.agent.critic import DEBATES, Evidence, ModelCritic
from minewright.game.location import Position
from minewright.game.observation import Deeds, Observation

START = Observation(position=Position(x=0, y=64, z=0))


class Scripted:
    def __init__(self, *verdicts):
        self.verdicts, self.prompts = iter(verdicts), []

    def ask(self, prompt):
        self.prompts.append("\n".join(message.content for message in prompt.messages))
        met = next(self.verdicts)
        return "Hmm." if met is None else json.dumps({"reason": f"reason {len(self.prompts)}", "met": met})


def evidence(goal="build a hut", works=(), **after):
    seen = START.model_copy(update=after)
    return Evidence(
        goal=goal, whole=goal, before=START, after=seen, changed=[], built=[], done=[], works=works
    )


BUSY = evidence(inventory={"dirt": 1})


def test_a_skill_that_did_nothing_fails_with_no_model_call():
    verdict = ModelCritic(Scripted(), 3).judge(evidence(ticks=40))
    assert not verdict.met
    assert "Nothing has changed" in verdict.reason


@pytest.mark.parametrize(
    "case",
    [
        BUSY,
        evidence(deeds=Deeds(slept=1)),
        evidence(position=Position(x=9, y=64, z=0)),
        evidence("see the sun set", ticks=9000),
        evidence("Go back to the house"),
    ],
)
def test_any_change_and_a_goal_that_may_hold_already_go_to_the_model(case):
    assert ModelCritic(Scripted(True)).judge(case).met


def test_the_critic_is_told_where_home_is():
    model = Scripted(False)
    ModelCritic(model).judge(evidence("go back to the house", ["Home, house, is at 680, 64, 3."]))
    assert "- Home, house, is at 680, 64, 3." in model.prompts[0]


def test_judges_who_agree_are_asked_once_each_from_their_own_point_of_view():
    model = Scripted(*[True] * 7)
    assert ModelCritic(model, 7).judge(BUSY).met
    assert len(set(model.prompts)) == 7
    assert not any("reason 1" in prompt for prompt in model.prompts)


def test_a_lone_judge_can_win_the_others_over():
    model = Scripted(True, False, True, False, False, False)
    assert not ModelCritic(model, 3).judge(BUSY).met
    assert 'You said met: "reason 1"\n- Judge 2 said not met: "reason 2"' in model.prompts[3]


@pytest.mark.parametrize(("votes", "met"), [((False, True, True), True), ((True, False), False)])
def test_a_debate_ends_in_a_vote_and_a_tie_is_not_met(votes, met):
    model = Scripted(*votes * (DEBATES + 1))
    verdict = ModelCritic(model, len(votes)).judge(BUSY)
    assert (verdict.met, verdict.reason) == (met, f"reason {DEBATES * len(votes) + 2}")
    assert len(set(model.prompts)) == len(votes) * (DEBATES + 1)


def test_a_model_that_gives_no_verdict_passes_nothing():
    verdict = ModelCritic(Scripted(None, None, None)).judge(BUSY)
    assert not verdict.met
    assert "could not judge" in verdict.reason
