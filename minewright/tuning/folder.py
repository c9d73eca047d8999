"""Where a model is tuned: the finished weights, and below them what is needed to go on after a stop."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from minewright.errors import BadInputError
from minewright.system.files import first_fault, lock_folder, write_whole
from minewright.system.text import read_text
from minewright.tuning.pairs import Chat


class Course(BaseModel):
    """What is taught, and to which model."""

    base: str
    runs: list[Path]
    epochs: int
    chats: list[Chat]


@dataclass(frozen=True)
class TuningFolder:
    path: Path

    @property
    def work(self) -> Path:
        return self.path / "tuning"

    @property
    def has_model(self) -> bool:
        return (self.path / "config.json").exists()

    @contextmanager
    def claimed(self, asked: Course) -> Iterator[Course]:
        """Gives the course as it began, since a run that has grown would not fit the checkpoints."""
        file = self.work / "course.json"
        if not file.exists() and any(it != self.work for it in self.path.glob("[!.]*")):
            raise BadInputError(f"{self.path} holds other files. Name an empty folder with --out.")
        with lock_folder(self.work, f"Another `minewright tune` is using {self.path}."):
            if not file.exists():
                write_whole(file, asked.model_dump_json())
            yield _as_begun(file, asked)


def _as_begun(file: Path, asked: Course) -> Course:
    try:
        begun = Course.model_validate_json(read_text(file, megabytes=1000))
    except ValidationError as error:
        raise BadInputError(
            f"{file} is damaged: {first_fault(error)}. Name another folder with --out."
        ) from None
    for name, value in begun.model_dump(mode="json", exclude={"chats"}).items():
        if getattr(begun, name) != getattr(asked, name):
            raise BadInputError(
                f"{file.parents[1]} was begun with {name} {json.dumps(value)}. "
                "Name another folder with --out."
            )
    return begun
