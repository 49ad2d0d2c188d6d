"""`warcourt admin`: what whoever hosts a server does to its accounts and seasons."""

import secrets
from enum import StrEnum
from typing import Annotated

import typer

from warcourt.cli.parameters import DatabaseUrl

admin = typer.Typer(help="Look after accounts and seasons. Safe while the server runs.")

AccountName = Annotated[str, typer.Argument(help="The account's name.")]


class Role(StrEnum):
    member = "member"
    organiser = "organiser"
    admin = "admin"


@admin.command()
def role(name: AccountName, role: Role, database: DatabaseUrl = None) -> None:
    """Make an account an admin, an organiser of events, or a plain member again."""
    from warcourt.hall.hall import run_errand

    run_errand(database, lambda hall: hall.accounts.appoint(name, role.value))
    typer.echo(f"The role of {name} is now {role}")


@admin.command()
def reset_password(name: AccountName, database: DatabaseUrl = None) -> None:
    """Give an account a new random password, and sign it out everywhere."""
    from warcourt.hall.hall import run_errand

    password = secrets.token_urlsafe(12)
    run_errand(database, lambda hall: hall.accounts.reset_password(name, password))
    typer.echo(f"The password of {name} is now {password}")


@admin.command()
def ban(name: AccountName, database: DatabaseUrl = None) -> None:
    """Lock an account out. It forfeits its games in progress and leaves the leaderboards."""
    from warcourt.hall.hall import run_errand

    run_errand(database, lambda hall: hall.accounts.ban(name))
    typer.echo(f"{name} is banned")


@admin.command()
def unban(name: AccountName, database: DatabaseUrl = None) -> None:
    """Let a banned account back in."""
    from warcourt.hall.hall import run_errand

    run_errand(database, lambda hall: hall.accounts.ban(name, banned=False))
    typer.echo(f"{name} may sign in again")


@admin.command()
def start_season(
    name: Annotated[str | None, typer.Argument(help="By default, its number.")] = None,
    database: DatabaseUrl = None,
) -> None:
    """Close the leaderboards and start new ones. Ratings carry over as provisional."""
    from warcourt.hall.hall import run_errand

    season = run_errand(database, lambda hall: hall.start_season(name))
    typer.echo(f"Season {season} has started")
