"""Everything that happens in a run. The terminal and `status` know only what these say."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from minewright.agent.models.backend import Reply
from minewright.bridge.messages import BlockChange, Inventory, News, Observation, Outcome
from minewright.curriculum.goals import Goal
from minewright.curriculum.model import Prompt
from minewright.curriculum.tree import SavedTree


class Assigned(BaseModel):
    """The user's goals. With none, the curriculum chooses."""

    type: Literal["assigned"] = "assigned"
    goals: list[Goal]
    until: str | None


class Configured(BaseModel):
    """What this sitting is played with, so that its results can be reproduced."""

    type: Literal["configured"] = "configured"
    models: dict[str, str]
    """The model of each role."""
    prompts: str
    """A hash of the prompt templates."""


class Joined(BaseModel):
    type: Literal["joined"] = "joined"
    address: str
    minecraft: str
    observation: Observation


class Lost(BaseModel):
    """The bot is out of the game, and will try to join again."""

    type: Literal["lost"] = "lost"
    why: str
    pause: float
    """Real seconds until that try."""


class WorldLeft(BaseModel):
    """The run goes on in a new world."""

    type: Literal["world_left"] = "world_left"


class Observed(BaseModel):
    type: Literal["observed"] = "observed"
    observation: Observation


class Noticed(BaseModel):
    type: Literal["noticed"] = "noticed"
    news: News


class Announced(BaseModel):
    """A line for whoever watches the run, such as why the bot passes something over."""

    type: Literal["announced"] = "announced"
    text: str


class Told(BaseModel):
    """The owner spoke, in the game or with `minewright say`."""

    type: Literal["told"] = "told"
    text: str
    taken_as: Literal["goal", "stop", "go on", "correction", "forget", "nothing"]
    goal: Goal | None = None


class Remembered(BaseModel):
    type: Literal["remembered"] = "remembered"
    kind: Literal["episode", "reflection", "lesson", "correction", "plan"]
    subject: str
    """The goal, or kind of goal, that it is about."""
    text: str
    replaces: bool = False
    """Whether it sums up the earlier ones of its kind and subject."""


class GoalStarted(BaseModel):
    type: Literal["goal_started"] = "goal_started"
    goal: Goal
    reason: str


class TreeChanged(BaseModel):
    type: Literal["tree_changed"] = "tree_changed"
    tree: SavedTree
    planned: bool = False
    """Whether the tree is new, and not just the state of a node."""


class GoalEnded(BaseModel):
    type: Literal["goal_ended"] = "goal_ended"
    goal: Goal
    failure: str | None
    stuck_on: str | None = None
    """The subject of the step that failed."""


class ModelAsked(BaseModel):
    type: Literal["model_asked"] = "model_asked"
    prompt: Prompt


class Embedded(BaseModel):
    """An embedder that may cost money was asked."""

    type: Literal["embedded"] = "embedded"
    bill: Reply


class ModelReplied(BaseModel):
    type: Literal["model_replied"] = "model_replied"
    role: str
    reply: Reply
    seconds: float


class SkillStarted(BaseModel):
    type: Literal["skill_started"] = "skill_started"
    name: str
    goal: Goal
    code: str
    reused: bool


class Built(BaseModel):
    """What a skill changed for a free-text goal. It is saved even if the try is never judged."""

    type: Literal["built"] = "built"
    changed: list[BlockChange]


class Attempt(BaseModel):
    """One try at a step, and the game's verdict on it."""

    type: Literal["attempt"] = "attempt"
    name: str
    code: str
    outcome: Outcome
    change: Inventory = {}
    """What the inventory gained, and, as negative numbers, lost."""
    moved: float = 0
    """How many blocks from its start the bot ended."""
    met: bool = False
    mishap: bool = False
    """The bot died, or lost its tool or materials. No skill could have gone on, so a new plan is the cure."""
    critique: str = ""
    """What the critic said, where state alone could not judge."""
    library: dict[str, str] = {}
    """The code that stood in for the library's in this try, by name."""
    charged: str | None = None
    """The stored skill that the failure is held against."""

    @property
    def fault(self) -> str:
        return self.outcome.error or self.critique or "it returned without meeting the goal"

    @property
    def worked(self) -> bool:
        return self.met and self.outcome.error is None


class SkillStored(BaseModel):
    type: Literal["skill_stored"] = "skill_stored"
    name: str
    version: int
    how: str = "written"


class SkillRolledBack(BaseModel):
    type: Literal["skill_rolled_back"] = "skill_rolled_back"
    name: str
    version: int
    """The version that is in use again."""


Event = Annotated[
    Assigned
    | Configured
    | Joined
    | Lost
    | WorldLeft
    | Observed
    | Noticed
    | Announced
    | Told
    | Remembered
    | GoalStarted
    | TreeChanged
    | GoalEnded
    | Embedded
    | ModelAsked
    | ModelReplied
    | SkillStarted
    | Built
    | Attempt
    | SkillStored
    | SkillRolledBack,
    Field(discriminator="type"),
]
