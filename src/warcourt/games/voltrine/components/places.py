"""Where a card can lie (V4). Each side has sixteen places; the nine Garden cells follow them."""

from typing import Final

from mypy_extensions import i64

HAND: Final = 0
COURT: Final = 6
WALLS: Final = 9
BACKSTAGE: Final = 12
HERO: Final = 15
PLACES: Final = 16

SLOTS: Final = 3
HAND_SIZE: Final = 6

# A spot is a place of one side, or a Garden cell: an index into `Table.cards`.
GARDENS: Final = 32
CELLS: Final = 9
SPOTS: Final = 41
NOWHERE: Final = -1

# Name, first place and size.
ZONES: Final = [
    ("hand", HAND, HAND_SIZE),
    ("court", COURT, SLOTS),
    ("walls", WALLS, SLOTS),
    ("backstage", BACKSTAGE, SLOTS),
]
PLACE_NAMES: Final = [
    *[f"{zone}{slot + 1}" for zone, _, size in ZONES for slot in range(size)],
    "hero",
]
CELL_NAMES: Final = [f"cell{cell + 1}" for cell in range(CELLS)]


def spot_of(seat: i64, place: i64) -> i64:
    return seat * PLACES + place


def owner_of(spot: i64) -> i64:
    return spot >> 4


def place_of(spot: i64) -> i64:
    return spot & 15


def name_of(spot: i64) -> str:
    return PLACE_NAMES[place_of(spot)] if spot < GARDENS else CELL_NAMES[spot - GARDENS]
