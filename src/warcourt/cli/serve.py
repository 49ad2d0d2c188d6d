"""`warcourt` and `warcourt serve`."""

import io
import os
import sys
from typing import Annotated, Any

import typer

from warcourt.cli import notice_options
from warcourt.cli.parameters import DATABASE_VARIABLE, DatabaseUrl
from warcourt.core.errors import WarcourtError
from warcourt.post.settings import PostSettings

DEFAULT_PORT = 8765
LOOPBACK = "127.0.0.1"


def play(
    context: typer.Context,
    host: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            show_default="this computer alone, until you invite someone",
            help="The address to listen on: 0.0.0.0 for all.",
        ),
    ] = None,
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
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.encoding.lower() != "utf-8":
        # On Windows a pipe or a file has a code page, which cannot hold every player's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    if context.invoked_subcommand is not None:
        chose_database = database not in (None, os.environ.get(DATABASE_VARIABLE))
        if host is not None or port is not None or chose_database:
            raise WarcourtError(f"put the options after `{context.invoked_subcommand}`")
        return
    run_for_player(database, "/" if browser else None, host or LOOPBACK, port)


def run_for_player(
    database: str | None, open_at: str | None, host: str = LOOPBACK, port: int | None = None
) -> None:
    """The player's own browser stays on loopback, where its cookie and seats are."""
    from warcourt.server.network.sockets import listen_for
    from warcourt.server.running import run
    from warcourt.server.settings import Settings

    wanted = DEFAULT_PORT if port is None else port
    listeners = listen_for(host, wanted, or_any=port is None, and_home=True)
    run(Settings(database=database, personal=True), listeners, "warning", open_at)


def _sweep_option(what: str) -> Any:
    text = f"Delete {what} for this long."
    return typer.Option(min=1, max=36_500, metavar="DAYS", show_default="never", help=text)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks one.")] = DEFAULT_PORT,
    database: DatabaseUrl = None,
    database_timeout: Annotated[
        float,
        typer.Option(
            min=0.1, max=600, metavar="SECONDS", help="How long to wait for the database."
        ),
    ] = 4.0,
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
        float | None,
        typer.Option(
            min=0.001,
            max=1000,
            show_default="1, or less if uncompiled",
            help="Scales how long bots think.",
        ),
    ] = None,
    rate_limits: Annotated[bool, typer.Option(help="Limit how often a client may ask.")] = True,
    public_url: notice_options.PublicUrl = None,
    smtp: notice_options.Smtp = None,
    mail_from: notice_options.MailFrom = None,
    webhook: notice_options.Webhook = None,
    webhook_language: notice_options.WebhookLanguage = PostSettings.webhook_language,
    allow_push: notice_options.AllowPush = None,
    notice_delay: notice_options.NoticeDelay = PostSettings.gather_seconds,
    pause_days: notice_options.PauseDays = PostSettings.pause_days,
    members_only: Annotated[
        bool,
        typer.Option("--members-only", help="Sign-up takes an invitation; others get lessons."),
    ] = False,
    sweep_guests: Annotated[int | None, _sweep_option("guests unseen")] = None,
    sweep_tables: Annotated[int | None, _sweep_option("unfinished games idle")] = None,
    quiet: Annotated[bool, typer.Option("--quiet", help="Log only warnings and errors.")] = False,
) -> None:
    """Serve the table and its API, without opening a browser.

    Each option can come from the environment: --bot-effort is WARCOURT_BOT_EFFORT.
    """
    from warcourt.hall.office.office import HouseRules
    from warcourt.server.network.sockets import listen_for
    from warcourt.server.running import run
    from warcourt.server.settings import Settings

    settings = Settings(
        database=database,
        database_timeout=database_timeout,
        allowed_hosts=tuple(allow_host or ()),
        trusted_proxy=trusted_proxy,
        bot_workers=bot_workers,
        bot_effort=bot_effort,
        rate_limits=rate_limits,
        post=PostSettings(
            public_url=public_url,
            smtp=smtp,
            mail_from=mail_from,
            webhook=webhook,
            webhook_language=webhook_language,
            allowed_push=tuple(allow_push or ()),
            gather_seconds=notice_delay,
            pause_days=pause_days,
        ),
        rules=HouseRules(members_only, sweep_guests, sweep_tables),
    )
    run(settings, listen_for(host, port), "warning" if quiet else "info")
