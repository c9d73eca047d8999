"""What the bot should bear in mind: its owner's corrections, and the lessons of its own failures."""

import re
from functools import reduce
from operator import or_

from minewright.agent.memory.bans import read_prohibition, words_of
from minewright.agent.memory.notes import Note, Notes, one_line, within
from minewright.curriculum.goals import Goal
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.tree import Step
from minewright.game.bans import Bans
from minewright.journal.events import Attempt
from minewright.llm.prompt import Message, Model, Prompt
from minewright.llm.templates import render

BUDGET = 400
"""Characters of corrections in a prompt, and as many again of lessons."""
LESSONS = 3
PLAIN = words_of(
    "a an the and of to in on at by with from for it its is that build make place put block wide high "
    "long deep oak birch 1 2 3 4 5 6 7 8 9 x"
)
"""Two sentences that share only these are about different things."""


class Advice:
    def __init__(self, notes: Notes, game: Game, model: Model | None) -> None:
        self._notes = notes
        self._game = game
        self._model = model

    def on(self, goal: Goal, method: str = "") -> list[str]:
        """The corrections, those about this goal first, and the lessons that bear on it most."""
        corrections = reversed(self._notes.of("correction"))
        told = sorted(
            corrections, key=lambda note: not words_of(note.text) & words_of(f"{method} {goal.subject}")
        )
        bearing = {note.key: _bearing(note, goal, method) for note in self._notes.of("lesson")}
        lessons = [note for note in reversed(self._notes.of("lesson")) if any(bearing[note.key])]
        lessons.sort(key=lambda note: bearing[note.key], reverse=True)
        lessons = within(BUDGET, lessons[:LESSONS])
        self._notes.refresh(lessons)
        return [*_quoted(told), *(f"From an earlier failure: {note.text}" for note in lessons)]

    def corrections(self) -> list[str]:
        return _quoted(self._notes.of("correction")[::-1])

    def lessons(self) -> list[str]:
        return [note.text for note in self._notes.of("lesson")]

    def correct(self, text: str, subject: str) -> None:
        """`subject` is that of the step in hand, which a correction that names nothing is about."""
        self._notes.add(Note(kind="correction", subject=subject, text=one_line(text), importance=1))

    def forget(self, text: str) -> int:
        """Withdraws the corrections that have all these words, and says how many there were."""
        words = words_of(text)
        gone = [note for note in self._notes.of("correction") if words and words <= words_of(note.text)]
        self._notes.drop(gone)
        return len(gone)

    def worded(self, text: str) -> list[Note]:
        """The corrections in just these words."""
        return [note for note in self._notes.of("correction") if note.text.split() == text.split()]

    def withdraw(self, text: str) -> None:
        self._notes.drop(self.worded(text))

    def bans(self) -> Bans:
        each = (read_prohibition(note.text, self._game).bans for note in self._notes.of("correction"))
        return reduce(or_, each, Bans())

    def overdue(self, step: Step, skill: str) -> str:
        """The corrections that this skill was written without."""
        due = [
            note
            for note in self._notes.of("correction")
            if self._model and skill not in note.settled and _concerns(note, step)
            if not read_prohibition(note.text, self._game).is_whole
        ]
        return " ".join(note.text for note in due)

    def settle(self, step: Step, skill: str) -> None:
        """This skill has been written with the corrections in mind."""
        notes = [note for note in self._notes.of("correction") if _concerns(note, step)]
        self._notes.save(
            [note.model_copy(update={"settled": sorted({*note.settled, skill})}) for note in notes]
        )

    def learn(self, step: Step, failures: list[Attempt]) -> None:
        """Has the model write down why the step failed."""
        if not self._model:
            return
        question = Message(role="user", content=render("agent", "lesson", step=step, attempts=failures))
        if text := one_line(self._model.ask(Prompt(role="critic", messages=[question], max_tokens=60))):
            subject = f"{step.method} {step.goal.subject}"
            self._notes.add(Note(kind="lesson", subject=subject, text=text, importance=0.5))


def _bearing(lesson: Note, goal: Goal, method: str) -> tuple[int, bool]:
    """How many things both are about, and whether they are done in one way. All sentences have one method."""
    theirs, _, subject = lesson.subject.partition(" ")
    if "do" not in (theirs, method) and goal.kind != "free":
        return subject == goal.subject, theirs == method
    return len(words_of(subject) & words_of(goal.subject) - PLAIN), False


def _quoted(corrections: list[Note]) -> list[str]:
    return [f"Your owner said: {note.text}" for note in within(BUDGET, corrections)]


def _concerns(correction: Note, step: Step) -> bool:
    verbs = [step.method, *(re.split("(?=[A-Z])", call.action)[0] for call in step.instructions)]
    doings = {
        form for verb in verbs for form in (verb, f"{verb.removesuffix('e')}ing", f"{verb}{verb[-1]}ing")
    }
    return correction.subject == step.goal.subject or bool(
        words_of(correction.text) & (doings | words_of(step.goal.subject))
    )
