"""What the doctor found."""

import platform
import time
from collections.abc import Callable
from importlib.metadata import version

from pydantic import BaseModel, computed_field

from minewright.errors import LimitReached, UnavailableError
from minewright.llm.settings import Hints
from minewright.llm.usage import Usage


class TrialError(Exception):
    """The part answered, but what was tried on it did not work."""


class Check(BaseModel):
    name: str
    ok: bool
    detail: str
    seconds: float


class Report(BaseModel):
    minewright: str = version("minewright")
    python: str = platform.python_version()
    system: str = platform.platform()
    checks: list[Check] = []
    hints: Hints | None = None
    """The level that suits the writer's model."""
    usage: Usage = Usage()
    unavailable: bool = False

    @computed_field  # type: ignore[prop-decorator]
    @property
    def ok(self) -> bool:
        return all(check.ok for check in self.checks)

    def check(self, name: str, examine: Callable[[], str]) -> bool:
        """Notes what `examine` says or raises. A failure does not keep the other checks from running."""
        started, ok = time.monotonic(), False
        try:
            detail, ok = examine(), True
        except (UnavailableError, TrialError, LimitReached) as error:
            detail = str(error)
            self.unavailable |= isinstance(error, UnavailableError)
        self.checks.append(
            Check(name=name, ok=ok, detail=detail, seconds=round(time.monotonic() - started, 1))
        )
        return ok
