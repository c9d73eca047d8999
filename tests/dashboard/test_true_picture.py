"""What the page shows of runs that stopped, moved, forgot or were edited. They are written from events."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from minewright.agent.memory.advice import Advice
from minewright.agent.memory.notes import Note, Notes
from minewright.cli.dashboard import report
from minewright.curriculum.goals import Hold
from minewright.dashboard import ports
from minewright.game.location import Position
from minewright.game.places import News, Place
from minewright.journal import events
from minewright.journal.messages import Request
from minewright.runner.folder import RunFolder
from minewright.skills.store.skill import Effect
from tests.dashboard.browser import figure
from tests.dashboard.crew import at, call, end, plan, start, tell
from tests.dashboard.life import joining, land, opened, run_of, stopped, store
from tests.dashboard.serving import port_of, served
from tests.scene import wait_until

STICKS, SAND = Hold(item="stick", count=4), Hold(item="sand")
REFUSED = "The endpoint answered 401."
SPINNING = "document.getAnimations().filter((it) => it.animationName === 'turn').length"


def begin(goal, reason="asked for"):
    return [events.GoalStarted(goal=goal, reason=reason), plan(goal, "craft")]


def done(goal):
    return events.GoalEnded(goal=goal, failure=None)


def reported(run):
    report(file := run.path.with_name("report.html"), run.path)
    return file.as_uri()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pointed(page):
    page.wait_for_selector(".atlas[aria-busy=false]")
    page.mouse.move(0, 0)
    page.locator(".atlas").hover()
    return page.locator(".pointed").inner_text()


def test_when_the_goals_end_every_open_tab_has_the_last_counts(unsteady_page, tmp_path):
    page, run = unsteady_page, run_of(tmp_path / "run", *joining(), *begin(SAND), done(SAND))
    with run.claimed(), served(run) as url:
        tell(run, [*begin(STICKS), start("craftStick", STICKS)])
        # More tabs than a browser has connections to one server.
        for tab in (tabs := [page, *(page.context.new_page() for _ in range(6))]):
            tab.goto(f"{url}#/{'now' if tab is page else 'memories'}")
            expect(tab.get_by_role("status")).to_have_text("Live")
        assert page.evaluate(SPINNING)
        tell(run, [end("craftStick"), done(STICKS), stopped("All goals have ended.", "finished")])
    for tab in tabs:
        expect(tab.locator(".banner")).to_contain_text("All goals have ended. This page goes on")
        expect(tab.get_by_role("status")).to_have_text("Finished")
    expect(figure(page, "Goals done")).to_have_text("2")
    expect(page.locator(".mark.running")).to_have_count(0)
    tabs[-1].keyboard.press("5")
    expect(tabs[-1].locator(".attempt .mark.done")).to_be_visible()


def test_a_page_that_loses_a_playing_run_and_a_report_of_one_stand_still(unsteady_page, tmp_path):
    page, run = unsteady_page, run_of(tmp_path / "run", *joining(), *begin(STICKS), start("craft", STICKS))
    with run.claimed():
        with served(run) as url:
            page.goto(f"{url}#/history")
            expect(page.locator(".detail")).to_contain_text("under way")
        expect(page.get_by_role("status")).to_have_text("Disconnected")
        expect(page.locator(".detail")).to_contain_text("still under way when the dashboard stopped")
        assert not page.evaluate(SPINNING)
        page.goto(f"{reported(run)}#/history")
    expect(page.locator(".detail")).to_contain_text("still under way when this report was written")
    expect(page.locator(".detail")).not_to_contain_text("stopped")
    assert not page.evaluate(SPINNING)
    page.goto("about:blank")
    page.goto(reported(run))  # Its process has let go of it without a word.
    expect(page.locator(".banner")).to_contain_text("it was killed")


def test_a_run_keeps_the_port_that_it_got_when_the_usual_one_was_taken(tmp_path, monkeypatch):
    run = run_of(tmp_path / "run")
    with ports.listen(0) as taken:
        monkeypatch.setattr(ports, "USUAL_PORT", taken.getsockname()[1])
        with ports.listen_for(run) as first:
            ports.remember(run, first)
            place = first.getsockname()
    with ports.listen_for(run) as second:
        assert second.getsockname() == place != ("127.0.0.1", ports.USUAL_PORT)
    (run.path / ".port").write_text("nonsense")
    assert ports.last_port(run) is None


def test_an_open_tab_never_mixes_two_runs(unsteady_page, tmp_path):
    page, run = unsteady_page, run_of(tmp_path / "run", *joining(), stopped())
    shutil.copytree(run.path, tmp_path / "backup")
    tell(run, [land("sand"), stopped()])
    with served(run) as url:
        page.goto(f"{url}#/map")
        assert pointed(page).startswith("sand")
    with served(run_of(tmp_path / "other", *joining(), land("snow")), port_of(url)):
        expect(page.locator(".banner")).to_contain_text("Another run has this port now")
        expect(page.locator(".run b")).to_have_text("run")
        assert pointed(page).startswith("sand")
    # Put back from a copy, it is the same run at the same address, and has seen other land since.
    shutil.rmtree(run.path)
    (tmp_path / "backup").rename(run.path)
    tell(run, [land("ice"), stopped()])
    with served(run, port_of(url)):
        expect(page.get_by_role("button", name="Protect an area")).to_be_visible()
        wait_until(lambda: pointed(page).startswith("ice"))
        shutil.rmtree(run.path)
        run_of(run.path, *joining(), land("snow"))
        expect(page.locator(".banner")).to_contain_text("has been removed")


def test_the_path_breaks_at_a_death_a_resume_and_a_teleport(page, tmp_path):
    first = [*joining(), at(20, 0), at(30, 0, deaths=1, health=0), at(30, 20, deaths=1), at(20, 20, deaths=1)]
    run = run_of(tmp_path / "run", *first, *joining(0, 20), at(0, 30), at(90, 30), at(90, 40))
    page.add_init_script("""for (const name of ['beginPath', 'moveTo', 'lineTo']) {
        const draw = CanvasRenderingContext2D.prototype[name];
        CanvasRenderingContext2D.prototype[name] = function (...to) {
            if (name === 'beginPath') window.strokes = [];
            else window.strokes.push(name);
            draw.apply(this, to);
        };
    }""")
    page.goto(f"{reported(run)}#/map")
    page.wait_for_selector(".atlas[aria-busy=false]")
    page.wait_for_function("window.strokes?.length")
    # Four walks of one stretch each, and no line from one to the next.
    assert page.evaluate("window.strokes").count("lineTo") == 4


def test_the_map_follows_the_bot_until_it_is_dragged(page, tmp_path):
    run = run_of(tmp_path / "run", *joining(), land("sand"))
    with served(run) as url:
        page.goto(f"{url}#/map")
        bot, follow = page.locator(".atlas .bot"), page.get_by_role("button", name="Follow the bot")
        page.wait_for_selector(".atlas[aria-busy=false]")
        tell(run, [at(900, 0)])
        expect(bot).to_have_attribute("title", "The bot, at 900, 64, 0")
        expect(bot).to_be_in_viewport()
        page.get_by_role("application").press("ArrowLeft")
        expect(follow).to_have_attribute("aria-pressed", "false")
        tell(run, [at(1800, 0)])
        expect(bot).to_have_attribute("title", "The bot, at 1800, 64, 0")
        expect(bot).not_to_be_in_viewport()
        follow.click()
        expect(bot).to_be_in_viewport()
        page.goto("about:blank")


def test_a_place_is_found_by_a_plural_and_opens_in_sight_on_a_phone(page, tmp_path):
    junk = dict.fromkeys(
        [f"{wood}_pressure_plate" for wood in ["oak", "birch", "acacia", "jungle", "spruce"]], 9
    )
    here = Position(x=40, y=64, z=40)
    chest = Place(kind="chest", name="chest", position=here, contents=junk | {"emerald": 3, "torch": 1})
    ores = [Place(kind="ore", name="coal_ore", position=Position(x=x, y=9, z=0)) for x in range(30)]
    run = run_of(tmp_path / "run", *joining(), land("sand"), events.Noticed(news=News(places=[chest, *ores])))
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{reported(run)}#/map")
    expect(page.get_by_label("Key to the map").locator("li")).to_have_text(
        ["the bot", "its path", "chest", "ore, in its colour"]
    )
    page.locator(".rows .row").last.click()
    expect(page.locator(".leaflet-popup")).to_be_in_viewport(ratio=1)
    for words, first in {"torches": "1 torch", "emeralds": "3 emerald"}.items():
        page.get_by_role("searchbox").fill(words)
        expect(page.locator(".rows .under")).to_have_text([re.compile(f"^chest: {first}, ")])
    page.locator(".rows .row").click()
    expect(page.locator(".leaflet-popup", has_text="3 emerald")).to_be_in_viewport(ratio=1)
    page.get_by_role("searchbox").fill("diamonds")
    expect(page.locator(".list .empty")).to_contain_text("No place matches")


def test_memories_are_those_held_each_once_and_with_its_goal(page, tmp_path):
    run = run_of(tmp_path / "run", *joining(), *begin(STICKS))
    with opened(run) as journal:
        advice = Advice(notes := Notes(journal), None, None)
        for count in range(3):
            notes.add(Note(kind="lesson", subject="craft stick", text=f"Get {count} planks.", importance=1))
        for text in ("be quick", "stay dry"):
            advice.correct(text, "")
        advice.forget("dry")
        journal.emit(done(STICKS))
        notes.add(Note(kind="reflection", subject="", text="Wood comes first.", importance=1))
        advice.correct("be kind", "")
    page.goto(f"{reported(run)}#/memories")
    expect(page.locator(".memory p")).to_have_text(
        ["be kind", "Wood comes first.", "be quick", "Get 2 planks."]
    )
    expect(page.locator(".memory .source")).to_have_text(
        ["said between goals", "after hold 4 stick", "during hold 4 stick", "during hold 4 stick3 times"]
    )
    page.get_by_role("link", name="withdrawn").click()
    expect(page.locator(".memory p")).to_have_text(["stay dry"])
    page.locator(".memory a").click()
    expect(page.locator("h1")).to_have_text("hold 4 stick")


@pytest.fixture(scope="module")
def long_lists(tmp_path_factory):
    """Every list has more rows than are drawn at first, and all of them have to do with sand."""
    run = run_of(tmp_path_factory.mktemp("long") / "run", *joining())
    for count in range(1, 131):
        goal, word = Hold(item="sand", count=count), "".join("abcdefghij"[int(it)] for it in str(count))
        place = Place(kind="built", name="sand", position=Position(x=count, y=64, z=0))
        memory = events.Remembered(kind="lesson", subject="sand", text=f"Lesson {word}")
        told = [events.Posted(message=Request(goal=goal)), memory, events.Noticed(news=News(places=[place]))]
        tell(run, [*begin(goal), *told, done(goal)])
        (run.library_path / f"sand{count}.js").write_text(f"async function sand{count}() {{}}")
    return reported(run)


@pytest.mark.parametrize(
    ("view", "width"),
    [*((it, 1280) for it in ("map", "skills", "history", "memories", "messages")), ("history", 400)],
)
def test_back_and_a_reload_keep_the_search_and_the_place_in_the_list(page, long_lists, view, width):
    page.set_viewport_size({"width": width, "height": 700})
    page.goto(f"{long_lists}#/{view}")
    page.get_by_role("searchbox").fill("sand")
    page.locator(".list .more").click()
    row = page.locator(".list .rows > li").nth(105)
    row.evaluate("row => row.scrollIntoView()")
    page.wait_for_url(re.compile("at="))
    text = row.text_content()
    if view == "map":
        page.get_by_label("Views").get_by_text("Now").click()
    else:
        row.locator("a").click()
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.get_by_role("searchbox")).to_have_value("sand")
        page.locator(".list .rows").scroll_into_view_if_needed()
        expect(page.locator(".list .rows > li").filter(has_text=text)).to_be_in_viewport()


def test_history_lists_a_goal_once_and_failed_choices_by_themselves(page, tmp_path):
    refused, (asked, replied) = (
        call("curriculum", "First try?", "")[0],
        call("curriculum", "What next?", "Sand."),
    )
    run = run_of(
        tmp_path / "run",
        *(*joining(), refused, stopped(REFUSED, "failed")),
        *(*joining(), asked, replied, *begin(SAND, "it is near"), start("mineSand", SAND)),
        *(*joining(), *begin(SAND, "resumed"), start("mineSand", SAND), end("mineSand"), done(SAND)),
        *(refused, stopped(REFUSED, "failed")),
    )
    page.goto(f"{reported(run)}#/history")
    expect(page.locator(".list .title")).to_have_text(["Choosing a goal", "hold 1 sand", "Choosing a goal"])
    expect(page.locator(".list .under")).to_have_text([REFUSED, "it is near", REFUSED])
    page.locator(".call .row").click()
    expect(page.locator(".open pre.text, .open .fault")).to_have_text(["First try?", REFUSED])
    page.locator(".list .row", has_text="2 attempts").click()
    expect(page.locator("h1")).to_have_text("hold 1 sand")
    page.locator(".call .row").click()
    expect(page.locator(".open pre.text")).to_have_text(["What next?", "Sand."])
    expect(page.locator(".attempt .mark")).to_have_class([re.compile("unfinished"), re.compile("done")])
    expect(page.locator(".again")).to_contain_text("Taken up again")


@pytest.fixture(scope="module", params=["with digests", "as earlier releases wrote it"])
def revised(request, tmp_path_factory):
    """`hut` failed at version 1 and has three. `gone` was removed, and another took its name."""
    run, keeps = (
        run_of(tmp_path_factory.mktemp("revised") / "run", *joining()),
        request.param == "with digests",
    )

    def learn(name, body):
        skill = store(run, name, body)
        stored = events.SkillStored(name=name, version=skill.current, digest=skill.version.digest * keeps)
        return skill, [start(name, STICKS), end(name).model_copy(update={"code": skill.code}), stored]

    def failure(skill):
        blame = {"charged": skill.name, "charged_digest": skill.version.digest * keeps}
        return [start("caller", STICKS, reused=True), end("caller", "Oh no").model_copy(update=blame)]

    for helper in ("chop", "saw"):
        store(run, helper, f"log('{helper}');")
    (first, one), (gone, lost) = learn("hut", "await chop(); log(1);"), learn("gone", "log('old');")
    later = [*learn("hut", "await chop(); log(2);")[1], *learn("hut", "await saw(); log(3);")[1]]
    tell(run, [*begin(STICKS), *one, *lost, *failure(first), *failure(gone), *later, done(STICKS)])
    run.library().remove("gone")
    store(run, "gone", "log('new');")
    return reported(run)


def test_a_failure_leads_to_the_version_that_failed_with_its_own_calls(page, revised):
    page.goto(f"{revised}#/history")
    failures = page.locator(".attempt .row", has=page.get_by_role("img", name="failed"))
    failures.last.click()
    expect(page.locator(".open")).to_contain_text("a version of gone that the library no longer has")
    failures.first.click()
    page.get_by_role("link", name="hut, version 1", exact=True).click()
    expect(page.locator(".notice")).to_have_text("This is version 1. Version 3 is in use.")
    expect(page.locator(".graph a")).to_have_text(["hut", "chop"])
    page.get_by_role("link", name="v3").click()
    expect(page.locator(".graph a")).to_have_text(["hut", "saw"])
    expect(page.get_by_role("link", name="this attempt")).to_have_count(3)
    page.get_by_label("Version to compare with").select_option("1")
    page.reload()
    expect(page.locator(".diff :is(del, ins)")).to_have_text(
        ["await chop(); log(1);", "await saw(); log(3);"]
    )
    page.goto(f"{revised}#/skills/gone")
    expect(page.locator("tbody td").last).to_have_text("outside this run")


def test_a_map_that_is_left_before_its_next_frame_draws_no_more(page, tmp_path):
    page.add_init_script("""
        window.waiting = [];
        window.requestAnimationFrame = (draw) => waiting.push(draw);
        window.cancelAnimationFrame = (number) => delete waiting[number - 1];
    """)
    run = run_of(tmp_path / "run", *joining())
    tell(run, [land("sand"), at(0, 0), at(40, 40)])
    page.goto(f"{reported(run)}#/map")
    page.wait_for_selector(".atlas[aria-busy=false] .leaflet-overlay-pane canvas")
    page.set_viewport_size({"width": 1000, "height": 600})
    page.keyboard.press("3")
    expect(page.locator(".atlas")).to_have_count(0)
    page.evaluate("waiting.forEach((draw) => draw(performance.now()))")  # It raises what they throw.


def test_the_figures_count_every_failure_and_each_use_once(page, tmp_path):
    tries = [start("craftStick", STICKS, reused=True), at(0, 0, inventory={"stick": 4}), end("craftStick")]
    failed = [start("craftStick", STICKS, reused=True), end("craftStick", "Oh no")]
    run = run_of(tmp_path / "run", *joining(), *begin(STICKS), *failed, *tries * 3, failed[0])
    library = run.library()
    library.record(store(run, "craftAny", "await craft('stik', count);"), "1.20.4", worked=False)
    general = store(run, "craftAny", "await craft('stick', count);", "repaired")
    for skill in [general, store(run, "craftStick", "await craftAny({ count });", "forwarded")] * 3:
        library.record(skill, "1.20.4", worked=True)
    page.goto(url := reported(run))
    expect(page.locator(".figures")).to_contain_text("5 reuses")
    page.goto(f"{url}#/skills")
    expect(page.locator(".figure", has_text="Worked")).to_have_text("Worked75%of 4 runs, in all versions")
    expect(page.locator(".rows .record")).to_have_text("3/4")
    page.goto(f"{url}#/progress")
    expect(page.get_by_role("main")).to_contain_text("5 reuses, of which 3 worked")
    expect(page.get_by_role("main")).to_contain_text(
        "No code was written: known skills got 1 different item."
    )
    is_drawn = """() => {
        const canvas = document.querySelector('.chart canvas');
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height / 2);
        return data.some((green, at) => at % 4 === 1 && data[at + 2] === 255 && green > data[at - 1] + 50);
    }"""
    page.wait_for_function(is_drawn)


def test_a_search_puts_what_is_named_first_and_finds_nothing_for_nonsense(page, tmp_path):
    run = run_of(tmp_path / "run")
    for metal, needs in {
        "stone": "",
        "iron": "Needs a stone pickaxe to mine stone and ore.",
        "wooden": "",
    }.items():
        card = {"description": f"Crafts a pickaxe. {needs}", "effect": Effect(subject=f"{metal}_pickaxe")}
        store(run, f"craft{metal.title()}Pickaxe", f"await craft('{metal}_pickaxe', count);", **card)
    with served(run) as url:
        for address, note in ((reported(run), ""), (url, "Best match first")):
            page.goto(f"{address}#/skills")
            page.get_by_role("searchbox").fill("stone pickaxes")
            expect(page.locator(".list header")).to_contain_text(note, timeout=120_000)
            expect(page.locator(".rows .title").first).to_have_text("craftStonePickaxe")
        page.get_by_role("searchbox").fill("xyzzy plugh")
        expect(page.locator(".list header")).to_have_text("Skills")
        expect(page.locator(".list .empty")).to_have_text("No skill matches")
        page.goto("about:blank")


def test_a_stopped_run_takes_orders_and_a_report_of_it_has_no_controls(page, tmp_path):
    run = run_of(tmp_path / "run", events.Assigned(goals=[STICKS, SAND], until=None), *joining())
    tell(run, [land("sand"), *begin(STICKS), stopped()])
    with opened(run) as journal:
        Advice(Notes(journal), None, None).correct("be quick", "")
    store(run, "idle", "log(1);")
    store(run, "idle", "log(2);")
    with served(run) as url:
        page.goto(url)
        press(page, "Move up: hold 1 sand")
        expect(page.locator(".queue .title")).to_have_text(["hold 1 sand", "hold 4 stick"])
        page.get_by_label("A goal").fill("2 dirt")
        press(page, "Add")
        expect(page.locator(".queue .waiting")).to_contain_text("at the next resume")
        press(page, "Take back: goal: 2 dirt")
        expect(page.locator(".queue .waiting")).to_have_count(0)
        page.goto(f"{url}#/map")
        page.wait_for_selector(".atlas[aria-busy=false]")
        press(page, "Protect an area")
        for corner in (200, 260):
            page.locator(".atlas").click(position={"x": corner, "y": corner})
        expect(page.locator(".areas li")).to_have_count(1)
        page.goto(url := reported(RunFolder.open(run.path)))
    shown = {"now": ".queue li", "map": ".areas li", "skills/idle": "tbody tr", "memories": ".memory"}
    for view, part in shown.items():
        page.goto(f"{url}#/{view}")
        expect(page.locator(part).first).to_be_visible()
        expect(page.locator("form, textarea, .control:not([aria-pressed])")).to_have_count(0)
