"""What a side can bring to a combat, judged only from what the seat may know."""

from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.bots.scythe.automa import next_cards
from warcourt.core.bits import pop_lowest, size
from warcourt.games.scythe.components.automa import AUTOMA_CARDS, AUTOMA_SEAT, BAND_OF
from warcourt.games.scythe.components.board import MAX_DIAL
from warcourt.games.scythe.components.cards import COMBAT_DECK
from warcourt.games.scythe.components.goods import (
    CARD_VALUES,
    LOWEST_CARD,
    TALLY_KINDS,
    Tally,
    count_of,
    strength_of,
    tally,
    total_of,
)
from warcourt.games.scythe.components.triumphs import COMBAT_STAR
from warcourt.games.scythe.model.actions import MAX_COMMITTED
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.stars import combat_slots_left, dominates

MAX_TOTAL: Final[i64] = MAX_DIAL + CARD_VALUES[-1] * MAX_COMMITTED
_TOTALS: Final[i64] = MAX_TOTAL + 1
_LARGEST_HAND: Final = 8
_MOSTLY: Final = 0.7


def _chances_at_most(held: int, played: int) -> list[float]:
    """For each total, the chance that the best `played` of `held` cards come to no more."""
    shares = [
        int(count_of(COMBAT_DECK, kind)) / int(total_of(COMBAT_DECK)) for kind in range(TALLY_KINDS)
    ]
    exactly = [0.0] * int(_TOTALS)
    for hand in combinations_with_replacement(range(TALLY_KINDS - 1, -1, -1), held):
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


def _at_most(total: i64, held: i64, played: i64) -> float:
    if total < 0:
        return 0.0
    row = min(held, i64(_LARGEST_HAND)) * (MAX_COMMITTED + 1) + played
    return _AT_MOST[row * _TOTALS + min(total, MAX_TOTAL)]


def chance_to_match(world: World, me: Player, total: i64, enemy: Player, cards: i64) -> float:
    """The chance that a total is at least all that an enemy who may play `cards` can muster.

    The Automa does not muster all that it can, but what its next card says.
    """
    if world.rules.solo:
        return chance_to_match_automa(world, total, enemy.power)
    left, held = total - min(enemy.power, MAX_DIAL), total_of(enemy.hand)
    peek = world.peek
    if peek is None or peek.seat != me.seat or peek.target != enemy.seat:
        return _at_most(left, held, cards)
    chance = 1.0
    for unseen in range(cards + 1):
        seen = strength_of(best_cards(peek.cards, cards - unseen))
        chance = min(chance, _at_most(left - seen, held - total_of(peek.cards), unseen))
    return chance


def chance_to_match_automa(world: World, total: i64, power: i64) -> float:
    """The chance that a total is at least what the Automa commits, if it has this much power."""
    held = total_of(world.seats[AUTOMA_SEAT].hand)
    cards = left = next_cards(world)
    chances = 0.0
    while left:
        index, left = pop_lowest(left)
        card = AUTOMA_CARDS[index]
        played = min(card.combat_cards, held)
        chances += _at_most(total - min(card.combat_power[BAND_OF[power]], power), played, played)
    return chances / float(size(cards))


def automa_strength(world: World) -> i64:
    """The least total that matches the Automa's most of the time."""
    total: i64 = 0
    while chance_to_match_automa(world, total, world.seats[AUTOMA_SEAT].power) < _MOSTLY:
        total += 1
    return total


def wants_combat(world: World, me: Player) -> bool:
    """Whether a win would bring a star."""
    return combat_slots_left(world, me) > 0 or dominates(world, me, COMBAT_STAR)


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
