"""What a writer is asked for."""

from collections.abc import Callable
from dataclasses import dataclass, field

from minewright.curriculum.planner.tree import Step
from minewright.game.observation import Observation
from minewright.journal.events import Attempt
from minewright.skills.store.skill import Skill


@dataclass(frozen=True)
class Task:
    """A skill to write."""

    name: str
    step: Step
    observation: Observation
    attempts: list[Attempt]
    """The tries at this step that have failed."""
    culprit: Skill | None
    """The stored skill that the failure is charged to. Code under its name repairs it."""
    retrieve: Callable[[str], list[Skill]]
    """The known skills that are nearest to a description."""
    advice: list[str] = field(default_factory=list)
    """The owner's corrections, and lessons from earlier failures."""
    draft: int = 1
    """Which of several candidates it is."""
    is_retry: bool = False
    """Whether the step has been tried before, even if the writer is not shown how that went."""
