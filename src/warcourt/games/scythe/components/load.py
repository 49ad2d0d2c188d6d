"""Loads the data files: the board, mats, factions, cards and tracks as they are printed."""

import tomllib
from importlib.resources import files
from typing import Final

from warcourt.core.events import Json


def _load(name: str) -> Json:
    source = files("warcourt.games.scythe") / "data" / f"{name}.toml"
    return tomllib.loads(source.read_text(encoding="utf-8"))


BOARD_DATA: Final = _load("board")
MAT_DATA: Final = _load("mats")
FACTION_DATA: Final = _load("factions")
CARD_DATA: Final = _load("cards")
TRIUMPH_DATA: Final = _load("triumphs")
AUTOMA_DATA: Final = _load("automa")


def index_of(word: str, vocabulary: list[str]) -> int:
    """The place of a word that the data uses among those that the engine knows."""
    if word not in vocabulary:
        raise ValueError(f"Scythe's data says {word!r}, which is none of {', '.join(vocabulary)}")
    return vocabulary.index(word)
