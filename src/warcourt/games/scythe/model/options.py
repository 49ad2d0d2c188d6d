"""Scythe's options, and the combinations of them that make no game."""

from collections.abc import Mapping

from warcourt.core.errors import OptionError
from warcourt.core.events import Json
from warcourt.core.options import Choice, Count, Flag, Option, SeatChoices, resolve_options
from warcourt.games.scythe.components.factions import FACTION_NAMES, FACTIONS
from warcourt.games.scythe.components.mats import MAT_NAMES, MATS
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
]


def resolve(given: Mapping[str, object]) -> Json:
    options = resolve_options(OPTIONS, given)
    players = options["players"]
    if players > len(_BASE["factions"]) and not options["invaders"]:
        raise OptionError(
            f"option 'players' cannot be {players} without invaders=True: "
            f"the base game takes 2 to {len(_BASE['factions'])}"
        )
    for name, base in _BASE.items():
        if len(options[name]) > players:
            raise OptionError(
                f"option {name!r} has {len(options[name])} entries, "
                f"but takes at most one for each of the {players} players"
            )
        for entry in options[name]:
            if entry is not None and entry not in base and not options["invaders"]:
                raise OptionError(
                    f"option {name!r} cannot name {entry!r} without invaders=True: "
                    f"the base game has {', '.join(base)}"
                )
    if options["gifts"] and options["edition"] == "tournament":
        raise OptionError(
            "option 'gifts' needs the classic edition: in tournaments no coins may change hands"
        )
    return options
