"""Steering one real run from its page, through a stop, a resume and an outage. The tests go in order."""

import os
import re
import signal
import threading
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from minewright.runner.folder import RunFolder
from tests.bridge.proxy import FaultyProxy
from tests.command import as_json, events, minewright
from tests.dashboard.browser import figure, watched_page
from tests.dashboard.serving import command, port_of
from tests.endpoint import able, endpoint, error
from tests.scene import arena, wait_until

NAME = "Steered"
WAIT = "async function wait() { await bot.waitForTicks(1e6); }"


@pytest.fixture(scope="module")
def run(browser, world, rcon, tmp_path_factory):
    """Its model gets dirt by digging one cell first, and otherwise writes a skill that never ends."""
    run = SimpleNamespace(path=tmp_path_factory.mktemp("runs") / "steered", refuses=threading.Event())

    def script(messages):
        if not messages[1:] or "Write `" not in messages[1]:
            return able(messages)
        if name := re.search(r"Write `(\w*Dirt)\(", messages[1]):
            work = f"await dig({run.cell._asdict()}); await mine('grass_block', 1);"
            return f"async function {name[1]}({{ count }}) {{ {work} }}"
        return WAIT

    with ExitStack() as run.stack:
        refuse = lambda _: error(401, "Bad key") if run.refuses.is_set() else None  # noqa: E731
        model = run.model = run.stack.enter_context(endpoint(script, refuse))
        run.game = SimpleNamespace(host=world.host, port=world.port)
        run.proxy = run.stack.enter_context(closing(FaultyProxy(run.game)))
        flags = ["--server", f"127.0.0.1:{run.proxy.port}", "--username", NAME, "--no-spare-builds", "--wait"]
        flags += [*model.flags, "--without", "dry-runs", "--port", 0]
        run.process, run.url = run.stack.enter_context(command("run", run.path, *flags))
        run.page = run.stack.enter_context(watched_page(browser, is_unsteady=True))
        run.page.goto(run.url)
        expect(run.page.get_by_role("status")).to_have_text("Live", timeout=200_000)
        run.feet = arena(rcon, NAME)
        run.cell = run.feet.offset(2, -1, 0)
        expect(run.page.locator(".surroundings")).to_contain_text(f"{run.feet.x}, {run.feet.y}")
        yield run


@pytest.fixture
def page(run):
    go(run.page, "Now")
    return run.page


def go(page, view):
    page.get_by_label("Views").get_by_text(view).click()


def enter(page, label, text):
    page.get_by_label(label).fill(text)
    page.get_by_label(label).press("Enter")
    expect(page.get_by_label(label)).to_have_value("")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def queue(page):
    return page.locator(".queue li .title")


def test_the_bot_answers_and_a_refused_goal_stays_in_its_box(page):
    enter(page, "Say something", "how are you?")
    expect(page.locator(".chat li p")).to_have_text(["how are you?", re.compile("I am fine: health 20")])
    page.get_by_label("A goal").fill("1 bedrock")
    press(page, "Add")
    expect(page.locator(".queue").get_by_role("alert")).to_contain_text("bedrock")
    expect(page.get_by_label("A goal")).to_have_value("1 bedrock")


def test_goals_are_queued_moved_and_cancelled(page, run):
    for goal in ("1 sand", "2 gravel", "3 oak logs"):
        enter(page, "A goal", goal)
    expect(page.locator(".skill .mark.running")).to_be_visible()
    press(page, "Move up: hold 3 oak log")
    expect(queue(page)).to_have_text(["hold 1 sand", "hold 3 oak log", "hold 2 gravel"])
    press(page, "Move down: hold 1 sand")
    expect(page.locator(".goal h3")).to_have_text("hold 3 oak log")
    press(page, "Cancel: hold 2 gravel")
    expect(queue(page)).to_have_text(["hold 3 oak log", "hold 1 sand"])
    press(page, "Cancel: hold 3 oak log")
    expect(page.locator(".goal h3")).to_have_text("hold 1 sand")
    expect(page.locator(".earlier .title")).to_have_text(["hold 3 oak log"])
    assert [it.goal.item for it in events(run.path, "goal_started")] == ["sand", "oak_log", "sand"]


