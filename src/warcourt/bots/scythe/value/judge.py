"""The worth of a position to one seat: the network's estimate, or the result if there is one."""

from functools import cache
from importlib.resources import files
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from warcourt.bots.network import Field, Network, Row, Weights
from warcourt.bots.scythe.value.features import Features
from warcourt.games.scythe.options import resolve
from warcourt.games.scythe.scoring import Score, ranks
from warcourt.games.scythe.state import new_state
from warcourt.games.scythe.world import World

# The network's heads are the worth of the result, then the log-odds of winning.
WIN_HEAD: Final = 1
# A result is worth this for each coin of margin, each coin scored, and a win. Each round that the
# game took costs every seat something and its winner more, so that a leader presses for the end.
COIN: Final = 0.02
_OWN_COIN: Final = 0.01
_WIN: Final = 0.3
_ROUND: Final = 0.045
_WINNERS_ROUND: Final = 0.04
_LATE_ROUND: Final = 26
_WIDEST_MARGIN: Final = 60.0
# No estimate outweighs a result that is certain, so a win is taken and a loss is put off.
_CERTAINTY: Final = 3.0
# The coins by which a forecast of the final margin may be out, for each turn that it looks ahead.
_DOUBT_A_TURN: Final = 4.0


def layout() -> list[Field]:
    row = Row()
    Features(0, 2, row).describe(new_state(0, resolve({})))
    return row.layout


@cache
def shipped_weights() -> Weights:
    return Weights((files("warcourt.bots.scythe") / "data" / "value.bin").read_bytes(), layout())


def win_share(world: World, seat: i64) -> float:
    order = ranks(world)
    return 1.0 / order.count(1) if order[seat] == 1 else 0.0


def result_worth(world: World, seat: i64, ply: i64 = 0) -> float:
    """The worth of the scores as they stand, in a game foreseen `ply` turns ahead."""
    best: i64 = -1000
    total: i64 = 0
    for other in world.seats:
        if other.seat != seat:
            score = Score(world, other).total
            total += score
            best = max(best, score)
    mine = float(Score(world, world.seats[seat]).total)
    lead = mine - float(best)
    margin = (lead + mine - float(total) / float(world.players - 1)) / 2.0
    if ply == 0:
        won = 1.0 if lead > 0.0 else 0.0 if lead < 0.0 else win_share(world, seat)
    else:
        won = 0.5 + 0.5 * lead / (abs(lead) + _DOUBT_A_TURN * float(ply))
    margin = max(-_WIDEST_MARGIN, min(_WIDEST_MARGIN, margin))
    spared = float(_LATE_ROUND - world.round)
    prize = _WIN + _WINNERS_ROUND * max(spared, 0.0)
    return COIN * margin + _OWN_COIN * mine + prize * won + _ROUND * spared - 1.15


@final
@mypyc_attr(acyclic=True)
class Mind:
    """The network of one bot, and the count of the positions that it has judged."""

    def __init__(self, weights: Weights) -> None:
        self.network = Network(weights)
        self.row = Row()
        self.nodes: i64 = 0


@final
@mypyc_attr(acyclic=True)
class Judge:
    """Serves one search, for one seat."""

    def __init__(self, mind: Mind, world: World, seat: i64) -> None:
        self.mind = mind
        self.seat = seat
        # How many of the seat's turns lie between the present one and those being judged.
        self.ply: i64 = 0
        self.features = Features(seat, world.players, mind.row)

    def worth(self, world: World) -> float:
        self.mind.nodes += 1
        if not is_decided(world):
            self.features.describe(world)
            return self.mind.network.evaluate(self.mind.row)
        return result_worth(world, self.seat, self.ply)

    def certainty(self, world: World) -> float:
        """What ending the game in this very turn adds to a position's worth."""
        if self.ply > 0 or not is_decided(world):
            return 0.0
        return _CERTAINTY if win_share(world, self.seat) > 0.0 else -_CERTAINTY


def is_decided(world: World) -> bool:
    """Whether the seat that has just played will have no further turn."""
    return world.is_over or world.round >= world.rules.max_rounds
