"""Where episodes are played: here, or on a Dask cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, ThreadPoolExecutor, as_completed
from contextlib import contextmanager

from minewright.bench.episode import Episode, play, stop_all
from minewright.bench.results import Played
from minewright.errors import BadInputError, UnavailableError
from minewright.llm.loading import models_kept

CONNECT_SECONDS = 10

Player = Callable[[list[Episode]], Iterator[tuple[Played, bytes]]]
"""Plays episodes, and gives the result of each as it ends."""


@contextmanager
def in_this_process() -> Iterator[Player]:
    """For episodes so brief that starting Python and loading the model would take most of their time."""
    with models_kept():
        yield lambda episodes: (play(episode, here=True) for episode in episodes)


@contextmanager
def local(jobs: int) -> Iterator[Player]:
    def player(episodes: list[Episode]) -> Iterator[tuple[Played, bytes]]:
        with ThreadPoolExecutor(jobs) as pool:  # each thread only waits for its episode's process
            try:
                yield from _played(pool, episodes)
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
                stop_all()

    yield player


@contextmanager
def cluster(address: str) -> Iterator[Player]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise BadInputError(
            '--scheduler needs Dask. In the checkout, run: pip install ".[cluster]"'
        ) from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (ValueError, KeyError):
        raise BadInputError(
            f"--scheduler takes an address such as tcp://HOST:8786, not {address!r}."
        ) from None
    except OSError:
        raise UnavailableError(f"No Dask scheduler answers at {address}.") from None
    with client:
        try:
            yield lambda episodes: _played(client.get_executor(pure=False), episodes)
        except (CancelledError, KilledWorker):
            raise UnavailableError(
                f"The cluster at {address} lost an episode. Check its workers, and run this again."
            ) from None


def _played(executor: Executor, episodes: list[Episode]) -> Iterator[tuple[Played, bytes]]:
    for future in as_completed([executor.submit(play, episode) for episode in episodes]):
        yield future.result()
