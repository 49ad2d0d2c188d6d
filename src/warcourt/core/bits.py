"""Sets of up to 63 small numbers, held as the bits of one integer."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.rng import Rng

# The powers of two below 2**63 all leave different remainders when divided by 67.
_INDEX_BY_REMAINDER: Final = vec[i64](
    [next((index for index in range(63) if 2**index % 67 == rest), -1) for rest in range(67)]
)


def bit(index: i64) -> i64:
    """The set that holds only `index`."""
    one: i64 = 1
    return one << index


def has(members: i64, index: i64) -> bool:
    return (members >> index) & 1 != 0


def lowest(members: i64) -> i64:
    """The smallest member of a set that is not empty."""
    return _INDEX_BY_REMAINDER[(members & -members) % 67]


def without_lowest(members: i64) -> i64:
    return members & (members - 1)


def size(members: i64) -> i64:
    count: i64 = 0
    while members:
        members &= members - 1
        count += 1
    return count


def pick(members: i64, rng: Rng) -> i64:
    """A random member of a set that is not empty."""
    skipped = rng.below(size(members))
    while skipped:
        members = without_lowest(members)
        skipped -= 1
    return lowest(members)


def listed(members: i64) -> list[int]:
    """The members in ascending order. Hot loops walk with `lowest` instead."""
    found: list[int] = []
    while members:
        found.append(lowest(members))
        members = without_lowest(members)
    return found


def set_of(indexes: list[int]) -> i64:
    members: i64 = 0
    for index in indexes:
        members |= bit(index)
    return members
