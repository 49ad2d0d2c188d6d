"""What a game registers in order to have bots of its own, hints and reviews."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from warcourt.bots.base import Bot
from warcourt.core.events import Json
from warcourt.core.state import State

# Takes a seed and an effort: the share of its usual node budget that a searching bot may spend.
BotFactory = Callable[[int, float], Bot]


@dataclass(frozen=True)
class RatedTurn:
    """A seat's actions up to the end of its turn, or to the first thing that it cannot foresee."""

    actions: Sequence[int]
    # That seat's chance to win, if all play well afterwards.
    chance: float
    reason: Json


@dataclass(frozen=True)
class Comparison:
    """What was played beside the best turn, both rated by one search in the same worlds."""

    # How many of the played actions came before the first surprise. Only those are rated.
    length: int
    chance: float
    best: RatedTurn
    # The standard error of the difference between the two chances.
    doubt: float
    # Whether others must answer it blind, so that to them it is luck.
    is_sealed: bool = False
    # In an even game, a smaller loss than this may be the search's own error.
    margin: float = 0.08


@dataclass(frozen=True)
class Adviser:
    """What hints and reviews are made from."""

    # From a sample, a seed and an effort: the actions to play next, and a reason with a `code`.
    advise: Callable[[State, int, float], tuple[Sequence[int], Json]]
    # Each seat's chance to win a whole state.
    chances: Callable[[State], Sequence[float]]
    # From a whole state, a seed, an effort, whether all cards are up, and a count: at most so
    # many distinct turns for the deciding seat, the best first.
    best_turns: Callable[[State, int, float, bool, int], Sequence[RatedTurn]] | None = None
    # From a whole state, the actions that the deciding seat went on to play, a seed and an effort:
    # how they compare, from what that seat knew. None for a decision that has no best answer.
    compare: Callable[[State, Sequence[int], int, float], Comparison | None] | None = None
    # Luck is measured over this many deals of the unknown: more where `chances` is quick.
    worlds: int = 8


class Book(Protocol):
    """What the study room needs of an opening book. It must pickle.

    An opening is named by a value for each of two options. Seat 0 plays it, at a table of its own.
    """

    def contents(self) -> Json:
        """The grid, and each opening's figures: see `BookContents` in the API's schema."""

    def table(self, row: str, column: str) -> State:
        """At the seat's first turn."""

    def lines(self, state: State) -> Sequence[Sequence[Sequence[int]]]:
        """For a table, the best first: the seat's actions in each turn of each line."""

    def play_rivals(self, state: State) -> Sequence[int]:
        """Play the other seats until seat 0 decides again, and return their actions."""

    def next_turn(self, state: State, favourite: int) -> tuple[int, Sequence[int]] | None:
        """At the start of a turn: a line that the seat is still in, and its turn from here."""

    def built(self, state: State) -> Mapping[str, int]:
        """What the seat has to show for its turns."""

    def chances(self, states: Sequence[State]) -> Sequence[float]:
        """The seat's chance against an ordinary rival, just before the last action of a turn."""


@dataclass(frozen=True)
class BotKit:
    """A package names its kit, under the game's name, in the entry points `warcourt.bots`."""

    # Weakest first. `random` comes before them in every game.
    levels: Mapping[str, BotFactory]
    adviser: Adviser | None = None
    book: Book | None = None
