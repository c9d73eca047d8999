"""The goals of a run, what it remembers of them, and what its bots told each other."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from typing import Literal

from pydantic import BaseModel

from minewright.curriculum.goals import Goal
from minewright.journal import events
from minewright.journal.messages import Claim, Result
from minewright.journal.store import END, Entry, Reader
from minewright.runner.bots import Message

State = Literal["waiting", "running", "done", "failed", "unfinished"]
RECENT_GOALS = 8
FOLLOWED = (events.Crewed, events.WorldLeft, events.Posted, events.GoalStarted, events.GoalEnded)


class Pursuit(BaseModel):
    """A goal, from when it was taken up. Like all else here, its id is that of its first event."""

    id: int
    time: float
    text: str
    reason: str
    state: State = "unfinished"
    failure: str | None = None
    seconds: float | None = None
    attempts: int = 0
    bot: str = ""
    """Which bot of a crew pursued it."""
    is_shared: bool = False
    """Whether it is a crew's, and so is done in pieces."""
    is_claim: bool = False
    piece_of: int | None = None
    pieces: int = 0
    given_up: str | None = None
    """Why a claim was taken from its bot."""


class Memory(BaseModel):
    id: int
    time: float
    bot: str
    kind: str
    subject: str
    text: str
    goal: int | None


class Post(Message):
    id: int
    time: float
    goal: int | None
    """What its sender was pursuing."""


class History:
    """Reads only what is new each time.

    The events of a crew's bots are interleaved, so each is first put in its lane: that of its bot, or ""
    for the crew as a whole. A lone bot has the lane "" too, whatever it was called at the time.
    """

    def __init__(self, journal: Reader) -> None:
        self._journal = journal
        self._read = 0
        self._crews: list[tuple[int, list[str]]] = [(0, [])]
        """The names of the crew, from each event on."""
        self._goals: list[Pursuit] = []
        self._lanes: defaultdict[str, list[Pursuit]] = defaultdict(list)
        self._attempts: defaultdict[str, list[int]] = defaultdict(list)
        self._posts: list[Post] = []
        self._claims: dict[str, tuple[Claim, Post]] = {}
        self._shared: Goal | None = None
        """The crew's goal in hand."""
        self._early: defaultdict[Goal, list[Pursuit]] = defaultdict(list)
        """The pieces of goals whose own turn has not come."""

    def goals(self, *, playing: bool = False) -> list[Pursuit]:
        self._catch_up()
        running = {goal.id for goal in self._in_hand() if goal.state == "unfinished"} if playing else set()
        return [it.model_copy(update={"state": "running"}) if it.id in running else it for it in self._goals]

    def posts(self) -> list[Post]:
        self._catch_up()
        return self._posts

    def memories(self) -> list[Memory]:
        self._catch_up()
        memories = []
        for entry in self._journal.entries(events.Remembered):
            goal = self._during(entry.id, lane := self.lane(entry))
            told = dict(entry.event) | {"bot": lane, "goal": goal.id if goal else None}
            memories.append(Memory(id=entry.id, time=entry.time, **told))
        return memories

    def origins(self) -> dict[tuple[str, int], tuple[int, int]]:
        """For each name and version of a skill that this run stored, the goal and attempt that proved it."""
        self._catch_up()
        origins = {}
        for entry in self._journal.entries(events.SkillStored):
            attempts = self._attempts[lane := self.lane(entry)]
            if (goal := self._during(entry.id, lane)) and (earlier := bisect_left(attempts, entry.id)):
                origins[entry.event.name, entry.event.version] = goal.id, attempts[earlier - 1]
        return origins

    def lane(self, entry: Entry[events.BaseEvent]) -> str:
        return entry.event.bot if entry.event.bot in self._crew_at(entry.id) else ""

    def neighbours(self, goal: Pursuit) -> tuple[int, int]:
        """The ids of the goals before and after it in its lane."""
        lane = self._lanes[goal.bot]
        place = bisect_left(lane, goal.id, key=lambda it: it.id)
        return lane[place - 1].id if place else 0, lane[place + 1].id if place + 1 < len(lane) else END

    def _crew_at(self, number: int) -> list[str]:
        return self._crews[bisect_right(self._crews, number, key=lambda crew: crew[0]) - 1][1]

    def _during(self, number: int, lane: str) -> Pursuit | None:
        started = bisect_right(self._lanes[lane], number, key=lambda goal: goal.id)
        return self._lanes[lane][started - 1] if started else None

    def _in_hand(self) -> list[Pursuit]:
        if not self._crew_at(END):
            return self._lanes[""][-1:]
        state = self._journal.state()  # A bot's own goal gives way to the crew's without an event.
        busy = [lane for lane, own in {"": state, **state.bots}.items() if own.goal]
        return [goal for lane in busy for goal in self._lanes[lane][-1:]]

    def _catch_up(self) -> None:
        entry: Entry[events.BaseEvent]
        for entry in self._journal.entries(*FOLLOWED, after=self._read):
            self._follow(entry)
        for number in self._journal.ids(events.SkillStarted, after=self._read):
            # A lone bot's attempts are counted from the index alone.
            lane = self._journal.event(events.SkillStarted, number).bot if self._crew_at(number) else ""
            self._attempts[lane].append(number)
            if goal := self._during(number, lane):
                goal.attempts += 1
        self._read = self._journal.last_id()

    def _follow(self, entry: Entry[events.BaseEvent]) -> None:
        goal = self._during(entry.id, self.lane(entry))
        match event := entry.event:
            case events.Crewed():
                self._crews.append((entry.id, list(event.roles)))
            case events.WorldLeft():
                self._crews.append((entry.id, []))
                self._claims.clear()
                self._early.clear()
            case events.Posted():
                self._post(entry, event, goal if goal and goal.seconds is None else None)
            case events.GoalStarted():
                self._start(entry, event)
            case events.GoalEnded() if goal:
                goal.state = "failed" if event.failure else "done"
                goal.failure, goal.seconds = event.failure, entry.time - goal.time

    def _post(self, entry: Entry[BaseModel], event: events.Posted, goal: Pursuit | None) -> None:
        post = Post(id=entry.id, time=entry.time, goal=goal.id if goal else None, **dict(Message.of(event)))
        self._posts.append(post)
        match message := event.message:
            case Claim():
                self._claims[event.bot], post.goal = (message, post), None
            case Result():
                self._claims.pop(event.bot, None)
                if goal and goal.is_claim and message.ending in ("left", "withdrawn"):
                    goal.given_up, goal.seconds = message.why or message.ending, entry.time - goal.time

    def _start(self, entry: Entry[events.BaseEvent], event: events.GoalStarted) -> None:
        lane = self.lane(entry)
        goal = Pursuit(id=entry.id, time=entry.time, text=str(event.goal), reason=event.reason, bot=lane)
        self._goals.append(goal)
        self._lanes[lane].append(goal)
        if lane in self._claims:
            claim, post = self._claims[lane]
            goal.is_claim, post.goal = True, post.goal or goal.id
            if claim.asker or claim.whole == self._shared:
                _add_pieces(self._during(entry.id, claim.asker), [goal])
            else:
                self._early[claim.whole].append(goal)
        elif not lane and self._crew_at(entry.id):
            goal.is_shared, self._shared = True, event.goal
            _add_pieces(goal, self._early.pop(event.goal, []))


def _add_pieces(whole: Pursuit | None, pieces: list[Pursuit]) -> None:
    if whole:
        whole.pieces += len(pieces)
        for piece in pieces:
            piece.piece_of = whole.id
