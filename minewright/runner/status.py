"""A run in a few figures."""

from typing import Self

from pydantic import BaseModel

from minewright.curriculum.planner.tree import GoalTree, SavedTree
from minewright.game.location import Position
from minewright.game.observation import Inventory
from minewright.journal.state import Milestone, RunState
from minewright.llm.settings import ROLES
from minewright.llm.usage import Usage
from minewright.runner.folder import RunFolder
from minewright.runner.narration import draw_tree
from minewright.system.terminal import Terminal, counted


class Goals(BaseModel):
    done: int
    failed: int


class ModelUse(BaseModel):
    name: str
    calls: int
    code_calls: int
    prompt_tokens: int
    completion_tokens: int


class Status(BaseModel):
    run: str
    inventory: Inventory
    position: Position | None
    items_seen: list[str]
    goals: Goals
    tree: SavedTree | None
    skills: int
    reuses: int
    deaths: int
    game_seconds: float
    assists: list[str]
    hints: str
    perception: str
    decomposer: str
    without: list[str]
    model: ModelUse
    models: dict[str, str]
    usage: Usage
    prompts: str | None
    milestones: dict[str, Milestone]

    @classmethod
    def of(cls, run: RunFolder, state: RunState) -> Self:
        return cls(
            run=str(run.path),
            inventory=state.inventory,
            position=state.observation.position if state.observation else None,
            items_seen=list(state.milestones),
            goals=Goals(done=state.goals_done, failed=state.goals_failed),
            tree=state.tree,
            skills=len(run.library().list()),
            reuses=state.reuses,
            deaths=state.deaths,
            game_seconds=state.game_seconds,
            assists=[],
            hints="none" if "hints" in run.settings.turned_off else run.settings.hints_in_use,
            perception=run.settings.perception,
            decomposer=run.settings.decomposer,
            without=sorted(run.settings.turned_off),
            model=ModelUse(name=run.settings.model, **dict(state.usage)),
            models={role: str(run.settings.model_for(role)) for role in (*ROLES, *state.usage.roles)},
            usage=state.usage,
            prompts=state.configured.prompts if state.configured else None,
            milestones=state.milestones,
        )

    def show(self, terminal: Terminal) -> None:
        model = self.model
        rows = {
            "Run": self.run,
            "Goals": f"{self.goals.done} done, {self.goals.failed} failed",
            "Inventory": counted(self.inventory),
            "Items seen": len(self.items_seen),
            "Skills": f"{self.skills} in the library, {self.reuses} reused",
            "Model": f"{model.name}: {model.calls} calls, {model.code_calls} of them for code, "
            f"{self.usage.spent}",
            **{
                f"  {role}": f"{self.models[role]}: {tally.calls} calls, {tally.spent}"
                for role, tally in self.usage.roles.items()
            },
            "Game": f"{self.game_seconds / 60:.1f} minutes, {self.deaths} deaths",
            "Conditions": f"hints {self.hints}, perception {self.perception}, "
            f"decomposer {self.decomposer}, no assists{''.join(f', without {it}' for it in self.without)}",
        }
        if self.tree:
            rows["Unfinished"] = self.tree.goal
        terminal.table(["", ""], rows.items())
        if self.tree:
            draw_tree(terminal, GoalTree.restore(self.tree))


class Result(Status):
    """How a session ended, and where the run then stood."""

    ok: bool
    """False if a goal that the user set, or `until`, was not achieved."""
    ending: str
