"""Prompts are template files, in `prompts/` beside the code that fills them. A user's own can replace any."""

import difflib
import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from jinja2 import DictLoader, Environment, StrictUndefined, TemplateSyntaxError

from minewright.errors import BadInputError
from minewright.system.text import read_text

ROOT = Path(__file__).parent.parent
_in_use: ContextVar["Templates"] = ContextVar("templates")


def render(package: str, template: str, **values: object) -> str:
    """Fill `minewright/<package>/prompts/<template>.jinja`. An undefined name is an error."""
    return (_in_use.get(None) or _usual()).render(f"{package}/{template}.jinja", values)


class Templates:
    """The shipped templates, by names such as `agent/facts/task.jinja`, under those of a user's folder."""

    def __init__(self, folder: Path | None = None) -> None:
        shipped = {
            f"{prompts.parent.name}/{file.relative_to(prompts).as_posix()}": file
            for prompts in ROOT.glob("*/prompts")
            for file in prompts.rglob("*.jinja")
        }
        self._own = _own_templates(folder, list(shipped)) if folder else {}
        self.texts = {name: _read(file) for name, file in sorted((shipped | self._own).items())}
        self._jinja = _Jinja(
            loader=DictLoader(self.texts), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
        )
        for name, file in self._own.items():
            try:
                self._jinja.get_template(name)
            except TemplateSyntaxError as error:
                raise BadInputError(f"{file}, line {error.lineno}, is broken: {error.message}") from None

    @property
    def hash(self) -> str:
        texts = {name: text.strip() for name, text in self.texts.items()}
        return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:12]

    @contextmanager
    def in_use(self) -> Iterator[None]:
        token = _in_use.set(self)
        try:
            yield
        finally:
            _in_use.reset(token)

    def render(self, name: str, values: dict[str, object]) -> str:
        try:
            return self._jinja.get_template(name).render(values).strip()
        except Exception as error:  # a template's expressions can raise anything
            if not self._own:
                raise
            file = self._own.get(name, f"A template that {name} includes")
            raise BadInputError(
                f"{file} is broken: {error}. It is given {', '.join(values) or 'nothing'}."
            ) from None


class _Jinja(Environment):
    def join_path(self, template: str, parent: str) -> str:
        """A template includes another by its path within their package's prompts."""
        return f"{parent.partition('/')[0]}/{template}"


_usual = cache(Templates)


def _own_templates(folder: Path, known: list[str]) -> dict[str, Path]:
    own = {}
    for file in sorted(folder.rglob("*")):
        name = file.relative_to(folder).as_posix()
        if name in known:
            own[name] = file
        elif (
            file.is_file()
            and file.suffix.lower() in (".jinja", ".jinja2", ".j2", ".txt")
            and "/." not in f"/{name}"
        ):
            [near] = difflib.get_close_matches(name, known, 1, cutoff=0)
            raise BadInputError(f"{file} replaces no prompt. Did you mean {folder / near}?")
    if not own:
        raise BadInputError(f"{folder} holds no prompt template. `minewright prompts DIR` writes them out.")
    return own


def _read(file: Path) -> str:
    # Unseen spaces after a tag would keep Jinja from dropping its line.
    return re.sub(r"(?m)[ \t]+$", "", read_text(file))
