"""Lists of games and of tables."""

import logging

from warcourt.bots.catalogue import bot_kit
from warcourt.core.errors import OptionError
from warcourt.core.game import Game
from warcourt.games import registry
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.views import summary
from warcourt.hall.wire.answers import GameDetail, GameSummary, Lobby, TableSummary
from warcourt.hall.wire.errors import MissingError
from warcourt.hall.wire.requests import MAX_SEATS
from warcourt.store import tables

PAGE = 50

log = logging.getLogger(__name__)


def game_named(name: str) -> Game:
    try:
        return registry.game(name)
    except OptionError as error:
        raise MissingError("no_game", str(error)) from None


def game_summary(name: str) -> GameSummary:
    game = game_named(name)
    return {
        "name": game.name,
        "title": game.title,
        "options": game.options,
        "bots": list(bot_kit(name).levels),
        "allows_agreed_draw": game.allows_agreed_draw,
        "ranked_players": [count for count in range(2, MAX_SEATS + 1) if _seats(game, count)],
        "formats": [
            {
                "name": each.name,
                "options": {"live": each.options_for(False), "daily": each.options_for(True)},
            }
            for each in game.formats
        ],
    }


def _seats(game: Game, players: int) -> bool:
    """Whether the game takes that many with its default options."""
    try:
        game.resolve({"players": players})
    except OptionError:
        return False
    return True


def games() -> list[GameSummary]:
    found = []
    for name in registry.game_names():
        try:
            found.append(game_summary(name))
        except ImportError:
            # One broken plug-in must not take the other games off the front page.
            log.exception("a game cannot be loaded", extra={"game": name})
    return found


def game_detail(name: str) -> GameDetail:
    return {**game_summary(name), "components": game_named(name).components()}


async def _summaries(ledger: Ledger, caller: Caller, found: dict[str, bytes]) -> list[TableSummary]:
    return [summary(table, caller, ledger.heartbeat) for table in await ledger.readable(found)]


async def my_tables(ledger: Ledger, caller: Caller, offset: int) -> list[TableSummary]:
    """Unfinished games, the caller's turn first, then a page of finished ones, newest first."""
    if caller.user is None:
        return []

    async def some(finished: bool, skip: int, most: int | None) -> list[TableSummary]:
        assert caller.user is not None
        found = await ledger.database.read(tables.of_user, caller.user.id, finished, skip, most)
        return await _summaries(ledger, caller, found)

    unfinished = [] if offset else await some(False, 0, None)
    unfinished.sort(key=lambda table: (not table["your_turn"], -table["updated_at"]))
    return unfinished + await some(True, offset, PAGE)


async def lobby(ledger: Ledger, caller: Caller) -> Lobby:
    async def some(listing: str) -> list[TableSummary]:
        found = await ledger.database.read(tables.listed, listing, PAGE)
        return await _summaries(ledger, caller, found)

    return {"open": await some("open"), "playing": await some("playing")}
