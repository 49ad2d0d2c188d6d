"""`warcourt puzzles`."""

import json
from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from warcourt.cli import lab_options as shared
from warcourt.cli import lab_output as output
from warcourt.core.events import Json
from warcourt.games import registry


def puzzles(
    game: shared.GameName,
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many to mine.")] = 20,
    seed: Annotated[int, typer.Option(help="The same seed gives the same file.")] = 0,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            show_default="GAME-puzzles.json",
            dir_okay=False,
            help="The file to write.",
        ),
    ] = None,
) -> None:
    """Mine "win this turn" puzzles from self-play, and write them as a JSON list."""
    from warcourt.lab.puzzles.mining import mine

    mined = mine(registry.game(game).name, seed)
    file = out or Path(f"{game}-puzzles.json")
    file.touch()  # A place that cannot be written is found out before the work.
    found: list[Json] = []
    with suppress(KeyboardInterrupt), output.progress(game, count, 0, "puzzles") as advance:
        for puzzle in islice(mined, count):
            found.append(puzzle)
            advance(1)
    lines = ",\n".join(json.dumps(puzzle, separators=(",", ":")) for puzzle in found)
    file.write_bytes(f"[\n{lines}\n]\n".encode())
    for title, field in (("Themes", "theme"), ("Difficulties", "difficulty")):
        tally = dict(Counter(puzzle[field] for puzzle in found).most_common())
        typer.echo(f"{title}: {output.counts(tally) or 'none'}.")
    typer.echo(f"Wrote {len(found):,} of {count:,} puzzles to {file}.")
    if len(found) < count:
        raise typer.Exit(output.INTERRUPTED)
