"""A seat's view as a vector, for learning. docs/voltrine-rules.md gives the layout."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.actions import unknown_kind
from warcourt.core.bits import bit, has
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import (
    COPIES,
    EMPTY,
    MASKED,
    MAX_POISON,
    MOVED,
    VALUES,
    disguise_of,
    is_seen,
    is_up,
    poison_of,
    value_of,
)
from warcourt.games.voltrine.components.pieces import PIECES, stock
from warcourt.games.voltrine.components.places import GARDENS, PLACES, SPOTS, spot_of
from warcourt.games.voltrine.model import decisions as asked
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.dominance import dominant
from warcourt.games.voltrine.rules.gardens import garden_values
from warcourt.games.voltrine.rules.notebook import Notebook, knows

# Trained policies rely on this layout, so it lists what it shows and never follows a count.
_DECISIONS: Final = [
    *[asked.PICKING, asked.IN_TURN, asked.DEPLOYING, asked.REDEPLOYING, asked.ARRANGING_WALLS],
    *[asked.ARRANGING_COURT, asked.REACTING, asked.SPENDING, asked.INTERCEPTING],
    *[asked.WAR_VICTIM, asked.HERO_VICTIM, asked.DISCARDING, asked.OVER],
]
_PER_CARD: Final = 8 + 2 * VALUES
_PER_SIDE: Final = PLACES * _PER_CARD + 7 + PIECES
OBSERVATION_SIZE: Final = 2 * _PER_SIDE + 2 * VALUES + 41


def observe_duel(duel: Duel, seat: Seat) -> list[float]:
    if duel.decision not in _DECISIONS:
        raise unknown_kind("a decision", duel.decision)
    rules, notebook = duel.rules, Notebook(duel, seat).values()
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
        vector.extend([_share(side.bonus, rules.max_bonus), _share(side.tokens, rules.tokens)])
        vector.append(_share(side.losses, rules.fatal_losses))
        vector.append(_share(side.heroes_fielded, rules.max_heroes))
        _add_bits(vector, side.decrees_used, 3)
        for piece in range(i64(PIECES)):
            vector.append(_share(stock(side.reserve, piece), rules.max_reserve))
    laid = [value_of(duel.cards[spot]) for spot in range(GARDENS, SPOTS)]
    vector.extend([laid.count(value) / COPIES for value in range(1, VALUES + 1)])
    _add_bits(vector, garden_values(duel, MOVED) >> 1, VALUES)
    _add_marks(vector, [duel.decision == decision for decision in _DECISIONS])
    _add_bits(vector, bit(dominant(duel)), 3)
    _add_bits(vector, bit(duel.held), 3)
    _add_bits(vector, duel.used, 6)
    _add_bits(vector, bit(duel.stage), 3)
    _add_bits(vector, duel.plot, 4)
    _add_marks(vector, [duel.player == seat, duel.active == seat, duel.main_action, rules.heroes])
    _add_bits(vector, bit(duel.left) >> 1, 3)
    vector.extend([_share(duel.deck_size, len(rules.deck)), _share(duel.turn, rules.max_turns)])
    return vector


def _share(count: i64, most: i64) -> float:
    return float(count) / float(most)


def _add_marks(vector: list[float], marks: list[bool]) -> None:
    for mark in marks:
        vector.append(1.0 if mark else 0.0)


def _add_bits(vector: list[float], bits: i64, width: i64) -> None:
    for index in range(width):
        vector.append(1.0 if has(bits, index) else 0.0)
