"""Scythe's options, and the combinations of them that make no game."""

from collections.abc import Mapping

from warcourt.core.errors import OptionError
from warcourt.core.events import Json
from warcourt.core.options import (
    Choice,
    Clash,
    Count,
    Flag,
    Option,
    SeatChoices,
    Setting,
    resolve_options,
)
from warcourt.games.scythe.components.automa import AUTOMA_SEAT, LEVEL_NAMES
from warcourt.games.scythe.components.factions import FACTION_NAMES, FACTIONS
from warcourt.games.scythe.components.mats import MAT_NAMES, MATS
from warcourt.games.scythe.components.triumphs import TRACK_NAMES
from warcourt.games.scythe.model.actions import MAX_PLAYERS

MAX_ROUNDS = 300
_BASE = {
    "factions": [faction.name for faction in FACTIONS if not faction.is_invader],
    "mats": [mat.name for mat in MATS if not mat.is_invader],
}

OPTIONS: list[Option] = [
    Count("players", "Six or seven need the invaders.", 2, MAX_PLAYERS, 2),
    Choice(
        "edition",
        "The tournament edition follows the publisher's later printings and errata.",
        ["classic", "tournament"],
    ),
    SeatChoices("factions", "A faction for each seat; null is dealt.", FACTION_NAMES),
    SeatChoices("mats", "A player mat for each seat; null is dealt.", MAT_NAMES),
    Flag("invaders", "Adds Albion, Togawa, two mats and room for seven."),
    Flag("auction", "Players bid coins of final score for the faction and mat pairs."),
    Flag("gifts", "Players may give coins on their own turn. Classic edition only."),
    Count("max_rounds", "After this round the game is scored as it stands.", 1, MAX_ROUNDS, 100),
    Choice("triumphs", "The track that says what earns a star; tiles draws one.", TRACK_NAMES),
    Flag("promos", "Adds 6 Factory cards, 4 objectives and 14 encounters."),
    Choice(
        "bidding",
        "In a sealed auction each player gives every pair a secret value, once.",
        ["open", "sealed"],
    ),
    Choice(
        "automa",
        "Play alone against the card-driven opponent, from the easiest to the hardest.",
        ["none", *LEVEL_NAMES],
        plays_seat=AUTOMA_SEAT,
    ),
]


# Positions leave these out while they have their defaults, and so stay as they were without them.
MODULES: Json = {"triumphs": "standard", "promos": False, "bidding": "open", "automa": "none"}

_NO_INVADERS = Setting("invaders", [False])
_SOLO = Setting("automa", LEVEL_NAMES)
CLASHES = [
    Clash(_SOLO, Setting("players", range(3, MAX_PLAYERS + 1)), "it is one of 2 players"),
    Clash(_SOLO, Setting("mats", MAT_NAMES, seat=AUTOMA_SEAT), "seat 1, the Automa, has no mat"),
    Clash(_SOLO, Setting("triumphs", TRACK_NAMES[1:]), "its rules know only the standard track"),
    Clash(_SOLO, Setting("promos", [True]), "its rules do not cover the promotional cards"),
    Clash(_SOLO, Setting("auction", [True]), "it does not bid"),
    Clash(_SOLO, Setting("bidding", ["sealed"]), "it does not bid"),
    Clash(_SOLO, Setting("gifts", [True]), "it takes no gifts"),
    Clash(
        Setting("players", range(len(_BASE["factions"]) + 1, MAX_PLAYERS + 1)),
        _NO_INVADERS,
        f"without invaders=True the game takes 2 to {len(_BASE['factions'])}",
    ),
    *[
        Clash(
            Setting(option, [name for name in names if name not in _BASE[option]]),
            _NO_INVADERS,
            f"without invaders=True the game has {', '.join(_BASE[option])}",
        )
        for option, names in (("factions", FACTION_NAMES), ("mats", MAT_NAMES))
    ],
    Clash(
        Setting("gifts", [True]),
        Setting("edition", ["tournament"]),
        "it needs the classic edition, since in tournaments no coins may change hands",
    ),
    Clash(
        Setting("bidding", ["sealed"]), Setting("auction", [False]), "there is nothing to bid for"
    ),
]


def resolve(given: Mapping[str, object]) -> Json:
    options = resolve_options(OPTIONS, given, CLASHES)
    for name in _BASE:
        if len(options[name]) > options["players"]:
            raise OptionError(
                f"option {name!r} has {len(options[name])} entries, "
                f"but takes at most one for each of the {options['players']} players"
            )
    return options


def stored(options: Json) -> Json:
    """A copy for a position."""
    kept = {name: value for name, value in options.items() if MODULES.get(name) != value}
    return {**kept, "factions": options["factions"][:], "mats": options["mats"][:]}
