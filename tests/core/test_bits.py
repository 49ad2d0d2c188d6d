from hypothesis import example, given
from hypothesis import strategies as st

from warcourt.core import bits
from warcourt.core.rng import seeded


@given(st.sets(st.integers(0, 62), min_size=1))
@example(set(range(63)))
def test_bit_sets_agree_with_sets(members):
    packed = bits.set_of(list(members))
    assert bits.listed(packed) == sorted(members)
    assert bits.size(packed) == len(members)
    assert bits.lowest(packed) == min(members)
    assert bits.listed(bits.without_lowest(packed)) == sorted(members)[1:]
    assert bits.pop_lowest(packed) == (min(members), bits.without_lowest(packed))
    assert {index for index in range(63) if bits.has(packed, index)} == members


def test_pick_reaches_every_member_and_nothing_else():
    rng = seeded(1)
    assert {bits.pick(bits.set_of([0, 31, 62]), rng) for _ in range(100)} == {0, 31, 62}
