"""The live page, on loopback. Nothing that it answers changes anything."""

import multiprocessing
import os
import signal
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Thread

import uvicorn
from fastapi import FastAPI, HTTPException, Query, Request, Response
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import HTMLResponse, JSONResponse

from minewright.dashboard.document import document
from minewright.dashboard.views import Views
from minewright.errors import BadInputError, UnavailableError
from minewright.runner.folder import RunFolder

HOST, USUAL_PORT = "127.0.0.1", 7717
# The rest of the policy is in the page itself, since a report has no headers.
HEADERS = [
    ("Content-Security-Policy", "frame-ancestors 'none'"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-store"),
]


def application(views: Views) -> FastAPI:
    app = FastAPI(openapi_url=None)
    # Or any site could read the run, by pointing a name of its own at this machine.
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])

    @app.get("/")
    def page() -> HTMLResponse:
        return HTMLResponse(document(views.name))

    @app.get("/api/search")
    def search(text: str = Query(min_length=1, max_length=500)) -> list[str]:
        return views.search(text)

    @app.get("/api/{path:path}")
    def answer(path: str) -> Response:
        if (found := views.answer(path)) is None:
            raise HTTPException(404, "This run has no such thing.")
        return Response(found, media_type="application/json")

    @app.exception_handler(BadInputError)
    @app.exception_handler(UnavailableError)
    def explain(_: Request, error: Exception) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 503)

    return app


def listen(port: int | None) -> socket.socket:
    """With no port named: the usual one if it is free, and else any."""
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        raise BadInputError(f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}.") from None


def address(listener: socket.socket) -> str:
    return f"http://{HOST}:{listener.getsockname()[1]}/"


def serve(views: Views, listener: socket.socket) -> None:
    """Until Ctrl-C."""
    config = uvicorn.Config(application(views), log_level="error", headers=HEADERS, lifespan="off", ws="none")
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


@contextmanager
def serving(run: RunFolder, port: int | None = None) -> Iterator[str]:
    """Yields the address. In a process of its own, the page and the bot never wait for each other."""
    with listen(port) as listener:
        child = multiprocessing.get_context("spawn").Process(target=_serve_beside, args=(run.path, listener))
        child.start()
        try:
            yield address(listener)
        finally:
            child.terminate()
            child.join()


def _serve_beside(path: Path, listener: socket.socket) -> None:
    def end_with(parent: BaseProcess) -> None:
        parent.join()
        signal.raise_signal(signal.SIGTERM)

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    Thread(target=end_with, args=(multiprocessing.parent_process(),), daemon=True).start()
    with suppress(KeyboardInterrupt), closing(Views(RunFolder.open(path), live=True)) as views:
        views.read_ahead()
        serve(views, listener)
