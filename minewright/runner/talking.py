"""A conversation with a run: in its game, and from a terminal whether it plays or not."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import cache

from minewright.agent.chat.channel import Channel
from minewright.agent.chat.conversation import Conversation
from minewright.agent.chat.inbox import Inbox
from minewright.agent.chat.knowledge import Knowledge
from minewright.agent.chat.line import Line
from minewright.agent.chat.obedience import Obedience
from minewright.agent.chat.orders import Order, check_line
from minewright.agent.chat.steering import FENCING, QUEUEING
from minewright.agent.memory.advice import Advice
from minewright.agent.memory.bans import promise
from minewright.agent.memory.notes import Notes
from minewright.agent.memory.places import Places
from minewright.agent.mind import Mind
from minewright.curriculum.goals import Goal
from minewright.curriculum.planner.decomposer import BARE_HANDS
from minewright.curriculum.planner.game import Game
from minewright.errors import BadInputError
from minewright.game.observation import Observation
from minewright.journal import events
from minewright.journal.store import Journal, Reader
from minewright.llm.budget import Budget
from minewright.llm.loading import load_backends
from minewright.llm.settings import CHAT
from minewright.llm.templates import Templates
from minewright.runner.feasibility import feasibility
from minewright.runner.folder import RunFolder, SavedAreas
from minewright.runner.roster import Member, roster
from minewright.runner.settings import Settings
from minewright.system.terminal import Terminal
from minewright.world.embedded import VERSION

GLANCE = 0.05
PATIENCE = 10
"""Real seconds to wait for a run that is not asking its model. It may be loading, or out of the game."""
AT_ONCE = (*QUEUEING, *FENCING, "withdraw")
"""Orders that need no game, so that a stopped run carries them out too."""


class NotPlayingError(Exception):
    """An order that may not wait. A BadInputError would have the model try to put it another way."""


def converse(
    settings: Settings,
    knowledge: Knowledge,
    journal: Journal,
    mind: Callable[[], Mind] | None,
    look: Callable[[], Observation],
    *,
    is_playing: bool = True,
    member: Member | None = None,
) -> tuple[Conversation, Obedience]:
    def check(goal: Goal) -> None:
        feasibility(settings, knowledge.game, journal.whole.state, is_playing=is_playing).check(goal)

    member = member or roster(settings)[0]
    if journal is not journal.whole:
        knowledge = replace(knowledge, crew=journal.whole.state, bot=member.name)
    free_text = mind is not None or settings.model != "none"
    obedience = Obedience(knowledge, journal, free_text, check, SavedAreas(journal.path.parent))
    parts = knowledge, journal, look, obedience.carry_out, mind, member.profile, free_text, check
    return Conversation(member.name, *parts), obedience


def channel_for(settings: Settings, bot: Obedience, present: Callable[[], list[str]]) -> Channel:
    """For the crew that this bot is one of. The crew's goals are kept as the bot's are."""
    journal = bot.journal.whole
    knowledge = replace(bot.knowledge, state=journal.state, bot="")
    crew = Obedience(knowledge, journal, bot.free_text, bot.check, bot.areas)
    return Channel(crew, settings.owner, present)


def say_to(run: RunFolder, text: str, terminal: Terminal, *, may_wait: bool = True) -> str:
    """Returns the answer. A line that is refused, or not understood, raises BadInputError.

    Unless it `may_wait` for a resume, an order to a run that is not playing raises NotPlayingError.
    """
    if not text.strip():
        raise BadInputError("Say something, such as a goal, `stop` or `help`.")
    check_line(text)
    with closing(Reader(run.path / "run.db")) as reader:
        joined = reader.latest(events.Joined)
        game = Game.load(joined.event.minecraft if joined else VERSION)
        if run.is_playing():
            said = _to_playing(run, text, reader)
        else:
            with run.claimed(), closing(run.journal()) as journal:
                said = _to_stopped(run, text, journal, game, terminal, may_wait)
    if said and said.is_refusal and not said.opening:
        raise BadInputError(said.text)
    return said.text if said else f"Told {run.path}. It has not answered yet, and the line will wait for it."


def _to_playing(run: RunFolder, text: str, reader: Reader) -> events.Said | None:
    since, deadline = reader.last_id(), time.monotonic() + PATIENCE
    with closing(run.journal()) as journal:
        Inbox(journal.db).post(text)
    is_thinking = False
    while True:
        may_answer = run.is_playing() and (is_thinking or time.monotonic() < deadline)
        for entry in list(reader.entries(events.Said, events.ModelAsked, events.SessionEnded, after=since)):
            since = entry.id
            match entry.event:
                case events.Said(aloud=False) as said if said.line == text:
                    return said
                case events.ModelAsked(prompt=prompt):
                    is_thinking |= prompt.role == CHAT
                case events.SessionEnded():
                    return None
        if not may_answer:
            return None
        time.sleep(GLANCE)


def _to_stopped(
    run: RunFolder, text: str, journal: Journal, game: Game, terminal: Terminal, may_wait: bool
) -> events.Said:
    """A question is answered as things last stood. Most orders are only checked, and wait in the inbox."""
    settings, said = run.settings, list[events.Said]()
    line, conversation, resolved = _as_it_last_stood(run, text, journal, game)
    carry_out = conversation.carry_out

    def postpone(orders: list[Order], line: Line, seen: Observation) -> str:
        if all(order.kind in AT_ONCE for order in orders):
            return carry_out(orders, line, seen)
        if any(order.kind == "name_place" for order in orders) and line.player:
            raise BadInputError("I cannot see where you stand while the run is stopped.")
        orders = resolved(orders, line, seen)
        if not may_wait:
            raise NotPlayingError
        Inbox(journal.db).post(text)
        told = [
            f"goal, {', then '.join(map(str, it.goals))}" if it.goals else it.text or text for it in orders
        ]
        promises = [
            promise(it.text, game, has_model=conversation.free_text)
            for it in orders
            if it.kind == "correction"
        ]
        return "\n".join([f"Told {run.path}: {'; '.join(dict.fromkeys(told))}", *promises])

    conversation.carry_out = postpone
    if settings.model_for(CHAT).is_served:  # Most lines need neither it nor its key.
        conversation.mind = cache(
            lambda: Mind(load_backends(settings, terminal, ["curriculum"]), journal, Budget(settings))
        )
    journal.listeners.append(lambda event: terminal.warn(event.text) if event.type == "announced" else None)
    journal.listeners.append(lambda event: said.append(event) if event.type == "said" else None)
    with Templates(settings.prompts).in_use():
        try:
            conversation.hear(line)
            conversation.finish()
        finally:
            conversation.drop_puzzles()
    return said[-1]


def _as_it_last_stood(
    run: RunFolder, text: str, journal: Journal, game: Game
) -> tuple[Line, Conversation, Callable[[list[Order], Line, Observation], list[Order]]]:
    """The line, who answers it, and what checks its orders."""
    settings, places, advice = run.settings, Places(journal), Advice(Notes(journal), game, None)
    members = roster(settings)

    def talk(member: Member, part: Journal) -> tuple[Conversation, Obedience]:
        known = Knowledge(game, part.state, places, advice, lambda: [it.name for it in run.library().list()])
        seen = (part.state.observation or BARE_HANDS).model_copy(update={"players": {}})
        return converse(settings, known, part, None, lambda: seen, is_playing=False, member=member)

    if not members[1:]:
        conversation, obedience = talk(members[0], journal)
        return Line(text, next(iter(settings.owner), ""), number=0), conversation, obedience.resolved
    if not journal.state.bots:  # It has yet to play in this world.
        journal.emit(events.Crewed(roles={it.name: it.role or "" for it in members}))
    talks = [talk(member, journal.of(member.name)) for member in members]
    channel = channel_for(settings, talks[0][1], lambda: list(journal.state.bots))
    for conversation, obedience in talks:
        channel.join(conversation, obedience)
    line = channel.typed(text, number=0)
    audience = channel.audience(line, sights={})
    return line, channel.conversation(line, audience, line.to[0]), audience.resolved
