"""The measure of a pair's worth, from which the bots bid."""

import json

import numpy as np
import pytest

from benchmarks.scythe_pairs import fit_worth, pairs_file, terms


def gap_found(scores, players):
    """Between the first faction and the second, which the others are like."""
    fitted = fit_worth([[(seat, 0, score) for seat, score in enumerate(row)] for row in scores])
    return fitted @ (terms(0, 0, players) - terms(1, 0, players))


def test_a_pair_that_scores_more_is_worth_that_much():
    scores = np.random.default_rng(0).normal([70, 60], 10, size=(1500, 2))
    assert gap_found(scores, 2) == pytest.approx(10, abs=1)


def test_in_a_crowd_an_erratic_pair_is_worth_more_than_a_steady_one_with_its_mean():
    scores = np.random.default_rng(0).normal(60, [20, 5, 5, 5, 5], size=(1000, 5))
    assert gap_found(scores, 5) > 5


def test_a_faction_may_be_worth_more_at_one_table_alone():
    random, tables = np.random.default_rng(0), []
    for players in (5, 6, 7):
        means = [68 if players == 6 else 60] + [60] * (players - 1)
        for row in random.normal(means, 8, size=(600, players)):
            tables.append([(seat, 0, score) for seat, score in enumerate(row)])
    worths = json.loads(pairs_file(tables))["worth"]
    gaps = np.subtract(worths["nordic"]["industrial"], worths["rusviet"]["industrial"])
    assert gaps[3:] == pytest.approx([0, 8, 0], abs=2)
