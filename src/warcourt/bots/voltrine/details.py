"""The network's finer fields: income from the Gardens, shifts of dominance, and Masks."""

from typing import Final

from mypy_extensions import i64

from warcourt.bots.network import Row
from warcourt.bots.voltrine.odds import Odds, how_many, just, scoring_values, shifted
from warcourt.bots.voltrine.reach import poisoned
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import (
    CONSPIRATOR,
    EMPTY,
    GROUP_OF_VALUE,
    MASKED,
    PROTAGONIST,
    PROTECTOR,
    VALUES,
    Group,
    is_down,
    value_of,
)
from warcourt.games.voltrine.components.pieces import MASK_PIECE, stock
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    GARDENS,
    HAND,
    SPOTS,
    WALLS,
    Place,
    spot_of,
)
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.dominance import points
from warcourt.games.voltrine.rules.notebook import knows


def _values_in_group(group: Group) -> i64:
    values: i64 = 0
    for value in range(i64(1), i64(VALUES + 1)):
        values |= i64(GROUP_OF_VALUE[value] == group) << (value - 1)
    return values


_PROTAGONISTS: Final[i64] = _values_in_group(PROTAGONIST)
_PROTECTORS: Final[i64] = _values_in_group(PROTECTOR)
CONSPIRATORS: Final[i64] = _values_in_group(CONSPIRATOR)


def add_table_details(duel: Duel, balance: i64, row: Row) -> None:
    laid: i64 = 0
    paired: i64 = 0
    for spot in range(i64(GARDENS), i64(SPOTS)):
        card = duel.cards[spot]
        if card != EMPTY:
            paired |= laid & just(value_of(card))
            laid |= just(value_of(card))
    middles = laid & shifted(laid, 1) & shifted(laid, -1)
    in_runs = middles | shifted(middles, 1) | shifted(middles, -1)
    # Such a card earns a bonus action when it is fetched and then spent.
    row.count("garden_refunds", how_many(paired | in_runs), 5)
    row.count("garden_conspirators", how_many(laid & CONSPIRATORS), 3)
    row.count("garden_protectors", how_many(laid & _PROTECTORS), 3)
    court, walls = points(balance, PROTAGONIST), points(balance, PROTECTOR)
    backstage = points(balance, CONSPIRATOR)
    row.count("protagonist_lead", (court - max(walls, backstage) + 8) // 3, 4)
    row.count("protector_lead", (walls - max(court, backstage) + 8) // 3, 4)


def add_side_details(
    duel: Duel, seat: Seat, viewer: Seat, odds: Odds, gardens: i64, row: Row
) -> None:
    secrets: i64 = 0
    masked: i64 = 0
    at_home: i64 = 0
    for spot in range(spot_of(seat, COURT), spot_of(seat, WALLS)):
        card = duel.cards[spot]
        if is_down(card):
            secret = odds.suspects(card) == 0
            secrets += i64(secret and not card & MASKED)
            masked += i64(secret and card & MASKED != 0)
            at_home += i64(knows(viewer, spot, card) and just(value_of(card)) & _PROTAGONISTS != 0)
    reserve, scores = duel.side(seat).reserve, scoring_values(gardens)
    row.count("open_secrets", secrets, 3)
    row.count("masked_secrets", masked, 2)
    row.flag("mask", stock(reserve, MASK_PIECE) != 0)
    row.flag("poison_for_a_disguise", poisoned(1, reserve) & 2 != 0)
    row.count("predisposed_protagonists", at_home, 2)
    row.count("scoring_hand", how_many(_known(duel, seat, viewer, HAND, COURT) & scores), 2)
    row.count("scoring_walls", how_many(_known(duel, seat, viewer, WALLS, BACKSTAGE) & scores), 2)


def _known(duel: Duel, seat: Seat, viewer: Seat, first: Place, end: Place) -> i64:
    """The values that the viewer knows in some of a seat's places."""
    values: i64 = 0
    for spot in range(spot_of(seat, first), spot_of(seat, end)):
        card = duel.cards[spot]
        if card != EMPTY and knows(viewer, spot, card):
            values |= just(value_of(card))
    return values
