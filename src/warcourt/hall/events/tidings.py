"""The notices of what has no online table. Tables send their own."""

from collections.abc import Sequence

from sqlalchemy import Connection

from warcourt.hall.events.plan import Event
from warcourt.hall.events.standings import standings, winners_of
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables import news
from warcourt.hall.tables.news import Notice
from warcourt.store.events import events
from warcourt.store.events.pairings import Pairing
from warcourt.store.events.real_results import RealResult

# In place of a member: the club's own channel.
_CLUB = None


def of_a_round(
    connection: Connection, moment: Moment, event: Event, new: Sequence[Pairing]
) -> None:
    game, occasion, path = event.plan["game"], event.plan["name"], f"/events/{event.id}"
    notices = []
    for pairing in new:
        if pairing.outcome == "bye":
            notices.append(Notice("bye", pairing.players[0], path, game, (), occasion))
        elif pairing.table_id is None:
            for reader in (*pairing.players, _CLUB):
                names = tuple(event.names[one] or "" for one in pairing.players if one != reader)
                notices.append(Notice("pairing", reader, path, game, names, occasion))
    news.queue(connection, moment, notices)


def of_the_end(connection: Connection, moment: Moment, event: Event) -> None:
    first = [event.names[line.player] for line in standings(event) if line.place == 1]
    winners, path = tuple(filter(None, first)), f"/events/{event.id}"
    notices = [
        Notice("result", reader, path, None, winners, event.plan["name"])
        for reader in (*event.active, _CLUB)
    ]
    news.queue(connection, moment, notices)


def of_a_claim(connection: Connection, moment: Moment, result: RealResult) -> None:
    reporter = (events.name_of(connection, result.reporter) or "",)
    notices = [
        Notice("claim", reader, _path_of(result), result.game, reporter)
        for reader in result.places
        if reader != result.reporter
    ]
    news.queue(connection, moment, notices)


def of_a_result(connection: Connection, moment: Moment, result: RealResult, confirmer: str) -> None:
    first = winners_of([one.place for one in result.players])
    winners = tuple(result.players[seat].name or "?" for seat in first)
    notices = [
        Notice("result", reader, _path_of(result), result.game, winners)
        for reader in (*result.places, _CLUB)
        if reader != confirmer
    ]
    news.queue(connection, moment, notices)


def _path_of(result: RealResult) -> str:
    return f"/events/{result.event_id}" if result.event_id else "/results"
