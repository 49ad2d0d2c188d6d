"""Compares Scythe's `chances` with the results of games that no training has seen.

Run it as `python -m benchmarks.scythe_calibration`.
"""

from statistics import fmean

import typer

from warcourt.bots.play import steps
from warcourt.bots.rollout import shares
from warcourt.bots.scythe import chances
from warcourt.bots.scythe.levels import glancing
from warcourt.games.scythe.model.actions import END_TURN
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.state import new_state
from warcourt.lab.jobs import Workers
from warcourt.lab.seeds import derive

# A seat's forecast chance, its share of the win, and what an even split would have given it.
Forecast = tuple[float, float, float]

_TABLE_SIZES = (2, 2, 3, 4)
_TURNS_APART = 11
_BANDS = 5


def forecast_game(seed: int) -> list[Forecast]:
    players = _TABLE_SIZES[seed % len(_TABLE_SIZES)]
    state = new_state(seed, resolve({"players": players}))
    bots = [glancing(derive(seed, seat)) for seat in range(players)]
    turns = (action for _, action, _ in steps(state, bots, seed) if action == END_TURN)
    made = [chances(state) for turn, _ in enumerate(turns) if (turn + seed) % _TURNS_APART == 0]
    won = shares(state.result())
    return [(each[seat], won[seat], 1 / players) for each in made for seat in range(players)]


def main(games: int = typer.Option(200, min=1), seed: int = 0, jobs: int | None = None) -> None:
    seeds = [derive(seed, "calibration", game) for game in range(games)]
    with Workers(jobs) as workers:
        forecasts = [each for game in workers.map(forecast_game, seeds) for each in game]
    for band in range(_BANDS):
        inside = [each for each in forecasts if min(int(each[0] * _BANDS), _BANDS - 1) == band]
        if inside:
            said, won, _ = map(fmean, zip(*inside, strict=True))
            typer.echo(f"{len(inside)} forecasts averaging {said:.1%}: {won:.1%} won")
    brier = fmean((said - won) ** 2 for said, won, _ in forecasts)
    even = fmean((split - won) ** 2 for _, won, split in forecasts)
    typer.echo(f"Brier score {brier:.3f}; {even:.3f} for an even split")


if __name__ == "__main__":
    typer.run(main)
