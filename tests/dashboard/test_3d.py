"""The 3D view in a browser, by the pixels that it draws: live, as a replay, and in a report."""

import colorsys
import json
import os
import shutil
import signal
import threading
from collections import Counter
from contextlib import closing
from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image
from playwright.sync_api import expect

from minewright.bridge.messages import Piece
from minewright.bridge.recording import FILE, Camera, Recording
from minewright.cli.dashboard import report
from minewright.game.scene import Scene
from minewright.runner.folder import RunFolder
from minewright.world.embedded import set_scene
from tests.blueprints import nbt, structure
from tests.command import minewright
from tests.dashboard import crew
from tests.dashboard.browser import MARKUP
from tests.dashboard.serving import command, served
from tests.endpoint import able, endpoint
from tests.recordings import answer
from tests.scene import wait_until

COMMANDS = [
    "setblock 0 64 3 magenta_wool",
    "fill -12 58 -12 12 58 12 red_wool",  # Buried, and never dug up.
    "fill -12 60 -12 12 60 12 yellow_wool",  # Buried until the bot digs down.
    "setblock -5 64 0 oak_log",
    "summon cow 4 64 4 {NoAI:1b}",
    "give Minewright dirt 8",
]
FAULTY = f"""async function mineOakLog({{ count }}) {{
  await dig({{ x: 0, y: 64, z: 3 }});
  for (const y of [63, 62, 61]) await dig({{ x: 0, y, z: 1 }});
  await goTo({{ x: 0, y: 61, z: 1 }});
  await bot.waitForTicks(30);
  throw new Error("{MARKUP}");
}}"""
HUES = {"red": 3, "orange": 16, "yellow": 48, "grass": 94, "sky blue": 201, "blue": 214, "magenta": 304}
"""Blue is a lone bot's shirt, sky blue a missing block, and orange the block that is being dug."""


def drawn(page):
    """The strong colours that cover more than a few pixels of the canvas."""
    captions = page.locator(".captions")  # They have a key to the colours.
    captions.evaluate("(it) => { it.style.opacity = 0 }")
    image = Image.open(BytesIO(page.locator("canvas").screenshot())).convert("RGB")
    found = Counter()
    for count, colour in image.getcolors(image.width * image.height):
        hue, saturation, value = colorsys.rgb_to_hsv(*colour)
        for name, wanted in HUES.items():
            found[name] += count * (abs(360 * hue - wanted) < 5 and saturation > 0.5 and value > 110)
    return {name for name, count in found.items() if count > 12}


def expect_drawn(page, *present, without=()):
    wait_until(lambda: (found := drawn(page)) >= set(present) and found.isdisjoint(without), 60)


def first_tick_with(name, run, page):
    """In the replay that is open."""
    passed = 0
    for clip, first, last in answer(run.path, "replays", page.url.rpartition("/")[2])["parts"]:
        for frame in answer(run.path, "clips", clip, 0):
            if first <= frame["t"] <= last and frame.get(name):
                return str(passed + frame["t"] - first)
        passed += last - first
    return pytest.fail(f"No frame has {name}")


@pytest.fixture
def page(page):
    """Small, since the processor draws every pixel."""
    page.set_viewport_size({"width": 440, "height": 520})
    page.emulate_media(reduced_motion="reduce")
    return page


@pytest.fixture(scope="module")
def playing(tmp_path_factory):
    """A run whose model is held up before its first two skills. The first digs a pit, and fails."""
    path = tmp_path_factory.mktemp("3d") / "run"
    run = SimpleNamespace(path=path, gates=[threading.Event(), threading.Event()], asked=0)
    set_scene(path / "world", Scene(ground=63, spawn=(0, 64, 0), commands=COMMANDS))

    def script(messages):
        if messages[1:] and (asked := run.asked) < len(run.gates):
            run.asked += 1
            run.gates[asked].wait(250)
            return f"```js\n{FAULTY}\n```"
        return able(messages)

    flags = ["--dashboard", "--port", 0, "--goal", "1 oak log", "--without", "dry-runs"]
    # No faster: the browser takes the processor, and a walk is given only so much game time to find its way.
    flags += ["--speed", 4, "--difficulty", "peaceful"]
    with endpoint(script) as model, command("run", path, *flags, *model.flags) as (run.process, run.url):
        yield run
        for gate in run.gates:
            gate.set()


@pytest.fixture(scope="module")
def run(playing):
    """That run, killed after the failure, and resumed with a blueprint whose top cannot be had."""
    playing.gates[0].set()
    wait_until(lambda: playing.asked == 2, 120)
    os.killpg(playing.process.pid, signal.SIGKILL)
    playing.process.wait()
    playing.gates[1].set()
    cells = {(0, 0, 0): "dirt", (1, 0, 0): "dirt", (0, 1, 0): "bedrock", (1, 1, 0): "bedrock"}
    (file := playing.path.with_name("wall.nbt")).write_bytes(nbt(structure(cells)))
    minewright("resume", playing.path, "--blueprint", file, "--at=-3,64,-3", status=1)
    report(written := playing.path.with_name("report.html"), playing.path)
    return SimpleNamespace(path=playing.path, report=written.as_uri())


