"""Starts the parts of a run in the right order, and stops them whatever happens."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from minewright.agent import events
from minewright.agent.assembly import Parts, assemble
from minewright.agent.folder import RunFolder
from minewright.agent.journal import Journal
from minewright.agent.limits import Allowance, LimitReached
from minewright.agent.loop import Agent
from minewright.agent.models.backend import Caller
from minewright.agent.models.budget import Budget
from minewright.agent.models.embeddings import embedder_for
from minewright.agent.models.loading import load_backends
from minewright.agent.models.mind import Mind
from minewright.agent.options import Limits
from minewright.agent.pace import PacedBody
from minewright.agent.settings import ROLES, Settings
from minewright.agent.terminal import Terminal
from minewright.agent.vanilla import vanilla_world
from minewright.bridge.account import sign_in
from minewright.bridge.errors import UnavailableError
from minewright.curriculum.prompting import Templates
from minewright.skills.library import Library
from minewright.world.embedded import EmbeddedWorld
from minewright.world.vanilla import VanillaWorld


@contextmanager
def launched(
    run: RunFolder, journal: Journal, limits: Limits, parts: Parts, terminal: Terminal, *, accept_eula: bool
) -> Iterator[Agent]:
    """The run's agent, in the game and ready to live."""
    settings = run.settings
    budget = Budget(settings)
    on_the_record = Caller(
        allow=lambda most: budget.allow(journal.state.usage, most),
        charge=lambda bill: journal.emit(events.Embedded(bill=bill)),
    )
    embedder = embedder_for(settings, terminal.warn, on_the_record)
    library, templates = Library(run.library_path, embedder), Templates(settings.prompts)
    library.on_damage = terminal.warn
    # Downloads come first, because the game's night does not wait for them.
    backends = load_backends(settings, terminal)
    mind = Mind(backends, journal, budget) if backends else None
    if mind:
        terminal.say("Loading the embedder for skill search")
        with suppress(LimitReached):  # the first search then ends the run
            embedder.embed(["ready"])
    models = {role: str(settings.model_for(role)) for role in ROLES}
    journal.emit(events.Configured(models=models, prompts=templates.hash))
    with templates.in_use(), in_game(settings, run.world, terminal, accept_eula=accept_eula) as body:
        journal.emit(events.Joined(address=body.address, minecraft=body.version, observation=body.observe()))
        agent = assemble(settings, parts, body, mind, library, journal, Allowance(limits, journal.state))
        try:
            yield agent
        except KeyboardInterrupt:
            with suppress(UnavailableError):
                agent.look()
            raise


@contextmanager
def in_game(
    settings: Settings, world_folder: Path, terminal: Terminal, *, accept_eula: bool = False
) -> Iterator[PacedBody]:
    """The bot, on the user's server or else in a world of its own."""
    with ExitStack() as stack:
        world: EmbeddedWorld | VanillaWorld | None = None
        tokens = None
        if settings.server:
            tokens = sign_in(settings.username, terminal.say) if settings.auth == "microsoft" else None
        elif settings.world == "vanilla":
            vanilla = vanilla_world(
                world_folder,
                terminal,
                version=settings.minecraft,
                seed=settings.seed,
                difficulty=settings.difficulty,
                accept_eula=accept_eula,
            )
            world = stack.enter_context(vanilla)
        else:
            with terminal.waiting("Starting the embedded world"):
                embedded = EmbeddedWorld(world_folder, seed=settings.seed, difficulty=settings.difficulty)
                world = stack.enter_context(embedded)
        with terminal.waiting(f"Joining {settings.server or 'the world'}"):
            body = stack.enter_context(PacedBody(settings, world, tokens))
        yield body
