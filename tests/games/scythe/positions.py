"""Sets up a Scythe position in a few lines, and plays actions by name.

    game = scene(
        seat("nordic", mechs={"speed": "D4"}, power=7, hand=[3]),
        seat("saxony", character="E4"),
        resources={"E4": {"food": 3}},
    )
    game.play("section:move top:move unit:mech:D4 to:E4 done")

`position` takes the same arguments and returns the JSON.
"""

from collections import Counter

import pytest

import warcourt
from tests.games.scythe import printed
from tests.games.scythe.printed import (
    ASSETS,
    BOTTOMS,
    COMBAT_DECK,
    FACTIONS,
    FACTORY_CARDS,
    MATS,
)

# Objectives that a scene is least likely to meet by accident come first.
_SPARE_OBJECTIVES = [19, 16, 14, 9, 20, 23, 18, 21, 1, 2, 3, 4, 10, 11, 12, 13, 5]
_SPARE_MATS = ["industrial", "engineering", "patriotic", "mechanical", "agricultural"]
_SPARE_MATS += ["militant", "innovative"]


def seat(faction, mat=None, **edits):
    """A seat at its starting values, but with an empty hand. `edits` are its position fields.

    Shorthands: `mechs` may be {ability: hex}; a Trap may be (hex, penalty), which is armed;
    `discounts`, `recruit_bonuses` and `objectives` are completed to fit the other fields.
    """
    return {"faction": faction, "mat": mat, **edits}


def position(*seats, active=0, encounter=None, deck=None, seed=0, **fields):
    """A position at the start of `active`'s turn. `fields` are options or position fields.

    The edition is `tournament` unless given. `encounter` is the card that will be turned up,
    and `deck` the combat cards left to draw: all the others are discarded.
    """
    known = warcourt.game("scythe").options["properties"]
    options = {name: fields.pop(name) for name in list(fields) if name in known}
    spare = [mat for mat in _SPARE_MATS if all(mat != each["mat"] for each in seats)]
    factions = [each["faction"] for each in seats]
    mats = [each["mat"] or spare.pop(0) for each in seats]
    sets = [FACTIONS[name]["set"] for name in factions] + [MATS[name]["set"] for name in mats]
    options = {"edition": "tournament", "invaders": "invaders" in sets, **options}
    state = warcourt.new_game(
        "scythe", seed=seed, players=len(seats), factions=factions, mats=mats, **options
    )
    built = state.to_position()

    named = [card for each in seats for card in _objectives_named(each)]
    peace = options.get("triumphs") == "peace"
    objectives = [card for card in _SPARE_OBJECTIVES if card not in named + [23] * peace]
    for entry, edits, mat in zip(built["seats"], seats, mats, strict=True):
        _edit_seat(entry, {**edits, "mat": mat}, objectives, peace)
    built["turn"]["seat"] = built["tasks"][0]["seat"] = active
    kept = [entry["factory_card"] for entry in built["seats"] if entry["factory_card"]]
    unkept = [card for card in FACTORY_CARDS if card not in kept]
    built["factory_pile"] = unkept[: len(seats) + 1 - len(kept)]
    if encounter is not None:
        cards = printed.deck("encounters", options.get("promos", False))
        built["encounters_seen"] = [card for card in cards if card != encounter]
    if deck is not None:
        held = [card for entry in built["seats"] for card in entry["hand"]]
        built["combat_discards"] = sorted((Counter(COMBAT_DECK) - Counter(held + deck)).elements())
    return updated(built, fields)


def updated(entry, edits):
    assert set(edits) <= set(entry), f"no such field: {set(edits) - set(entry)}"
    entry.update(edits)
    return entry


def _objectives_named(edits):
    return list(dict.fromkeys(edits.get("objectives", []) + edits.get("revealed_objectives", [])))


def _edit_seat(entry, edits, spare_objectives, refill):
    count = len(entry["objectives"]) + (refill and bool(edits.get("revealed_objectives")))
    updated(entry, {"hand": [], **edits})
    if isinstance(entry["mechs"], dict):
        abilities = FACTIONS[entry["faction"]]["mech_abilities"]
        entry["mechs"] = list(updated(dict.fromkeys(abilities), entry["mechs"]).values())
    entry["traps"] = [
        {"hex": trap[0], "armed": True, "known": False, "penalty": trap[1]}
        if isinstance(trap, tuple)
        else trap
        for trap in entry["traps"]
    ]
    columns = MATS[entry["mat"]]["columns"]
    slots = [column["bottom"] for column in columns for _ in range(column["slots"])]
    discounts = edits.get("discounts") or Counter(slots[: len(entry["upgrades"])])
    entry["discounts"] = {action: discounts.get(action, 0) for action in BOTTOMS}
    entry["recruit_bonuses"] = edits.get("recruit_bonuses", ASSETS[: len(entry["recruits"])])
    entry["objectives"] = _objectives_named(edits)
    while len(entry["objectives"]) < count:
        entry["objectives"].append(spare_objectives.pop(0))


def scene(*seats, **fields):
    return Scene(warcourt.from_position(position(*seats, **fields)))


def play(state, names, log=None):
    """Apply actions named in one string. Returns whether the last cannot be undone."""
    return [state.apply(state.action_id(name), log) for name in names.split()][-1]


class Scene:
    """A state and its events. `game[seat]` is that seat's own entry in its own view."""

    def __init__(self, state):
        self.state = state
        self.log = []
        self.irreversible = False

    def __getitem__(self, seat):
        return self.state.view(seat)["seats"][seat]

    @property
    def table(self):
        """The spectator's view."""
        return self.state.view(None)

    @property
    def decision(self):
        """The kind of decision being asked, and of whom."""
        return self.table["tasks"][-1]["kind"], self.state.player

    def play(self, names):
        self.irreversible = play(self.state, names, self.log)
        return self

    def fork(self):
        return Scene(self.state.clone())

    def actions(self):
        return [self.state.action_name(action) for action in self.state.legal_actions()]

    def choices(self, family):
        """What follows `family:` in each legal action of that family."""
        prefix = f"{family}:"
        return {name.removeprefix(prefix) for name in self.actions() if name.startswith(prefix)}

    def explain(self, name):
        return self.state.explain(self.state.action_id(name))

    def refusal(self, name):
        """The code with which an action is refused. It must change nothing."""
        before = self.state.to_position()
        with pytest.raises(warcourt.IllegalActionError) as caught:
            play(self.state, name)
        assert self.state.to_position() == before
        assert self.explain(name)["refusal"] == caught.value.code
        return caught.value.code

    def events(self, kind):
        return [event.in_full() for event in self.log if event.kind == kind]
