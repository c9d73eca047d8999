"""The live page, on loopback."""

import asyncio
import multiprocessing
import signal
import socket
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Lock, Thread
from types import FrameType
from typing import Annotated

import uvicorn
from fastapi import Body, FastAPI, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, PlainTextResponse
from pydantic_core import to_json

from minewright.dashboard.access import Gate, token_for
from minewright.dashboard.controls import Controls
from minewright.dashboard.document import document, packed
from minewright.dashboard.ports import address
from minewright.dashboard.views import Views
from minewright.errors import BadInputError, UnavailableError
from minewright.runner.folder import RunFolder
from minewright.skills.store.source import MAX_LENGTH

# The rest of the policy is in the page itself, since a report has no headers.
HEADERS = [
    ("Content-Security-Policy", "frame-ancestors 'none'"),
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "no-referrer"),  # The page's address holds its token.
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-store"),
]
PARTING_SECONDS = 60
"""How long the end may wait for open pages to take the run's last state."""

Text = Annotated[str, Body(embed=True, max_length=MAX_LENGTH)]
Number = Annotated[int, Body(embed=True, ge=0, lt=2**31)]


def application(views: Views, gate: Gate, closing_down: asyncio.Event) -> FastAPI:
    app = FastAPI(openapi_url=None)
    _guard(app, gate)
    _add_controls(app, Controls(views))
    packing = Lock()

    @cache
    def everything() -> bytes:
        return to_json(dict(packed(views.everything())))

    def keepsake() -> Response:
        with packing:
            return Response(everything(), media_type="application/json")

    @app.get("/")
    def page() -> HTMLResponse:
        return HTMLResponse(document(views.name, port=gate.port))

    @app.get("/visit")
    def visit() -> str:
        return gate.visit

    @app.get("/api/parting")
    async def parting(request: Request) -> Response:
        """Answered only as the server ends, with every answer, so that the page can do without it."""
        await request.body()
        waits = [asyncio.ensure_future(it) for it in (closing_down.wait(), request.receive())]
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        has_left = waits[1].done()
        for wait in waits:
            wait.cancel()
        return Response() if has_left else await asyncio.to_thread(keepsake)

    @app.get("/api/search")
    def search(text: str = Query(min_length=1, max_length=500)) -> list[str]:
        return views.search(text)

    @app.get("/api/{path:path}")
    def answer(path: str) -> Response:
        if (found := views.answer(path)) is None:
            raise HTTPException(404, "This run has no such thing.")
        return Response(found, media_type="application/json")

    return app


def _guard(app: FastAPI, gate: Gate) -> None:
    @app.middleware("http")
    async def admit(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        if not (refusal := gate.refusal(request)):
            return await answer(request)
        status, why = refusal
        return PlainTextResponse(why, status) if request.scope["path"] == "/" else _refused(why, status)

    @app.exception_handler(BadInputError)
    @app.exception_handler(UnavailableError)
    @app.exception_handler(OSError)
    def explain(_: Request, error: Exception) -> JSONResponse:
        return _refused(str(error), 400 if isinstance(error, BadInputError) else 503)

    @app.exception_handler(RequestValidationError)
    def explain_shape(_: Request, error: RequestValidationError) -> JSONResponse:
        fault = error.errors()[0]
        return _refused(f"{fault['loc'][-1]}: {fault['msg']}.", 400)


def _refused(why: str, status: int) -> JSONResponse:
    return JSONResponse({"detail": why}, status)


def _add_controls(app: FastAPI, controls: Controls) -> None:
    @app.post("/api/say")
    def say(text: Text) -> str:
        return controls.say(text)

    @app.post("/api/take-back")
    def take_back(number: Number, text: Text) -> str:
        return controls.take_back(number, text)

    @app.post("/api/skills/{name}/check")
    def check(name: str, code: Text) -> str:
        return controls.check(name, code)

    @app.post("/api/skills/{name}/save")
    def save(name: str, code: Text) -> str:
        return controls.save(name, code)

    @app.post("/api/skills/{name}/rollback")
    def roll_back(name: str, version: Number) -> str:
        return controls.roll_back(name, version)


class Server(uvicorn.Server):
    def __init__(self, views: Views, listener: socket.socket, token: str) -> None:
        self._listener, self._closing_down = listener, asyncio.Event()
        app = application(views, Gate(token, listener.getsockname()[1]), self._closing_down)
        config = uvicorn.Config(
            app,
            log_level="error",
            headers=HEADERS,
            lifespan="off",
            ws="none",
            timeout_graceful_shutdown=PARTING_SECONDS,
        )
        super().__init__(config)

    def until_stopped(self) -> None:
        with suppress(KeyboardInterrupt):
            self.run([self._listener])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._closing_down.set()
        await super().shutdown(sockets)


class _Beside(Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Ctrl-C reaches this process too, but the run has yet to write its last events."""


@contextmanager
def serving(run: RunFolder, listener: socket.socket) -> Iterator[str]:
    """Yields the address. In a process of its own, the page and the bot never wait for each other."""
    token, spawning = token_for(run), multiprocessing.get_context("spawn")
    theirs, ours = spawning.Pipe(duplex=False)
    # These go through a pipe, and not on the command line, which every user of the machine can read.
    child = spawning.Process(target=_serve_beside, args=(run.path, listener, token, theirs))
    with listener, theirs:
        url = address(listener, token)
        child.start()
    try:
        yield url
    finally:
        try:
            ours.close()
            child.join(PARTING_SECONDS)
        finally:
            child.kill()
            child.join()


def _serve_beside(path: Path, listener: socket.socket, token: str, parent: Connection) -> None:
    def end_with_parent() -> None:
        with suppress(EOFError, OSError):
            parent.recv()
        server.should_exit = True

    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    with closing(Views(RunFolder.open(path))) as views:
        server = _Beside(views, listener, token)
        Thread(target=end_with_parent, daemon=True).start()
        views.read_ahead()
        server.until_stopped()
