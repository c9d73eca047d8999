"""Whole sessions on a platform in the sky. Each joins afresh and has only the run's folder to go by."""

from contextlib import closing, contextmanager

from minewright.agent.limits import Limits
from minewright.agent.mind import Mind
from minewright.curriculum.planner.game import Game
from minewright.curriculum.reading.goal import read_goal
from minewright.journal import events
from minewright.journal.store import Journal
from minewright.llm.budget import Budget
from minewright.llm.loading import load_backends
from minewright.runner.assembly import Parts, assemble
from minewright.runner.narration import Narrator
from minewright.runner.server import Server
from minewright.runner.settings import Settings
from minewright.skills.library import Library
from minewright.system.terminal import Terminal
from tests.scene import arena, wait_until

NAME = "Settler"


class Life:
    def __init__(self, world, rcon, folder):
        self.world, self.rcon, self.folder = world, rcon, folder

    @contextmanager
    def session(self, iterations=None, critic=None, **options):
        settings = Settings(**{"username": NAME, "speed": 20, "model": "none"} | options)
        server = Server(settings, self.world)
        with closing(Journal(self.folder / "run.db")) as journal, server.body() as body:
            backends = load_backends(settings, Terminal())
            mind = Mind(backends, journal, Budget(settings)) if backends else None
            library = Library.open_or_create(settings.library or self.folder / "library")
            self.body, self.journal, self.library, self.events = body, journal, library, []
            journal.listeners += [self.events.append, Narrator(Terminal()).show]
            journal.emit(
                events.Joined(address=body.address, minecraft=body.version, observation=body.observe())
            )
            limits = Limits(iterations=iterations, game_minutes=10)
            self.agent = assemble(
                settings, Parts(critic=critic), server, body, mind, library, journal, limits
            )
            yield

    def settle(self, radius=12, **items):
        origin = arena(self.rcon, NAME, radius=radius)
        for item, count in items.items():
            self.rcon(f"give {NAME} {item} {count}")
        wait_until(
            lambda: (seen := self.body.observe()).inventory == items and abs(seen.position.x - origin.x) < 2
        )
        wait_until(lambda: "grass_block" in self.body.observe().blocks)
        return origin

    def pursue(self, *goals):
        """Returns the steps that ran. No goal may fail."""
        self.agent.observer.look()  # Or it may plan from a look just before the test changed the scene.
        self.events.clear()
        if goals:
            read = [read_goal(goal, Game.load("1.20.4")) if isinstance(goal, str) else goal for goal in goals]
            self.journal.emit(events.Assigned(goals=read, until=None))
        self.agent.live()
        assert not [event.failure for event in self.events if event.type == "goal_ended" and event.failure]
        return [event.name for event in self.events if event.type == "skill_started"]
