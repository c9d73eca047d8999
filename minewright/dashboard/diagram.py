"""A goal tree as a file for other tools to draw."""

import re
from pathlib import Path

import networkx as nx

from minewright.curriculum.planner.tree import GoalTree
from minewright.errors import BadInputError
from minewright.system.files import check_replaceable
from minewright.system.terminal import one_line


def write_diagram(tree: GoalTree, path: Path) -> None:
    graph: nx.DiGraph[int] = nx.DiGraph()
    for node in tree.running_order():
        step = tree.step(node)
        graph.add_node(node, label=one_line(step.label), method=step.method, seconds=step.seconds)
    graph.add_edges_from(tree.graph.edges)
    match path.suffix.lower():
        case ".graphml":
            check_replaceable(path, '<key id="seconds"|<graph edgedefault="directed" />')
            nx.write_graphml(graph, path, named_key_ids=True)
        case ".mmd" | ".mermaid":
            check_replaceable(path, r'\Aflowchart TD\n(    n\d+(\[".*"\]| --> n\d+)\n)*\Z')
            path.write_text(_mermaid(graph), encoding="utf-8")
        case _:
            raise BadInputError(f"{path} should end in .graphml for GraphML, or .mmd for Mermaid.")


def _mermaid(graph: "nx.DiGraph[int]") -> str:
    nodes = [f'    n{node}["{_as_entities(graph.nodes[node]["label"])}"]' for node in graph]
    edges = [f"    n{parent} --> n{child}" for parent, child in graph.edges]
    return "\n".join(["flowchart TD", *nodes, *edges, ""])


def _as_entities(text: str) -> str:
    """Mermaid reads HTML and Markdown in a label. An underscore within a word means nothing to either."""
    return re.sub(r"[^\w ]|(?<![^\W_])_|_(?![^\W_])", lambda mark: f"#{ord(mark[0])};", text)
