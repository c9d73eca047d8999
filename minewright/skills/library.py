"""The skill library, as the agent, the commands and a user's own program all use it."""

import builtins
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from minewright.bridge.body import Body
from minewright.errors import BadInputError
from minewright.llm.embedder import Embedder, LocalEmbedder
from minewright.skills.exchange import bundles
from minewright.skills.search.index import Index
from minewright.skills.search.ranking import ranked
from minewright.skills.store.by_hand import draft_of
from minewright.skills.store.new_actions import make_way_for_actions
from minewright.skills.store.skill import Author, Effect, Skill, Version, check_name
from minewright.skills.store.source import as_stored, read
from minewright.skills.store.store import Store


class Library(Store):
    def __init__(
        self, folder: str | Path, embedder: Embedder | None = None, index: Path | None = None
    ) -> None:
        """`folder` is a library, or a run that has its own."""
        folder = Path(folder).expanduser()
        super().__init__(folder / "library" if (folder / "run.toml").is_file() else folder)
        make_way_for_actions(self)
        self.embedder = embedder or LocalEmbedder()
        self._index = Index(index or self.folder / ".index", self.embedder)

    def search(self, text: str, k: int = 5, wanted: Effect | None = None) -> builtins.list[Skill]:
        """The `k` best skills for what the text describes, best first."""
        if not text.strip() or k < 0:
            raise BadInputError("The search is empty. Say what the skill should do.")
        return ranked(self.skills(), self._index, text, wanted)[:k]

    def related(self, text: str) -> builtins.list[Skill]:
        """In the order of `search`, but only those that have something to do with the text."""
        return ranked(self.skills(), self._index, text, None, only_related=True)

    def list(self, *, every: bool = False) -> builtins.list[Skill]:
        """The skills with code of their own. `every` adds the names that only forward to one."""
        return [skill for skill in self.skills() if every or not skill.forwards_to]

    def history(self, name: str) -> builtins.list[Version]:
        return self.get(name).versions

    def add(self, code: str, description: str = "") -> Skill:
        """Stores the code under its function's name, as a new skill or as that skill's next version."""
        code = as_stored(code)
        try:
            name = check_name(read(code).name)
        except BadInputError as error:
            raise BadInputError(f"That is no skill: {error}.") from None
        known = {skill.name: skill for skill in self.skills()}
        if fault := self.faults_in({name: code}).get(name):
            raise BadInputError(f"{name} cannot run: {fault}")
        author = Author(kind="user")
        if earlier := known.get(name):
            described = description[:2000] or earlier.description
            return self.store(earlier.draft(code=code, description=described, author=author, how="edited"))
        return self.store(draft_of(name, code, author, "written", description))

    def remove(self, name: str, *, force: bool = False) -> builtins.list[str]:
        """Moves the skill to .attic, with the names that forward to it. Returns all that went."""
        if (callers := self.callers_of(name)) and not force:
            raise BadInputError(
                f"{name} is called by {', '.join(callers)}. Add --force to remove it all the same."
            )
        if name not in self.damaged:
            self.get(name)
        gone = [name, *(skill.name for skill in self.skills() if skill.forwards_to == name)]
        for each in gone:
            self.set_aside(each)
        return gone

    def losses(self, before: Skill, after: Skill) -> builtins.list[str]:
        """A warning, if the skill's callers may pass what the version now in use does not take."""
        lost = ", ".join(sorted({*before.version.parameters} - {*after.version.parameters}))
        callers = ", ".join(self.callers_of(after.name)) if lost else ""
        return [f"That version does not take {lost}, which {callers} may pass."] if callers else []

    def export(self, file: str | Path, names: Sequence[str] = ()) -> builtins.list[str]:
        """Writes these skills, or all, with those that they call. Returns their names."""
        return bundles.export(self, [names] if isinstance(names, str) else [*names], Path(file))

    def import_from(self, path: str | Path) -> bundles.Arrivals:
        """Adds the skills of an export, a library, a run, a .js file or a library of Voyager's."""
        found, plans = bundles.read_skills(Path(path)), bundles.read_plans(Path(path))
        return bundles.take_in(self, *found, plans)

    def check(self, minecraft: str | None = None) -> dict[str, str]:
        """Why each faulty skill cannot run. It needs no game."""
        return self.faults_in({skill.name: skill.code for skill in self.skills()}, minecraft) | self.damaged

    def faults_in(self, codes: dict[str, str], minecraft: str | None = None) -> dict[str, str]:
        """Item names are those of `minecraft`, else of a version where the skill has worked, else 1.20.4."""
        skills = {skill.name: skill for skill in self.skills()}
        passed_on = {name: it for name in skills for old in skills[name].versions for it in old.passed_on}
        names = [*skills, *codes]
        with closing(Body("", 0, "")) as unjoined:
            found = {
                name: unjoined.check(code, names, minecraft or passed_on.get(name)).error
                for name, code in codes.items()
            }
        return {name: fault for name, fault in found.items() if fault}
