"""The owner speaks to one bot of a crew, to some, or to all."""

import sqlite3
import threading
from contextlib import ExitStack, closing
from dataclasses import dataclass, field

import pytest

from minewright.agent.chat.inbox import Inbox
from minewright.agent.chat.knowledge import Knowledge
from minewright.agent.chat.owner import Owner
from minewright.agent.crew.crew import Crew, Mate
from minewright.agent.crew.shares import Shares
from minewright.agent.limits import Allowance, Limits
from minewright.agent.memory.advice import Advice
from minewright.agent.memory.notes import Notes
from minewright.agent.memory.places import Places
from minewright.agent.mind import Mind
from minewright.bridge.messages import Chat
from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.context import PlanContext
from minewright.curriculum.planner.game import Game
from minewright.errors import BadInputError
from minewright.game.bans import Bans
from minewright.game.location import Position
from minewright.game.observation import Observation, Player
from minewright.journal import events
from minewright.journal.messages import Result
from minewright.journal.store import Journal
from minewright.llm.budget import Budget
from minewright.llm.loading import load_backends
from minewright.runner.folder import RunFolder
from minewright.runner.roster import Member
from minewright.runner.settings import Settings
from minewright.runner.talking import channel_for, converse, say_to
from minewright.system.terminal import Terminal
from tests.agent.test_conversation import reply
from tests.endpoint import endpoint, in_turn
from tests.scene import wait_until

GAME = Game.load("1.20.4")
ALL = ANN, BOB, BOB2 = "Ann", "Bob", "Bob2"
HELD = {ANN: {"oak_log": 2}, BOB: {"oak_log": 9, "coal": 3}, BOB2: {}}
ALEX = Player(position=Position(x=21, y=64, z=0))


@dataclass
class Ears:
    """As much of a body as talking takes."""

    seen: Observation
    others: list = field(default_factory=lambda: [*ALL, "Alex"])
    unheard: list = field(default_factory=list)
    bans: Bans = field(default_factory=Bans)
    homes: list = field(default_factory=list)
    said: list = field(default_factory=list)
    is_halted: bool = False

    def heard(self):
        heard, self.unheard = self.unheard, []
        return heard

    def observe(self):
        return self.seen

    def notices(self):
        return []

    def say(self, text):
        self.said.append(text)

    def forbid(self, bans):
        self.bans = bans

    def recall(self, _, places):
        self.homes = [place.position for place in places]

    def stop(self):
        self.is_halted = True


class Party:
    def __init__(self, journal, **options):
        settings = Settings.of(**{"model": "none", "owner": "Alex"} | options)
        self.journal, self.state, self.owners = journal, journal.state, {}
        journal.emit(events.Crewed(roles=dict.fromkeys(ALL, "")))
        self.crew, places = Crew(GAME, journal, {}), Places(journal)
        self.shares = Shares(self.crew, Allowance(Limits(), self.state))
        mind = Mind(load_backends(settings, Terminal()), journal, Budget(settings))
        for number, name in enumerate(ALL):
            part, spot = journal.of(name), Position(x=10 * number, y=64, z=0)
            body = Ears(Observation(position=spot, inventory=HELD[name], players={"Alex": ALEX}))
            known = Knowledge(GAME, part.state, places, Advice(Notes(part), GAME, None), list)
            to_chat = (lambda part=part: mind.of(part)) if mind.can_chat else None
            talk = converse(settings, known, part, to_chat, body.observe, member=Member(name, None))
            self.owners[name] = Owner(["Alex"], body, part, *talk)
            self.crew.mates[name] = Mate(name, None, part, PlanContext, talk[1])
            self.join(name)
        channel = channel_for(settings, talk[1], lambda: [it.name for it in self.crew.present()])
        channel.patience = 0  # They all listen on one thread here.
        for owner in self.owners.values():
            owner.share(channel)
        self.bodies = {name: owner.body for name, owner in self.owners.items()}

    def join(self, name):
        owner = self.owners[name]
        owner.journal.emit(events.Joined(address="", minecraft=GAME.version, observation=owner.body.seen))

    def listen(self):
        """Returns what has been said aloud."""
        for mate in self.crew.present() * 2:
            self.owners[mate.name].listen()
        said = [f"{name}: {text}" for name, body in self.bodies.items() for text in body.said]
        for body in self.bodies.values():
            body.said.clear()
        return said

    def __call__(self, text, player="Alex"):
        for mate in self.crew.present():
            self.bodies[mate.name].unheard.append(Chat(player=player, text=text))
        return self.listen()

    def goals(self):
        states = {"crew": self.state, **self.state.bots}
        return {name: ", ".join(map(str, it.assigned)) for name, it in states.items() if it.assigned}

    def deal(self):
        self.shares.deal(0)
        for name, claim in self.state.board.claims.items():
            self.owners[name].journal.emit(events.GoalStarted(goal=claim.goal, reason="for the crew"))
        return set(self.state.board.claims)


