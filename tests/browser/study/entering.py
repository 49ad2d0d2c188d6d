"""Copies a draft into the editor by tapping, as a person would from a real table."""

from collections import Counter

from playwright.sync_api import expect

import warcourt
from tests.browser.driver import App

# Cheaper than Playwright's own click, which waits for two frames. A tap still hits what is on top.
CENTRE = """(element) => {
    element.scrollIntoView({block: "nearest", container: "nearest"});
    const {x, y, width, height} = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
CENTRE_IF_OFF = f"""([element]) =>
    element && element.ariaPressed !== "true" ? ({CENTRE})(element) : null"""


def played_until(game, round_number, **options):
    """The start of seat 0's turn in a game between `easy` bots."""
    state, bot = warcourt.new_game(game, **options), warcourt.make_bot("easy")
    while True:
        events = []
        state.apply(bot.choose(state.sample(state.player, 0)), events)
        if (
            events
            and events[-1].kind == "turn"
            and state.round >= round_number
            and state.player == 0
        ):
            return state


class Hand:
    """Counts each tap and each key."""

    def __init__(self, app: App):
        self.app, self.page, self.taps = app, app.page, 0

    def tap(self, selector):
        self._tap_at(self.page.locator(selector).evaluate(CENTRE))

    def press(self, target):
        """Leaves alone what is on already, or is not needed at this size."""
        found = self.page.locator(target) if isinstance(target, str) else target
        if point := found.evaluate_all(CENTRE_IF_OFF):
            self._tap_at(point)

    def _tap_at(self, point):
        self.taps += 1
        (self.page.touchscreen.tap if self.app.size == "phone" else self.page.mouse.click)(*point)

    def chip(self, group, name, within=None):
        chips = (within or self.page).locator(f'[role="group"]:has(> span:text("{group}"))')
        self.press(chips.locator(f'button:text-is("{name}")'))

    def type(self, label, number):
        self.taps += 1 + len(str(number))
        self.page.get_by_label(label, exact=True).fill(str(number))

    def select(self, label, value, within=None):
        self.taps += 2
        (within or self.page).get_by_label(label).select_option(value)

    def draft(self, game):
        return self.page.evaluate("JSON.parse(localStorage['warcourt.v1.drafts'])")[game]

    def expect_status(self, text):
        expect(self.page.get_by_test_id("status")).to_contain_text(text)


def enter_scythe(hand: Hand, wanted):
    options = wanted["options"]
    hand.chip("Players", options["players"])
    for seat, pair in enumerate(zip(options["factions"], options["mats"], strict=True)):
        who = f"Seat {seat + 1}" if seat else "You"
        hand.select(f"Faction: {who}", pair[0])
        hand.select(f"Player mat: {who}", pair[1])
    hand.tap('[data-testid="apply"]')
    expect(hand.page.get_by_role("dialog")).to_have_count(0)
    start = hand.draft("scythe")
    steps = {"map": _pieces, "mat": _mats, "cards": _cards}
    for part, step in steps.items():
        hand.press(f'[data-tab="{part}"]')
        for seat, entry in enumerate(wanted["seats"]):
            hand.press(f'[data-seat="{seat}"]')
            step(hand, start["seats"][seat], entry, options["mats"][seat])
        if part == "map":
            gone = [at for at in start["encounter_tokens"] if at not in wanted["encounter_tokens"]]
            standing = [entry["character"] for entry in wanted["seats"]]
            _place(hand, "encounter", [at for at in gone if at not in standing])
            for kind in ("food", "wood", "metal", "oil"):
                piles = {at: pile.get(kind, 0) for at, pile in wanted["resources"].items()}
                _place(hand, kind, list(Counter(piles).elements()))
    hand.press('[data-tab="table"]')
    hand.chip("Whose turn it is", options["factions"][0].title())
    hand.type("Round", wanted["round"])
    tiles = [tile["id"] for tile in warcourt.game("scythe").components()["structure_tiles"]]
    buttons = hand.page.get_by_role("group", name="Structure tile").get_by_role("button")
    hand.press(buttons.nth(tiles.index(wanted["structure_tile"])))


