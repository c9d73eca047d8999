"""Flags, the environment, .env, minewright.toml and prompt overrides."""

import os

import pytest

from minewright.cli.prompts import write_out
from minewright.cli.watching import goals_in
from minewright.errors import BadInputError
from minewright.llm.templates import Templates, render
from minewright.runner.settings import Settings
from minewright.runner.sources import for_new_run, for_resume
from minewright.system.variables import variables

URL = "http://127.0.0.1:8000/v1"

pytestmark = pytest.mark.usefixtures("home")


def save_on_windows(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8-sig", newline="\r\n")
    return file


def settings(**flags):
    return for_new_run(flags, warn=pytest.fail)


def test_flags_go_over_the_environment_over_dotenv_over_the_file(home, monkeypatch):
    save_on_windows(home / "minewright.toml", 'seed = 1\nspeed = 1\nbudget-tokens = 1\nlibrary = "é b"\n')
    save_on_windows(
        home / ".env", "MINEWRIGHT_SEED=2\nMINEWRIGHT_SPEED=2\nexport MINEWRIGHT_BUDGET_TOKENS='2'\n"
    )
    monkeypatch.setenv("MINEWRIGHT_SEED", "3")
    monkeypatch.setenv("MINEWRIGHT_SPEED", "3")
    monkeypatch.setenv("MINEWRIGHT_BUDGET_TOKENS", "")
    found = settings(seed="4", speed=None)
    assert (found.seed, found.speed, found.budget_tokens, found.library) == (4, 3, 2, home / "é b")


def test_a_key_in_dotenv_is_found_and_no_child_process_inherits_it(home):
    save_on_windows(home / ".env", 'OPENAI_API_KEY = "sk-1" # mine\n')
    assert variables()["OPENAI_API_KEY"] == "sk-1"
    assert "OPENAI_API_KEY" not in os.environ


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("minewright.toml", 'modle = "none"', r"modle in minewright.toml\. Did you mean model\?"),
        ("minewright.toml", 'difficulty = "peacefull"', r"toml is 'peacefull'.*Did you mean peaceful\?"),
        ("minewright.toml", "speed = 400", "speed in minewright.toml is '400'.* 40"),
        ("minewright.toml", 'library = ""', "library in minewright.toml is '': it is empty"),
        ("minewright.toml", '[model]\napi_key = "secret"', "model in minewright.toml: "),
        ("minewright.toml", 'minecraft = "1.21.4"', "for --world vanilla"),
        ("minewright.toml", "minutes = 5", "given as flags"),
        ("minewright.toml", 'api_key = "secret"', "Put the key in OPENAI_API_KEY"),
        ("minewright.toml", 'model = "m"\nbase_url = "http://127.0.0.1/v1?key=secret"', "OPENAI_API_KEY"),
        ("minewright.toml", 'library = "C:\\Users\\me"', "line 1.*Windows path"),
        ("minewright.toml", 'price = "1,2"', "gpt-5=1.25,10"),
        (".env", "MINEWRIGHT_SEVER=localhost", r"MINEWRIGHT_SEVER\. Did you mean MINEWRIGHT_SERVER\?"),
        (".env", "MINEWRIGHT_HINTS=fact", r"MINEWRIGHT_HINTS is 'fact'.*Did you mean facts\?"),
        (".env", "MINEWRIGHT_API_KEY=secret", "Put the key in OPENAI_API_KEY"),
        (".env", "MINEWRIGHT_BUDGET_USD=inf", "finite"),
    ],
)
def test_a_wrong_key_or_value_is_named_with_the_nearest_right_one(home, file, text, said):
    (home / file).write_text(text)
    with pytest.raises(BadInputError, match=said) as raised:
        settings()
    assert "secret" not in str(raised.value)


def test_a_variable_that_is_like_no_setting_is_only_warned_of(monkeypatch):
    monkeypatch.setenv("MINEWRIGHT_SERVICE_HOST", "10.0.0.1")
    for_new_run({}, (warnings := []).append)
    assert warnings == ["There is no setting MINEWRIGHT_SERVICE_HOST, so it is ignored."]


def test_values_are_read_as_people_type_them():
    typed = settings(
        difficulty=" Hard", model="m", base_url=f"{URL}/chat/completions/", protect="0,0,1,1|2,2,3,3"
    )
    assert (typed.difficulty, typed.base_url, len(typed.protect)) == ("hard", URL, 2)
    assert settings(model="None").model == "none"


