"""Puts what no online table records into the players' histories: real tables, and decisions."""

from sqlalchemy import Connection

from warcourt.hall.events.plan import Event
from warcourt.hall.events.standings import winners_of
from warcourt.hall.runtime import ids
from warcourt.store import placings
from warcourt.store.events import real_results
from warcourt.store.events.pairings import Pairing
from warcourt.store.events.real_results import RealResult
from warcourt.store.placings import Placing


def add(connection: Connection, result: RealResult) -> None:
    winners = winners_of([one.place for one in result.players])
    rows = [
        Placing(
            result.id,
            seat,
            one.user_id,
            result.game,
            "real",
            one.place,
            seat in winners,
            one.score,
            one.picks,
            result.played_at,
        )
        for seat, one in enumerate(result.players)
    ]
    placings.replace(connection, result.id, rows)


def strike(connection: Connection, result: RealResult) -> None:
    real_results.remove(connection, result.id)
    placings.replace(connection, result.id, [])


def follow_decision(connection: Connection, event: Event, decided: Pairing, now: float) -> None:
    """The game stands there once, with the organiser's places, or if it is void not at all."""
    places = dict(zip(decided.players, decided.places, strict=False))
    entered = real_results.of_pairing(connection, event.id, decided.round, decided.number)
    if entered is not None:
        strike(connection, entered)
    if entered is None or entered.confirmer is None:
        _place(connection, event, decided, now)
    elif places:
        players = tuple(one._replace(place=places[one.user_id or ""]) for one in entered.players)
        corrected = entered._replace(players=players)
        real_results.add(connection, corrected)
        add(connection, corrected)


def _place(connection: Connection, event: Event, decided: Pairing, now: float) -> None:
    """Scores and picks that are on record stay."""
    game_id = decided.table_id or ids.id_from(f"{event.id} {decided.round} {decided.number}")
    source = "event" if decided.table_id else "real"
    known = {one.user_id: one for one in placings.of_game(connection, game_id)}
    winners, rows = winners_of(decided.places), []
    for at, (user, place) in enumerate(zip(decided.players, decided.places, strict=False)):
        bare = Placing(game_id, at, user, event.plan["game"], source, 0, False, None, {}, now)
        rows.append(known.get(user, bare)._replace(rank=place, won=at in winners))
    placings.replace(connection, game_id, rows)
