"""Each line gets one answer: from code at once if code is sure of it, and else from a model."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from minewright.agent.chat.address import addressed
from minewright.agent.chat.inbox import Inbox
from minewright.agent.chat.interpreter import Interpretation, first_prompt, next_prompt
from minewright.agent.chat.knowledge import Knowledge
from minewright.agent.chat.line import Line
from minewright.agent.chat.orders import NOT_UNDERSTOOD, TALK, Order, Reading, UnclearError
from minewright.agent.chat.steering import read_steering
from minewright.agent.chat.wording import plain
from minewright.agent.memory.notes import one_line
from minewright.agent.mind import Aside, Mind
from minewright.curriculum.planner.decomposer import BARE_HANDS
from minewright.curriculum.reading.assignment import Check
from minewright.curriculum.selection.profile import Profile
from minewright.errors import BadInputError, LimitReached, UnavailableError
from minewright.game.observation import Observation
from minewright.journal import events
from minewright.journal.store import Journal
from minewright.llm.prompt import Prompt
from minewright.llm.replies import TRIES, filled_in
from minewright.system import turns

MOST_WAITING, MOST_ORDERS = 5, 8
LONGEST_ANSWER, LONGEST_PICTURE = 600, 500
LOOK_UPS = ("ask_cost_of_goal", "ask_where")


@dataclass(eq=False)
class Puzzle:
    """A line that waits for the model."""

    line: Line
    seen: Observation
    """As it was said, since the owner may walk on."""
    conversation: "Conversation"
    """The one that heard it. The bots of a crew share one queue, which any of them takes further."""
    call: Aside | None = None
    tries: int = 0


@dataclass
class Conversation:
    bot: str
    knowledge: Knowledge
    journal: Journal
    look: Callable[[], Observation]
    carry_out: Callable[[list[Order], Line, Observation], str]
    mind: Callable[[], Mind] | None = None
    """Gets one that is able to chat, if there is any."""
    profile: Profile | None = None
    free_text: bool = False
    check: Check | None = None
    puzzles: deque[Puzzle] = field(default_factory=deque)
    preface: str = ""
    """For an answer in another bot's stead."""

    def hear(self, line: Line) -> None:
        seen = self.look()
        try:
            orders = self._read(line, seen)
            if any(order.kind == "stop" for order in orders):
                self.drop_puzzles("Never mind that, then.", line.to)
            self._answer(line, self._respond(orders, line, seen))
        except UnclearError as doubt:
            if self.mind and len(self.puzzles) < MOST_WAITING:
                self.puzzles.append(Puzzle(line, seen, self))
                self.think()
            else:
                self._refuse(
                    line, "I am still thinking. One moment." if self.mind else str(doubt), doubt.opening
                )
        except BadInputError as error:
            self._refuse(line, str(error))

    def is_plain_order(self, words: str) -> bool:
        """Whether code is sure that this is an order or a question, be it one that cannot be kept."""
        seen = self.journal.whole.state.observation or BARE_HANDS
        try:
            orders = self._reading(Line(words, is_named=False), seen).orders(words)
        except BadInputError as error:
            return not isinstance(error, UnclearError)
        return any(order.kind != "smalltalk" for order in orders)

    def think(self) -> None:
        """Takes the model's part a step further. It never waits, and no fault of the model's gets past it."""
        if self.puzzles:
            self.puzzles[0].conversation._think(self.puzzles[0])

    def _think(self, puzzle: Puzzle) -> None:
        try:
            if not puzzle.call:
                self._ask(puzzle, self._prompt(puzzle))
            elif (reply := puzzle.call.poll()) is not None and self._settle(
                puzzle, puzzle.call.prompt, reply
            ):
                self.puzzles.popleft()
        except (LimitReached, UnavailableError, BadInputError) as error:
            self.puzzles.popleft()
            # The fault may name an address, which is not for other players to read.
            self.journal.emit(events.Announced(text=str(error)))
            why = "the budget for my model is spent" if isinstance(error, LimitReached) else "my model failed"
            self._refuse(puzzle.line, f"{NOT_UNDERSTOOD} I could not think it over: {why}. Try `help`.")

    def finish(self) -> None:
        """Waits for the model, where there is no work to go on with."""
        while self.puzzles:
            turns.sleep(0.02)
            self.think()

    def drop_puzzles(self, answer: str = "", bots: tuple[str, ...] = ()) -> None:
        """All, or those that are only for these bots. Unanswered, a terminal's line stays in the inbox."""
        for puzzle in [it for it in self.puzzles if not bots or {*it.line.to} <= {*bots}]:
            self.puzzles.remove(puzzle)
            if puzzle.call:
                puzzle.call.abandon()
            if answer and not puzzle.line.in_game:
                self._refuse(puzzle.line, answer)

    def _reading(self, line: Line, seen: Observation) -> Reading:
        is_wary = line.in_game and (bool(self.mind) or not line.is_named)
        known = self.knowledge
        return Reading(
            known.game, self.free_text, self.check, known.named(), seen.inventory, line.in_game, is_wary
        )

    def _read(self, line: Line, seen: Observation) -> list[Order]:
        reading = self._reading(line, seen)
        text = addressed(line.text, self.bot) if line.words is None else line.words
        # An exact order may end in a goal or a correction, in which a name is no address.
        is_exact = read_steering(" ".join(line.text.split()))
        text = line.text if is_exact or text is None else text
        last = next((said for said in reversed(self.journal.state.talk) if said.line), None)
        if text.startswith("goal:") or not (last and last.player == line.player and last.opening is not None):
            return reading.orders(text)
        # The line may answer the bot's question: "4 logs" and "no" are then neither a goal nor a stop.
        try:
            orders = reading.orders(text)
        except UnclearError:
            orders = []
        is_answer = not orders or orders[0].kind in ("goal", "smalltalk") or plain(text).startswith("no")
        if self.mind and is_answer and not plain(text).endswith("stop"):
            raise UnclearError
        if last.opening and (not orders or orders[0].kind == "goal" or plain(text) == "home"):
            with suppress(UnclearError):
                return reading.orders(f"{last.opening} {text}")
        return orders or reading.orders(text)

    def _respond(self, orders: list[Order], line: Line, seen: Observation) -> str:
        talk = [order for order in orders if order.is_talk]
        answers = [self.knowledge.answer(order, seen, line.player) for order in talk]
        if deeds := [order for order in orders if not order.is_talk]:
            answers.append(self.carry_out(deeds, line, seen))
        for order in talk:
            self._note(line, order.kind)
        return " ".join(answers)

    def _prompt(self, puzzle: Puzzle) -> Prompt:
        return first_prompt(self.knowledge, self.bot, self.profile, puzzle.line, puzzle.seen)

    def _ask(self, puzzle: Puzzle, prompt: Prompt) -> None:
        assert self.mind
        puzzle.call, puzzle.tries = self.mind().aside(prompt), puzzle.tries + 1

    def _settle(self, puzzle: Puzzle, prompt: Prompt, reply: str) -> bool:
        """Acts on the model's reply, or else asks it again and returns False."""
        line, seen = puzzle.line, puzzle.seen
        try:
            meant = filled_in(Interpretation, reply)
            typed = [] if meant.kind in ("unclear", "not_for_me") else meant.orders[:MOST_ORDERS]
            orders = [self._reading(line, seen).typed(it.kind, it.detail[:LONGEST_ANSWER]) for it in typed]
            asked = [order for order in orders if order.kind in LOOK_UPS]
            found = " ".join(self.knowledge.answer(order, seen, line.player) for order in asked)
            if found and puzzle.tries == 1:
                self._ask(puzzle, next_prompt(prompt, reply, found=found))
                return False
            deeds = [order for order in orders if not order.is_talk]
            done = self.carry_out(deeds, line, seen) if deeds else ""
        except BadInputError as error:
            if puzzle.tries < TRIES:
                self._ask(puzzle, next_prompt(prompt, reply, objection=str(error)))
                return False
            self._refuse(line, f"{NOT_UNDERSTOOD} Please say it another way.")
            return True
        if not deeds:
            self._note(line, meant.kind if meant.kind in TALK else "nothing")
        if picture := one_line(meant.picture, LONGEST_PICTURE):
            self.journal.emit(events.Remembered(kind="owner", subject=line.player, text=picture))
        said = one_line(meant.say, LONGEST_ANSWER) or done or found or NOT_UNDERSTOOD
        asks = meant.kind == "unclear" or said.endswith(("?", "\uff1f"))
        is_silent = meant.kind == "not_for_me" and not line.is_named
        self._answer(line, "" if is_silent else said, opening="" if asks else None)
        return True

    def _note(self, line: Line, kind: str) -> None:
        self.journal.emit(events.Told(text=line.text, player=line.player, taken_as=kind))

    def _refuse(self, line: Line, why: str, opening: str = "") -> None:
        self._note(line, "nothing")
        self._answer(line, why, opening=opening or None, is_refusal=True)

    def _answer(self, line: Line, text: str, *, opening: str | None = None, is_refusal: bool = False) -> None:
        Inbox(self.journal.db).remove(line)
        if text:
            self.journal.emit(
                events.Said(
                    text=self.preface + text,
                    line=line.text,
                    player=line.player,
                    aloud=line.in_game,
                    opening=opening,
                    is_refusal=is_refusal,
                )
            )
