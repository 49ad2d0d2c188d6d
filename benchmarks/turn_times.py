"""Measures how long a bot thinks in a turn, at each kind of table.

`python -m benchmarks.turn_times expert` prints rows of docs/performance.md.
"""

from statistics import median
from time import process_time

import typer

import warcourt
from warcourt.bots.play import steps
from warcourt.core.events import Json
from warcourt.lab.seeds import derive

_TABLES: list[tuple[str, str, Json]] = [
    ("Scythe, the Automa", "scythe", {"automa": "automaszyna"}),
    *(
        (f"Scythe, {players} players", "scythe", {"players": players, "invaders": True})
        for players in (2, 4, 7)
    ),
    ("Voltrine", "voltrine", {}),
    ("Voltrine, Heroes on", "voltrine", {"heroes": True}),
]


def turn_seconds(game: str, options: Json, bot: str, effort: float, seed: int) -> list[float]:
    """The CPU time that `bot` takes in each of its turns against `medium`.

    What it spends on answers in a rival's turn is added to its own next one."""
    state = warcourt.new_game(game, seed=seed, **options)
    bots = [warcourt.make_bot(bot, seed, effort=effort)]
    bots += [warcourt.make_bot("medium", seed + seat) for seat in range(1, state.players)]
    turns: list[float] = []
    spent, turn, start = 0.0, (state.round, state.active_seat()), process_time()
    for step, (seat, _, _) in enumerate(steps(state, bots, seed)):
        if seat == 0:
            spent += process_time() - start
        else:
            # As on the server, it forgets its search whenever a rival is asked.
            bots[0] = warcourt.make_bot(bot, seed + step, effort=effort)
        before, turn = turn, (state.round, state.active_seat())
        if before[1] == 0 and (turn != before or state.is_over):
            turns.append(spent)
            spent = 0.0
        start = process_time()
    return turns


def main(
    bot: str, turns: int = typer.Option(60, min=1), effort: float = 1.0, seed: int = 2060
) -> None:
    """Plays whole games until it has timed so many `turns` at each table.

    A row has their count, their median, the slowest, and that over the median."""
    for title, game, options in _TABLES:
        timed: list[float] = []
        while len(timed) < turns:
            timed += turn_seconds(game, options, bot, effort, derive(seed, "times", len(timed)))
        usual, slowest = median(timed), max(timed)
        figures = f"{usual:.2f} s | {slowest:.2f} s | {slowest / usual:.1f}"
        typer.echo(f"| {title} | {len(timed)} | {figures} |")


if __name__ == "__main__":
    typer.run(main)