def test_another_kind_of_model_does_not_inherit_the_old_address(home):
    (home / "minewright.toml").write_text(f'model = "big"\nbase_url = "{URL}"\ncritic_model = "small"')
    assert settings(model="other").model_for("critic") == ("small", URL)
    for model in ("none", "local", "ollama:qwen3"):
        assert settings(model=model).model_for("critic") == (model, None)


def test_the_default_briefing_follows_the_writers_model():
    served, local = (
        settings(writer_model="ollama:qwen3"),
        settings(model="ollama:qwen3", writer_model="local"),
    )
    assert (served.hints_in_use, served.briefing_in_use) == ("facts", "full")
    assert (local.hints_in_use, local.briefing_in_use) == ("facts", "short")


def test_a_resumed_run_keeps_its_settings_and_takes_up_only_the_safeguards_it_lacks(home):
    (home / "minewright.toml").write_text(
        'server = "localhost"\nspeed = 5\nbudget_usd = 2\nbudget_tokens = 9'
    )
    saved, warnings = Settings(budget_tokens=100), []
    resumed = for_resume(saved, {"speed": "20", "budget_tokens": "200"}, warnings.append)
    assert dict(resumed) == dict(saved) | {"speed": 20, "budget_usd": 2, "budget_tokens": 200}
    assert warnings == ["The run keeps its own server, not server in minewright.toml. --server changes it."]


def test_what_belongs_to_a_world_changes_only_with_the_world():
    saved = Settings(seed=1)
    with pytest.raises(BadInputError, match="--new-world"):
        saved.changed({"seed": "2"})
    assert saved.changed({"seed": "2"}, new_world=True).seed == 2


def test_a_goals_file_has_one_goal_on_each_line(home):
    file = save_on_windows(home / "my goals.txt", "3 Iron Ingots \n\n# later\nstick # for torches")
    assert [goal.text for goal in goals_in(file)] == ["3 Iron Ingots", "stick"]
    with pytest.raises(BadInputError, match="holds no goal"):
        goals_in(save_on_windows(file, "\n"))


def test_the_written_out_prompts_have_the_shipped_hash_until_one_is_edited(home):
    write_out(home / "prompts")
    file = home / "prompts/curriculum/again.jinja"
    save_on_windows(file, file.read_text())
    assert Templates(home / "prompts").hash == Templates().hash
    save_on_windows(file, "Choisis, s'il te plaît:\n{% if names %} \n{{ names }}{% endif %}")
    own = Templates(home / "prompts")
    with own.in_use():
        assert render("curriculum", "again", names="stick") == "Choisis, s'il te plaît:\nstick"
    assert own.hash != Templates().hash


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("curriculum/agian.jinja", "", r"agian.jinja replaces no prompt.*curriculum.again.jinja\?"),
        ("again.jinja.txt", "", r"replaces no prompt.*curriculum.again.jinja\?"),
        ("README.md", "", "holds no prompt template"),
        ("curriculum/again.jinja", "\n{% if %}", "again.jinja, line 2, is broken"),
        (
            "curriculum/again.jinja",
            "{{ nams }}",
            "again.jinja is broken: 'nams' is undefined. It is given names",
        ),
    ],
)
def test_a_misnamed_or_broken_template_is_named(home, name, text, said):
    save_on_windows(home / name, text)
    with pytest.raises(BadInputError, match=said), Templates(home).in_use():
        render("curriculum", "again", names="stick")


def test_an_address_stays_with_the_run_however_it_was_given(monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", URL)
    assert settings(model="m").main_model.url == settings(writer_model="m").model_for("writer").url == URL
    monkeypatch.delenv("OPENAI_BASE_URL")
    saved = settings(model=f"big@{URL}", writer_model="coder")
    assert for_resume(saved, {"model": "ollama:q"}, pytest.fail).model_for("writer").name == "ollama:q"
    assert for_resume(saved, {"base_url": f"{URL}2"}, pytest.fail).model_for("writer").url == f"{URL}2"


def test_one_more_protected_area_lifts_none():
    resumed = for_resume(settings(protect=["0,0,9,9"]), {"protect": ["20,20,30,30"]}, pytest.fail)
    assert resumed.protect == ["0,0,9,9", "20,20,30,30"]
