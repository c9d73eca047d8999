"""Asking a model for JSON, and sending back what cannot be used."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from minewright.errors import BadInputError
from minewright.llm.prompt import Message, Model, Prompt
from minewright.llm.templates import render

TRIES = 3
LONGEST_REPLY = 200_000
LONGEST_ECHO = 2000

Form = TypeVar("Form", bound=BaseModel)
Result = TypeVar("Result")


class UnusableError(Exception):
    """No reply would do. The message says what was wrong with the last."""


def strict(schema: dict[str, Any]) -> None:
    """Endpoints that enforce a schema want every field required and no other allowed."""
    for field in schema["properties"].values():
        field.pop("default", None)
    schema |= {"required": list(schema["properties"]), "additionalProperties": False}


def filled_in(form: type[Form], reply: str) -> Form:
    """The JSON object in a reply, whatever is around it."""
    if len(reply) > LONGEST_REPLY:
        raise BadInputError(f"The reply is over {LONGEST_REPLY:,} characters long. Give only the JSON.")
    text = reply[reply.find("{") : reply.rfind("}") + 1].replace("minecraft:", "")
    try:
        return form.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        fault = " ".join([*map(str, first["loc"]), first["msg"]])
        raise BadInputError(f"The reply is not the JSON asked for: {fault}.") from None


def question(role: str, system: str, user: str, schema: dict[str, Any] | None, max_tokens: int) -> Prompt:
    messages = [Message(role="system", content=system), Message(role="user", content=user)]
    return Prompt(role=role, messages=messages, reply_schema=schema, max_tokens=max_tokens)


def continued(prompt: Prompt, reply: str, answer: str) -> Prompt:
    said = Message(role="assistant", content=reply[:LONGEST_ECHO] or "(nothing)")
    return prompt.model_copy(
        update={"messages": [*prompt.messages, said, Message(role="user", content=answer)]}
    )


def insist(model: Model, prompt: Prompt, accept: Callable[[str], Result]) -> Result:
    """`accept` objects to a reply by raising BadInputError, whose message the model is then shown."""
    for _ in range(TRIES):
        reply = model.ask(prompt)
        try:
            return accept(reply)
        except BadInputError as error:
            objection = str(error)
        prompt = continued(prompt, reply, render("curriculum", "again", objection=objection))
    raise UnusableError(f"The model gave no usable reply in {TRIES} tries. To the last: {objection}")