def test_the_live_view_follows_the_bot_underground_and_shows_only_what_it_has_seen(playing, page):
    wait_until(lambda: playing.asked, 200)
    page.goto(playing.url)
    page.get_by_role("link", name="3D", exact=True).click()
    expect(page.locator(".captions")).to_contain_text("0, 64, 0")
    expect(page.locator(".labels")).to_have_text("cow")
    expect_drawn(page, "grass", "blue", "magenta", without=["red", "yellow"])

    playing.gates[0].set()
    expect(page.locator(".captions")).to_contain_text(", 61, ")
    expect(page.locator(".hint")).to_contain_text("Blocks that hide the bot")
    expect(page.locator(".labels")).to_have_text("")
    expect_drawn(page, "blue", "yellow", without=["red"])
    page.get_by_role("button", name="See through").click()
    expect_drawn(page, "grass", without=["blue", "yellow"])


@pytest.mark.parametrize("source", ["server", "report"])
def test_an_attempt_that_failed_before_a_kill_is_replayed_from_history(run, page, source):
    with served(RunFolder.open(run.path)) as url:
        page.goto(f"{url if source == 'server' else run.report}#/history")
        page.get_by_role("link", name="hold 1 oak log").first.click()
        page.locator(".attempt a", has_text="</script>").click()
        page.get_by_role("link", name="Replay this attempt").click()
        expect(page.locator(".theatre > .fault")).to_contain_text(MARKUP)
        slider, captions = page.get_by_role("slider"), page.locator(".captions")
        expect(captions).to_contain_text("0, 64, 0")
        expect_drawn(page, "magenta", "blue", without=["yellow", "orange"])

        slider.fill(end := slider.get_attribute("max"))
        expect(captions).to_contain_text(", 61, ")
        expect_drawn(page, "yellow", "blue", without=["red"])
        slider.fill(digging := first_tick_with("work", run, page))
        expect(captions).to_contain_text("Digging magenta wool")
        expect_drawn(page, "orange", without=["yellow"])

        page.get_by_title("Speed").click(click_count=3)
        expect(page.get_by_title("Speed")).to_have_text("0.25×")  # noqa: RUF001
        page.get_by_role("button", name="Play").click()
        expect(slider).not_to_have_value(digging)
        page.locator(".transport").get_by_role("button", name="Pause").click()
        paused = slider.input_value()
        drawn(page)
        assert slider.input_value() == paused
        slider.fill(str(int(end) - 5))
        slider.press(" ")
        expect(slider).to_have_value(end)
        page.goto("about:blank")


def test_a_blueprints_missing_blocks_are_drawn_and_the_camera_can_be_moved(run, page):
    page.goto(f"{run.report}#/3d")
    expect(page.locator(".captions")).to_contain_text("2 blocks to place")
    expect_drawn(page, "sky blue", "blue")
    for _ in range(12):
        page.locator("canvas").press("ArrowLeft")
    expect(page.get_by_role("button", name="Free")).to_have_attribute("aria-pressed", "true")
    expect_drawn(page, "grass", without=["blue"])
    page.get_by_role("button", name="Behind").click()
    expect_drawn(page, "blue")

    page.goto(f"{run.report}#/history")
    page.get_by_role("link", name="wall.nbt").first.click()
    page.get_by_role("link", name="Replay this goal").click()
    expect(page.locator(".captions")).to_be_visible()
    page.get_by_role("slider").fill(first_tick_with("missing", run, page))
    expect(page.locator(".captions")).to_contain_text("4 blocks to place")


def test_each_bot_of_a_crew_has_its_own_view(page, tmp_path):
    folder = crew.run_of(tmp_path / "crew", crew.story())
    with closing(Recording(folder.path, pytest.fail)) as recording:
        for bot, wool, other in [("Ada", "red_wool", "Bob"), ("Bob", "yellow_wool", MARKUP)]:
            frame = {"t": 0, "pose": [8, 65, 8, 0, 0], "health": 20, "held": None, "work": None}
            frame["others"] = [[1, "player", other, 9, 65, 6, 0, 0.6, 1.8]]
            frame |= {"kinds": [[1, wool, [[0, 0, 0, 1, 1, 1]]]], "blocks": [[0, 4, 0, [0, 256, 1]]]}
            Camera(recording, bot).save([Piece(after=None, frames=f"{json.dumps(frame)}\n", tick=0)])
    with served(folder) as url:
        page.goto(f"{url}#/3d")
        bots = page.get_by_role("navigation", name="Bots")
        expect(page.locator(".labels")).to_have_text("Bob")
        expect_drawn(page, "red", "blue", without=["yellow"])
        bots.get_by_text("Bob").click()
        expect(page.locator(".labels")).to_have_text(MARKUP)
        expect_drawn(page, "yellow", without=["blue"])
        bots.get_by_text("Cyd").click()
        expect(page.locator(".screen")).to_contain_text("Cyd has not been recorded")
        page.goto("about:blank")


def test_it_says_so_when_there_is_no_recording_or_no_webgl(run, page, tmp_path):
    old = shutil.copytree(run.path, tmp_path / "old", ignore=shutil.ignore_patterns(f"{FILE}*", "world"))
    report(tmp_path / "old.html", old)
    page.goto(f"{(tmp_path / 'old.html').as_uri()}#/history")
    page.get_by_role("link", name="wall.nbt").first.click()
    for name in ("Replay this goal", "3D"):
        page.get_by_role("link", name=name).first.click()
        expect(page.locator(".screen")).to_contain_text("This run has no recording")

    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.goto(f"{run.report}#/3d")
    expect(page.locator(".screen")).to_contain_text("This browser has no WebGL 2")
