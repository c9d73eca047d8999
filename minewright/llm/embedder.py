"""Turns text into vectors, by default with a small model that runs on the CPU."""

import os
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Protocol

from platformdirs import user_cache_path

from minewright.errors import UnavailableError

if TYPE_CHECKING:
    from fastembed import TextEmbedding

# Chroma's own embedder is this same model, but downloads it from S3, which some networks block.
EMBEDDER = "Xenova/all-MiniLM-L6-v2"


class Embedder(Protocol):
    name: str
    """Vectors can be compared only if they come from embedders of one name. It may hold any character."""

    def embed(self, texts: list[str]) -> list[Sequence[float]]: ...


class LocalEmbedder:
    name = EMBEDDER

    def embed(self, texts: list[str]) -> list[Sequence[float]]:
        return [vector.tolist() for vector in _loaded().embed(texts)]


@cache
def _loaded() -> "TextEmbedding":
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime reads this as it loads
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    TextEmbedding.add_custom_model(
        EMBEDDER, pooling=PoolingType.MEAN, normalization=True, sources=ModelSource(hf=EMBEDDER), dim=384
    )
    try:
        return TextEmbedding(EMBEDDER, cache_dir=str(user_cache_path("minewright") / "embedders"), threads=1)
    except ValueError as error:
        raise UnavailableError(
            f"Could not download {EMBEDDER} from huggingface.co. Check the network."
        ) from error
