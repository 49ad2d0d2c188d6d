"""Measures the worth of each Scythe faction and mat, from which the bots bid.

`python -m benchmarks.scythe_pairs` prints the bots' `data/pairs.json`.
"""

import json
from itertools import product

import numpy as np
import typer

from warcourt.bots.play import play
from warcourt.bots.scythe.levels import glancing
from warcourt.games.scythe.components.factions import FACTION_NAMES
from warcourt.games.scythe.components.mats import MAT_NAMES
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.state import new_state
from warcourt.lab.jobs import Workers
from warcourt.lab.seeds import derive

# A seat's faction, mat and score.
Seat = tuple[int, int, int]

_TABLE_SIZES = [2] * 10 + [3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 7]
# A pair is its faction plus its mat, until about this many games of its own say otherwise.
_SCEPTICISM = 20.0
# A win by about this many coins is shared with the runner-up, which steadies the fit.
_NARROW_WIN = 4.0
# About the share of a win that one coin of handicap costs.
_CURVE_OF_A_GAME = 0.017
_STEPS = 15
_PLAYERS = range(2, 8)
_FACTIONS, _MATS = len(FACTION_NAMES), len(MAT_NAMES)


def play_table(deal: tuple[int, int]) -> list[Seat]:
    seed, players = deal
    state = new_state(seed, resolve({"players": players, "invaders": True}))
    result = play(state, [glancing(derive(seed, seat)) for seat in range(players)], seed)
    return [(me.faction.index, me.mat.index, result.scores[me.seat]) for me in state.seats]


def terms(faction: int, mat: int, players: int) -> np.ndarray:
    """A faction's, a mat's and a pair's own worth, and how each changes in a crowd.

    A faction also has a term for each table, since rules and neighbours change with its size.
    """
    plain = np.zeros(_FACTIONS + _MATS + _FACTIONS * _MATS)
    plain[[faction, _FACTIONS + mat, _FACTIONS + _MATS + faction * _MATS + mat]] = 1
    at_table = np.zeros((len(_PLAYERS), _FACTIONS))
    at_table[_PLAYERS.index(players), faction] = 1
    # From 0 with two players to 1 with seven: each further rival changes less than the last.
    crowding = 1.2 * (players - 2) / (players - 1)
    return np.concatenate([plain, plain * (crowding - 0.5), at_table.ravel()])


def fit_worth(tables: list[list[Seat]]) -> np.ndarray:
    """What `terms` are worth: the handicaps under which every pair wins its fair share.

    Mean scores would not do, since only the first place counts. This is Newton's method.
    """
    plain = [1.0] * (_FACTIONS + _MATS) + [_SCEPTICISM] * (_FACTIONS * _MATS)
    prior = _CURVE_OF_A_GAME * np.diag(plain * 2 + [_SCEPTICISM] * (_FACTIONS * len(_PLAYERS)))
    groups = []
    for size in sorted({len(table) for table in tables}):
        alike = [table for table in tables if len(table) == size]
        designs = np.array([[terms(one, mat, size) for one, mat, _ in table] for table in alike])
        groups.append((designs, np.array(alike)[:, :, 2]))
    fitted = np.zeros(len(prior))
    for _ in range(_STEPS):
        slope, curve = -prior @ fitted, prior.copy()
        for designs, scores in groups:
            left = scores - designs @ fitted
            wins = np.exp((left - left.max(axis=1, keepdims=True)) / _NARROW_WIN)
            wins /= wins.sum(axis=1, keepdims=True)
            winners = np.einsum("gs,gst->gt", wins, designs)
            slope += (winners - designs.mean(axis=1)).sum(axis=0)
            seats = designs.reshape(-1, len(fitted))
            curve += ((seats.T * wins.ravel()) @ seats - winners.T @ winners) / _NARROW_WIN
        fitted += np.clip(np.linalg.solve(curve, slope), -_NARROW_WIN, _NARROW_WIN)
    return fitted


def pairs_file(tables: list[list[Seat]]) -> str:
    every_pair = product(range(_FACTIONS), range(_MATS), _PLAYERS)
    worths = np.array([terms(*each) for each in every_pair]) @ fit_worth(tables)
    worths = worths.reshape(_FACTIONS, _MATS, -1)
    worths = np.round(worths - worths.mean(axis=(0, 1)), 1)
    lines = []
    for faction, name in enumerate(FACTION_NAMES):
        mats = dict(zip(MAT_NAMES, worths[faction].tolist(), strict=True))
        lines.append(f'  "{name}": {json.dumps(mats)}')
    worth = ",\n".join(lines)
    return f'{{"format": 3, "games": {len(tables)}, "worth": {{\n{worth}\n}}}}'


def main(games: int = typer.Option(6400, min=1), seed: int = 0, jobs: int | None = None) -> None:
    deals = [(derive(seed, "pairs", n), _TABLE_SIZES[n % len(_TABLE_SIZES)]) for n in range(games)]
    with Workers(jobs) as workers:
        typer.echo(pairs_file(workers.map(play_table, deals)))


if __name__ == "__main__":
    typer.run(main)
