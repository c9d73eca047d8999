"""A Chroma index over named texts that are kept elsewhere. Each search first catches up with them."""

import hashlib
import shutil
import zlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, cast

from filelock import FileLock

from minewright.llm.embedder import Embedder

if TYPE_CHECKING:
    from chromadb.config import Settings

BATCH = 500
# Each opening indexes the unsaved vectors again, and Chroma's default leaves up to 999 of them: 0.3 s.
SAVED_EVERY = 2


class Index:
    def __init__(self, folder: Path, embedder: Embedder) -> None:
        self._folder = folder
        self._embedder = embedder
        self._lock = FileLock(folder.with_suffix(".lock"))
        self._seal = folder / "seal"
        self._left: tuple[bytes, dict[str, str]] = b"", {}
        """The seal after this process's last search, and the texts that the index then held."""

    def nearest(self, texts: dict[str, str], query: str, count: int) -> dict[str, float]:
        """The names of the `count` texts closest in meaning to the query, with their cosine similarity."""
        if not texts:
            return {}
        # Chroma goes stale or corrupts its index, without a word, when two processes hold it open.
        with self._lock:
            # A damaged file can make Chroma abort the process, so it opens only what it last closed.
            seal = self._checksum()
            if not self._seal.is_file() or self._seal.read_bytes() != seal:
                shutil.rmtree(self._folder, ignore_errors=True)
                self._left = b"", {}
            found = self._search(texts, query, count, self._left[1] if seal == self._left[0] else None)
            self._left = self._checksum(), dict(texts)
            self._seal.write_bytes(self._left[0])
        return found

    def _checksum(self) -> bytes:
        files = sorted(path for path in self._folder.rglob("*") if path.is_file() and path != self._seal)
        # A collection keeps the threshold that it was made with, so one made with another is rebuilt.
        sums = [SAVED_EVERY, *(zlib.crc32(file.read_bytes()) for file in files)]
        return b"".join(b"%08x\n" % number for number in sums)

    def _search(
        self, texts: dict[str, str], query: str, count: int, indexed: dict[str, str] | None
    ) -> dict[str, float]:
        # Importing Chroma takes two seconds, which most commands need not spend.
        from chromadb import PersistentClient
        from chromadb.api.client import Client

        with cast(Client, PersistentClient(self._folder, _settings().model_copy())) as client:
            # A collection never changes its dimension, so each embedder has its own.
            collection = client.get_or_create_collection(
                hashlib.sha256(self._embedder.name.encode()).hexdigest()[:16],
                configuration={"hnsw": {"space": "cosine", "sync_threshold": SAVED_EVERY}},
                embedding_function=None,
            )
            if indexed is None:
                stored = collection.get()
                indexed = dict(zip(stored["ids"], stored["documents"] or [], strict=True))
            if gone := [name for name in indexed if name not in texts]:
                collection.delete(gone)
            changed = [name for name, text in texts.items() if indexed.get(name) != text]
            for start in range(0, len(changed), BATCH):
                names = changed[start : start + BATCH]
                documents = [texts[name] for name in names]
                collection.upsert(names, embeddings=self._embedder.embed(documents), documents=documents)
            found = collection.query(self._embedder.embed([query]), n_results=min(count, len(texts)))
        distances = (found["distances"] or [[]])[0]
        return {name: 1 - distance for name, distance in zip(found["ids"][0], distances, strict=True)}


@cache
def _settings() -> "Settings":
    from chromadb.config import Settings

    # Without _env_file, Chroma takes its settings from any .env in the working folder.
    return Settings(anonymized_telemetry=False, _env_file=None)
