"""Options that several commands share."""

from typing import Annotated

import typer

DATABASE_VARIABLE = "WARCOURT_DATABASE"

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar=DATABASE_VARIABLE,
        metavar="URL",
        show_default="SQLite in your data folder",
        help="A SQLAlchemy URL, such as sqlite:///games.db or postgresql://user@host/name.",
    ),
]
