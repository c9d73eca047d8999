"""Skills on their way out of a library, and in from someone else's."""

import json
from collections import ChainMap
from dataclasses import dataclass, field
from pathlib import Path

import networkx as nx
from pydantic import BaseModel, ValidationError

from minewright.errors import BadInputError
from minewright.skills.exchange.voyager import read_voyager
from minewright.skills.store.by_hand import draft_of
from minewright.skills.store.plans import ByGoal
from minewright.skills.store.skill import ACTIONS, Author, Draft, digest
from minewright.skills.store.source import Source, as_stored, read
from minewright.skills.store.store import FORMAT, MARKER, Store
from minewright.system.files import check_format, check_replaceable, first_fault, write_whole
from minewright.system.text import read_text

MAX_SKILLS = 10_000
MAX_MEGABYTES = 50
LONGEST_RECORD = 100_000
MOST_NAMESAKES = 1000
DEVICES = {"con", "prn", "aux", "nul"} | {f"{port}{digit}" for port in ("com", "lpt") for digit in range(10)}
"""Windows opens a device for these, in any folder."""
BUNDLE_KEY = '"minewright_skills"'
IMPORTED = Author(kind="import")


class Bundle(BaseModel):
    format: int
    minewright_skills: list[Draft]
    plans: ByGoal = {}


@dataclass
class Arrivals:
    added: list[str] = field(default_factory=list)
    already_here: list[str] = field(default_factory=list)
    renamed: dict[str, str] = field(default_factory=dict)
    """Their names were taken by other code."""
    refused: dict[str, str] = field(default_factory=dict)
    """Why each was left out."""


def export(library: Store, names: list[str], file: Path) -> list[str]:
    """Writes these skills, or all, with those that they call. Returns what was written."""
    if file.suffix.lower() != ".json" or file.is_dir():
        raise BadInputError(f"Name the file to write first, ending in .json, and not {str(file)!r}.")
    check_replaceable(file, BUNDLE_KEY)
    graph = library.graph()
    wanted = {library.get(name).name for name in names} or set(graph)
    wanted |= {callee for name in wanted for callee in nx.descendants(graph, name)}
    drafts = [skill.draft() for skill in library.skills() if skill.name in wanted]
    plans = {
        goal: kept
        for goal, kept in library.plans.all().items()
        if not names or any(f"{name}(" in plan for plan in kept for name in wanted)
    }
    write_whole(
        file, Bundle(format=FORMAT, minewright_skills=drafts, plans=plans).model_dump_json(indent=2) + "\n"
    )
    return sorted(wanted)


def read_skills(path: Path) -> tuple[list[Draft], dict[str, str]]:
    """The skills in an export, library, run or script, or in Voyager's files, and why any were left out."""
    drafts, refused = _found(path)
    if not drafts:
        raise BadInputError(" ".join(refused.values()) or f"{path} holds no skills.")
    seen: dict[str, str] = {}
    for draft in drafts:
        # Windows and macOS would give both the same folder.
        if twin := seen.get(draft.name.lower()):
            raise BadInputError(f"{path} has two skills of one name: {twin} and {draft.name}. Rename one.")
        seen[draft.name.lower()] = draft.name
        _check_storable(draft, f"in {path}")
    return drafts, refused


def read_plans(path: Path) -> ByGoal:
    """Those that come with the skills of an export, a library or a run."""
    if folder := next((it for it in (path, path / "library") if (it / MARKER).is_file()), None):
        return Store(folder).plans.all()
    text = read_text(path, MAX_MEGABYTES) if path.is_file() and path.suffix.lower() != ".js" else ""
    return _bundled(text, path).plans if BUNDLE_KEY in text else {}


def take_in(
    library: Store, drafts: list[Draft], refused: dict[str, str] | None = None, plans: ByGoal | None = None
) -> Arrivals:
    """Adds the skills with empty records. None replaces one that is here, which may be known to work."""
    here = {skill.name: skill.version.digest for skill in library.skills()}
    taken = [*here, *library.damaged, *ACTIONS, *DEVICES, *(path.name for path in library.folder.iterdir())]
    sources = {draft.name: read(as_stored(draft.code)) for draft in drafts}
    arrivals = Arrivals(
        renamed=_new_names(sources, here, {name.lower() for name in taken}), refused=refused or {}
    )
    new = []
    for draft in drafts:
        name = arrivals.renamed.get(draft.name, draft.name)
        if name in here:
            arrivals.already_here.append(name)
            continue
        # The baseline's code stays marked, or it would pass for a model's.
        author = draft.author if draft.author.kind == "baseline" else IMPORTED
        code = sources[draft.name].renamed(arrivals.renamed)
        new.append(draft.model_copy(update={"name": name, "code": code, "author": author, "how": "imported"}))
        _check_storable(new[-1], "with the names that it needs here")
    # Only now, so that a refusal leaves the library as it was.
    arrivals.added = [library.store(draft).name for draft in new]
    library.plans.add(plans or {})
    return arrivals


