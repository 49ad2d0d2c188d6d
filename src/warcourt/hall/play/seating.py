"""Sitting down, standing up, substitutes and table talk."""

from dataclasses import asdict
from functools import partial

from warcourt.core.events import Event
from warcourt.hall.play.opening import bot_seat, check_own_name
from warcourt.hall.runtime import ids
from warcourt.hall.runtime.heartbeat import Heartbeat
from warcourt.hall.tables.absence import is_acting_host, is_replaceable
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft, check_unfinished
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.table import Seat, Table
from warcourt.hall.wire.answers import SeatGranted
from warcourt.hall.wire.errors import (
    ConflictError,
    ForbiddenError,
    InvalidError,
    MissingError,
    TooManyError,
)
from warcourt.hall.wire.requests import TakeSeat
from warcourt.store import tables
from warcourt.store.tables import Message
from warcourt.store.users import User

MAX_TOKENS_A_SEAT = 8
MAX_MESSAGES = 2000
# In a message, in place of a seat: the organiser of the table's event.
ORGANISER = -1
_OWN_TABLE = ("own_table", "you are already at this table: that seat is for someone else")


def check_not_seated(table: Table, caller: Caller) -> None:
    """Whoever shows the token of one seat cannot ask for another."""
    if any(caller.seat_token in seat.tokens for seat in table.seats):
        raise ForbiddenError(*_OWN_TABLE)


async def join(ledger: Ledger, table_id: str, caller: Caller, request: TakeSeat) -> SeatGranted:
    ledger.quotas.rates.spend("tables", caller.client)
    await ledger.quotas.check_unfinished_tables(caller.signed_in().id)
    if caller.signed_in().name is None:
        await check_own_name(ledger, request.name, caller)
    return (await ledger.change(table_id, partial(take_seat, caller=caller, request=request)))[1]


def take_seat(draft: Draft, caller: Caller, request: TakeSeat) -> SeatGranted:
    table, user = draft.table, caller.signed_in()
    check_unfinished(table)
    index = _invited_seat(table, request.invitation)
    knows_others = any(
        user.id in seat.known_to for other, seat in enumerate(table.seats) if other != index
    )
    if user.id == table.host or knows_others:
        raise ForbiddenError(*_OWN_TABLE)
    name = user.name or request.name
    if name is None:
        raise InvalidError("name_needed", "a guest needs a name to sit down")
    draft.change_seat(
        index,
        kind="human",
        name=name,
        user=user.id,
        account=user.name,
        invitation=None,
        seen_at=draft.moment.service,
    )
    for other, listener in enumerate(table.seats):
        if user.id in listener.muted_users:
            users = tuple(one for one in listener.muted_users if one != user.id)
            draft.change_seat(
                other, muted=tuple(sorted({*listener.muted, index})), muted_users=users
            )
    table.offer = None
    if table.status != "waiting":
        draft.note([Event("seat_changed", {"seat": index, "name": name, "to": "human"})])
    return _grant(draft, index)


def seat_for(table: Table, invitation: str) -> int | None:
    """The seat that an invitation still opens."""
    opened = (
        at for at, seat in enumerate(table.seats) if seat.invitation == ids.hashed(invitation)
    )
    return None if table.is_closed else next(opened, None)


def _invited_seat(table: Table, invitation: str | None) -> int:
    key = None if invitation is None else ids.hashed(invitation)
    if key is None and not table.public:
        raise ForbiddenError("invitation_needed", "this table is private: it takes an invitation")
    for index, seat in enumerate(table.seats):
        # The lobby fills a table before its game starts; a substitute is always invited.
        if seat.kind == "open" and (seat.invitation == key if key else table.status == "waiting"):
            return index
    if key is None:
        raise ConflictError("table_full", "this table has no free seat")
    raise ForbiddenError("bad_invitation", "that invitation has been used or withdrawn")


def another_token(draft: Draft, caller: Caller) -> SeatGranted:
    """A further token for the caller's seat, to carry to another device."""
    index = caller.seated_at(draft.table)
    if draft.table.ranked:
        raise ForbiddenError("ranked", "a ranked seat has no token: sign in on the other device")
    if draft.table.event is not None:
        raise ForbiddenError("event_table", "an event's seat is its member's: sign in there too")
    return _grant(draft, index)


def share_seat(draft: Draft, holder: Caller, user: str) -> None:
    """The user of a device that shows a seat's token holds that seat too, and so lists its game."""
    table = draft.table
    index = holder.seated_at(table)
    seat = table.seats[index]
    others = [one for other in table.seats if other is not seat for one in other.known_to]
    if user not in (table.host, *seat.holders, *others):
        draft.change_seat(index, sharers=(*seat.sharers, user)[-MAX_TOKENS_A_SEAT:])


def _grant(draft: Draft, index: int) -> SeatGranted:
    token = ids.new_secret(ids.SEAT)
    held = (*draft.table.seats[index].tokens, ids.hashed(token))
    if len(held) > MAX_TOKENS_A_SEAT:
        held = (held[0], *held[2:])
    draft.change_seat(index, tokens=held)
    return {"seat": index, "token": token}


