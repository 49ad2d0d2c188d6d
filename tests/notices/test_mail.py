"""Addresses, their confirmation, unsubscribing, and the ways to an SMTP server."""

import asyncio
import ssl
from dataclasses import replace

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from tests.notices.clubs import HOME
from tests.notices.receivers import MailServer, links_in
from warcourt.hall.play.opening import DAY
from warcourt.hall.wire.errors import ConflictError
from warcourt.post import mail
from warcourt.post.errors import TryAgainError
from warcourt.post.settings import PostSettings
from warcourt.post.wording import Words
from warcourt.store.notices import people


def test_an_address_gets_nothing_until_it_is_confirmed(each_club):
    club, mailroom = each_club, each_club.hall.mailroom
    ana, bo = club.member("Ana"), club.member("Bo")
    expired, _ = ana.propose("ana@example.org")
    club.game([ana, bo])
    club.deliver(DAY + 1)
    assert club.mail.take() == []
    assert not club.run(mailroom.send_link(ana.id, "password_reset", "/reset", also=pytest.fail))
    with pytest.raises(ConflictError, match="expired"):
        club.run(mailroom.confirm(expired))

    token, _ = ana.propose(" Ana@Example.org ")
    assert [club.run(mailroom.confirm(token)) for _ in range(2)] == ["Ana@example.org"] * 2
    assert club.run(mailroom.holders_of("ana@example.ORG")) == [ana.id]

    # A stranger who is written to by mistake can refuse, and the old address stands.
    token, refusal = ana.propose("stranger@example.org")
    club.run(mailroom.unsubscribe(refusal))
    with pytest.raises(ConflictError, match="expired"):
        club.run(mailroom.confirm(token))
    assert club.run(mailroom.address_of(ana.id)) == "Ana@example.org"
    ana.confirm("new@example.org")
    exported = club.database.transact(lambda link: people.export(link, ana.id))
    assert (exported["address"], exported["unconfirmed_address"]) == ("new@example.org", None)
    club.database.transact(lambda link: people.forget(link, ana.id))
    assert (club.count("mail_addresses"), club.count("outbox")) == (0, 0)


def test_unsubscribing_stops_notices_but_not_a_link_that_was_asked_for(club):
    mailroom = club.hall.mailroom
    ana, bo = club.member("Ana").confirm("ana@example.org"), club.member("=?utf-8?q?=0ABcc:x?=")
    game = club.game([ana, bo])
    club.deliver()
    (notice,) = club.mail.take()
    assert (notice["Subject"], notice["Bcc"]) == ("New pairing · Voltrine", None)
    assert f"Voltrine with {bo.name} — " in notice.get_content()
    token = links_in(notice)[-1].removeprefix(f"{HOME}/mail/unsubscribe#")
    assert notice["List-Unsubscribe"] == f"<{HOME}/mail/one-click?token={token}>"
    assert notice["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"

    club.run(mailroom.unsubscribe(token))
    game.resign(bo)
    ana.choose(language="it")
    written = []
    assert club.run(mailroom.send_link(ana.id, "password_reset", "/reset#abc", written.append))
    club.deliver()
    (reset,) = club.mail.take()
    assert (reset["Subject"], len(written)) == ("Scegli una nuova password per Warcourt", 1)
    assert links_in(reset)[0] == f"{HOME}/reset#abc"
    assert ana.settings()["mail"] == []


@pytest.mark.parametrize("security", ["tls", "starttls"])
def test_a_password_goes_only_to_a_server_with_a_good_certificate(security, tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    logins = []

    def check(_server, _session, _envelope, _mechanism, given):
        logins.append((given.login, given.password))
        return AuthResult(success=True)

    options = {"ssl_context": context, "auth_require_tls": False}
    options = options if security == "tls" else {"tls_context": context}
    with MailServer(authenticator=check, **options) as server:
        scheme = "smtps" if security == "tls" else "smtp"
        settings = PostSettings(smtp=f"{scheme}://club%40example.org:p%2Fw@127.0.0.1:{server.port}")
        # As if the server were on another computer.
        monkeypatch.setattr("warcourt.post.settings._THIS_COMPUTER", ())
        content = mail.content_of(settings, Words("en"), "Hello", "Hello", "token")
        with pytest.raises(TryAgainError):
            asyncio.run(mail.send(settings, "ana@example.org", content, "one"))
        assert logins == []
        authority.cert_pem.write_to_path(tmp_path / "authority.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        asyncio.run(mail.send(settings, "ana@example.org", content, "one"))
        assert logins == [(b"club@example.org", b"p/w")]
        assert server.take()[0]["From"] == "Warcourt <club@example.org>"


def test_mail_does_not_leave_this_computer_in_the_clear_unless_told_to(mail_server, monkeypatch):
    monkeypatch.setattr("warcourt.post.settings._THIS_COMPUTER", ())
    settings = PostSettings(smtp=mail_server.url, mail_from="club@example.org")
    content = mail.content_of(settings, Words("en"), "Hello", "Hello", "token")
    with pytest.raises(TryAgainError):
        asyncio.run(mail.send(settings, "ana@example.org", content, "one"))
    plain = replace(settings, smtp=mail_server.url.replace("smtp", "smtp+plain"))
    asyncio.run(mail.send(plain, "ana@example.org", content, "one"))
    assert len(mail_server.take()) == 1
