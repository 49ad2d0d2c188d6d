import pytest

from warcourt.hall.people import matchmaking
from warcourt.hall.people.matchmaking import groups
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.requests import JoinQueue
from warcourt.store import queue, users
from warcourt.store.queue import Entry
from warcourt.store.tables import count_unfinished


def waiting(name, rating, players=2, pace="live"):
    return Entry(name, "scythe", players, pace, rating, 0, 999, None)


def paired(entries, now):
    return ["".join(entry.user_id for entry in group) for group in groups(entries, now)]


def test_the_longest_waiting_gets_the_closest_rating():
    entries = [waiting("a", 1500), waiting("b", 1640), waiting("c", 1490), waiting("d", 1700)]
    assert paired(entries, 0) == ["ac", "bd"]


def test_a_wide_gap_is_accepted_only_after_a_wait():
    entries = [waiting("a", 1500), waiting("b", 1950)]
    assert (paired(entries, 29), paired(entries, 30)) == ([], ["ab"])


def test_asking_again_for_the_same_game_keeps_the_place(database):
    def joined_at(entry):
        database.transact(lambda link: queue.join(link, entry))
        return database.transact(lambda link: queue.waiting(link, 0))[0][0].joined_at

    database.transact(lambda link: users.add_guest(link, users.Session("", "", "a", "", 0)))
    entry = waiting("a", 1500)
    assert joined_at(entry) == joined_at(entry._replace(joined_at=5)) == 0
    assert joined_at(entry._replace(joined_at=9, pace="daily")) == 9


def test_only_those_who_want_the_same_game_meet():
    entries = [waiting("a", 1500, 3), waiting("b", 1500), waiting("c", 1500, pace="daily")]
    assert paired([*entries, waiting("d", 1500, 3)], 0) == []
    assert paired([*entries, waiting("d", 1500, 3), waiting("e", 1500, 3)], 0) == ["ade"]


@pytest.mark.parametrize(("silence", "tables"), [(7, 1), (31, 0)])
def test_people_who_stop_asking_are_paired_only_while_their_places_last(in_hall, silence, tables):
    """After one game their ratings are too far apart for the queue to pair them at once."""

    async def story(hall, _guest):
        pair = []
        for name in ("Ana", "Bea"):
            token = (await hall.accounts.sign_up(Caller(), name, "a long password", ""))["token"]
            pair.append(await hall.accounts.identify("", token, None, None))

        async def both_join():
            wish = JoinQueue(game="voltrine")
            return [await matchmaking.join(hall.ledger, one, wish) for one in pair][-1]["table"]

        now = [hall.heartbeat.wall()]
        hall.heartbeat.wall = lambda: now[0]
        await hall.ledger.change(await both_join(), lambda draft: draft.forfeit(0, "resigned"))
        assert await both_join() is None
        now[0] += silence
        await matchmaking.pair(hall.ledger)
        assert await hall.database.read(count_unfinished, pair[0].user.id) == tables

    in_hall(story)
