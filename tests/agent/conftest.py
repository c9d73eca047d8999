import os
import socket
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from minewright.agent.journal import Journal
from minewright.agent.models import connection
from minewright.agent.models.budget import Budget
from minewright.agent.models.loading import load_backends
from minewright.agent.models.mind import Mind
from minewright.agent.settings import Settings
from tests.agent.endpoint import endpoint, in_turn


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty working folder, and none of the developer's own keys or settings."""
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "MINEWRIGHT_"))]:
        monkeypatch.delenv(name)
    folder = tmp_path / "my bots é"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def dead_address():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{unheard.getsockname()[1]}"


@pytest.fixture
def pauses(monkeypatch):
    """The seconds that it would have waited."""
    pauses = []
    monkeypatch.setattr(connection, "sleep", lambda seconds, _: pauses.append(seconds))
    return pauses


@pytest.fixture
def talking_to(tmp_path, pauses):
    @contextmanager
    def talking_to(*replies, refuse=lambda _: None, **options):
        with endpoint(in_turn(*replies), refuse) as server, closing(Journal(tmp_path / "run.db")) as journal:
            settings = Settings.of(**{"model": "scripted", "base_url": server.url} | options)
            server.warnings, server.usage = [], journal.state.usage
            backends = load_backends(settings, SimpleNamespace(warn=server.warnings.append))
            yield Mind(backends, journal, Budget(settings)), server

    return talking_to
