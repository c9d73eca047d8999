"""Who writes a step's skill: a model, or the baseline's template."""

from typing import Protocol

from minewright.agent.mind import Mind
from minewright.agent.writer.briefing import Briefing
from minewright.agent.writer.code import code_of
from minewright.agent.writer.helpers import with_helpers
from minewright.agent.writer.task import Task
from minewright.curriculum.goals import FreeText
from minewright.curriculum.planner.instructions import as_javascript
from minewright.curriculum.planner.tree import Step
from minewright.llm.backend import Reply
from minewright.llm.prompt import Message, Prompt
from minewright.llm.templates import render
from minewright.skills.generalise.naming import description_for
from minewright.skills.store.skill import Author, Skill

MAX_QUERY = 400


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
    def __init__(self, mind: Mind, model: str, briefing: Briefing) -> None:
        self.author = Author(kind="model", model=model, hints=briefing.hints)
        self._mind = mind
        self._briefing = briefing
        self._query = ""

    def write(self, task: Task) -> Reply:
        known = [] if self._briefing.is_short(task.step) else self._known(task)
        reply = self._mind.complete(self._briefing.prompt(task, known))
        return reply.model_copy(update={"text": with_helpers(code_of(reply), known)})

    def _known(self, task: Task) -> list[Skill]:
        if not task.attempts or not self._query:
            self._query = self._looking_for(task.step)
        return [skill for skill in task.retrieve(self._query) if skill.name != task.name]

    def _looking_for(self, step: Step) -> str:
        """A goal in free text seldom has the words of the skills that would help, so the model names them."""
        if not isinstance(step.goal, FreeText):
            return description_for(step)
        question = Message(role="user", content=render("agent", "looking_for", goal=step.goal))
        answer = self._mind.ask(Prompt(role="decomposer", messages=[question], max_tokens=60))
        return f"{description_for(step)} {answer.strip()[:MAX_QUERY]}"
