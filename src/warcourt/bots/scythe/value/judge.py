"""The worth of a position to one seat: the network's estimate, or the result if there is one."""

from functools import cache
from importlib.resources import files
from math import exp
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from warcourt.bots.network import Field, Network, Row, Weights
from warcourt.bots.scythe.value.features import LAST_ROUND_SEEN, Features
from warcourt.bots.scythe.value.results import (
    COIN,
    chance_foreseen,
    cost_of_a_round,
    lead_of,
    result_worth,
    win_share,
)
from warcourt.bots.scythe.value.taste import Taste
from warcourt.bots.scythe.value.track_mix import track_worth
from warcourt.core.state import Seat
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.scoring import Score
from warcourt.games.scythe.state import new_state

WEIGHTS_FILE: Final = files("warcourt.bots.scythe") / "data" / "value.bin"
# The network's first head is the worth of the result, and the second the win, in log-odds. The
# score and the length are counted from their usual values.
_WIN_HEAD: Final = 1
_LENGTH_HEAD: Final = 3
_USUAL_SCORE: Final = 50.0
_SCORE_UNIT: Final = 50.0
_USUAL_LENGTH: Final = 18.0
_LENGTH_UNIT: Final = 15.0
# No estimate outweighs a result that is certain, so a win is taken and a loss is put off.
_CERTAINTY: Final = 10.0
# A lost combat that ends the game is too rare in training for the network to fear it enough.
_PERIL: Final = 20 * COIN
# A seat that is sure to win would go on collecting coins. Between these log-odds of its win, a
# turn saved on the way to the end comes to be worth `_HASTE` more.
_CLEAR_ODDS: Final = 2.0
_SAFE_ODDS: Final = 4.0
_HASTE: Final = 10 * COIN
_USUAL_TURNS_LEFT: Final = 10.0
# The network counts on combat stars, but a beaten rival may stay out of reach.
_PEACE_SHARE: Final = 0.4
# The network charges as much for a round at any table. Among three or more, racing so hard scores
# less and wins no more, so this much of the charge is given back.
_PATIENCE: Final = 5 * COIN


def layout() -> list[Field]:
    row = Row()
    Features(0, 2, row).describe(new_state(0, resolve({})))
    return row.layout


@cache
def shipped_weights() -> Weights:
    return Weights(WEIGHTS_FILE.read_bytes(), layout())


def head_targets(world: World, seat: Seat) -> list[float]:
    """What each head should have foreseen of a finished game."""
    won = win_share(world, seat)
    score = (float(Score(world, world.seats[seat]).total) - _USUAL_SCORE) / _SCORE_UNIT
    length = (float(world.round) - _USUAL_LENGTH) / _LENGTH_UNIT
    return [result_worth(world, seat, won, world.round), won, score, length]


@final
@mypyc_attr(acyclic=True)
class Mind:
    """The network of one bot, and the count of the positions that it has judged."""

    def __init__(self, weights: Weights, hurries: bool = True) -> None:
        self.network = Network(weights)
        self.hurries = hurries
        self.row = Row()
        self.nodes: i64 = 0
        self.taste: Taste | None = None

    def chance(self) -> float:
        """The chance to win, in the position last evaluated."""
        return 1.0 / (1.0 + exp(-self.network.head(_WIN_HEAD)))


@final
@mypyc_attr(acyclic=True)
class Judge:
    """Serves one search, for one seat."""

    def __init__(self, mind: Mind, world: World, seat: Seat) -> None:
        self.mind = mind
        self.seat = seat
        # How many of the seat's turns lie between the present one and those being judged.
        self.ply: i64 = 0
        self.features = Features(seat, world.players, mind.row)
        # Results and estimates must be charged for the same rounds, or no plan would end.
        self._unseen_rounds: i64 = max(world.round - LAST_ROUND_SEEN, i64(0))
        # Likewise, only what a plan adds to this is set against results.
        standard = world.rules.standard_track
        self._track_worth = 0.0 if standard else track_worth(world, world.seats[seat])
        self.haste = 0.0
        if mind.hurries and lead_of(world, seat) > 0.0:
            self.features.describe(world)
            self.features.forget_rivals()
            mind.network.evaluate(mind.row)
            safety = (mind.network.head(_WIN_HEAD) - _CLEAR_ODDS) / (_SAFE_ODDS - _CLEAR_ODDS)
            self.haste = _HASTE * min(max(safety, 0.0), 1.0)
        self.patience = _PATIENCE * (1.0 - self.haste / _HASTE) if world.players > 2 else 0.0

    def worth(self, world: World) -> float:
        self.mind.nodes += 1
        if is_decided(world):
            worth = self._result(world, self.ply) - self._dread(world)
        else:
            worth = self._estimate(world)
        worth -= self.haste * float(self.ply)
        taste = self.mind.taste
        return worth if taste is None else worth + taste.worth(world.seats[self.seat])

    def certainty(self, world: World) -> float:
        """What ending the game in this very turn adds to a position's worth."""
        if self.ply > 0 or not is_decided(world):
            return 0.0
        return _CERTAINTY if win_share(world, self.seat) > 0.0 else -_CERTAINTY

    def _dread(self, world: World) -> float:
        """A quick defeat may be worth more than a slow one, but only the slow one has a chance."""
        if self.ply == 0:
            return 0.0
        lost = max(1.0 - 2.0 * chance_foreseen(world, self.seat, self.ply), 0.0)
        return _PERIL * lost / float(self.ply)

    def _result(self, world: World, ply: i64) -> float:
        chance = chance_foreseen(world, self.seat, ply)
        rounds = world.round - self._unseen_rounds
        worth = result_worth(world, self.seat, chance, rounds)
        worth += self.patience * (float(rounds) - _USUAL_LENGTH)
        # An estimate's haste has no doubt in it, so a clear win must have all of it too.
        clearness = min(max(4.0 * chance - 2.0, -1.0), 1.0)
        return worth + self.haste * _USUAL_TURNS_LEFT * clearness

    def _estimate(self, world: World) -> float:
        mind, network, contest = self.mind, self.mind.network, self.features.contest
        self.features.describe(world)
        worth = network.evaluate(mind.row)
        overtime = world.round - self._unseen_rounds - LAST_ROUND_SEEN
        if overtime > 0:
            worth -= float(overtime) * (cost_of_a_round(mind.chance()) - self.patience)
        if self.patience > 0.0:
            worth += self.patience * _LENGTH_UNIT * network.head(_LENGTH_HEAD)
        if self.haste > 0.0:
            worth += self.haste * (_USUAL_TURNS_LEFT - self._turns_left(world))
        if not world.rules.standard_track:
            worth += track_worth(world, world.seats[self.seat]) - self._track_worth
        elif world.rules.solo and contest.rivals[0].ending > 0.0:
            worth += contest.rivals[0].ending * (self._result(world, self.ply + 2) - worth)
        return worth - _PERIL * contest.peril

    def _turns_left(self, world: World) -> float:
        length = _USUAL_LENGTH + _LENGTH_UNIT * self.mind.network.head(_LENGTH_HEAD)
        foreseen = max(length - float(min(world.round, i64(LAST_ROUND_SEEN))), 0.0)
        return foreseen + _PEACE_SHARE * (float(self.features.turns_in_peace()) - foreseen)


def is_decided(world: World) -> bool:
    """Whether the seat that has just played will have no further turn."""
    return world.is_over or world.rules.ends_after(world.round)
