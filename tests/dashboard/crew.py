"""A crew's run, written from events: three bots whose goals, calls and attempts are interleaved."""

from contextlib import closing

from minewright.agent.crew.review import Opinion
from minewright.bridge.messages import Outcome
from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.tree import SavedNode, SavedTree, Step
from minewright.game.location import Position
from minewright.game.observation import Deeds, Observation
from minewright.journal import events
from minewright.journal.messages import Claim, Draft, Request, Result, Review
from minewright.llm.backend import Reply
from minewright.llm.prompt import Message, Prompt
from minewright.runner.folder import RunFolder
from minewright.runner.settings import Settings
from tests.dashboard.browser import MARKUP

ROLES = {"Ada": "smith", "Bob": MARKUP, "Cyd": ""}
PICKAXES, PICKAXE = Hold(item="stone_pickaxe", count=2), Hold(item="stone_pickaxe")
CHEST, STONE = Hold(item="chest"), Hold(item="cobblestone", count=3)
BOBS_PICKAXE = Claim(goal=PICKAXE, whole=PICKAXES)
CYDS_CHEST = Claim(goal=CHEST, whole=CHEST)


def by(bot, *happened):
    return [
        it.model_copy(update={"bot": bot})
        if isinstance(it, events.BaseEvent)
        else events.Posted(bot=bot, message=it)
        for it in happened
    ]


def seen(x, z, **rest):
    return Observation(position=Position(x=x, y=64, z=z), **rest)


def at(x, z, **rest):
    return events.Observed(observation=seen(x, z, **rest))


def plan(goal, last, *first):
    """The last step, over the first ones. The very first is in hand."""
    steps = [Step(goal=it, gain=it.count, **how) for it, how in (*first, (goal, {"method": last}))]
    nodes = [SavedNode(step=step, parent=None if step is steps[-1] else len(first)) for step in steps]
    nodes[0].state = "running"
    return events.TreeChanged(tree=SavedTree(goal=goal, nodes=nodes), planned=True)


def call(role, question, answer, schema=None):
    prompt = Prompt(
        role=role, messages=[Message(role="user", content=question)], reply_schema=schema, max_tokens=9
    )
    return events.ModelAsked(prompt=prompt), events.ModelReplied(
        role=role, reply=Reply(text=answer), seconds=1
    )


def code(name):
    return f"async function {name}() {{}}"


def start(name, goal, reused=False):
    return events.SkillStarted(name=name, goal=goal, code=code(name), reused=reused)


def end(name, error=None, **change):
    return events.Attempt(
        name=name, code=code(name), outcome=Outcome(error=error), met=not error, change=change
    )


def joining():
    joined = events.Joined(address="127.0.0.1:1", minecraft="1.20.4", observation=seen(0, 0))
    return [events.Crewed(roles=ROLES), *(event for bot in ROLES for event in by(bot, joined))]


def story():
    """It stops with Ada waiting for Cyd's stone, and Bob out of the game."""
    logs, sticks = Hold(item="oak_log", count=2), Hold(item="stick", count=2)
    return [
        events.Assigned(goals=[PICKAXES, CHEST], until=None),
        *joining(),
        events.GoalStarted(goal=PICKAXES, reason="asked for"),
        *by(
            "Ada",
            Claim(goal=PICKAXE, whole=PICKAXES),
            events.GoalStarted(goal=PICKAXE, reason="for the crew"),
        ),
        *by("Bob", BOBS_PICKAXE, events.GoalStarted(goal=PICKAXE, reason="for the crew")),
        *by("Cyd", CYDS_CHEST, events.GoalStarted(goal=CHEST, reason="for the crew")),
        *by("Ada", Draft(plan="logs first", reviewer="Bob")),
        *by("Bob", *call("decomposer", "Is Ada right?", "She is.", Opinion.model_json_schema())),
        *by("Bob", Review(approves=True, reason=MARKUP)),
        *by(
            "Ada", plan(PICKAXE, "craft", (logs, {"method": "mine"})), *call("writer", "Ada asks", "for Ada")
        ),
        *by(
            "Bob",
            plan(PICKAXE, "craft", (sticks, {"method": "craft"})),
            *call("writer", "Bob asks", "for Bob"),
        ),
        *by("Ada", start("mineLogs", logs)),
        *by("Bob", start("craftSticks", sticks)),
        *by("Cyd", plan(CHEST, "craft"), start("craftChest", CHEST, reused=True)),
        *by("Ada", at(9, 0), at(20, 0, inventory={"oak_log": 2}), end("mineLogs", oak_log=2)),
        *by("Bob", at(0, 15, health=6, deaths=1), end("craftSticks", error="no planks")),
        *by("Ada", events.SkillStored(name="mineLogs", version=1)),
        *by(
            "Cyd",
            at(-20, 0, inventory={"chest": 1}, deeds=Deeds(killed={"cow": 2})),
            end("craftChest", chest=1),
        ),
        *by("Cyd", Result(claim=CYDS_CHEST, ending="done")),
        *by("Cyd", events.GoalEnded(goal=CHEST, failure=None, is_claim=True)),
        *by("Bob", events.Remembered(kind="lesson", subject="sticks", text="Planks come first.")),
        *by("Bob", events.Lost(why="Kicked.", pause=5)),
        *by("Bob", Result(claim=BOBS_PICKAXE, ending="left", why="I am out of the game.")),
        *by("Ada", Request(goal=STONE)),
        *by("Cyd", Claim(goal=STONE, whole=PICKAXE, asker="Ada", share=3)),
        *by("Cyd", events.GoalStarted(goal=STONE, reason="for Ada"), plan(STONE, "mine")),
        *by(
            "Ada",
            plan(
                PICKAXE,
                "craft",
                (sticks, {"method": "craft"}),
                (STONE, {"method": "receive", "giver": "Cyd"}),
            ),
        ),
        *by("Cyd", start("mineStone", STONE, reused=True)),
    ]


def run_of(path, happened):
    run = RunFolder.create(path, Settings(model="none", bots=len(ROLES), names=list(ROLES), username="Ada"))
    tell(run, happened)
    return run


def tell(run, happened):
    with closing(run.journal()) as journal:
        journal.db.execute("PRAGMA synchronous = OFF")
        for event in happened:
            journal.emit(event)
