"""Who is told what, and when."""

from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import delete

from tests.notices.clubs import HOME, LIVE
from tests.notices.receivers import links_in
from warcourt.hall.people import challenges
from warcourt.hall.play import offers
from warcourt.hall.play.opening import DAY
from warcourt.hall.tables import news
from warcourt.hall.tables.news import Notice
from warcourt.hall.tables.table import EventTie, Presence
from warcourt.hall.wire.requests import Challenge
from warcourt.store.database import RaceLostError
from warcourt.store.notices.schema import outbox

HOUR = 3600


def test_a_slow_game_is_told_from_its_pairing_to_its_result(each_club):
    club = each_club
    ana, bo = club.pair()
    game = club.game([ana, bo], public=True)
    link = f"{HOME}/table/{game.id}"
    club.deliver(1)
    assert ana.told() == []
    club.deliver()
    assert ana.browser.take() == [
        {
            "title": "New pairing · Voltrine",
            "body": "Voltrine with Bo — The game has begun.\n"
            "Voltrine with Bo — It is your turn, with 47 h to play.",
            "path": f"/table/{game.id}",
            "lang": "en",
        }
    ]
    assert ana.browser.server_key == club.run(club.hall.choices.push_key())
    assert bo.told() == [("New pairing · Voltrine", "Voltrine with Ana — The game has begun.")]
    (post,) = club.web.posts()
    assert post["content"].splitlines() == [
        f"Voltrine with Ana and Bo — The game has begun. {link}",
        f"Voltrine with Ana and Bo — Next to play: Ana. {link}",
    ]

    bo.choose(language="pt-BR")
    game.pass_turn()
    club.deliver()
    assert [title for title, _ in bo.told()] == ["Sua vez · Voltrine"]
    club.deliver(36 * HOUR - 200)
    assert bo.told() == []
    club.deliver(130)
    warning = "Voltrine com Ana — Você só tem mais 12 h para jogar, ou perde por tempo."
    assert bo.told() == [("O tempo está acabando · Voltrine", warning)]

    game.offer(bo, "draw")
    club.deliver()
    assert [body for _, body in ana.told()] == ["Voltrine with Bo — A draw is proposed by Bo."]
    club.web.posts()
    club.wait(DAY)
    club.run(club.hall.flag_overdue())
    club.deliver()
    assert ana.told() == [("Result · Voltrine", "Voltrine with Bo — You won.")]
    assert bo.told() == [("Resultado · Voltrine", "Voltrine com Ana — Vitória de Ana.")]
    assert [post["text"] for post in club.web.posts()] == [
        f"Voltrine with Ana and Bo — Won by Ana. {link}"
    ]
    club.deliver(3 * DAY)
    assert (ana.told(), bo.told(), club.count("outbox"), club.count("deliveries")) == ([], [], 0, 0)


def test_a_turn_from_before_the_upgrade_is_warned_of_once(each_club):
    club = each_club
    ana, bo = club.pair()
    club.game([ana, bo])
    club.database.transact(lambda link: link.execute(delete(outbox)))
    told = []
    for hours in (1, 1, 35, 1):
        club.restart()
        club.deliver(0)
        club.deliver(hours * HOUR)
        told.append([title for title, _ in ana.told()])
    assert told == [[], [], ["Time is running out · Voltrine"], []]


def test_a_device_that_is_given_a_seat_in_mid_turn_is_warned_too(club):
    ana, bo = club.pair()
    game, phone = club.under_way([ana, bo]), club.member("Phone").subscribe()
    game.change(lambda draft: draft.change_seat(0, sharers=(phone.id,)))
    club.deliver(37 * HOUR)
    assert [len(one.told()) for one in (ana, phone, bo)] == [1, 1, 0]


def test_a_burst_is_one_notice_and_what_is_stale_is_dropped(club):
    ana, bo = club.pair()
    bo.confirm("bo@example.org")
    games = [club.under_way([ana, bo]) for _ in range(4)]
    for game in games[:3]:
        game.pass_turn()
    games[2].pass_turn()
    club.deliver()
    (notice,) = bo.browser.take()
    assert (notice["title"], notice["path"]) == ("Your turn · Voltrine (+1 more)", "/games")
    (mail,) = club.mail.take()
    assert set(links_in(mail)[:-2]) == {f"{HOME}/table/{game.id}" for game in games[:2]}

    games[3].pass_turn()
    club.deliver(20)
    assert bo.told() == []
    club.deliver(45)
    assert len(bo.told()) == 1

    for told in (1, 0):
        games[0].offer(ana, "pause")
        club.deliver()
        assert len(bo.told()) == told
        games[0].change(partial(offers.decline, caller=games[0].seat_of(ana)))


def test_someone_at_the_table_is_told_nothing_but_a_forgotten_tab_does_not_count(club):
    ana, bo = club.pair()
    game = club.under_way([ana, bo])
    socket = game.sit(bo)
    game.pass_turn()
    game.offer(ana, "draw")
    club.deliver()
    club.deliver(37 * HOUR)
    assert (bo.told(), club.web.posts()) == ([], [])
    socket.look(False)
    club.deliver()
    assert [title for title, _ in bo.told()] == ["Time is running out · Voltrine"]

    socket.look(True)
    game.resign(bo)
    club.wait(1)
    socket.close()
    club.deliver()
    assert (len(ana.told()), bo.told()) == (1, [])