def test_a_pause_keeps_the_goal_and_starts_nothing_until_go_on(page, run):
    expect(page.locator(".skill .mark.running")).to_be_visible()
    press(page, "Pause")
    expect(page.get_by_role("status")).to_have_text("Paused")
    expect(page.locator(".mark.running")).to_have_count(0)
    begun = len(events(run.path, "goal_started")), len(run.model.requests)
    enter(page, "A goal", "2 gravel")
    enter(page, "Say something", "what are you doing?")
    expect(page.locator(".chat .said").last).to_contain_text("I am paused. My goal is to hold 1 sand")
    assert (len(events(run.path, "goal_started")), len(run.model.requests)) == begun
    press(page, "Go on")
    expect(page.locator(".skill .mark.running")).to_be_visible()
    expect(page.locator(".goal h3")).to_have_text("hold 1 sand")
    enter(page, "Say something", "stop everything")
    expect(queue(page)).to_have_count(0)


def test_one_correction_is_withdrawn_and_a_longer_one_stays(page):
    for correction in ("never kill cows", "never kill cows or pigs"):
        enter(page, "Say something", f"remember: {correction}")
    go(page, "Memories")
    press(page, "Withdraw: never kill cows")
    expect(page.locator(".memory:has(.correction) p")).to_have_text(["never kill cows or pigs"])
    page.get_by_role("link", name="withdrawn").click()
    expect(page.locator(".memory p")).to_have_text(["never kill cows"])
    expect(page.locator(".memory button")).to_have_count(0)


def test_an_area_that_is_drawn_holds_at_once(page, run, rcon):
    go(page, "Map")
    expect(page.locator(".atlas[aria-busy=false] .bot")).to_be_in_viewport()
    press(page, "Protect an area")
    page.locator(".atlas .bot").hover()
    box = page.locator(".atlas .bot").bounding_box()
    page.mouse.move(box["x"] - 20, box["y"] - 20)
    page.mouse.down()
    page.mouse.move(box["x"] + 34, box["y"] + 34)
    page.mouse.up()
    expect(page.locator(".areas .answer")).to_contain_text("I will neither dig nor build")
    expect(page.get_by_label("Key to the map")).to_contain_text("protected area")
    [area] = RunFolder.open(run.path).settings.protect
    west, north, east, south = map(int, area.split(","))
    assert west < run.cell.x < east
    assert north < run.cell.z < south
    expect(page.locator(".areas .title")).to_have_text(f"x {west} to {east}, z {north} to {south}")
    fails_to_dig(page, run, rcon)


def fails_to_dig(page, run, rcon):
    go(page, "Now")
    tried = len(events(run.path, "attempt"))
    enter(page, "A goal", "1 dirt")
    assert "is in a protected area" in wait_until(lambda: events(run.path, "attempt")[tried:], 120)[0].fault
    enter(page, "Say something", "stop everything")
    assert rcon(f"fill {run.cell} {run.cell} grass_block").startswith("No blocks")  # It is that already.


def test_ctrl_c_leaves_the_last_state_and_every_view_on_the_page(page, run):
    enter(page, "A goal", "1 sand")
    expect(page.locator(".skill .mark.running")).to_be_visible()
    os.killpg(run.process.pid, signal.SIGINT)  # as a terminal does
    assert run.process.wait(200) == 130
    expect(page.locator(".banner")).to_contain_text("Interrupted. This page goes on by itself")
    expect(page.get_by_role("status")).to_have_text("Stopped")
    expect(page.locator(".mark.running, .control, input")).to_have_count(0)
    expect(page.locator(".figures")).to_contain_text(
        f"{as_json('status', run.path)['goals']['failed']} failed"
    )
    for view, shown in {
        "Map": ".ground",
        "Progress": "canvas",
        "Memories": ".memory",
        "Skills": ".figure",
    }.items():
        go(page, view)
        expect(page.locator(shown).first).to_be_attached()
    go(page, "History")
    expect(page.locator(".detail .notice")).to_have_text("Interrupted.")


