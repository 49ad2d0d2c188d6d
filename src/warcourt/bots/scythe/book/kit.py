"""The book as the study room reads it."""

from collections.abc import Sequence
from typing import cast

from warcourt.bots.scythe.book.follow import lines_in_play
from warcourt.bots.scythe.book.lines import BookLine, built, lines_of, stored_book
from warcourt.bots.scythe.book.pacer import Pacer
from warcourt.bots.scythe.book.table import ROUNDS, SEAT, book_table, let_rival_pass
from warcourt.bots.scythe.book.turns import free_answer, play_turn
from warcourt.bots.scythe.value.judge import Judge, Mind, shipped_weights
from warcourt.core.events import Json
from warcourt.core.state import State
from warcourt.games.scythe.components.mats import BANNED_PAIRS
from warcourt.games.scythe.model.actions import END_TURN
from warcourt.games.scythe.state import ScytheState

_HEADLINE = ["upgrades", "mechs", "structures", "recruits", "workers"]


def _pair_at(state: State) -> tuple[str, str]:
    me = cast(ScytheState, state).seats[SEAT]
    return me.faction.name, me.mat.name


def _lines_at(state: State) -> list[BookLine]:
    return lines_of(*_pair_at(state))


class ScytheBook:
    def contents(self) -> Json:
        openings = [
            {
                "row": faction,
                "column": mat,
                "banned": (faction, mat) in BANNED_PAIRS,
                "unaided": pair["unaided"],
                "lines": [{"built": one["built"], "fared": one["fared"]} for one in pair["lines"]],
            }
            for faction, pairs in stored_book()["pairs"].items()
            for mat, pair in pairs.items()
        ]
        return {
            "rounds": ROUNDS,
            "row_option": "factions",
            "column_option": "mats",
            "headline": _HEADLINE,
            "openings": openings,
        }

    def table(self, row: str, column: str) -> State:
        return book_table(row, column)

    def lines(self, state: State) -> Sequence[Sequence[Sequence[int]]]:
        return [line.played for line in _lines_at(state)]

    def play_rivals(self, state: State) -> Sequence[int]:
        return let_rival_pass(cast(ScytheState, state))

    def next_turn(self, state: State, favourite: int) -> tuple[int, Sequence[int]] | None:
        world = cast(ScytheState, state.clone())
        if not (found := lines_in_play(world)):
            return None
        index = favourite if favourite in found else found[0]
        played = play_turn(world, _lines_at(state)[index].turns[world.round - 1], free_answer)
        return None if played is None else (index, [*played, END_TURN])

    def built(self, state: State) -> dict[str, int]:
        return built(cast(ScytheState, state))

    def chances(self, states: Sequence[State]) -> list[float]:
        mind, pacer = Mind(shipped_weights()), Pacer(book_table(*_pair_at(states[0])))
        found = []
        for state in states:
            world = cast(ScytheState, state.clone())
            pacer.seat_in(world)
            Judge(mind, world, SEAT).worth(world)
            found.append(mind.chance())
        return found
