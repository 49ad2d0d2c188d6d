"""Measures what a rival gains on Scythe's bots by changing nothing but the bids.

`python -m benchmarks.scythe_bids` prints rows of docs/scythe-bots.md. Every seat plays alike, so a
deal is played once, with no auction. Then its auction is held for each rival in each seat, and
the bids come off those scores.
"""

from statistics import fmean

import typer

from benchmarks.scythe_pairs import Seat, fit_worth, play_table, terms
from warcourt.bots.scythe.bidding import bid_from, pair_worth
from warcourt.games.scythe.components.factions import FACTION_NAMES
from warcourt.games.scythe.components.mats import MAT_NAMES
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.state import new_state
from warcourt.lab.intervals import mean_interval
from warcourt.lab.jobs import Workers
from warcourt.lab.seeds import derive

_SCALES = (0.6, 0.8, 1.25, 1.7)
_FOLDS = 5


def _usual_worths(table: list[Seat]) -> list[float]:
    return [pair_worth(FACTION_NAMES[one], MAT_NAMES[mat], len(table)) for one, mat, _ in table]


def _rivals_share(table: list[Seat], rivals_worths: list[float]) -> float:
    """Its wins in all the seats, scaled so that a fair share is 50% at any table."""
    pairs = {
        "factions": [FACTION_NAMES[faction] for faction, _, _ in table],
        "mats": [MAT_NAMES[mat] for _, mat, _ in table],
    }
    options = resolve({"players": len(table), "invaders": True, "auction": True, **pairs})
    index_of = {faction: index for index, (faction, _, _) in enumerate(table)}
    usual, wins = _usual_worths(table), 0.0
    for rival in range(len(table)):
        state = new_state(0, options)
        while state.leaders:
            worths = rivals_worths if state.player == rival else usual
            on_offer = [worths[index_of[pair.faction.index]] for pair in state.seats]
            state.apply(bid_from(state, on_offer))
        scores = [table[index_of[me.faction.index]][2] - me.bid for me in state.seats]
        wins += (scores[rival] == max(scores)) / scores.count(max(scores))
    return wins / 2


def _learner_shares(tables: list[list[Seat]]) -> list[float]:
    """It knows the bots' worths, and goes halfway to those of the other games of this size."""
    shares = []
    for fold in range(_FOLDS):
        fitted = fit_worth([table for n, table in enumerate(tables) if n % _FOLDS != fold])
        for table in tables[fold::_FOLDS]:
            own = [float(fitted @ terms(faction, mat, len(table))) for faction, mat, _ in table]
            mixed = [fmean(both) for both in zip(own, _usual_worths(table), strict=True)]
            shares.append(_rivals_share(table, mixed))
    return shares


def _cell(shares: list[float]) -> str:
    mean, _, high = mean_interval([100 * share for share in shares])
    return f"{mean:.1f} ± {high - mean:.1f}"


def row(tables: list[list[Seat]]) -> str:
    rivals = [
        [_rivals_share(one, [scale * x for x in _usual_worths(one)]) for one in tables]
        for scale in _SCALES
    ]
    cells = map(_cell, [*rivals, _learner_shares(tables)])
    return f"| {len(tables[0])} | {len(tables)} | {' | '.join(cells)} |"


def main(seats: int = typer.Option(900, min=70), seed: int = 2028, jobs: int | None = None) -> None:
    """`seats` is the number of games at each table size, times that size."""
    with Workers(jobs) as workers:
        for players in range(2, 8):
            deals = [(derive(seed, "bids", players, n), players) for n in range(seats // players)]
            typer.echo(row(workers.map(play_table, deals)))


if __name__ == "__main__":
    typer.run(main)
