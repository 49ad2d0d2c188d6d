"""Measures how soon Scythe's bots end a game.

`python -m benchmarks.scythe_pace expert --effort 0.125` prints rows of docs/scythe-bots.md.
"""

from math import inf
from statistics import median
from typing import NamedTuple

import typer

import warcourt
from warcourt.core.events import Json
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.rules.stars import star_names
from warcourt.games.scythe.state import new_state
from warcourt.lab.jobs import Workers
from warcourt.lab.seeds import derive

_FAST_PAIRS = [
    ("crimea", "militant"),
    ("crimea", "patriotic"),
    ("rusviet", "innovative"),
    ("rusviet", "industrial"),
]
_LONG_GAME = 25


class Table(NamedTuple):
    bots: list[tuple[str, float]]
    options: Json
    seed: int


class Outcome(NamedTuple):
    rounds: int
    best_score: int
    first_seat_won: bool
    first_seat_ended_it: bool


def play_table(table: Table) -> Outcome:
    state = new_state(table.seed, resolve({"players": len(table.bots), **table.options}))
    bots = [
        warcourt.make_bot(name, derive(table.seed, seat), effort=effort)
        for seat, (name, effort) in enumerate(table.bots)
    ]
    result = warcourt.play(state, bots, table.seed)
    ended_it = len(star_names(state.seats[0])) == 6
    return Outcome(state.round, max(result.scores), 0 in result.winners, ended_it)


def _row(title: str, outcomes: list[Outcome]) -> str:
    rounds = [outcome.rounds for outcome in outcomes]
    sixth_star = median(one.rounds if one.first_seat_ended_it else inf for one in outcomes)
    cells = [
        title,
        len(outcomes),
        f"{median(rounds):g} ({min(rounds)}\N{EN DASH}{max(rounds)})",
        sum(length > _LONG_GAME for length in rounds),
        f"{median(outcome.best_score for outcome in outcomes):g}",
        sum(outcome.first_seat_won for outcome in outcomes),
        f"{sixth_star:g}" if sixth_star < inf else "",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main(
    bot: str,
    games: int = typer.Option(100, min=4),
    effort: float = 1.0,
    seed: int = 2027,
    jobs: int | None = None,
) -> None:
    """Each row has the rounds, the games past 25, the winner's score, and the first seat's wins
    and median sixth star, which is never if another seat ends the game.

    Four of the bot, and each fast pair, play a quarter of `games`."""
    me, few = (bot, effort), games // 4
    meetings: list[tuple[str, list[tuple[str, float]], Json, int]] = [
        (f"Four of `{bot}`", [me] * 4, {}, few),
        *((f"Against `{rival}`", [me, (rival, 1.0)], {}, games) for rival in ("easy", "random")),
    ]
    for faction, mat in _FAST_PAIRS:
        pair = {"invaders": True, "factions": [faction, None], "mats": [mat, None]}
        title = f"{faction.title()} {mat.title()} against `medium`"
        meetings.append((title, [me, ("medium", 1.0)], pair, few))
    with Workers(jobs) as workers:
        for title, bots, options, count in meetings:
            tables = [Table(bots, options, derive(seed, "pace", game)) for game in range(count)]
            typer.echo(_row(title, workers.map(play_table, tables)))


if __name__ == "__main__":
    typer.run(main)
