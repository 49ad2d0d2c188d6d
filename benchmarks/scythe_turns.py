"""Measures two things that Scythe's search loses, by the network's own reckoning.

`python -m benchmarks.scythe_turns breadth` gives the coins a game that each breadth overlooks, and
`stand-ins` how far each card's worth lies from its deck's mean. Both ask about the same positions
many ways, so they need far fewer games than a match.
"""

from collections.abc import Iterator
from statistics import fmean, stdev

import typer

from warcourt.bots.play import steps
from warcourt.bots.scythe.levels import glancing
from warcourt.bots.scythe.search.line import Line, planning_world
from warcourt.bots.scythe.search.turns import TurnMaker
from warcourt.bots.scythe.value.judge import Judge, Mind, shipped_weights
from warcourt.bots.scythe.value.results import COIN_SCORED
from warcourt.core.bits import bit, listed
from warcourt.games.scythe.model import tasks
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.rules.flow import refresh_answers
from warcourt.games.scythe.state import ScytheState, new_state
from warcourt.lab.seeds import derive

_BREADTHS = (1, 2, 4, 8, 16, 32)
# A win that is overlooked counts as this many coins, or it would drown the rest.
_MOST_COINS = 15.0

app = typer.Typer()


def _players(game: int) -> int:
    return 4 if game % 2 else 2


def _positions(games: int, seed: int, kind: int) -> Iterator[ScytheState]:
    """As the deciding seat plans from them, at the first decision of this kind in each turn."""
    for game in range(games):
        state = new_state(derive(seed, "turns", game), resolve({"players": _players(game)}))
        bots = [glancing(seat) for seat in range(state.players)]
        last = None
        for _ in steps(state, bots, seed):
            if (
                not state.is_over
                and state.task.kind == kind
                and last != (state.round, state.active)
            ):
                last = (state.round, state.active)
                yield planning_world(state, state.player)


def _best_turn(world: ScytheState, breadth: int) -> tuple[float, int]:
    """Its worth in coins, and the nodes that it took."""
    mind = Mind(shipped_weights(), hurries=False)
    lines = TurnMaker(Judge(mind, world, world.player)).turns(Line(world.clone()), breadth, 1)
    return max(line.worth for line in lines) / COIN_SCORED, mind.nodes


@app.command()
def breadth(games: int = typer.Option(40, min=1), seed: int = 0) -> None:
    """For each: the nodes a turn, and the coins a seat and game below the best that any finds."""
    turns = [
        [_best_turn(world, each) for each in _BREADTHS]
        for world in _positions(games, seed, tasks.TURN)
    ]
    seats = sum(map(_players, range(games)))
    typer.echo("| Breadth | Nodes a turn | Coins overlooked in a game |")
    for index, each in enumerate(_BREADTHS):
        nodes = fmean(found[index][1] for found in turns)
        lost = sum(min(max(found)[0] - found[index][0], _MOST_COINS) for found in turns)
        typer.echo(f"| {each} | {nodes:.0f} | {lost / seats:.1f} |")


def _worth_with(world: ScytheState, card: int) -> float:
    if world.task.kind == tasks.ENCOUNTER:
        world.encounter_card = card
    else:
        world.factory_pile = bit(card)
    refresh_answers(world)
    return _best_turn(world, 2)[0]


@app.command()
def stand_ins(games: int = typer.Option(100, min=10), seed: int = 0) -> None:
    """For each card, the best first: its coins above the mean, and their standard deviation."""
    rules = new_state(0, resolve({})).rules
    for title, kind, deck in (
        ("Encounter", tasks.ENCOUNTER, listed(rules.encounters)),
        ("Factory card", tasks.FACTORY_VISIT, listed(rules.factory_cards)),
    ):
        edges: dict[int, list[float]] = {card: [] for card in deck}
        for world in _positions(games, seed, kind):
            worths = [_worth_with(world, card) for card in deck]
            if max(worths) - min(worths) < 3 * _MOST_COINS:
                for card, worth in zip(deck, worths, strict=True):
                    edges[card].append(worth - fmean(worths))
        for card in sorted(deck, key=lambda card: -fmean(edges[card])):
            found = edges[card]
            figures = f"{fmean(found):+z.1f}, deviation {stdev(found):.1f}"
            typer.echo(f"{title} {card + 1}: {figures}, in {len(found)} positions")


if __name__ == "__main__":
    app()
