"""The printed components, read from the data files and not through the engine."""

import tomllib
from importlib.resources import files


def _read(name):
    return tomllib.loads((files("warcourt.games.scythe") / "data" / f"{name}.toml").read_text())


AUTOMA = _read("automa")
BOARD, CARDS, FACTION_DATA, MAT_DATA = map(_read, ["board", "cards", "factions", "mats"])
FACTIONS = {faction["id"]: faction for faction in FACTION_DATA["factions"]}
MATS = {mat["id"]: mat for mat in MAT_DATA["mats"]}
TERRAIN = {territory["id"]: territory["terrain"] for territory in BOARD["territories"]}
COMBAT_DECK = [card["value"] for card in CARDS["combat"] for _ in range(card["copies"])]
RESOURCES = ["food", "wood", "metal", "oil"]
ASSETS = ["coins", "power", "popularity", "combat_cards"]
BOTTOMS = ["upgrade", "deploy", "build", "enlist"]
CUBES = ["move", "coins", "popularity", "produce", "power", "cards"]
STRUCTURES = ["mine", "armory", "mill", "monument"]


def deck(name, promos=False):
    return range(1, CARDS["batches"][promos][name] + 1)


ENCOUNTERS, FACTORY_CARDS, OBJECTIVES = map(deck, ["encounters", "factory", "objectives"])
