"""Sets up a game against the Automa, at the end of the player's turn."""

import warcourt
from tests.games.scythe.positions import Scene, updated
from tests.games.scythe.printed import ASSETS, AUTOMA, FACTIONS


def solo_position(automa, player=None, level="automa", seed=0, tracker=None, **fields):
    """`automa` and `player` are made by `seat`; `tracker` holds fields of `position["automa"]`."""
    player = player or {"faction": "crimea" if automa["faction"] != "crimea" else "polania"}
    factions = [player["faction"], automa["faction"]]
    options = {"automa": level, "invaders": True, "factions": factions, "mats": ["industrial"]}
    built = warcourt.new_game("scythe", seed=seed, **options).to_position()
    for entry, edits in zip(built["seats"], (player, automa), strict=True):
        updated(entry, {name: value for name, value in edits.items() if name != "mat"})
        entry["recruit_bonuses"] = ASSETS[: len(entry["recruits"])]
        if isinstance(mechs := entry["mechs"], dict):
            entry["mechs"] = list(map(mechs.get, FACTIONS[entry["faction"]]["mech_abilities"]))
        entry["mechs"] = [*entry["mechs"], *[None] * 4][:4]
    built["seats"][0]["objectives"] = [16, 19]
    marker = updated(built["automa"], tracker or {})["marker"]
    reached = [space for space in AUTOMA["levels"][level]["stars"] if space <= marker]
    built["seats"][1]["stars"] += ["tracker"] * len(reached)
    return updated(built, fields)


def solo(automa, player=None, level="automa", fields=None, seed=0, **tracker):
    position = solo_position(automa, player, level, seed, tracker, **fields or {})
    return Scene(warcourt.from_position(position))


def draws(card, automa, player=None, level="automa", marker=0, then=None, **fields):
    """The Automa's turn with this card. `then` is the one that is left, for a combat."""
    deck = sorted({card, then} - {None})
    for seed in range(100):
        game = solo(automa, player, level, fields, seed, marker=marker, deck=deck)
        if game.play("section:move end_turn").events("automa_card")[0]["card"] == card:
            return game
    raise AssertionError(f"card {card} is never drawn first")


def moves(game):
    return [(move["move"], move["origin"], move["hex"]) for move in game.events("automa_move")]


def reasons(game):
    steps = game.events("automa_move")[0]["reasons"]
    return [(step["criterion"], step["value"], step["left"]) for step in steps]
