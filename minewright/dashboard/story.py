"""One goal in full: its plans, model calls and attempts, in order."""

from collections.abc import Callable, Iterable, Iterator, Mapping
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
from minewright.skills.store.skill import digest

WRITER = "writer"
CALLS = (events.ModelAsked, events.ModelReplied)
SESSIONS = (events.SessionStarted, events.SessionEnded)
SPOKEN = (*SESSIONS, events.Announced, events.Said, events.Told, events.GoalStarted, events.GoalEnded)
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
Numbering = Callable[[str, set[str]], int | None]
"""The version of a skill whose code has one of these digests, if the library still holds it."""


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
    fault: str = ""
    """Why no reply came."""


class Moment(BaseModel):
    id: int
    time: float
    kind: Literal["plan", "call", "attempt", "aside", "message", "again"]
    title: str
    summary: str = ""
    state: State = "done"
    skill: str | None = None
    version: int | None = None
    """Of that skill, or of the one that an attempt's failure is held against, if the library still has it."""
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


def story(
    journal: Reader, history: History, goal: Pursuit, goals: list[Pursuit], numbering: Numbering
) -> Story:
    teller = _Teller(goal, lambda entry, name: numbering(name, _digests(journal, history, entry)))
    for after, before in history.spans(goal):
        told = journal.entries(*(SPOKEN if goal.is_shared else SHOWN), after=after, before=before)
        for entry in _about(goal, history, told):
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
        if lane == goal.bot or isinstance(event, SESSIONS):
            yield entry


def _digests(journal: Reader, history: History, entry: Told) -> set[str]:
    """Of the version that an event is about."""
    match event := entry.event:
        case events.SkillStored():
            return history.digests(Entry(entry.id, entry.time, event))
        case events.Attempt(charged_digest=known) if known:
            return {known}
        case events.Attempt(charged=name) if name == event.name:
            return {digest(event.code)}
        case events.Attempt(charged=name) | events.SkillRolledBack(name=name):
            return _in_use(journal, history, name, entry.id + 1)
    return set()


def _in_use(journal: Reader, history: History, name: str | None, before: int) -> set[str]:
    """As far as this run knew, where the event itself has no digest."""
    stored, number = {}, 0
    for change in journal.entries(events.SkillStored, events.SkillRolledBack, before=before):
        match event := change.event:
            case events.SkillStored() if event.name == name:
                stored[number := event.version] = Entry(change.id, change.time, event)
            case events.SkillRolledBack() if event.name == name:
                number = event.version
    return history.digests(stored[number]) if number in stored else set()


def _role(entry: Entry[BaseModel]) -> str | None:
    match entry.event:
        case events.ModelAsked(prompt=Prompt(role=role)) | events.ModelReplied(role=role):
            return role
    return None


class _Teller:
    def __init__(self, goal: Pursuit, version_in: Callable[[Told, str], int | None]) -> None:
        self.story = Story(goal=goal)
        self._moments, self._version_in = self.story.moments, version_in
        self._under_way: State = goal.state if goal.state in ("running", "paused") else "unfinished"
        self._attempt: Moment | None = None
        self._asked: Moment | None = None
        self._has_begun = self._has_ended = False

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
            case events.Attempt() if moment := self._attempt:
                moment.attempt, moment.summary = event, event.fault or ""
                moment.state = "done" if event.worked else "failed"
                moment.version = self._version_in(entry, event.charged) if event.charged else None
                self._attempt = None
            case events.SkillStored() | events.SkillRolledBack():
                version = self._version_in(entry, event.name)
                self._tell(entry, kind="aside", title=aside(event), skill=event.name, version=version)
            case _:
                self._note_break(entry)
                if remark := aside(event):
                    self._tell(entry, kind="aside", title=remark)

    def _note_break(self, entry: Told) -> None:
        match event := entry.event:
            case events.GoalStarted():
                self._cut_short()
                if self._has_begun:
                    self._tell(entry, kind="again", title="Taken up again")
                self._has_begun = True
            case events.GoalEnded():
                self._cut_short()
                self._has_ended = True
            case events.SessionStarted() | events.Told(taken_as="pause"):
                self._cut_short()
            case events.SessionEnded():
                self._cut_short(event.why if event.how == "failed" else "")
                if not (self._has_ended or self.story.goal.given_up or self.story.goal.is_choice):
                    self._tell(entry, kind="aside", title=f"The run stopped. {event.why}")
            case events.Lost() if self._attempt:  # It may yet get a verdict, if it had not begun to move.
                self._attempt.state = "unfinished"

    def _cut_short(self, fault: str = "") -> None:
        """What is under way will get no reply and no verdict."""
        if self._attempt:
            self._attempt.state = "unfinished"
        if (asked := self._asked) and not asked.calls[-1].reply:
            asked.calls[-1].fault = asked.summary = fault
            asked.state = "failed" if fault and asked.kind == "call" else "unfinished"
        self._attempt = self._asked = None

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
        if self._asked and self._asked.kind == "call" and self._asked.state != "done":
            self._asked.state = "unfinished"  # It was abandoned.
        self._asked = self._attempt or self._tell(entry, kind="call", title=title, state=self._under_way)
        self._asked.calls.append(Call(prompt=event.prompt))

    def _start(self, entry: Entry[BaseModel], event: events.SkillStarted) -> None:
        calls: list[Call] = []
        for place in reversed(range(len(self._moments))):
            moment = self._moments[place]
            if moment.kind == "call" and moment.title == thinking(WRITER) and moment.state == "done":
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
