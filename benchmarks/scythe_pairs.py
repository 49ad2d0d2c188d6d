"""Measures the worth of each Scythe faction and mat, from which the bots bid.

`python -m benchmarks.scythe_pairs` prints the bots' `data/pairs.json`.
"""

import json

import numpy as np
import typer

from warcourt.bots.play import play
from warcourt.bots.scythe.bidding import crowding
from warcourt.bots.scythe.levels import glancing
from warcourt.games.scythe.components.factions import FACTION_NAMES
from warcourt.games.scythe.components.mats import MAT_NAMES
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.state import new_state
from warcourt.lab.jobs import Workers
from warcourt.lab.seeds import derive

# A seat's faction, mat and score.
Seat = tuple[int, int, int]

_TABLE_SIZES = [2] * 12 + [3, 3, 4, 4, 5, 7]
# A pair is its faction plus its mat, until about this many games of its own say otherwise.
_SCEPTICISM = 20.0
_FACTIONS, _MATS = len(FACTION_NAMES), len(MAT_NAMES)


def play_table(deal: tuple[int, int]) -> list[Seat]:
    seed, players = deal
    state = new_state(seed, resolve({"players": players, "invaders": True}))
    result = play(state, [glancing(derive(seed, seat)) for seat in range(players)], seed)
    return [(me.faction.index, me.mat.index, result.scores[me.seat]) for me in state.seats]


def terms(faction: int, mat: int, players: int) -> np.ndarray:
    """A faction's, a mat's and a pair's own worth, and how each changes in a crowd."""
    plain = np.zeros(_FACTIONS + _MATS + _FACTIONS * _MATS)
    plain[[faction, _FACTIONS + mat, _FACTIONS + _MATS + faction * _MATS + mat]] = 1
    return np.concatenate([plain, plain * (crowding(players) - 0.5)])


def fit_worth(tables: list[list[Seat]]) -> np.ndarray:
    """Ridge regression of each score's distance from its table's mean: what `terms` are worth."""
    products = np.diag(([1.0] * (_FACTIONS + _MATS) + [_SCEPTICISM] * (_FACTIONS * _MATS)) * 2)
    moments = np.zeros(len(products))
    for table in tables:
        design = np.array([terms(faction, mat, len(table)) for faction, mat, _ in table])
        design -= design.mean(axis=0)
        products += design.T @ design
        moments += design.T @ np.array([score for _, _, score in table])
    return np.linalg.solve(products, moments)


def fair_stretch(tables: list[list[Seat]], fitted: np.ndarray) -> float:
    """What to multiply the worths by, for strong pairs to win no more often than weak ones.

    Only the first place counts, and a pair that is good on average is better still at taking it.
    """
    stretches = np.linspace(0.5, 3.0, 51)
    winners_worth = np.zeros(len(stretches))
    for table in tables:
        worths = np.array([fitted @ terms(faction, mat, len(table)) for faction, mat, _ in table])
        paid = np.array([score for _, _, score in table]) - np.outer(stretches, worths)
        winners_worth += (worths - worths.mean())[paid.argmax(axis=1)]
    return float(stretches[np.abs(winners_worth).argmin()])


def pairs_file(tables: list[list[Seat]], seed: int) -> str:
    fitted = fit_worth(tables)
    stretches = {
        2: fair_stretch([table for table in tables if len(table) == 2], fitted),
        7: fair_stretch([table for table in tables if len(table) > 3], fitted),
    }
    lines = []
    for faction, name in enumerate(FACTION_NAMES):
        mats = {
            mat_name: [
                round(stretch * float(fitted @ terms(faction, mat, size)), 1)
                for size, stretch in stretches.items()
            ]
            for mat, mat_name in enumerate(MAT_NAMES)
        }
        lines.append(f'  "{name}": {json.dumps(mats)}')
    worth = ",\n".join(lines)
    return f'{{"format": 2, "games": {len(tables)}, "seed": {seed}, "worth": {{\n{worth}\n}}}}'


def main(games: int = typer.Option(2700, min=1), seed: int = 0, jobs: int | None = None) -> None:
    deals = [(derive(seed, "pairs", n), _TABLE_SIZES[n % len(_TABLE_SIZES)]) for n in range(games)]
    with Workers(jobs) as workers:
        typer.echo(pairs_file(workers.map(play_table, deals), seed))


if __name__ == "__main__":
    typer.run(main)
