"""What a model was asked and the skill that the game then verified, as chats to fine-tune on."""

from collections.abc import Iterator

from minewright.journal import events
from minewright.journal.store import Reader
from minewright.llm.prompt import Prompt

Chat = dict[str, list[dict[str, str | int]]]


def pairs(journal: Reader) -> Iterator[Chat]:
    """One for each attempt whose code a model wrote and the library kept."""
    exported = set()
    for stored in journal.entries(events.SkillStored):
        started = journal.latest(events.SkillStarted, before=stored.id)
        if not started or started.event.reused or started.id in exported:
            continue
        earlier = journal.latest(events.SkillStarted, before=started.id)
        # Drafts that lost are recorded after all the prompts, and before the one that was played.
        while earlier and earlier.event.dry and not started.event.dry:
            earlier = journal.latest(events.SkillStarted, before=earlier.id)
        asked = journal.entries(events.ModelAsked, after=earlier.id if earlier else 0, before=started.id)
        prompts = [entry.event.prompt for entry in asked if entry.event.prompt.role == "writer"]
        tried = journal.latest(events.Attempt, after=started.id, before=stored.id)
        if prompts and tried and tried.event.worked:
            exported.add(started.id)
            yield _chat(prompts[-1], tried.event.code)


def _chat(prompt: Prompt, code: str) -> Chat:
    # The prompt's own replies are examples and failed tries. A weight of 0 keeps them from being learned.
    messages = [
        message.model_dump() | ({"weight": 0} if message.role == "assistant" else {})
        for message in prompt.messages
    ]
    return {"messages": [*messages, {"role": "assistant", "content": f"```js\n{code.strip()}\n```"}]}
