"""The next game of the same people."""

from collections.abc import Collection
from functools import partial

from warcourt.hall.play.opening import deal
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.table import Seat, Table
from warcourt.store import tables


def walked_out(table: Table, connected: Collection[int]) -> list[int]:
    """Those whose seats a bot played to the end, and who have not stayed to watch."""
    return [
        index
        for index, seat in enumerate(table.seats)
        if seat.forfeited and seat.bot is not None and index not in connected
    ]


def make(draft: Draft, agreed: Collection[int], asker: int) -> None:
    """The same people and tokens at a new, unranked table. Online, everyone moves up a seat.

    A seat that the rules play stays where it is. That of someone who has not `agreed` goes to
    the bot that stood in for them, or else is open; if they were the host, the `asker` now is.
    """
    old, automatic = draft.table, draft.table.automatic_seats
    seats = [
        _seat_again(seat, index in agreed)
        for index, seat in enumerate(old.seats)
        if index not in automatic
    ]
    if old.online:
        seats = seats[1:] + seats[:1]
    for index, name in sorted(automatic.items()):
        seats.insert(index, Seat("bot", bot=name))
    traits = {name: getattr(old, name) for name in ("host", "client", "online", "public", "hints")}
    if old.host is None or not set(old.seats_of(old.host)) <= set(agreed):
        traits["host"] = old.seats[asker].user
    if old.ranked and any(seat.kind == "open" for seat in seats):
        # A ranked table is listed to be watched: nobody has asked for a stranger from the lobby.
        traits["public"] = False
    control = None if old.clock is None else old.clock.control
    new = deal(old.game, old.options, seats, draft.moment, control, **traits)
    _carry_mutes(old, new)
    new.settle()
    draft.also.append(partial(tables.store, writes=[new.sealed()[0]]))
    old.rematch = new.table.id


def _carry_mutes(old: Table, new: Draft) -> None:
    for listener in old.seats:
        muted = [at for was in listener.muted for at in new.table.seats_of(old.seats[was].user)]
        for index in new.table.seats_of(listener.user):
            new.change_seat(index, muted=tuple(sorted(set(muted) - {index})))


def _seat_again(seat: Seat, agreed: bool) -> Seat:
    if seat.kind == "human" and agreed:
        return Seat(
            "human", seat.name, None, seat.user, seat.account, seat.tokens, sharers=seat.sharers
        )
    return Seat("open") if seat.bot is None else Seat("bot", bot=seat.bot)
