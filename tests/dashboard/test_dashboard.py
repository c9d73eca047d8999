"""The dashboard and the report in a browser, for one real run."""

import re
import threading
import warnings
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from minewright.agent.memory.notes import Note, Notes
from minewright.cli.dashboard import report
from minewright.errors import BadInputError
from minewright.game.location import Position
from minewright.game.places import News, Place
from minewright.journal.events import Noticed
from minewright.runner.folder import RunFolder
from minewright.runner.settings import Settings
from minewright.skills.store.skill import Author, Draft
from tests.command import QUICK, minewright
from tests.dashboard import firefox
from tests.dashboard.browser import MARKUP, figure
from tests.dashboard.serving import answer, command
from tests.endpoint import able, endpoint

FAULTY = f'async function craftWoodenPickaxe({{ count }}) {{ log("oh"); throw new Error("{MARKUP}"); }}'
TORCHES = "async function lightUp() {{\n  // {note}\n  await craftWoodenPickaxe({{ count: {count} }});\n}}"


@pytest.fixture(scope="module")
def playing(tmp_path_factory):
    """A run whose model thinks about the pickaxe until it is let go on, and then gets it wrong."""
    path = tmp_path_factory.mktemp("runs") / "<b>run #1?"
    run = SimpleNamespace(path=path, thinking=threading.Event(), go_on=threading.Event())

    def script(messages):
        if "Write `craftWoodenPickaxe" in messages[1] and not run.thinking.is_set():
            run.thinking.set()
            run.go_on.wait(200)
            return f"```js\n{FAULTY}\n```"
        return able(messages)

    goals = ["--goal", "4 sticks", "--goal", "wooden pickaxe", "--seed", 1, "--price", "scripted=10,100"]
    with (
        endpoint(script) as run.model,
        command("run", path, "--port", 0, *goals, *QUICK, *run.model.flags) as (run.process, run.own_url),
        command("dashboard", path, "--port", 0) as (_, run.url),
    ):
        yield run
        run.go_on.set()


@pytest.fixture(scope="module")
def run(playing):
    """That run, finished, with markup wherever else a model or a player could put it."""
    playing.go_on.set()
    assert playing.process.wait(200) == 0
    folder = RunFolder.open(playing.path)
    for count in (1, 2):
        code = TORCHES.format(note=MARKUP, count=count)
        description = f"Makes torches. {MARKUP}"
        folder.library().store(
            Draft(name="lightUp", description=description, code=code, author=Author(kind="user"))
        )
    with closing(folder.journal()) as journal:
        here = journal.state.observation.position
        grave = Place(kind="death", name="death", position=Position(x=here.x + 9, y=here.y, z=here.z))
        chest = Place(kind="chest", name="chest", position=here, contents={MARKUP: 2})
        journal.emit(Noticed(news=News(places=[grave, chest])))
        Notes(journal).add(Note(kind="lesson", subject="sticks", text=MARKUP, importance=1))
        playing.state = journal.state
    playing.report = playing.path.parent / "report.html"
    report(playing.report, playing.path)
    return playing


@pytest.fixture(params=["served", "report"])
def url(request, run):
    return run.url if request.param == "served" else run.report.as_uri()


def test_an_open_page_follows_the_run_and_finds_a_skill_learned_meanwhile(page, playing):
    assert playing.thinking.wait(200)
    assert answer(playing.own_url).status == 200
    page.clock.install()
    page.goto(playing.url)
    expect(page.get_by_role("status")).to_have_text("Live")
    expect(page.locator(".thinking")).to_have_text("Writing a skill")
    expect(page.locator(".step.running")).to_have_text("craft 1 wooden pickaxe")
    expect(page.locator(".step.done").first).to_have_text("craft 1 crafting table")
    expect(page.locator(".inventory")).to_contain_text("planks")
    skills = page.context.browser.new_page()
    skills.goto(f"{playing.url}#/skills")
    expect(skills.locator(".rows")).to_contain_text("craftStick")
    expect(skills.locator(".rows")).not_to_contain_text("Pickaxe")

    # By the page's own clock, so that a busy machine does not count against it.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    playing.go_on.set()
    assert playing.process.wait(200) == 0
    page.clock.run_for(1000)
    expect(page.locator(".inventory")).to_contain_text("wooden pickaxe")
    expect(page.get_by_role("status")).to_have_text("Finished")
    skills.get_by_role("searchbox").fill("a tool for digging rock")
    expect(skills.locator(".rows")).to_contain_text("craftWoodenPickaxe")
    skills.close()