@pytest.fixture
def gather(tmp_path):
    with ExitStack() as stack:
        yield lambda **options: Party(stack.enter_context(closing(Journal(tmp_path / "run.db"))), **options)


@pytest.fixture
def party(gather):
    return gather()


@pytest.mark.parametrize(
    ("line", "bots"),
    [
        ("Bob, come here", [BOB]),
        ("come here bob2", [BOB2]),
        ("Ann and Bob, come here", [ANN, BOB]),
        ("hey @Ann @Bob2 come here", [ANN, BOB2]),
        ("come here, Ann, Bob", [ANN, BOB]),
        ("Ann, Bob and Bob2: come", ALL),
        ("all, come here", ALL),
        ("all come here", ALL),
        ("ok everybody come here", ALL),
        ("come here guys!", ALL),
        ("team come here", ALL),
        ("can you all come here?", ALL),
        ("y'all come here", ALL),
    ],
)
def test_those_who_are_called_come_and_one_answers(party, line, bots):
    assert party(line) == [f"{bots[0]}: Coming."]
    assert party.goals() == dict.fromkeys(bots, "come to Alex")


def test_talk_about_the_bots_or_with_other_people_is_left_alone(party):
    for line in ("all good", "everyone is asleep", "thats all", "I told the team", "stay with Ann and Bob"):
        assert party(line) == [], line
    for line in ("all the iron is gone", "Bob's pick broke", "Bobby, come here", "don't kill everyone"):
        assert party(line) == [], line
    assert party("everyone come here", "Steve") == []
    for body in party.bodies.values():
        body.others.append("Steve")
    for line in ("hi guys", "guys, did you see the match?", "everyone, dinner at 8", "thanks all"):
        assert party(line) == [], line
    assert party.goals() == {}
    assert party("bots, hello") == ["Ann: Hello! What shall we do?"]
    assert party("everyone follow me") == ["Ann: We will follow you."]


def test_a_line_with_no_name_is_for_whoever_was_last_addressed_and_a_whisper_for_that_bot(party):
    party("Ann, hello")
    party("Bob, hello")
    assert party("get 5 sand") == ["Bob: I will hold 5 sand."]
    party.bodies[BOB2].unheard.append(Chat(player="Alex", text="stay", whispered=True))
    party.listen()
    party("follow me")
    assert party.goals() == {BOB: "hold 5 sand", BOB2: "follow Alex"}
    party("all, hello")
    assert party("get 7 dirt") == ["Ann: We will hold 7 dirt."]
    assert party.goals() == {"crew": "hold 7 dirt", BOB: "hold 5 sand"}


def test_a_goal_for_all_is_the_crews_and_only_its_end_is_reported(party):
    party("everyone, get 64 cobblestone")
    assert party.deal() == {*ALL}
    assert "for the crew, whose goal is to hold 64 cobblestone." in party("Bob, what are you doing?")[0]
    [doing] = party("who is doing what?")
    assert doing.startswith("Ann: The crew's goal is to hold 64 cobblestone.")
    assert all(f"{bot}: {it.goal}, for the crew." in doing for bot, it in party.state.board.claims.items())
    for name, claim in list(party.state.board.claims.items()):
        assert party.listen() == []
        mate = party.crew.mates[name]
        seen = mate.seen.model_copy(update={"inventory": {"cobblestone": claim.share}})
        mate.journal.emit(events.Observed(observation=seen))
        mate.post(Result(claim=claim, ending="done"))
        mate.journal.emit(events.GoalEnded(goal=claim.goal, failure=None, is_claim=True))
    party.deal()
    assert party.listen() == ["Ann: Done: hold 64 cobblestone."]


