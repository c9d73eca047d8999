"""Trees, tables and diagrams, with text that tries to be more than text."""

import re

import networkx as nx
import pytest

from minewright.cli.looking import plan
from minewright.curriculum.goals import FreeText, Hold
from minewright.curriculum.planner.tree import GoalTree, SavedNode, Step
from minewright.dashboard.diagram import write_diagram
from minewright.errors import BadInputError
from minewright.journal import events
from minewright.runner.narration import Narrator, draw_tree
from minewright.system.terminal import Terminal

TRICKS = '[red]a\x1b[2J\u202e\n"] --> <b>`_x_`'
INERT = '[red]a�[2J� "] --> <b>`_x_`'


@pytest.fixture
def tree():
    goal = FreeText(text=TRICKS)
    logs = SavedNode(
        step=Step(goal=Hold(item="oak_log", count=3), method="mine", gain=3), parent=1, state="done"
    )
    return GoalTree(goal, [logs, SavedNode(step=Step(goal=goal, method="do", gain=1), parent=None)])


def test_piped_trees_and_tables_are_plain_lines(tree, capsys):
    draw_tree(Terminal(), tree)
    Terminal().table(["Name", "Uses"], [[TRICKS, 1], ["long " * 40, 22]])
    expected = [f"· {INERT}", "  ✓ mine 3 oak_log", f"{INERT}\t1", f"{('long ' * 40).strip()}\t22"]
    assert capsys.readouterr().out.splitlines() == expected


def test_a_terminal_gets_branches_and_headers_but_obeys_nothing_in_the_text(tree, capsys, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    terminal = Terminal()
    draw_tree(terminal, tree)
    terminal.table(["Name", "Uses"], [[TRICKS, 1]])
    Narrator(terminal).show(events.Told(text=TRICKS, taken_as="goal"))
    Narrator(terminal).show(events.Remembered(kind="lesson", subject="logs", text=TRICKS))
    shown = re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out)
    assert "└── ✓ mine 3 oak_log" in shown
    assert "Uses" in shown
    assert shown.count(INERT) == 4
    assert "\x1b" not in shown


def test_diagrams_keep_labels_as_text(tree, tmp_path):
    write_diagram(tree, tmp_path / "tree.graphml")
    assert dict(nx.read_graphml(tmp_path / "tree.graphml").nodes(data="label")) == {
        "0": "mine 3 oak_log",
        "1": INERT,
    }
    write_diagram(tree, tmp_path / "tree.MMD")
    header, logs, tricks, edge = (tmp_path / "tree.MMD").read_text().splitlines()
    assert (header, logs, edge) == ("flowchart TD", '    n0["mine 3 oak_log"]', "    n1 --> n0")
    [label] = re.fullmatch(r' +n1\["((?:[a-zA-Z\d ]|#\d+;)+)"\]', tricks).groups()
    assert re.sub(r"#(\d+);", lambda entity: chr(int(entity[1])), label) == INERT


def test_plan_writes_the_format_that_the_files_ending_names(tmp_path):
    plan(["wooden", "pickaxe"], out=tmp_path / "plan.graphml")
    graph = nx.read_graphml(tmp_path / "plan.graphml")
    assert nx.is_arborescence(graph)
    assert graph.nodes[next(nx.topological_sort(graph))]["label"] == "craft 1 wooden_pickaxe"
    with pytest.raises(BadInputError, match=r"\.graphml for GraphML, or \.mmd"):
        plan(["stick"], out=tmp_path / "plan.png")
