"""Puts an agent together from its parts."""

from dataclasses import dataclass

from minewright.agent import ablations
from minewright.agent.critic import Critic, ModelCritic
from minewright.agent.journal import Journal
from minewright.agent.lifeline import Lifeline
from minewright.agent.limits import Allowance
from minewright.agent.loop import Agent
from minewright.agent.memory.advice import Advice
from minewright.agent.memory.episodes import Episodes
from minewright.agent.memory.notes import Notes
from minewright.agent.memory.places import Places
from minewright.agent.models.mind import Mind
from minewright.agent.owner import Owner
from minewright.agent.pace import PacedBody
from minewright.agent.planning import Planner
from minewright.agent.practice import Practice
from minewright.agent.prospects import feasibility
from minewright.agent.settings import Settings
from minewright.agent.worksite import Worksite
from minewright.agent.writer import BaselineWriter, ModelWriter, Writer
from minewright.curriculum.decomposer import Decomposer, RecipeDecomposer
from minewright.curriculum.game import Game
from minewright.curriculum.model_decomposer import ModelDecomposer
from minewright.curriculum.profile import read_profile
from minewright.curriculum.proposer import Curriculum, Proposer
from minewright.curriculum.splitter import Splitter
from minewright.skills.index import Index
from minewright.skills.library import Library
from minewright.skills.repertoire import Repertoire, Retriever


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
    body: PacedBody,
    mind: Mind | None,
    library: Library,
    journal: Journal,
    allowance: Allowance,
) -> Agent:
    game, off = Game.load(body.version), settings.turned_off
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
        decomposer = ablations.Lessened(decomposer, "decomposer" not in off, "hints" not in off)
    kind = (
        ablations.WithoutLibrary
        if "library" in off
        else ablations.WithoutReuse
        if "reuse" in off
        else Repertoire
    )
    repertoire = kind(library, writer.author, parts.retriever)
    notes, recollection = Notes(journal), None if "memory" in off else mind
    episodes = Episodes(
        journal, notes, Index(journal.path.with_name(".memory"), library.embedder), recollection
    )
    advice = Advice(notes, game, recollection)
    owner = Owner(
        settings.owner,
        settings.username,
        body,
        game,
        advice,
        journal,
        free_text=mind is not None,
        check=lambda goal: feasibility(settings, game, journal.state, is_playing=True).check(goal),
    )
    lifeline = Lifeline(body, journal, allowance, settings.server_timeout)
    if mind:
        mind.meanwhile = lambda: lifeline.kept(owner.heed)
    practice = Practice(body, writer, repertoire, journal, allowance, advice, owner, lifeline)
    profile = read_profile(settings.profile) if settings.profile else None
    curriculum = parts.curriculum or Proposer(game, mind, profile, inventive=settings.hints_in_use == "facts")
    critic = parts.critic or (ModelCritic(mind) if mind else None)
    splitter = Splitter(game, mind) if mind else None
    places = (ablations.WithoutPlaces if "memory" in off else Places)(journal)
    worksite = Worksite(body, game, journal.state)
    planner = Planner(game, decomposer, splitter, journal, places, body.perception, worksite, advice)
    return Agent(
        body,
        curriculum,
        planner,
        practice,
        critic,
        worksite,
        places,
        episodes,
        advice,
        owner,
        journal,
        allowance,
        lifeline,
    )
