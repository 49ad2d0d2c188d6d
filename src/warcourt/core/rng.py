"""A small random generator whose output is the same compiled or not, on any Python version."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

WORD: Final = 0xFFFFFFFF


def _scramble(word: i64) -> i64:
    # Both factors are below 2**31, so no product overflows an i64.
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & WORD
    return word ^ (word >> 15)


@final
@mypyc_attr(acyclic=True)
class Rng:
    """xoshiro128**: four 32-bit words of state. Make one with `seeded`."""

    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def __reduce__(self) -> tuple[object, ...]:
        return Rng, tuple(self.words())

    def copy(self) -> "Rng":
        return Rng(self.a, self.b, self.c, self.d)

    def words(self) -> list[int]:
        return [self.a, self.b, self.c, self.d]

    def word(self) -> i64:
        """The next 32 random bits."""
        scaled = (self.b * 5) & WORD
        result = ((((scaled << 7) | (scaled >> 25)) & WORD) * 9) & WORD
        shifted = (self.b << 9) & WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = ((self.d << 11) | (self.d >> 21)) & WORD
        return result

    def below(self, bound: i64) -> i64:
        """A number from 0 to `bound` - 1, for a bound below 2**31."""
        return (self.word() * bound) >> 32

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return float(self.word()) / 4294967296.0

    def seed(self) -> int:
        """A 62-bit seed for another generator."""
        return (self.word() << 30) ^ self.word()

    def shuffled(self, count: int) -> list[int]:
        """The numbers below `count`, in random order."""
        order = list(range(count))
        for last in range(count - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


def seeded(seed: int) -> Rng:
    """A generator for any integer; seeds of up to 128 bits keep all of their entropy."""
    rng = Rng(0x243F6A88, 0x05A308D3, 0x13198A2E, 0x03707344 if seed >= 0 else 0x299F31D0)
    rest = abs(seed)
    while True:
        rng.a ^= rest & WORD
        rng.b ^= (rest >> 32) & WORD
        rng.c ^= (rest >> 64) & WORD
        rng.d ^= (rest >> 96) & WORD
        for _ in range(2):
            rng.a = _scramble(rng.a ^ rng.d)
            rng.b = _scramble(rng.b ^ rng.a)
            rng.c = _scramble(rng.c ^ rng.b)
            rng.d = _scramble(rng.d ^ rng.c)
        rest >>= 128
        if rest == 0:
            return rng
