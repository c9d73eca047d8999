"""One goal in full: its plans, model calls and attempts, in order."""

from typing import Literal

from pydantic import BaseModel

from minewright.curriculum.planner.tree import GoalTree, SavedTree
from minewright.dashboard.history import Pursuit, State
from minewright.journal import events
from minewright.journal.store import END, Entry, Reader
from minewright.llm.backend import Reply
from minewright.llm.prompt import Prompt
from minewright.llm.settings import CHAT
from minewright.runner.narration import aside, label, thinking

CHOOSER, WRITER = "curriculum", "writer"
CALLS = (events.ModelAsked, events.ModelReplied)
SHOWN = (
    *CALLS,
    events.TreeChanged,
    events.SkillStarted,
    events.Attempt,
    events.DryRun,
    events.SkillStored,
    events.SkillRolledBack,
    events.Lost,
    events.Announced,
    events.Said,
    events.Told,
    events.Remembered,
)


class Branch(BaseModel):
    label: str
    state: State
    children: list["Branch"]


class Call(BaseModel):
    prompt: Prompt
    reply: Reply | None = None
    seconds: float = 0


class Moment(BaseModel):
    id: int
    time: float
    kind: Literal["plan", "call", "attempt", "aside"]
    title: str
    summary: str = ""
    state: State = "done"
    skill: str | None = None
    reused: bool = False
    code: str = ""
    calls: list[Call] = []
    attempt: events.Attempt | None = None
    tree: Branch | None = None


class Story(BaseModel):
    goal: Pursuit
    tree: Branch | None = None
    """As it last stood."""
    moments: list[Moment] = []


def story(journal: Reader, goal: Pursuit) -> Story:
    """The calls that chose a goal come before its start, but are told as part of it."""
    previous = journal.latest(events.GoalStarted, before=goal.id)
    following = next(journal.entries(events.GoalStarted, after=goal.id), None)
    earlier = journal.entries(*CALLS, after=previous.id if previous else 0, before=goal.id)
    during = journal.entries(*SHOWN, after=goal.id, before=following.id if following else END)
    teller = _Teller(goal)
    for entry in [*filter(_chooses, earlier), *(entry for entry in during if not _chooses(entry))]:
        if _role(entry) != CHAT:  # It runs beside the other calls, and its answer is told.
            teller.add(entry)
    return teller.story


def _chooses(entry: Entry[BaseModel]) -> bool:
    return _role(entry) == CHOOSER


def _role(entry: Entry[BaseModel]) -> str | None:
    match entry.event:
        case events.ModelAsked(prompt=Prompt(role=role)) | events.ModelReplied(role=role):
            return role
    return None


class _Teller:
    def __init__(self, goal: Pursuit) -> None:
        self.story = Story(goal=goal)
        self._moments = self.story.moments
        self._under_way: State = "running" if goal.state == "running" else "unfinished"
        self._attempt: Moment | None = None
        self._call: Call | None = None

    def add(self, entry: Entry[BaseModel]) -> None:
        match event := entry.event:
            case events.TreeChanged():
                self._plan(entry, event)
            case events.ModelAsked():
                self._ask(entry, event)
            case events.ModelReplied() if self._call:
                self._call.reply, self._call.seconds = event.reply, event.seconds
                if self._moments[-1].kind == "call":
                    self._moments[-1].state = "done"
            case events.SkillStarted():
                self._start(entry, event)
            case events.Attempt() if self._attempt:
                self._attempt.attempt = event
                self._attempt.state = "done" if event.worked else "failed"
                self._attempt.summary = event.fault or ""
                self._attempt = None
            case _ if remark := aside(event):
                self._tell(entry, kind="aside", title=remark, skill=getattr(event, "name", None))

    def _plan(self, entry: Entry[BaseModel], event: events.TreeChanged) -> None:
        if self._attempt:  # the game was lost before it gave a verdict
            self._attempt.state, self._attempt = "unfinished", None
        replanned, self.story.tree = self.story.tree is not None, self._branches(event.tree)
        if event.planned:
            steps = len(event.tree.nodes)
            title = f"Planned {'again: ' if replanned else ''}{steps} step{'s' * (steps != 1)}"
            self._tell(entry, kind="plan", title=title, tree=self.story.tree)

    def _ask(self, entry: Entry[BaseModel], event: events.ModelAsked) -> None:
        self._call = Call(prompt=event.prompt)
        if self._attempt:
            self._attempt.calls.append(self._call)
        else:
            title = thinking(event.prompt.role)
            self._tell(entry, kind="call", title=title, state=self._under_way, calls=[self._call])

    def _start(self, entry: Entry[BaseModel], event: events.SkillStarted) -> None:
        calls: list[Call] = []
        while (
            self._moments and self._moments[-1].kind == "call" and self._moments[-1].title == thinking(WRITER)
        ):
            calls[:0] = self._moments.pop().calls
        self._attempt = self._tell(
            entry,
            kind="attempt",
            title=str(event.goal),
            state=self._under_way,
            skill=event.name,
            reused=event.reused,
            code=event.code,
            calls=calls,
        )

    def _tell(self, entry: Entry[BaseModel], **details: object) -> Moment:
        self._moments.append(Moment.model_validate({"id": entry.id, "time": entry.time, **details}))
        return self._moments[-1]

    def _branches(self, saved: SavedTree) -> Branch:
        tree = GoalTree.restore(saved)

        def branch(node: int) -> Branch:
            state = self._under_way if tree.state(node) == "running" else tree.state(node)
            children = [branch(child) for child in tree.children(node)]
            return Branch(label=label(tree.step(node)), state=state, children=children)

        return branch(tree.root)
