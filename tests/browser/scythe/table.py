"""A player at the Scythe table, who uses only what the page offers: by mouse, finger or keys."""

import os
import random
import re

from playwright.sync_api import expect

from tests.games.scythe.positions import position

MOST_TAB_STOPS = 80
# The focus lands on a decision's first answer, and a keyboard player stays near it.
NEARBY = 3
# Resolves once the page has drawn the answer to a press and needs this person again.
NEXT_STATE = """async () => {
    const idle = ['deciding', 'handover', 'reading', 'over'];
    const state = () => document.querySelector('[data-state]')?.dataset.state;
    do await new Promise((resolve) => setTimeout(resolve, 2)); while (!idle.includes(state()));
}"""

SCREEN = """() => [
    document.querySelector('[data-state]').dataset.state,
    Boolean(document.querySelector('[data-testid="confirm"]')),
    [...document.querySelectorAll('[data-offer]')].map((element) => element.dataset.offer),
]"""
FREE_PRESSES = 12
SHORT_TURNS = "top:(coins|power|popularity)"
PREFERRED = [
    "continue|commit|ability|objective:|option:|factory:|flag|trap:|rearm",
    "to:|produce:|pay:|fight:|retreat:|discard:|(gain|upgrade|deploy|build|enlist):.*:",
    "unit:|gain:|upgrade:|deploy:|build:|enlist:",
    "top:",
    "bottom",
    "done|end_turn|section:",
]


class Table:
    def __init__(self, app, keyboard=False):
        self.app = app
        self.page = app.page
        self.keyboard = keyboard

    @classmethod
    def at(cls, app, *seats, bots=None, **fields):
        """A position, with a person in every seat unless `bots` takes all but the first."""
        kinds = ["human"] + [bots or "human"] * (len(seats) - 1)
        app.open_table("scythe", kinds, position=position(*seats, **fields))
        app.take_device()
        return cls(app)

    @property
    def view(self):
        return self.app.table()["view"]

    @property
    def prompt(self):
        return self.page.get_by_test_id("prompt")

    def part(self, name):
        return self.page.locator(f'[data-part="{name}"]')

    def offer(self, key):
        return self.page.locator(f'[data-offer="{key}"]').first

    def offers(self, selector="[data-offer]"):
        return self.page.eval_on_selector_all(selector, "all => all.map(e => e.dataset.offer)")

    def use(self, control):
        """Press a control as this player does, and wait for what follows."""
        if self.keyboard:
            self._tab_to(control)
            self.page.keyboard.press("Enter")
        elif self.app.size == "phone":
            control.tap()
        else:
            control.click()
        self.page.wait_for_function(f"({NEXT_STATE})().then(() => true)")

    def press(self, keys):
        """Press the offers named in one string."""
        for key in keys.split():
            self.use(self.offer(key))

    def _tab_to(self, control):
        """The fewest presses of Tab or Shift+Tab that bring the focus to a control."""
        for _ in range(MOST_TAB_STOPS):
            side = control.evaluate(
                """e => e === document.activeElement ? 0
                    : e.compareDocumentPosition(document.activeElement) & 4 ? -1 : 1"""
            )
            if side == 0:
                return
            self.page.keyboard.press("Tab" if side > 0 else "Shift+Tab")
        raise AssertionError(f"the keyboard cannot reach {control}")

    def picture(self, name, *sizes):
        """Screenshots are slow and prove nothing, so they wait for WARCOURT_SCREENSHOTS=1."""
        if os.environ.get("WARCOURT_SCREENSHOTS"):
            self.app.shot(f"scythe-{name}", *sizes)

    def tooltip(self, control):
        control.hover(force=True)
        return self.page.get_by_role("tooltip")

    def expect_score_sheet(self):
        """The sheet is up, and its totals are the server's scores in order of rank."""
        result = self.app.table()["result"]
        ranked = sorted(zip(result["ranks"], result["scores"], strict=True))
        totals = self.page.get_by_test_id("score-sheet").locator('[data-row="total"] td')
        expect(totals).to_have_text([str(score) for _, score in ranked])
        return result

    def expect_log(self, sentence):
        expect(self.page.get_by_test_id("log")).to_contain_text(sentence)

    def play_to_the_end(self, seed):
        """Press whatever glows until the game is over. Soon it prefers short turns, for speed."""
        rng = random.Random(seed)
        pressed = []
        while True:
            state, asking, offers = self.page.evaluate(SCREEN)
            if state == "over":
                return
            if asking:
                self.use(self.page.get_by_test_id("confirm"))
            else:
                kinds = PREFERRED if len(pressed) < FREE_PRESSES else [SHORT_TURNS, *PREFERRED]
                pressed.append(_choose(offers, kinds, rng, NEARBY if self.keyboard else None))
                self.press(pressed[-1])


def _choose(offers, kinds, rng, among):
    """Any offer of the most pressing kind: an action is finished before the turn is ended."""
    for kind in kinds:
        if fitting := [key for key in offers if re.match(kind, key)]:
            return rng.choice(fitting[:among])
    raise AssertionError(f"nothing on the table moves the game on: {offers}")
