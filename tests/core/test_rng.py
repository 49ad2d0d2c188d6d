import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warcourt.core.rng import Rng, seeded


def test_it_gives_the_published_output_of_xoshiro128_star_star():
    rng = Rng(1, 2, 3, 4)
    assert [rng.word() for _ in range(6)] == [11520, 0, 5927040, 70819200, 2031721883, 1637235492]


@given(st.integers(), st.integers(1, 2**31 - 1))
def test_any_integer_is_a_seed_and_draws_stay_in_range(seed, bound):
    rng = seeded(seed)
    assert 0 <= rng.below(bound) < bound
    assert 0 <= rng.fraction() < 1
    assert 0 <= rng.seed() < 2**62


def test_every_bit_of_a_seed_counts_and_so_does_its_sign():
    seeds = [0, *(sign * 2**bit for bit in range(200) for sign in (1, -1))]
    assert len({tuple(seeded(seed).words()) for seed in seeds}) == len(seeds)


def test_neighbouring_seeds_shuffle_evenly():
    orders = Counter(tuple(seeded(seed).shuffled(3)) for seed in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())


@pytest.mark.parametrize("copy", [Rng.copy, lambda rng: pickle.loads(pickle.dumps(rng))])
def test_a_copy_goes_on_alike_and_apart(copy):
    rng = seeded(5)
    copied = copy(rng)
    assert [copied.word() for _ in range(5)] == [rng.word() for _ in range(5)]
