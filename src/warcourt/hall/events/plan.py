"""An event as it stands at one moment: its plan, its entrants and its rounds so far."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection

from warcourt.core.errors import quoted
from warcourt.hall.runtime.ids import is_id
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.errors import ConflictError, ForbiddenError, MissingError
from warcourt.hall.wire.events import Plan
from warcourt.store.events import events, pairings
from warcourt.store.events.events import Entrant, EventRow
from warcourt.store.events.pairings import Pairing

read_plan = TypeAdapter(Plan).validate_json


class Place(NamedTuple):
    """Names one table of one round."""

    event: str
    round: int
    number: int


@dataclass(frozen=True)
class Event:
    row: EventRow
    plan: Plan
    pairings: list[Pairing]
    # The best seed first.
    entrants: list[Entrant]

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def is_over(self) -> bool:
        return self.row.status in ("finished", "cancelled")

    @cached_property
    def names(self) -> dict[str, str | None]:
        return {one.user_id: one.name for one in self.entrants}

    @cached_property
    def active(self) -> list[str]:
        return [one.user_id for one in self.entrants if not one.withdrawn]

    @property
    def is_settled(self) -> bool:
        """Whether every game so far has its outcome."""
        return all(one.outcome for one in self.pairings)

    def in_round(self, round: int) -> list[Pairing]:
        return [one for one in self.pairings if one.round == round]

    def pairing(self, round: int, number: int) -> Pairing:
        for one in self.in_round(round):
            if one.number == number and one.outcome != "bye":
                return one
        raise MissingError("no_pairing", f"round {round} of this event has no table {number}")

    def is_run_by(self, caller: Caller) -> bool:
        """An admin may stand in for any organiser."""
        is_own = caller.user is not None and caller.user.id == self.row.organiser
        return caller.has_role("organiser" if is_own else "admin")

    def check_run_by(self, caller: Caller) -> str:
        """Returns the caller's id."""
        user = caller.signed_in()
        if not self.is_run_by(caller):
            raise ForbiddenError("not_organiser", "only this event's organiser can do that")
        return user.id

    def check_not_over(self) -> None:
        if self.is_over:
            raise ConflictError("event_over", "this event is over")

    def check_can_change(self, pairing: Pairing) -> None:
        if self.plan["kind"] == "knockout" and pairing.round < self.row.round:
            raise ConflictError("round_closed", "the knockout has gone on from that result")


def read(connection: Connection, event_id: str) -> Event:
    return _whole(connection, event_id, is_id(event_id) and events.load(connection, event_id))


def hold(connection: Connection, event_id: str) -> Event:
    """Read an event in order to change it. No other process can until this transaction ends."""
    return _whole(connection, event_id, is_id(event_id) and events.hold(connection, event_id))


def _whole(connection: Connection, event_id: str, row: EventRow | bool | None) -> Event:
    if not isinstance(row, EventRow):
        raise MissingError("no_event", f"there is no event {quoted(event_id)}")
    # In this order, so that whoever is paired meanwhile is among the entrants.
    rounds = pairings.of_event(connection, event_id)
    return Event(row, read_plan(row.plan), rounds, events.entrants_of(connection, event_id))
