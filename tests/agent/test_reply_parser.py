import json
from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minewright.agent.writer.code import code_in
from minewright.agent.writer.vetting import vet
from minewright.curriculum.freetext import outline
from minewright.curriculum.freetext.routes import Need, Part, Route
from minewright.curriculum.freetext.splitter import Notes, Splitter
from minewright.curriculum.goals import FreeText, Hold
from minewright.curriculum.planner.answers import Answer
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.decomposer import NoWayError
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.model_decomposer import ModelDecomposer
from minewright.curriculum.planner.tree import Unplanned, Unsplit
from minewright.errors import BadInputError
from minewright.llm.backend import Reply
from minewright.llm.replies import filled_in
from minewright.skills.store.by_hand import draft_of
from minewright.skills.store.skill import Author
from minewright.skills.store.source import read
from tests.curriculum.scenes import Scripted, scene
from tests.curriculum.test_model_decomposer import Oracle, craft
from tests.seeded import seeded

CHATTER = st.sampled_from(["", "Sure!", "# Plan\n\n1. Dig.", "Use `mine`, *then* [craft].", "<b>Done</b> é"])
WORDS = st.text('ab {}[]"\\`\né', max_size=8)
NEEDS = st.builds(Need, item=WORDS, count=st.integers(1))
PARTS = st.builds(Part, goal=WORDS, needs=st.lists(NEEDS, max_size=2), split=st.booleans())
ROUTES = st.builds(Route, reason=WORDS, parts=st.lists(PARTS, max_size=3))
LINES = [
    "await mine('stone', 3);",
    "log(`a ${1}`);",
    "// ```",
    "if (x) { return -1; }",
    "",
    "log('é');",
    "log('```');",
]
BODIES = st.lists(st.sampled_from(LINES), max_size=4).map("\n  ".join)
CODE = BODIES.map(lambda body: f"async function dig({{ x }}) {{\n  {body}\n}}")
PATCHES = st.sampled_from([*"{}[]()\"'`,\\\0\r", "```", "\\ud800", "null", "1e999", "-", "async ", "/*"])


@st.composite
def damaged(draw, texts):
    text = draw(texts)
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(PATCHES) * draw(st.integers(0, 3)) + text[start + draw(st.integers(0, 9)) :]


@seeded(50)
@given(ROUTES, CHATTER, CHATTER, st.sampled_from(["{}", "```json\n{}\n```"]), st.sampled_from([None, 2]))
def test_json_is_read_whatever_is_said_around_it(route, before, after, wrapping, indent):
    assert (
        filled_in(Route, f"{before}\n{wrapping.format(route.model_dump_json(indent=indent))}{after}") == route
    )


@seeded(80)
@given(damaged(ROUTES.map(Route.model_dump_json) | st.just(json.dumps(craft(stick=2)))) | st.text())
def test_any_reply_is_a_form_that_reads_back_or_gets_a_short_objection(reply):
    for form in (Route, Answer):
        try:
            found = filled_in(form, reply)
        except BadInputError as error:
            assert len(str(error)) < 300  # noqa: PT017 (either outcome is right)
        else:
            assert filled_in(form, found.model_dump_json()) == found


@seeded(80)
@given(
    CODE,
    CHATTER,
    CHATTER,
    st.sampled_from(["```js\n{}\n```", "~~~\n{}\n~~~", "````JavaScript\n{}\n````\n```js\ndig();\n```"]),
    st.sampled_from(["\n", "\r\n"]),
)
def test_code_is_read_whatever_is_said_around_it(code, before, after, fence, line_end):
    assert code_in(f"{before}\n\n{fence.format(code)}\n{after}".replace("\n", line_end)) == code
    assert code_in(code.replace("\n", line_end)) == code


@seeded(100)
@given(damaged(CODE.map("```js\n{}\n```".format)))
def test_any_reply_is_refused_or_is_a_skill_under_the_name_that_was_asked_for(reply):
    try:
        source = read(code_in(reply))
    except BadInputError:
        return
    draft = draft_of("asked", source.renamed({source.name: "asked"}), Author(kind="model"), "written")
    assert read(draft.code).name == "asked"


@pytest.mark.parametrize("piece", ["```\n", "![", "{", '"', "- a\n"])
def test_a_huge_reply_is_refused_and_not_kept(piece):
    text = piece * ((4 << 20) // len(piece))
    code, fault = vet(Reply(text=code_in(text)), task=None, library=[], body=None)
    assert len(code) <= 2000
    assert "over 100,000 characters" in fault
    with pytest.raises(BadInputError, match="over 200,000 characters"):
        filled_in(Route, text)


@pytest.mark.parametrize("body", ["(" * 40_000 + "1" + ")" * 40_000, "1" + "+1" * 500], ids=["far", "just"])
def test_code_may_be_nested_500_deep(body):
    with pytest.raises(BadInputError, match="nested over 500 levels"):
        read(f"async function deep() {{ {body} }}")


def split(tree, node, *parts):
    model = Scripted(*[json.dumps({"parts": parts})] * 3)
    Splitter(Game.load("1.20.4"), model).split(tree, node, scene(), PlanContext(), Notes([], [], []))


def test_free_text_is_split_into_8_parts_and_3_levels_at_most():
    tree = outline.seed(FreeText(text="build a town"))
    with pytest.raises(NoWayError, match="at most 8 items"):
        split(tree, tree.root, *[{"goal": "stick"}] * 9)
    for name in ("street", "house", "porch"):
        node = outline.current(tree)
        assert isinstance(tree.step(node), Unsplit)
        split(tree, node, {"goal": f"build a {name}", "split": True})
    assert isinstance(tree.step(outline.current(tree)), Unplanned)


def test_a_chain_of_recipes_ends_at_20_items():
    game = Game.load("1.20.4")
    chain = list(game.items)[:30]
    oracle = Oracle(**{item: [craft(tools=(), **{need: 1})] * 60 for item, need in pairwise(chain)})
    with suppress(NoWayError):
        ModelDecomposer(game, oracle).decompose(Hold(item=chain[0]), scene(), PlanContext())
    assert "chain of more than 20 items" in oracle.last_told(chain[19])
    assert (set(oracle.asked), len(oracle.asked) <= 60) == (set(chain[:20]), True)
