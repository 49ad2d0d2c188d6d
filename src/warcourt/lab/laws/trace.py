"""Plays a game once, quickly, and notes all that it did, for later passes to be held against."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from warcourt.bots.catalogue import make_bot
from warcourt.core.events import Event, Json
from warcourt.core.game import Game
from warcourt.core.result import Result
from warcourt.core.rng import seeded
from warcourt.core.state import State
from warcourt.lab.laws.breach import LawError, demand, upholding
from warcourt.lab.seeds import derive

Chooser = Callable[[State, list[int]], int]

# A game's limit can be millions of decisions: a loop should not have to run into it.
_LOOP_WATCH = 20_000
_LONGEST_LOOP = 100


class Step(NamedTuple):
    legal: list[int]
    action: int
    blocked_undo: bool
    events: list[Event]


@dataclass(frozen=True)
class Trace:
    steps: list[Step]
    final_position: Json
    result: Result
    asked: set[int] = field(default_factory=set)


def chooser(bot: str, players: int, seed: int, effort: float) -> Chooser:
    """A built-in bot in every seat; or `first` or `last`, which insist on one end of the list."""
    rng = seeded(derive(seed, "choices"))
    if bot == "random":
        return lambda _, legal: legal[rng.below(len(legal))]
    if bot in ("first", "last"):
        return lambda _, legal: legal[0 if bot == "first" else -1]
    bots = [make_bot(bot, rng.seed(), effort=effort) for _ in range(players)]
    return lambda state, _: bots[state.player].choose(state.sample(state.player, rng.seed()))


def trace(game: Game, state: State, choose: Chooser) -> Trace:
    """Play `state` to its end, with the checks that are cheap enough for every decision."""
    steps: list[Step] = []
    asked: set[int] = set()
    seats, limit = range(state.players), game.max_decisions
    try:
        with upholding(2, "playing"):
            while not state.is_over:
                legal = state.legal_actions()
                if not legal or legal != sorted(set(legal)):
                    raise LawError(2, f"the legal actions are {legal}: empty, or not ascending")
                if state.player not in seats:
                    raise LawError(2, f"the decision falls to seat {state.player}")
                if len(steps) >= limit:
                    raise LawError(2, f"the game is not over after its limit of {limit} decisions")
                if len(steps) % _LOOP_WATCH == _LOOP_WATCH - 1:
                    _check_progress(state, choose)
                asked.add(state.player)
                events: list[Event] = []
                action = choose(state, legal)
                steps.append(Step(legal, action, state.apply(action, events), events))
            return Trace(steps, state.to_position(), checked_result(state), asked)
    except LawError as error:
        raise LawError(error.law, f"{error.problem}, at decision {len(steps)}") from error.__cause__


def _check_progress(state: State, choose: Chooser) -> None:
    position, ahead = state.to_position(), state.clone()
    for _ in range(_LONGEST_LOOP):
        if not ahead.is_over:
            ahead.apply(choose(ahead, ahead.legal_actions()))
            demand(2, ahead.to_position() != position, "play goes round in a loop")


def checked_result(state: State) -> Result:
    demand(2, state.legal_actions() == [], "a finished game lists actions")
    result = state.result()
    whole = len(result.scores) == len(result.ranks) == state.players and min(result.ranks) == 1
    demand(2, whole, f"{result} does not score and rank every seat")
    first = all(result.ranks[seat] == 1 for seat in result.winners)
    demand(2, first, f"{result} has a winner that is not ranked first")
    return result
