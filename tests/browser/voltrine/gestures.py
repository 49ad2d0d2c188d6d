"""Plays Voltrine's actions as a person would: by mouse, by finger or by keyboard."""

from itertools import cycle

from tests.browser.driver import IDLE
from tests.browser.finger import drag_by_finger
from tests.browser.layout import PICKS, check_layout
from tests.browser.steps import easy_move
from tests.games.voltrine.scenes import scene

CONFIRM = '[data-action="confirm"]'
ANSWERS = ("done", "pass", "call_off", "end_turn", "intercept", "confirm")
BUSY = '[data-part="dock"][aria-busy="true"]'


def spot(name):
    return f'[data-spot="{name}"]'


def button(action):
    return f'[data-action="{action}"]'


def _own(view, place):
    if place.startswith("gardens"):
        return spot(f"cell{view['gardens'].index(int(place.removeprefix('gardens'))) + 1}")
    return spot(f"own.{place}")


def _arranging(view, zone, order):
    """The swaps that lead to an order, each begun from a slot that holds a card."""
    cards, now, presses = view["sides"][view["seat"]][zone], ["1", "2", "3"], []
    for slot in range(3):
        other = now.index(order[slot])
        held = [index for index in (slot, other) if cards[int(now[index]) - 1]]
        if other != slot and held:
            presses += [spot(f"own.{zone}{i + 1}") for i in (held[0], slot + other - held[0])]
        now[slot], now[other] = now[other], now[slot]
    return [*presses, f'[data-action^="arrange_{zone}"]']


def presses_for(view, action):
    """What to press, in order, leaving out any confirmation."""
    kind, first, second = [*action.split(":"), "", ""][:3]
    match kind:
        case "pick" | "discard":
            return [_own(view, first)]
        case "redeploy" if second == "gardens":
            return [_own(view, first), button(action)]
        case "deploy" | "redeploy":
            return [_own(view, first), _own(view, second)]
        case "create_hero" | "replace_hero":
            return [_own(view, first), spot("own.hero")]
        case "reveal":
            return [spot("own.tokens"), _own(view, first)]
        case "reveal_enemy":
            return [spot("own.tokens"), spot(f"foe.{first}")]
        case "attack":
            return [_own(view, first), spot(f"foe.{second}")]
        case "strike":
            return [spot("own.hero"), spot(f"foe.{first}")]
        case "spy":
            return [_own(view, first), button(action)]
        case "craft":
            return [_own(view, first), button("craft"), button(action)]
        case "equip":
            index = view["sides"][view["seat"]]["reserve"].index(first)
            return [spot(f"own.reserve{index + 1}"), _own(view, second)]
        case "infiltrate":
            return [spot("own.infiltration"), _own(view, first)]
        case "victim":
            return [spot(f"foe.{first}")]
        case "total_war" | "peace_treaty":
            return [spot(f"own.{kind}")]
        case "arrange_walls" | "arrange_court":
            return _arranging(view, kind.removeprefix("arrange_"), first)
    return [button(action)]


def check_table(app, name, **views):
    """The layout check, by which every zone of the field must also be in view."""
    check_layout(app, f"voltrine-{name}", f"{PICKS}, .zone, .workshop", **views)


def check_table_as_it_is(app, name):
    """The same at the present size and in English, which is quick enough for every step."""
    size = "{width}x{height}".format(**app.page.viewport_size)
    check_table(app, name, sizes=[size], languages=["en"])


class Player:
    """Clicks, or taps on a phone. With `keys`, uses nothing but Tab and Enter."""

    def __init__(self, app, keys=False):
        self.app = app
        self.page = app.page
        self.keys = keys
        self.sides = cycle([6, 36, 66])

    def sit(self, own=None, foe=None, seats=("human", "human"), names=(), **rest):
        self.app.open_table("voltrine", seats, names=list(names), position=scene(own, foe, **rest))
        self.app.take_device()
        return self

    def at(self, name):
        return self.page.locator(spot(name))

    def part(self, name):
        return self.page.locator(f'[data-part="{name}"]')

    def press(self, selector):
        target = self.page.locator(selector)
        if self.keys:
            return self._tab_to(target)
        # Hand cards overlap, but each one's left edge is free.
        position = {"x": 8, "y": 20} if ".hand" in selector else None
        if self.app.size == "phone" and any(word in selector for word in ANSWERS):
            # These share a corner, where two quick taps on one point would be a double tap.
            position = {"x": next(self.sides), "y": 20}
        return (target.tap if self.app.size == "phone" else target.click)(position=position)

    def _tab_to(self, target):
        handle = target.element_handle()
        way = """goal => goal === document.activeElement ? 'Enter'
            : document.activeElement.compareDocumentPosition(goal) & 4 ? 'Tab' : 'Shift+Tab'"""
        for _ in range(60):
            key = handle.evaluate(way)
            self.page.keyboard.press(key)
            if key == "Enter":
                return
        raise AssertionError(f"Tab never reaches {target}")

    def drag(self, source, target):
        """With a real finger on a phone, so that a page that scrolled instead would fail."""
        boxes = [self.at(name).bounding_box() for name in (source, target)]
        start, end = [
            {"x": box["x"] + box["width"] / 3, "y": box["y"] + box["height"] / 2} for box in boxes
        ]
        if self.app.size == "phone":
            drag_by_finger(self.page, start, end)
        else:
            self.page.mouse.move(**start)
            self.page.mouse.down()
            self.page.mouse.move(**end, steps=3)
            self.page.mouse.up()

    def play(self, actions):
        for action in actions.split():
            self.perform(self.app.table(), action)
        return self

    def perform(self, table, action):
        assert action in table["actions"], f"{action} is not among {table['actions']}"
        for selector in presses_for(table["view"], action):
            self.press(selector)
        self.confirm()
        self.wait(past=table["seq"])

    def confirm(self):
        """Go ahead with whatever asks: the dock's preview, or the warning at the end of a turn."""
        asking = f'{CONFIRM}:not({BUSY} *), [data-testid="confirm"]'
        if self.page.locator(asking).count():
            self.press(asking)

    def wait(self, past=-1):
        """Until the table, beyond step `past`, needs this person, who takes the device if asked."""
        idle = """([busy, past, states]) => {
            const {state, seq} = document.querySelector('[data-state]')?.dataset ?? {};
            const waiting = seq <= past || document.querySelector(busy);
            return !waiting && states.includes(state) && state;
        }"""
        if self.page.wait_for_function(idle, arg=[BUSY, past, IDLE]).json_value() == "handover":
            self.press('[data-testid="take-device"]')
            self.app.settle("deciding", "over")

    def play_like_easy(self, decisions):
        """Stops early if the game ends."""
        for _ in range(decisions):
            table = self.app.table()
            if table["result"]:
                return
            self.perform(table, easy_move(table))

    @property
    def view(self):
        return self.app.table()["view"]

    def values(self, seat, zone):
        return [card and card["value"] for card in self.view["sides"][seat][zone]]
