import shutil

import pytest

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.session import Session
from starcombat_tui.storage.saved import free_path

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture
def start():
    """A saved fight, from an example's name or a file."""
    sessions = []

    def start(scenario):
        sessions.append(session := Session.start(scenario_file(str(scenario)), 2))
        session.save_as(free_path(session.name))
        return session

    yield start
    for session in sessions:
        session.close()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := next(filter(None, map(shutil.which, _BROWSERS)), None)):
        pytest.skip("Chromium is not on the PATH, so the players' page is not tested in a browser.")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--no-proxy-server"]
    with sync_playwright() as driver:
        yield (launched := driver.chromium.launch(executable_path=chromium, args=quiet))
        launched.close()
