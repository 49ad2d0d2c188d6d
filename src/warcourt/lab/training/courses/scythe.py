"""Scythe: the searching bot at its smallest budget, at tables of every size."""

import tomllib
from functools import lru_cache, partial
from pathlib import Path

from warcourt.bots.base import Bot, RandomBot
from warcourt.bots.network import Field, Row, Weights
from warcourt.bots.scythe.book.follow import book_turn
from warcourt.bots.scythe.easy.bot import EasyBot
from warcourt.bots.scythe.levels import expert
from warcourt.bots.scythe.search.beam import Budget
from warcourt.bots.scythe.search.bot import SearchBot
from warcourt.bots.scythe.value.features import Features
from warcourt.bots.scythe.value.judge import WEIGHTS_FILE, Mind, head_targets, layout
from warcourt.bots.scythe.value.results import COIN
from warcourt.bots.scythe.value.taste import random_taste
from warcourt.bots.weights_file import field_keys
from warcourt.core.rng import Rng, seeded
from warcourt.games.scythe.components.automa import LEVEL_NAMES
from warcourt.games.scythe.model.actions import END_TURN
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.state import ScytheState, new_state
from warcourt.lab.training.course import Episode, Harvest, Lesson
from warcourt.lab.training.model import Prior

_TABLE_SIZES = [2] * 12 + [3] * 2 + [4] * 10 + [5, 6, 7]
_MAX_ROUNDS = 34
_SOLO_SHARE = 0.16
# Good play seldom reaches the late rounds, so some games start with the count advanced.
_LATE_SHARE, _LATEST_START = 0.1, 8
# Some rivals are `easy` or `random`, so that the network also knows play that is unlike its own.
_EASY_SHARE, _RANDOM_SHARE = 0.03, 0.005
# Only a duel with one of them brings a wide lead, and an end that the leader must reach unaided.
_UNEVEN_SHARE, _UNEVEN_RANDOM = 0.15, 0.7
_FIRST_WHIM, _LAST_WHIM = 1.5 * COIN, 0.7 * COIN
# A whim changes one turn. A taste lasts all game, and so tries whole strategies.
_TASTE_SHARE, _TASTE = 0.3, 1.0 * COIN
# The book has openings that looking one turn ahead would never find.
_BOOK_SHARE = 0.35


@lru_cache(maxsize=4)
def _weights(data: bytes) -> Weights:
    return Weights(data, layout())


def _deal(rng: Rng) -> ScytheState:
    if rng.fraction() < _SOLO_SHARE:
        level = LEVEL_NAMES[max(rng.below(len(LEVEL_NAMES)), rng.below(len(LEVEL_NAMES)))]
        solo = {"players": 2, "automa": level, "invaders": rng.fraction() < 0.35}
        return new_state(rng.seed(), resolve(solo))
    players = _TABLE_SIZES[rng.below(len(_TABLE_SIZES))]
    options = {
        "players": players,
        "invaders": players > 5 or rng.fraction() < 0.35,
        "edition": "tournament" if rng.fraction() < 0.3 else "classic",
        "max_rounds": _MAX_ROUNDS,
    }
    state = new_state(rng.seed(), resolve(options))
    if rng.fraction() < _LATE_SHARE:
        state.round += 1 + rng.below(_LATEST_START)
    return state


def _seat_bot(lesson: Lesson, rng: Rng) -> Bot:
    if lesson.weights is None or rng.fraction() < _EASY_SHARE:
        return EasyBot(rng.seed())
    if rng.fraction() < _RANDOM_SHARE:
        return RandomBot(rng.seed())
    whim = _FIRST_WHIM + (_LAST_WHIM - _FIRST_WHIM) * lesson.progress
    bot = SearchBot(rng.seed(), Budget(1), _weights(lesson.weights), whim)
    if rng.fraction() < _BOOK_SHARE:
        bot.book = partial(book_turn, favourite=rng.below(6))
    elif rng.fraction() < _TASTE_SHARE:
        bot.mind.taste = random_taste(rng, _TASTE)
    return bot


def _seat_bots(lesson: Lesson, state: ScytheState, rng: Rng) -> list[Bot]:
    bots = [_seat_bot(lesson, rng) for _ in range(state.players)]
    if state.players == 2 and not state.rules.solo and rng.fraction() < _UNEVEN_SHARE:
        weak = RandomBot if rng.fraction() < _UNEVEN_RANDOM else EasyBot
        bots[rng.below(2)] = weak(rng.seed())
    return bots


def _has_taste(bot: Bot) -> bool:
    return isinstance(bot, SearchBot) and bot.mind.taste is not None


def hindsight_of(state: ScytheState, bots: list[Bot], seat: int) -> Row:
    """Without it, whatever a weak rival's position looks like would seem worth bringing about."""
    rivals = [] if state.rules.solo else bots[:seat] + bots[seat + 1 :]
    row = Row()
    row.flag("own taste", _has_taste(bots[seat]))
    row.count("rivals with a taste", sum(map(_has_taste, rivals)), 2)
    row.count("easy rivals", sum(isinstance(bot, EasyBot) for bot in rivals), 2)
    row.count("random rivals", sum(isinstance(bot, RandomBot) for bot in rivals), 2)
    return row


def _play(state: ScytheState, bots: list[Bot]) -> list[bytes]:
    """Each seat's rows, one after each of its turns. These bots need no sample to stay honest."""
    row = Row()
    rows = [b""] * len(bots)
    hindsights = [hindsight_of(state, bots, seat).packed() for seat in range(len(bots))]
    while not state.is_over:
        seat = state.player
        action = bots[seat].choose(state)
        if action == END_TURN:
            Features(seat, state.players, row).describe(state)
            rows[seat] += row.packed() + hindsights[seat]
        state.play_unchecked(action, None)
    return rows


class ScytheCourse:
    # The worth of the result, the win, the score and the length.
    logistic = (False, True, False, False)
    widths = (128, 32)
    generations = 160
    games = 250
    hindsight = hindsight_of(new_state(0, resolve({})), [RandomBot(0)], 0).layout

    def layout(self) -> list[Field]:
        return layout()

    def shipped(self) -> bytes:
        return WEIGHTS_FILE.read_bytes()

    def expert(self, weights: bytes, seed: int, effort: float) -> Bot:
        bot = expert(seed, effort)
        bot.mind = Mind(_weights(weights))
        return bot

    def prior(self) -> Prior:
        """The first guesses of `scythe.toml`, by field."""
        guesses = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
        fields = layout()
        tables = []
        for key, (name, values, _) in zip(field_keys(fields), fields, strict=True):
            guess, size = guesses.get(key, guesses.get(name, 0)), len(values)
            listed = guess if isinstance(guess, list) else [guess * value for value in range(size)]
            tables.append([COIN * listed[min(value, len(listed) - 1)] for value in range(size)])
        return tables

    def play(self, lesson: Lesson) -> Harvest:
        harvest = Harvest([], [])
        for seed in lesson.seeds:
            rng = seeded(seed)
            state = _deal(rng)
            bots = _seat_bots(lesson, state, rng)
            rows = _play(state, bots)
            scores = state.result().scores
            for seat, bot in enumerate(bots):
                if isinstance(bot, SearchBot):
                    harvest.episodes.append(Episode(rows[seat], head_targets(state, seat)))
            harvest.figures.append(
                {
                    "rounds": int(state.round),
                    "best score": max(scores),
                    "mean score": sum(scores) / len(scores),
                }
            )
        return harvest


COURSE = ScytheCourse()
