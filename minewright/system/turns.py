"""The bots of a crew each have a thread, and take turns: only one runs at a time, until it has to wait.

So the journal, the library and the plans need no locks. Outside a crew, nothing here has any effect.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Turns:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.is_over = False
        """Once set, each thread gets a KeyboardInterrupt at its next wait, as if from Ctrl-C."""

    @contextmanager
    def taken(self) -> Iterator[None]:
        """For the life of a thread."""
        _thread.turns = self
        with working():
            yield


class _Thread(threading.local):
    turns: Turns | None = None
    has_turn = False
    was_interrupted = False


_thread = _Thread()


@contextmanager
def waiting() -> Iterator[None]:
    """Lets the others run. Touch nothing shared within it."""
    if not (_thread.turns and _thread.has_turn):
        yield
        return
    if _thread.turns.is_over and not _thread.was_interrupted:
        _thread.was_interrupted = True
        raise KeyboardInterrupt
    _thread.has_turn = False
    _thread.turns.lock.release()
    try:
        yield
    finally:
        _thread.turns.lock.acquire()
        _thread.has_turn = True


@contextmanager
def working() -> Iterator[None]:
    """For a callback that comes in the middle of a wait."""
    if not _thread.turns or _thread.has_turn:
        yield
        return
    with _thread.turns.lock:
        _thread.has_turn = True
        try:
            yield
        finally:
            _thread.has_turn = False


def sleep(seconds: float) -> None:
    """In pieces, so that the end of the run is not slept through."""
    until = time.monotonic() + seconds
    while (left := until - time.monotonic()) > 0:
        with waiting():
            time.sleep(min(left, 0.25))
