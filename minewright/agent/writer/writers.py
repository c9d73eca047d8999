"""Who writes a step's skill: a model, or the baseline's template."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from minewright.agent.mind import Mind
from minewright.agent.writer.code import code_of
from minewright.agent.writer.examples import examples_for
from minewright.agent.writer.helpers import with_helpers
from minewright.bridge.actions import actions
from minewright.curriculum.goals import FreeText
from minewright.curriculum.planner.instructions import as_javascript, in_words
from minewright.curriculum.planner.tree import Step
from minewright.game.observation import Observation
from minewright.journal.events import Attempt
from minewright.llm.backend import Reply
from minewright.llm.prompt import Message, Prompt
from minewright.llm.settings import Hints
from minewright.llm.templates import render
from minewright.skills.generalise.naming import description_for, name_for
from minewright.skills.store.skill import Author, Skill
from minewright.skills.store.source import heading

MAX_REPLY_TOKENS, MAX_FREE_REPLY_TOKENS = 400, 1200
MAX_QUERY = 400


@dataclass(frozen=True)
class Task:
    """A skill to write."""

    name: str
    step: Step
    observation: Observation
    attempts: list[Attempt]
    """The tries at this step that have failed."""
    culprit: Skill | None
    """The stored skill that the failure is charged to. Code under its name repairs it."""
    retrieve: Callable[[str], list[Skill]]
    """The known skills that are nearest to a description."""
    advice: list[str] = field(default_factory=list)
    """The owner's corrections, and lessons from earlier failures."""
    draft: int = 1
    """Which of several candidates it is."""


class Writer(Protocol):
    author: Author

    def write(self, task: Task) -> Reply:
        """The skill's code, as the reply's text."""
        ...


class BaselineWriter:
    author = Author(kind="baseline")

    def write(self, task: Task) -> Reply:
        return Reply(text=as_javascript(task.step, task.name))


class ModelWriter:
    def __init__(self, mind: Mind, model: str, hints: Hints, planned: bool = True) -> None:
        """`planned` is whether earlier steps gather what a step needs."""
        self._planned = planned
        self.author = Author(kind="model", model=model, hints=hints)
        self._mind = mind
        self._hints = hints
        self._query = ""

    def write(self, task: Task) -> Reply:
        if not task.attempts or not self._query:
            self._query = self._looking_for(task.step)
        known = [skill for skill in task.retrieve(self._query) if skill.name != task.name]
        request = self._task(task.name, task.step, task=task, known=known)
        messages = [*self._opening(task.step), Message(role="user", content=request)]
        for attempt in task.attempts:
            culprit = task.culprit if task.culprit and task.culprit.name == attempt.charged else None
            feedback = render("agent", "feedback", attempt=attempt, goal=task.step.goal, culprit=culprit)
            messages += [_answer(attempt.code), Message(role="user", content=feedback)]
        tokens = MAX_REPLY_TOKENS if task.step.instructions else MAX_FREE_REPLY_TOKENS
        reply = self._mind.complete(Prompt(role="writer", messages=messages, max_tokens=tokens))
        return reply.model_copy(update={"text": with_helpers(code_of(reply), known)})

    def _looking_for(self, step: Step) -> str:
        """A goal in free text seldom has the words of the skills that would help, so the model names them."""
        if not isinstance(step.goal, FreeText):
            return description_for(step)
        question = Message(role="user", content=render("agent", "looking_for", goal=step.goal))
        answer = self._mind.ask(Prompt(role="decomposer", messages=[question], max_tokens=60))
        return f"{description_for(step)} {answer.strip()[:MAX_QUERY]}"

    def _opening(self, step: Step) -> list[Message]:
        """What stays the same from call to call comes first, so that the model can cache it."""
        offered = [action for action in actions() if not (action.unplanned and step.instructions)]
        system = render("agent", f"{self._hints_for(step)}/system", actions=offered, planned=self._planned)
        messages = [Message(role="system", content=system)]
        if self._hints_for(step) == "steps":
            # A small model learns from examples only when they are earlier turns of the chat.
            for example in examples_for(step):
                name = name_for(example)
                request = self._task(name, example, task=None, known=[])
                messages += [Message(role="user", content=request), _answer(as_javascript(example, name))]
        return messages

    def _task(self, name: str, step: Step, **values: object) -> str:
        call = heading(name, list(step.arguments)).removeprefix("async function ")
        template = f"{self._hints_for(step)}/task"
        return render("agent", template, call=call, step=step, steps=in_words(step), **values)

    def _hints_for(self, step: Step) -> Hints:
        return self._hints if step.instructions else "facts"


def _answer(code: str) -> Message:
    return Message(role="assistant", content=f"```js\n{code}\n```")
