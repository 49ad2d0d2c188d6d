"""What an organiser can do at a table of their event. None of it shows them a seat's view."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from warcourt.core.errors import quoted
from warcourt.core.events import Event as GameEvent
from warcourt.hall.events import histories, real_tables, schedule, tidings
from warcourt.hall.events import plan as stored
from warcourt.hall.events.organising import check_may_play
from warcourt.hall.events.plan import Event, Place
from warcourt.hall.events.standings import places_from, winners_of
from warcourt.hall.play import seating
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft, check_unfinished
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.table import Seat
from warcourt.hall.wire.errors import ConflictError, ForbiddenError, InvalidError, MissingError
from warcourt.hall.wire.events import AddTime
from warcourt.store.door import acts
from warcourt.store.door.acts import Act
from warcourt.store.events import events, pairings, real_results
from warcourt.store.events.pairings import Pairing
from warcourt.store.users import Account

_MOVED_ON = ("pairing_changed", "that table has changed meanwhile: look again")


class Referee:
    """An organiser at one table of their event."""

    def __init__(self, ledger: Ledger, event: Event, pairing: Pairing, caller: Caller) -> None:
        self._ledger = ledger
        self._event = event
        self._pairing = pairing
        self._user = event.check_run_by(caller)
        self._name = caller.account()[1]

    @classmethod
    async def at(cls, ledger: Ledger, place: Place, caller: Caller) -> "Referee":
        event = await ledger.database.read(stored.read, place.event)
        return cls(ledger, event, event.pairing(place.round, place.number), caller)

    async def pause(self, paused: bool) -> None:
        """The players cannot end this pause. The organiser can end theirs."""

        def edit(draft: Draft) -> None:
            table = draft.table
            self._check_may_act(draft)
            assert table.event is not None
            table.status = "paused" if paused else "playing"
            table.event = replace(table.event, paused=paused)
            table.offer = None
            self._log_with(draft, "event_paused" if paused else "event_resumed")

        await self._at_the_table(edit)

    async def add_time(self, request: AddTime) -> None:
        player = None if request.position is None else self._player_at(request.position)

        def edit(draft: Draft) -> None:
            self._check_may_act(draft)
            draft.extend_clock(request.seconds, None if player is None else _seat(draft, player))
            self._log_with(draft, "event_extended", player)

        await self._at_the_table(edit)

    async def say(self, text: str) -> None:
        self._ledger.quotas.rates.spend("messages", f"{self._pairing.table_id}:{seating.ORGANISER}")
        speaker = (seating.ORGANISER, self._name, self._user)
        await self._at_the_table(lambda draft: seating.write_in_chat(draft, *speaker, text))

    async def decide(self, given: list[int] | None) -> None:
        """A game that is still being played ends with these places. A decided game is not rated."""
        players = self._pairing.players
        if given is not None and len(given) != len(players):
            raise InvalidError("place_count", f"this table has {len(players)} players to place")
        places = places_from(given or [])
        decided = self._pairing._replace(outcome="decided" if places else "void", places=places)

        def close(draft: Draft) -> None:
            self._check_may_act(draft)
            if not places:
                real_tables.call_off(draft)
                return
            ranks = [0] * len(players)
            for player, place in zip(players, places, strict=True):
                ranks[_seat(draft, player)] = place
            scores = [0] * len(players)
            if draft.is_readable:
                scores = draft.state.scores()
                draft.note([])
            draft.table.ranked = False
            winners = winners_of(ranks)
            draft.close(
                "finished",
                {"winners": winners, "scores": scores, "ranks": ranks, "reason": "decided"},
            )

        def record(connection: Connection) -> None:
            event, before = self._held(connection)
            event.check_can_change(decided)
            pairings.rewrite(connection, event.id, decided)
            if schedule.is_revived(event, stored.read(connection, event.id)):
                events.change(connection, event.id, status="running", due_at=0)
            moment = self._ledger.heartbeat.now()
            histories.follow_decision(connection, event, decided, moment.wall)
            # An online game that ends here tells its players by itself.
            if before.places != places if before.outcome else before.table_id is None:
                tidings.of_a_decision(connection, moment, event, decided)
            self._log(connection, "event_decided" if places else "event_voided")

        await real_tables.change_with_table(self._ledger, self._pairing, close, record)

    async def substitute(self, position: int, member: Account) -> None:
        """The newcomer takes over the seat and this game's result. Who leaves is withdrawn."""
        leaver = self._player_at(position)
        check_may_play(member)
        if member.id == self._user and self._pairing.table_id is not None:
            raise ForbiddenError("own_substitute", "an organiser cannot take a seat's secrets")

        def change_seats(draft: Draft) -> None:
            self._check_may_act(draft)
            table, index = draft.table, _seat(draft, leaver)
            old = table.seats[index]
            if old.forfeited:
                raise ConflictError("already_forfeited", "that player has already left the game")
            if any(member.id in seat.known_to for seat in table.seats if seat is not old):
                raise ConflictError("already_paired", f"{quoted(member.name)} knows another seat")
            new = Seat("human", member.name, user=member.id, account=member.name)
            seating.replace_seat(draft, index, new)
            draft.change_seat(index, former_users=tuple(filter(None, old.known_to)))
            table.ranked = False
            told = {"seat": index, "name": member.name, "to": "human"}
            draft.note([GameEvent("seat_changed", told)])

        def record(connection: Connection) -> None:
            event, pairing = self._held(connection)
            if pairing.outcome is not None:
                raise ConflictError("has_result", "that game has its result already")
            _free_for(connection, event, pairing.round, member)
            players = tuple(member.id if one == leaver else one for one in pairing.players)
            events.enter(connection, event.id, member.id)
            events.change_entrant(connection, event.id, leaver, withdrawn=True)
            pairings.rewrite(connection, event.id, pairing._replace(players=players))
            if entered := real_results.of_pairing(connection, event.id, *pairing[:2]):
                real_results.remove(connection, entered.id)
            event, moment = stored.read(connection, event.id), self._ledger.heartbeat.now()
            tidings.of_a_substitute(
                connection, moment, event, event.pairing(*pairing[:2]), member.id
            )
            self._log(connection, "event_replaced", leaver)

        await real_tables.change_with_table(self._ledger, self._pairing, change_seats, record)

    def _check_may_act(self, draft: Draft) -> None:
        """Each of these powers would be a way out of a rated loss."""
        check_unfinished(draft.table)
        if draft.table.ranked and draft.table.seats_of(self._user):
            raise ForbiddenError("own_game", "nobody referees their own rated game: ask an admin")

    def _player_at(self, position: int) -> str:
        if position >= len(self._pairing.players):
            raise MissingError("no_such_seat", f"this table has no position {position}")
        return self._pairing.players[position]

    async def _at_the_table(self, edit: Callable[[Draft], None]) -> None:
        if self._pairing.table_id is None:
            raise ConflictError("real_table", "that game is played on a real table")
        await self._ledger.change(self._pairing.table_id, edit)

    def _held(self, connection: Connection) -> tuple[Event, Pairing]:
        event = stored.hold(connection, self._event.id)
        pairing = event.pairing(self._pairing.round, self._pairing.number)
        if pairing.players != self._pairing.players:
            raise ConflictError(*_MOVED_ON)
        return event, pairing

    def _log_with(self, draft: Draft, kind: str, subject: str | None = None) -> None:
        draft.also.append(partial(self._log, kind=kind, subject=subject))

    def _log(self, connection: Connection, kind: str, subject: str | None = None) -> None:
        pairing, now = self._pairing, self._ledger.heartbeat.wall()
        detail = f"{self._event.plan['name']} ({pairing.round}.{pairing.number})"
        acts.record(connection, Act(now, self._user, kind, subject, pairing.table_id, detail))


def _seat(draft: Draft, player: str) -> int:
    if not (seats := draft.table.seats_of(player)):
        raise ConflictError(*_MOVED_ON)
    return seats[0]


def _free_for(connection: Connection, event: Event, round: int, member: Account) -> None:
    """A substitute gives up their bye, and cannot leave another game of the round."""
    for other in event.in_round(round):
        if member.id in other.players and other.outcome != "bye":
            raise ConflictError("already_paired", f"{quoted(member.name)} plays in this round")
        if member.id in other.players:
            pairings.remove(connection, event.id, other)
