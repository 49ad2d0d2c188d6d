"""Turns one seed into as many independent ones as a run needs."""

from hashlib import blake2b


def derive(seed: int, *labels: str | int) -> int:
    """A 62-bit seed that depends on every argument, the same on any machine.

    >>> derive(7, "deal", 0) == derive(7, "deal", 0) != derive(7, "deal", 1)
    True
    """
    digest = blake2b(repr((seed, *labels)).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") >> 2
