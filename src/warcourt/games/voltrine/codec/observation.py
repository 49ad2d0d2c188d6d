"""A seat's view as a vector, for learning. docs/voltrine-rules.md gives the layout."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import bit, has
from warcourt.games.voltrine.components.cards import (
    EMPTY,
    MASKED,
    MAX_POISON,
    MOVED,
    PIECES,
    VALUES,
    disguise_of,
    is_seen,
    is_up,
    poison_of,
    value_of,
)
from warcourt.games.voltrine.components.places import GARDENS, PLACES, SPOTS, spot_of
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.dominance import dominant
from warcourt.games.voltrine.rules.equipment import stock
from warcourt.games.voltrine.rules.gardens import garden_values
from warcourt.games.voltrine.rules.notebook import Notebook, knows

_PER_CARD: Final = 8 + 2 * VALUES
_PER_SIDE: Final = PLACES * _PER_CARD + 7 + PIECES
OBSERVATION_SIZE: Final = 2 * _PER_SIDE + 2 * VALUES + 41


def observe_duel(duel: Duel, seat: i64) -> list[float]:
    notebook = Notebook(duel, seat).values()
    vector: list[float] = []
    for owner in (seat, 1 - seat):
        for place in range(i64(PLACES)):
            spot = spot_of(owner, place)
            card = duel.cards[spot]
            known = card != EMPTY and knows(seat, spot, card)
            chosen = (
                spot == duel.source or spot == duel.target or (seat == 0 and spot == duel.picked)
            )
            marks = [card != EMPTY, is_up(card), is_seen(card), card & MASKED != 0]
            _add_marks(vector, [*marks, card & MOVED != 0, chosen])
            poison = float(poison_of(card)) / MAX_POISON
            vector.extend([max(poison, 0.0), max(0.0, -poison)])
            _add_bits(vector, bit(value_of(card) - 1) if known else notebook[spot], VALUES)
            _add_bits(vector, bit(disguise_of(card)) >> 1, VALUES)
        side = duel.side(owner)
        for count in (side.bonus, side.tokens, side.losses, side.heroes_fielded):
            vector.append(float(count) / 3)
        _add_bits(vector, side.decrees_used, 3)
        vector.extend([float(stock(side.reserve, piece)) / 3 for piece in range(PIECES)])
    laid = [value_of(duel.cards[spot]) for spot in range(GARDENS, SPOTS)]
    vector.extend([laid.count(value) / 2 for value in range(1, VALUES + 1)])
    _add_bits(vector, garden_values(duel, MOVED) >> 1, VALUES)
    _add_bits(vector, bit(duel.decision), 13)
    _add_bits(vector, bit(dominant(duel)), 3)
    _add_bits(vector, bit(duel.held), 3)
    _add_bits(vector, duel.used, 6)
    _add_bits(vector, bit(duel.stage), 3)
    _add_bits(vector, duel.plot, 4)
    _add_marks(vector, [duel.player == seat, duel.active == seat, duel.main_action, duel.heroes])
    _add_bits(vector, bit(duel.left) >> 1, 3)
    vector.extend([float(duel.deck_size) / 30, float(duel.turn) / float(duel.max_turns)])
    return vector


def _add_marks(vector: list[float], marks: list[bool]) -> None:
    for mark in marks:
        vector.append(1.0 if mark else 0.0)


def _add_bits(vector: list[float], bits: i64, width: i64) -> None:
    for index in range(width):
        vector.append(1.0 if has(bits, index) else 0.0)
