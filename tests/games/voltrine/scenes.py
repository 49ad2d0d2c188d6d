"""Sets up Voltrine positions in a line or two, and plays them by action name.

A zone is written as its cards, with `-` for an empty slot. A card is its value, then any of:
`^` face up, `!` seen but face down, `m` masked, `d8` disguised as 8, `+2` or `-1` poisoned.
"""

import re

import warcourt

CARD = re.compile(r"(\d+)([\^!]?)(m?)(?:d(\d+))?([+-]\d)?")
COUNTERS = {"bonus": 1, "tokens": 3, "losses": 0, "reserve": [], "decrees_used": []}


def scene(a=None, b=None, *, gardens="", deck="", heroes=False, max_turns=200, **fields):
    """A position on seat 0's turn. A side with no `court` gets two hidden protagonists.

    `deck` gives the top cards; every card not mentioned lies below them.
    """
    sides = [_side(a or {}), _side(b or {})]
    laid, top = [[int(word) for word in text.split()] for text in (gardens, deck)]
    rest = [*range(1, 16), *range(1, 16)]
    for side in sides:
        cards = [*side["hand"], *side["court"], *side["walls"], *side["backstage"], side["hero"]]
        for card in filter(None, cards):
            rest.remove(card["value"])
    for value in laid + top:
        rest.remove(value)
    for side in sides:
        if not any(side["court"]):
            side["court"] = [{"value": rest.pop()}, {"value": rest.pop()}, None]
    heroes = heroes or any(side["hero"] for side in sides)
    nothing = dict.fromkeys(["held", "source", "target", "picked"])
    return {
        "game": "voltrine",
        "format": 1,
        "options": {"players": 2, "heroes": heroes, "max_turns": max_turns},
        "player": 0,
        "active": 0,
        "turn": 3,
        "decision": {"kind": "turn", "left": 0, "moved": [], **nothing},
        "main_action": True,
        "used": [],
        "conspiracy": None,
        "sides": sides,
        "gardens": laid + [None] * (9 - len(laid)),
        "deck": top + rest,
        "rng": [1, 2, 3, 4],
        "ending": None,
        "forfeits": [],
        **fields,
    }


def _card(word):
    if word == "-":
        return None
    value, facing, mask, disguise, poison = CARD.fullmatch(word).groups()
    card = {"value": int(value), "up": facing == "^", "seen": facing != "", "mask": mask != ""}
    return card | {"disguise": disguise and int(disguise), "poison": int(poison or 0)}


def _side(given):
    side = {name: given.get(name, default) for name, default in COUNTERS.items()}
    side["hand"] = [_card(word) for word in given.get("hand", "").split()]
    for zone in ("court", "walls", "backstage"):
        cards = [_card(word) for word in given.get(zone, "").split()]
        side[zone] = cards + [None] * (3 - len(cards))
    side["hero"] = _card(given.get("hero", "-"))
    side["heroes_fielded"] = given.get("heroes_fielded", int("hero" in given))
    assert given.keys() <= side.keys(), f"a side has no {given.keys() - side.keys()}"
    return side


def written(card):
    """A card of a view, in the notation above; `?` if its value is unknown."""
    if card is None:
        return "-"
    facing = "^" if card["up"] else "!" if card["seen"] else ""
    disguise = f"d{card['disguise']}" if card["disguise"] else ""
    poison = f"{card['poison']:+}" if card["poison"] else ""
    return f"{card['value'] or '?'}{facing}{'m' * card['mask']}{disguise}{poison}"


class Table:
    """A state with short ways to play it and look at it."""

    def __init__(self, state):
        self.state = state
        self.log = []

    def play(self, names):
        for name in names.split():
            self.state.apply(self.state.action_id(name), self.log)
        return self

    def conspire(self, names=""):
        """Declare, let the defender pass, and go on with `names`."""
        self.play("conspire")
        return self.play(("pass " if self.asks == "react" else "") + names)

    def fork(self):
        return Table(self.state.clone())

    def explain(self, name):
        return self.state.explain(self.state.action_id(name))

    def refusal(self, name):
        return self.explain(name).get("refusal")

    def legal(self, prefix=""):
        names = map(self.state.action_name, self.state.legal_actions())
        return [name for name in names if name.startswith(prefix)]

    def zone(self, seat, zone, viewer="all"):
        view = self.state.open_view() if viewer == "all" else self.state.view(viewer)
        cards = view["sides"][seat][zone]
        return " ".join(map(written, cards if isinstance(cards, list) else [cards]))

    def notebook(self, zone, viewer=0):
        cards = self.state.view(viewer)["sides"][1 - viewer][zone]
        return [card["notebook"] for card in (cards if zone != "hero" else [cards]) if card]

    def heard(self, seat, kind=None):
        return [event.heard_by(seat) for event in self.log if kind in (None, event.kind)]

    @property
    def view(self):
        return self.state.open_view()

    @property
    def a(self):
        return self.view["sides"][0]

    @property
    def b(self):
        return self.view["sides"][1]

    @property
    def asks(self):
        return self.view["decision"]["kind"]

    @property
    def gardens(self):
        return [value for value in self.view["gardens"] if value]

    @property
    def dominant(self):
        return self.view["balance"]["dominant"]

    @property
    def costs(self):
        return [event["cost"] for event in self.heard(None, "paid")]

    @property
    def ending(self):
        result = self.state.result()
        return result.winners, result.reason


def table(a=None, b=None, **rest):
    return Table(warcourt.from_position(scene(a, b, **rest)))


def opening(a, b, **rest):
    """The picks, with these two hands."""
    position = scene({"hand": a}, {"hand": b}, turn=0, **rest)
    for side in position["sides"]:
        position["deck"] += [card["value"] for card in side["court"] if card]
        side |= {"court": [None] * 3, "bonus": 3}
    position["decision"]["kind"] = "pick"
    return Table(warcourt.from_position(position))
