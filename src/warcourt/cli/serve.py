"""`warcourt` and `warcourt serve`."""

import os
from typing import Annotated

import typer

from warcourt.cli.parameters import DATABASE_VARIABLE, DatabaseUrl
from warcourt.core.errors import WarcourtError

DEFAULT_PORT = 8765
LOOPBACK = "127.0.0.1"


def play(
    context: typer.Context,
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            show_default=f"{DEFAULT_PORT} if free",
            help="The port to listen on.",
        ),
    ] = None,
    database: DatabaseUrl = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """An unofficial table for Scythe and Voltrine. With no command, opens it in your browser."""
    if context.invoked_subcommand is not None:
        if port is not None or database not in (None, os.environ.get(DATABASE_VARIABLE)):
            raise WarcourtError(f"put the options after `{context.invoked_subcommand}`")
        return
    from warcourt.server.running import listen, run
    from warcourt.server.settings import Settings

    listener = listen(LOOPBACK, DEFAULT_PORT if port is None else port, or_any=port is None)
    run(Settings(database=database), listener, "warning", open_at="/" if browser else None)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks one.")] = DEFAULT_PORT,
    database: DatabaseUrl = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A domain name by which players reach this server."),
    ] = None,
    trusted_proxy: Annotated[
        str, typer.Option(metavar="ADDRESSES", help="Whose X-Forwarded headers to believe.")
    ] = LOOPBACK,
    bot_workers: Annotated[
        int | None,
        typer.Option(min=1, max=256, show_default="cores, up to 4", help="Processes for bots."),
    ] = None,
    bot_effort: Annotated[
        float, typer.Option(min=0.001, max=1000, help="Scales how long bots think.")
    ] = 1.0,
    rate_limits: Annotated[bool, typer.Option(help="Limit how often a client may ask.")] = True,
    quiet: Annotated[bool, typer.Option("--quiet", help="Log only warnings and errors.")] = False,
) -> None:
    """Serve the table and its API, without opening a browser."""
    from warcourt.server.running import listen, run
    from warcourt.server.settings import Settings

    settings = Settings(
        database=database,
        allowed_hosts=tuple(allow_host or ()),
        trusted_proxy=trusted_proxy,
        bot_workers=bot_workers,
        bot_effort=bot_effort,
        rate_limits=rate_limits,
    )
    run(settings, listen(host, port), "warning" if quiet else "info")
