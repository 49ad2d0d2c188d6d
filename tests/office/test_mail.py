"""A forgotten password by mail, and the notices that wait when a member is deleted."""

from contextlib import closing
from functools import partial

import pytest

from tests.notices.clubs import HOME
from tests.notices.receivers import links_in
from tests.office.club import places_of, search
from warcourt.hall.office.recovery import MAIL_GAP_SECONDS
from warcourt.hall.tables import news
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.errors import ConflictError, ForbiddenError
from warcourt.store.backup import back_up, restore
from warcourt.store.database import Database


def test_a_link_goes_only_to_a_confirmed_address_and_lasts_an_hour(club):
    club.member("Ana").confirm("home@example.org")
    club.member("Bo").propose("bo@example.org")
    recovery = club.hall.office.recovery

    def tokens_for(typed, after=MAIL_GAP_SECONDS):
        club.wait(after)
        club.run(recovery.mail_links(typed))
        club.deliver(0)
        links = [links_in(mail)[0].partition("#reset=") for mail in club.mail.take()]
        assert all(page == f"{HOME}/account" for page, _, _ in links)
        return [token for _, _, token in links]

    def finish(token):
        return club.run(recovery.finish(Caller(), token, "battery staple", ""))["account"]

    assert [tokens_for(one) for one in ("Bo", "bo@example.org", "Nobody", "a\0@b")] == [[]] * 4
    (lapsed,) = tokens_for("ana")
    assert tokens_for("ana", after=MAIL_GAP_SECONDS - 1) == []
    club.wait(3600)
    with pytest.raises(ForbiddenError, match="expired"):
        finish(lapsed)
    (token,) = tokens_for(" Home@Example.org")
    assert finish(token) == "Ana"
    with pytest.raises(ConflictError, match="sends no mail"):
        club.start(smtp=None).office.recovery.ask(Caller(), "Ana")


def reset_token(club):
    club.run(club.hall.office.recovery.mail_links("Ana"))
    club.deliver(0)
    return links_in(club.mail.take()[0])[0].partition("#reset=")[2]


def test_links_end_with_the_address_or_the_password_that_they_came_from(each_club):
    club, hall = each_club, each_club.hall
    ana = club.member("Ana").confirm("old@example.org")
    in_the_old_mailbox = reset_token(club)
    ana.confirm("new@example.org")
    with pytest.raises(ForbiddenError, match="expired"):
        club.run(hall.office.recovery.finish(Caller(), in_the_old_mailbox, "battery staple", ""))

    proposed, _ = ana.propose("someone.else@example.org")
    club.run(hall.office.recovery.finish(Caller(), reset_token(club), "battery staple", ""))
    with pytest.raises(ConflictError, match="expired"):
        club.run(hall.mailroom.confirm(proposed))
    assert ana.settings()["address"] == "new@example.org"


def test_a_backup_holds_no_link_that_waits_to_be_mailed(club, tmp_path):
    club.member("Ana").confirm("ana@example.org")
    club.run(club.hall.office.recovery.mail_links("Ana"))
    back_up(club.database, tmp_path / "club.backup")
    club.deliver(0)
    token = links_in(club.mail.take()[0])[0].partition("#reset=")[2]
    with closing(Database(f"sqlite:///{tmp_path}/restored.db")) as restored:
        restore(restored, tmp_path / "club.backup")
        assert restored.transact(partial(search, word="ana@example.org"))
        assert restored.transact(partial(search, word=token)) == set()


def test_notices_that_wait_lose_the_name_and_still_arrive(each_club):
    club = each_club
    zeb = club.member("Zeb_edee").subscribe().confirm("zebedee@example.org")
    ana = club.member("Ana").subscribe().confirm("ana@example.org")
    club.mail.answers += ["451 later"] * 2
    club.web.answers += [(503, {})] * 3
    club.game([ana, zeb])
    club.deliver()
    claim = news.Notice("claim", ana.id, "/events", "voltrine", [zeb.name])
    club.run(club.database.write(news.queue, club.hall.heartbeat.now(), [claim]))
    assert club.run(places_of(club.hall, "edee")) >= {"deliveries.content", "outbox.facts"}
    club.run(club.hall.office.names.delete(zeb.id))
    club.run(club.hall.office.names.work_off())
    assert club.run(places_of(club.hall, "edee")) == set()
    club.deliver()
    mails = club.mail.take()
    assert {mail["To"] for mail in mails} == {"ana@example.org"}
    assert "…" in mails[0].get_content()
    assert f"{HOME}/table/" in mails[0].get_content()


def test_a_deleted_opponent_is_called_what_a_profile_calls_them(club):
    ana, bo = club.pair()
    club.under_way([ana, bo], ranked=True)
    club.run(club.hall.office.names.delete(bo.id))
    club.run(club.hall.office.names.work_off())
    club.deliver()
    assert [body for _, body in ana.told()] == ["Voltrine with Former member — You won."]
