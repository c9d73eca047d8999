"""A release may bring an action that has the name of a stored skill."""

from minewright.skills.store.skill import ACTIONS, unused
from minewright.skills.store.store import Store


def make_way_for_actions(library: Store) -> None:
    """Such a skill gets a number, and its callers follow. They go first, so that a crash loses neither."""
    for name in sorted(name for name in ACTIONS if (library.folder / name / "skill.json").is_file()):
        with library.lock:
            new = unused(name, {path.stem for path in library.folder.iterdir()})
            for caller in library.skills():
                if name in caller.version.calls:
                    code = caller.source.renamed({name: new})
                    library.store(caller.draft(code=code, how=caller.version.how))
            if (library.folder / name).is_dir():  # Another process may have been here meanwhile.
                (library.folder / name).rename(library.folder / new)
