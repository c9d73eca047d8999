"""Gets the model of each role ready."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from minewright.llm.access import Access
from minewright.llm.backend import Backend
from minewright.llm.settings import CHAT, ROLES, ModelSettings
from minewright.system.terminal import Terminal

_kept: ContextVar[dict[tuple[str, float | None], Backend]] = ContextVar("kept")


@contextmanager
def models_kept() -> Iterator[None]:
    """Runs within it share an embedded model, with what it has cached of their prompts."""
    token = _kept.set({})
    try:
        yield
    finally:
        _kept.reset(token)


def load_backends(
    settings: ModelSettings, terminal: Terminal, roles: Sequence[str] = ROLES
) -> dict[str, Backend]:
    """Roles that name one model share it, and what has been learned of its endpoint."""

    @cache
    def served(access: Access, *, is_aside: bool = False) -> Backend:
        """An endpoint takes one call at a time, so calls that run beside the others have their own."""
        from minewright.llm.connection import Connection
        from minewright.llm.endpoint import Endpoint

        connection = Connection(access, settings.model_timeout, terminal.warn)
        return Endpoint(connection, settings.temperature, settings.price)

    loaded = _kept.get({})

    def embedded(name: str) -> Backend:
        if (key := (name, settings.temperature)) not in loaded:
            loaded[key] = _embedded(name, settings.temperature, terminal)
        return loaded[key]

    models = {role: settings.model_for(role) for role in roles}
    # A missing key is found before any download starts.
    backends = {role: served(Access.of(settings, role)) for role in roles if models[role].is_served}
    if "curriculum" in backends:  # The embedded model is too small to chat.
        backends[CHAT] = served(Access.of(settings, "curriculum"), is_aside=True)
    return backends | {role: embedded(models[role].id) for role in roles if models[role].kind == "local"}


def _embedded(name: str, temperature: float | None, terminal: Terminal) -> Backend:
    from minewright.llm.embedded import EmbeddedModel
    from minewright.llm.weights import prepared, weights_of

    weights = weights_of(name, terminal)
    with terminal.waiting("Loading the model (the first time, shrinking it takes a minute or two)"):
        return EmbeddedModel(prepared(weights), temperature)
