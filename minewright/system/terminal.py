"""Printing text that others wrote, tables and spinners."""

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

CONTROLS = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"


def harmless(text: str) -> str:
    """Text from a model, a skill or a server, without the control codes that a terminal would obey."""
    return re.sub(CONTROLS, "\N{REPLACEMENT CHARACTER}", text)


def one_line(value: object) -> str:
    return harmless(" ".join(str(value).split()))


def counted(inventory: dict[str, int], sign: str = "") -> str:
    return ", ".join(f"{count:{sign}} {item}" for item, count in sorted(inventory.items())) or "nothing"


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

    def table(
        self, headers: Sequence[str], rows: Iterable[Sequence[object]], *, labelled: bool = False
    ) -> None:
        """When piped, each row is one line with tabs between its cells, and no header.

        If `labelled`, each number then says what it is, as in "worked 3".
        """
        rows = list(rows)
        if not self.console.is_terminal:
            for row in rows:
                named = zip(headers, row, strict=True)
                cells = [
                    f"{head.lower()} {it}" if labelled and isinstance(it, int) else it for head, it in named
                ]
                print(*map(one_line, cells), sep="\t", file=self.console.file)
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

    @contextmanager
    def waiting(self, what: str) -> Iterator[None]:
        if not self.console.is_terminal:
            self.say(what)
        self.spin(what)
        try:
            yield
        finally:
            self.rest()

    def rest(self) -> None:
        if self._spinner:
            self._spinner.stop()
            self._spinner = None

    def spin(self, what: str) -> None:
        self.rest()
        self._spinner = self.console.status(Text(harmless(what)))
        self._spinner.start()
