"""Games played on a real table: one player enters the result, and a second word makes it count."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from warcourt.core.errors import quoted
from warcourt.games import registry
from warcourt.hall.events import histories, tidings
from warcourt.hall.events import plan as stored
from warcourt.hall.events.plan import Event
from warcourt.hall.events.standings import places_from
from warcourt.hall.people.accounts import Accounts
from warcourt.hall.play.opening import DAY
from warcourt.hall.runtime import ids
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.table import PLAYED_ELSEWHERE
from warcourt.hall.wire.errors import (
    ConflictError,
    ForbiddenError,
    InvalidError,
    MissingError,
    TooManyError,
    UnreadableError,
)
from warcourt.hall.wire.events import EnteredPlayer, NewResult
from warcourt.store.database import RaceLostError
from warcourt.store.door import acts
from warcourt.store.door.acts import Act
from warcourt.store.events import pairings, real_results
from warcourt.store.events.pairings import Pairing
from warcourt.store.events.real_results import Finisher, RealResult

MAX_UNCONFIRMED = 20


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
    # A date is chosen by the day, in any time zone.
    if (request.played_at or 0) > now + DAY:
        raise InvalidError("played_in_future", "that date is still to come")
    game = registry.game(request.game).name
    players = await _finishers(accounts, game, request.players)
    named = request.pairing
    result = RealResult(
        _id_for(reporter, request),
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
        earlier = await ledger.database.read(real_results.of_pairing, event.id, *pairing[:2])
        is_same = earlier is not None and earlier.places == result.places
        if earlier and is_same and (earlier.confirmer or may_confirm(earlier, caller, event)):
            await confirm(ledger, caller, earlier.id)
            return earlier.id
        _check_fits(result, event, pairing)
    add = partial(_add, result=result, caller=caller, moment=ledger.heartbeat.now())
    try:
        if may_confirm(result, caller, event):
            await change_with_table(ledger, pairing, partial(_give_way, caller, event), add)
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

    await change_with_table(ledger, pairing, partial(_give_way, caller, event), record)


def remove(connection: Connection, result_id: str, caller: Caller, now: float) -> None:
    """Take back or turn down an entry. An organiser can also strike one that was confirmed."""
    user, _ = caller.account()
    event, _ = _pairing_of(connection, found(connection, result_id), stored.hold)
    result = found(connection, result_id, real_results.hold)
    if not may_remove(result, caller, event):
        raise ForbiddenError("cannot_remove", "only the organiser can change that result")
    histories.strike(connection, result)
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


def call_off(draft: Draft, reason: str = "aborted") -> None:
    """End an online game that will not be played here."""
    if draft.is_readable:
        draft.note([])
    draft.close_with_no_result(reason)


def _give_way(caller: Caller, event: Event | None, draft: Draft) -> None:
    """Two players cannot put their own result in place of a game that others are playing."""
    table = draft.table
    is_umpire = oversees(caller, event) and not table.seats_of(caller.signed_in().id)
    if len(table.seats) > 2 and table.round > 1 and not is_umpire:
        message = "that game is being played online: only the organiser can end it"
        raise ForbiddenError("game_under_way", message)
    call_off(draft, PLAYED_ELSEWHERE)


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

    if pairing is not None and pairing.table_id is not None:
        # A table that is damaged beyond reading must not hold up its event.
        with suppress(UnreadableError):
            if (await ledger.change(pairing.table_id, both))[1]:
                return
    await ledger.database.write(record)


def _id_for(reporter: str, request: NewResult) -> str:
    """An id stands for one content, so nobody confirms anything but what they have seen."""
    if request.key is None:
        return ids.new_id()
    return ids.id_from(f"{reporter} {request.model_dump_json()}")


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


def _check_may_add(connection: Connection, result: RealResult, caller: Caller) -> None:
    """If two players entered one game, and each confirmed the other, it would count twice."""
    if real_results.count_unconfirmed(connection, result.reporter) >= MAX_UNCONFIRMED:
        message = f"{MAX_UNCONFIRMED} of your results wait to be confirmed: take some back"
        raise TooManyError("too_many_results", message)
    for other in real_results.latest(connection, min(result.places), None, confirmed=False):
        is_same = (other.game, other.places, other.event_id) == (result.game, result.places, None)
        is_near = abs(other.played_at - result.played_at) < DAY
        if is_same and is_near and may_confirm(other, caller, None):
            message = "another player has entered that result: confirm it, or turn it down"
            raise ConflictError("entered_already", message)


def _add(connection: Connection, result: RealResult, caller: Caller, moment: Moment) -> None:
    event, pairing = _pairing_of(connection, result, stored.hold)
    if event is not None and pairing is not None:
        _check_fits(result, event, pairing)
        if earlier := real_results.of_pairing(connection, event.id, *pairing[:2]):
            real_results.remove(connection, earlier.id)
    else:
        _check_may_add(connection, result, caller)
    real_results.add(connection, result)
    if may_confirm(result, caller, event):
        _count(connection, result, caller, moment, event, pairing)
    else:
        tidings.of_a_claim(connection, moment, result, event)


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
    histories.add(connection, result)
    tidings.of_a_result(connection, moment, result, event, confirmer)
    if confirmer not in result.places:
        detail = event.plan["name"] if event else None
        act = Act(moment.wall, confirmer, "result_confirmed", result.reporter, detail=detail)
        acts.record(connection, act)
