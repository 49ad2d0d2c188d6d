"""`warcourt backup` and `warcourt restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from warcourt.cli.parameters import DatabaseUrl


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.")], database: DatabaseUrl = None
) -> None:
    """Copy the whole database to one file. Safe while the server runs."""
    from warcourt.store.backup import back_up
    from warcourt.store.database import Database

    with closing(Database(database, create=False, migrate=False)) as source:
        typer.echo(f"Wrote {back_up(source, file):,} rows to {file}")


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A backup.")],
    database: DatabaseUrl = None,
) -> None:
    """Fill a new database from a backup, of either kind: this also moves SQLite to PostgreSQL."""
    from warcourt.store import backup as backups
    from warcourt.store.database import Database

    with closing(Database(database)) as target:
        typer.echo(f"Restored {backups.restore(target, file):,} rows from {file}")
