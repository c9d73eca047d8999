"""Headless Chromium, kept off the network."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
MISSING = "Chromium is not on PATH, so the dashboard's pages are not tested. Install the package `chromium`."
MARKUP = "</script><script>window.hacked = 1</script><img src=x onerror='window.hacked = 1'>"
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@contextmanager
def watched_page(browser, *, is_unsteady=False):
    """Nothing may go wrong in it, and no text may turn into markup. An unsteady one's requests may fail."""

    def note(message):
        is_excused = is_unsteady and message.text.startswith(("Failed to load resource", "Access to fetch"))
        if message.type == "error" and not is_excused:
            faults.append(message.text)

    with browser.new_context() as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", note)
        yield page
        assert page.evaluate("[window.hacked, document.images.length]") == [None, 0]
        assert not faults, faults


def figure(page, label):
    return page.locator(".figure", has=page.get_by_text(label, exact=True)).locator("b")
