"""Retries, refusals and the one process that sends."""

from tests.notices.receivers import Browser
from warcourt.hall.play.opening import DAY
from warcourt.store.notices import people


def trial(club, member):
    club.run(club.hall.choices.send_trial(member.caller))
    club.deliver(0)


def test_each_way_is_tried_again_by_itself_and_across_a_kill(each_club, caplog):
    club = each_club
    ana = club.member("Ana").subscribe().confirm("ana@example.org")
    club.web.answers = [(503, {}), (429, {"retry-after": "300"})]
    club.mail.answers = ["451 later"]
    trial(club, ana)
    assert (ana.told(), club.mail.take()) == ([], [])
    club.restart()
    club.deliver(6)
    assert (ana.told(), len(club.mail.take())) == ([], 1)
    club.deliver(290)
    assert len(club.web.asked) == 2
    club.deliver(20)
    assert (len(ana.told()), club.mail.take(), club.count("deliveries")) == (1, [], 0)
    logged = str([vars(record) for record in caplog.records if record.name.startswith("warcourt")])
    assert "status 503" in logged
    assert not any(secret in logged for secret in ("ana@", "Ana", ana.browser.path))


def test_what_is_refused_for_good_is_given_up(club):
    ana = club.member("Ana").subscribe().confirm("ana@example.org")
    club.web.answers = [(307, {"location": club.web.webhook})]
    club.mail.answers = ["550 no such user"]
    trial(club, ana)
    assert (club.web.asked, club.count("deliveries")) == ([ana.browser.path], 0)

    club.web.answers = [(500, {})]
    trial(club, ana)
    club.deliver(DAY + 1)
    assert (ana.told(), club.count("deliveries"), club.count("push_devices")) == ([], 0, 1)

    club.web.answers = [(410, {})]
    trial(club, ana)
    assert ana.settings()["devices"] == []


def test_a_device_is_told_only_while_it_is_signed_in_and_allowed(club):
    ana, bo = club.pair()
    club.run(club.hall.accounts.end_session(ana.caller, "current"))
    trial(club, ana)
    club.restart(allowed_push=())
    trial(club, bo)
    assert club.web.asked == []


def test_a_device_has_one_user_and_a_user_only_so_many(each_club):
    club = each_club
    ana, bo = club.pair()
    bo.browser = ana.browser
    bo.subscribe().subscribe()
    assert [len(one.settings()["devices"]) for one in (ana, bo)] == [0, 2]
    for _ in range(people.MAX_DEVICES):
        club.wait(1)
        bo.browser = Browser(club.web)
        bo.subscribe()
    trial(club, bo)
    assert (len(club.web.asked), len(bo.told())) == (people.MAX_DEVICES, 1)
    assert ana.browser.path not in club.web.asked


def test_one_process_sends_until_it_dies(each_club):
    club = each_club
    ana = club.member("Ana").subscribe()
    club.deliver(0)
    first, club.hall = club.hall, club.start()
    trial(club, ana)
    assert (first.courier.is_on_duty, club.hall.courier.is_on_duty, ana.told()) == (True, False, [])
    club.deliver(6)
    club.run(first.courier.make_round())
    assert (first.courier.is_on_duty, club.hall.courier.is_on_duty) == (False, True)
    assert len(ana.told()) == 1