def test_a_count_for_two_bots_is_divided_between_them(party):
    assert party("Ann and Bob2, get 9 oak logs") == [
        "Ann: Ann will hold 4 more oak_log. Bob2 will hold 3 more oak_log."
    ]
    assert "We hold 11 oak_log already" in party("Ann and Bob, get 9 oak logs")[0]
    assert party.goals().keys() == {ANN, BOB2}


def test_things_are_brought_once_by_the_best_placed_bot(party):
    assert party("all, give me 4 logs") == ["Ann: Bob will give Alex 4 oak_log."]
    party("all, bring me 2 sand")
    assert party.goals() == {BOB: "give Alex 4 oak_log", BOB2: "give Alex 2 sand"}
    party("all, stop everything")
    party("all, give me all your logs")
    assert party.goals() == {ANN: "give Alex 2 oak_log", BOB: "give Alex 9 oak_log"}


def test_a_stop_for_one_passes_its_piece_on_and_a_stop_for_all_ends_the_crews_goal(party):
    party("all, get 64 cobblestone")
    party("all, kill 30 cows")
    party.deal()
    assert party("Bob, stop") == ["Bob: I have stopped. I will wait until you give me a goal or say `go on`."]
    assert (party.deal(), party.state.goals_failed) == ({ANN, BOB2}, 0)
    assert party("stop, everyone") == [
        "Ann: We have stopped trying to hold 64 cobblestone. "
        "Next we will kill 30 cow, unless you say `stop everything`."
    ]
    assert all(body.is_halted for body in party.bodies.values())
    assert (party.deal(), party.state.goals_failed) == ({ANN, BOB2}, 1)
    party("stop everything")
    assert (party.deal(), party.goals()) == (set(), {})
    assert all(owner.obedience.holds_back for owner in party.owners.values())
    assert party("go on") == ["Ann: We will go on."]
    assert not any(owner.obedience.holds_back for owner in party.owners.values())


def test_a_bot_that_is_told_to_skip_does_not_take_that_work_again(party):
    party("all, get 64 cobblestone")
    party.deal()
    party("Bob, skip")
    assert (party.deal(), party.goals()) == ({ANN, BOB2}, {"crew": "hold 64 cobblestone"})


def test_they_come_after_the_work_if_told_so(party):
    party("all, follow me")
    party("all, get 5 sand and then come here")
    assert party.goals() == {"crew": "hold 5 sand, come to Alex"}


@pytest.mark.parametrize("whom", ["Bob", "all"])
def test_a_ban_and_a_places_name_bind_every_bot(party, whom):
    assert len(party(f"{whom}, don't kill cows")) == 1
    assert all("cow" in body.bans.mobs and body.is_halted for body in party.bodies.values())
    party(f"{whom}, call this place home")
    assert [body.homes for body in party.bodies.values()] == [[ALEX.position]] * 3
    party("Bob2, go home")
    assert party.goals() == {BOB2: "go to home"}
    assert "forgotten 1 of" in party(f"{whom}, forget: cows")[0]
    assert not any(body.bans.mobs for body in party.bodies.values())


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("crew, what do you have?", "Ann: We have 11 oak_log, 3 coal."),
        ("how much wood do you guys have", "Ann: We have 11 oak_log."),
        ("Bob, how much wood do you have", "Bob: I have 9 oak_log."),
        ("where is everyone?", "Ann: Ann is at 0, 64, 0. Bob is at 10, 64, 0. Bob2 is at 20, 64, 0."),
        ("all, where is the coal", "Ann: Bob carries 3 coal."),
        ("Ann, where is Bob", "Ann: Bob is at 10, 64, 0, 10 blocks from me."),
        ("team, how much have you spent", "Ann: The crew has spent nothing on models, in 0 minutes of play."),
    ],
)
def test_a_question_is_answered_once(party, line, answer):
    assert party(line) == [answer]


def test_a_line_counts_once_however_late_each_bot_hears_it_and_twice_if_said_twice(party):
    chat = Chat(player="Alex", text="Bob, get 1 more sand")
    for name in ALL:
        party.bodies[name].unheard += [chat, chat]
        party.listen()
    assert len(party.state.bots[BOB].assigned) == 2


