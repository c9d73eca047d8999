"""Makes the README's animation from a real run: python -m docs.animate [RUN]

With no RUN it plays one, with no model. It needs Chromium.
"""

import sys
import tempfile
from collections.abc import Iterator
from io import BytesIO
from itertools import product
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

import minewright
from minewright.cli.dashboard import report
from minewright.journal import events
from minewright.journal.store import Reader
from tests.blueprints import nbt, structure
from tests.dashboard.browser import chromium
from tests.recordings import answer

OUT = Path(__file__).parent / "images/3d-view.webp"
FRAME_MILLISECONDS = 80
CARD = {"x": 10, "y": 53, "width": 880, "height": 537}
HUT = {
    (x, y, z): "acacia_planks" if y == 2 else "cobblestone"
    for x, y, z in product(range(4), range(3), range(4))
    if y == 2 or ({x, z} & {0, 3} and (x, z) != (1, 0))
}


def play(run: Path) -> None:
    (hut := run.with_name("hut.nbt")).write_bytes(nbt(structure(HUT)))
    options = {"model": "none", "seed": 2, "speed": 4, "difficulty": "peaceful"}
    assert minewright.run(run, goals="stone pickaxe", blueprint=hut, **options).ok


def last_tick(run: Path, event: int, deed: str) -> int:
    """Where in its replay the bot last begins to dig, or to place."""
    found = passed = 0
    for clip, first, last in answer(run, "replays", event)["parts"]:
        for frame in answer(run, "clips", clip, 0):
            if first <= frame["t"] <= last and deed in (frame.get("work") or ()):
                found = passed + frame["t"] - first
        passed += last - first
    return found


def frames(page: Page, address: str, end: int, count: int, *, is_fast: bool) -> Iterator[Image.Image]:
    page.goto(address)
    page.clock.resume()
    page.locator(".captions").wait_for()
    ticks = count * FRAME_MILLISECONDS // 50 * (4 if is_fast else 1)
    page.get_by_role("slider").fill(str(max(0, end - ticks)))
    page.get_by_role("slider").blur()
    if is_fast:
        page.get_by_title("Speed").click()
    else:  # The bot builds from inside, and it is the hut that should be seen.
        page.get_by_role("button", name="Free").click()
    page.wait_for_timeout(2000)
    # The page's clock is stepped, so that the picture moves evenly however slowly it is drawn.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    page.get_by_role("button", name="Play").dispatch_event("click")
    for _ in range(count):
        page.clock.fast_forward(FRAME_MILLISECONDS)
        if not is_fast and (through := page.get_by_role("button", name="See through", pressed=True)).count():
            through.dispatch_event("click")
            page.clock.fast_forward(20)
        yield Image.open(BytesIO(page.screenshot(clip=CARD)))


def animate(run: Path, scratch: Path) -> None:
    report(file := scratch / "report.html", run)
    journal = Reader(run / "run.db")
    hut = journal.ids(events.GoalStarted)[-1]
    attempts = list(journal.entries(events.SkillStarted, after=hut))
    images: list[Image.Image] = []
    with chromium() as browser:
        page = browser.new_page(
            viewport={"width": 900, "height": 600}, device_scale_factor=0.85, reduced_motion="reduce"
        )
        page.clock.install()
        address = f"{file.as_uri()}#/3d/replay/{hut}"
        for item, count in [("_log", 45), ("cobblestone", 30)]:
            attempt = next(it.id for it in attempts if item in str(it.event.goal))
            end = last_tick(run, attempt, "dig")
            images += frames(page, f"{address}/{attempt}", end, count, is_fast=True)
        images += frames(page, address, last_tick(run, hut, "place") + 20, 90, is_fast=False)
    images[0].save(
        OUT, save_all=True, append_images=images[1:], duration=FRAME_MILLISECONDS, quality=36, method=6
    )
    print(f"Wrote {OUT} ({OUT.stat().st_size / 1e6:.2f} MB)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        run = Path(sys.argv[1] if sys.argv[1:] else Path(folder, "run"))
        if not sys.argv[1:]:
            play(run)
        animate(run, Path(folder))