def test_the_page_follows_a_resume_and_the_area_still_holds(page, run, rcon):
    run.process, url = run.stack.enter_context(command("resume", run.path, "--dashboard"))
    assert url == run.url
    expect(page.get_by_role("status")).to_have_text("Live", timeout=200_000)
    expect(page.locator(".skill .mark.running")).to_be_visible()
    go(page, "History")
    expect(page.locator(".list .row", has=page.get_by_role("img", name="running"))).to_have_count(1)
    expect(page.locator(".moments .aside")).to_contain_text(
        ["The run stopped. Interrupted.", "Taken up again"]
    )
    go(page, "Now")
    press(page, "Cancel: hold 1 sand")
    fails_to_dig(page, run, rcon)


def test_once_the_area_is_lifted_the_bot_digs_there(page, run, rcon):
    go(page, "Map")
    page.get_by_role("button", name="Lift").click()
    expect(page.locator(".areas .answer")).to_contain_text("no longer protected")
    go(page, "Now")
    enter(page, "A goal", "1 dirt")
    expect(figure(page, "Goals done")).to_have_text("1", timeout=120_000)
    assert rcon(f"fill {run.cell} {run.cell} air").startswith("No blocks")  # It is that already.


def test_a_skill_is_checked_edited_and_rolled_back(page, run):
    go(page, "Skills")
    page.locator(".rows .row", has_text="Dirt").click()
    press(page, "Edit")
    editor, name = page.get_by_label("Code of"), page.locator("h1").inner_text()
    editor.fill(f"async function {name}({{ count }}) {{ await mine('drit', 1); }}")
    for button in ("Check", "Save"):
        press(page, button)
        expect(page.get_by_role("alert")).to_contain_text("nearest: dirt")
    editor.fill(
        f"async function {name}({{ count }}) {{\n  log('edited');\n  await mine('grass_block', 1);\n}}"
    )
    editor.press("End")
    editor.press_sequentially(" // 12")  # Digits are typed here, and go to no other view.
    go(page, "Now")
    page.go_back()
    press(page, "Check")
    expect(page.locator(".answer")).to_contain_text("No fault found")
    press(page, "Save")
    expect(page.locator("tr", has_text="in use")).to_contain_text("edited")
    go(page, "Now")
    enter(page, "A goal", "1 more dirt")
    expect(figure(page, "Goals done")).to_have_text("2", timeout=120_000)
    assert events(run.path, "attempt")[-1].outcome.log == ["edited"]
    page.goto(f"{run.url}#/skills/{name}")
    press(page, "Put version 1 in use")
    expect(page.locator("tr", has_text="in use")).to_contain_text("v1")
    assert as_json("skills", "show", name, "--run", run.path)["version"] == 1


def test_a_port_in_use_is_refused_before_a_run_is_made(run, tmp_path):
    refusal = minewright("run", tmp_path / "new", "--port", port_of(run.url), status=2)
    assert f"port {port_of(run.url)}" in refusal.stderr
    assert not (tmp_path / "new").exists()


def test_with_the_game_down_it_is_not_live(page, run, rcon, world, dead_address):
    enter(page, "A goal", "1 sand")
    expect(page.locator(".skill .mark.running")).to_be_visible()
    run.game.port = int(dead_address.partition(":")[2])
    rcon(f"kick {NAME}")
    expect(page.get_by_role("status")).to_have_text("Reconnecting")
    expect(page.locator(".banner.fault")).to_contain_text(f"127.0.0.1:{run.proxy.port}")
    expect(page.locator(".mark.running")).to_have_count(0)
    run.game.port = world.port
    expect(page.get_by_role("status")).to_have_text("Live", timeout=120_000)
    press(page, "Cancel: hold 1 sand")
    expect(queue(page)).to_have_count(0)


def test_a_refused_key_is_named_where_the_goal_stopped(page, run):
    run.refuses.set()
    enter(page, "A goal", "1 sand")
    assert run.process.wait(200) == 3
    expect(page.locator(".banner.fault")).to_contain_text("answered 401")
    go(page, "History")
    expect(page.locator(".list .under").first).to_contain_text("answered 401")
    page.locator(".call .row", has=page.get_by_role("img", name="failed")).click()
    expect(page.locator(".open .fault")).to_contain_text("OPENAI_API_KEY")