def test_now_shows_the_last_goal_its_skill_and_the_bots_state(page, run):
    page.goto(run.url)
    expect(page.locator(".run b")).to_have_text("<b>run #1?")
    expect(page.locator(".goal h3")).to_have_text("hold 1 wooden pickaxe")
    expect(page.locator(".skill .hljs-title").first).to_have_text("craftWoodenPickaxe")
    expect(page.locator(".who, .bots, [href='#/messages']")).to_have_count(0)
    expect(page.locator(".inventory li", has_text="stick")).to_have_text("stick2")
    expect(figure(page, "Health")).to_have_text("20")


def test_tokens_cost_and_model_use_are_what_the_endpoint_reported(page, url, run):
    calls = len(run.model.requests)  # each of 100 tokens in and 10 out, and so of $0.002
    spent = [f"{110 * calls:,}", f"${0.002 * calls:.4f}"]
    page.goto(url)
    expect(figure(page, "Tokens")).to_have_text(spent[0])
    expect(figure(page, "Cost")).to_have_text(spent[1])
    expect(page.locator(".figures")).to_contain_text(f"{calls} model calls")
    page.goto(f"{url}#/progress")
    expect(page.locator(".numbers td")).to_have_text(
        ["writer", str(calls), *spent, "all", str(calls), *spent]
    )
    page.goto(f"{url}#/history")
    page.locator(".attempt .row").last.click()
    expect(page.locator(".open h4 .note")).to_contain_text(["100 tokens", "10 tokens in"])


def test_the_map_shows_the_land_and_places_and_deaths(page, url):
    page.goto(f"{url}#/map")
    page.wait_for_selector(".atlas[aria-busy=false] .ground")
    page.locator(".atlas").hover()
    expect(page.locator(".pointed")).to_have_text(re.compile(r"^[a-z ]+ at -?\d+, \d+, -?\d+$"))
    expect(page.locator(".rows .title").first).to_have_text("died here")
    page.get_by_role("searchbox").fill("chest")
    page.locator(".rows .row").click()
    expect(page.locator(".leaflet-popup")).to_contain_text(f"2 {MARKUP}")


def test_a_skill_has_its_changes_its_calls_and_the_attempt_that_it_came_from(page, url):
    page.goto(f"{url}#/skills")
    expect(page.locator(".drafts")).to_contain_text("New code also failed 1 time")
    page.get_by_role("searchbox").fill("makes torches")
    page.locator(".rows .row").first.click()
    expect(page.locator(".description")).to_have_text(f"Makes torches. {MARKUP}")
    expect(page.locator(".hljs-comment").first).to_have_text(f"// {MARKUP}")
    expect(page.locator(".diff del")).to_have_text("await craftWoodenPickaxe({ count: 1 });")
    expect(page.locator(".diff ins")).to_have_text("await craftWoodenPickaxe({ count: 2 });")
    page.get_by_role("link", name="v1").click()
    expect(page.locator(".notice")).to_have_text("This is version 1. Version 2 is in use.")
    page.locator(".graph a", has_text="craftWoodenPickaxe").click()
    expect(page.locator("tbody .record")).to_have_text("1/1")
    page.get_by_role("link", name="this attempt").click()
    expect(page.locator(".open")).to_contain_text("The goal was met.")
    expect(page.locator(".open .code")).to_contain_text("await craft('wooden_pickaxe', count)")


def test_search_by_meaning_needs_no_word_of_the_skill_and_writes_nothing(page, run):
    def files():
        return {file: file.stat().st_mtime_ns for file in run.path.rglob("*") if file.name != "run.db-shm"}

    before = files()
    page.goto(f"{run.url}#/skills")
    page.get_by_role("searchbox").fill("illuminate a dark cave")
    expect(page.locator(".rows .title").first).to_have_text("lightUp")
    assert files() == before


