"""One goal in full: its plans, model calls and attempts, in order."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, filterfalse
from typing import Literal

from pydantic import BaseModel

from minewright.agent.crew.review import Opinion
from minewright.curriculum.planner.tree import GoalTree
from minewright.dashboard.history import History, Pursuit, State
from minewright.journal import events
from minewright.journal.messages import Claim, Draft, Review
from minewright.journal.store import Entry, Reader
from minewright.llm.backend import Reply
from minewright.llm.prompt import Prompt
from minewright.llm.settings import CHAT
from minewright.runner.narration import aside, thinking

CHOOSER, WRITER = "curriculum", "writer"
CALLS = (events.ModelAsked, events.ModelReplied)
SPOKEN = (events.Announced, events.Said, events.Told)
SHOWN = (
    *CALLS,
    *SPOKEN,
    events.TreeChanged,
    events.SkillStarted,
    events.Attempt,
    events.DryRun,
    events.SkillStored,
    events.SkillRolledBack,
    events.Lost,
    events.Remembered,
    events.Posted,
)

Told = Entry[events.BaseEvent]


class Branch(BaseModel):
    label: str
    state: State
    children: list["Branch"]
    bot: str = ""

    @classmethod
    def of(cls, tree: GoalTree, under_way: State, holders: Mapping[int, str]) -> "Branch":
        def branch(node: int) -> Branch:
            return cls(
                label=tree.step(node).label,
                state=under_way if tree.state(node) == "running" else tree.state(node),
                children=[branch(child) for child in tree.children(node)],
                bot=holders.get(node, ""),
            )

        return branch(tree.root)


class Call(BaseModel):
    prompt: Prompt
    reply: Reply | None = None
    seconds: float = 0


class Moment(BaseModel):
    id: int
    time: float
    kind: Literal["plan", "call", "attempt", "aside", "message"]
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
    pieces: list[Pursuit] = []
    """What the bots of a crew claimed of it."""
    whole: Pursuit | None = None


def story(journal: Reader, history: History, goal: Pursuit, goals: list[Pursuit]) -> Story:
    """The calls that chose a goal come before its start, but are told as part of it."""
    previous, following = history.neighbours(goal)
    earlier = () if goal.is_shared else journal.entries(*CALLS, after=previous, before=goal.id)
    during = journal.entries(*(SPOKEN if goal.is_shared else SHOWN), after=goal.id, before=following)
    teller = _Teller(goal)
    for entry in _about(goal, history, chain(filter(_chooses, earlier), filterfalse(_chooses, during))):
        if _role(entry) != CHAT:  # It runs beside the other calls, and its answer is told.
            teller.add(entry)
    teller.story.pieces = [it for it in goals if it.piece_of == goal.id] if goal.pieces else []
    teller.story.whole = next((it for it in goals if it.id == goal.piece_of), None) if goal.is_claim else None
    return teller.story


def _about(goal: Pursuit, history: History, entries: Iterable[Told]) -> Iterator[Told]:
    """Those in the goal's lane. A review is a mate's doing, but belongs to the drafter's goal."""
    drafters: dict[str, str] = {}
    asked_in: dict[tuple[str, str], str] = {}
    for entry in entries:
        lane = history.lane(entry)
        match event := entry.event:
            case events.Posted(message=Draft(reviewer=reviewer)):
                drafters[reviewer] = lane
            case events.Posted(message=Review()):
                lane = drafters.get(lane, lane)
            case events.Posted(message=Claim()):
                continue  # It opens the next goal.
            case events.ModelAsked():
                is_review = (event.prompt.reply_schema or {}).get("title") == Opinion.__name__
                lane = drafters.get(lane, lane) if is_review else lane
                asked_in[event.bot, event.prompt.role] = lane
            case events.ModelReplied():
                lane = asked_in.get((event.bot, event.role), lane)
        if lane == goal.bot:
            yield entry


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
        self._asked: Moment | None = None

    def add(self, entry: Told) -> None:
        match event := entry.event:
            case events.TreeChanged():
                self._plan(entry, event)
            case events.ModelAsked():
                self._ask(entry, event)
            case events.ModelReplied() if moment := self._asked:
                call = moment.calls[-1]
                call.reply, call.seconds = event.reply, event.seconds
                if moment.kind == "call":
                    moment.state = "done"
            case events.Posted():
                self._tell(entry, kind="message", title=f"{event.bot}: {event.message}")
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
        replanned = self.story.tree is not None
        self.story.tree = Branch.of(GoalTree.restore(event.tree), self._under_way, {})
        if event.planned:
            steps = len(event.tree.nodes)
            title = f"Planned {'again: ' if replanned else ''}{steps} step{'s' * (steps != 1)}"
            self._tell(entry, kind="plan", title=title, tree=self.story.tree)

    def _ask(self, entry: Entry[BaseModel], event: events.ModelAsked) -> None:
        is_mates = self.story.goal.bot not in ("", event.bot)
        title = f"{event.bot} reviews the plan" if is_mates else thinking(event.prompt.role)
        self._asked = self._attempt or self._tell(entry, kind="call", title=title, state=self._under_way)
        self._asked.calls.append(Call(prompt=event.prompt))

    def _start(self, entry: Entry[BaseModel], event: events.SkillStarted) -> None:
        calls: list[Call] = []
        for place in reversed(range(len(self._moments))):
            moment = self._moments[place]
            if moment.kind == "call" and moment.title == thinking(WRITER):
                calls[:0] = self._moments.pop(place).calls
            elif moment.kind != "message":  # A find may be told at any time.
                break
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
