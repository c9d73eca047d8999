import json
import shutil
import subprocess
import sys

import pytest
from pydantic import ValidationError

from minewright.errors import BadInputError
from minewright.skills.library import Library
from minewright.skills.store.skill import Author, Draft, Effect, digest

MODEL = Author(kind="model", model="scripted", hints="facts")


def draft(name, description="", body=""):
    return Draft(name=name, description=description, code=f"async function {name}() {{{body}}}", author=MODEL)


def names(skills):
    return [skill.name for skill in skills]


@pytest.fixture
def library(tmp_path):
    library = Library.open_or_create(tmp_path / "library")
    library.store(draft("light", "Crafts a torch, a light for dark places."))
    library.store(draft("fish", "Catches fish in a river."))
    return library


def test_a_new_version_keeps_the_old_one_and_each_has_its_own_record(library):
    first = library.get("light")
    library.store(draft("light", body="log(1)"))
    library.record(first, "1.21.4", worked=True)
    library.record(library.get("light"), "1.21.4", worked=False)
    skill = Library(library.folder).get("light")
    records = [(version.successes, version.failures, version.passed_on) for version in skill.versions]
    assert records == [(1, 0, ["1.21.4"]), (0, 1, [])]
    assert (skill.current, library.code(skill, 1)) == (2, first.code)


def test_search_follows_the_files_when_they_change(library):
    assert names(library.search("seafood", 5)) == ["fish", "light"]
    library.store(draft("light", "Cooks salmon and cod for dinner."))
    library.store(draft("lamp", "Lights up a dark cave."))
    shutil.rmtree(library.folder / "fish")
    assert names(library.search("seafood", 5)) == ["light", "lamp"]


@pytest.mark.parametrize("harm", ["deleted", "corrupt"])
def test_a_lost_index_is_rebuilt(library, harm):
    library.search("seafood", 1)
    if harm == "deleted":
        shutil.rmtree(library.folder / ".index")
    else:
        (library.folder / ".index/chroma.sqlite3").write_bytes(b"rubbish" * 1000)
    assert names(library.search("seafood", 1)) == ["fish"]


def test_a_sound_index_is_kept(library, monkeypatch):
    library.search("seafood", 1)
    asked, embed = [], library.embedder.embed
    monkeypatch.setattr(library.embedder, "embed", lambda texts: asked.extend(texts) or embed(texts))
    library.search("seafood", 1)
    library.search("timber", 1)
    assert asked == ["seafood", "timber"]


def test_what_another_process_learns_is_found_at_once(library):
    library.search("seafood", 1)
    learn = (
        "import sys, pathlib; from tests.skills.test_library import *;"
        "other = Library(pathlib.Path(sys.argv[1]));"
        "other.store(draft('nap', 'Sleeps in a bed.')); other.search('rest', 1)"
    )
    subprocess.run([sys.executable, "-c", learn, library.folder], check=True)
    assert names(library.search("get some rest", 1)) == ["nap"]


@pytest.mark.parametrize(
    ("file", "content"), [("skill.json", b"{"), ("skill.js", b"\xff\xfe"), ("skill.js", b"async function (")]
)
def test_a_damaged_skill_is_named_and_the_rest_work(library, file, content):
    (library.folder / "fish" / file).write_bytes(content)
    assert names(library.skills()) == ["light"]
    with pytest.raises(BadInputError, match=f"fish/{file}"):
        library.get("fish")


def test_files_saved_on_windows_read_the_same(library):
    skill = library.get("fish")
    code = library.code(skill)
    for path in [library.folder / "library.json", *(library.folder / "fish").rglob("*.*")]:
        path.write_text(path.read_text(), encoding="utf-8-sig", newline="\r\n")
    reopened = Library(library.folder)
    assert (reopened.get("fish"), reopened.code(skill)) == (skill, code)


def test_a_folder_of_other_files_or_a_newer_format_is_refused(library, tmp_path):
    with pytest.raises(BadInputError, match="not a skill library"):
        Library.open_or_create(tmp_path)
    (library.folder / "library.json").write_text('{"format": 2}')
    with pytest.raises(BadInputError, match="format 2"):
        Library.open_or_create(library.folder)


@pytest.mark.parametrize("name", ["../out", "/etc", "a/b", "", "a\n"])
def test_a_name_cannot_be_a_path(name):
    with pytest.raises(ValidationError):
        draft(name)


def test_storing_over_a_damaged_skill_sets_its_files_aside(library):
    (library.folder / "fish/skill.js").write_text("async function fish() { // half an edit")
    library.store(draft("fish", body="log(1)"))
    assert "half an edit" in (library.folder / ".attic/fish/skill.js").read_text()
    assert names(library.skills()) == ["fish", "light"]


