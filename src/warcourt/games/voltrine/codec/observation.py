"""A seat's view as a vector, for learning. docs/voltrine-rules.md gives the layout."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.actions import unknown_kind
from warcourt.core.bits import bit
from warcourt.core.state import Seat
from warcourt.core.vector import Vector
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


def write_observation(vector: Vector, duel: Duel, seat: Seat) -> None:
    if duel.decision not in _DECISIONS:
        raise unknown_kind("a decision", duel.decision)
    notebook = Notebook(duel, seat).values()
    for owner in (seat, 1 - seat):
        for place in range(i64(PLACES)):
            spot = spot_of(owner, place)
            _write_card(vector, duel, seat, spot, notebook[spot])
        _write_side(vector, duel, owner)
    _write_gardens(vector, duel)
    _write_turn(vector, duel, seat)


def _write_card(vector: Vector, duel: Duel, seat: Seat, spot: i64, possible: i64) -> None:
    card = duel.cards[spot]
    vector.flag(card != EMPTY)
    vector.flag(is_up(card))
    vector.flag(is_seen(card))
    vector.flag(card & MASKED != 0)
    vector.flag(card & MOVED != 0)
    vector.flag(spot == duel.source or spot == duel.target or (seat == 0 and spot == duel.picked))
    vector.share(poison_of(card), MAX_POISON)
    vector.share(-poison_of(card), MAX_POISON)
    known = card != EMPTY and knows(seat, spot, card)
    vector.members(bit(value_of(card) - 1) if known else possible, VALUES)
    vector.members(bit(disguise_of(card)) >> 1, VALUES)


def _write_side(vector: Vector, duel: Duel, owner: Seat) -> None:
    rules, side = duel.rules, duel.side(owner)
    vector.share(side.bonus, rules.max_bonus)
    vector.share(side.tokens, rules.tokens)
    vector.share(side.losses, rules.fatal_losses)
    vector.share(side.heroes_fielded, rules.max_heroes)
    vector.members(side.decrees_used, 3)
    for piece in range(i64(PIECES)):
        vector.share(stock(side.reserve, piece), rules.max_reserve)


def _write_gardens(vector: Vector, duel: Duel) -> None:
    for value in range(i64(1), i64(VALUES + 1)):
        laid: i64 = 0
        for spot in range(i64(GARDENS), i64(SPOTS)):
            if value_of(duel.cards[spot]) == value:
                laid += 1
        vector.share(laid, COPIES)
    vector.members(garden_values(duel, MOVED) >> 1, VALUES)


def _write_turn(vector: Vector, duel: Duel, seat: Seat) -> None:
    vector.members(bit(_DECISIONS.index(duel.decision)), len(_DECISIONS))
    vector.members(bit(dominant(duel)), 3)
    vector.members(bit(duel.held), 3)
    vector.members(duel.used, 6)
    vector.members(bit(duel.stage), 3)
    vector.members(duel.plot, 4)
    vector.flag(duel.player == seat)
    vector.flag(duel.active == seat)
    vector.flag(duel.main_action)
    vector.flag(duel.rules.heroes)
    vector.members(bit(duel.left) >> 1, 3)
    vector.share(duel.deck_size, len(duel.rules.deck))
    vector.share(duel.turn, duel.rules.max_turns)
