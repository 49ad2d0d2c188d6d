"""The notices of what has no online table. Tables send their own."""

from collections.abc import Iterable, Mapping, Sequence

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
    notices = []
    for pairing in new:
        if pairing.outcome == "bye":
            notices.append(
                _within(event, pairing.round)._replace(kind="bye", user=pairing.players[0])
            )
        elif pairing.table_id is None:
            notices += _pairings(event, pairing, (*pairing.players, _CLUB))
    news.queue(connection, moment, notices)


def of_a_substitute(
    connection: Connection, moment: Moment, event: Event, pairing: Pairing, member: str
) -> None:
    """An online table tells whoever leaves it."""
    news.queue(connection, moment, _pairings(event, pairing, [member]))


def of_a_decision(connection: Connection, moment: Moment, event: Event, decided: Pairing) -> None:
    names = {one: event.names[one] for one in decided.players}
    winners = [names[decided.players[at]] or "?" for at in winners_of(decided.places)]
    told = _within(event, decided.round)
    told = told._replace(kind="result" if decided.places else "void", names=winners)
    news.queue(connection, moment, _to_each(told, names, (*names, _CLUB)))


def of_the_end(connection: Connection, moment: Moment, event: Event) -> None:
    first = [event.names[line.player] for line in standings(event) if line.place == 1]
    # Its last games were void, and nobody has won it.
    if event.plan["kind"] == "knockout" and len(first) > 1:
        return
    told = _within(event, None)._replace(game=None, names=tuple(filter(None, first)))
    news.queue(connection, moment, _to_each(told, {}, (*event.active, _CLUB)))


def of_a_claim(
    connection: Connection, moment: Moment, result: RealResult, event: Event | None
) -> None:
    reporter = (events.name_of(connection, result.reporter) or "",)
    told = _about(result, event)._replace(kind="claim", names=reporter)
    readers = [one for one in result.places if one != result.reporter]
    news.queue(connection, moment, _to_each(told, _members(result), readers))


def of_a_result(
    connection: Connection, moment: Moment, result: RealResult, event: Event | None, confirmer: str
) -> None:
    first = winners_of([one.place for one in result.players])
    told = _about(result, event)._replace(names=[result.players[at].name or "?" for at in first])
    readers = [one for one in (*result.places, _CLUB) if one != confirmer]
    news.queue(connection, moment, _to_each(told, _members(result), readers))


def _pairings(event: Event, pairing: Pairing, readers: Iterable[str | None]) -> list[Notice]:
    """At real tables, the number says where to sit down."""
    told = _within(event, pairing.round)
    told = told._replace(kind="pairing", table=None if pairing.table_id else pairing.number)
    each = _to_each(told, {one: event.names[one] for one in pairing.players}, readers)
    return [one._replace(names=one.players) for one in each]


def _within(event: Event, round: int | None) -> Notice:
    game, name = event.plan["game"], event.plan["name"]
    return Notice("result", _CLUB, f"/events/{event.id}", game, occasion=name, round=round)


def _about(result: RealResult, event: Event | None) -> Notice:
    return (
        _within(event, result.round) if event else Notice("result", _CLUB, "/results", result.game)
    )


def _members(result: RealResult) -> dict[str, str | None]:
    return {one.user_id: one.name for one in result.players if one.user_id}


def _to_each(
    told: Notice, players: Mapping[str, str | None], readers: Iterable[str | None]
) -> list[Notice]:
    def opponents(reader: str | None) -> list[str]:
        return [name for one, name in players.items() if name and one != reader]

    return [told._replace(user=reader, players=opponents(reader)) for reader in readers]
