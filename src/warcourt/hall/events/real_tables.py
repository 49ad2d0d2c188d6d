"""Games played on a real table: one player enters the result, and a second word makes it count."""

from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import Connection

from warcourt.core.errors import quoted
from warcourt.games import registry
from warcourt.hall.events import plan as stored
from warcourt.hall.events import tidings
from warcourt.hall.events.plan import Event
from warcourt.hall.events.standings import places_from, winners_of
from warcourt.hall.people.accounts import Accounts
from warcourt.hall.runtime import ids
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.errors import (
    ConflictError,
    ForbiddenError,
    InvalidError,
    MissingError,
    TooManyError,
)
from warcourt.hall.wire.events import EnteredPlayer, NewResult
from warcourt.store import placings
from warcourt.store.database import RaceLostError
from warcourt.store.door import acts
from warcourt.store.door.acts import Act
from warcourt.store.events import pairings, real_results
from warcourt.store.events.pairings import Pairing
from warcourt.store.events.real_results import Finisher, RealResult

MAX_UNCONFIRMED = 20
# A date is chosen by the day, in any time zone.
_AHEAD_SECONDS = 86_400


def oversees(caller: Caller, event: Event | None) -> bool:
    """Whether the caller is the organiser of a result. Outside an event, any organiser is."""
    return caller.has_role("organiser") if event is None else event.is_run_by(caller)


def may_confirm(result: RealResult, caller: Caller, event: Event | None) -> bool:
    """Nobody confirms their own entry of their own game."""
    if caller.user is None or result.confirmer is not None:
        return False
    if caller.user.id in result.places:
        return caller.user.id != result.reporter
    return oversees(caller, event)


def may_remove(result: RealResult, caller: Caller, event: Event | None) -> bool:
    """In an event, a confirmed result is changed by deciding the game."""
    if result.confirmer is not None:
        return event is None and oversees(caller, event)
    return oversees(caller, event) or (caller.user is not None and caller.user.id in result.places)


async def enter(ledger: Ledger, accounts: Accounts, caller: Caller, request: NewResult) -> str:
    """Returns the result's id."""
    reporter, _ = caller.account()
    ledger.quotas.rates.spend("tables", caller.client)
    now = ledger.heartbeat.wall()
    if (request.played_at or 0) > now + _AHEAD_SECONDS:
        raise InvalidError("played_in_future", "that date is still to come")
    game = registry.game(request.game).name
    players = await _finishers(accounts, game, request.players)
    named = request.pairing
    result = RealResult(
        ids.new_id() if request.key is None else ids.id_from(f"{reporter} {request.key}"),
        game,
        now if request.played_at is None else request.played_at,
        reporter,
        None,
        named.event if named else None,
        named.round if named else None,
        named.number if named else None,
        players,
    )
    if await ledger.database.read(real_results.load, result.id) is not None:
        return result.id
    event, pairing = await ledger.database.read(_pairing_of, result, stored.read)
    if reporter not in result.places and not oversees(caller, event):
        raise ForbiddenError("not_your_game", "only a player or the organiser enters a result")
    if event is not None and pairing is not None:
        _check_fits(result, event, pairing)
        earlier = await ledger.database.read(real_results.of_pairing, event.id, *pairing[:2])
        if earlier and earlier.places == result.places and may_confirm(earlier, caller, event):
            await confirm(ledger, caller, earlier.id)
            return earlier.id
    add = partial(_add, result=result, caller=caller, moment=ledger.heartbeat.now())
    try:
        if may_confirm(result, caller, event):
            await change_with_table(ledger, pairing, call_off, add)
        else:
            await ledger.database.write(add)
    except RaceLostError:
        raise ConflictError("busy", "that result is being entered already") from None
    return result.id


async def confirm(ledger: Ledger, caller: Caller, result_id: str) -> None:
    """Confirming what has been confirmed does nothing."""
    caller.account()
    result = await ledger.database.read(found, result_id)
    if result.confirmer is not None:
        return
    event, pairing = await ledger.database.read(_pairing_of, result, stored.read)
    if not may_confirm(result, caller, event):
        raise ForbiddenError("cannot_confirm", "another player or the organiser must confirm it")

    def record(connection: Connection) -> None:
        held = _pairing_of(connection, result, stored.hold)
        if found(connection, result_id, real_results.hold).confirmer is None:
            _count(connection, result, caller, ledger.heartbeat.now(), *held)

    await change_with_table(ledger, pairing, call_off, record)


def remove(connection: Connection, result_id: str, caller: Caller, now: float) -> None:
    """Take back or turn down an entry. An organiser can also strike one that was confirmed."""
    user, _ = caller.account()
    event, _ = _pairing_of(connection, found(connection, result_id), stored.hold)
    result = found(connection, result_id, real_results.hold)
    if not may_remove(result, caller, event):
        raise ForbiddenError("cannot_remove", "only the organiser can change that result")
    _strike(connection, result)
    if result.confirmer is not None:
        acts.record(connection, Act(now, user, "result_struck", result.reporter))


def found(
    connection: Connection,
    result_id: str,
    load: Callable[[Connection, str], RealResult | None] = real_results.load,
) -> RealResult:
    if not ids.is_id(result_id) or (result := load(connection, result_id)) is None:
        raise MissingError("no_result", "that result has been withdrawn or replaced")
    return result


