"""The things that can be paid or gained, and the tally that counts four kinds in one integer."""

from typing import Final

from mypy_extensions import i64

GOODS: Final = [
    "food", "wood", "metal", "oil", "workers", "coins", "power", "popularity", "combat_cards",
    "resources", "upgrade", "deploy", "build", "enlist", "produce",
    "view_hand", "transfer", "worker_with_mech",
]  # fmt: skip
FOOD: Final = 0
WOOD: Final = 1
METAL: Final = 2
OIL: Final = 3
WORKERS: Final = 4
COINS: Final = 5
POWER: Final = 6
POPULARITY: Final = 7
CARDS: Final = 8
ANY_RESOURCES: Final = 9
UPGRADE: Final = 10
DEPLOY: Final = 11
BUILD: Final = 12
ENLIST: Final = 13
PRODUCE: Final = 14
VIEW_HAND: Final = 15
TRANSFER: Final = 16
WORKER_WITH_MECH: Final = 17

RESOURCES: Final = GOODS[:WORKERS]
# Recruit bonuses and Trap penalties go by an asset's index here; its good is COINS + that index.
ASSETS: Final = GOODS[COINS:ANY_RESOURCES]

# A tally counts the four resources, or the four values of combat card. Tallies add and subtract.
Tally = i64
TALLY_KINDS: Final = 4
LOWEST_CARD: Final = 2
CARD_VALUES: Final = [LOWEST_CARD + kind for kind in range(TALLY_KINDS)]
# The most of one good that an action can give, since there is an action for each amount.
MAX_AMOUNT: Final = 9
# The supply (S4): one player's coins, and each resource on the whole map, which a tally must hold.
MAX_COINS: Final = 1_000_000_000
MAX_RESOURCES: Final = 30_000
_LANE_BITS: Final = 15
_LANE: Final = (1 << _LANE_BITS) - 1


def tally(kind: i64, amount: i64) -> Tally:
    return amount << (kind * _LANE_BITS)


def count_of(counts: Tally, kind: i64) -> i64:
    return (counts >> (kind * _LANE_BITS)) & _LANE


def total_of(counts: Tally) -> i64:
    return count_of(counts, 0) + count_of(counts, 1) + count_of(counts, 2) + count_of(counts, 3)


def includes(counts: Tally, part: Tally) -> bool:
    return (
        count_of(counts, 0) >= count_of(part, 0)
        and count_of(counts, 1) >= count_of(part, 1)
        and count_of(counts, 2) >= count_of(part, 2)
        and count_of(counts, 3) >= count_of(part, 3)
    )


def strength_of(cards: Tally) -> i64:
    """The sum of the values of some combat cards."""
    extra = count_of(cards, 1) + 2 * count_of(cards, 2) + 3 * count_of(cards, 3)
    return LOWEST_CARD * total_of(cards) + extra


def card_values(cards: Tally) -> list[int]:
    return [LOWEST_CARD + kind for kind in range(TALLY_KINDS) for _ in range(count_of(cards, kind))]


def cards_worth(values: list[int]) -> Tally:
    cards: Tally = 0
    for value in values:
        cards += tally(value - LOWEST_CARD, 1)
    return cards


def named_resources(counts: Tally) -> dict[str, int]:
    """The resources that are present, by name."""
    return {
        RESOURCES[kind]: count_of(counts, kind)
        for kind in range(TALLY_KINDS)
        if count_of(counts, kind)
    }
