"""Nobody gets a result or a rating but by playing, and a game stands in a history once."""

import pytest

from tests.events.in_process import Cup
from tests.hall.members import at_the_table, pass_time, refusal
from warcourt.hall.play.opening import DAY
from warcourt.hall.wire.events import AddTime

DAYS = {"kind": "days", "days": 1}


def test_an_organiser_cannot_referee_a_rated_game_of_their_own(in_hall):
    async def story(hall, _guest):
        cup = await Cup.of(hall, ["Olga", "Bea"], rated=True, clock=DAYS)
        own, sub = await cup.referee(), await hall.accounts.named("Sub")
        for power in (
            own.pause(True),
            own.add_time(AddTime(seconds=60)),
            own.substitute(1, sub),
            own.decide([1, 2]),
            own.decide(None),
        ):
            assert await refusal(power) == "own_game"
        await (await cup.referee(name="Ada")).decide([2, 1])
        assert await cup.history("Bea") == [("event", 1)]

    in_hall(story)


@pytest.mark.parametrize(("has_come", "source"), [(False, "event"), (True, "rated")])
def test_a_no_show_loses_the_game_but_no_rating(in_hall, has_come, source):
    async def story(hall, _guest):
        cup = await Cup.of(hall, ["Ana", "Bea"], rated=True, clock=DAYS)
        if has_come:
            async with at_the_table(hall, (await cup.pairing())["table"], cup.people["Ana"]):
                pass
        await pass_time(hall, DAY + 1)
        await hall.flag_overdue()
        assert (await cup.pairing())["places"] == [2, 1]
        assert await cup.history("Bea") == [(source, 1)]
        seats = (await cup.table()).table.seats
        assert {seat.rating_change is not None for seat in seats} == {has_come}

    in_hall(story)


def test_two_players_cannot_end_a_game_that_a_third_is_playing(in_hall):
    async def story(hall, _guest):
        cup = await Cup.of(hall, ["Ana", "Bea", "Cal"], game="scythe", table_size=3)
        result = await cup.enter_result("Ana", "Ana", "Bea", "Cal")
        while (await cup.table()).table.round < 2:
            await cup.move()
        assert await refusal(cup.confirm("Bea", result)) == "game_under_way"
        assert (await cup.table()).table.status == "playing"
        await cup.confirm("Olga", result)
        assert await cup.history("Cal") == [("real", 3)]

    in_hall(story)


def test_a_result_cannot_be_swapped_under_whoever_confirms_it(in_hall):
    async def story(hall, _guest):
        cup = await Cup.of(hall, ["Ana", "Bea"], venue="real")
        shown = await cup.enter_result("Ana", "Bea", "Ana", key="same")
        await cup.enter_result("Ana", "Ana", "Bea")
        await cup.enter_result("Ana", "Ana", "Bea", key="same")
        assert await refusal(cup.confirm("Bea", shown)) == "no_result"
        # Entering it too confirms it, and that is as safe to send again.
        assert len({await cup.enter_result("Bea", "Ana", "Bea", key="hers") for _ in "12"}) == 1
        assert await cup.history("Bea") == [("real", 2)]

    in_hall(story)


@pytest.mark.parametrize(("venue", "source"), [("online", "event"), ("real", "real")])
def test_a_history_follows_each_decision(in_hall, venue, source):
    async def story(hall, _guest):
        cup = await Cup.of(hall, ["Ana", "Bea"], venue=venue, rated=venue == "online")
        if venue == "online":
            await cup.resign("Bea")
        for places in (None, [2, 1], [1, 2], None):
            await (await cup.referee()).decide(places)
            assert await cup.history("Ana") == ([(source, places[0])] if places else [])

    in_hall(story)
