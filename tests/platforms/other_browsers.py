"""A window of Firefox or of WebKit, Safari's engine, with a mouse. Both browsers call home, so
open them only where there is no way out."""

import base64
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.driver import SCREENSHOTS

PATIENCE = 60
DOUBLE_CLICK = 0.7
SIZE = {"width": 1366, "height": 850}
# A point at which a click would reach the element: cards and pieces overlap.
FREE_POINT = """
    const target = document.querySelector(arguments[0]);
    if (!target) return null;
    target.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = target.getBoundingClientRect();
    const parts = [0.5, 0.3, 0.7, 0.1, 0.9];
    return parts
        .flatMap(down => parts.map(along => [x + along * width, y + down * height].map(Math.round)))
        .find(point => target.contains(document.elementFromPoint(...point)));
"""


class Window:
    """What the two drivers have in common. Each adds `go`, `run`, `_click_at` and `_picture`."""

    _last_click = (0, 0, 0)

    def until(self, script, *arguments):
        """The first truthy answer of a script."""
        deadline = time.monotonic() + PATIENCE
        while not (answer := self.run(script, *arguments)):
            if time.monotonic() > deadline:
                self.shot("stuck")
                raise AssertionError(f"never true of {arguments}: {script}")
            time.sleep(0.02)
        return answer

    def has(self, selector):
        return self.run("return !!document.querySelector(arguments[0])", selector)

    def click(self, selector):
        x, y = self.until(FREE_POINT, selector)
        last_x, last_y, when = self._last_click
        # The page ignores the second half of a double click, as it should.
        if abs(x - last_x) < 10 and abs(y - last_y) < 10:
            time.sleep(max(0, when + DOUBLE_CLICK - time.monotonic()))
        self._click_at(x, y)
        self._last_click = (x, y, time.monotonic())

    def shot(self, name):
        path = SCREENSHOTS / "platforms" / f"{type(self).__name__.lower()}-{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(self._picture()))


class Firefox(Window):
    def __init__(self, driver):
        self._driver = driver
        self.go = driver.navigate

    def run(self, script, *arguments):
        return self._driver.execute_script(script, arguments, sandbox=None)

    def _click_at(self, x, y):
        mouse = self._driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y).click().perform()

    def _picture(self):
        return self._driver.screenshot(full=False)


class WebKit(Window):
    def __init__(self, driver):
        self._driver = driver
        self.go = driver.get
        self.run = driver.execute_script
        self._picture = driver.get_screenshot_as_base64

    def _click_at(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(home: Path):
    command = ("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home)
    with _running(*command, env=os.environ | {"HOME": str(home)}):
        driver = Marionette()
        driver.start_session(timeout=PATIENCE)
        driver.set_window_rect(**SIZE)
        yield Firefox(driver)
        driver.delete_session()


@contextmanager
def webkit(home: Path):
    screen = ("Xvfb", "-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1400x900x24")
    with _running(*screen, stdout=subprocess.PIPE, text=True) as display:
        env = os.environ | {
            "DISPLAY": f":{display.stdout.readline().strip()}",
            "HOME": str(home),
            "LIBGL_ALWAYS_SOFTWARE": "1",
        }
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        # Given its driver, Selenium looks for no download and sends no usage figures.
        service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver", env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(**SIZE)
            yield WebKit(driver)
