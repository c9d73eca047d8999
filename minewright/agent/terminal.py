"""A run as it goes by in the terminal."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.status import Status
from rich.syntax import Syntax
from rich.table import Table
from rich.text import Text
from rich.tree import Tree

from minewright.agent import events
from minewright.bridge.messages import Inventory
from minewright.curriculum.tree import GoalTree, Step

THINKING = {
    "curriculum": "Choosing a goal",
    "decomposer": "Planning",
    "writer": "Writing a skill",
    "critic": "Judging the result",
}
MARKS = {"waiting": ("·", ""), "running": (">", "bold"), "done": ("✓", "green"), "failed": ("✗", "red")}
CONTROLS = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"


def harmless(text: str) -> str:
    """Text from a model, a skill or a server, without the control codes that a terminal would obey."""
    return re.sub(CONTROLS, "\N{REPLACEMENT CHARACTER}", text)


def one_line(value: object) -> str:
    return harmless(" ".join(str(value).split()))


def counted(inventory: Inventory, sign: str = "") -> str:
    return ", ".join(f"{count:{sign}} {item}" for item, count in sorted(inventory.items())) or "nothing"


def label(step: Step) -> str:
    return f"{step.method} {step.gain} {step.goal.subject}" if step.goal.kind == "hold" else str(step.goal)


def thinking(role: str) -> str:
    return THINKING.get(role, "Thinking")


def aside(event: object) -> str | None:
    """What the agent heard or learned, in a sentence."""
    match event:
        case events.SkillStored(how="written"):
            return f"Stored {event.name}, version {event.version}"
        case events.SkillStored():
            return f"Stored {event.name}, version {event.version} ({event.how})"
        case events.SkillRolledBack():
            return f"Rolled {event.name} back to version {event.version}"
        case events.Lost():
            return f"{event.why} Joining again{f' in {event.pause:g} s' if event.pause else ''}."
        case events.Announced():
            return event.text
        case events.Told():
            return f"Told: {event.text} (taken as: {event.taken_as})"
        case events.Remembered(kind="reflection" | "lesson"):
            return f"{event.kind.capitalize()}: {event.text}"
    return None


class Terminal:
    def __init__(self, *, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
        self._spinner: Status | None = None

    def say(self, text: str, style: str = "") -> None:
        self.console.print(Text(harmless(text), style), soft_wrap=True)

    def warn(self, *problems: str) -> None:
        for problem in problems:
            Terminal(stderr=True).say(problem, "yellow")

    def code(self, code: str) -> None:
        if self.console.is_terminal:
            syntax = Syntax(harmless(code.rstrip()), "javascript", theme="ansi_dark", word_wrap=True)
            self.console.print(Padding.indent(syntax, 4))
        else:
            self.say("\n".join(f"    {line}" for line in code.splitlines()))

    def table(self, headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """When piped, each row is one line with tabs between its cells, and there are no headers."""
        rows = list(rows)
        if not self.console.is_terminal:
            for row in rows:
                print(*map(one_line, row), sep="\t", file=self.console.file)
            return
        table = Table(box=box.SIMPLE_HEAD, show_header=any(headers), show_edge=False, pad_edge=False)
        for place, header in enumerate(headers):
            numeric = all(isinstance(row[place], int | float) for row in rows)
            table.add_column(
                Text(one_line(header)),
                justify="right" if numeric else "left",
                style="" if place else "cyan",
                no_wrap=numeric or place == 0,
                overflow="fold",
            )
        for row in rows:
            table.add_row(*(Text(one_line(cell)) for cell in row))
        self.console.print(table)

    def tree(self, tree: GoalTree) -> None:
        """When piped, each step is one line, indented by its depth."""

        def branch(node: int, depth: int) -> Tree:
            mark, style = MARKS[tree.state(node)]
            line = f"{mark} {one_line(label(tree.step(node)))}"
            plain.append("  " * depth + line)
            drawn = Tree(Text(line, style), guide_style="dim")
            drawn.children = [branch(child, depth + 1) for child in tree.children(node)]
            return drawn

        plain: list[str] = []
        drawn = branch(tree.root, 0)
        if self.console.is_terminal:
            self.console.print(drawn)
        else:
            self.say("\n".join(plain))

    @contextmanager
    def waiting(self, what: str) -> Iterator[None]:
        if not self.console.is_terminal:
            self.say(what)
        self._spin(what)
        try:
            yield
        finally:
            self.rest()

    def rest(self) -> None:
        if self._spinner:
            self._spinner.stop()
            self._spinner = None

    def show(self, event: events.Event) -> None:
        match event:
            case events.Joined():
                self.say(f"Joined {event.address} (Minecraft {event.minecraft})")
            case events.GoalStarted():
                self.say(f"\nGoal: {event.goal} ({event.reason})", "bold")
            case events.TreeChanged(planned=True):
                self.tree(GoalTree.restore(event.tree))
            case events.ModelAsked():
                self._spin(thinking(event.prompt.role))
            case events.SkillStarted():
                self._start_skill(event)
            case events.Attempt():
                self._end_skill(event)
            case events.Noticed():
                self._notice(event)
            case events.GoalEnded():
                self._end_goal(event)
            case _ if remark := aside(event):
                self.say(f"  {one_line(remark)}", "cyan")

    def _start_skill(self, event: events.SkillStarted) -> None:
        self.say(f"{'Reusing' if event.reused else 'Wrote'} {event.name} to {event.goal}")
        if not event.reused:
            self.code(event.code[:4000])
        self._spin(f"Running {event.name}")

    def _end_skill(self, attempt: events.Attempt) -> None:
        self.rest()
        if attempt.worked:
            self.say(f"  ✓ {counted(attempt.change, '+') if attempt.change else 'done'}", "green")
        else:
            self.say(f"  ✗ {one_line(attempt.fault)}", "red")

    def _notice(self, event: events.Noticed) -> None:
        for place in event.news.places:
            if place.kind == "death":
                self.say("  Died at {x:.0f}, {y:.0f}, {z:.0f}".format(**dict(place.position)), "red")

    def _end_goal(self, event: events.GoalEnded) -> None:
        if event.failure:
            self.say(f"Failed: {event.goal}. {one_line(event.failure)}", "bold red")
        else:
            self.say(f"Done: {event.goal}", "bold green")

    def _spin(self, what: str) -> None:
        self.rest()
        self._spinner = self.console.status(Text(harmless(what)))
        self._spinner.start()