def test_an_order_waits_for_a_bot_that_is_out_of_the_game(party):
    party.owners[BOB].journal.emit(events.Lost(why="kicked", pause=1))
    assert party("Bob, get 1 more sand") == [
        "Ann: For Bob, out of the game just now: I will hold 1 more sand."
    ]
    party.join(BOB)
    party.listen()
    for name in (ANN, BOB2):
        party.owners[name].journal.emit(events.Lost(why="kicked", pause=1))
    assert len(party("Bob, get 1 more sand")) == 1, "it is no echo of the line that Bob missed"
    assert len(party.state.bots[BOB].assigned) == 2


def test_each_line_costs_one_call_and_the_calls_take_turns(gather):
    may_answer = threading.Event()
    script = in_turn(
        reply("goal", "Machen wir.", ("goal", "5 sand")), reply("follow", "Gern.", ("follow", ""))
    )
    with endpoint(lambda *asked: may_answer.wait(60) and script(*asked)) as model:
        party, said = gather(model="scripted", base_url=model.url), []
        party("all, holt bitte Sand")
        party("Bob, folge mir")
        wait_until(lambda: party.listen() or model.requests)
        assert [it.type for it in party.journal.events()].count("model_asked") == 1
        may_answer.set()
        wait_until(lambda: said.extend(party.listen()) or len(said) == 2)
    assert said == ["Ann: Machen wir.", "Bob: Gern."]
    assert party.goals() == {"crew": "hold 5 sand", BOB: "follow Alex"}
    first, second = map("\n".join, model.requests)
    assert "This line is for Ann and Bob and Bob2" in first
    assert "Machen wir" not in second


def test_a_stop_drops_only_the_lines_that_were_for_those_bots(gather):
    may_answer = threading.Event()
    with endpoint(lambda *_: may_answer.wait(60) and reply("follow", "Gern.", ("follow", ""))) as model:
        party = gather(model="scripted", base_url=model.url)
        party("Ann, folge mir")
        party("Bob, folge mir")
        party("Ann, stop")
        may_answer.set()
        party.owners[BOB2].conversation.finish()
    assert party.goals() == {BOB: "follow Alex"}


def test_a_stopped_run_answers_for_its_crew_and_keeps_each_order_for_its_bots(tmp_path):
    settings = Settings.of(bots=3, names=list(ALL), username=ANN, model="none", owner="Alex")
    run = RunFolder.create(tmp_path / "run", settings, events.Assigned(goals=[], until=None))

    def say(text):
        return say_to(run, text, Terminal())

    assert say("what do you have") == "We have nothing."
    with closing(run.journal()) as journal:
        Party(journal)
    assert say("what do you have") == "We have 11 oak_log, 3 coal."
    assert say("Bob, what do you have") == "I have 9 oak_log, 3 coal."
    assert say("get 5 sand").endswith("goal, hold 5 sand")
    assert say("Bob2, get 2 dirt").endswith("goal, hold 2 dirt")
    with pytest.raises(BadInputError, match="no place called"):
        say("everyone, go to the lake")
    for _ in range(2):
        with closing(run.journal()) as journal:
            party = Party(journal)
            assert party.listen() == []
            assert party.goals() == {"crew": "hold 5 sand", BOB2: "hold 2 dirt"}


def test_a_kill_at_any_moment_of_an_order_for_all_loses_and_repeats_nothing(party, tmp_path):
    left = []

    def keep_what_a_kill_would_leave(_):
        left.append(tmp_path / f"{len(left)}.db")
        with (
            closing(sqlite3.connect(party.journal.path)) as saved,
            closing(sqlite3.connect(left[-1])) as copy,
        ):
            saved.backup(copy)

    Inbox(party.journal.db).post("follow me")
    party.journal.listeners.append(keep_what_a_kill_would_leave)
    party.listen()
    assert len(left) > len(ALL)
    for path in left:
        with closing(Journal(path)) as journal:
            resumed = Party(journal)
            resumed.listen()
            assert resumed.goals() == dict.fromkeys(ALL, "follow Alex")
            assert [it.type for it in journal.events()].count("told") == len(ALL)


def test_a_stop_for_all_that_waits_is_not_held_against_newer_goals(party):
    inbox = Inbox(party.journal.db)
    inbox.post("everyone stop")
    inbox.drop_leading_stops()
    party.journal.emit(events.Assigned(goals=[Hold(item="sand")], until=None))
    party.listen()
    assert party.goals() == {"crew": "hold 1 sand"}
