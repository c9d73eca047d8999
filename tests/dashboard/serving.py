"""The dashboard's server: as a command, or on a thread, which saves the seconds that a process takes."""

import http.client
import json
import re
import subprocess
import threading
from contextlib import closing, contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

from minewright.dashboard.access import token_for
from minewright.dashboard.ports import address, listen
from minewright.dashboard.server import Server
from minewright.dashboard.views import Views
from tests.command import COMMAND


@contextmanager
def command(*arguments):
    """A command that serves the page, with the address that it printed. It leads a process group."""
    words = [COMMAND, *map(str, arguments)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, start_new_session=True) as process:
        try:
            found = next(filter(None, (re.match(r"Dashboard: (\S+)", line) for line in process.stdout)))
            threading.Thread(target=process.stdout.read, daemon=True).start()
            yield process, found[1]
        finally:
            process.terminate()
            process.wait()


@contextmanager
def served(run, port=0):
    with closing(Views(run)) as views, listen(port) as listener:
        url, server = address(listener, token := token_for(run)), Server(views, listener, token)
        thread = threading.Thread(target=server.until_stopped)
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


def port_of(url):
    return urlsplit(url).port


def token_of(url):
    return urlsplit(url).query.removeprefix("token=")


def answer(url, path="/api/now", body=None, **headers):
    """With the token, unless there is another Authorization. With a body, it is a POST."""
    headers = {"Authorization": f"Bearer {token_of(url)}", "Content-Type": "application/json"} | {
        name.replace("_", "-"): value for name, value in headers.items()
    }
    sent = body if body is None or isinstance(body, bytes) else json.dumps(body)
    with closing(http.client.HTTPConnection(urlsplit(url).netloc)) as connection:
        connection.request("GET" if body is None else "POST", path, sent, headers)
        response = connection.getresponse()
        return SimpleNamespace(
            status=response.status, text=response.read().decode(), headers=response.headers
        )
