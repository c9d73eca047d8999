"""Where a served model is, and the key that belongs there."""

from dataclasses import dataclass, field
from typing import Self
from urllib.parse import urlsplit

from minewright.errors import BadInputError, UnavailableError
from minewright.llm.name import ModelName, read_url
from minewright.llm.settings import ROLES, ModelSettings
from minewright.system.variables import PREFIX, variables

OWN_KEYS = {role: f"{PREFIX}{role.upper()}_API_KEY" for role in (*ROLES, "embedder")}
OPENAI_URL = "https://api.openai.com/v1"
OLLAMA_URL = "http://127.0.0.1:11434/v1"


@dataclass(frozen=True)
class Access:
    model: ModelName
    url: str
    key: str = field(repr=False)
    key_name: str = field(compare=False)

    @classmethod
    def of(cls, settings: ModelSettings, role: str) -> Self:
        """OPENAI_API_KEY goes to one server only: the main model's or, if that needs no key, OpenAI's."""
        found, model, main = variables(), settings.model_for(role), settings.main_model
        try:
            usual = read_url(found.get("OPENAI_BASE_URL", OPENAI_URL))
        except ValueError as error:
            raise BadInputError(f"Bad setting: OPENAI_BASE_URL: {error}.") from None
        url = model.url or (OLLAMA_URL if model.kind == "ollama" else usual)
        if model.kind == "ollama" and not urlsplit(url).path:
            url += "/v1"
        home = (main.kind == "endpoint" and main.url) or usual
        is_home = model.kind == "endpoint" and urlsplit(url)[:2] == urlsplit(home)[:2]
        key_name = "OPENAI_API_KEY" if is_home and OWN_KEYS[role] not in found else OWN_KEYS[role]
        key = found.get(key_name, "")
        if not (key.isascii() and key.isprintable()):
            raise BadInputError(
                f"{key_name} holds a character that no key has. Paste it again, as plain text."
            )
        if not key and url == OPENAI_URL:
            raise UnavailableError(
                f"The model {model.name} at {url} needs a key. "
                f"Set {key_name}, or name an endpoint with --base-url."
            )
        return cls(model, url, key, key_name)

    @property
    def is_ollama(self) -> bool:
        return self.model.kind == "ollama" or urlsplit(self.url).port == urlsplit(OLLAMA_URL).port

    @property
    def context_cure(self) -> str:
        if self.model.kind == "ollama":
            return (
                "Ollama was asked for enough context, so this model has too little. Use one of 16K or more."
            )
        if self.is_ollama:
            return f"Name it ollama:{self.model.id}, so that Ollama is asked for the context that it needs."
        return (
            "Serve it with a context of 16384 tokens or more, so that the prompt fits: "
            "--ctx-size for llama.cpp, --max-model-len for vLLM, "
            "Context Length in LM Studio, OLLAMA_CONTEXT_LENGTH for Ollama."
        )
