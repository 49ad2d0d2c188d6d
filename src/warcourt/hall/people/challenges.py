"""Challenges to a ranked game. Each is a table that waits until everyone in it has accepted."""

from warcourt.core.errors import quoted
from warcourt.games import registry
from warcourt.hall.people.accounts import Accounts
from warcourt.hall.play import ranked
from warcourt.hall.play.opening import DAY
from warcourt.hall.tables import ratings
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.table import Offer, Table
from warcourt.hall.wire.errors import InvalidError, MissingError, TooManyError
from warcourt.hall.wire.requests import Challenge
from warcourt.store import tables

MAX_WAITING = 10
_LASTS = {"live": 3600, "daily": 7 * DAY}


async def make(ledger: Ledger, accounts: Accounts, caller: Caller, request: Challenge) -> Table:
    """The same challenge, made again while it waits, is the same table."""
    user, name = caller.account()
    ledger.quotas.spend_on_table(caller.client)
    game = registry.game(request.game)
    ranked.options_of(game, request.format, request.pace, len(request.opponents) + 1)
    names = {user: name}
    for typed in request.opponents:
        account = await accounts.named(typed)
        if account.banned:
            raise MissingError("no_account", f"no account is named {quoted(typed)}")
        if account.id in names:
            message = f"{quoted(account.name)} would hold two seats: name others, each once"
            raise InvalidError("same_player", message)
        names[account.id] = account.name
    skills = await ledger.database.read(ratings.current, list(names), game.name)
    seats = [
        ranked.member_seat(one.user_id, names[one.user_id], ratings.shown(one.mu)) for one in skills
    ]
    moment = await ledger.heartbeat.certain_now()
    draft = ranked.deal_ranked(game, request.format, request.pace, seats, moment)
    table = draft.table
    table.offer = Offer("challenge", tuple(table.seats_of(user)))
    table.lapses_at = moment.service + _LASTS[request.pace]

    waiting = await _waiting_for_others(ledger, user)
    if same := next((one for one in waiting if _terms(one) == _terms(table)), None):
        return same
    if len(waiting) >= MAX_WAITING:
        message = f"{MAX_WAITING} of your challenges wait for an answer: withdraw some"
        raise TooManyError("too_many_challenges", message)
    await ledger.quotas.check_unfinished_tables(user)
    return (await ledger.commit(draft)).table


async def _waiting_for_others(ledger: Ledger, user: str) -> list[Table]:
    found = await ledger.readable(await ledger.database.read(tables.of_user, user, False, 0, None))
    return [
        table
        for table in found
        if table.challenge and not set(table.seats_of(user)).isdisjoint(table.challenge.agreed)
    ]


def _terms(table: Table) -> object:
    players = {seat.user for seat in table.seats}
    return table.game, table.options, table.clock and table.clock.control, players
