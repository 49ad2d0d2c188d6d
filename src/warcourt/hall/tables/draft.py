"""A change to one table in the making. Nothing of it counts until it is committed."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, cast

from sqlalchemy import Connection

from warcourt.core.events import Event
from warcourt.core.state import State
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables import news
from warcourt.hall.tables.steps import make_step, turn_of, unpack
from warcourt.hall.tables.table import Table
from warcourt.hall.wire.answers import GameResult, Status
from warcourt.hall.wire.errors import (
    ConflictError,
    ForbiddenError,
    InvalidError,
    TooManyError,
    UnreadableError,
)
from warcourt.store.tables import Message, Step, Write

STAND_IN = "easy"
MAX_UNDOS = 2000
_RECENT_STEPS = 24
_NOT_PLAYING = {
    "waiting": ("not_started", "the game starts when every seat is taken"),
    "paused": ("paused", "the game is paused"),
    "finished": ("game_over", "the game is over"),
    "aborted": ("game_over", "the game was aborted"),
}


@dataclass(frozen=True)
class Snapshot:
    """A committed revision of a table. `recent` holds its last few steps, if they are at hand.

    If its position cannot be read, all that needs no position still works.
    """

    table: Table
    readable: State | None
    recent: tuple[Step, ...] = ()

    @property
    def state(self) -> State:
        if self.readable is None:
            raise self._unreadable()
        return self.readable

    def checked(self) -> "Snapshot":
        """This snapshot, for whoever needs its position."""
        if self.readable is None:
            raise self._unreadable()
        return self

    def _unreadable(self) -> UnreadableError:
        if self.table.is_closed:
            return UnreadableError("this game has ended, and is too damaged to be shown")
        return UnreadableError("this game cannot be read: resign or abort to end it")


def check_playing(table: Table) -> None:
    if table.status != "playing":
        raise ConflictError(*_NOT_PLAYING[table.status])


def check_unfinished(table: Table) -> None:
    if table.is_closed:
        raise ConflictError(*_NOT_PLAYING[table.status])


def check_seq(table: Table, seq: int) -> None:
    if seq != table.seq:
        raise ConflictError("stale_seq", f"the table is at seq {table.seq}, not {seq}")


def check_decides(table: Table, seat: int) -> None:
    check_playing(table)
    if table.seats[seat].forfeited:
        raise ForbiddenError("forfeited", "you have left this game")
    if table.player != seat:
        raise ForbiddenError("not_your_decision", f"the decision is seat {table.player}'s")


class Draft:
    def __init__(self, base: Snapshot, moment: Moment) -> None:
        self.base = base
        self.moment = moment
        self.table = copy(base.table)
        self._changed: State | None = None
        self.steps: list[Step] = []
        self.messages: list[Message] = []
        # Further writes that must land with this change, or not at all.
        self.also: list[Callable[[Connection], None]] = []

    @property
    def state(self) -> State:
        return self._changed or self.base.state

    @property
    def is_readable(self) -> bool:
        return self.base.readable is not None

    def change_seat(self, index: int, **changes: Any) -> None:
        seats = self.table.seats
        self.table.seats = (*seats[:index], replace(seats[index], **changes), *seats[index + 1 :])
        # A member's pause does not pass to whoever sits there next.
        clock, now = self.table.clock, self.moment.service
        if (
            clock
            and clock.away_until(index) > now
            and self.table.seats[index].user != seats[index].user
        ):
            self.table.clock = clock.excuse(index, now, now)

    def play(self, seat: int, names: Sequence[str]) -> None:
        """A person's move: one gesture, which one undo takes back."""
        table = self.table
        table.undo_to = (*table.undo_to, table.seq)
        # Playing on declines an offer, or it could be kept as a way out of a lost game.
        if table.offer is not None and seat not in table.offer.agreed:
            table.offer = None
        for done, name in enumerate(names):
            if done and not table.undo_to:
                raise InvalidError(
                    "must_be_last",
                    f"{names[done - 1]!r} cannot be undone, so it must end its list of actions",
                )
            self.apply(seat, name)
        if table.online:
            self.change_seat(seat, seen_at=self.moment.service)

    def apply(self, seat: int, name: str) -> None:
        table, state = self.table, self._own_state()
        before = turn_of(state)
        events: list[Event] = []
        for_good = state.apply(state.action_id(name), events)
        new_turn = not state.is_over and turn_of(state) != before
        self.add_step(events, seat=seat, action=name, starts_turn=new_turn)
        if table.clock is not None and not state.is_over:
            answered_prompt = seat != before[0] and (state.player != seat or new_turn)
            for earner in [seat] * answered_prompt + [before[0]] * new_turn:
                table.clock = table.clock.credit(earner, self.moment.service)
                # Or undoing and redoing this step would earn the time again.
                for_good = True
        if for_good or state.is_over or state.player != seat:
            table.undo_to = ()

    def undo(self, seat: int, target: Step) -> None:
        table = self.table
        if table.undos >= MAX_UNDOS:
            raise TooManyError("too_many_undos", f"a game allows {MAX_UNDOS} undos")
        table.undo_to = table.undo_to[:-1]
        table.undos += 1
        self._changed = unpack(target.position)
        event = Event("undo", {"seat": seat, "to": target.seq})
        self.add_step([event], seat=seat, back_to=target.seq)

    def abandon(self, reason: str = "aborted") -> None:
        """End the game with no result."""
        if self.is_readable:
            self.note([Event("agreed", {"outcome": "abort"})])
        self.close_with_no_result(reason)

    def close_with_no_result(self, reason: str = "aborted") -> None:
        seats = len(self.table.seats)
        nothing = {"winners": [], "scores": [0] * seats, "ranks": [1] * seats, "reason": reason}
        self.close("aborted", cast(GameResult, nothing))

    def forfeit(self, seat: int, reason: str) -> None:
        """A game that cannot be read cannot be lost: leaving it ends it."""
        if not self.is_readable:
            self.abandon()
            return
        events: list[Event] = []
        self._own_state().forfeit(seat, reason, events)
        self.change_seat(seat, forfeited=True, bot=None if self.state.is_over else STAND_IN)
        self.table.offer = None
        self.note(events, seat)

    def extend_clock(self, seconds: float, seat: int | None = None) -> None:
        """Give one seat more time, or all. By the day, it is for the present or next turn."""
        table = self.table
        check_unfinished(table)
        if table.clock is None:
            raise ConflictError("no_clock", "this table has no clock")
        seats = range(len(table.seats)) if seat is None else [seat]
        table.clock = table.clock.extend(seats, seconds, self.moment.service)

    def flag_if_due(self) -> bool:
        """Forfeit the seat whose time has run out, or drop a challenge that has lapsed."""
        if self.table.lapses_at is not None and self.table.lapses_at <= self.moment.service:
            self.abandon("lapsed")
            return True
        clock = self.table.clock
        if clock is None or clock.running is None or clock.deadline is None:
            return False
        if clock.deadline > self.moment.service:
            return False
        if self.is_readable:
            # Others paired them, and started their clock: a no-show gives and costs no rating.
            if self.table.event is not None and not self.table.has_come(clock.running):
                self.table.ranked = False
            self.forfeit(clock.running, "timeout")
        else:
            self.table.clock = replace(clock, running=None)
        return True

    def note(self, events: list[Event], seat: int | None = None) -> None:
        """A step that is no move. Undo never crosses one."""
        self.table.undo_to = ()
        self.add_step(events, seat=seat)

    def add_step(self, events: list[Event], **details: Any) -> None:
        table, state = self.table, self.state
        table.seq += 1
        step = make_step(table.seq, state, events, **details)
        if table.arranged:
            _check_readable(step)
        self.steps.append(step)
        table.round, table.player = step.round, step.player
        if state.is_over:
            self.close("finished", cast(GameResult, state.result().to_json()))

    def close(self, status: Status, result: GameResult) -> None:
        table = self.table
        table.status, table.result = status, result
        table.player, table.offer, table.undo_to = None, None, ()

    def settle(self) -> None:
        """Draw the consequences of the change: whose clock runs, and who runs the bot."""
        table = self.table
        if table.status == "waiting" and table.can_start:
            table.status, table.offer = "playing", None
        if table.status != "waiting":
            table.lapses_at = None
        if table.status == "paused" and not any(seat.is_playing_person for seat in table.seats):
            table.status = "playing"
        if (table.player, table.status) != (self.base.table.player, self.base.table.status):
            table.asked_at = self.moment.service
        if table.clock is not None and self.is_readable:
            table.clock = table.clock.run(table.person_to_move, self.moment.service)
        elif table.clock is not None:
            table.clock = replace(table.clock, running=None)
        if table.bot_to_move is None or not self.is_readable:
            table.worker = None
        elif self.steps or table.worker is None:
            table.worker = self.moment.process
        if self.steps:
            table.updated_at = self.moment.wall

    @property
    def is_empty(self) -> bool:
        return self.table == self.base.table

    def sealed(self) -> tuple[Write, Snapshot]:
        """What to store, and the table as it will be once that is done."""
        table, before = self.table, self.base.table
        table.revision += 1
        write = Write(table.row(), self.steps, self.messages, also=self.also)
        write.notices = news.of_change(before, table, self.moment)
        if table.revision == 0 or table.membership()[:2] != before.membership()[:2]:
            write.membership = table.membership()
        earlier = self.base.recent if table.rewrites == before.rewrites else ()
        recent = (*earlier, *self.steps)[-_RECENT_STEPS:]
        return write, Snapshot(table, self._changed or self.base.readable, recent)

    def _own_state(self) -> State:
        if self._changed is None:
            self._changed = self.base.state.clone()
        return self._changed


def _check_readable(step: Step) -> None:
    """Play from a client's position may pass the limits of the game's own reader."""
    try:
        unpack(step.position)
    except UnreadableError:
        message = "that would lead to a position which the rules cannot hold"
        raise InvalidError("impossible_position", message) from None
