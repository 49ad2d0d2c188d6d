"""Browser tests drive Chromium against a real server, and fail on any error in the console."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.driver import App
from tests.browser.server import Server
from tests.sharing import shared


# Playwright keeps an event loop running, so it must stop before other folders need their own.
@pytest.fixture
def browser(request):
    whole = bool(request.node.get_closest_marker("whole_chromium"))
    playwright = shared("playwright", sync_playwright)
    return shared(("chromium", whole), lambda: launch(playwright, whole))


@pytest.fixture
def server(tmp_path_factory):
    return shared("server", lambda: Server(tmp_path_factory.mktemp("server")))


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
