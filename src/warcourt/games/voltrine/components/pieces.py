"""The pieces of equipment (V24-V28), and a reserve of them as a single integer."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.bits import bit, lowest
from warcourt.games.voltrine.components.cards import VALUES, Value

Piece = i64
# Two bits for each piece: how many of it.
Reserve = i64

# Four Poisons, a Disguise for each value, and the Mask.
POISON_STRENGTH: Final = vec[i64]([-2, -1, 1, 2])
FIRST_DISGUISE: Final = 4
MASK_PIECE: Final = FIRST_DISGUISE + VALUES
PIECES: Final = MASK_PIECE + 1
EVERY_POISON: Final = (1 << FIRST_DISGUISE) - 1
PIECE_NAMES: Final = [
    *[f"poison{strength:+}" for strength in POISON_STRENGTH],
    *[f"disguise{value}" for value in range(1, VALUES + 1)],
    "mask",
]


def disguise_as(value: Value) -> Piece:
    return FIRST_DISGUISE + value - 1


def one(piece: Piece) -> Reserve:
    """What one such piece adds to a reserve."""
    return bit(2 * piece)


def stock(reserve: Reserve, piece: Piece) -> i64:
    return (reserve >> (2 * piece)) & 3


def pop_piece(reserve: Reserve) -> tuple[Piece, Reserve]:
    """The first piece of a reserve that is not empty, and the reserve without it."""
    piece = lowest(reserve) >> 1
    return piece, reserve - one(piece)


def reserve_size(reserve: Reserve) -> i64:
    count: i64 = 0
    while reserve:
        _, reserve = pop_piece(reserve)
        count += 1
    return count


def reserve_names(reserve: Reserve) -> list[str]:
    return [PIECE_NAMES[piece] for piece in range(PIECES) for _ in range(stock(reserve, piece))]
