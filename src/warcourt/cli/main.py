"""The `warcourt` program. A command is a function in a file of its own, registered here."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from warcourt import __version__
from warcourt.cli.admin import admin
from warcourt.cli.arena import arena
from warcourt.cli.backup import backup, restore
from warcourt.cli.book import book
from warcourt.cli.environment import FromEnvironment
from warcourt.cli.puzzles import puzzles
from warcourt.cli.replay import export, replay
from warcourt.cli.serve import play, serve
from warcourt.cli.soak import soak
from warcourt.cli.study import study
from warcourt.cli.train import train
from warcourt.core.errors import WarcourtError


class _Commands(TyperGroup):
    """Reports bad input as one line, not as a traceback."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except (WarcourtError, OSError) as error:
            if isinstance(error, BrokenPipeError):
                raise
            typer.echo(f"warcourt: {error}", err=True)
            raise typer.Exit(1) from None


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"warcourt {__version__}")
        raise typer.Exit


def _with_version(command: Callable[..., None]) -> Callable[..., None]:
    """The same command with `--version`. Typer reads its options from the signature."""

    @wraps(command)
    def wrapped(*, version: bool, **options: Any) -> None:
        command(**options)

    flag = typer.Option(
        "--version", callback=_show_version, is_eager=True, help="Show the version."
    )
    version = inspect.Parameter(
        "version", inspect.Parameter.KEYWORD_ONLY, default=False, annotation=Annotated[bool, flag]
    )
    own = inspect.signature(command)
    signature = own.replace(parameters=[*own.parameters.values(), version])
    wrapped.__signature__ = signature  # type: ignore[attr-defined]
    return wrapped


app = typer.Typer(cls=_Commands, add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(_with_version(play))
app.command(cls=FromEnvironment)(serve)
app.command()(replay)
app.command()(export)
app.command()(backup)
app.command()(restore)
app.add_typer(admin, name="admin")
app.command()(arena)
app.command()(study)
app.command()(puzzles)
app.command()(soak)
app.command()(train)
app.command()(book)
