"""Builds a blueprint."""

from dataclasses import dataclass

from minewright.agent.executor import Executor
from minewright.agent.planner import Planner


@dataclass
class Builder:
    executor: Executor
    planner: Planner
