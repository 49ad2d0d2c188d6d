"""The worth of a finished game to one seat, which is what the network learns to foresee."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from warcourt.core.state import Seat
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.scoring import Score, ranks

# A result is worth this for each coin of margin, each coin scored, and a win. Each round that the
# game took costs every seat something and its winner more, so that a leader presses for the end.
COIN: Final = 0.02
_OWN_COIN: Final = 0.015
COIN_SCORED: Final = COIN + _OWN_COIN
_WIN: Final = 0.2
_ROUND: Final = 0.13
_WINNERS_ROUND: Final = 0.04
_LATE_ROUND: Final = 32
# Coins count for less and less past these, so a seat that is far ahead gains nothing by waiting.
_WIDEST_MARGIN: Final = 55.0
_HIGH_SCORE: Final = 85.0
_SPARE_COIN: Final = 0.003
# Brings the usual result near zero.
_OFFSET: Final = 2.88
# The coins by which a forecast of the final margin may be out, for each turn that it looks ahead.
_DOUBT_A_TURN: Final = 4.0


def win_share(world: World, seat: Seat) -> float:
    order = ranks(world)
    return 1.0 / order.count(1) if order[seat] == 1 else 0.0


def _leads(world: World, seat: Seat) -> tuple[float, float, float]:
    """A seat's score, and its lead over the best rival and over the mean rival."""
    best: i64 = -1000
    total: i64 = 0
    for other in world.seats:
        if other.seat != seat:
            score = Score(world, other).total
            total += score
            best = max(best, score)
    mine = float(Score(world, world.seats[seat]).total)
    return mine, mine - float(best), mine - float(total) / float(world.players - 1)


def chance_foreseen(world: World, seat: Seat, ply: i64) -> float:
    """The chance to win on the scores as they stand, in a game foreseen `ply` turns ahead."""
    lead = _leads(world, seat)[1]
    if ply > 0:
        return 0.5 + 0.5 * lead / (abs(lead) + _DOUBT_A_TURN * float(ply))
    return 1.0 if lead > 0.0 else 0.0 if lead < 0.0 else win_share(world, seat)


def lead_of(world: World, seat: Seat) -> float:
    return _leads(world, seat)[1]


def cost_of_a_round(won: float) -> float:
    return _ROUND + _WINNERS_ROUND * won


def result_worth(world: World, seat: Seat, won: float, rounds: i64) -> float:
    """The worth of the scores as they stand, with this share of the win after so many rounds."""
    mine, lead, mean_lead = _leads(world, seat)
    margin = (lead + mean_lead) / 2.0
    margin /= sqrt(1.0 + margin * margin / (_WIDEST_MARGIN * _WIDEST_MARGIN))
    coins = _OWN_COIN * min(mine, _HIGH_SCORE) + _SPARE_COIN * max(mine - _HIGH_SCORE, 0.0)
    spared = float(_LATE_ROUND - rounds)
    prize = _WIN + _WINNERS_ROUND * max(spared, 0.0)
    return COIN * margin + coins + prize * won + _ROUND * spared - _OFFSET
