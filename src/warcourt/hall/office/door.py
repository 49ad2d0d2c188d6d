"""Who gets into a club that is for members only."""

from contextlib import suppress

from warcourt.hall.tables.callers import Caller, seat_opened_by
from warcourt.hall.tables.draft import STAND_IN
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.table import Table
from warcourt.hall.wire.errors import MissingError, UnidentifiedError, UnreadableError
from warcourt.hall.wire.requests import NewTable


def members_only() -> UnidentifiedError:
    return UnidentifiedError("members_only", "this club is for its members: sign in first")


def is_lesson(request: NewTable) -> bool:
    """A table that nobody else sees, and whose bots take next to no time."""
    is_private = request.practice and not request.public and request.clock is None
    return is_private and "human" in request.seats and set(request.seats) <= {"human", STAND_IN}


async def admit(ledger: Ledger, caller: Caller, table_id: str | None, *, lessons: bool) -> None:
    """Members pass. At a table, so does the token of a member's seat, and perhaps a learner."""
    if caller.has_role("member"):
        return
    if table_id is not None and (caller.seat_token or caller.user):
        # An outsider is not told which tables there are.
        with suppress(MissingError, UnreadableError):
            table = (await ledger.fresh(table_id)).table
            holder = _holder(caller, table)
            is_learner = lessons and table.practice and holder == table.host
            if holder is not None and (is_learner or _is_member(holder, table)):
                return
    raise members_only()


def _holder(caller: Caller, table: Table) -> str | None:
    if caller.seat_token is None:
        return caller.user.id if caller.user else None
    index = seat_opened_by(caller.seat_token, table)
    return None if index is None else table.seats[index].user


def _is_member(user: str, table: Table) -> bool:
    """A ban or a deletion ends a seat's tokens, but does not reach a practice table."""
    return not table.practice and any(table.seats[at].account for at in table.seats_of(user))
