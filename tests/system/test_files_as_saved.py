"""Settings, profiles, prompts and skills, as editors and shells save them."""

import pytest

from minewright.cli.dashboard import report
from minewright.cli.tuning import export
from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.decomposer import decompose
from minewright.curriculum.planner.game import Game
from minewright.curriculum.selection.profile import Profile, read_profile
from minewright.dashboard.diagram import write_diagram
from minewright.errors import BadInputError
from minewright.llm.templates import Templates
from minewright.runner.folder import RunFolder
from minewright.runner.settings import Settings
from minewright.runner.sources import for_new_run, for_resume
from minewright.skills.exchange import bundles as exchange
from minewright.skills.library import Library
from minewright.system.text import read_text
from minewright.system.variables import variables

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
SAND = "// Zoë\u2019s\nasync function GetSand() {}\n"

pytestmark = pytest.mark.usefixtures("home")


def save(file, text, encoding="utf-8"):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding=encoding, newline="\r\n")
    return file


def settings(**flags):
    return for_new_run(flags, warn=pytest.fail)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text", ["é", "# Größe\n", "€5", "“a”", "a \u2013 b…\n\n", '<?xml encoding="koi8-r"?>ñ']
)
def test_one_accent_in_a_short_file_is_read_as_it_was_typed(home, text, encoding):
    assert read_text(save(home / "file", text, encoding)) == text


def test_an_empty_file_is_read_without_a_warning(home, caplog):
    assert (read_text(save(home / "file", "")), caplog.text) == ("", "")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_kind_of_file_is_read_in_each_encoding(home, encoding):
    save(home / "minewright.toml", 'library = "café"', encoding)
    save(home / ".env", "# à moi\nMINEWRIGHT_BUDGET_USD=2", encoding)
    assert (settings().library.name, settings().budget_usd) == ("café", 2)
    profile = save(home / "me.toml", 'Name = "Ada"\nCharacter = "Naïve"\nLikes = "Mining, combat"', encoding)
    assert read_profile(profile) == Profile(name="Ada", character="Naïve", likes=["mining", "combat"])
    save(home / "prompts/curriculum/again.jinja", "Plaît-il?", encoding)
    assert Templates(home / "prompts").render("curriculum/again.jinja", {}) == "Plaît-il?"
    save(home / "skills/GetSand.js", SAND, encoding)
    assert Library.open_or_create(home / "skills").get("GetSand").code == SAND


@pytest.mark.parametrize("quoted", ["“qwen3”", "\u2018qwen3\u2019", '“qwen3"', "„qwen3“"])
def test_curly_quotes_are_no_part_of_a_value(home, quoted):
    assert settings(model=quoted).model == "qwen3"
    save(home / "minewright.toml", f"model = {quoted}")
    save(home / ".env", f"MINEWRIGHT_WRITER_MODEL={quoted} # mine\nOPENAI_API_KEY={quoted}")
    assert {settings().model, settings().writer_model, variables()["OPENAI_API_KEY"]} == {"qwen3"}


def test_settings_may_be_pasted_with_their_code_fence(home):
    save(home / "minewright.toml", "```toml\nseed = 7\n```\n")
    assert settings().seed == 7


def test_curly_quotes_within_a_text_stay(home):
    assert (
        read_profile(save(home / "me.toml", 'name = "Ada"\ncharacter = "Says “hi”"')).character == "Says “hi”"
    )


@pytest.mark.parametrize(
    "text", ["a = " + "[" * 9000, "a = " + "{a = " * 1500, "model" + ".a" * 4000 + " = 1"], ids=len
)
def test_deeply_nested_toml_is_refused(home, text):
    file = save(home / "minewright.toml", text)
    for read in (settings, lambda: read_profile(file)):
        with pytest.raises(BadInputError, match=r"minewright\.toml is nested too deeply"):
            read()


