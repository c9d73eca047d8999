"""A model as users name it: none, local[:REPO|DIR], ollama:NAME[@URL] or NAME[@URL]."""

import re
from typing import Literal, NamedTuple, Self
from urllib.parse import urlsplit

Kind = Literal["none", "local", "ollama", "endpoint"]


class ModelName(NamedTuple):
    name: str
    url: str | None = None
    """None for the usual address of its kind."""

    @classmethod
    def read(cls, text: str) -> Self:
        """Raises ValueError."""
        name, *url = re.split(r"@(?=https?://)", text, maxsplit=1)
        model = cls(name.strip(), read_url(*url) if url else None)
        if "://" in name or (model.is_served and not model.id):
            raise ValueError("it should be a model's name, such as ollama:qwen3 or gpt-5")
        if model.url and not model.is_served:
            raise ValueError(f"{model.name} has no address")
        return model

    def __str__(self) -> str:
        return f"{self.name}@{self.url}" if self.url else self.name

    @property
    def kind(self) -> Kind:
        match self.name.partition(":")[0].lower():
            case "none" | "local" | "ollama" as kind:
                return kind
        return "endpoint"

    @property
    def id(self) -> str:
        """What its endpoint, or Hugging Face, calls it."""
        return self.name if self.kind == "endpoint" else self.name.partition(":")[2]

    @property
    def is_served(self) -> bool:
        return self.kind in ("ollama", "endpoint")


def read_url(text: str) -> str:
    """An endpoint's base URL, also from that of its chat route. Raises ValueError."""
    url = urlsplit(text.strip())
    if url.scheme not in ("http", "https") or not url.hostname or url.port == 0 or re.search(r"\s", text):
        raise ValueError("it should look like http://127.0.0.1:8000/v1")
    if url.username or url.password or url.query or url.fragment:
        raise ValueError(
            "it is saved with the run, so it can hold no password or query. Put the key in OPENAI_API_KEY"
        )
    return url.geturl().rstrip("/").removesuffix("/chat/completions")
