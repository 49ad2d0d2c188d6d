"""`warcourt replay` and `warcourt export`."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from warcourt.cli.parameters import DatabaseUrl
from warcourt.cli.serve import run_for_player
from warcourt.core.record import MAX_BYTES, Record, read_record

if TYPE_CHECKING:
    from warcourt.store.tables import Step


def replay(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A game record.")],
    browser: Annotated[
        bool, typer.Option("--browser", help="Import it, and open it in your browser.")
    ] = False,
    database: DatabaseUrl = None,
) -> None:
    """Check a game record and print its moves and result, or open it at the table."""
    from warcourt.hall.play import records

    with file.open("rb") as opened:
        data = opened.read(MAX_BYTES + 1)
    record = read_record(data)
    steps, _ = records.checked_steps(record)
    if not browser:
        typer.echo("\n".join(map(_inert, _story(record, steps))))
        return

    from warcourt.hall.hall import run_errand
    from warcourt.hall.tables.callers import Caller

    table = run_errand(
        database,
        lambda hall: records.import_record(hall.ledger, hall.bot_pool, data, Caller()),
        create=True,
    )
    run_for_player(database, f"/table/{table['id']}")


def export(
    table: Annotated[str, typer.Argument(help="The id of a finished table, as in its link.")],
    file: Annotated[Path, typer.Argument(help="The record file to write.")],
    database: DatabaseUrl = None,
) -> None:
    """Write a finished game to a record file."""
    from warcourt.hall.hall import run_errand
    from warcourt.hall.play import records

    _, data = run_errand(database, lambda hall: records.export(hall.ledger, table))
    with file.open("xb") as opened:
        opened.write(data)
    typer.echo(f"Wrote {file}")


def _inert(line: str) -> str:
    """Spells out what would move the cursor, break the line or turn the text around."""
    from warcourt.hall.wire.requests import is_disturbing

    return "".join(ascii(letter)[1:-1] if is_disturbing(letter) else letter for letter in line)


def _story(record: Record, steps: "list[Step]") -> Iterator[str]:
    names = [
        player.name or (f"{player.bot} bot {seat + 1}" if player.bot else f"Player {seat + 1}")
        for seat, player in enumerate(record.players)
    ]
    yield f"{record.game}: {', '.join(names)}"
    # A move belongs to the round of the position before it.
    moves = [
        (before.round, step.seat, step.action or ", ".join(event.kind for event in stored.events))
        for before, step, stored in zip(steps, steps[1:], record.steps[1:], strict=False)
    ]
    for (number, seat), run in groupby(moves, key=lambda move: move[:2]):
        who = "Table" if seat is None else names[seat]
        yield f"{number:>4}  {who}: {' '.join(move[2] for move in run)}"
    result = record.result
    winners = " and ".join(names[seat] for seat in result.winners)
    yield f"Won by {winners} ({result.reason})" if winners else f"No winner ({result.reason})"
    for rank, seat in sorted((rank, seat) for seat, rank in enumerate(result.ranks)):
        yield f"{rank:>4}. {names[seat]}: {result.scores[seat]}"
