"""Measures how Scythe's bots play the triumph tracks, and how they fare against the Automa.

`python -m benchmarks.scythe_options tracks` and `... automa` print rows of docs/scythe-bots.md.
"""

from collections import Counter
from statistics import mean, median
from typing import NamedTuple

import typer

import warcourt
from warcourt.core.events import Json
from warcourt.games.scythe.components.automa import LEVEL_NAMES
from warcourt.games.scythe.components.triumphs import TRACK_NAMES
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.rules.stars import star_names
from warcourt.games.scythe.state import new_state
from warcourt.lab.intervals import win_rate
from warcourt.lab.jobs import Workers
from warcourt.lab.seeds import derive

app = typer.Typer()


class Table(NamedTuple):
    bot: str
    effort: float
    options: Json
    seed: int


class Outcome(NamedTuple):
    scores: list[int]
    winners: list[int]
    rounds: int
    stars: list[str]


def play_table(table: Table) -> Outcome:
    state = new_state(table.seed, resolve(table.options))
    bots = [
        warcourt.make_bot(table.bot, derive(table.seed, seat), effort=table.effort)
        for seat in range(state.players)
    ]
    result = warcourt.play(state, bots, table.seed)
    stars = [name for me in state.seats for name in star_names(me)]
    return Outcome(result.scores, result.winners, state.round, stars)


def _outcomes(workers: Workers, first: Table, games: int) -> list[Outcome]:
    seeds = [derive(first.seed, "options", game) for game in range(games)]
    return workers.map(play_table, [first._replace(seed=seed) for seed in seeds])


def _length(outcomes: list[Outcome]) -> str:
    rounds = [outcome.rounds for outcome in outcomes]
    return f"{median(rounds):g} ({min(rounds)}\N{EN DASH}{max(rounds)})"


@app.command()
def tracks(
    bot: str,
    games: int = typer.Option(100, min=1),
    effort: float = 1.0,
    seed: int = 2027,
    jobs: int | None = None,
) -> None:
    """Two of one bot on each track: the rounds, the mean score, and stars for each 100 seats."""
    with Workers(jobs) as workers:
        for track in TRACK_NAMES:
            outcomes = _outcomes(workers, Table(bot, effort, {"triumphs": track}, seed), games)
            scores = [score for outcome in outcomes for score in outcome.scores]
            counts = Counter(star for outcome in outcomes for star in outcome.stars)
            stars = [f"{name} {100 * n / len(scores):.0f}" for name, n in counts.most_common()]
            cells = [f"`{bot}`", f"`{track}`", _length(outcomes), f"{mean(scores):.0f}"]
            typer.echo(f"| {' | '.join(cells)} | {', '.join(stars)} |")


@app.command()
def automa(
    bot: str,
    games: int = typer.Option(100, min=1),
    effort: float = 1.0,
    seed: int = 2027,
    jobs: int | None = None,
) -> None:
    """A bot against each Automa: its wins, their interval, the mean scores and the rounds."""
    with Workers(jobs) as workers:
        for level in LEVEL_NAMES:
            outcomes = _outcomes(workers, Table(bot, effort, {"automa": level}, seed), games)
            wins = sum(1 / len(each.winners) for each in outcomes if 0 in each.winners)
            rate = win_rate(wins, games)
            mine, theirs = (mean(each.scores[seat] for each in outcomes) for seat in (0, 1))
            cells = [f"`{bot}`", f"`{level}`", str(games), f"{wins / games:.0%}"]
            cells += [f"{100 * rate['low']:.0f}\N{EN DASH}{rate['high']:.0%}"]
            cells += [f"{mine:.0f} to {theirs:.0f}", _length(outcomes)]
            typer.echo(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    app()