def test_progress_charts_items_and_reuse(page, run):
    page.goto(f"{run.url}#/progress")
    items, reuses = len(run.state.milestones), run.state.reuses
    assert reuses > 0
    expect(page.locator(".chart canvas")).to_have_count(3)
    expect(page.locator(".u-legend").nth(0)).to_have_text(f"Iterations4Different items{items}")
    expect(page.locator(".u-legend").nth(2)).to_have_text(
        f"Attempts{4 + reuses}Code written4Reuses{reuses}Calls saved{reuses}"
    )
    expect(page.locator(".finds li")).to_have_count(items)


def test_two_clicks_in_the_history_say_why_a_skill_failed(page, run):
    page.goto(f"{run.url}#/history")
    page.locator(".rows .row", has_text="hold 1 wooden pickaxe").click()
    page.locator(".moments .row", has=page.get_by_role("img", name="failed")).click()
    page.reload()
    expect(page.locator(".open .fault")).to_contain_text(MARKUP)
    asked = next(request for request in run.model.requests if "Write `craftWoodenPickaxe" in request[1])
    assert page.locator(".open pre.text").all_text_contents() == [
        "oh",
        *asked,
        f"```js\n{FAULTY}\n```",
    ]
    expect(page.locator(".attempt .gain").last).to_have_text("+1 wooden pickaxe")


def test_the_keyboard_reaches_every_view_and_none_overflows_a_phone(page, url):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(url)
    for key, view in enumerate(["now", "map", "skills", "progress", "history", "memories"], 1):
        page.keyboard.press(str(key))
        page.wait_for_selector(f"main.{view} .card")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.keyboard.press("/")
    page.keyboard.type("hacked = 1")
    expect(page.locator(".memory:has(.lesson) p").first).to_have_text(MARKUP)


def test_a_run_that_has_not_begun_says_so_in_each_view(page, tmp_path):
    folder = RunFolder.create(tmp_path / "run", Settings(model="none"))
    folder.journal().close()
    report(tmp_path / "empty.html", folder.path)
    page.goto((tmp_path / "empty.html").as_uri())
    notes = [
        "No goal yet",
        "Nothing explored",
        "No skills yet",
        "Nothing to chart",
        "No goals",
        "Nothing remembered",
    ]
    for key, note in enumerate(notes, 1):
        page.keyboard.press(str(key))
        expect(page.get_by_role("main")).to_contain_text(note)


def test_the_report_asks_the_network_for_nothing(page, run):
    asked = []
    page.on("request", lambda request: asked.append(urlsplit(request.url).scheme))
    page.goto(run.report.as_uri())
    page.wait_for_selector(".atlas[aria-busy=false]")
    assert [scheme for scheme in asked if scheme != "data"] == ["file"]


def test_the_report_and_the_live_page_work_in_firefox(run, tmp_path):
    if not firefox.FIREFOX:
        warnings.warn(firefox.MISSING, stacklevel=1)
        pytest.skip(firefox.MISSING)
    shown = {
        "now": (".goal h3", "hold 1 wooden pickaxe"),
        "map": (".land:has(.atlas[aria-busy=false] .ground) .key", "chest"),
        "skills/lightUp": (".diff ins", "count: 2"),
        "progress": ("main:has(.chart canvas) .numbers", "writer"),
        "history": (".moments", MARKUP),
        "memories": (".memory", MARKUP),
    }
    with firefox.firefox(tmp_path / "profile") as tab:
        for view, (part, text) in shown.items():
            tab.goto(f"{run.report.as_uri()}#/{view}")
            assert text in tab.text(part)
        assert tab.evaluate("!window.hacked && !document.images.length")
        tab.goto(f"{run.url}#/skills/lightUp")
        tab.click(".tools .control:last-child")
        assert "No fault found" in tab.text(".answer, .fault")
        assert tab.errors == []


def test_the_runs_own_dashboard_ends_with_it(run):
    with pytest.raises(ConnectionRefusedError):
        answer(run.own_url)


def test_a_port_in_use_is_named(run):
    port = urlsplit(run.url).port
    assert f"port {port}" in minewright("dashboard", run.path, "--port", port, status=2).stderr


def test_a_slip_in_out_overwrites_nothing(run):
    with pytest.raises(BadInputError, match=r"should end in \.html"):
        report(run.path / "run.db", run.path)
