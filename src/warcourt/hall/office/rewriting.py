"""Takes an old name out of one table: its seats, its chat, its events and its ratings' history."""

import asyncio
from dataclasses import replace
from functools import partial

import orjson

from warcourt.core.events import Event
from warcourt.hall.office.mentions import blanking
from warcourt.hall.office.moderation import author_of, strike
from warcourt.hall.tables.draft import Draft, Snapshot
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.steps import events_of
from warcourt.hall.tables.table import Seat, Table
from warcourt.store import packs, tables
from warcourt.store.door import old_names
from warcourt.store.door.old_names import OldName
from warcourt.store.names import name_key
from warcourt.store.tables import Message, Step

_NAMING = "seat_changed"


def wrote(old: OldName, message: Message, table: Table) -> bool:
    """Where nothing else tells who wrote a message, its name does."""
    if (author := author_of(message, table)) is not None:
        return author == old.user_id
    return message.name == old.name and message.at <= old.at


class Rewrite:
    """With no `new` name the user is erased, and so is any other name that they played under."""

    def __init__(self, old: OldName, new: str | None, table: Table, chat: list[Message]) -> None:
        self._old = old
        self._new = new
        self._table = table
        self._chat = chat
        self._said = [one for one in chat if wrote(old, one, table)]
        seated_as = [table.seats[index].name for index in table.seats_of(old.user_id)]
        self._names = set(filter(None, [old.name, *seated_as, *(one.name for one in self._said)]))

    def seat(self, seat: Seat) -> Seat:
        if seat.user == self._old.user_id:
            return replace(seat, name=self._renamed(seat.name), account=seat.account and self._new)
        return replace(seat, name=None) if self._is_in_a_copy(seat.name) else seat

    def messages(self) -> dict[int, Message | None]:
        """Those that change, by number. None removes one."""
        if self._new is not None:
            renamed = [(one, one._replace(name=self._renamed(one.name))) for one in self._said]
            return {one.number: new for one, new in renamed if new != one}
        changed: dict[int, Message | None] = {}
        if self._names and (self._said or any(map(self._sat_in, self._table.seats))):
            blank = blanking(self._names)
            for one in self._chat:
                if (text := blank(one.text)) != one.text:
                    changed[one.number] = one._replace(text=text)
        return changed | dict.fromkeys(one.number for one in self._said)

    def steps(self, steps: list[Step]) -> list[Step]:
        """Those that change."""
        naming = [(step, events_of(step)) for step in steps if _NAMING.encode() in step.events]
        shown = {one.fields["name"] for _, its in naming for one in its if one.kind == _NAMING}
        # Whose name an event shows is not kept. If none is known as theirs, any of them may be.
        is_unknown = self._new is None and None not in shown and not shown & self._names
        changed = []
        for step, events in naming:
            if (new := [self._event(one, is_unknown=is_unknown) for one in events]) != events:
                changed.append(step._replace(events=orjson.dumps([one.to_json() for one in new])))
        return changed

    def _event(self, event: Event, *, is_unknown: bool) -> Event:
        if event.kind != _NAMING:
            return event
        name, seat = event.fields["name"], self._table.seats[event.fields["seat"]]
        may_be_theirs = name in self._names or (is_unknown and name != seat.name)
        if self._is_in_a_copy(name) or (self._sat_in(seat) and may_be_theirs):
            return Event(event.kind, {**event.fields, "name": self._renamed(name)})
        return event

    def _sat_in(self, seat: Seat) -> bool:
        return self._old.user_id in (seat.user, *seat.former_users)

    def _is_in_a_copy(self, name: str | None) -> bool:
        """An import knows them by name alone, as does a lesson taken before they signed in."""
        table = self._table
        is_older = (table.imported or table.practice) and table.created_at <= self._old.at
        return is_older and self._new is None and name == self._old.name

    def _renamed(self, name: str | None) -> str | None:
        is_old = name is not None and name_key(name) == name_key(self._old.name)
        return self._new if self._new is None or is_old else name


async def rewrite_table(ledger: Ledger, snapshot: Snapshot, old: OldName, new: str | None) -> bool:
    """Whether anything was left to change. If the table moves on meanwhile, call it again."""
    table = snapshot.table
    rewrite = Rewrite(old, new, table, await ledger.database.read(tables.all_messages, table.id))
    steps = await ledger.steps(snapshot, 0, table.seq) if _may_name_anyone(table) else []
    chat, changed = rewrite.messages(), rewrite.steps(steps)
    seats = tuple(map(rewrite.seat, table.seats))
    client = "" if new is None and table.host == old.user_id else table.client
    if not chat and not changed and (seats, client) == (table.seats, table.client):
        return False
    pack = None
    if changed and table.is_closed:
        pack = await asyncio.to_thread(packs.packed, {s.seq: s for s in steps + changed}.values())

    def edit(draft: Draft) -> None:
        now = draft.table
        if _history(now) != _history(table):
            return
        now.seats, now.client = tuple(map(rewrite.seat, now.seats)), client
        now.rewrites += 1
        also = draft.also
        for number, message in chat.items():
            if message is None:
                strike(draft, number)
            else:
                also.append(partial(old_names.rewrite_message, table=now.id, message=message))
        also.append(partial(old_names.rewrite_events, table=now.id, changed=changed))
        if pack is not None:
            also.append(partial(old_names.replace_pack, table=now.id, pack=pack, last=now.seq))
        accounts = [seat.account for seat in now.seats]
        also.append(partial(old_names.rewrite_players, table=now.id, accounts=accounts))

    await ledger.change(table.id, edit)
    return True


def _history(table: Table) -> tuple[object, ...]:
    """Moves may be added while a rewrite is worked out, but none of this may change."""
    return table.messages, table.rewrites, table.is_closed, [seat.known_to for seat in table.seats]


def _may_name_anyone(table: Table) -> bool:
    """Only a seat that changed hands in mid-game puts a name into an event."""
    return table.imported or any(seat.former_users for seat in table.seats)