@pytest.mark.parametrize(
    "line",
    [
        "set MINEWRIGHT_BUDGET_USD=5",
        "MINEWRIGHT_BUDGET_USD: 5",
        "MINEWRIGHT_BUDGET_USD:5",
        '$env:MINEWRIGHT_BUDGET_USD = "5"',
        'OPENAI_API_KEY="secret\nMINEWRIGHT_BUDGET_USD=5',
        'OPENAI_API_KEY="secret\nMINEWRIGHT_BUDGET_USD=5\nOTHER=b"',
        'OPENAI_API_KEY="secret\nMINEWRIGHT_BUDGET_USD="5"',
        "OPENAI_API_KEY=secretMINEWRIGHT_BUDGET_USD=5",
        'MINEWRIGHT_LIBRARY="C:\\new"',
        "sk-secret",
    ],
)
def test_a_line_of_dotenv_that_cannot_be_read_is_named_and_not_shown(home, line):
    save(home / ".env", f"A=1\n# mine\n\n{line}\n")
    with pytest.raises(BadInputError, match=r"\.env, line 4, cannot be read") as raised:
        settings()
    assert "secret" not in str(raised.value)


def test_dotenv_may_hold_what_other_programs_need(home):
    save(home / ".env", 'my.cert="a\nb=="\nEMPTY=\nport=25566\nMINEWRIGHT_SERVER=localhost:${port}')
    assert settings().server == "localhost:25566"


@pytest.mark.parametrize(
    "area", ["[-40,10,25,60]", "[[-40, 10, 25, 60]]", "[[-40, 10], [25, 60]]", '"-40,10,25,60"']
)
def test_an_area_may_be_a_list_of_numbers(home, area):
    save(home / "minewright.toml", f"protect = {area}")
    assert settings().protect == ["-40,10,25,60"]
    assert settings(protect=["0,0,1,1"]).protect == ["-40,10,25,60", "0,0,1,1"]


def test_no_area_is_lost_wherever_it_is_written(home, monkeypatch):
    areas = [f"0,0,{size},{size}" for size in range(6)]
    save(home / "minewright.toml", f'protect = ["{areas[1]}"]')
    save(home / ".env", f"MINEWRIGHT_PROTECT={areas[2]}\nMINEWRIGHT_PROTECT={areas[3]}\nMINEWRIGHT_PROTECT=")
    monkeypatch.setenv("MINEWRIGHT_PROTECT", areas[4])
    assert settings(protect=areas[5:]).protect == areas[1:]
    assert for_resume(Settings(protect=areas[:2]), {"protect": areas[5:]}, pytest.fail).protect == areas


def test_a_key_written_twice_in_different_case_is_refused(home):
    save(home / "minewright.toml", 'protect = "0,0,1,1"\nProtect = "2,2,3,3"')
    with pytest.raises(BadInputError, match="has protect twice"):
        settings()


def test_a_new_run_does_not_see_through_walls_and_a_saved_one_keeps_its_sight(home):
    assert settings().perception == "visible"
    RunFolder.create(home / "run", settings(perception="all"))
    assert for_resume(RunFolder.open(home / "run").settings, {}, pytest.fail).perception == "all"


def test_a_skill_that_ends_in_capitals_is_found_and_moves_to_its_folder(home):
    file = save(home / "skills/GetSand.JS", SAND)
    library = Library.open_or_create(file.parent)
    library.record(library.get("GetSand"), "1.20.4", worked=True)
    assert (file.exists(), [skill.code for skill in Library(file.parent).skills()]) == (False, [SAND])


@pytest.mark.parametrize("name", ["GetSand.js.txt", "GetSand.mjs"])
def test_a_skill_with_another_ending_is_reported(home, name):
    library = Library.open_or_create(home / "skills")
    save(library.folder / name, SAND)
    assert library.skills() == []
    assert f"{name} is read only if its name ends in .js" in library.damaged[name]


@pytest.mark.parametrize("name", ["package.json", "index.html", "tree.mmd", "tree.graphml", "data.jsonl"])
def test_a_command_replaces_its_own_output_and_no_other_file(home, name):
    run, file = RunFolder.create(home / "run", settings()), home / name
    write = {
        ".json": lambda: exchange.export(run.library(), [], file),
        ".html": lambda: report(file, run.path),
        ".jsonl": lambda: export(run.path, file),
    }.get(file.suffix, lambda: write_diagram(decompose(Hold(item="stick"), Game.load("1.20.4")), file))
    write()
    write()
    save(file, '{"messages": []}')
    with pytest.raises(BadInputError, match=f"{name} exists, and this command did not write it"):
        write()
    assert file.read_text() == '{"messages": []}'
