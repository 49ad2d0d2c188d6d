"""Games that count: challenges, formats, and the profiles that they fill."""

from functools import partial

import pytest
from sqlalchemy import delete

import warcourt
from tests.hall.members import at_the_table, look, member, pass_time, refusal, seated
from warcourt.core.errors import OptionError
from warcourt.core.options import STANDARD
from warcourt.hall.people import challenges, matchmaking, profiles
from warcourt.hall.play import listing, offers, playing, ranked, records, seating
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.requests import Challenge, JoinQueue
from warcourt.store import placings, schema
from warcourt.store.placings import Placing


async def challenge(hall, caller, *opponents, game="voltrine", pace="daily", **terms):
    request = Challenge(game=game, opponents=list(opponents), pace=pace, **terms)
    return (await challenges.make(hall.ledger, hall.accounts, caller, request)).id


async def accept(hall, table, caller):
    caller = await seated(hall, table, caller)
    return (await offers.propose(hall.ledger, table, caller, "challenge")).table


async def change(hall, table, caller, edit):
    caller = await seated(hall, table, caller)
    return (await hall.ledger.change(table, partial(edit, caller=caller)))[0].table


async def profile_of(hall, name):
    return await profiles.profile(hall.ledger, await hall.accounts.named(name))


@pytest.mark.parametrize("name", warcourt.game_names())
def test_every_format_deals_at_each_pace_and_count_and_one_is_the_defaults(name):
    game, offered = warcourt.game(name), listing.game_summary(name)
    for players in offered["ranked_players"]:
        for pace in ranked.PACES:
            for each in game.formats:
                state = game.start(0, ranked.options_of(game, each.name, pace, players))
                assert len(game.picks(state)) == players
            defaults = game.resolve({"players": players})
            assert ranked.options_of(game, STANDARD, pace, players) == defaults


def test_the_queue_pairs_within_a_format_and_seals_bids_by_the_day(in_each_hall):
    async def story(hall, _guest):
        async def join(caller, **wish):
            return await matchmaking.join(hall.ledger, caller, JoinQueue(game="scythe", **wish))

        async def dealt(status):
            options = (await look(hall, status["table"], Caller()))["options"]
            return options["edition"], options["auction"], options["bidding"]

        ana, bea, cy = [await member(hall, name) for name in ("Ana", "Bea", "Cy")]
        for pace, bidding in (("live", "open"), ("daily", "sealed")):
            await join(ana, format="tournament", pace=pace)
            assert (await join(cy, pace=pace))["state"] == "waiting"
            paired = await join(bea, format="tournament", pace=pace)
            assert await dealt(paired) == ("tournament", True, bidding)
        assert await dealt(await join(ana, pace="daily")) == ("classic", False, "open")
        with pytest.raises(OptionError, match="no format 'heroes': it has tournament, standard"):
            await join(ana, format="heroes")

    in_each_hall(story)


def test_a_challenge_hides_its_deal_until_everyone_accepts(in_hall):
    async def story(hall, _guest):
        ana, bea, cy = [await member(hall, name) for name in ("Ana", "Bea", "Cy")]
        table = await challenge(hall, ana, "bea", "CY", game="scythe")
        assert await challenge(hall, ana, "Cy", "Bea", game="scythe") == table
        (listed,) = await listing.my_tables(hall.ledger, bea, 0)
        (asker,) = listed["offer"]["agreed"]
        assert (listed["offer"]["kind"], listed["seats"][asker]["account"]) == ("challenge", "Ana")
        assert await listing.lobby(hall.ledger, Caller()) == {"open": [], "playing": []}
        assert (await accept(hall, table, bea)).status == "waiting"
        for caller in (Caller(), await seated(hall, table, cy)):
            told = await look(hall, table, caller)
            assert (told["view"], told.get("events"), told.get("frames")) == ({}, None, None)
        assert await refusal(change(hall, table, cy, seating.stand_up)) == "ranked"
        await accept(hall, table, cy)
        await pass_time(hall, 60)
        begun = await accept(hall, table, cy)
        assert (begun.status, begun.ranked, begun.offer) == ("playing", True, None)
        assert begun.row().due_at == begun.clock.deadline is not None

    in_hall(story)


def test_a_live_challenge_starts_only_in_front_of_everyone(in_hall):
    async def story(hall, _guest):
        ana, bea = await member(hall, "Ana"), await member(hall, "Bea")
        table = await challenge(hall, ana, "Bea", pace="live", format="heroes")
        async with at_the_table(hall, table, bea):
            waiting = await accept(hall, table, bea)
            assert (waiting.status, waiting.clock.running) == ("waiting", None)
            async with at_the_table(hall, table, ana):
                told = await look(hall, table, Caller())
                assert (told["status"], told["options"]["heroes"]) == ("playing", True)

    in_hall(story)


