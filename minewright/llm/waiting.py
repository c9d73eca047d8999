"""Waiting for a model, with the calling thread free to look up now and then, and to give up."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, TypeVar

GLANCE_SECONDS = 0.2

T = TypeVar("T")


def wait_for(work: Coroutine[Any, Any, T], meanwhile: Callable[[], None]) -> T:
    """Runs `work` on another thread. If `meanwhile` raises, or Ctrl-C comes, `work` is cancelled."""
    loop, worker = asyncio.new_event_loop(), ThreadPoolExecutor(1)
    task = loop.create_task(work)
    try:
        running = worker.submit(loop.run_until_complete, task)
        while not wait([running], GLANCE_SECONDS).done:
            meanwhile()
        return running.result()
    finally:
        loop.call_soon_threadsafe(task.cancel)
        worker.submit(loop.run_until_complete, loop.shutdown_asyncgens())
        worker.shutdown()
        loop.close()


def sleep(seconds: float, meanwhile: Callable[[], None]) -> None:
    wait_for(asyncio.sleep(seconds), meanwhile)
