"""Carries out the owner's orders, by changing the goals and the rules in the journal."""

import time
from dataclasses import dataclass, field
from itertools import takewhile

from minewright.agent.chat.inbox import Inbox
from minewright.agent.chat.knowledge import Knowledge, at
from minewright.agent.chat.line import Line
from minewright.agent.chat.order_goals import OrderGoals, spot_meant
from minewright.agent.chat.orders import COMPANY, Order
from minewright.agent.chat.steering import FENCING, QUEUEING, Areas, fenced, located
from minewright.agent.chat.things import place_name
from minewright.agent.memory.bans import promise
from minewright.agent.memory.notes import one_line
from minewright.bridge.protection import read_area
from minewright.curriculum.goals import (
    Blueprint,
    Come,
    Give,
    Goal,
    Hold,
    Reach,
    Stow,
    Take,
)
from minewright.curriculum.reading.assignment import MOST_GOALS, Check
from minewright.errors import BadInputError
from minewright.game.bans import Bans
from minewright.game.land import cell_of
from minewright.game.location import DIMENSION_NAMES, OVERWORLD, Location
from minewright.game.observation import Inventory, Observation
from minewright.game.places import News, Place
from minewright.journal import events
from minewright.journal.messages import Ending, Result
from minewright.journal.store import Journal

STOPPED, REPLACED = "The owner stopped it.", "The owner gave another order."
LONGEST_REPORT = 240
LINGER = 20
"""Real seconds for which a bot that was called over stays, before it chooses a goal of its own."""
MOVES = ("come", "follow", "stay", "guard", "home", "go_to_place")
ASSENT = {
    "come": "Coming.",
    "follow": "I will follow you.",
    "stay": "I will stay until you give me another order.",
    "guard": "I will guard you.",
    "home": "I will go home.",
    "take": "Throw it to me, and I will pick it up.",
}


