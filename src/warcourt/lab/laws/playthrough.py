"""Holds whole games to the laws.

A game is played twice. The first pass is quick and notes every step. The second replays it
(law 1) and stops at a few decisions for the costly checks, which can then look ahead.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from random import Random

from warcourt.core.events import Json
from warcourt.core.game import Game
from warcourt.core.state import State
from warcourt.games import registry
from warcourt.lab.laws.breach import LawError, demand, demand_equal, upholding
from warcourt.lab.laws.copies import check_copies
from warcourt.lab.laws.decisions import (
    check_forfeits,
    check_legal_actions,
    check_no_loop,
    check_refusals,
)
from warcourt.lab.laws.samples import check_samples
from warcourt.lab.laws.trace import Step, Trace, chooser, trace
from warcourt.lab.seeds import derive

_LOOK_AHEAD = 20


def check_game(game: Game | str, *, games: int = 3, examine: int = 10) -> None:
    """Hold every variant of a game to the laws, along random and stubborn play."""
    described = registry.game(game) if isinstance(game, str) else game
    for number, options in enumerate(described.variants):
        for index, bot in enumerate(["first", "last", *["random"] * games]):
            check_playthrough(described, options, number * 1000 + index, bot=bot, examine=examine)


def check_playthrough(
    game: Game,
    options: Mapping[str, object],
    seed: int,
    *,
    bot: str = "random",
    effort: float = 1.0,
    examine: int = 10,
) -> Trace:
    """Play one game under the laws, `examine` of its decisions in depth, or raise `LawError`."""
    resolved = game.resolve(options)
    choose = chooser(bot, resolved["players"], seed, effort)
    try:
        with upholding(1, "dealing"):
            first, second = game.start(seed, resolved), game.start(seed, resolved)
        demand_equal(1, second.to_position(), first.to_position(), "one seed dealt two games")
        played = trace(game, first, choose)
        automatic = game.automatic_seats(resolved)
        demand(2, automatic.keys().isdisjoint(played.asked), "an automatic seat was asked")
        highest = max((step.legal[-1] for step in played.steps), default=-1)
        inside = highest < game.num_actions_for(resolved)
        demand(2, inside, f"action {highest} is legal, but lies beyond `num_actions_for`")
        _replay(game, second, played, examine, Random(derive(seed, "examine")))
    except LawError as error:
        where = f"{game.name} with {dict(options)}, seed {seed}, played by {bot}"
        raise LawError(error.law, f"{error.problem} ({where})") from error.__cause__
    return played


@cache
def action_kinds(game: Game) -> list[str]:
    return [game.action_kind(name) for name in game.actions.names]


def _stops(game: Game, steps: Sequence[Step], count: int, random: Random) -> set[int]:
    """Spread over the kinds of action, so that a rare decision is examined as often as any."""
    kinds = action_kinds(game)
    by_kind: dict[str, list[int]] = defaultdict(list)
    for index, step in enumerate(steps):
        by_kind[kinds[step.action]].append(index)
    groups = [*by_kind.values(), [len(steps)]]
    stops: set[int] = set()
    while groups and len(stops) < count:
        for group in random.sample(groups, min(len(groups), count - len(stops))):
            stops.add(group.pop(random.randrange(len(group))))
        groups = [group for group in groups if group]
    return stops


def _replay(game: Game, state: State, played: Trace, examine: int, random: Random) -> None:
    steps = played.steps
    census = dict(game.census(state))
    stops = _stops(game, steps, examine, random)
    due: dict[int, list[Callable[[State], None]]] = defaultdict(list)
    index = 0
    try:
        with upholding(1, "replaying"):
            for index in range(len(steps) + 1):
                if index in stops:
                    ahead = steps[index : index + _LOOK_AHEAD]
                    _check_census(game, state, census)
                    due[index + len(ahead)].append(check_copies(game, state, ahead))
                    _examine(game, state, random)
                for check in due.pop(index, ()):
                    check(state)
                if index < len(steps):
                    # With no log this time: keeping one must make no difference.
                    state.apply(steps[index].action)
            problem = "the same seed and actions end in another position"
            demand_equal(1, state.to_position(), played.final_position, problem)
            demand(1, state.result() == played.result, "the same game has another result")
        _check_census(game, state, census)
    except LawError as error:
        raise LawError(error.law, f"{error.problem}, at decision {index}") from error.__cause__


def _check_census(game: Game, state: State, at_start: Json) -> None:
    with upholding(6, "the census"):
        demand_equal(6, dict(game.census(state)), at_start, "components appeared or vanished")


def _examine(game: Game, state: State, random: Random) -> None:
    position = state.to_position()
    check_refusals(game, state)
    seats: list[int | None] = [None, *range(state.players)]
    if not state.is_over:
        check_legal_actions(state)
        check_no_loop(state, random)
        check_forfeits(game, state, random)
        check_samples(game, state, state.player, random)
        seats.remove(state.player)
    check_samples(game, state, random.choice(seats), random)
    demand_equal(3, state.to_position(), position, "looking at a state or its copies changed it")
