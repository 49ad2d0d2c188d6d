"""Sets up new tables: deals the game and fills the seats."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from warcourt.bots.catalogue import bot_kit
from warcourt.core.errors import WarcourtError, quoted
from warcourt.core.events import Json
from warcourt.core.state import State
from warcourt.games import registry
from warcourt.hall.runtime import ids
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.clock import Clock
from warcourt.hall.tables.draft import STAND_IN, Draft, Snapshot
from warcourt.hall.tables.ledger import Ledger, rules_at
from warcourt.hall.tables.table import Seat, Table
from warcourt.hall.wire.answers import TableCreated, TimeControl
from warcourt.hall.wire.errors import ConflictError, InvalidError
from warcourt.hall.wire.requests import BudgetClock, DaysClock, NewTable
from warcourt.store import users

DAY = 86_400


def first_draft(
    state: State, options: Json, seats: Sequence[Seat], moment: Moment, **traits: Any
) -> Draft:
    """A new table with no steps yet. `traits` are further fields of the table."""
    game = registry.game(state.game_name)
    seen = tuple(replace(seat, seen_at=moment.service) for seat in seats)
    made = (moment.wall, moment.wall)
    table = Table(ids.new_id(), game.name, game.rules_version, options, seen, *made, **traits)
    return Draft(Snapshot(table, state), moment)


def deal(
    game: str,
    options: Json,
    seats: Sequence[Seat],
    moment: Moment,
    control: TimeControl | None,
    seed: int | None = None,
    **traits: Any,
) -> Draft:
    """A new table at the start of its game."""
    described = registry.game(game)
    resolved = described.resolve({"players": len(seats), **options})
    _check_seat_count(resolved["players"], seats)
    seats = _with_automatic(game, resolved, seats, traits.get("practice", False))
    seed = secrets.randbits(128) if seed is None else seed
    clock = None if control is None else Clock.full(control, len(seats))
    state = described.start(seed, resolved)
    draft = first_draft(state, resolved, seats, moment, seed=str(seed), clock=clock, **traits)
    draft.add_step([], starts_turn=True)
    return draft


def arrange(
    state: State, seats: Sequence[Seat], moment: Moment, control: TimeControl | None, **traits: Any
) -> Draft:
    """A new table in the middle of a game."""
    _check_seat_count(state.players, seats)
    if state.is_over:
        raise InvalidError("game_over", "the game is already over in that position")
    clock = None if control is None else Clock.full(control, len(seats))
    draft = first_draft(state, {}, seats, moment, clock=clock, arranged=True, **traits)
    with rules_at(draft.table):
        draft.table.options = state.to_position()["options"]
        table = draft.table
        table.seats = _with_automatic(table.game, table.options, table.seats, table.practice)
        for seat in state.forfeited_seats():
            draft.change_seat(seat, forfeited=True, bot=seats[seat].bot or STAND_IN)
        for viewer in (None, *range(state.players)):
            state.view(viewer)
        if not state.legal_actions():
            raise InvalidError("impossible_position", "that position has no legal action")
        draft.add_step([], starts_turn=True)
    return draft


def _check_seat_count(players: int, seats: Sequence[Seat]) -> None:
    if players != len(seats):
        message = f"the game is for {players} players, but {len(seats)} seats are listed"
        raise InvalidError("seat_count", message)


def _with_automatic(
    game: str, options: Json, seats: Sequence[Seat], practice: bool
) -> tuple[Seat, ...]:
    """A bot in a seat that the rules play takes that opponent's name. A lesson may hold one."""
    named = list(seats)
    for index, name in registry.game(game).automatic_seats(options).items():
        if seats[index].kind == "bot":
            named[index] = replace(seats[index], bot=name)
        elif not practice:
            message = f"the rules play seat {index}, as {quoted(name)}: give it to any bot"
            raise InvalidError("automatic_seat", message)
    return tuple(named)


def bot_seat(game: str, name: str, others: Sequence[str] = ()) -> Seat:
    """`others` are the further words that the caller accepts, for the error to list."""
    levels = bot_kit(game).levels
    if name not in levels:
        allowed = ", ".join([*others, *levels])
        raise InvalidError("unknown_seat", f"a seat cannot be {quoted(name)}: it takes {allowed}")
    return Seat("bot", bot=name)


