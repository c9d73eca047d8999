import random
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from minewright.skills.search import index as indexes
from minewright.skills.search.index import Index


class Scattering:
    """Gives each text a direction of its own."""

    name = "scattering"

    def embed(self, texts):
        vectors = [np.random.default_rng(list(text.encode())).normal(size=8) for text in texts]
        return [(vector / np.linalg.norm(vector)).tolist() for vector in vectors]


def unsaved(folder):
    with closing(sqlite3.connect(folder / "chroma.sqlite3")) as database:
        return database.execute("SELECT count(*) FROM embeddings_queue").fetchone()[0]


def test_the_nearest_are_found_while_texts_come_change_and_go(tmp_path):
    chance, embedder, texts = random.Random(1), Scattering(), {}
    index = Index(tmp_path / "index", embedder)
    for turn in range(40):
        for name in chance.sample(sorted(texts), min(len(texts), chance.choice([0, 0, 1, 5, 40]))):
            del texts[name]
        for _ in range(chance.choice([1, 1, 2, 20])):
            texts[f"skill{chance.randrange(60)}"] = str(chance.random())
        query, *vectors = embedder.embed([f"query {turn}", *texts.values()])
        likeness = dict(zip(texts, np.dot(vectors, query), strict=True))
        best = {name: likeness[name] for name in sorted(texts, key=likeness.get)[-5:]}
        assert index.nearest(texts, f"query {turn}", 5) == pytest.approx(best, abs=1e-5)


def test_a_search_leaves_no_backlog_for_the_next_even_in_an_index_that_had_one(tmp_path, monkeypatch):
    folder, texts = tmp_path / "index", {f"skill{number}": str(number) for number in range(90)}
    with monkeypatch.context() as patch:
        patch.setattr(indexes, "SAVED_EVERY", 1000)
        Index(folder, Scattering()).nearest(texts, "7", 1)
    assert unsaved(folder) == 90
    assert list(Index(folder, Scattering()).nearest(texts, "7", 1)) == ["skill7"]
    assert unsaved(folder) <= 2
