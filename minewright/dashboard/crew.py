"""What a crew is doing now: each bot, the tree that they share, and their latest messages."""

from typing import Self

from pydantic import BaseModel

from minewright.dashboard.history import RECENT_GOALS, History, Post, Pursuit, State
from minewright.dashboard.orders import Queue
from minewright.dashboard.story import Branch
from minewright.game.observation import Observation
from minewright.journal.state import RunState
from minewright.runner.bots import Bot, bots_of
from minewright.runner.division import whole_tree
from minewright.runner.settings import Settings

RECENT_MESSAGES = 20


class Mate(Bot):
    observation: Observation | None
    goals: list[Pursuit]
    queue: Queue
    paused: bool


class Crew(BaseModel):
    bots: list[Mate]
    tree: Branch | None
    messages: list[Post]

    @classmethod
    def of(
        cls, settings: Settings, state: RunState, history: History, goals: list[Pursuit], under_way: State
    ) -> Self:
        tree = whole_tree(state)
        mates = [
            Mate(
                **dict(bot),
                observation=state.bots[bot.name].observation,
                goals=[it for it in goals if it.bot == bot.name][-RECENT_GOALS:],
                queue=Queue.of(state.bots[bot.name]),
                paused=state.bots[bot.name].paused,
            )
            for bot in bots_of(settings, state)
        ]
        return cls(
            bots=mates,
            tree=Branch.of(tree.restored(), under_way, tree.named()) if tree else None,
            messages=history.posts()[-RECENT_MESSAGES:],
        )