@dataclass
class Obedience:
    knowledge: Knowledge
    journal: Journal
    free_text: bool
    check: Check | None = None
    areas: Areas | None = None
    wants_it_still: bool = False
    """After a stop, the bot chooses no goal until it is given one or told to go on."""
    serves_crew: bool = False
    """Whether that stop was for a whole crew, which goes on to the goals that it has queued."""
    interrupts: bool = False
    """Whether the work in hand must be dropped."""
    halts: bool = False
    """Whether the body must stop, reflexes and all."""
    _lingers_until: float = 0
    _before_taking: Inventory = field(default_factory=dict)

    @property
    def holds_back(self) -> bool:
        """Whether the bot may not choose a goal of its own just now."""
        return self.wants_it_still or time.monotonic() < self._lingers_until

    @property
    def stands_aside(self) -> bool:
        """Whether it takes no work from its crew either."""
        mates_work = not all(it.paused for it in self.journal.whole.state.bots.values())
        is_stopped = self.wants_it_still and not self.serves_crew
        return (
            is_stopped or (self.journal.state.paused and mates_work) or time.monotonic() < self._lingers_until
        )

    def linger(self) -> None:
        self._lingers_until = time.monotonic() + LINGER

    def release(self) -> None:
        """Back to work, after a stop or from keeping company."""
        self.wants_it_still, self._lingers_until = False, 0
        self.end_standing()

    def end_standing(self) -> None:
        while (assigned := self.journal.state.assigned) and assigned[0].is_standing:
            self._end(assigned[0], None)

    def give_up_claim(self, ending: Ending) -> None:
        """Its piece of a crew's work passes on. After "failed" it does not take that work again."""
        state = self.journal.state
        if claim := self.journal.whole.state.board.claims.get(self.journal.bot):
            self.journal.emit(events.Posted(message=Result(claim=claim, ending=ending, why=STOPPED)))
            if state.goal and not state.assigned:
                self.journal.emit(events.GoalEnded(goal=state.goal, failure=STOPPED, is_claim=True))

    def mind_bans_since(self, bans: Bans) -> None:
        if bans | self.knowledge.advice.bans() != bans:  # The plan in hand may break a new one.
            self.interrupts = self.halts = True

    def resolved(self, orders: list[Order], line: Line, seen: Observation) -> list[Order]:
        """The orders with their goals. Raises BadInputError if any cannot be kept."""
        goals = OrderGoals(self.knowledge, self.journal, self.check, self._before_taking)
        orders = [order._replace(goals=goals.of(order, line.player, seen)) for order in orders]
        for order in orders:
            self._check_steering(order, line)
        waiting = len(self.journal.state.assigned)
        if waiting + sum(len(order.goals) for order in orders if order.kind not in MOVES) > MOST_GOALS:
            raise BadInputError(f"{waiting} goals are waiting already, and the limit is {MOST_GOALS}.")
        return orders

    def carry_out(self, orders: list[Order], line: Line, seen: Observation) -> str:
        """Does all or none, and returns the answer."""
        orders = self.resolved(orders, line, seen)
        Inbox(self.journal.db).remove(line)
        answers: list[str] = []
        place: int | None = 0
        for order in orders:
            if not order.goals:
                answers.append(self._obey(order, line, seen))
            elif not (order.goals[0].is_standing and any(it.goals for it in orders[len(answers) + 1 :])):
                place = self._place_for(order, place) if order.kind in COMPANY else None
                answers.append(self._take_on(order, line, place, seen))
                place = None if place is None else place + len(order.goals)
            else:
                answers.append("")  # It would never end, and so hold up the rest.
        if self.journal.state.paused and any(order.goals for order in orders):
            answers.append("I am paused until you say `go on`.")
        return " ".join(filter(None, answers))

    def _check_steering(self, order: Order, line: Line) -> None:
        if order.kind in QUEUEING:
            located(self.journal.state.queue, order.text, order.places)
        elif order.kind == "withdraw" and not self.knowledge.advice.worded(order.text):
            raise BadInputError("I hold no correction in just those words.")
        elif order.kind == "unprotect" and line.in_game:  # In offline mode, anyone can take an owner's name.
            raise BadInputError("An area is lifted only from the dashboard or with `minewright say`.")
        elif order.kind in FENCING:
            assert self.areas
            fenced(self.areas.all(), order.kind, order.text)

    def _obey(self, order: Order, line: Line, seen: Observation) -> str:
        bans, was_paused = self.knowledge.advice.bans(), self.journal.state.paused
        answer = self._advise(order) if order.kind in ("correction", "forget", "withdraw") else ""
        if order.kind in FENCING:
            answer = self._fence(order, seen)
        self._record(order, line)
        match order.kind:
            case "stop":
                return self._stop(order)
            case "pause":
                self.interrupts = self.halts = True
                return "I have paused until you say `go on`. No goal is lost."
            case "go_on" if was_paused:  # It goes on with whatever it did, be that following.
                self.wants_it_still = False
                return "I will go on."
            case "go_on":
                self.release()
                return "I will go on."
            case "cancel_goal" | "move_goal":
                return self._requeue(*located(self.journal.state.queue, order.text, order.places))
            case "name_place":
                return self._name(place_name(order.text), spot_meant(line.player, seen))
        self.mind_bans_since(bans)
        return answer

    def _record(self, order: Order, line: Line, place: int | None = None) -> None:
        goals: tuple[Goal | None, ...] = order.goals or (None,)
        for number, goal in enumerate(goals):
            self.journal.emit(
                events.Told(
                    text=line.text,
                    player=line.player,
                    taken_as=order.kind,
                    goal=goal,
                    place=None if place is None else place + number,
                )
            )

    def _name(self, name: str, spot: Location) -> str:
        self.journal.emit(events.Named(name=name, position=spot.position, dimension=spot.dimension))
        if name == "home" and spot.dimension == OVERWORLD:  # The body's home is where it sleeps.
            home = Place(kind="home", name="named by the owner", position=spot.position)
            self.journal.emit(events.Noticed(news=News(places=[home])))
        return f"I will remember {at(spot)} as {name}."

    def _place_for(self, order: Order, place: int | None) -> int | None:
        """Company comes first, but things are handed over in the order in which they were asked for."""
        if place != 0:
            return place
        self.end_standing()
        assigned = self.journal.state.assigned
        if order.kind in MOVES and assigned:
            first = assigned[0]
            if isinstance(first, Come) or (isinstance(first, Reach) and first.name):
                self._end(first, REPLACED)
        errands = takewhile(lambda goal: isinstance(goal, Come | Give | Take | Stow), assigned)
        return len(list(errands)) if order.kind in ("give", "put_in_chest") else 0

    def _take_on(self, order: Order, line: Line, place: int | None, seen: Observation) -> str:
        if place is None:
            self.release()
        waits = bool(self.journal.state.assigned) and place != 0
        self.interrupts |= not waits  # A goal of the bot's own gives way, and so does choosing one.
        if order.kind == "take":
            self._before_taking = seen.inventory
        self._record(order, line, place)
        first, deeds = order.goals[0], ", then ".join(map(str, order.goals))
        if isinstance(first, Reach) and first.name and first.dimension != seen.dimension:
            deeds += f", which is in {DIMENSION_NAMES[first.dimension]}"
        elif order.kind in ASSENT and not waits:
            return ASSENT[order.kind]
        if isinstance(first, Stow):
            chest = f"the chest at {at(first.chest)}" if first.chest else "a chest"
            deeds = f"put my {', '.join(first.items)} in {chest}"
        if isinstance(first, Hold) and first.is_met(seen) and len(order.goals) == 1 and not waits:
            more = f"get {first.count} more {first.item}"
            return f"I hold {seen.inventory[first.item]} {first.item} already. For more, say `{more}`."
        return f"I will {deeds}{' after what you asked before' if waits else ''}."

    def _end(self, goal: Goal, failure: str | None) -> None:
        state = self.journal.state
        if not state.goal:
            self.journal.emit(events.GoalStarted(goal=goal, reason="asked for"))
        self.journal.emit(events.GoalEnded(goal=state.goal or goal, failure=failure))
        self.interrupts = True

    def _stop(self, order: Order) -> str:
        state, run = self.journal.state, self.journal.whole.state
        planned = state.tree.goal if state.tree and (state is run or state.assigned) else None
        self.give_up_claim("failed" if order.stop == "skip" and not state.assigned else "withdrawn")
        goals = list(state.assigned) or [goal for goal in [state.goal] if goal]
        ended = goals if order.stop == "everything" else goals[:1]
        for goal in ended:
            self._end(goal, None if goal.is_standing else STOPPED)
        if isinstance(planned, Blueprint) and planned.at:
            again = f"To go on, give the blueprint again with --at={','.join(map(str, cell_of(planned.at)))}"
            self.journal.emit(events.Announced(text=again))
        self.interrupts = self.halts = True
        self.wants_it_still |= order.stop != "skip"
        self.serves_crew &= order.stop == "skip"
        is_one = len(ended) == 1 and not ended[0].is_standing
        answer = f"I have stopped trying to {ended[0]}." if is_one else "I have stopped."
        if state.assigned:
            return f"{answer} Next I will {state.assigned[0]}, unless you say `stop everything`."
        if (run.open_ended or run.assigned) and self.wants_it_still:
            return f"{answer} I will wait until you give me a goal or say `go on`."
        return answer

    def _requeue(self, was: int, place: int | None = None) -> str:
        state = self.journal.state
        goal = state.queue[was]
        if place is None and was == 0 and state.goal:
            return self._stop(Order("stop", stop="skip"))
        if was != place:
            self.journal.emit(events.Requeued(goal=goal, was=was, place=place))
            self.interrupts |= 0 in (was, place)
        if place is None:
            return f"I will not {goal}."
        return f"I will {goal} {f'as goal {place + 1}' if place else 'first'}."

    def _fence(self, order: Order, seen: Observation) -> str:
        assert self.areas
        self.areas.keep(areas := fenced(self.areas.all(), order.kind, order.text))
        self.journal.emit(events.Protected(areas=areas))
        if order.kind == "protect":
            is_moot = seen.dimension != OVERWORLD == read_area(order.text).dimension
            aside = " That is in the Overworld. For another dimension, put nether: or end: before it."
            return f"I will neither dig nor build in {order.text}.{aside * is_moot}"
        return f"{order.text} is no longer protected."

    def _advise(self, order: Order) -> str:
        advice, tree = self.knowledge.advice, self.journal.state.tree
        if order.kind == "withdraw":
            advice.withdraw(order.text)
            return f"I have forgotten: {order.text}"
        if order.kind == "forget":
            return f"I have forgotten {advice.forget(order.text)} of your corrections."
        running = [node.step for node in tree.nodes if node.state == "running"] if tree else []
        advice.correct(order.text, running[0].goal.subject if running else "")
        return promise(order.text, self.knowledge.game, has_model=self.free_text)


def report(ended: events.GoalEnded, who: str = "I") -> str:
    """What to tell the owner of a goal of theirs. Nothing, if they ended it themselves."""
    goal = ended.goal
    if ended.failure in (STOPPED, REPLACED) or (goal.is_standing and not ended.failure):
        return ""
    if ended.failure:
        why = ended.failure.removeprefix(f"Could not {goal}: ")
        return one_line(f"{who} could not {goal}. {why}", LONGEST_REPORT)
    return f"{who} {'am' if who == 'I' else 'are'} here." if isinstance(goal, Come) else f"Done: {goal}."