def make_seats(
    game: str, kinds: Sequence[str], names: Sequence[str | None], caller: Caller
) -> tuple[list[Seat], TableCreated]:
    """The seats, and the secrets that open them; the table's id is still to be filled in."""
    user = caller.signed_in()
    seats = []
    created: TableCreated = {"id": "", "tokens": [], "invitations": []}
    for index, kind in enumerate(kinds):
        token = ids.new_secret(ids.SEAT) if kind == "human" else None
        invitation = ids.new_secret(ids.INVITATION) if kind == "open" else None
        created["tokens"].append(token)
        created["invitations"].append(invitation)
        if token is not None:
            account = user.name if index == kinds.index("human") else None
            name = (names[index] if index < len(names) else None) or account
            keys = (ids.hashed(token),)
            seats.append(Seat("human", name, user=user.id, account=account, tokens=keys))
        elif invitation is not None:
            seats.append(Seat("open", invitation=ids.hashed(invitation)))
        else:
            seats.append(bot_seat(game, kind, ("human", "open")))
    return seats, created


async def check_own_name(ledger: Ledger, name: str | None, caller: Caller) -> None:
    """Where others can see, nobody plays under a name that looks like someone else's account."""
    if name is None:
        return
    if await ledger.database.read(users.passes_for_another, name, caller.signed_in()):
        message = f"{quoted(name)} looks like a member's name: choose another, or sign in"
        raise ConflictError("members_name", message)


async def create(ledger: Ledger, request: NewTable, caller: Caller) -> TableCreated:
    ledger.quotas.spend_on_table(caller.client)
    game = registry.game(request.game).name
    seats, created = make_seats(game, _seat_kinds(game, request), request.names, caller)
    online = "open" in request.seats
    if online and (request.seed is not None or request.position is not None):
        message = "a table with an open seat cannot have a chosen seed or position"
        raise InvalidError("chosen_deal", message)
    if online and request.practice:
        raise InvalidError("practice_online", "a practice table cannot have an open seat")
    if online or request.public:
        for seat in seats:
            await check_own_name(ledger, seat.name, caller)
    host = caller.signed_in().id
    if not request.practice:
        await ledger.quotas.check_unfinished_tables(host)
    traits: dict[str, Any] = {
        "host": host,
        "client": caller.client,
        "online": online,
        "public": request.public,
        "practice": request.practice,
        "hints": not online if request.hints is None else request.hints,
    }
    moment, control = await ledger.heartbeat.certain_now(), time_control(request.clock)
    if request.position is None:
        draft = deal(game, request.options, seats, moment, control, request.seed, **traits)
    elif request.seed is not None or request.options:
        message = "a position brings its own options and generator: send no options or seed"
        raise InvalidError("position_and_options", message)
    else:
        draft = arrange(state_at(game, request.position), seats, moment, control, **traits)
    await ledger.commit(draft)
    return {**created, "id": draft.table.id}


def _seat_kinds(game: str, request: NewTable) -> list[str]:
    """No bot is ever asked in a seat that the rules play, so any name will do there."""
    options = request.options if request.position is None else request.position.get("options")
    automatic = registry.game(game).automatic_seats(options) if isinstance(options, dict) else {}
    return [
        STAND_IN if index in automatic and kind not in ("human", "open") else kind
        for index, kind in enumerate(request.seats)
    ]


def state_at(game: str, position: Json) -> State:
    """Read a position that a client supplied."""
    try:
        return registry.game(game).from_position(position)
    except WarcourtError:
        raise
    except Exception as error:
        raise InvalidError("impossible_position", "the rules cannot hold that position") from error


def time_control(clock: BudgetClock | DaysClock | None) -> TimeControl | None:
    if clock is None:
        return None
    if isinstance(clock, DaysClock):
        return {"kind": "days", "seconds": clock.days * DAY, "increment": 0}
    return {"kind": "budget", "seconds": clock.seconds, "increment": clock.increment}