def test_a_challenge_that_falls_through_counts_for_nothing(in_hall):
    async def story(hall, _guest):
        async def ending(table):
            assert await refusal(accept(hall, table, bea)) == "no_challenge"
            _, record = await records.export(hall.ledger, table)
            imported = records._draft_of(record, hall.heartbeat.now()).table
            told = await look(hall, table, Caller())
            assert (imported.status, imported.result) == ("aborted", told["result"])
            return told["result"]["reason"]

        ana, bea = await member(hall, "Ana"), await member(hall, "Bea")
        for caller, reason in ((bea, "declined"), (ana, "withdrawn")):
            table = await challenge(hall, ana, "Bea")
            await change(hall, table, caller, offers.decline)
            assert await ending(table) == reason
        slow, live = [await challenge(hall, ana, "Bea", pace=pace) for pace in ("daily", "live")]
        await pass_time(hall, 3601)
        await hall.flag_overdue()
        assert (await look(hall, live, Caller()))["status"] == "aborted"
        assert await ending(live) == "lapsed"
        await hall.office.powers.ban((await hall.accounts.named("Ana")).id)
        assert await ending(slow) == "withdrawn"
        assert (await profile_of(hall, "Bea"))["results"] == []

    in_hall(story)


def test_a_seat_left_open_at_a_ranked_games_rematch_is_not_for_the_lobby(in_hall):
    async def story(hall, _guest):
        ana, bea = await member(hall, "Ana"), await member(hall, "Bea")
        table = await challenge(hall, ana, "Bea")
        await accept(hall, table, bea)
        await playing.resign(hall.ledger, table, await seated(hall, table, bea))
        asker = await seated(hall, table, ana)
        ended = await offers.propose(hall.ledger, table, asker, "rematch", without_absent=True)
        again = await look(hall, ended.table.rematch, ana)
        assert (again["is_host"], again["ranked"], again["public"]) == (True, False, False)

    in_hall(story)


def test_a_challenge_is_refused_with_its_cause(in_hall):
    async def story(hall, guest):
        ana, *_ = [await member(hall, name) for name in ("Ana", "Bea", "Cy", "Dee", "Gone")]
        await hall.office.powers.ban((await hall.accounts.named("Gone")).id)
        assert await refusal(challenge(hall, guest, "Bea")) == "account_needed"
        for names, code in (
            (["Nobody"], "no_account"),
            (["Gone"], "no_account"),
            (["ana"], "same_player"),
            (["Bea", "BEA"], "same_player"),
        ):
            assert await refusal(challenge(hall, ana, *names, game="scythe")) == code
        with pytest.raises(OptionError, match="players"):
            await challenge(hall, ana, "Bea", "Cy")
        *allowed, last = [
            partial(challenge, hall, ana, name, pace=pace, format=each)
            for name in ("Bea", "Cy", "Dee")
            for pace in ranked.PACES
            for each in (STANDARD, "heroes")
        ]
        for make in allowed[: challenges.MAX_WAITING]:
            await make()
        assert await refusal(last()) == "too_many_challenges"

    in_hall(story)


def test_a_profile_counts_by_pick_and_opponent_and_outlasts_a_season(in_each_hall):
    async def story(hall, _guest):
        async def game(loser, **terms):
            table = await challenge(hall, ana, "Bea", game="scythe", **terms)
            await accept(hall, table, bea)
            await playing.resign(hall.ledger, table, await seated(hall, table, loser))
            seat = (await seated(hall, table, ana)).seat
            return (await look(hall, table, Caller()))["view"]["seats"][seat]

        ana, bea, cy = [await member(hall, name) for name in ("Ana", "Bea", "Cy")]
        dealt = await game(loser=bea)
        # Lost in the auction, so with no faction.
        await game(loser=ana, format="tournament")
        picks = {"factions": dealt["faction"], "mats": "another"}
        real = [
            Placing("real", seat, one, "scythe", "real", seat + 1, not seat, None, picks, 1)
            for seat, one in enumerate((cy.user.id, ana.user.id, None))
        ]
        await hall.database.write(placings.replace, "real", real)
        before = await profile_of(hall, "Ana")
        (record,) = before["records"]
        assert (record["games"], record["wins"]) == (3, 1)
        assert [tuple(pick.values()) for pick in record["picks"]] == [
            ("factions", dealt["faction"], 2, 1),
            ("mats", dealt["mat"], 1, 1),
            ("mats", "another", 1, 0),
        ]
        assert record["opponents"] == [
            {"account": "Bea", "games": 2, "ahead": 1, "behind": 1},
            {"account": "Cy", "games": 1, "ahead": 0, "behind": 1},
        ]
        assert [(one["players"], bool(one["table"])) for one in before["results"]] == [
            (["Bea", "Ana"], True),
            (["Ana", "Bea"], True),
            (["Cy", "Ana", None], False),
        ]

        as_released = delete(schema.placings).where(schema.placings.c.source == "rated")
        await hall.database.write(lambda link: link.execute(as_released))
        assert await profile_of(hall, "Ana") == before

        await hall.office.powers.start_season("Spring")
        after = await profile_of(hall, "Ana")
        (kept,) = after["seasons"]
        assert (after["standings"], kept["current"], kept["season"]["number"]) == ([], False, 1)
        assert kept["rating"] == before["standings"][0]["rating"]

    in_each_hall(story)
