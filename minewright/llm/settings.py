"""Which model does what, and what it may cost."""

import os
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from minewright.llm.name import ModelName, read_url
from minewright.llm.prices import read_price
from minewright.system.options import Options, option

Hints = Literal["facts", "steps"]
ROLES = ("curriculum", "decomposer", "writer", "critic")
CHAT = "chat"
"""Talking with the owner is a role too, and falls to the model that chooses goals."""
ROLE_MODELS = tuple(f"{role}_model" for role in ROLES)


class ModelSettings(Options, frozen=True):
    model: str = option("local", "NAME", "local, local:REPO|DIR, ollama:NAME, none, or an endpoint's model.")
    base_url: str | None = option(None, "URL", "An OpenAI-compatible endpoint.")
    curriculum_model: str | None = option(None, "NAME[@URL]", "Another model to choose goals.")
    decomposer_model: str | None = option(None, "NAME[@URL]", "Another model to split goals.")
    writer_model: str | None = option(None, "NAME[@URL]", "Another model to write skills.")
    critic_model: str | None = option(None, "NAME[@URL]", "Another model to judge and reflect.")
    embedder: str = option("local", "NAME[@URL]", "What embeds text for skill search.")
    temperature: float | None = option(
        None, "T", "[default: the endpoint's; if local 0, and 0.7 to redraft]", ge=0, le=2
    )
    model_timeout: float = option(600, "SECONDS", "How long an endpoint may take to reply.", gt=0, le=86_400)
    budget_usd: Annotated[float, Field(ge=0)] | Literal["none"] | None = option(
        None, "USD|none", "The most that the whole run may cost. [default: 5]"
    )
    budget_tokens: Annotated[int, Field(ge=0)] | Literal["none"] | None = option(
        None, "N|none", "The most tokens that it may use. [default: 2000000 at an unknown price]"
    )
    price: list[str] = option([], "MODEL=IN,OUT", "A model's price, in dollars for a million tokens.")

    @property
    def main_model(self) -> ModelName:
        model = ModelName.read(self.model)
        return model._replace(url=model.url or self.base_url)

    def model_for(self, role: str) -> ModelName:
        """The model of a role, or of "embedder". One of the main model's kind shares its address."""
        main, role = self.main_model, "curriculum" if role == CHAT else role
        if not (own := self.embedder if role == "embedder" else getattr(self, f"{role}_model")):
            return main
        model = ModelName.read(own)
        return model._replace(url=main.url) if model.kind == main.kind and not model.url else model

    @field_validator("model", "embedder", *ROLE_MODELS)
    @classmethod
    def _is_a_model(cls, text: str) -> str:
        model = ModelName.read(text)
        folder = Path(os.path.expanduser(model.id))  # noqa: PTH111 (it leaves "~name" be)
        if model.kind == "local" and model.id and (folder.is_dir() or model.id.startswith((".", "~"))):
            return f"local:{folder.resolve()}"  # so that it is found from any folder
        return str(model) if model.id else model.kind

    @field_validator("base_url")
    @classmethod
    def _is_a_url(cls, base_url: str) -> str:
        return read_url(base_url)

    @field_validator("price")
    @classmethod
    def _are_prices(cls, prices: list[str]) -> list[str]:
        for price in prices:
            read_price(price)
        return prices

    @model_validator(mode="after")
    def _models_go_together(self) -> Self:
        own = [getattr(self, name) for name in ROLE_MODELS]
        if self.base_url and not self.main_model.is_served:
            raise ValueError("With --base-url, name the endpoint's model too: --model NAME")
        if self.model == "none" and any(own):
            raise ValueError(
                "With --model none there is no model to ask, for the decomposer or any other role"
            )
        if "none" in own:
            raise ValueError("Only --model can be none, for every role at once")
        if self.embedder != "local" and not ModelName.read(self.embedder).is_served:
            raise ValueError("--embedder takes local, ollama:NAME or the name of an endpoint's model")
        return self
