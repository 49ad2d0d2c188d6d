"""What a side can bring to a combat, judged from public facts alone."""

from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.games.scythe.components.board import MAX_DIAL
from warcourt.games.scythe.components.cards import COMBAT_DECK
from warcourt.games.scythe.components.factions import DOMINATE
from warcourt.games.scythe.components.goods import (
    CARD_VALUES,
    LOWEST_CARD,
    TALLY_KINDS,
    Tally,
    count_of,
    tally,
    total_of,
)
from warcourt.games.scythe.model.actions import MAX_COMMITTED
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.stars import combat_slots_left

MAX_TOTAL: Final[i64] = MAX_DIAL + CARD_VALUES[-1] * MAX_COMMITTED
_TOTALS: Final[i64] = MAX_TOTAL + 1
_LARGEST_HAND: Final = 8


def _chances_at_most(held: int, played: int) -> list[float]:
    """For each total, the chance that the best `played` of `held` cards come to no more."""
    shares = [
        int(count_of(COMBAT_DECK, kind)) / int(total_of(COMBAT_DECK)) for kind in range(TALLY_KINDS)
    ]
    exactly = [0.0] * int(_TOTALS)
    for hand in combinations_with_replacement([3, 2, 1, 0], held):
        orders = factorial(held) / prod(
            [factorial(hand.count(kind)) for kind in range(TALLY_KINDS)]
        )
        total = sum([kind + LOWEST_CARD for kind in hand[:played]])
        exactly[total] += orders * prod([shares[kind] for kind in hand])
    for total in range(1, int(_TOTALS)):
        exactly[total] += exactly[total - 1]
    return [round(chance, 6) for chance in exactly]


_AT_MOST: Final = vec[float](
    [
        chance
        for held in range(_LARGEST_HAND + 1)
        for played in range(int(MAX_COMMITTED) + 1)
        for chance in _chances_at_most(held, played)
    ]
)


def chance_to_match(total: i64, enemy: Player, cards: i64) -> float:
    """The chance that a total is at least all that an enemy who may play `cards` can muster."""
    left = total - min(enemy.power, MAX_DIAL)
    if left < 0:
        return 0.0
    held = min(total_of(enemy.hand), i64(_LARGEST_HAND))
    return _AT_MOST[(held * (MAX_COMMITTED + 1) + cards) * _TOTALS + min(left, MAX_TOTAL)]


def wants_combat(world: World, me: Player) -> bool:
    """Whether a win would bring a star."""
    return combat_slots_left(world, me) > 0 or me.can(DOMINATE)


def best_cards(hand: Tally, count: i64) -> Tally:
    best: Tally = 0
    kind: i64 = TALLY_KINDS - 1
    while kind >= 0 and count > 0:
        taken = min(count, count_of(hand, kind))
        best += tally(kind, taken)
        count -= taken
        kind -= 1
    return best


def likely_strength(side: Player, cards: i64) -> i64:
    """About the most that a side could commit, if its cards are as good as their number."""
    held = total_of(side.hand)
    played = min(held, cards)
    return min(side.power, MAX_DIAL) + 3 * played + min(held - played, played)