def stand_up(draft: Draft, caller: Caller) -> None:
    table = draft.table
    index = caller.seated_at(table)
    if table.status != "waiting":
        raise ConflictError("started", "the game has started: resign to leave it")
    if table.challenge:
        raise ConflictError("ranked", "a challenge keeps its seats: decline it to leave")
    if caller.is_host_of(table):
        raise ConflictError("host_stays", "the host cannot leave the table, but can abort it")
    replace_seat(draft, index, Seat("open"))


def hand_over(
    draft: Draft, caller: Caller, index: int, to: str, heartbeat: Heartbeat
) -> str | None:
    """The host gives a seat to a bot, or opens it. Returns the invitation to an open seat.

    A player who does so in the host's absence is the host from then on.
    """
    table = draft.table
    mine = caller.seats_at(table)
    is_free = index < len(table.seats) and index not in mine
    is_free = is_free and is_replaceable(table, index, heartbeat)
    if not (caller.is_host_of(table) or (is_free and is_acting_host(table, caller, heartbeat))):
        raise ForbiddenError("not_host", "only the host of an unranked table can hand a seat over")
    check_unfinished(table)
    if index >= len(table.seats):
        raise MissingError("no_such_seat", f"this table has no seat {index}")
    if not is_free:
        raise ConflictError("seat_in_use", "only the seat of someone who has left can be given")
    old = table.seats[index]
    if not caller.is_host_of(table):
        table.host = table.seats[mine[0]].user
    invitation = ids.new_secret(ids.INVITATION) if to == "open" else None
    if invitation is None:
        new = bot_seat(table.game, to, ("open",))
    else:
        new = Seat("open", invitation=ids.hashed(invitation))
    replace_seat(draft, index, new)
    if table.status != "waiting":
        draft.change_seat(index, former_users=tuple(filter(None, old.known_to)))
        if (old.kind, old.bot) != (new.kind, new.bot):
            draft.note([Event("seat_changed", {"seat": index, "name": old.name, "to": to})])
    return invitation


def replace_seat(draft: Draft, index: int, seat: Seat) -> None:
    leaver = draft.table.seats[index].user
    draft.change_seat(index, **asdict(seat))
    for other, listener in enumerate(draft.table.seats):
        if index in listener.muted:
            muted = tuple(at for at in listener.muted if at != index)
            users = tuple(filter(None, (*listener.muted_users, leaver)))
            draft.change_seat(other, muted=muted, muted_users=users)
    draft.table.offer = None


def adopt(draft: Draft, guest: str, user: User) -> None:
    """Pass a guest's seats to the account that the guest has signed up or in as."""
    table = draft.table
    known = [table.host, *(one for seat in table.seats for one in seat.known_to)]
    if guest != user.id and user.id in known:
        return
    for count, index in enumerate(table.seats_of(guest)):
        account = user.name if count == 0 else None
        draft.change_seat(index, user=user.id, account=account)
        draft.change_seat(index, name=table.seats[index].name or account)
    for index, seat in enumerate(table.seats):
        if guest in seat.sharers:
            sharers = tuple(user.id if one == guest else one for one in seat.sharers)
            draft.change_seat(index, sharers=sharers)
        if guest in seat.former_users:
            draft.change_seat(index, former_users=tuple({*seat.former_users, user.id}))
    if table.host == guest:
        table.host = user.id
    draft.also.append(partial(tables.pass_messages, table=table.id, guest=guest, user=user.id))


def expel(draft: Draft, user: str, reason: str = "banned") -> None:
    """Take a banned or deleted user out of an unfinished game."""
    table = draft.table
    if table.challenge and table.seats_of(user):
        draft.abandon("withdrawn")
    for index in table.seats_of(user):
        draft.change_seat(index, tokens=(), sharers=())
        # Or a rematch that they had offered would seat them again.
        table.offer = None
        if table.status == "waiting":
            replace_seat(draft, index, Seat("open"))
        elif not table.is_closed and not table.seats[index].forfeited:
            draft.forfeit(index, reason)


async def send_message(ledger: Ledger, table_id: str, caller: Caller, text: str) -> None:
    seat = caller.seated_at((await ledger.fresh(table_id)).table)
    ledger.quotas.rates.spend("messages", f"{table_id}:{seat}")
    await ledger.change(table_id, partial(say, caller=caller, text=text))


def say(draft: Draft, caller: Caller, text: str) -> None:
    seat = caller.seated_at(draft.table)
    write_in_chat(draft, seat, draft.table.seats[seat].name, draft.table.seats[seat].user, text)


def write_in_chat(draft: Draft, seat: int, name: str | None, user: str | None, text: str) -> None:
    table = draft.table
    if table.messages >= MAX_MESSAGES:
        raise TooManyError("chat_full", f"a table's chat holds {MAX_MESSAGES} messages")
    table.messages += 1
    draft.messages.append(Message(table.messages, seat, name, text, draft.moment.wall, user))


def mute(draft: Draft, caller: Caller, seats: list[int]) -> None:
    seat = caller.seated_at(draft.table)
    others = [other for other in range(len(draft.table.seats)) if other != seat]
    draft.change_seat(seat, muted=tuple(other for other in others if other in seats))
