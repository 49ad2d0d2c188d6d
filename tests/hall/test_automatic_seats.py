"""A seat that the rules play is nobody's, and is named after its opponent."""

import json

import pytest

import warcourt
from tests.hall.members import as_sent
from warcourt.hall.play import offers, opening, playing, records, replaying, seating
from warcourt.hall.runtime import ids
from warcourt.hall.tables import views
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.errors import InvalidError
from warcourt.hall.wire.requests import Fork, NewTable, TakeSeat

SOLO = {"game": "scythe", "options": {"automa": "autometta"}}


def holder(token):
    return Caller(seat_token=ids.hashed(token))


@pytest.mark.parametrize("start", ["deal", "position"])
def test_it_takes_any_bot_and_no_person(in_hall, start):
    position = warcourt.new_game("scythe", seed=1, players=2, **SOLO["options"]).to_position()
    solo = SOLO if start == "deal" else {"game": "scythe", "position": position}

    async def story(hall, guest):
        for bot in ("hard", "autometta"):
            made = await opening.create(hall.ledger, NewTable(**solo, seats=["human", bot]), guest)
            assert (await hall.ledger.fresh(made["id"])).table.seats[1].bot == "autometta"
        with pytest.raises(InvalidError, match="the rules play seat 1"):
            await opening.create(hall.ledger, NewTable(**solo, seats=["human"] * 2), guest)

    in_hall(story)


def test_it_keeps_its_place_in_a_rematch_a_fork_and_a_record(in_hall):
    async def story(hall, host):
        ledger, (friend, _) = hall.ledger, await hall.accounts.welcome(Caller(), "")
        made = await opening.create(ledger, NewTable(**SOLO, seats=["open", "easy"]), host)
        table, request = made["id"], TakeSeat(name="Bo", invitation=made["invitations"][0])
        seat = holder((await seating.join(ledger, table, friend, request))["token"])
        await playing.resign(ledger, table, seat)
        rematch = (await offers.propose(ledger, table, seat, "rematch")).table.rematch
        seats = (await ledger.fresh(rematch)).table.seats
        assert [one.name or one.bot for one in seats] == ["Bo", "autometta"]
        with pytest.raises(InvalidError, match="the rules play seat 1"):
            await replaying.fork(ledger, table, host, Fork(index=0, seat=1, bot="easy"))
        _, file = await records.export(ledger, table)
        assert json.loads(file)["players"][1]["bot"] == "autometta"

    in_hall(story)


def test_a_lesson_that_holds_it_learns_none_of_its_secrets(in_hall):
    async def story(hall, guest):
        request = NewTable(**SOLO, seats=["human"] * 2, practice=True)
        made = await opening.create(hall.ledger, request, guest)
        game, seat = await hall.ledger.fresh(made["id"]), holder(made["tokens"][1])
        told = await as_sent(views.answer(hall.ledger, game, seat, views.Detail()))
        assert told["view"] == game.state.view(None) != game.state.view(1)
        with pytest.raises(InvalidError, match="cannot resign"):
            await playing.resign(hall.ledger, made["id"], seat)

    in_hall(story)
