"""`warcourt book`."""

from typing import Annotated

import typer

from warcourt.cli import lab_options as shared
from warcourt.cli import lab_output as output


def book(
    game: shared.GameName,
    nodes: Annotated[int, typer.Option(help="The positions to judge for each opening.")] = 300_000,
    games: Annotated[int, typer.Option(help="How many games try each line.")] = 16,
    seed: shared.Seed = 0,
    jobs: shared.Jobs = None,
    ray: shared.Ray = None,
    folder: shared.Folder = shared.RUNS_FOLDER,
    fresh: shared.Fresh = False,
) -> None:
    """Search a game's openings and try their lines. The same command resumes a run."""
    from warcourt.lab.books import book_maker

    run = book_maker(game)(nodes, games, seed)
    with output.resumed(run, folder, fresh=fresh, jobs=jobs, ray=ray, unit="openings") as outcomes:
        if len(outcomes) == run.games:
            path = folder / f"{game}-openings.json"
            path.write_text(run.text(outcomes), encoding="utf-8", newline="\n")
            typer.echo(f"The book is in {path}.")
