"""The options of `serve` that concern notices."""

from typing import Annotated, Any

import typer


def _option(metavar: str, help_text: str, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=help_text, rich_help_panel="Notices", **more)


PublicUrl = Annotated[
    str | None,
    _option("URL", "Where links in notices lead.", show_default="https:// and --allow-host"),
]
Smtp = Annotated[str | None, _option("URL", "Send mail through smtp://USER:PASSWORD@HOST:PORT.")]
MailFrom = Annotated[
    str | None, _option("ADDRESS", "Whom mail comes from.", show_default="the SMTP user")
]
Webhook = Annotated[
    str | None, _option("URL", "Post pairings, results and slow turns to Discord or Slack.")
]
WebhookLanguage = Annotated[str, _option("CODE", "en, pt-BR or it.")]
AllowPush = Annotated[
    list[str] | None, _option("ORIGIN", "A push service to allow besides the browsers' own.")
]
NoticeDelay = Annotated[
    float, _option("SECONDS", "How long a notice waits for others to join it.", min=0, max=3600)
]
PauseDays = Annotated[
    int, _option("DAYS", "For how long a year a member may pause slow clocks.", min=0, max=366)
]
