"""Vectors from the embedder that the settings name."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pydantic import BaseModel, ValidationError

from minewright.llm.backend import NOBODY, Caller, Reply, most_tokens
from minewright.llm.completion import Counts
from minewright.llm.embedder import Embedder, LocalEmbedder
from minewright.llm.prices import cost
from minewright.llm.settings import ModelSettings

if TYPE_CHECKING:
    from minewright.llm.connection import Connection

# As JSON, this many vectors of 4,096 numbers stay within the limit on a reply's size.
BATCH = 16


def embedder_for(settings: ModelSettings, warn: Callable[[str], object], caller: Caller = NOBODY) -> Embedder:
    return (
        EndpointEmbedder(settings, warn, caller)
        if settings.model_for("embedder").is_served
        else LocalEmbedder()
    )


class _Vector(BaseModel):
    embedding: list[float]
    index: int = 0


class _Vectors(Counts):
    data: Sequence[_Vector] = ()


class EndpointEmbedder:
    def __init__(self, settings: ModelSettings, warn: Callable[[str], object], caller: Caller) -> None:
        self.name = str(settings.model_for("embedder"))
        self._settings, self._warn = settings, warn
        self._caller = caller

    def embed(self, texts: list[str]) -> list[Sequence[float]]:
        batches = (texts[start : start + BATCH] for start in range(0, len(texts), BATCH))
        return [vector for batch in batches for vector in self._embed(batch)]

    @cached_property
    def _connection(self) -> "Connection":
        """Made at the first search, so that listing skills needs no key."""
        from minewright.llm.access import Access
        from minewright.llm.connection import Connection

        return Connection(Access.of(self._settings, "embedder"), self._settings.model_timeout, self._warn)

    def _embed(self, texts: list[str]) -> list[Sequence[float]]:
        request = {"input": texts, "encoding_format": "float"}
        most = self._bill(most_tokens(texts), estimated=True)
        caller = NOBODY if most.cost_usd == 0 else self._caller
        ask = partial(
            self._connection.post, f"{self._connection.access.url}/embeddings", request, caller, most
        )
        try:
            answer = _Vectors.model_validate(self._connection.persist(ask, caller))
        except ValidationError:
            answer = _Vectors()
        read, vectors = max(answer.read or 0, answer.total or 0), answer.data
        caller.charge(self._bill(read, estimated=False) if read > 0 else most)
        if len(vectors) != len(texts):
            raise self._connection.unavailable("gave no vector for each text", "Check --embedder.")
        return [vector.embedding for vector in sorted(vectors, key=lambda vector: vector.index)]

    def _bill(self, read: int, *, estimated: bool) -> Reply:
        access = self._connection.access
        price = cost(access.model._replace(url=access.url), self._settings.price, read, 0)
        return Reply(text="", prompt_tokens=read, estimated=estimated, cost_usd=price)