def _new_names(sources: dict[str, Source], here: dict[str, str], taken: set[str]) -> dict[str, str]:
    """A numbered name for each that clashes. Renaming a call changes the caller, so callees go first."""
    uses: nx.DiGraph[str] = nx.DiGraph()
    uses.add_nodes_from(sources)
    uses.add_edges_from(
        (name, used) for name in sources for used in sorted(sources[name].names & sources.keys())
    )
    # Skills that call each other can only be renamed together.
    circles = nx.condensation(uses)
    theirs = {word.lower() for name, source in sources.items() for word in (name, *source.names)}
    names: dict[str, str] = {}

    def fits(name: str, new: str, trial: dict[str, str]) -> bool:
        if new.lower() not in taken:
            return True
        return here.get(new) == digest(sources[name].renamed(ChainMap(trial, names)))

    for circle in reversed(list(nx.topological_sort(circles))):
        members = sorted(circles.nodes[circle]["members"])
        if all(fits(name, name, {}) for name in members):
            continue
        for number in range(2, MOST_NAMESAKES + 1):
            trial = {name: _numbered(name, number) for name in members}
            free = {new.lower() for new in trial.values()} - theirs
            if len(free) == len(members) and all(fits(name, new, trial) for name, new in trial.items()):
                break
        else:
            raise BadInputError(f"The name {members[0]} is taken here, and no number frees it. Rename it.")
        names |= trial
        theirs |= free
    return names


def _numbered(name: str, number: int) -> str:
    """A long name is cut to make room, and still differs from others that begin alike."""
    return f"{name if len(name) <= 70 else name[:60] + digest(name)[:10]}{number}"


def _found(path: Path) -> tuple[list[Draft], dict[str, str]]:
    if not path.exists():
        raise BadInputError(f"There is no {path}.")
    for folder in (path, path / "library"):
        if (folder / MARKER).is_file():
            return _in_library(folder)
    if path.is_file():
        text = read_text(path, MAX_MEGABYTES)
        if path.suffix.lower() == ".js":
            return _without_records([(None, text, "")], path)
        if BUNDLE_KEY in text:
            return _bundled(text, path).minewright_skills, {}
    if (found := read_voyager(path)) is None:
        raise BadInputError(
            f"{path} holds no skills. Name a library, a run, a file from `skills export`, a .js file, "
            "or Voyager's checkpoint or skill library."
        )
    _check_count(len(found), path)
    return _without_records([(skill.name, skill.code, skill.description) for skill in found], path)


def _in_library(folder: Path) -> tuple[list[Draft], dict[str, str]]:
    """A library is measured before any of it is read."""
    loose, stored = list(folder.glob("[!.]*.[jJ][sS]")), list(folder.glob("[!.]*/skill.js*"))
    _check_count(len(loose) + len({file.parent for file in stored}), folder)
    if sum(file.lstat().st_size for file in loose + stored) > MAX_MEGABYTES << 20:
        raise BadInputError(f"{folder} is over the limit of {MAX_MEGABYTES} MB.")
    theirs = Store(folder)
    return [skill.draft() for skill in theirs.skills()], theirs.damaged


def _bundled(text: str, path: Path) -> Bundle:
    try:
        document = json.loads(text)
        check_format(path, document.get("format") if isinstance(document, dict) else None, FORMAT)
        if isinstance(listed := document.get("minewright_skills"), list):
            _check_count(len(listed), path)
        return Bundle.model_validate_json(text)
    except ValidationError as error:
        raise BadInputError(f"{path} is damaged: {first_fault(error)}.") from None
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"{path} is not valid JSON: {error}.") from None


def _check_count(count: int, path: Path) -> None:
    if count > MAX_SKILLS:
        raise BadInputError(f"{path} holds {count:,} skills, and the limit for an import is {MAX_SKILLS:,}.")


def _check_storable(draft: Draft, where: str) -> None:
    """Refuses what the library could not read back once it was stored."""
    if len(draft.model_dump_json(exclude={"code"})) > LONGEST_RECORD:
        raise BadInputError(f"{draft.name} {where} has a record of over {LONGEST_RECORD:,} characters.")
    try:
        read(as_stored(draft.code))
    except BadInputError as error:
        raise BadInputError(f"{draft.name} {where} is no skill: {error}.") from None


def _without_records(
    found: list[tuple[str | None, str, str]], path: Path
) -> tuple[list[Draft], dict[str, str]]:
    drafts, refused = [], {}
    for name, written, description in found:
        code = as_stored(written)
        try:
            drafts.append(draft_of(name or read(code).name, code, IMPORTED, "imported", description))
        except ValidationError:
            refused[name or path.name] = f"The function in {path} needs a name of letters and digits."
        except BadInputError as error:
            refused[name or path.name] = f"{name or path} is no skill: {error}."
    return drafts, refused
