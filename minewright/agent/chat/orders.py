"""What a line means, as far as code can be sure of it. A doubt is an error, and never a guess."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, get_args

from minewright.agent.chat import phrases
from minewright.agent.chat.phrases import Company, Kind, Question
from minewright.agent.chat.steering import Steering, read_steering
from minewright.agent.chat.stopping import Stop, is_go_on, read_stop
from minewright.agent.chat.things import POINTING, place_called, place_name, portions, things_called
from minewright.agent.chat.wording import AFTER, BEFORE, PROPER, REASON, barer, ends, is_idle, mended, plain
from minewright.agent.memory.bans import read_prohibition, words_of
from minewright.curriculum.goals import Goal
from minewright.curriculum.planner.game import Game
from minewright.curriculum.reading.assignment import Check, FreeTextError, read_goals
from minewright.curriculum.reading.goal import VERBS, UnknownNameError, opening, tidy
from minewright.errors import BadInputError
from minewright.game.observation import Inventory

LONGEST = 256
COMPANY, TALK = get_args(Company), (*get_args(Question), "smalltalk")
NOT_UNDERSTOOD = "I did not understand that."
MARKED = re.compile(r"(?P<mark>goal|remember|forget)\b[:,]?( that(?= |$))? *(?P<rest>.*)", re.IGNORECASE)
ADVISING = re.compile(
    r"(always|next time|from now on|you should|prefer|avoid|stop|you (must|may|cant|mustnt|shouldnt)"
    r"|leave .* (alone|be)"
    r"|no (more|\w+ing)|(dont|do not|never)(?! (you|know|care|worry|mind|think|like|get it|be)\b))\b"
)
MAYBE_ADVISING = re.compile(r"(only|when|whenever|after|before|if|use|keep)\b(?!.*\b(me|i)\b)( \w+){2}")
ASKING = re.compile(
    r"(what|where|why|how|who|which|is|are|am|was|does|did|should|shall|any|got"
    r"|(do|have|can) (you|i|we)|when (is|are|do|does|did|will|can))\b"
)
WORKING = re.compile(
    r"(go (and )?)?(build|dig|light|clear|flatten|fence|farm|harvest|grow|tame|feed|shear|explore"
    r"|survive|plant|breed|make|place|put|craft|find|mine|get|kill|hunt|chop|cut|smelt|cook|collect|gather"
    r"|store|break) (?!(me|yourself)\b|.*\b(it|that|this|those|these|t?here)$)"
)
"""How a sentence of work begins, where nothing has to be pointed out."""
WORKS = "house hut shelter base farm field pen bridge tower road tunnel hole pit cave room roof night tree"
LOOSE_VERBS = {
    "kill|hunt|slay|fight|attack": "kill",
    "(?:look|search) for|start mining|lets get": "get",
    "lets make": "make",
}
LASTING = re.compile(r"stop \w+ing (the|my|our) \w+ (by|near|at|in|on|from|around|next to) ")
AMID = ("come", "follow", "stay", "guard", "home", "go_to_place", "give", "take", "put_in_chest")
CLAUSES = re.compile(r"[,.;!?]+ (?:and |then )*| (?:and then|and|then|n) ", re.IGNORECASE)


class UnclearError(BadInputError):
    """A model might make more of the line."""

    def __init__(
        self, message: str = f"{NOT_UNDERSTOOD} Say `help` for what I know.", opening: str = ""
    ) -> None:
        super().__init__(message)
        self.opening = opening
        """If the message is a question: the words that its answer would complete."""


class Order(NamedTuple):
    """A question or a greeting is one too: it is an order to answer."""

    kind: Kind | Steering
    text: str = ""
    """What it is about: an item, a place, the words of a correction."""
    goals: tuple[Goal, ...] = ()
    stop: Stop | None = None
    places: tuple[int, ...] = ()

    @property
    def is_talk(self) -> bool:
        return self.kind in TALK


@dataclass
class Reading:
    game: Game
    free_text: bool
    """Whether there is a model to split a goal that is a sentence."""
    check: Check | None = None
    places: Collection[str] = ()
    held: Inventory = field(default_factory=dict)
    in_game: bool = False
    is_wary: bool = False
    """Whether only plain orders count: a model is there for the rest, or the line may be for someone else."""

    def orders(self, said: str) -> list[Order]:
        """Raises UnclearError, or BadInputError for what is understood and cannot be done."""
        text = " ".join(said.split())
        check_line(text)
        if steer := read_steering(text):
            return [Order(steer.kind, steer.text, places=steer.places)]
        if re.match(r"(?i)goal\b|(remember|forget):", text):
            return [self._marked(text)]
        orders = self._several(text) or [self._one(said)]
        # "Stop chopping the trees by my house" is meant for now and for later.
        if [order.kind for order in orders] == ["stop"] and LASTING.match(plain(text)):
            orders.append(Order("correction", text))
        return orders

    def typed(self, kind: Kind, detail: str) -> Order:
        """An order as a model gives it."""
        if kind == "goal":
            return self._goal(detail)
        if kind == "stop":
            stops: Mapping[str, Stop] = {"everything": "everything", "skip": "skip"}
            return Order(kind, stop=stops.get(detail, "halt"))
        if kind in ("correction", "forget") and not detail.strip():
            raise BadInputError(f"A {kind} needs its words.")
        return Order(kind, detail if kind in ("correction", "forget") else plain(detail))

    def _several(self, text: str) -> list[Order]:
        """As in "come here and give me 4 logs". A list of goals alone is one order."""
        clauses = CLAUSES.split(text)
        is_advice = ADVISING.match(first := plain(clauses[0])) or MAYBE_ADVISING.match(first)
        if not 1 < len(clauses) <= 4:
            return []
        if is_advice and not (read_stop(first) or self._phrase(first)):
            # "Don't go home, go to the mine" is no lasting rule.
            is_swap = first.startswith("dont") and not read_prohibition(first, self.game).kept
            last = self._phrase(plain(clauses[-1])) if is_swap and ", " in text else None
            return [last] if last and last.kind != "smalltalk" else []
        if (whole := self._phrase(plain(text))) and whole.kind in (
            "give",
            "take",
            "name_place",
            "put_in_chest",
        ):
            return [whole]
        with suppress(BadInputError):
            orders = [self._one(clause) for clause in clauses]
            orders = [order for order in orders if order.kind != "smalltalk"] or orders[:1]
            if len(orders) == 1 or any(order.kind in COMPANY for order in orders):
                # "No, come here" and "here, take this" are one order each.
                is_lead_in = plain(clauses[0]) in ("no", "wait", "here")
                return orders[is_lead_in and len(orders) > 1 :]
        return []

    def _one(self, said: str) -> Order:
        text = re.sub(r"^please,? |,? please[.!]*$", "", " ".join(said.split()), flags=re.IGNORECASE)
        if not text:  # Only its name was said.
            return Order("smalltalk", "greeting")
        words = plain(text)
        proper = mended(words, _vocabulary(self.game))
        if order := self._phrase(words) or self._phrase(proper, typed=words):
            return order
        for form in (REASON.sub("", words), REASON.sub("", proper)):
            order = self._phrase(form) if " " in form else None
            if order and order.kind in COMPANY and order.kind != "name_place":
                return order
        if order := self._stop_or_go(text, [*barer(words), *barer(proper)]):
            return order
        if order := self._amid_chatter(proper):
            return order
        bare, proper = barer(words)[-1], barer(proper)[-1]
        if not bare or ASKING.match(bare) or ASKING.match(proper):
            raise UnclearError
        return self._advice(text, bare, proper) or self._work(said, bare, proper)

    def _amid_chatter(self, words: str) -> Order | None:
        """A known phrase at one end of the line, as in "we are going exploring stick with me"."""
        if self.is_wary or read_prohibition(words, self.game).kept:
            return None
        for phrase, chatter in ends(words):
            order = next(self._matches(phrase), None)
            if order and (order.is_talk or (order.kind in AMID and is_idle(chatter, words))):
                return order
        return None

    def _stop_or_go(self, text: str, forms: list[str]) -> Order | None:
        if re.match(r"(?i)enough .*\?", text):
            return None
        for form in (text, *forms):
            # "Stop killing cows" is a ban, which stops that too.
            if (stop := read_stop(form)) and not read_prohibition(form, self.game).is_whole:
                return Order("stop", text, stop=stop)
            if is_go_on(form) and not forms[0].endswith("here"):
                return Order("go_on", text)
        return None

    def _advice(self, text: str, bare: str, proper: str) -> Order | None:
        if MARKED.fullmatch(text) and not (self.is_wary or re.match(r"\w+ (when|how|me|i|this)\b", bare)):
            return self._marked(text)
        for form in (text, bare, proper):
            if read_prohibition(form, self.game).is_whole:
                return Order("correction", form)
        if not (ADVISING.match(bare) or MAYBE_ADVISING.match(bare) or read_prohibition(text, self.game).kept):
            return None
        if self.is_wary or "?" in text or bare.endswith(" me") or not _is_about_play(bare, self.game):
            raise UnclearError
        return Order("correction", text)

    def _marked(self, text: str) -> Order:
        marked = MARKED.fullmatch(text)
        assert marked
        if not (rest := marked["rest"]):
            raise BadInputError("Say a goal, `stop`, `remember: ...` or `forget: ...`.")
        if (mark := marked["mark"].lower()) == "goal":
            return self._goal(rest)
        if mark == "remember" and (order := self._phrase(plain(rest))) and order.kind == "name_place":
            return order
        return Order("forget" if mark == "forget" else "correction", rest)

    def _phrase(self, words: str, typed: str = "") -> Order | None:
        """`typed` is the line before its slips were mended."""
        forms = barer(words)
        for form in sorted(forms, key=lambda form: (not form.endswith(" for me"), len(form))):
            for order in self._matches(form):
                if order.kind == "name_place" and typed:  # A name is spelt as its giver likes.
                    tail = len(words[words.rfind(order.text) :].split())
                    return order._replace(text=" ".join(typed.split()[-tail:][: len(order.text.split())]))
                return order
        sorts = (sort for sort, pattern in phrases.SMALLTALK if any(map(pattern.fullmatch, forms)))
        return next((Order("smalltalk", sort) for sort in sorts), None)

    def _matches(self, words: str) -> Iterator[Order]:
        for kind, pattern in phrases.IN_GAME * self.in_game + phrases.ANYWHERE:
            if match := pattern.fullmatch(words):
                about = match.groupdict().get("it") or ""
                if not about or self._is_known(kind, about):
                    yield self.typed(kind, about)

    def _is_known(self, kind: str, about: str) -> bool:
        """A phrase counts only if it is about something that there is: not "give me a break"."""
        with suppress(BadInputError):
            match kind:
                case "give" | "take":
                    return bool(portions(about, self.held, self.game))
                case "put_in_chest":
                    return bool(POINTING.fullmatch(about) or portions(about, self.held, self.game))
                case "go_to_place":
                    return bool(place_called(about, [*self.places, "home"]))
                case "name_place":
                    return bool(place_name(about))
                case "ask_where":
                    return not about.startswith("you ") and not (self.is_wary and len(about.split()) > 4)
                case "ask_inventory":
                    return bool(things_called(about, self.game.items, self.game))
                case "ask_cost_of_goal":
                    return bool(read_goals([about], self.game, free_text=False))
            return True
        return False

    def _work(self, said: str, bare: str, proper: str) -> Order:
        for loose, verb in LOOSE_VERBS.items():
            proper = re.sub(f"^(?:go (?:and )?)?(?:{loose}) (?:th(?:at|ose|is|ese) )?", f"{verb} ", proper)
        has_verb = bool(opening(proper)[0]) or proper.endswith(("sleep", "bed"))
        # In chat, "iron" and "the chest" only mention a thing, and "have some bread" offers it.
        is_mention = self.in_game and re.match(r"\w+$|(the|an?) ", bare)
        is_remark = self.in_game and re.match("have |i (need|want) to ", bare)
        if is_remark or (not has_verb and ("?" in said or is_mention)):
            raise UnclearError
        doubt = UnclearError()
        # A pasted list needs its line breaks. Without a verb, nothing shows that a slip is for an item.
        for form in dict.fromkeys([said, *[bare, proper] * has_verb]):
            try:
                read_goals([form], self.game, free_text=False)
            except UnknownNameError as error:
                if form == said and (has_verb or error.is_typo):
                    doubt = UnclearError(f"{NOT_UNDERSTOOD} {error}")
            except FreeTextError:
                continue
            else:
                return self._goal(form)
        return self._sentence(said, bare, doubt)

    def _sentence(self, said: str, bare: str, doubt: UnclearError) -> Order:
        is_work = WORKING.match(bare) and (bare.startswith("build") or words_of(bare) & _things(self.game))
        if is_work and not self.free_text:
            raise UnclearError(f"{NOT_UNDERSTOOD} Free text needs a model. Name an item: `get 3 torches`.")
        if is_work and not self.is_wary:
            return self._goal(said if opening(tidy(said))[0] else bare)
        if going := re.fullmatch(rf"{phrases.part('GO')} to (?:the |my |our )?(?P<it>\w+)", bare):
            name = going["it"]
            raise UnclearError(f"I know no place called {name}. Stand there and say `call this {name}`.")
        if self.free_text and not self.in_game and len(bare.split()) > 3:
            raise UnclearError(f"{NOT_UNDERSTOOD} If it is a goal, begin it with `goal:`.")
        raise doubt

    def _goal(self, text: str) -> Order:
        goals = read_goals([text], self.game, free_text=self.free_text, check=self.check)
        return Order("goal", " ".join(text.split()), tuple(goals))


def check_line(said: str) -> None:
    text = " ".join(said.split())
    if len(text) > LONGEST:
        raise BadInputError(f"That is {len(text)} characters long, and the limit is {LONGEST}.")
    if not text.replace("\u200d", "").isprintable():
        raise BadInputError(f"{text!a} holds a control character, or is not UTF-8.")


def _is_about_play(words: str, game: Game) -> bool:
    """Advice names a deed or a thing of the game's. "Never seen that before" is none."""
    deeds = rf"\b({'|'.join(VERBS.values())}|stop|go|run|jump|swim|eat|sleep|touch|hit|attack|waste|wander)"
    return bool(re.search(deeds, words) or words_of(words) & _things(game))


@cache
def _things(game: Game) -> set[str]:
    return words_of(" ".join([*game.items, *game.data.mobs, WORKS])) - words_of("the of a on and head")


@cache
def _vocabulary(game: Game) -> frozenset[str]:
    """The words that a slip may be for."""
    names = {word for name in (*game.items, *game.data.mobs) for word in name.split("_")}
    more = f"{' '.join(VERBS.values())} {BEFORE.pattern} {AFTER.pattern} stop cancel everything cobble stack"
    return phrases.WORDS | names | {f"{name}s" for name in names} | {*re.findall("[a-z]+", more), *PROPER}
