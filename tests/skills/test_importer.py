import json
from unittest.mock import patch

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from minewright.errors import BadInputError
from minewright.skills.exchange.bundles import export, read_skills, take_in
from minewright.skills.library import Library
from tests.seeded import seeded

NAMES = ["wall", "Wall", "wall2", "hut", "mine", "nul", "notes", "a" * 79 + "b", "a" * 79 + "c"]
PATHS = ["../out", "..", ".attic", "a/b", "..\\out", "C:out", "hut\n", "hut.js", "", "a" * 81, "a\0"]


def code(name, calls=(), line_end="\n", mark=""):
    lines = [f"{mark}async function {name}() {{", *(f"await {call}();" for call in calls), "}"]
    return line_end.join(lines)


@st.composite
def skills(draw, names=NAMES):
    chosen = draw(st.lists(st.sampled_from(names), min_size=1, max_size=4, unique_by=str.lower))
    calls = st.lists(st.sampled_from([*chosen, "log"]), max_size=2)
    saved = st.sampled_from([("\n", ""), ("\r\n", ""), ("\r\n", "\ufeff")])
    return {name: code(name, draw(calls), *draw(saved)) for name in chosen}


def bundle(codes):
    listed = [
        {"name": name, "description": "", "code": text, "author": {"kind": "user"}}
        for name, text in codes.items()
    ]
    return {"format": 1, "minewright_skills": listed}


def voyagers(codes):
    return {name: {"code": text, "description": ""} for name, text in codes.items()}


FORMS = st.sampled_from([bundle, voyagers])


@pytest.fixture(scope="module")
def new_library(tmp_path_factory):
    def create():
        library = Library.open_or_create(tmp_path_factory.mktemp("import") / "library")
        (library.folder / "notes").write_text("Not a skill.")
        return library

    with patch("os.fsync"):
        yield create


def bring(library, document):
    file = library.folder.parent / "skills.json"
    file.write_text(json.dumps(document))
    return take_in(library, read_skills(file)[0])


def files(library):
    found = (path for path in library.folder.rglob("*") if path.suffix != ".lock")
    return {path.relative_to(library.folder): path.is_file() and path.read_bytes() for path in found}


@seeded(40)
@given(skills(), skills(), FORMS)
@example({"wall": code("wall", ["log"])}, {"wall": code("wall"), "hut": code("hut", ["wall"])}, bundle)
@example({"wall": code("wall")}, {"Wall": code("Wall", line_end="\r\n")}, voyagers)
def test_an_import_adds_every_skill_changes_none_and_adds_nothing_again(new_library, ours, theirs, form):
    bring(library := new_library(), bundle(ours))
    before = files(library)
    arrivals = bring(library, form(theirs))
    after = files(library)
    assert before.items() <= after.items()
    assert len({str(path).lower() for path in after}) == len(after)
    assert not (library.folder / "nul").exists()

    names = {name: arrivals.renamed.get(name, name) for name in theirs}
    assert sorted(names.values()) == sorted({*arrivals.added, *arrivals.already_here})
    for old, new in names.items():
        skill = library.get(new)
        assert skill.version.how == "imported"
        calls = {names[name] for name in theirs if f"await {name}(" in theirs[old]}
        assert skill.source.calls - {"log"} == calls - {new}

    assert bring(library, form(theirs)).added == []
    assert files(library) == after


@seeded(15)
@given(skills())
def test_an_export_and_its_library_give_the_same_skills_back(new_library, codes):
    bring(first := new_library(), bundle(codes))
    export(first, [], file := first.folder.parent / "export.json")
    for source in (file, first.folder):
        take_in(second := new_library(), read_skills(source)[0])
        assert files(second) == files(first)


SPOILT = st.one_of(
    st.sampled_from(PATHS).map(lambda name: {name: code("out")}),
    st.sampled_from(["", "}", "\ud800", code("last").replace("{", "{" + " " * 100_000)]).map(
        lambda text: {"last": text}
    ),
    st.just({"twin": code("twin"), "Twin": code("Twin")}),
)


@seeded(40)
@given(skills(), SPOILT)
def test_a_refused_import_writes_nothing_anywhere(new_library, codes, spoilt):
    before = files(library := new_library())
    with pytest.raises(BadInputError, match=r"skills\.json"):
        bring(library, bundle(codes | spoilt))
    assert files(library) == before
    assert sorted(path.name for path in library.folder.parent.iterdir()) == ["library", "skills.json"]


@pytest.mark.parametrize("length", [100_000, 99_999])
def test_a_skill_that_outgrows_the_limit_on_arrival_stops_the_whole_import(new_library, length):
    """A line end is added to it, and a number to its name."""
    before = files(library := new_library())
    long = code("notes").replace("{", "{" + " " * (length - len(code("notes"))))
    with pytest.raises(BadInputError, match="over 100,000 characters"):
        bring(library, bundle({"hut": code("hut"), "notes": long}))
    assert files(library) == before
