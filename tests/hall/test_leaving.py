"""Nobody is stranded by someone who leaves, and nobody is left in the dark."""

from dataclasses import replace
from functools import partial

import pytest

from tests.hall.members import at_the_table, look, member, pass_time, seated
from warcourt.hall.play import listing, offers, opening, playing, seating
from warcourt.hall.runtime import ids
from warcourt.hall.tables import views
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.errors import ConflictError, ForbiddenError
from warcourt.hall.wire.requests import NewTable, TakeSeat
from warcourt.store.tables import count_unfinished


class Party:
    """Ana hosts the others, who sit in the order of their names, with no clock."""

    @classmethod
    async def of(cls, hall, *names, game="voltrine", start=True):
        self = cls()
        self.hall, self.people = hall, [await member(hall, name) for name in ("Ana", *names)]
        request = NewTable(game=game, seats=["human", *["open"] * len(names)])
        self.created = await opening.create(hall.ledger, request, self.people[0])
        self.id = self.created["id"]
        for guest, code in zip(self.people[1:], self.created["invitations"][1:], strict=True):
            if start:
                await self.sit(guest, code)
        return self

    async def sit(self, caller, invitation):
        await seating.join(self.hall.ledger, self.id, caller, TakeSeat(invitation=invitation))

    async def change(self, caller, edit, **arguments):
        caller = await seated(self.hall, self.id, caller)
        return (await self.hall.ledger.change(self.id, partial(edit, caller=caller, **arguments)))[
            1
        ]

    async def hand_over(self, caller, index, to):
        heartbeat = self.hall.heartbeat
        return await self.change(caller, seating.hand_over, index=index, to=to, heartbeat=heartbeat)

    async def await_in_vain(self, seat):
        await self.hall.ledger.change(self.id, lambda draft: setattr(draft.table, "player", seat))
        await pass_time(self.hall, 121)

    async def resign(self, caller):
        await playing.resign(self.hall.ledger, self.id, await seated(self.hall, self.id, caller))

    async def rematch(self, caller, **request):
        caller = await seated(self.hall, self.id, caller)
        snapshot = await offers.propose(self.hall.ledger, self.id, caller, "rematch", **request)
        return snapshot.table.rematch


def test_when_the_host_leaves_another_player_fills_their_seat_and_is_the_host(in_hall):
    async def story(hall, _guest):
        party = await Party.of(hall, "Bea")
        ana, bea = party.people
        with pytest.raises(ForbiddenError):
            await party.hand_over(bea, 0, "easy")
        async with at_the_table(hall, party.id, ana):
            await party.await_in_vain(0)
            with pytest.raises(ForbiddenError):
                await party.hand_over(bea, 0, "easy")
        await pass_time(hall, 121)
        (listed,) = await listing.my_tables(hall.ledger, bea, 0)
        seats = [(seat["replaceable"], seat["acting_host"]) for seat in listed["seats"]]
        assert seats == [(True, False), (False, True)]
        with pytest.raises(ConflictError):
            await party.hand_over(ana, 0, "easy")
        invitation = await party.hand_over(bea, 0, "open")
        assert [(await look(hall, party.id, one))["is_host"] for one in (ana, bea)] == [False, True]

        (listed,) = await listing.my_tables(hall.ledger, ana, 0)
        assert (listed["mine"], listed["replaced_at"]) == ([], 0)
        assert await hall.database.read(count_unfinished, ana.user.id) == 0
        await party.sit(ana, invitation)
        (listed,) = await listing.my_tables(hall.ledger, ana, 0)
        assert (listed["mine"], listed["replaced_at"]) == ([0], None)

    in_hall(story)


@pytest.mark.parametrize("host", ["present", "away", "resigned"])
def test_a_third_seat_is_the_hosts_to_fill_only_while_the_host_is_there(in_hall, host):
    async def story(hall, _guest):
        party = await Party.of(hall, "Bea", "Cy", game="scythe")
        ana, bea, _ = party.people
        if host == "resigned":
            await party.resign(ana)
        async with at_the_table(hall, party.id, bea if host == "away" else ana):
            await party.await_in_vain(2)
            if host == "present":
                with pytest.raises(ForbiddenError):
                    await party.hand_over(bea, 2, "easy")
            await party.hand_over(ana if host == "present" else bea, 2, "easy")
        assert (await look(hall, party.id, bea))["seats"][2]["bot"] == "easy"

    in_hall(story)


