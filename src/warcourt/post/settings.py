"""What the host chooses about notices, checked before the server starts."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args
from urllib.parse import SplitResult, unquote, urlsplit

from warcourt.core.errors import quoted
from warcourt.post import push_guard
from warcourt.post.addresses import mailbox
from warcourt.post.errors import SettingError

Language = Literal["en", "pt-BR", "it"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

_SMTP_PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


class SmtpServer(NamedTuple):
    host: str
    port: int
    user: str | None
    password: str | None
    security: Literal["tls", "starttls", "none"]


def _split(url: str, option: str, schemes: tuple[str, ...], example: str) -> SplitResult:
    """The error never repeats the URL, which may hold a password."""
    try:
        parts = urlsplit(url)
        is_whole = parts.scheme in schemes and parts.hostname and parts.port != 0
        if is_whole and url.isprintable() and " " not in url:
            return parts
    except ValueError:
        pass
    raise SettingError(f"{option} takes a URL such as {example}")


def smtp_server(url: str) -> SmtpServer:
    """Mail leaves this computer encrypted, unless the URL says `smtp+plain`."""
    example = "smtp://USER:PASSWORD@mail.example.org:587, or smtps://… for port 465"
    parts = _split(url, "--smtp", tuple(_SMTP_PORTS), example)
    if parts.path.strip("/") or parts.query or parts.fragment:
        message = "--smtp has something after its host: in a password, write / ? # as %2F %3F %23"
        raise SettingError(message)
    host, port = parts.hostname or "", parts.port or _SMTP_PORTS[parts.scheme]
    user, password = (part and unquote(part) for part in (parts.username, parts.password))
    if parts.scheme == "smtps":
        return SmtpServer(host, port, user, password, "tls")
    is_plain = parts.scheme == "smtp+plain" or host in _THIS_COMPUTER
    return SmtpServer(host, port, user, password, "none" if is_plain else "starttls")


@dataclass(frozen=True)
class PostSettings:
    # Where links lead. Never taken from a request, whose Host header anyone can choose.
    public_url: str | None = None
    smtp: str | None = field(default=None, repr=False)
    mail_from: str | None = None
    webhook: str | None = field(default=None, repr=False)
    webhook_language: str = "en"
    allowed_push: tuple[str, ...] = ()
    # How long a notice waits, for others to join it or for its reader to turn up.
    gather_seconds: float = 15.0
    pause_days: int = 21

    def __post_init__(self) -> None:
        web = ("https", "http")
        if self.public_url is not None:
            parts = _split(self.public_url, "--public-url", web, "https://games.example.org")
            if parts.path.strip("/") or parts.query or parts.fragment or parts.username:
                raise SettingError("--public-url ends with its host or port: it can have no path")
        if self.webhook is not None:
            _split(self.webhook, "--webhook", web, "https://discord.com/api/webhooks/…")
        if self.webhook_language not in LANGUAGES:
            raise SettingError(f"--webhook-language is one of {', '.join(LANGUAGES)}")
        if self.smtp is not None and self.sender is None:
            raise SettingError("--smtp needs --mail-from ADDRESS, such as games@example.org")
        for origin in self.allowed_push:
            if push_guard.origin_of(origin) is None:
                examples = "push.example.org, *.example.org or https://example.org:8443"
                raise SettingError(f"--allow-push takes {examples}, not {quoted(origin)}")

    @property
    def sender(self) -> str | None:
        """The address that mail comes from: by default the SMTP user, if that is one."""
        user = self.smtp and smtp_server(self.smtp).user
        written = self.mail_from or user
        return mailbox(written) if written else None

    def link(self, path: str) -> str:
        return (self.public_url or "http://localhost").rstrip("/") + path
