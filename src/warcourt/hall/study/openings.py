"""Shows the lines of the opening books, and sets a player's own opening beside them."""

from collections.abc import Sequence
from typing import cast

from warcourt.bots.catalogue import bot_kit
from warcourt.bots.kit import Book
from warcourt.core.errors import quoted
from warcourt.core.state import State
from warcourt.games import registry
from warcourt.hall.runtime.bot_pool import BotPool
from warcourt.hall.runtime.telling import tell_turn
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.steps import turn_of
from warcourt.hall.wire.errors import InvalidError, MissingError
from warcourt.hall.wire.openings import (
    BookContents,
    BookHint,
    BookTurn,
    OpeningLines,
    Practice,
    PracticeRequest,
)

_SEAT = 0


class Opening:
    def __init__(self, game: str, row: str, column: str) -> None:
        book = bot_kit(game).book if game in registry.game_names() else None
        contents = book.contents() if book else {"openings": []}
        if not book or (row, column) not in [(e["row"], e["column"]) for e in contents["openings"]]:
            name = quoted(f"{game}/{row}/{column}")
            raise MissingError("no_such_opening", f"no book has the opening {name}")
        self.book: Book = book
        self.rounds: int = contents["rounds"]
        self.table = book.table(row, column)


class _Rehearsal:
    """An opening as far as seat 0 has played it. The book answers for the other seats."""

    def __init__(self, opening: Opening) -> None:
        self._opening = opening
        self.state = opening.table.clone()
        self.actions: list[str] = []
        self.turns = 0
        self.turn_start = self.before_turn_end = opening.table

    def play(self, name: str) -> None:
        state = self.state
        if self.turns == self._opening.rounds:
            raise InvalidError("opening_over", f"an opening ends after {self.turns} rounds")
        before = state.clone()
        state.apply(state.action_id(name))
        self.actions += [name, *map(state.action_name, self._opening.book.play_rivals(state))]
        if turn_of(state) != turn_of(before):
            self.turns += 1
            self.turn_start, self.before_turn_end = state.clone(), before

    def play_turn(self, actions: Sequence[int]) -> None:
        for action in actions:
            self.play(self.state.action_name(action))

    def tell(self, actions: Sequence[int]) -> BookTurn:
        """Play a turn, and tell it."""
        told, known = tell_turn(self.state, actions, _SEAT, played=True), len(self.actions)
        self.play_turn(actions)
        return {"actions": self.actions[known:], "told": told}


def books() -> list[BookContents]:
    kits = {game: bot_kit(game) for game in registry.game_names()}
    found = [{"game": game, **kit.book.contents()} for game, kit in kits.items() if kit.book]
    return cast(list[BookContents], found)


async def lines(ledger: Ledger, opening: Opening, client: str) -> OpeningLines:
    async with ledger.quotas.reading(client):
        told = [
            await ledger.pacer.gather(map(_Rehearsal(opening).tell, line))
            for line in opening.book.lines(opening.table)
        ]
    return {"position": opening.table.to_position(), "lines": told}


async def practise(
    ledger: Ledger, pool: BotPool, opening: Opening, request: PracticeRequest, client: str
) -> Practice:
    book, own, par = opening.book, _Rehearsal(opening), _Rehearsal(opening)
    async with ledger.quotas.reading(client):
        known = book.lines(opening.table)
        if request.line >= len(known):
            raise InvalidError(
                "no_such_line", f"this opening's lines run from 0 to {len(known) - 1}"
            )
        await ledger.pacer.gather(map(own.play, request.actions))
        await ledger.pacer.gather(map(par.play_turn, known[request.line][: own.turns]))
    chances: Sequence[float | None] = (None, None)
    if own.turns == opening.rounds:
        ledger.quotas.rates.spend("analyses", client)
        pool.check_room(client)
        chances = await pool.run(client, book.chances, [own.before_turn_end, par.before_turn_end])
    return {
        "actions": own.actions,
        "turns": own.turns,
        "hint": _hint(book, own.turn_start, request.line),
        "own": {"built": dict(book.built(own.turn_start)), "chance": chances[0]},
        "par": {"built": dict(book.built(par.turn_start)), "chance": chances[1]},
    }


def _hint(book: Book, state: State, favourite: int) -> BookHint | None:
    if (found := book.next_turn(state, favourite)) is None:
        return None
    return {"line": found[0], "told": tell_turn(state, found[1], _SEAT, played=True)}
