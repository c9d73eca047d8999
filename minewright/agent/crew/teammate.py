"""What being in a crew adds to one bot's loop."""

from collections.abc import Callable
from dataclasses import dataclass

from minewright.agent.crew.crew import Crew, Mate
from minewright.agent.crew.errands import Errands
from minewright.agent.crew.handover import HandOvers
from minewright.agent.crew.shares import Shares
from minewright.agent.executor import Executor
from minewright.agent.pause import Pause
from minewright.agent.planner import Planner
from minewright.curriculum.freetext import outline
from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.needs import needs_hold
from minewright.curriculum.planner.tree import Step
from minewright.journal import events
from minewright.journal.messages import Ask, Claim, Ending, Find, Receipt, Result


@dataclass
class Teammate:
    crew: Crew
    me: Mate
    shares: Shares
    planner: Planner
    executor: Executor
    pause: Pause

    def __post_init__(self) -> None:
        self._errands = Errands(self.crew, self.me, self.planner)
        self._hand_overs = HandOvers(self.crew, self.me, self.executor, self.pause)
        self._found = {place.name for place in self.planner.places.all()}
        self.crew.journal.listeners.append(self._read)

    @property
    def claim(self) -> Claim | None:
        return self.crew.board.claims.get(self.me.name)

    @property
    def passes_on_at_death(self) -> bool:
        """Not a half-built work in words, which a mate would have to begin again."""
        work = self.me.state.work
        return bool(self.claim and not (work and work.changed and not work.is_blueprint))

    @property
    def is_needed(self) -> bool:
        """Whether the crew has goals, which come before any of the bot's own."""
        return bool(self.crew.journal.state.assigned)

    @property
    def is_crew_busy(self) -> bool:
        return self.is_needed or any(map(self.crew.is_busy, self.crew.present()))

    def subjects_taken(self) -> set[str]:
        return {it.state.goal.subject for it in self.crew.present() if it.state.goal}

    def attend(self) -> None:
        """Between goals, and while it waits."""
        self.shares.deal(self.pause.observer.ticks)
        self._hand_overs.see_to_all()

    def next(self) -> int | None:
        """The node to do itself. None if the crew has done something towards the goal instead."""
        planner, tree = self.planner, self.planner.tree
        if self.crew.board.hand_over_of(self.me.name):
            self.attend()
            return None
        self.shares.deal(self.pause.observer.ticks)
        self.executor.owner.raise_if_interrupted()
        if self._has_awaited(outline.current(tree)):
            return None
        part, node = outline.current(tree), planner.next(self.me.seen)
        if outline.current(tree) != part and tree.errand(outline.current(tree)):
            return None
        while self._errands.hand_out(node):
            node = planner.next(self.me.seen)
        if self.crew.board.hand_over_of(self.me.name):
            return None
        if not (giver := tree.step(node).giver):
            return node
        left = outline.unfinished(tree, tree.running_order(outline.current(tree)))
        if self._is_fetching(giver):
            if (other := self._meanwhile(left)) is not None:
                return other
            if self._errands.call_off_if_slow(giver):
                return None
        planner.mark(node, "running")
        self._receive(giver, [step for step in map(tree.step, left) if step.giver == giver])
        planner.mark(node, "done" if tree.step(node).goal.is_met(self.me.seen) else "failed")
        return None

    def report(self, ending: Ending, why: str) -> bool:
        """As the goal in hand ends. Says whether that was a claim."""
        self.me.let_down_by.clear()
        if not (claim := self.claim):
            return False
        work = self.me.state.work if claim.asker else None
        asker = self.crew.mates.get(claim.asker)
        if (
            ending == "done"
            and isinstance(claim.goal, Hold)
            and asker
            and asker.counts_on(self.me.name, claim)
        ):
            asker.post(Ask(giver=self.me.name, items={claim.goal.item: claim.share}))
        self.me.post(Result(claim=claim, ending=ending, why=why, changed=work.changed if work else []))
        return True

    def _has_awaited(self, node: int) -> bool:
        """A part that a mate is building is waited for. If the mate fails, the bot does it itself."""
        if not (errand := self.planner.tree.errand(node)):
            return False
        self._wait_while(lambda: any(it.errand == errand for it in self._errands.claims().values()))
        results = (it for it in self._errands.results() if it.claim.errand == errand and it.ending == "done")
        if not (result := next(results, None)):
            return False
        self.me.journal.emit(events.Built(changed=result.changed))
        self.planner.mark(node, "done")
        return True

    def _receive(self, giver: str, steps: list[Step]) -> None:
        if self._is_fetching(giver):
            self._wait_while(lambda: self._is_fetching(giver))
        else:
            items = {step.goal.subject: 0 for step in steps}
            for step in steps:
                items[step.goal.subject] += step.gain
            self.me.post(Ask(giver=giver, items=items))
        self._hand_overs.see_to_all()

    def _wait_while(self, goes_on: Callable[[], bool]) -> None:
        while goes_on():
            self.pause()
            self.attend()

    def _is_fetching(self, giver: str) -> bool:
        claim = self._errands.claims().get(giver)
        return bool(claim and isinstance(claim.goal, Hold))

    def _meanwhile(self, left: list[int]) -> int | None:
        """A later step that needs nothing from those before it."""
        tree, seen = self.planner.tree, self.me.seen
        touched: set[str] = set()
        for node in left:
            step = tree.step(node)
            is_ready = needs_hold(step.needs, seen) and not outline.unfinished(tree, tree.children(node))
            is_ready &= all(self.me.held(item) >= count for item, count in step.uses.items())
            if is_ready and isinstance(step.goal, Hold) and not step.giver and step.goal.item not in touched:
                return node
            touched |= {step.goal.subject, *step.uses} if not step.giver else set(step.uses)
        return None

    def _read(self, event: events.Event) -> None:
        """What concerns this bot, of all that happens in the run. It may come on a mate's thread."""
        name, obedience = self.me.name, self.me.obedience
        match event:
            case events.Posted(message=Claim() | Result(ending="left" | "withdrawn")) if event.bot == name:
                obedience.interrupts = True
            case events.Told(bot="", goal=goal) if goal and not (self.me.state.goal or self.claim):
                obedience.interrupts = True  # A goal of its own has given way.
            case events.Posted(message=Receipt(failure=str(), giver=giver, taker=taker)) if taker == name:
                self.me.let_down_by.add(giver)
            case events.Lost() if event.bot == name:
                self.me.awaits = ""  # Or the giver would use up its tries while nobody is there.
            case events.Noticed():
                self._note(event)

    def _note(self, event: events.Noticed) -> None:
        for place in event.news.places:
            if place.kind in ("ore", "biome") and place.name not in self._found:
                self._found.add(place.name)
                if event.bot == self.me.name:
                    self.me.post(Find(place=place))
