"""One stretch of play. It starts the models, the server and the bots, and stops them whatever happens."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

from minewright.agent.limits import Limits
from minewright.agent.loop import Agent
from minewright.agent.mind import Mind
from minewright.errors import LimitReached, UnavailableError
from minewright.journal import events
from minewright.journal.store import Journal
from minewright.llm.backend import Caller
from minewright.llm.budget import Budget
from minewright.llm.embeddings import embedder_for
from minewright.llm.loading import load_backends
from minewright.llm.settings import ROLES
from minewright.llm.templates import Templates
from minewright.runner.assembly import Parts, Workshop, assemble
from minewright.runner.filming import filming
from minewright.runner.folder import RunFolder
from minewright.runner.roster import roster
from minewright.runner.server import in_game
from minewright.runner.status import Result, Status
from minewright.runner.threads import live_together
from minewright.skills.library import Library
from minewright.system.terminal import Terminal


@dataclass
class Session:
    run: RunFolder
    journal: Journal
    limits: Limits
    terminal: Terminal
    accept_eula: bool = False

    def play(self, parts: Parts) -> Result:
        state = self.journal.state
        self.journal.emit(events.SessionStarted(process=os.getpid()))
        try:
            with (
                Budget(self.run.settings).announced("the run", state.usage, self.terminal.say),
                self.agents(parts) as agents,
            ):
                ending = live_together(agents) if agents[1:] else agents[0].live()
        except KeyboardInterrupt:
            self._record(events.SessionEnded(how="stopped", why="Interrupted."))
            raise
        except Exception as error:
            self._record(events.SessionEnded(how="failed", why=str(error) or type(error).__name__))
            raise
        self.journal.emit(events.SessionEnded(how="stopped" if state.unfinished else "finished", why=ending))
        return Result(**dict(self.status()), ending=ending, ok=not (state.unfinished or state.missed))

    def _record(self, ended: events.SessionEnded) -> None:
        with suppress(sqlite3.Error):  # A full disk may be what ended it.
            self.journal.emit(ended)

    def status(self) -> Status:
        return Status.of(self.run, self.journal.state)

    @contextmanager
    def agents(self, parts: Parts) -> Iterator[list[Agent]]:
        """In the game, and ready to live."""
        settings, journal, templates = self.run.settings, self.journal, Templates(self.run.settings.prompts)
        mind, library = self._models()  # Downloads come first, because the game's night does not wait.
        models = {role: str(settings.model_for(role)) for role in ROLES}
        told = {"hints": settings.hints_in_use, "briefing": settings.briefing_in_use}
        journal.emit(events.Configured(models=models, prompts=templates.hash, **told))
        game = in_game(settings, self.run.world, self.terminal, accept_eula=self.accept_eula)
        members = roster(settings)
        if members[1:]:
            journal.emit(events.Crewed(roles={it.name: it.role or "" for it in members}))
        with templates.in_use(), game as (server, first), ExitStack() as stack:
            bodies = [
                first,
                *(stack.enter_context(server.joined(it.name, self.terminal)) for it in members[1:]),
            ]
            for body in bodies:
                joined = {"bot": body.username, "address": body.address, "minecraft": body.version}
                journal.emit(events.Joined(**joined, observation=body.observe()))
            if bodies[1:]:
                agents = Workshop(settings, parts, server, library, journal, self.limits).crew(bodies, mind)
            else:
                agents = [assemble(settings, parts, server, first, mind, library, journal, self.limits)]
            stack.enter_context(filming(self.run.path, journal, bodies, self.terminal.warn))
            try:
                yield agents
            except KeyboardInterrupt:
                for agent in (it for it in agents if it.executor.body.is_joined):
                    with suppress(UnavailableError):
                        agent.observer.look()
                raise
            finally:
                for agent in agents:
                    agent.owner.conversation.drop_puzzles()

    def _models(self) -> tuple[Mind | None, Library]:
        settings, journal, budget = self.run.settings, self.journal, Budget(self.run.settings)
        on_the_record = Caller(
            allow=lambda most: budget.allow(journal.state.usage, most),
            charge=lambda bill: journal.emit(events.Embedded(bill=bill)),
        )
        library = Library(self.run.library_path, embedder_for(settings, self.terminal.warn, on_the_record))
        library.on_damage = self.terminal.warn
        if not (backends := load_backends(settings, self.terminal)):
            return None, library
        self.terminal.say("Loading the embedder for skill search")
        with suppress(LimitReached):  # the first search then ends the run
            library.embedder.embed(["ready"])
        return Mind(backends, journal, budget), library