def test_an_edit_is_the_next_version_and_the_old_code_is_kept(library):
    old, edited = library.get("fish").code, "async function fish() { log('mine'); }\n"
    (library.folder / "fish/skill.js").write_text(edited)
    skill = library.get("fish")
    assert (skill.code, skill.current, skill.version.author.kind) == (edited, 2, "user")
    assert library.roll_back(skill, 1).code == old == (library.folder / "fish/skill.js").read_text()
    assert library.code(library.get("fish"), 2) == edited


@pytest.mark.parametrize("file", ["getSand.js", "getSand/skill.js"])
def test_a_skill_added_by_hand_is_described_by_its_comment_and_its_code(library, file):
    path = library.folder / file
    path.parent.mkdir(exist_ok=True)
    path.write_text(
        "/**\n * Digs up a beach.\n * @param count\n */\nconst main = async ({ count }) => {\n"
        "  while (have('sand') < count) { await light(); await mine('sand', 1); }\n};"
    )
    skill = library.record(library.get("getSand"), "1.20.4", worked=True)
    assert (skill.description, skill.effect) == ("Digs up a beach.", Effect(subject="sand"))
    assert list(library.graph().edges) == [("getSand", "light")]
    assert Library(library.folder).get("getSand").version.successes == 1


@pytest.mark.parametrize("file", ["my skill.js", "mine.js"])
def test_a_file_that_no_skill_could_call_is_named(library, file):
    (library.folder / file).write_text("async function main() {}")
    assert names(library.skills()) == ["fish", "light"]
    assert file in next(iter(library.damaged.values()))


@pytest.mark.parametrize(("sound", "failing"), [("catchCod", "catch_cod"), ("catch_cod", "catchCod")])
def test_of_two_skills_that_mean_the_same_the_reliable_or_declared_one_comes_first(library, sound, failing):
    library.remove("fish")
    declared = Effect(subject="cod")
    for name, effect in (sound, Effect(kind="kill", subject="cod")), (failing, declared):
        library.store(draft(name, "Catches fish in a river.").model_copy(update={"effect": effect}))
    library.record(library.get(failing), "1.20.4", worked=False)
    assert names(library.search("seafood", 2)) == [sound, failing]
    assert names(library.search("seafood", 2, declared)) == [failing, sound]


def test_a_loose_file_never_overwrites_a_folder_of_its_name(library):
    (library.folder / "fish.js").write_text("async function other() {}")
    (library.folder / "nap.js").write_text("async function nap() {}")
    (library.folder / "nap").write_text("notes")
    assert names(library.skills()) == ["light"]
    assert all("Rename or remove one" in why for why in library.damaged.values())


def test_a_skill_that_another_run_has_changed_meanwhile_keeps_its_name_and_its_callers(library):
    basis = {skill.name: skill for skill in library.skills()}
    library.store_together([draft("quarry", body="log(1)"), draft("theirs", body="await quarry()")], basis)
    library.store_together([draft("quarry", body="log(2)"), draft("ours", body="await quarry()")], basis)
    assert sorted(library.graph().edges) == [("ours", "quarry2"), ("theirs", "quarry")]
    assert "log(1)" in library.get("quarry").code
    assert "log(2)" in library.get("quarry2").code


def test_a_stored_skill_with_the_name_of_a_newer_action_gets_a_number_and_its_callers_follow(library):
    library.record(library.store(draft("erect")), "1.20.4", worked=True)
    library.store(draft("hut", body="await erect();"))
    for file in library.folder.glob("*/**/*.js*"):
        file.write_text(file.read_text().replace("erect", "build"))
    (library.folder / "erect").rename(library.folder / "build")
    for record in library.folder.glob("*/skill.json"):
        saved = json.loads(record.read_text())
        saved["versions"][0]["digest"] = digest(record.with_suffix(".js").read_text())
        record.write_text(json.dumps(saved))
    library.store(draft("tower", body="await build([]);"))
    opened = Library(library.folder)
    assert (names(opened.skills()), opened.damaged) == (["build2", "fish", "hut", "light", "tower"], {})
    assert opened.get("build2").version.successes == 1
    assert (opened.callers_of("build2"), opened.callers_of("build")) == (["hut"], ["tower"])


def test_a_dry_run_that_cannot_tell_leaves_a_verified_skill_verified(library):
    for proof in ("cannot tell", "passed", "cannot tell", None):
        library.record(library.get("fish"), "1.20.4", worked=True, proof=proof)
    assert library.get("fish").version.is_verified
