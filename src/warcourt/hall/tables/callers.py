"""Who is asking, and which seat that entitles them to."""

from dataclasses import dataclass

from warcourt.hall.tables.table import Table
from warcourt.hall.wire.errors import ForbiddenError, UnidentifiedError
from warcourt.store.users import ROLES, Role, User


@dataclass(frozen=True)
class Caller:
    """Holds a seat's token, or a session and perhaps the number of a seat that it claims."""

    client: str = ""
    seat_token: str | None = None
    session: str | None = None
    user: User | None = None
    seat: int | None = None

    def seat_at(self, table: Table) -> int | None:
        """The seat from which this caller sees the table; None for a spectator."""
        if self.seat_token is not None:
            index = seat_opened_by(self.seat_token, table)
            if index is None:
                raise UnidentifiedError("bad_token", "that token opens no seat at this table")
            if self.seat not in (None, index):
                raise ForbiddenError("not_your_seat", f"that token is for seat {index}")
            return index
        if self.seat is None:
            return None
        if self.seat not in table.seats_held_by(self.signed_in().id):
            raise ForbiddenError("not_your_seat", f"seat {self.seat} is not yours")
        return self.seat

    def seated_at(self, table: Table) -> int:
        seat = self.seat_at(table)
        if seat is None:
            message = "send a seat's token, or your session and the `seat` parameter"
            raise UnidentifiedError("no_seat", message)
        return seat

    def seats_at(self, table: Table) -> list[int]:
        if self.seat_token is not None:
            return [self.seated_at(table)]
        return table.seats_held_by(self.user.id if self.user else None)

    def is_host_of(self, table: Table) -> bool:
        if self.seat_token is not None:
            return table.host is not None and table.seats[self.seated_at(table)].user == table.host
        if self.user is None or table.host is None:
            return False
        return table.host in (self.user.id, *(table.seats[at].user for at in self.seats_at(table)))

    def signed_in(self) -> User:
        if self.user is None:
            raise UnidentifiedError("no_session", "this needs a session: sign in first")
        return self.user

    def account(self) -> tuple[str, str]:
        """The id and name of a user who is more than a guest."""
        user = self.signed_in()
        if user.name is None:
            raise ForbiddenError("account_needed", "this needs an account: sign up first")
        return user.id, user.name

    def has_role(self, role: Role) -> bool:
        """Whether the caller has an account with that role, or a higher one."""
        if self.user is None or self.user.name is None:
            return False
        return ROLES.index(self.user.role) >= ROLES.index(role)

    def acting_as(self, role: Role) -> User:
        self.account()
        if not self.has_role(role):
            raise ForbiddenError("role_needed", f"only an {role} can do this")
        return self.signed_in()


def seat_opened_by(hashed_token: str, table: Table) -> int | None:
    for index, seat in enumerate(table.seats):
        if hashed_token in seat.tokens:
            return index
    return None
