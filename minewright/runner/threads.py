"""Plays the bots of a crew side by side, each on a thread of its own."""

from collections.abc import Callable
from contextvars import copy_context
from threading import Event, Thread

from minewright.agent.loop import Agent
from minewright.errors import LimitReached, UnavailableError
from minewright.journal import events
from minewright.system.turns import Turns


def live_together(agents: list[Agent]) -> str:
    """A limit, a fault or Ctrl-C ends it for all. A bot that cannot get back into the game is left out."""
    turns, endings, faults = Turns(), list[str](), list[BaseException]()

    def live(agent: Agent, has_ended: Event) -> None:
        try:
            with turns.taken():
                try:
                    endings.append(_life_of(agent))
                    # Those that are still knocking at the server have nothing to come back for.
                    turns.is_over |= not (agent.teammate and agent.teammate.crew.present())
                except BaseException as fault:
                    if not (turns.is_over and isinstance(fault, KeyboardInterrupt)):
                        faults.append(fault)
                    turns.is_over = True
        finally:
            has_ended.set()

    ends = [_started(live, agent) for agent in agents]
    try:
        _wait_for(ends)
    finally:
        turns.is_over = True
        _wait_for(ends)
    if faults and not isinstance(faults[0], LimitReached):
        raise faults[0]
    return str(faults[0]) if faults else endings[-1]


def _life_of(agent: Agent) -> str:
    assert agent.teammate
    crew, me = agent.teammate.crew, agent.teammate.me
    try:
        return agent.play()
    except UnavailableError as error:
        if agent.executor.body.is_joined or not [it for it in crew.present() if it is not me]:
            raise
        agent.journal.emit(events.Announced(text=f"{error} The others go on without {me.name}."))
        return str(error)
    finally:
        me.has_ended = True
        agent.executor.clock.leave(agent.executor.body)


def _started(live: Callable[[Agent, Event], None], agent: Agent) -> Event:
    """Python loses track of a thread whose `join` Ctrl-C breaks into, so its end is an event."""
    has_ended = Event()
    Thread(target=copy_context().run, args=[live, agent, has_ended], daemon=True).start()
    return has_ended


def _wait_for(ends: list[Event]) -> None:
    for end in ends:
        while not end.wait(0.2):  # On Windows, Ctrl-C breaks into no longer wait.
            pass
