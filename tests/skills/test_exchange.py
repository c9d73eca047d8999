"""The commands that change and share a library."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minewright.errors import BadInputError
from minewright.skills.exchange.bundles import export, read_skills, take_in
from minewright.skills.library import Library
from tests.command import as_json, minewright
from tests.skills.test_library import draft, names


@pytest.fixture
def library(tmp_path):
    library = Library.open_or_create(tmp_path / "our skills é")
    for skill in [draft("wall"), draft("wall", body="log('\x1b[2Jhigher');"), draft("fish")]:
        library.record(library.store(skill), "1.20.4", worked=True)
    library.store(draft("hut", body="await wall();"))
    return library


def test_history_diff_and_rollback(library):
    at = ["--library", library.folder]
    difference = minewright("skills", "diff", "wall", *at).stdout
    assert "-async function wall() {}\n+async function wall() {log(" in difference
    assert "\x1b" not in difference
    minewright("skills", "rollback", "wall", *at)
    assert [row["current"] for row in as_json("skills", "history", "wall", *at)] == [True, False]
    assert "It has 1, 2" in minewright("skills", "rollback", "wall", 7, *at, status=2).stderr


def test_removing_a_skill_that_others_call_says_so_first(library):
    command = ["skills", "remove", "wall", "--library", library.folder]
    assert "called by hut" in minewright(*command, status=2).stderr
    assert "wall" in names(library.skills())
    assert as_json(*command, "--force") == {"removed": ["wall"], "callers": ["hut"]}
    assert names(library.skills()) == ["fish", "hut"]
    assert (library.folder / ".attic/wall/versions/1.js").exists()


def test_an_export_brings_what_it_calls_and_arrives_unverified(library, tmp_path):
    file, theirs = tmp_path / "hut.json", tmp_path / "new library"
    minewright("skills", "export", file, "hut", "--library", library.folder)
    file.write_text(file.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert as_json("skills", "import", file, "--library", theirs)["added"] == ["hut", "wall"]
    wall = Library(theirs).get("wall")
    assert (wall.code, wall.version.successes) == (library.get("wall").code, 0)


def test_an_import_replaces_nothing_and_a_second_one_adds_nothing(library, tmp_path):
    ours = Library.open_or_create(tmp_path / "other")
    for skill in [draft("wall", body="log('ours');"), draft("hut", body="await wall();"), draft("fish")]:
        ours.store(skill)
    drafts, _ = read_skills(library.folder)
    assert take_in(ours, drafts).renamed == {"wall": "wall2", "hut": "hut2"}
    assert sorted(ours.graph().edges) == [("hut", "wall"), ("hut2", "wall2")]
    assert take_in(ours, drafts).added == []


def test_a_voyager_skill_keeps_its_code_and_gets_its_effect(library, tmp_path):
    code = 'async function makeBowls(bot) {\n  await craftItem(bot, "bowl", 1);\n}\n'
    stub = "async function makeBowls(bot) {\n    // Carves bowls.\n}"
    (tmp_path / "skills.json").write_text(json.dumps({"makeBowls": {"code": code, "description": stub}}))
    take_in(library, read_skills(tmp_path / "skills.json")[0])
    skill = library.get("makeBowls")
    assert (skill.code, skill.description, skill.effect.subject) == (code, "Carves bowls.", "bowl")


@pytest.mark.parametrize(
    ("code", "item"),
    [
        ("async function a() { await craft('stick'); await craft('torch', 4); }", "torch"),
        ("async function a() { await craft('shears'); while (!have('kelp')) await mine('kelp'); }", "kelp"),
        ("async function a() { await craft('shears'); await mine('kelp'); }", None),
        ("async function digDeep(bot) { await craftItem(bot, 'stone_pickaxe', 1); }", None),
    ],
)
def test_a_tool_that_is_crafted_on_the_way_is_not_taken_for_the_effect(tmp_path, code, item):
    (tmp_path / "a.js").write_text(code)
    [found], _ = read_skills(tmp_path / "a.js")
    assert (found.effect and found.effect.subject) == item


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.data())
def test_no_damage_to_an_export_gives_a_traceback_or_a_path_outside(tmp_path_factory, data):
    folder = tmp_path_factory.mktemp("import")
    library = Library.open_or_create(folder / "library")
    library.store(draft("wall"))
    export(library, [], file := folder / "export.json")
    text = file.read_text()
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.sampled_from(["../", '"', "\\ud800", "[", "null", "\0", "é"]) | st.text(max_size=3))
    file.write_text(text[:start] + patch + text[start + data.draw(st.integers(0, 8)) :])
    try:
        take_in(library, read_skills(file)[0])
    except BadInputError as error:
        assert "export.json" in str(error)  # noqa: PT017 (most damage is refused, and some is harmless)
    assert sorted(path.name for path in folder.iterdir()) == ["export.json", "library"]


def huge(file, megabytes=2048):
    with file.open("wb") as sparse:
        sparse.truncate(megabytes << 20)
    return file


def test_a_huge_skill_is_left_out_and_can_be_removed(library):
    at = ["--library", library.folder]
    huge(library.folder / "fish/skill.js")
    assert "over the limit of 1 MB" in minewright("skills", "show", "fish", *at, status=2).stderr
    assert names(library.skills()) == ["hut", "wall"]
    with pytest.raises(BadInputError, match="over the limit of 50 MB"):
        read_skills(library.folder)
    assert as_json("skills", "remove", "fish", *at)["removed"] == ["fish"]


@pytest.mark.parametrize(
    ("name", "megabytes", "message"),
    [("a.js", 2048, "limit of 50 MB"), ("a.json", 51, "limit of 50 MB"), ("voyager.json", 11, "over 10 MB")],
)
def test_a_huge_file_is_not_imported(tmp_path, name, megabytes, message):
    file, library = huge(tmp_path / name, megabytes), tmp_path / "library"
    if megabytes < 50:  # So small a file is read, and zeros are not text.
        file.write_bytes(b" " * (megabytes << 20))
    assert message in minewright("skills", "import", file, "--library", library, status=2).stderr
    assert not library.exists()


def test_too_many_skills_are_refused_in_any_form(library, tmp_path, monkeypatch):
    export(library, [], file := tmp_path / "export.json")
    entries = {skill.name: {"code": skill.code, "description": ""} for skill in library.skills()}
    (tmp_path / "skills.json").write_text(json.dumps(entries))
    for path in (file, library.folder, tmp_path / "skills.json"):
        monkeypatch.setattr("minewright.skills.exchange.bundles.MAX_SKILLS", 3)
        assert len(read_skills(path)[0]) == 3
        monkeypatch.setattr("minewright.skills.exchange.bundles.MAX_SKILLS", 2)
        with pytest.raises(BadInputError, match="holds 3 skills, and the limit for an import is 2"):
            read_skills(path)


def test_a_record_too_long_to_read_back_is_not_imported(library, tmp_path):
    export(library, ["fish"], file := tmp_path / "export.json")
    file.write_text(file.read_text().replace('"needs": []', f'"needs": {json.dumps([["rod"]] * 20_000)}'))
    with pytest.raises(BadInputError, match="record of over 100,000 characters"):
        read_skills(file)


@pytest.mark.parametrize("command", ["show", "history", "diff", "rollback", "remove"])
def test_a_name_is_never_followed_out_of_the_library(library, tmp_path, command):
    (outside := tmp_path / "outside.js").write_text("async function outside() {}")
    for name in ("../outside", tmp_path / "outside", "..", "WALL"):
        done = minewright("skills", command, name, "--library", library.folder, status=2)
        assert "There is no skill called" in done.stderr
    assert outside.exists()


def test_plans_travel_with_the_skills_that_they_call(library, tmp_path):
    plans = {"build a hut": ["hut(size = 5) (ground 5)"], "catch a cod": ["fish() (ground 0)"]}
    library.plans.add(plans)
    library.export(tmp_path / "hut.json", ["hut"])
    theirs = Library.open_or_create(tmp_path / "theirs")
    theirs.import_from(tmp_path / "hut.json")
    assert list(theirs.plans.all()) == ["build a hut"]
    minewright("skills", "import", library.folder, "--library", theirs.folder)
    assert theirs.plans.all() == plans
    assert names(theirs.skills()) == ["fish", "hut", "wall"]