def _place(hand, tool, hexes):
    if hexes:
        hand.press(f'[data-tool="{tool}"]')
    for at in hexes:
        hand.tap(f'[data-hex="{at}"]')


def _pieces(hand, start, entry, _mat):
    _place(
        hand, "character", [] if entry["character"] == start["character"] else [entry["character"]]
    )
    for slot, at in enumerate(entry["mechs"]):
        _place(hand, f"mech{slot + 1}", [at] if at else [])
    for structure, at in entry["structures"].items():
        _place(hand, structure, [at])
    _place(hand, "worker", list((Counter(entry["workers"]) - Counter(start["workers"])).elements()))
    _place(hand, "eraser", list((Counter(start["workers"]) - Counter(entry["workers"])).elements()))


def _mats(hand, _start, entry, mat):
    hand.type("Coins", entry["coins"])
    hand.chip("Power", entry["power"])
    hand.chip("Popularity", entry["popularity"])
    (printed,) = [
        each for each in warcourt.game("scythe").components()["mats"] if each["id"] == mat
    ]
    costs = {column["bottom"]: column["cost"] for column in printed["columns"]}
    if entry["section"] == "factory":
        hand.chip("Last action", "Factory")
    for mark in (
        f"section:{entry['section']}",
        *[f"cube:{cube}" for cube in entry["upgrades"]],
        *[f"cost:{deed}:{costs[deed] - cubes}" for deed, cubes in entry["discounts"].items()],
        *[f"recruit:{deed}" for deed in entry["recruits"]],
    ):
        hand.press(f'[data-mark="{mark}"]')
    for bonus in entry["recruit_bonuses"]:
        hand.chip("Bonuses that", bonus.replace("_", " ").capitalize())
    hand.chip("Stars for combat", entry["combat_stars"])
    hand.chip("Stars for objectives", len(entry["revealed"]))


def _cards(hand, start, entry, _mat):
    known = [card for card in entry["hand"] if card]
    for card in known:
        hand.tap(f'[data-add="{card}"]')
    spare = max(len(start["hand"]), len(known)) - len(entry["hand"])
    for _ in range(abs(spare)):
        hand.tap(f'[aria-label="A hidden combat card: one {"fewer" if spare > 0 else "more"}"]')
    for card in [*entry["objectives"], *entry["revealed"]]:
        hand.chip("Objectives that you know", card)
    for card in entry["revealed"]:
        hand.tap(f'[data-objective="{card}"] + label')
    for card in entry["factory_cards"]:
        hand.chip("Factory card", card)


def enter_voltrine(hand: Hand, wanted):
    for seat, side in enumerate(wanted["sides"]):
        for zone in ("hand", "court", "walls", "backstage"):
            for slot, card in enumerate(side[zone]):
                _card(hand, f"{seat}:{zone}{slot + 1}", card)
        for _ in range(2 - len(side["hand"])):
            _card(hand, f"{seat}:hand{len(side['hand']) + 1}", None)
    for cell, value in enumerate(filter(None, wanted["gardens"])):
        _card(hand, f"cell{cell + 1}", {"value": value, "up": True})
    hand.press('[data-tab="counters"]')
    labels = {"losses": "Protagonists lost", "bonus": "Bonus actions", "tokens": "Reveal tokens"}
    for seat, side in enumerate(wanted["sides"]):
        panel = hand.page.locator("section").get_by_role("group", name=f"Player {seat + 1}")
        for counter, label in labels.items():
            hand.chip(label, side[counter], panel)
        for decree in side["decrees_used"]:
            hand.chip("Decrees used", decree.replace("_", " ").title(), panel)
        for piece in side["reserve"]:
            hand.select("Add to the Workshop", piece, panel)
    hand.type("Turn number", wanted["turn"])


def _card(hand, spot, card):
    button = hand.page.locator(f'[data-spot="{spot}"]')
    lying = button.get_attribute("aria-label").rpartition(": ")[2]
    if lying == ("empty" if card is None else "a hidden card" if card["value"] is None else ""):
        return
    hand.press(button)
    hand.tap(f'[data-value="{card["value"] or "unknown" if card else "none"}"]')
    if card and card["up"] == bool(button.locator(".veiled, .back").count()):
        hand.press(button)
        hand.tap('[data-testid="face-up"]')
