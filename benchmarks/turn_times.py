"""Measures how long a bot thinks in a turn, at each kind of table.

`python -m benchmarks.turn_times expert` prints the rows of docs/performance.md. Run it on an idle
machine: it plays one game at a time.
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
    for seat, _, _ in steps(state, bots, seed):
        if seat == 0:
            spent += process_time() - start
        before, turn = turn, (state.round, state.active_seat())
        if before[1] == 0 and (turn != before or state.is_over):
            turns.append(spent)
            spent = 0.0
        start = process_time()
    return turns


def main(
    bot: str, games: int = typer.Option(3, min=1), effort: float = 1.0, seed: int = 2060
) -> None:
    """Each row has the turns, the median and the slowest of them, and how those two compare."""
    for title, game, options in _TABLES:
        turns = [
            seconds
            for index in range(games)
            for seconds in turn_seconds(game, options, bot, effort, derive(seed, "times", index))
        ]
        usual, slowest = median(turns), max(turns)
        figures = f"{usual:.2f} s | {slowest:.2f} s | {slowest / usual:.1f}"
        typer.echo(f"| {title} | {len(turns)} | {figures} |")


if __name__ == "__main__":
    typer.run(main)
