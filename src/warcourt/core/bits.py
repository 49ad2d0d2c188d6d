"""Sets of up to 63 small numbers, held as the bits of one integer.

One idiom walks a set, in ascending order and without allocating:

>>> members = set_of([5, 2])
>>> while members:
...     member, members = pop_lowest(members)
...     print(member)
2
5
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.rng import Rng

CAPACITY: Final = 63

# A de Bruijn sequence: each power of two shifts different digits into bits 58 to 63. Those bits
# are the same whether the product wraps, as it does when compiled, or not.
_DE_BRUIJN: Final = 0x03F79D71B4CB0A89
_WINDOWS: Final = [(_DE_BRUIJN << index >> 58) & 63 for index in range(64)]
_INDEX_BY_WINDOW: Final = vec[i64]([_WINDOWS.index(window) for window in range(64)])


def bit(index: i64) -> i64:
    """The set that holds only `index`."""
    one: i64 = 1
    return one << index


def below(count: i64) -> i64:
    """The set of all numbers under `count`."""
    return bit(count) - 1


def has(members: i64, index: i64) -> bool:
    return (members >> index) & 1 != 0


def lowest(members: i64) -> i64:
    """The smallest member of a set that is not empty."""
    return _INDEX_BY_WINDOW[((members & -members) * _DE_BRUIJN >> 58) & 63]


def without_lowest(members: i64) -> i64:
    return members & (members - 1)


def pop_lowest(members: i64) -> tuple[i64, i64]:
    """The smallest member of a set that is not empty, and the set of the others."""
    return lowest(members), members & (members - 1)


def size(members: i64) -> i64:
    """Counts by pairs of bits, then by fours and by bytes, with no branch."""
    members -= (members >> 1) & 0x5555555555555555
    members = (members & 0x3333333333333333) + ((members >> 2) & 0x3333333333333333)
    members = (members + (members >> 4)) & 0x0F0F0F0F0F0F0F0F
    return (members * 0x0101010101010101 >> 56) & 0x7F


def pick(members: i64, rng: Rng) -> i64:
    """A random member of a set that is not empty."""
    for _ in range(rng.below(size(members))):
        members = without_lowest(members)
    return lowest(members)


def listed(members: i64) -> list[int]:
    """The members in ascending order, for JSON and for tables built at import."""
    found: list[int] = []
    while members:
        member, members = pop_lowest(members)
        found.append(member)
    return found


def set_of(indexes: list[int]) -> i64:
    members: i64 = 0
    for index in indexes:
        members |= bit(index)
    return members
