"""`doctor`, called in this process."""

import json

import pytest

from minewright.bridge.body import Body
from minewright.cli.doctor import doctor
from minewright.doctor import exercises
from tests.endpoint import Raw, able, completion, endpoint, in_turn

pytestmark = pytest.mark.usefixtures("home")


@pytest.fixture
def examine(capsys):
    def examine(status, **flags):
        assert doctor(as_json=True, speed=20, **flags) == status
        report = json.loads(capsys.readouterr().out)
        return report, {check["name"]: check for check in report["checks"]}

    return examine


def test_the_bot_walks_digs_crafts_places_and_smelts_and_an_able_model_is_given_facts(examine, home):
    with endpoint(able) as model:
        flags = {"model": "scripted", "base_url": model.url, "seed": 1, "difficulty": "peaceful"}
        report, checks = examine(0, play=True, library=home / "mine", **flags)
    assert " ".join(checks) == "node packages embedder server walk dig craft place smelt model"
    assert "3 of 3 trial skills worked" in checks["model"]["detail"]
    assert (report["ok"], report["hints"]) == (True, "facts")
    assert list(home.iterdir()) == []


def test_each_fault_is_named_and_a_model_whose_skills_do_nothing_is_given_steps(examine, dead_address):
    with endpoint(in_turn("async function idle() {}")) as model, endpoint(in_turn(Raw(402, ""))) as broke:
        flags = {"model": "scripted", "base_url": model.url, "curriculum_model": f"dear@{broke.url}"}
        report, checks = examine(3, server=dead_address, **flags)
    assert [name for name, check in checks.items() if not check["ok"]] == ["server", "curriculum model"]
    assert dead_address in checks["server"]["detail"]
    assert "out of credit" in checks["curriculum model"]["detail"]
    assert "0 of 3 trial skills worked" in checks["model"]["detail"]
    assert (report["ok"], report["hints"]) == (False, "steps")


def test_the_exercises_end_at_their_time_limit(examine, monkeypatch):
    monkeypatch.setattr(exercises, "MINUTES", 0.001)
    _, checks = examine(1, play=True, model="none", seed=1, difficulty="peaceful")
    assert all("minutes for the exercises ran out" in checks[name]["detail"] for name in exercises.EXERCISES)


def test_what_the_body_passes_over_is_printed(monkeypatch, capsys):
    monkeypatch.setattr(exercises, "EXERCISES", {"walk": exercises.EXERCISES["walk"]})
    monkeypatch.setattr(Body, "notices", lambda _: ["Leaving the oak_log alone."])
    assert doctor(play=True, model="none", seed=1, speed=20, difficulty="peaceful") == 0
    assert "Leaving the oak_log alone." in capsys.readouterr().err


def test_all_the_checks_share_one_budget_of_5_dollars(examine, dead_address):
    with endpoint(lambda messages: completion(able(messages), completion_tokens=2000)) as model:
        flags = {"model": "a", "base_url": model.url, "critic_model": "b", "price": ["a=0,1000", "b=0,1000"]}
        report, checks = examine(3, server=dead_address, **flags)
    assert "Raise --budget-usd" in checks["model"]["detail"]
    assert (report["usage"]["cost_usd"], [body["model"] for body in model.bodies]) == (4, ["b", "a"])