def test_a_hidden_tab_that_comes_and_goes_has_seen_nothing(club):
    ana, bo = club.pair()
    game = club.under_way([ana, bo])
    game.offer(ana, "draw")
    game.sit(bo, looking=False).close()
    club.deliver()
    assert [title for title, _ in bo.told()] == ["Your answer is awaited · Voltrine"]


def test_a_page_that_lost_its_process_has_not_seen_what_followed(club):
    ana, bo = club.pair()
    game = club.under_way([ana, bo])
    lost = {"dead": Presence(seats=(1,), spectators=0)}
    game.change(lambda draft: setattr(draft.table, "present", lost))
    game.resign(ana)
    game.sit(ana).close()
    club.deliver()
    assert [body for _, body in bo.told()] == ["Voltrine with Ana — You won."]


def test_a_live_game_writes_nothing_until_a_player_has_left(club):
    ana, bo = club.pair()
    game = club.under_way([ana, bo], LIVE, public=True)
    sockets = [game.sit(ana), game.sit(bo)]
    for _ in range(4):
        game.pass_turn()
    assert club.count("outbox") == 0
    away = game.waiting
    sockets[game.members.index(away)].look(False)
    game.pass_turn()
    club.deliver()
    assert [title for title, _ in away.told()] == ["Your turn · Voltrine"]
    assert club.web.posts() == []
    for socket in sockets:
        socket.close()


def test_each_chooses_what_is_told_and_how(club):
    ana, bo = club.pair()
    bo.confirm("bo@example.org").choose(language="it", push={"turn": False}, mail={"result": False})
    game = club.under_way([ana, bo])
    game.pass_turn()
    club.deliver()
    assert (bo.told(), [mail["Subject"] for mail in club.mail.take()]) == (
        [],
        ["Tocca a te · Voltrine"],
    )
    game.resign(ana)
    club.deliver()
    assert (len(bo.told()), club.mail.take()) == (1, [])


def test_a_challenge_is_told_and_so_is_its_answer(club):
    ana, bo = club.pair()
    hall, request = club.hall, Challenge(game="voltrine", opponents=["Bo"], pace="live")

    def challenge():
        table = club.run(challenges.make(hall.ledger, hall.accounts, ana.caller, request))
        club.deliver()
        return table

    challenge()
    assert [body for _, body in bo.told()] == ["Voltrine with Ana — You have a challenge from Ana."]
    club.wait(HOUR)
    club.run(hall.flag_overdue())
    club.deliver()
    assert [body for _, body in ana.told()] == [
        "Voltrine with Bo — The challenge was not taken up."
    ]
    assert (bo.told(), club.web.posts()) == ([], [])

    table = challenge()
    caller = replace(bo.caller, seat=table.seats_of(bo.id)[0])
    club.run(offers.propose(hall.ledger, table.id, caller, "challenge"))
    club.deliver()
    ((_, body),) = ana.told()
    assert body.endswith("It begins when you come to the table.")


def test_whoever_holds_a_seat_is_told_and_so_is_one_who_has_lost_it(club):
    ana, bo = club.pair()
    phone = club.member("Phone").subscribe()
    game = club.under_way([ana, bo], event=EventTie("x", "Spring", 2, 1))
    game.change(lambda draft: draft.change_seat(1, sharers=(phone.id,)))
    game.pass_turn()
    club.deliver()
    ((_, body),) = told = phone.told()
    assert (body.partition(" — ")[0], bo.told()) == ("Voltrine with Ana · Spring · Round 2", told)
    given = {"user": phone.id, "sharers": (), "former_users": (bo.id,)}
    game.change(lambda draft: draft.change_seat(1, **given))
    club.deliver()
    ((_, body),) = bo.told()
    assert body.endswith("Your seat has been given to someone else.")


def test_a_channel_cannot_open_a_private_table(club):
    ana, bo = club.pair()
    game = club.game([ana, bo])
    club.deliver()
    (post,) = club.web.posts()
    assert game.id not in str(post)
    hint = post["text"].rpartition(f"{HOME}/my/")[2]
    assert club.run(club.hall.choices.own_table(bo.caller, hint)) == game.id
    with pytest.raises(Exception, match="none of yours"):
        club.run(club.hall.choices.own_table(club.member("Cy").caller, hint))


def test_a_notice_stands_or_falls_with_its_change(each_club):
    club = each_club
    ana, bo = club.pair()
    game = club.under_way([ana, bo])
    notices = [
        Notice("bye", ana.id, "/events/x", occasion="Spring"),
        Notice("claim", ana.id, "/events/x", "scythe", ["Bo"], "Spring"),
        Notice("pairing", None, "/events/x", "scythe", ["Bo", "Cy", "Di"], "Spring"),
    ]

    def lose(_connection):
        raise RaceLostError

    def edit(draft, *also):
        draft.forfeit(1, "resigned")
        draft.also += [partial(news.queue, moment=draft.moment, notices=notices), *also]

    before = club.count("outbox")
    with pytest.raises(Exception, match="changing too fast"):
        game.change(lambda draft: edit(draft, lose))
    assert club.count("outbox") == before
    game.change(edit)
    club.deliver()
    ((_, body),) = ana.told()
    assert body.splitlines() == [
        "Spring — You have a bye this round.",
        "Scythe · Spring — A result entered by Bo waits for you to confirm it.",
        "Voltrine with Bo — You won.",
    ]
    assert (
        "Scythe with Bo, Cy and Di · Spring — The pairing is made." in club.web.posts()[0]["text"]
    )
