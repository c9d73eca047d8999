"""What a model was asked and the skill that the game then verified, as chats to fine-tune on."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from minewright.journal import events
from minewright.journal.store import Entry, Reader
from minewright.llm.prompt import Prompt

Chat = dict[str, list[dict[str, str | int]]]


@dataclass
class _Writing:
    """Where one bot's work on a step stands."""

    prompt: Prompt | None = None
    """The writer's last, since a skill was last played in the real game."""
    is_fresh: bool = False
    """Whether no skill at all has started since."""
    behind: Prompt | None = None
    """The prompt that the skill in hand answers."""
    tried: events.Attempt | None = None

    def start(self, skill: events.SkillStarted) -> None:
        # Drafts that lost are recorded after all the prompts, and before the one that was played.
        is_answer = not skill.reused and (self.is_fresh or not skill.dry)
        self.behind, self.tried = self.prompt if is_answer else None, None
        self.prompt, self.is_fresh = self.prompt if skill.dry else None, False


def pairs(journal: Reader) -> Iterator[Chat]:
    """One for each attempt whose code a model wrote and the library kept."""
    writings: defaultdict[str, _Writing] = defaultdict(_Writing)
    entry: Entry[events.BaseEvent]
    for entry in journal.entries(events.ModelAsked, events.SkillStarted, events.Attempt, events.SkillStored):
        writing = writings[entry.event.bot]
        match event := entry.event:
            case events.ModelAsked() if event.prompt.role == "writer":
                writing.prompt, writing.is_fresh = event.prompt, True
            case events.SkillStarted():
                writing.start(event)
            case events.Attempt():
                writing.tried = event
            case events.SkillStored() if writing.behind and writing.tried and writing.tried.worked:
                yield _chat(writing.behind, writing.tried.code)
                writing.behind = None


def _chat(prompt: Prompt, code: str) -> Chat:
    # The prompt's own replies are examples and failed tries. A weight of 0 keeps them from being learned.
    messages = [
        message.model_dump() | ({"weight": 0} if message.role == "assistant" else {})
        for message in prompt.messages
    ]
    return {"messages": [*messages, {"role": "assistant", "content": f"```js\n{code.strip()}\n```"}]}
