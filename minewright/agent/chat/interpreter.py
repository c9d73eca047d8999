"""The model's part in a conversation: it answers with words, with typed orders, or with both."""

from typing import Literal

from pydantic import BaseModel

from minewright.agent.chat.knowledge import Knowledge, at
from minewright.agent.chat.line import Line
from minewright.agent.chat.phrases import Kind
from minewright.curriculum.selection.profile import Profile
from minewright.game.observation import Observation
from minewright.llm.prompt import Prompt
from minewright.llm.replies import continued, question, strict
from minewright.llm.settings import CHAT
from minewright.llm.templates import render

MOST_TOKENS = 500


class TypedOrder(BaseModel, json_schema_extra=strict):
    kind: Kind
    detail: str = ""


class Interpretation(BaseModel, json_schema_extra=strict):
    kind: Literal[Kind, "unclear", "not_for_me"]
    orders: list[TypedOrder] = []
    say: str = ""
    picture: str = ""


def first_prompt(
    knowledge: Knowledge, bot: str, profile: Profile | None, line: Line, seen: Observation
) -> Prompt:
    state, player = knowledge.state, line.player
    task = render(
        "agent",
        "chat/task",
        bot=render("curriculum", "bot", observation=seen),
        doing=knowledge.doing(),
        learned=knowledge.learned(),
        spent=knowledge.spent(),
        named=knowledge.named(),
        landmarks=knowledge.landmarks(seen),
        corrections=knowledge.advice.corrections(),
        picture=knowledge.run.pictures.get(player, ""),
        talk=state.talk,
        player=player,
        sight=seen.players.get(player),
        text=line.text,
        is_named=line.is_named,
        at=at,
    )
    character, crew = profile.character if profile else "", list(knowledge.run.bots)
    system = render("agent", "chat/system", name=bot, character=character, crew=crew, to=line.to)
    return question(CHAT, system, task, Interpretation.model_json_schema(), MOST_TOKENS)


def next_prompt(prompt: Prompt, reply: str, *, found: str = "", objection: str = "") -> Prompt:
    """With what was looked up for the model, or why its reply cannot be carried out."""
    return continued(prompt, reply, render("agent", "chat/again", found=found, objection=objection))
