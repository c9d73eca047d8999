"""The plans that have worked for goals in words. They lie beside the skills that they call."""

from pathlib import Path

from filelock import FileLock
from pydantic import TypeAdapter, ValidationError

from minewright.errors import BadInputError
from minewright.system.files import first_fault, write_whole
from minewright.system.text import read_text

ByGoal = dict[str, list[str]]
FILE, MOST_MEGABYTES = "plans.json", 50
_FORM = TypeAdapter(ByGoal)


class Plans:
    def __init__(self, library: Path) -> None:
        self._file, self._lock = library / FILE, FileLock(library / ".plans.lock")

    def all(self) -> ByGoal:
        try:
            return _FORM.validate_json(read_text(self._file, MOST_MEGABYTES)) if self._file.exists() else {}
        except ValidationError as error:
            raise BadInputError(
                f"{self._file} is damaged: {first_fault(error)}. Mend or delete it."
            ) from None

    def add(self, more: ByGoal, *, replace: bool = False) -> None:
        if not more:
            return
        with self._lock:
            known = self.all()
            for goal, plans in more.items():
                known[goal] = list(dict.fromkeys([*([] if replace else known.get(goal, [])), *plans]))
            write_whole(self._file, _FORM.dump_json(known, indent=2) + b"\n")
