import warnings

import pytest
from playwright.sync_api import expect

from tests.dashboard.browser import CHROMIUM, MISSING, chromium, watched_page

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
    with watched_page(browser) as page:
        yield page


@pytest.fixture
def unsteady_page(browser):
    """For a test in which the server ends, or refuses something."""
    with watched_page(browser, is_unsteady=True) as page:
        yield page


@pytest.fixture(scope="module", autouse=True)
def _own_key(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield
