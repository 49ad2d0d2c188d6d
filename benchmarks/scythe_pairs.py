"""Measures the worth of each Scythe faction and mat, from which the bots bid.

`python -m benchmarks.scythe_pairs` prints the bots' `data/pairs.json`.
"""

import json

import numpy as np
import typer

from warcourt.bots.play import play
from warcourt.bots.scythe.levels import glancing
from warcourt.core.events import Json
from warcourt.games.scythe.components.factions import FACTION_NAMES
from warcourt.games.scythe.components.mats import MAT_NAMES
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.state import new_state
from warcourt.lab.jobs import Workers
from warcourt.lab.seeds import derive

# A seat's faction, mat and score.
Seat = tuple[int, int, int]

_PLAYERS = 4
# A pair is its faction plus its mat, until about this many games of its own say otherwise.
_SCEPTICISM = 30.0


def play_table(seed: int) -> list[Seat]:
    state = new_state(seed, resolve({"players": _PLAYERS, "invaders": True}))
    result = play(state, [glancing(derive(seed, seat)) for seat in range(_PLAYERS)], seed)
    return [(me.faction.index, me.mat.index, result.scores[me.seat]) for me in state.seats]


def fit_worth(tables: list[list[Seat]]) -> Json:
    """Ridge regression of each score's distance from its table's mean."""
    factions, mats = len(FACTION_NAMES), len(MAT_NAMES)

    def terms(faction: int, mat: int) -> list[int]:
        return [faction, factions + mat, factions + mats + faction * mats + mat]

    penalties = np.diag([1.0] * (factions + mats) + [_SCEPTICISM] * (factions * mats))
    products, moments = penalties, np.zeros(len(penalties))
    for table in tables:
        design = np.zeros((len(table), len(moments)))
        for row, (faction, mat, _) in zip(design, table, strict=True):
            row[terms(faction, mat)] = 1
        design -= design.mean(axis=0)
        products = products + design.T @ design
        moments += design.T @ np.array([score for _, _, score in table])
    fitted = np.linalg.solve(products, moments)
    return {
        faction_name: {
            mat_name: round(float(fitted[terms(faction, mat)].sum()), 1)
            for mat, mat_name in enumerate(MAT_NAMES)
        }
        for faction, faction_name in enumerate(FACTION_NAMES)
    }


def main(games: int = typer.Option(1000, min=1), seed: int = 0, jobs: int | None = None) -> None:
    with Workers(jobs) as workers:
        tables = workers.map(play_table, [derive(seed, "pairs", game) for game in range(games)])
    measured = {"format": 1, "games": games, "seed": seed, "worth": fit_worth(tables)}
    typer.echo(json.dumps(measured, indent=1))


if __name__ == "__main__":
    typer.run(main)
