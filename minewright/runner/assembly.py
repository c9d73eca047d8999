"""Puts an agent together from its parts."""

from dataclasses import dataclass
from functools import partial

from minewright.agent.agenda import Agenda
from minewright.agent.builder import Builder
from minewright.agent.candidates import Candidates
from minewright.agent.chat.knowledge import Knowledge
from minewright.agent.chat.owner import Owner
from minewright.agent.critic import Critic, ModelCritic
from minewright.agent.dryrun.copies import Copier
from minewright.agent.dryrun.runs import DryRuns
from minewright.agent.executor import Executor
from minewright.agent.inspector import Inspector
from minewright.agent.judge import Judge
from minewright.agent.learner import Learner
from minewright.agent.limits import Allowance, Limits
from minewright.agent.loop import Agent
from minewright.agent.memory.advice import Advice
from minewright.agent.memory.episodes import Episodes
from minewright.agent.memory.notes import Notes
from minewright.agent.memory.places import Places
from minewright.agent.mind import Mind
from minewright.agent.observer import Observer
from minewright.agent.planner import Planner
from minewright.agent.reconnect import Reconnector
from minewright.agent.worksite import Worksite
from minewright.agent.writer.writers import BaselineWriter, ModelWriter, Writer
from minewright.bridge.body import Body
from minewright.curriculum.freetext.splitter import Splitter
from minewright.curriculum.planner.decomposer import Decomposer, RecipeDecomposer
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.model_decomposer import ModelDecomposer
from minewright.curriculum.selection.profile import read_profile
from minewright.curriculum.selection.proposer import Curriculum, Proposer
from minewright.journal.store import Journal
from minewright.runner import ablations
from minewright.runner.scratch import scratch_world
from minewright.runner.server import Server
from minewright.runner.settings import Settings
from minewright.runner.talking import converse
from minewright.skills.library import Library
from minewright.skills.reuse import Retriever, Reuse
from minewright.skills.search.index import Index


@dataclass(frozen=True)
class Parts:
    """A user's own parts. Each one that is left out is the usual one."""

    curriculum: Curriculum | None = None
    critic: Critic | None = None
    writer: Writer | None = None
    retriever: Retriever | None = None


def assemble(
    settings: Settings,
    parts: Parts,
    server: Server,
    body: Body,
    mind: Mind | None,
    library: Library,
    journal: Journal,
    limits: Limits,
) -> Agent:
    if settings.wait:
        limits = limits.model_copy(update={"forever": True})
    game, off, allowance = Game.load(body.version), settings.turned_off, Allowance(limits, journal.state)
    usual = (
        ModelWriter(mind, settings.model_for("writer").name, settings.hints_in_use, "decomposer" not in off)
        if mind
        else BaselineWriter()
    )
    writer = parts.writer or usual
    if "feedback" in off:
        writer = ablations.WithoutFeedback(writer)
    decomposer: Decomposer = RecipeDecomposer(game)
    if mind and settings.decomposer == "model":
        decomposer = ModelDecomposer(game, mind, journal.state.answers)
    if off & {"decomposer", "hints"}:
        decomposer = ablations.AblatedDecomposer(decomposer, "decomposer" not in off, "hints" not in off)
    kind = (
        ablations.WithoutLibrary if "library" in off else ablations.WithoutReuse if "reuse" in off else Reuse
    )
    reuse = kind(library, writer.author, parts.retriever)
    notes, recollection = Notes(journal), None if "memory" in off else mind
    episodes = Episodes(
        journal, notes, Index(journal.path.with_name(".memory"), library.embedder), recollection
    )
    advice = Advice(notes, game, recollection)
    places = (ablations.WithoutPlaces if "memory" in off else Places)(journal)
    knowledge = Knowledge(game, journal.state, places, advice, lambda: [it.name for it in library.list()])
    to_chat = (lambda: mind) if mind and mind.can_chat else None
    owner = Owner(
        settings.owner, body, journal, *converse(settings, knowledge, journal, to_chat, body.observe)
    )
    reconnector = Reconnector(body, journal, allowance, settings.server_timeout, server.revive)
    if mind:
        mind.meanwhile = lambda: reconnector.kept(owner.heed)
    profile = read_profile(settings.profile) if settings.profile else None
    curriculum = parts.curriculum or Proposer(game, mind, profile, inventive=settings.hints_in_use == "facts")
    critic = parts.critic or (ModelCritic(mind, settings.critics) if mind else None)
    worksite = Worksite(body, game, journal, places)
    observer, inspector = Observer(body, journal), Inspector(critic, worksite)
    heed = partial(reconnector.kept, owner.heed)
    scratch = (
        None if "dry-runs" in off else partial(scratch_world, perception=settings.perception, meanwhile=heed)
    )
    dry_runs = DryRuns(scratch, Copier(worksite), inspector, journal, allowance, heed)
    candidates = Candidates(
        settings.candidates, writer, reuse, dry_runs, observer, advice, journal, allowance, reconnector
    )
    splitter = Splitter(game, mind, settings.candidates, candidates.would_fail) if mind else None
    planner = Planner(
        game, decomposer, splitter, journal, places, settings.perception, worksite, advice, reuse
    )
    library.plans.add(journal.state.plans)
    journal.state.plans = {}
    body.on_glance = observer.glance
    body.recall(journal.state.deeds, places.all())
    body.recall_seen(places.seen())
    body.forbid(advice.bans())
    body.serve(settings.owner)
    agenda = Agenda(curriculum, observer, owner, places, episodes, advice, journal, allowance, settings.wait)
    judge = Judge(observer, planner, inspector, allowance)
    learner = Learner(reuse, dry_runs, candidates, worksite, observer, journal)
    executor = Executor(
        body,
        server.clock,
        observer,
        judge,
        candidates,
        dry_runs,
        learner,
        reuse,
        worksite,
        journal,
        allowance,
        advice,
        owner,
        reconnector,
    )
    builder = Builder(executor, planner)
    return Agent(agenda, planner, executor, builder, judge, observer, owner, journal, allowance, reconnector)