def test_a_rematch_goes_on_without_those_who_have_left(in_hall):
    async def story(hall, _guest):
        party = await Party.of(hall, "Bea", "Cy", game="scythe")
        ana, bea, cy = party.people
        await party.resign(ana)
        await party.resign(cy)
        async with at_the_table(hall, party.id, cy):
            assert await party.rematch(bea, without_absent=True) is None
        (listed,) = await listing.my_tables(hall.ledger, cy, 0)
        assert listed["offer"] == {"kind": "rematch", "agreed": [1]}
        assert await party.rematch(bea) is None
        again = await look(hall, await party.rematch(bea, without_absent=True), bea)
        seats = [(seat["kind"], seat["bot"], seat["invited"]) for seat in again["seats"]]
        assert seats == [("human", None, False), ("open", None, False), ("bot", "easy", False)]
        assert (again["status"], again["is_host"]) == ("waiting", True)
        assert len(await listing.my_tables(hall.ledger, ana, 0)) == 1

    in_hall(story)


def test_a_rematch_does_not_wait_for_someone_whose_seat_a_bot_played_on(in_hall):
    async def story(hall, _guest):
        party = await Party.of(hall, "Bea", "Cy", game="scythe")
        ana, bea, cy = party.people
        await party.resign(cy)
        await party.resign(bea)
        assert await party.rematch(ana) is None
        again = await look(hall, await party.rematch(bea), ana)
        assert [seat["name"] or seat["bot"] for seat in again["seats"]] == ["Bea", "easy", "Ana"]
        assert (again["status"], again["is_host"]) == ("playing", True)

    in_hall(story)


def test_a_seat_that_no_substitute_took_is_open_at_the_rematch(in_hall):
    async def story(hall, _guest):
        party = await Party.of(hall, "Bea")
        ana, _ = party.people
        await party.await_in_vain(1)
        await party.hand_over(ana, 1, "open")
        await party.resign(ana)
        again = await look(hall, await party.rematch(ana), ana)
        assert [seat["kind"] for seat in again["seats"]] == ["open", "human"]

    in_hall(story)


def test_another_device_lists_the_game_follows_the_rematch_and_loses_it_with_the_seat(in_hall):
    async def story(hall, phone):
        async def share(user):
            edit = partial(seating.share_seat, holder=holder, user=user.user.id)
            await hall.ledger.change(party.id, edit)

        async def seats_listed(caller):
            return [table["mine"] for table in await listing.my_tables(hall.ledger, caller, 0)]

        party = await Party.of(hall, "Bea")
        ana, bea = party.people
        token = (await party.change(bea, seating.another_token))["token"]
        holder = Caller(seat_token=ids.hashed(token))
        for device in (phone, phone, ana):
            await share(device)
        assert (await seats_listed(phone), await seats_listed(ana)) == ([[1]], [[0]])
        await party.resign(phone)
        await party.rematch(ana)
        party.id = await party.rematch(phone)
        assert (await look(hall, party.id, replace(phone, seat=0)))["actions"]

        await party.await_in_vain(0)
        await party.hand_over(ana, 0, "easy")
        assert (await look(hall, party.id, phone))["replaced_at"] == 0
        with pytest.raises(ForbiddenError):
            await look(hall, party.id, replace(phone, seat=0))

    in_hall(story)


def test_a_mute_follows_the_person_and_not_the_seat(in_each_hall):
    async def story(hall, _guest):
        async def seat(newcomer):
            await party.await_in_vain(1)
            await party.sit(newcomer, await party.hand_over(ana, 1, "open"))
            await party.change(newcomer, seating.say, text="hello")
            table, listener = (await hall.ledger.fresh(party.id)).table, replace(ana, seat=0)
            heard = await views.chat(hall.ledger, table, listener, 0)
            return [one["name"] for one in heard], list(table.seats[0].muted)

        party, cy = await Party.of(hall, "Bea"), await member(hall, "Cy")
        ana, bea = party.people
        await party.change(ana, seating.mute, seats=[1])
        await party.change(bea, seating.say, text="noise")
        assert await seat(cy) == (["Cy"], [])
        assert await seat(bea) == ([], [1])
        await party.resign(bea)
        await party.rematch(ana)
        again = await party.rematch(bea)
        assert (await look(hall, again, replace(ana, seat=1)))["muted"] == [0]

    in_each_hall(story)


def test_an_invitation_is_known_to_be_dead_before_it_is_tried(in_hall):
    async def story(hall, _guest):
        async def opens():
            table = (await hall.ledger.fresh(party.id)).table
            return [seating.seat_for(table, code) for code in codes]

        party = await Party.of(hall, "Bea", "Cy", game="scythe", start=False)
        ana, bea, _ = party.people
        codes = party.created["invitations"][1:]
        assert await opens() == [1, 2]
        await party.sit(bea, codes[0])
        await party.change(bea, seating.stand_up)
        assert await opens() == [None, 2]
        seats = (await look(hall, party.id, ana))["seats"]
        assert [seat["invited"] for seat in seats] == [False, False, True]
        await party.change(ana, offers.offer, kind="abort")
        assert await opens() == [None, None]

    in_hall(story)
