"""The puzzles in the wheel."""

import json
import random
from collections import Counter

import pytest

import warcourt
from tests.lab.commands import ROOT
from tests.puzzles.replaying import always_wins
from warcourt.lab.puzzles.attempt import attempt_at
from warcourt.lab.puzzles.mining import DIFFICULTIES
from warcourt.lab.puzzles.proof import Prover
from warcourt.lab.puzzles.puzzler import puzzler_for
from warcourt.lab.puzzles.shipped import of_the_day, shipped

WORLDS = 120
RANDOM_TURNS = 20
pytestmark = pytest.mark.parametrize("game", ["scythe", "voltrine"])


def test_every_solution_wins_in_many_worlds_against_varied_answers(game):
    for puzzle in shipped(game).values():
        assert always_wins(puzzle.position, puzzle.seat, puzzle.solution, WORLDS), puzzle.id


def test_every_solution_is_still_proved(game):
    for puzzle in shipped(game).values():
        prover = Prover(puzzler_for(game), puzzle.seat, 30_000)
        assert prover.proves(puzzle.start(), puzzle.line()), puzzle.id


def test_a_solution_without_its_last_action_fails_both_checks(game):
    for puzzle in shipped(game).values():
        assert not always_wins(puzzle.position, puzzle.seat, puzzle.solution[:-1], WORLDS)
        prover = Prover(puzzler_for(game), puzzle.seat, 30_000)
        assert not prover.proves(puzzle.start(), puzzle.line()[:-1]), puzzle.id


def test_an_attempt_with_the_solution_is_accepted(game):
    for puzzle in list(shipped(game).values())[::8]:
        attempt = attempt_at(puzzle.start())
        for action in puzzle.line():
            attempt = attempt if attempt.is_finished else attempt.after(action)
        assert attempt.failure() is None, puzzle.id


def test_random_turns_fail(game):
    rng = random.Random(1)
    for puzzle in shipped(game).values():
        start, wins = warcourt.from_position(puzzle.position), 0
        for _ in range(RANDOM_TURNS):
            state = start.clone()
            while not state.is_over and state.active_seat() == puzzle.seat:
                state.apply(rng.choice(state.legal_actions()))
            wins += state.is_over and state.result().winners == [puzzle.seat]
        assert wins < RANDOM_TURNS / 4, puzzle.id


def test_they_are_many_and_varied(game):
    puzzles = shipped(game).values()
    assert len(puzzles) >= 200
    assert len({tuple(puzzle.solution) for puzzle in puzzles}) > 0.9 * len(puzzles)
    themes = Counter(puzzle.theme for puzzle in puzzles)
    assert set(themes) == set(puzzler_for(game).themes)
    assert max(themes.values()) < len(puzzles) / 4
    difficulties = Counter(puzzle.difficulty for puzzle in puzzles)
    assert min(difficulties[name] for name in DIFFICULTIES) > len(puzzles) / 8


def test_the_page_can_name_every_theme_and_failure(game):
    texts = json.loads((ROOT / f"web/src/locales/en/{game}-puzzles.json").read_bytes())["puzzles"]
    assert set(texts["themes"]) == set(puzzler_for(game).themes)
    assert set(texts["failures"]) == set(puzzler_for(game).failures)


def test_each_is_the_puzzle_of_one_day_in_turn(game):
    days = range(20_000, 20_000 + len(shipped(game)))
    assert {of_the_day(game, day).id for day in days} == set(shipped(game))
