"""What a rival's choices tell of its hidden cards, and worlds that are dealt accordingly.

A player picks which card goes where, and when to conspire. So a card that it has put Backstage is
likelier to beat something than the notebook says, and one that it has kept in hand less likely.
"""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.bots.voltrine.details import CONSPIRATORS
from warcourt.bots.voltrine.odds import Odds, just, scoring_values, shifted
from warcourt.bots.voltrine.reach import Menace, poisoned
from warcourt.core.bits import bit, pop_lowest
from warcourt.core.rng import Rng
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import value_of
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    HERO,
    WALLS,
    Place,
    place_of,
)
from warcourt.games.voltrine.model.duel import NO_CONSPIRACY, Duel
from warcourt.games.voltrine.rules.clues import EVERY_VALUE
from warcourt.games.voltrine.rules.gardens import garden_values
from warcourt.games.voltrine.rules.notebook import Notebook

ROLES: Final = ["hand", "court", "walls", "backstage", "conspiring"]
# The value beats a known card of the watcher's, as it is or with the reserve; the watcher's known
# conspirators beat it; it would score in the Gardens; its predisposition is Conspirator.
TRAITS: Final = ["beats", "beats_if_poisoned", "in_reach", "scores", "conspirator"]
_TRAIT_COUNT: Final = 5

# For each role, the log of how much likelier each trait makes a value, in games between searching
# bots. `benchmarks/voltrine_exploiter.py` fits such a table to a bot.
USUAL_TELLS: Final = [
    *[-0.2, -0.05, 0.15, -0.15, -0.25],
    *[-0.55, -0.15, -0.25, -0.2, -0.25],
    *[-0.4, -0.1, 0.05, -0.1, -0.3],
    *[1.4, 0.7, 0.15, 0.3, 0.65],
    *[1.3, 0.75, 0.35, 0.55, 0.4],
]
_DEALS_A_WORLD: Final = 10


def _role(place: Place, conspiring: bool) -> i64:
    if place < COURT:
        return 0
    if place < WALLS or place == HERO:
        return 1
    return 2 if place < BACKSTAGE else 3 + i64(conspiring)


@final
class Watcher:
    """A seat that reads its rival. It looks only at what that seat knows."""

    def __init__(self, duel: Duel, seat: Seat) -> None:
        self.notebook = Notebook(duel, seat)
        rival, odds = 1 - seat, Odds(duel)
        self._conspiring = duel.active == rival and duel.stage != NO_CONSPIRACY
        targets: i64 = 0
        for place in range(i64(COURT), i64(BACKSTAGE)):
            targets |= odds.suspects(duel.at(seat, place))
        killers = shifted(targets, 1)
        armed: i64 = 0
        rest = EVERY_VALUE & ~killers
        while rest:
            index, rest = pop_lowest(rest)
            armed |= i64(poisoned(bit(index), duel.side(rival).reserve) & killers != 0) << index
        reached = Menace(duel, seat, rival, EVERY_VALUE).ready
        scoring = scoring_values(garden_values(duel) >> 1)
        self._traits = vec[i64]([killers, armed, reached, scoring, CONSPIRATORS])

    def signs(self, world: Duel) -> vec[i64]:
        """Each trait of each of the rival's hidden cards in a world, as an index into the tells."""
        found = vec[i64]()
        for spot in self.notebook.spots:
            first = _TRAIT_COUNT * _role(place_of(spot), self._conspiring)
            value = just(value_of(world.cards[spot]))
            for trait in range(i64(_TRAIT_COUNT)):
                if self._traits[trait] & value:
                    found = append(found, first + trait)
        return found

    def deal(self, tells: list[float], rng: Rng) -> Duel:
        """One of a few worlds that fit the notebook, weighed by how well each explains the play."""
        chosen = self.notebook.deal(rng)
        total = self._weight(chosen, tells)
        for _ in range(_DEALS_A_WORLD - 1 if len(self.notebook.spots) else 0):
            world = self.notebook.deal(rng)
            weight = self._weight(world, tells)
            total += weight
            if rng.fraction() * total < weight:
                chosen = world
        return chosen

    def _weight(self, world: Duel, tells: list[float]) -> float:
        total = 0.0
        for sign in self.signs(world):
            total += tells[sign]
        return math.exp(total)
