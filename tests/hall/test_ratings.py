from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warcourt.hall.tables.ratings import shown, skills_after

NEW = (25.0, 25 / 3)
SKILLS = st.tuples(st.floats(5, 45), st.floats(1, 25 / 3))


def ranked(scores):
    return [1 + sum(other > score for other in scores) for score in scores]


def test_two_winners_gain_more_than_third_place():
    gains = [shown(mu) - 1500 for mu, _ in skills_after([NEW] * 5, [1, 1, 3, 4, 5])]
    assert gains == [90, 90, 29, -38, -171]


@given(SKILLS, st.lists(st.integers(0, 4), min_size=2, max_size=7))
def test_among_equals_a_better_place_gains_more(skill, scores):
    ranks = ranked(scores)
    after = [mu for mu, _ in skills_after([skill] * len(ranks), ranks)]
    for (rank, mu), (worse, other) in combinations(sorted(zip(ranks, after, strict=True)), 2):
        assert mu > other if rank < worse else mu == pytest.approx(other)


@given(st.lists(st.tuples(SKILLS, st.integers(0, 4)), min_size=2, max_size=7))
def test_whoever_does_better_never_gains_less(players):
    skills, (_, *others) = zip(*players, strict=True)
    after = [skills_after(skills, ranked([own / 2, *others]))[0][0] for own in range(-1, 10)]
    assert after == pytest.approx(sorted(after))
