import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minewright.errors import BadInputError
from minewright.skills.exchange.voyager import VoyagerSkill, read_voyager

CODE = "async function greet(bot) {\r\n  bot.chat('héllo');\r\n}"
ENTRY = {"code": CODE, "description": "async function greet(bot) {\n    // Says {hello}\n    // aloud.\n}"}
GREET = VoyagerSkill(name="greet", code=CODE, description="Says {hello} aloud.")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "skill").mkdir()
    return tmp_path / "skill" / "skills.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_library_is_read_from_its_file_or_either_folder_above(file, encoding):
    file.write_text(json.dumps({"greet": ENTRY}, ensure_ascii=False), encoding)
    for path in (file, file.parent, file.parent.parent):
        assert read_voyager(path) == [GREET]
    assert read_voyager(file.rename(file.with_name("skills (1).json"))) == [GREET]


def test_a_plain_description_is_kept(file):
    file.write_text(json.dumps({"greet": ENTRY | {"description": GREET.description}}))
    assert read_voyager(file) == [GREET]


def test_other_things_are_not_taken_for_voyagers(tmp_path):
    (tmp_path / "skill.json").write_text('{"name": "greet"}')
    (tmp_path / "greet.js").write_text(CODE)
    for name in (".", "skill.json", "greet.js", "missing"):
        assert read_voyager(tmp_path / name) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"greet": ', "Invalid JSON"),
        ("[]", "should be an object"),
        (json.dumps({"greet": {"description": ""}}), "'greet': code: Field required"),
        (json.dumps({"greet": ENTRY | {"code": " " * 100_001}}), "at most 100000 characters"),
        (json.dumps({"../greet": ENTRY}), "'../greet': name"),
        (json.dumps({"class": ENTRY}), "JavaScript reserves"),
        (json.dumps({"greet": ENTRY, "Greet": ENTRY}), "differ only in case"),
        (" " * 11 * 2**20, "over 10 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(file, text, cause):
    file.write_text(text)
    with pytest.raises(BadInputError, match=cause):
        read_voyager(file)


VALUES = st.recursive(st.none() | st.floats() | st.text(st.characters()), st.lists, max_leaves=3)
ENTRIES = st.fixed_dictionaries({"code": VALUES, "description": VALUES}) | st.just(ENTRY) | VALUES
LIBRARIES = st.dictionaries(st.text("aA_./\n\ud800", max_size=3), ENTRIES, max_size=3)


@settings(derandomize=True, database=None, deadline=None)
@given(st.binary() | LIBRARIES.map(lambda library: json.dumps(library).encode()))
def test_any_file_gives_safe_names_or_a_message(tmp_path_factory, content):
    file = tmp_path_factory.getbasetemp() / "skills.json"
    file.write_bytes(content)
    with suppress(BadInputError):
        assert all(skill.name.isidentifier() for skill in read_voyager(file))
