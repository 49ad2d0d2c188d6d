"""What the lab's commands share at the terminal: progress, Ctrl-C, resuming and figures."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from warcourt.core.events import Json

if TYPE_CHECKING:
    from warcourt.lab.jobs import Workers
    from warcourt.lab.runs import Run, Watcher

INTERRUPTED = 130
_SECONDS_BETWEEN_LINES = 10


def find_bots_in_working_folder() -> None:
    """Let `my_bot:make` mean ./my_bot.py, as it would under `python -m`."""
    sys.path.append(os.getcwd())


@contextmanager
def progress(label: object, total: int, done: int, unit: str) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal, or a line now and then in a log; on standard error either way."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(str(label), total=total, completed=done)
        last_line = 0.0

        def advance(games: int) -> None:
            nonlocal done, last_line
            done += games
            bar.update(task, advance=games, description=str(label))
            if bar.disable and time.monotonic() - last_line > _SECONDS_BETWEEN_LINES:
                last_line = time.monotonic()
                typer.echo(f"{label}: {done} of {total} {unit}", err=True)

        yield advance


@contextmanager
def playing(
    label: object, total: int, done: int, *, jobs: int | None, ray: str | None, unit: str = "games"
) -> Iterator[tuple["Workers", Callable[[int], None]]]:
    """Gives workers, and a function to tell of finished games. Ctrl-C only leaves the block."""
    from warcourt.lab.jobs import Workers

    with (
        suppress(KeyboardInterrupt),
        # Ray prints its notices, which must not end up in a report that is being piped somewhere.
        redirect_stdout(sys.stderr),
        Workers(jobs, ray) as workers,
        progress(label, total, done, unit) as advance,
    ):
        yield workers, advance


@contextmanager
def resumed(
    run: "Run",
    folder: Path,
    *,
    fresh: bool,
    jobs: int | None,
    ray: str | None,
    watcher: "Watcher | None" = None,
    unit: str = "games",
) -> Iterator[list[Json]]:
    """Play a run on until it ends or Ctrl-C, and give its outcomes for the caller to report."""
    from warcourt.lab.runs import Journal, watched

    journal = Journal(run, folder)
    if fresh:
        journal.discard()
    if done := journal.read():
        typer.echo(f"Resuming after {len(done)} of {run.games} {unit}.", err=True)
    if watcher:
        for outcome in done.values():
            watcher.add(outcome)
    label = watcher or run.game
    with playing(label, run.games, len(done), jobs=jobs, ray=ray, unit=unit) as (workers, advance):
        for _ in watched(journal.extend(workers, done), watcher):
            advance(1)
    outcomes = list(journal.read().values())
    yield outcomes
    if len(outcomes) < run.games and not (watcher and watcher.is_over):
        stopped = f"Stopped after {len(outcomes)} of {run.games} {unit}"
        typer.echo(f"{stopped}: the same command goes on from there.", err=True)
        raise typer.Exit(INTERRUPTED)
    journal.discard()


def print_json(report: Json) -> None:
    typer.echo(json.dumps(report, indent=2))


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    """Never cut to the terminal's width: a figure must not lose digits."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for number, heading in enumerate(headings):
        table.add_column(heading, justify="right" if number else "left")
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False, highlight=False, width=1000).print(table)


def counts(named: dict[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in named.items())


def print_lengths(report: Json) -> None:
    typer.echo(
        f"Rounds: median {report['median_rounds']:g}, mean {report['mean_rounds']:g}. "
        f"Decisions: mean {report['mean_decisions']:g}. Draws: {report['draws']}."
    )
    if report["mean_winning_score"] is not None:
        typer.echo(f"Winner's score: mean {report['mean_winning_score']:g}.")
    typer.echo(f"Endings: {counts(report['endings'])}.")
