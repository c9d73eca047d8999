"""What the bot remembers in words. Each journal is opened afresh, as by a resume."""

import pytest

from minewright.agent.chat.orders import Reading
from minewright.agent.memory.advice import Advice
from minewright.agent.memory.episodes import BUDGET, Episodes
from minewright.agent.memory.notes import Notes
from minewright.bridge.messages import Outcome
from minewright.curriculum.goals import FreeText, Hold
from minewright.curriculum.planner.decomposer import decompose
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.tree import Step
from minewright.errors import BadInputError
from minewright.game.location import Position
from minewright.game.observation import Observation
from minewright.journal import events
from minewright.journal.store import Journal
from minewright.llm.embedder import LocalEmbedder
from minewright.skills.search.index import Index

HOUR = 72_000


class Life:
    """A run's memory, and its model."""

    def __init__(self, folder, reply="Stay out of caves until you have armour."):
        self.journal, self.reply, self.asked = Journal(folder / "run.db"), reply, []
        self.notes = Notes(self.journal)
        self.episodes = Episodes(self.journal, self.notes, Index(folder / ".memory", LocalEmbedder()), self)
        self.advice = Advice(self.notes, Game.load("1.20.4"), self)

    def ask(self, prompt):
        self.asked.append(prompt.messages[0].content)
        return self.reply

    def see(self, hours=0, **seen):
        at = Position(x=0, y=12, z=0)
        observation = Observation(position=at, biome="plains", ticks=int(hours * HOUR), **seen)
        self.journal.emit(events.Observed(observation=observation))

    def recall(self, nearby):
        return self.episodes.recall(Observation(position=Position(x=0, y=12, z=0), mobs={nearby: 1}))

    def end(self, item, count=1, failure=None):
        self.journal.emit(events.GoalEnded(goal=Hold(item=item, count=count), failure=failure))

    def kept(self, kind="episode"):
        return [note.subject or note.text for note in self.notes.of(kind)]


@pytest.fixture
def life(tmp_path):
    life = Life(tmp_path)
    life.see()
    yield life
    life.journal.close()


def test_after_a_resume_what_is_relevant_or_grave_comes_before_what_is_recent(life, tmp_path):
    life.end("cod")
    life.see(mobs={"creeper": 2})
    life.see(deaths=1)
    for item in ["stick", "torch", "ladder", "furnace", "glass", "compass"]:
        life.end(item)
    recalled = Life(tmp_path).recall("cod")
    assert sorted(recalled[:2]) == [
        "Died in plains at y 12, near creeper.",
        "Managed to hold 1 cod in plains at y 12.",
    ]
    assert len(recalled) == 5


def test_duplicates_are_merged_and_a_prompt_has_a_fixed_budget(life):
    for count in range(1, 4):
        life.end("stick", count)
    assert [(note.text, note.uses) for note in life.notes.of("episode")] == [
        ("Managed to hold 3 stick in plains at y 12.", 2)
    ]
    for item in ["cod", "glass", "torch"]:
        life.end(item, failure="It went wrong. " * 50)
    assert 0 < sum(map(len, life.recall("wrong"))) <= BUDGET


def test_an_episode_fades_unless_it_is_recalled_and_a_correction_never_does(life):
    life.end("cod")
    life.advice.correct("always carry torches", "")
    life.recall("fish")
    life.end("stick")
    life.see(hours=8)
    life.end("torch")
    life.advice.correct("never kill cows", "")
    assert (life.kept(), len(life.kept("correction"))) == (["cod", "torch"], 2)


def test_the_model_reflects_once_enough_has_happened_and_not_twice_on_one_thought(life):
    for hours, items in enumerate([["a", "b", "c", "d", "e", "f", "g"], ["h", "i", "j", "k", "l", "m", "n"]]):
        for item in items:
            life.recall("caves")
            life.end(item, failure="A zombie came.")
        assert len(life.asked) == hours
        assert life.recall("caves")[0] == "Stay out of caves until you have armour."
        life.reply = "Stay out of the caves till you have armour."
    assert len(life.asked) == 2
    assert "A zombie came." in life.asked[0]
    assert len(life.kept("reflection")) == 1


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("goal:", "Say a goal"),
        ("remember: caf\udce9", "UTF-8"),
        ("stone pikaxe", "stone_pickaxe"),
        ("a" * 999, "limit"),
    ],
)
def test_an_order_that_cannot_be_read_says_why(said, cause):
    with pytest.raises(BadInputError, match=cause):
        Reading(Game.load("1.20.4"), free_text=True).orders(said)


def test_forgetting_takes_only_the_corrections_with_those_words(life):
    life.advice.correct("never kill cows", "")
    life.advice.correct("don't chop birch trees", "")
    assert [life.advice.forget(words) for words in ["!", "16", "trees"]] == [0, 0, 1]
    assert (life.advice.bans().mobs, life.advice.bans().blocks) == ({"cow"}, set())


def test_a_correction_that_forbids_no_item_goes_to_the_skills_that_it_is_about(life):
    life.advice.correct("never dig straight down", "")
    trees = (decompose(Hold(item=item), Game.load("1.20.4")) for item in ["raw_iron", "stick"])
    assert [life.advice.overdue(tree.step(tree.root), "a") for tree in trees] == [
        "never dig straight down",
        "",
    ]


def test_a_lesson_from_a_sentence_goes_to_goals_about_the_same_things(life):
    life.reply = "Sow only on farmland."
    step = Step(goal=FreeText(text="build a field and replant the wheat"), method="do", gain=1)
    life.advice.learn(step, [events.Attempt(name="sow", code="", outcome=Outcome())])
    told = ["From an earlier failure: Sow only on farmland."]
    assert life.advice.on(FreeText(text="build a portal and light the portal"), "do") == []
    assert life.advice.on(FreeText(text="harvest the wheat")) == told
    assert life.advice.on(Hold(item="wheat"), "grow") == told
