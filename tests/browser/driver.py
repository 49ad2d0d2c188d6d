"""One person's browser, with the steps that tests share."""

import json
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, expect

ROOT = Path(__file__).parents[2]
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
SCREENSHOTS = ROOT / "screenshots"
SIZES = {"desktop": {"width": 1440, "height": 900}, "phone": {"width": 390, "height": 844}}
PATIENCE = 30_000
SETTINGS = "warcourt.v1.settings"
# A script presses faster than any person means to. test_second_press.py turns the guard on.
QUICK = {"pace": "instant", "confirmIrreversible": False, "guardPresses": False, "sound": False}
IDLE = ("deciding", "handover", "reading", "over")
# With no graphics card, painting is half of what a press costs. A transparent page is still laid
# out and takes presses as ever.
UNPAINTED = """
    window.unpainted = new CSSStyleSheet();
    unpainted.replaceSync("html, dialog:modal, ::backdrop { opacity: 0 }");
    document.adoptedStyleSheets = [unpainted];
"""
# A rule has one impact, so the lesser rules could find nothing that counts.
RUN_AXE = """async () => {
    const lesser = axe._audit.rules.filter(({impact}) => ["minor", "moderate"].includes(impact));
    const rules = Object.fromEntries(lesser.map(({id}) => [id, {enabled: false}]));
    return (await axe.run({rules, resultTypes: ["violations"]})).violations;
}"""

expect.set_options(timeout=PATIENCE)


class App:
    def __init__(self, browser: Browser, url: str, size: str = "desktop", **context):
        self.url = url
        self.size = size
        self.errors = []
        defaults = {
            "base_url": url,
            "viewport": SIZES[size],
            "has_touch": size == "phone",
            "locale": "en-GB",
            "reduced_motion": "reduce",
        }
        self.context = browser.new_context(**defaults | context)
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(
            f"if (origin === {url!r}) localStorage[{SETTINGS!r}] ??= {json.dumps(QUICK)!r}"
        )
        self.context.add_init_script(UNPAINTED)
        self.page = self.context.new_page()
        self.page.screenshot = self.painted()(self.page.screenshot)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        self.page.on("console", self._hear)
        self.page.on("request", self._check_host)

    def _hear(self, message):
        # Chromium logs each refusal and lost connection, which the page handles by design.
        handled = "status of 4" in message.text or "net::ERR_" in message.text
        # It also notes that a header meant for HTTPS does nothing over plain http.
        handled |= message.text.startswith("The Cross-Origin-Opener-Policy header has been ignored")
        if message.type == "error" and not handled and "WebSocket" not in message.text:
            self.errors.append(message.text)

    def _check_host(self, request):
        if request.url.startswith("http") and not request.url.startswith(self.url):
            self.errors.append(f"a request left for another host: {request.url}")

    def api(self, method: str, path: str, body=None):
        """Call the API with this browser's cookies."""
        response = self.context.request.fetch(
            f"/api{path}", method=method, data=body, timeout=4 * PATIENCE
        )
        assert response.ok, response.text()
        return response.json() if response.body() else None

    def open_table(self, game: str, seats=("human", "easy"), **request) -> str:
        """Make a table and go to it. `request` may hold `options`, `seed` or `position`."""
        table = self.api("POST", "/tables", {"game": game, "seats": list(seats), **request})["id"]
        self.page.goto(f"/table/{table}")
        self.settle()
        return table

    @property
    def stage(self):
        return self.page.locator("[data-state]")

    def settle(self, *states: str) -> str:
        """Wait until the table needs this person, or is in one of `states`, and say which."""
        selector = ", ".join(f'[data-state="{state}"]' for state in states or IDLE)
        found = self.page.wait_for_function(
            "selector => document.querySelector(selector)?.dataset.state", arg=selector
        )
        return found.json_value()

    def take_device(self):
        """Settle, and pass the "pass the device" screen if it is up."""
        if self.settle() == "handover":
            self.page.get_by_test_id("take-device").click()
            self.settle("deciding", "over")

    def table(self, query: str = "") -> dict:
        """The API's answer for the table and seat on screen."""
        table, seat = self.stage.evaluate("({dataset}) => [dataset.table, dataset.seat]")
        return self.api("GET", f"/tables/{table}?{f'seat={seat}&' if seat else ''}{query}")

    def actions(self) -> list[str]:
        self.settle()
        return self.table()["actions"]

    def set(self, **settings):
        """Change stored settings, such as `language="it"` or `pace="normal"`, and reload."""
        if not self.page.url.startswith(self.url):
            self.page.goto("/")
        self.store(**settings)
        self.page.reload()

    def store(self, **settings):
        """Change stored settings as another tab would."""
        self.page.evaluate(
            """([key, changes]) => {
                const settings = {...JSON.parse(localStorage.getItem(key)), ...changes};
                localStorage.setItem(key, JSON.stringify(settings));
                dispatchEvent(new StorageEvent("storage", {key}));
            }""",
            [SETTINGS, settings],
        )

    @contextmanager
    def painted(self):
        """For whatever looks at pixels or colours. `page.screenshot` does this by itself."""
        self.page.evaluate("unpainted.disabled = true")
        try:
            yield
        finally:
            self.page.evaluate("unpainted.disabled = false")

    def shot(self, name: str, *sizes: str):
        """Save screenshots/NAME-SIZE.png, at both sizes unless some are named."""
        for size in sizes or SIZES:
            self.page.set_viewport_size(SIZES[size])
            self.page.evaluate(
                "document.fonts.ready.then(() => new Promise(requestAnimationFrame))"
            )
            self.page.screenshot(path=SCREENSHOTS / f"{name}-{size}.png", animations="disabled")
        self.page.set_viewport_size(SIZES[self.size])

    def check_accessibility(self):
        """Fail on anything that axe-core rates serious or critical."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        with self.painted():
            violations = self.page.evaluate(RUN_AXE)
        found = [
            f"{violation['id']}: {node['html'][:160]}\n{node['failureSummary']}"
            for violation in violations
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert not found, "\n".join(found)
