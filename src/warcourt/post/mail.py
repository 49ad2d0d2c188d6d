"""Writes a mail, and hands it to the host's SMTP server."""

from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate

import orjson

from warcourt.post.errors import RefusedError, TryAgainError
from warcourt.post.settings import PostSettings, smtp_server
from warcourt.post.wording import Words

TIMEOUT_SECONDS = 20
# At the usual 78 columns, a long link in a header would be folded into encoded words.
_POLICY = SMTP.clone(max_line_length=998, cte_type="7bit")


def content_of(settings: PostSettings, words: Words, subject: str, text: str, token: str) -> bytes:
    """Every mail ends with the way to get no more. The subject must hold nothing of a user's."""
    footer = words(
        "mail.footer",
        choices=settings.link("/notices"),
        unsubscribe=settings.link(f"/mail/unsubscribe#{token}"),
    )
    return orjson.dumps(
        {
            "subject": subject,
            "text": f"{text}\n\n-- \n{footer}\n",
            "language": words.language,
            "one_click": settings.link(f"/mail/one-click?token={token}"),
        }
    )


def _written(sender: str, to: str, content: bytes, identity: str) -> EmailMessage:
    parts, mail = orjson.loads(content), EmailMessage(_POLICY)
    mail.set_content(parts["text"], cte="7bit" if parts["text"].isascii() else "base64")
    mail["From"] = Address("Warcourt", addr_spec=sender)
    mail["To"] = Address(addr_spec=to)
    mail["Subject"] = parts["subject"]
    mail["Date"] = formatdate(usegmt=True)
    # The same at each attempt, so that a mailbox can tell a copy.
    mail["Message-ID"] = f"<{identity}@{sender.rpartition('@')[2]}>"
    mail["Content-Language"] = parts["language"]
    mail["Auto-Submitted"] = "auto-generated"
    mail["List-Unsubscribe"] = f"<{parts['one_click']}>"
    mail["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return mail


async def send(settings: PostSettings, to: str, content: bytes, identity: str) -> None:
    import aiosmtplib

    if settings.smtp is None or (sender := settings.sender) is None:
        raise RefusedError("this server has no --smtp")
    server = smtp_server(settings.smtp)
    try:
        await aiosmtplib.send(
            _written(sender, to, content, identity).as_bytes(),
            sender=sender,
            recipients=[to],
            hostname=server.host,
            port=server.port,
            username=server.user,
            password=server.password,
            local_hostname=sender.rpartition("@")[2],
            use_tls=server.security == "tls",
            start_tls=server.security == "starttls",
            timeout=TIMEOUT_SECONDS,
        )
    except aiosmtplib.SMTPRecipientsRefused as error:
        code = error.recipients[0].code
        raise (RefusedError if code >= 500 else TryAgainError)(f"recipient: {code}") from None
    except (aiosmtplib.SMTPException, OSError) as error:
        # A wrong password too: mail waits for the host to mend it.
        cause = f"{type(error).__name__} {getattr(error, 'code', '')}".strip()
        raise TryAgainError(cause) from None
