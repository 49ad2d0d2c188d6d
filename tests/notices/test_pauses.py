"""A member's pause, and an organiser's extension."""

import pytest

from tests.notices.clubs import LIVE
from warcourt.hall.play.opening import DAY
from warcourt.hall.tables import views
from warcourt.hall.wire.errors import ConflictError


def shown(club, game):
    club.run(club.hall.flag_overdue())
    return views.summary(game.snapshot.table, game.members[0].caller, club.hall.heartbeat)


def days_left(club, game):
    return [round(seconds / DAY, 1) for seconds in shown(club, game)["clock"]["remaining"]]


def test_a_pause_stops_a_members_slow_clocks_and_ends_by_itself(each_club):
    club, pauses = each_club, each_club.hall.pauses
    ana, bo = club.pair()
    mine, theirs = club.under_way([ana, bo]), club.under_way([bo, ana])
    live = club.under_way([ana, bo], LIVE)
    club.wait(DAY / 2)
    club.run(pauses.begin(ana.caller, 5))
    assert live.snapshot.table.clock.away == ()
    later = club.game([ana, bo])
    club.run(pauses.apply_all())
    back_at = ana.settings()["pause"]["back_at"]
    assert back_at == pytest.approx(club.hall.heartbeat.wall() + 5 * DAY, abs=60)
    assert [seat["back_at"] for seat in shown(club, mine)["seats"]] == [back_at, None]
    assert shown(club, mine)["clock"]["running"] is None

    club.wait(DAY)
    assert [days_left(club, game) for game in (mine, theirs, later)] == [[1.5, 2], [0.5, 2], [2, 2]]
    theirs.pass_turn()
    club.deliver()
    ana.told()
    club.restart()
    club.deliver(4 * DAY - 200)
    assert (days_left(club, theirs), ana.told()) == ([2, 2], [])
    club.deliver(DAY + 200)
    assert (days_left(club, mine), shown(club, mine)["clock"]["running"]) == ([0.5, 2], 0)
    assert [title for title, _ in ana.told()] == ["Time is running out · Voltrine"]
    club.wait(DAY / 2)
    assert shown(club, mine)["result"]["winners"] == [1]


def test_the_days_of_a_year_are_counted(club):
    pauses = club.hall.pauses
    ana, bo = club.pair()
    game = club.game([ana, bo])
    club.run(pauses.begin(ana.caller, 20))
    with pytest.raises(ConflictError, match="already"):
        club.run(pauses.begin(ana.caller, 1))
    club.wait(2.5 * DAY)
    for _ in range(2):
        club.run(pauses.end(ana.caller))
    assert ana.settings()["pause"] == {"days_a_year": 21, "days_left": 18, "back_at": None}
    club.wait(DAY)
    assert days_left(club, game) == [1, 2]
    with pytest.raises(ConflictError, match="18 of this year's 21"):
        club.run(pauses.begin(ana.caller, 19))
    club.wait(365 * DAY)
    assert ana.settings()["pause"]["days_left"] == 21


def test_a_substitute_does_not_inherit_a_pause(club):
    ana, bo = club.pair()
    game, cy = club.game([ana, bo]), club.member("Cy")
    club.run(club.hall.pauses.begin(ana.caller, 20))
    club.wait(DAY)
    game.change(lambda draft: draft.change_seat(0, user=cy.id, former_users=(ana.id,)))
    club.wait(DAY / 2)
    assert (days_left(club, game), shown(club, game)["seats"][0]["back_at"]) == ([1.5, 2], None)


def test_an_extension_moves_the_warning(club):
    ana, bo = club.pair()
    game = club.under_way([ana, bo])
    club.wait(DAY)
    game.change(lambda draft: draft.extend_clock(3 * DAY, 0))
    club.deliver(3 * DAY)
    assert (days_left(club, game), ana.told()) == ([1, 2], [])
    club.deliver(0.6 * DAY)
    assert len(ana.told()) == 1
    game.change(lambda draft: draft.extend_clock(DAY))
    assert days_left(club, game) == [1.4, 3]
    with pytest.raises(ConflictError, match="no clock"):
        club.game([ana, bo], None).change(lambda draft: draft.extend_clock(DAY))
