"""The `warcourt` program. A command is a function in a file of its own, registered here."""

from typing import Any

import typer
from typer.core import TyperGroup

from warcourt.cli.admin import admin
from warcourt.cli.arena import arena
from warcourt.cli.backup import backup, restore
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


app = typer.Typer(cls=_Commands, add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(play)
app.command()(serve)
app.command()(replay)
app.command()(export)
app.command()(backup)
app.command()(restore)
app.add_typer(admin, name="admin")
app.command()(arena)
app.command()(study)
app.command()(soak)
app.command()(train)
