"""Substitutes, with the time passed in."""

from types import SimpleNamespace

import pytest

from warcourt.hall.play import seating
from warcourt.hall.play.opening import deal
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.table import Seat
from warcourt.hall.wire.errors import ForbiddenError
from warcourt.hall.wire.requests import TakeSeat
from warcourt.store.users import User

MUCH_LATER = SimpleNamespace(alive=(), now=lambda: Moment(0, 10**6, ""))


def person(name):
    return Caller(user=User(name, name))


def duel():
    seats = [Seat("human", user="ana"), Seat("human", user="bea")]
    draft = deal("voltrine", {}, seats, Moment(0, 0, ""), None, host="host", online=True)
    draft.settle()
    return Draft(draft.sealed()[1], draft.moment)


def hand_over(draft, seat, to):
    draft.table.player = seat
    return seating.hand_over(draft, person("host"), seat, to, MUCH_LATER)


def sit(draft, name, invitation):
    return seating.take_seat(draft, person(name), TakeSeat(invitation=invitation))["seat"]


def test_whoever_has_held_one_seat_never_gets_another_but_may_return():
    draft = duel()
    sit(draft, "cy", hand_over(draft, 0, "open"))
    first, second = hand_over(draft, 0, "open"), hand_over(draft, 1, "open")
    for name in ("ana", "cy", "host"):
        with pytest.raises(ForbiddenError):
            sit(draft, name, second)
    assert sit(draft, "ana", first) == 0


def test_a_pause_ends_when_no_person_is_left_to_end_it():
    draft = duel()
    draft.table.status = "paused"
    for seat, status in ((0, "paused"), (1, "playing")):
        hand_over(draft, seat, "easy")
        draft.settle()
        assert draft.table.status == status
