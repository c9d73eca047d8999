import warnings

import pytest
from playwright.sync_api import expect

from tests.dashboard.browser import CHROMIUM, MISSING, chromium

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        warnings.warn(MISSING, stacklevel=1)
        pytest.skip(MISSING)
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    """Whatever the test does, nothing may go wrong in the page, and no text may turn into markup."""
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    yield page
    assert page.evaluate("[window.hacked, document.images.length]") == [None, 0]
    assert faults == []
    page.close()
