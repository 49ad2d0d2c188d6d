"""`warcourt admin`: what whoever hosts a server does to its accounts and seasons."""

import secrets
from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from warcourt.cli.parameters import DatabaseUrl
from warcourt.core.errors import WarcourtError

if TYPE_CHECKING:
    from warcourt.hall.hall import Hall
    from warcourt.hall.office.powers import Powers

admin = typer.Typer(help="Look after accounts and seasons. Safe while the server runs.")

AccountName = Annotated[str, typer.Argument(help="The account's name.")]


class Role(StrEnum):
    member = "member"
    organiser = "organiser"
    admin = "admin"


def _act_on(
    name: str, database: str | None, act: Callable[["Powers", str], Awaitable[None]]
) -> None:
    from warcourt.hall.hall import run_errand

    async def errand(hall: "Hall") -> None:
        await act(hall.office.powers, (await hall.accounts.named(name)).id)

    run_errand(database, errand)


@admin.command()
def invite(
    role: Annotated[Role, typer.Option(help="What the new account will be.")] = Role.member,
    uses: Annotated[int, typer.Option(min=1, max=1000, help="How many accounts it makes.")] = 1,
    days: Annotated[int, typer.Option(min=1, max=365, help="How long it lasts.")] = 14,
    public_url: Annotated[
        str,
        typer.Option(envvar="WARCOURT_PUBLIC_URL", metavar="URL", help="The server's address."),
    ] = "http://127.0.0.1:8765",
    database: DatabaseUrl = None,
) -> None:
    """Print a link with which to sign up. With `--role admin`, it makes a club's first admin."""
    from warcourt.hall.hall import run_errand
    from warcourt.hall.office import invitations
    from warcourt.hall.wire.office import NewInvitation

    if not public_url.startswith(("http://", "https://")):
        raise WarcourtError("--public-url starts with http:// or https://")
    request = NewInvitation(role=role.value, uses=uses, days=days)
    link = run_errand(database, lambda hall: invitations.invite(hall.ledger, request, None))
    typer.echo(public_url.rstrip("/") + link["path"])


@admin.command()
def role(name: AccountName, role: Role, database: DatabaseUrl = None) -> None:
    """Make an account an admin, an organiser of events, or a plain member again."""
    _act_on(name, database, lambda powers, user: powers.appoint(user, role.value))
    typer.echo(f"The role of {name} is now {role}")


@admin.command()
def reset_password(name: AccountName, database: DatabaseUrl = None) -> None:
    """Give an account a new random password, and sign it out everywhere."""
    password = secrets.token_urlsafe(12)
    _act_on(name, database, lambda powers, user: powers.set_password(user, password))
    typer.echo(f"The password of {name} is now {password}")


@admin.command()
def ban(name: AccountName, database: DatabaseUrl = None) -> None:
    """Lock an account out. It forfeits its games in progress and leaves the leaderboards."""
    _act_on(name, database, lambda powers, user: powers.ban(user))
    typer.echo(f"{name} is banned")


@admin.command()
def unban(name: AccountName, database: DatabaseUrl = None) -> None:
    """Let a banned account back in."""
    _act_on(name, database, lambda powers, user: powers.unban(user))
    typer.echo(f"{name} may sign in again")


@admin.command()
def start_season(
    name: Annotated[str | None, typer.Argument(help="By default, its number.")] = None,
    database: DatabaseUrl = None,
) -> None:
    """Close the leaderboards and start new ones. Ratings carry over as provisional."""
    from warcourt.hall.hall import run_errand

    season = run_errand(database, lambda hall: hall.office.powers.start_season(name))
    typer.echo(f"Season {season} has started")
