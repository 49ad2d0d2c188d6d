"""Browser tests drive Chromium against a real server, and fail on any error in the console."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import App
from tests.browser.server import PLAIN_NAME, Server

# A full Chromium spends about a second of CPU on the address bar of each new window. This flag
# replaces Playwright's own, so it repeats the features that matter from there.
UNWANTED_FEATURES = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,"
    "LensOverlay,MediaRouter,OptimizationHints,PaintHolding,PreconnectToSearch,Translate,"
    "NetworkTimeServiceQuerying,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync"
)
PLAIN_NAME_IS_LOOPBACK = f"--host-resolver-rules=MAP {PLAIN_NAME} 127.0.0.1"


def find_chromium():
    """None leaves the choice to Playwright, which then uses its own download."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("WARCOURT_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


# Playwright keeps an event loop running, so it must stop before other tests need their own.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=find_chromium(), args=[UNWANTED_FEATURES, PLAIN_NAME_IS_LOOPBACK]
        )
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server"))
    yield running
    running.stop()


@pytest.fixture
def new_app(browser, server):
    """Opens another person's browser: `new_app("phone", locale="it")`."""
    opened = []

    def open_app(size="desktop", url=None, **context):
        opened.append(App(browser, url or server.url, size, **context))
        return opened[-1]

    yield open_app
    for app in opened:
        app.context.close()
    errors = [error for app in opened for error in app.errors]
    assert not errors, "\n".join(errors)


@pytest.fixture
def app(new_app):
    return new_app()


@pytest.fixture
def phone(new_app):
    return new_app("phone")
