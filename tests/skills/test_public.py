"""The library as a user's program and the `skills` commands see it."""

import pytest

from minewright import BadInputError, Library
from tests.command import QUICK, as_json, minewright

DIRT = """// Scrapes up soil.
async function getDirt({ count }) {
  while (have('dirt') < count) await mine('grass_block', 1);
  return have('dirt');
}"""
TWICE = "async function twice() { await getDirt({ count: 2 }); log('done'); }"


@pytest.fixture
def library(home):
    made = Library.open_or_create("skills")
    made.add(DIRT)
    made.add(TWICE, "Digs two.")
    return made


def test_a_program_can_add_find_share_and_remove_skills(library):
    assert Library("skills").search("earth", k=1)[0].name == "getDirt"
    library.add(DIRT.replace("1);", "2);"))
    assert [version.how for version in library.history("getDirt")] == ["written", "edited"]
    assert library.export("out.json", ["twice"]) == ["getDirt", "twice"]
    with pytest.raises(BadInputError, match="called by twice"):
        library.remove("getDirt")
    assert library.remove("twice") == ["twice"]
    assert library.import_from("out.json").added == ["twice"]
    assert [skill.name for skill in library.list()] == ["getDirt", "twice"]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("hello there", "no skill"),
        ("async function mine() {}", "no action's"),
        ("async function a() { await mine('stoen'); }", "nearest: stone"),
    ],
)
def test_code_that_cannot_run_is_not_added(library, code, cause):
    with pytest.raises(BadInputError, match=cause):
        library.add(code)
    assert len(library.list()) == 2


def test_a_typo_in_an_edit_is_named_by_check_show_and_history(library):
    assert as_json("skills", "check", "--library", "skills") == {"ok": True, "faults": {}}
    (library.folder / "getDirt/skill.js").write_text(DIRT.replace("grass_block", "gras_block"))
    (library.folder / "torn.js").write_text("async function torn( {")
    faults = as_json("skills", "check", "--library", "skills", status=1)["faults"]
    assert faults.keys() == {"getDirt", "torn"}
    for command in ("show", "history"):
        assert (
            "nearest: grass_block" in minewright("skills", command, "getDirt", "--library", "skills").stderr
        )


def test_a_skill_runs_by_name_with_arguments(library):
    where = ["--library", "skills", "--seed", 1, *QUICK]
    done = as_json("skills", "run", "getDirt", "--args", '{"count": 2}', *where)
    assert (done["ok"], done["value"], done["inventory"]["dirt"]) == (True, 2, 2)
    for wrong in ("{}", '{"cuont": 2}'):
        assert (
            "takes count" in minewright("skills", "run", "getDirt", "--args", wrong, *where, status=2).stderr
        )
    assert "JSON object" in minewright("skills", "run", "getDirt", "--args", "[2", *where, status=2).stderr


def test_a_piped_list_says_what_each_number_is(library):
    first = minewright("skills", "list", "--library", "skills").stdout.splitlines()[0]
    assert first.split("\t")[:4] == ["getDirt", "version 1", "worked 0", "failed 0"]
