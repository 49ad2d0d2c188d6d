"""Where a card can lie (V4). Each side has sixteen places; the nine Garden cells follow them."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.state import Seat

Place = i64
# A place of one side, or a Garden cell: an index into `Duel.cards`.
Spot = i64
Places = i64  # a bit set

SEATS: Final = 2

HAND: Final = 0
COURT: Final = 6
WALLS: Final = 9
BACKSTAGE: Final = 12
HERO: Final = 15
PLACES: Final = HERO + 1

SLOTS: Final = WALLS - COURT
HAND_SIZE: Final = COURT - HAND

GARDENS: Final = SEATS * PLACES
CELLS: Final = 9
SPOTS: Final = GARDENS + CELLS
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


def spot_of(seat: Seat, place: Place) -> Spot:
    return seat * PLACES + place


def owner_of(spot: Spot) -> Seat:
    return spot >> 4


def place_of(spot: Spot) -> Place:
    return spot & 15


def name_of(spot: Spot) -> str:
    return PLACE_NAMES[place_of(spot)] if spot < GARDENS else CELL_NAMES[spot - GARDENS]
