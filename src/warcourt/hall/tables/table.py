"""A table as it is stored: all but the game's own position."""

from dataclasses import dataclass, field
from typing import Literal

import orjson
from pydantic import TypeAdapter

from warcourt.core.events import Json
from warcourt.games import registry
from warcourt.hall.tables.clock import Clock
from warcourt.hall.wire.answers import GameResult, OfferKind, Status
from warcourt.store.tables import Membership, TableRow

FORMAT = 1
# Why an event's table is aborted when its game has been played on a real one.
PLAYED_ELSEWHERE = "reported"


@dataclass(frozen=True)
class Seat:
    """A person holds it through `user` or one of `tokens`. With a `bot`, the bot decides."""

    kind: Literal["human", "bot", "open"]
    name: str | None = None
    bot: str | None = None
    user: str | None = None
    account: str | None = None
    tokens: tuple[str, ...] = ()
    invitation: str | None = None
    forfeited: bool = False
    # Those from whom the host took this seat, who have seen its secrets.
    former_users: tuple[str, ...] = ()
    # When its player last acted or looked, and when its last page closed, even one unlooked at.
    seen_at: float = 0.0
    left_at: float = 0.0
    rating: int | None = None
    rating_change: int | None = None
    muted: tuple[int, ...] = ()
    # Those who were muted when they left their seats. A mute follows the person.
    muted_users: tuple[str, ...] = ()
    # The users of the other devices to which the seat has been carried by a token.
    sharers: tuple[str, ...] = ()

    @property
    def holders(self) -> tuple[str | None, ...]:
        return (self.user, *self.sharers)

    @property
    def known_to(self) -> tuple[str | None, ...]:
        return (*self.holders, *self.former_users)

    @property
    def here_at(self) -> float:
        return max(self.seen_at, self.left_at)

    @property
    def is_playing_person(self) -> bool:
        return self.kind == "human" and not self.forfeited


@dataclass(frozen=True)
class Offer:
    kind: OfferKind
    agreed: tuple[int, ...]


@dataclass(frozen=True)
class EventTie:
    """Which table of which round of an event this is. `paused` is the organiser's pause."""

    id: str
    name: str
    round: int
    number: int
    paused: bool = False


@dataclass(frozen=True)
class Presence:
    """Who has a socket open to one process."""

    seats: tuple[int, ...]
    spectators: int
    # Of those seats, the ones whose every page is hidden or left alone.
    idle: tuple[int, ...] = ()


@dataclass
class Table:
    """Its fields are replaced, never changed in place, so a shallow copy is a safe draft.

    `seq` counts the steps of the game; `revision` counts every change, chat included.
    """

    id: str
    game: str
    rules_version: int
    options: Json
    seats: tuple[Seat, ...]
    created_at: float
    updated_at: float
    format: int = FORMAT
    revision: int = -1
    seq: int = -1
    round: int = 0
    player: int | None = None
    status: Status = "waiting"
    # Since when, in service time, the table has been waiting for `player`.
    asked_at: float = 0.0
    result: GameResult | None = None
    seed: str | None = None
    host: str | None = None
    # Stands for the creator's address, so that bot work can be shared fairly between clients.
    client: str = ""
    online: bool = False
    public: bool = False
    ranked: bool = False
    hints: bool = False
    practice: bool = False
    imported: bool = False
    # Began from a position that a client supplied, which the rules might never reach.
    arranged: bool = False
    event: EventTie | None = None
    clock: Clock | None = None
    # The steps to which successive undos would go back, the nearest last.
    undo_to: tuple[int, ...] = ()
    undos: int = 0
    offer: Offer | None = None
    # When, in service time, a challenge that still waits is dropped.
    lapses_at: float | None = None
    rematch: str | None = None
    messages: int = 0
    removed: tuple[int, ...] = ()
    # How often stored steps have been changed, to take a name out. Older copies are then stale.
    rewrites: int = 0
    present: dict[str, Presence] = field(default_factory=dict)
    # The process that has taken on the bot which must now move.
    worker: str | None = None

    @property
    def is_closed(self) -> bool:
        return self.status in ("finished", "aborted")

    @property
    def challenge(self) -> Offer | None:
        """The offer that keeps a table waiting, though its seats are full."""
        return self.offer if self.offer and self.offer.kind == "challenge" else None

    @property
    def can_start(self) -> bool:
        """A live clock starts only in front of everyone, so that nobody loses on time unseen."""
        if self.challenge is None:
            return all(seat.kind != "open" for seat in self.seats)
        ready = set(self.challenge.agreed)
        if self.clock is not None and self.clock.kind == "budget":
            ready &= {seat for here in self.present.values() for seat in here.seats}
        return len(ready) == len(self.seats)

    @property
    def counts(self) -> bool:
        """Whether its result goes on its players' profiles."""
        return self.ranked or self.event is not None

    @property
    def automatic_seats(self) -> dict[int, str]:
        return registry.game(self.game).automatic_seats(self.options)

    @property
    def bot_to_move(self) -> str | None:
        if self.status != "playing" or self.player is None:
            return None
        return self.seats[self.player].bot

    @property
    def person_to_move(self) -> int | None:
        if self.status != "playing" or self.player is None:
            return None
        return self.player if self.seats[self.player].is_playing_person else None

    def is_own_to(self, user: str) -> bool:
        """Whether no other person has any part in it."""
        return self.host == user and not (self.online or any(one.sharers for one in self.seats))

    def has_come(self, index: int) -> bool:
        """Whether the player has moved or had the table open. An event's seats begin unseen."""
        is_here = any(index in here.seats for here in self.present.values())
        return is_here or self.seats[index].here_at > 0

    def seats_of(self, user: str | None) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if user and seat.user == user]

    def seats_held_by(self, user: str | None) -> list[int]:
        """Their own seats, and any that was carried to their device."""
        return [index for index, seat in enumerate(self.seats) if user and user in seat.holders]

    def seat_taken_from(self, user: str | None) -> int | None:
        for index, seat in enumerate(self.seats):
            if user in seat.former_users and user not in seat.holders:
                return index
        return None

    def membership(self) -> Membership:
        if self.practice:
            return Membership(frozenset(), self.is_closed, self.updated_at)
        holders = [self.host, *(one for seat in self.seats for one in seat.holders)]
        users = frozenset(filter(None, holders))
        replaced = frozenset(one for seat in self.seats for one in seat.former_users) - users
        return Membership(users, self.is_closed, self.updated_at, replaced)

    def row(self) -> TableRow:
        listing = None
        if self.public and not self.is_closed and not self.challenge:
            listing = "open" if self.status == "waiting" else "playing"
        due_at = self.lapses_at or (None if self.clock is None else self.clock.deadline)
        document = orjson.dumps(self)
        return TableRow(
            self.id,
            self.revision,
            self.seq,
            listing,
            due_at,
            self.worker,
            self.created_at,
            document,
        )


read_table = TypeAdapter(Table).validate_json