def follow_decision(connection: Connection, event: Event, decided: Pairing) -> None:
    """The organiser's word also stands in the players' histories."""
    places = dict(zip(decided.players, decided.places, strict=False))
    if decided.table_id is not None:
        winners = [decided.players[index] for index in winners_of(decided.places)]
        corrected_game = [
            one._replace(rank=places[one.user_id], won=one.user_id in winners)
            for one in placings.of_game(connection, decided.table_id)
            if one.user_id in places
        ]
        placings.replace(connection, decided.table_id, corrected_game)
    entered = real_results.of_pairing(connection, event.id, decided.round, decided.number)
    if entered is None:
        return
    _strike(connection, entered)
    if places and entered.confirmer is not None:
        players = tuple(one._replace(place=places[one.user_id or ""]) for one in entered.players)
        corrected = entered._replace(players=players)
        real_results.add(connection, corrected)
        _add_to_histories(connection, corrected)


def call_off(draft: Draft) -> None:
    """End an online game that will not be played here."""
    if draft.is_readable:
        draft.note([])
    draft.close_with_no_result()


async def change_with_table(
    ledger: Ledger,
    pairing: Pairing | None,
    edit: Callable[[Draft], None],
    record: Callable[[Connection], None],
) -> None:
    """Store `record`, and in the same transaction `edit` the pairing's game if that is still on."""

    def both(draft: Draft) -> bool:
        if draft.table.is_closed:
            return False
        edit(draft)
        draft.also.append(record)
        return True

    table_id = pairing.table_id if pairing else None
    if table_id is None or not (await ledger.change(table_id, both))[1]:
        await ledger.database.write(record)


async def _finishers(
    accounts: Accounts, game: str, entered: Sequence[EnteredPlayer]
) -> tuple[Finisher, ...]:
    _check_possible(game, entered)
    places = places_from([one.place for one in entered])
    finishers = []
    for one, place in zip(entered, places, strict=True):
        member = None if one.name is None else await accounts.named(one.name)
        user, name = (member.id, member.name) if member else (None, None)
        finishers.append(Finisher(user, name, place, one.score, one.picks))
    members = [one.user_id for one in finishers if one.user_id]
    if not members or len(set(members)) < len(members):
        raise InvalidError("bad_players", "name at least one member, and each of them once")
    return tuple(finishers)


def _check_possible(game: str, entered: Sequence[EnteredPlayer]) -> None:
    """By the game's schema alone, since the box on the table may hold any of its options."""
    options = registry.game(game).options["properties"]
    least, most = options["players"]["minimum"], options["players"]["maximum"]
    if not least <= len(entered) <= most:
        raise InvalidError("seat_count", f"{game} takes {least} to {most} players")
    picks = [pick for one in entered for pick in one.picks.items()]
    for name, value in picks:
        if value not in options.get(name, {}).get("items", {}).get("enum", ()):
            raise InvalidError("bad_pick", f"{game} has no {quoted(value)} among {quoted(name)}")
        if picks.count((name, value)) > 1:
            raise InvalidError("bad_pick", f"only one player can have had {quoted(value)}")


def _pairing_of(
    connection: Connection, result: RealResult, load: Callable[[Connection, str], Event]
) -> tuple[Event | None, Pairing | None]:
    if result.event_id is None or result.round is None or result.number is None:
        return None, None
    event = load(connection, result.event_id)
    return event, event.pairing(result.round, result.number)


def _check_fits(result: RealResult, event: Event, pairing: Pairing) -> None:
    if result.game != event.plan["game"]:
        raise InvalidError("other_game", f"this event is of {event.plan['game']}")
    if sorted(one.user_id or "" for one in result.players) != sorted(pairing.players):
        raise InvalidError("other_players", "those are not the players of that table")
    if pairing.outcome is not None:
        raise ConflictError("has_result", "that game has a result, which the organiser can change")


def _add(connection: Connection, result: RealResult, caller: Caller, moment: Moment) -> None:
    event, pairing = _pairing_of(connection, result, stored.hold)
    if event is not None and pairing is not None:
        _check_fits(result, event, pairing)
        if earlier := real_results.of_pairing(connection, event.id, *pairing[:2]):
            real_results.remove(connection, earlier.id)
    elif real_results.count_unconfirmed(connection, result.reporter) >= MAX_UNCONFIRMED:
        message = f"{MAX_UNCONFIRMED} of your results wait to be confirmed: take some back"
        raise TooManyError("too_many_results", message)
    real_results.add(connection, result)
    if may_confirm(result, caller, event):
        _count(connection, result, caller, moment, event, pairing)
    else:
        tidings.of_a_claim(connection, moment, result)


def _count(
    connection: Connection,
    result: RealResult,
    caller: Caller,
    moment: Moment,
    event: Event | None,
    pairing: Pairing | None,
) -> None:
    confirmer = caller.signed_in().id
    if event is not None and pairing is not None:
        _check_fits(result, event, pairing)
        places = tuple(result.places[player] for player in pairing.players)
        pairings.rewrite(connection, event.id, pairing._replace(outcome="reported", places=places))
    real_results.confirm(connection, result.id, confirmer)
    _add_to_histories(connection, result)
    tidings.of_a_result(connection, moment, result, confirmer)
    if confirmer not in result.places:
        detail = event.plan["name"] if event else None
        act = Act(moment.wall, confirmer, "result_confirmed", result.reporter, detail=detail)
        acts.record(connection, act)


def _add_to_histories(connection: Connection, result: RealResult) -> None:
    winners = winners_of([one.place for one in result.players])
    rows = [
        placings.Placing(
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


def _strike(connection: Connection, result: RealResult) -> None:
    real_results.remove(connection, result.id)
    placings.replace(connection, result.id, [])
