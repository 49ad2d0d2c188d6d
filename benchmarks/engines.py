"""Engine speed beside Catanatron and OpenSpiel's hearts: python benchmarks/engines.py

Every engine plays at random from the same Python loop, through its public API, new games included.
All of the others' decisions count, but of ours only those with two or more answers. The chance
steps of hearts are played but not counted.
"""

import argparse
import random
from collections.abc import Callable
from functools import partial
from itertools import count

import pyspiel
from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT
from rounds import rates, setting

import warcourt

SEEDS = count(1)
HEARTS = pyspiel.load_game("hearts")
# Catanatron seeds the global generator, so the loops keep one of their own.
pick = random.Random(0).choice
POSITIONS = 20


def our_game(name: str, options: dict) -> dict[str, int]:
    state = warcourt.new_game(name, seed=next(SEEDS), **options)
    decisions = 0
    while not state.is_over:
        actions = state.legal_actions()
        if len(actions) > 1:
            decisions += 1
        state.apply(pick(actions))
    # The last round may be cut short, so it is left out.
    return {"decisions": decisions, "turns": (state.round - 1) * state.players, "games": 1}


def new_catan() -> Game:
    return Game([RandomPlayer(color) for color in Color], seed=next(SEEDS))


def play_catan(game: Game, turns: int = TURNS_LIMIT) -> int:
    decisions = 0
    while game.winning_color() is None and game.state.num_turns < turns:
        game.execute(pick(game.state.playable_actions))
        decisions += 1
    return decisions


def catan_game() -> dict[str, int]:
    game = new_catan()
    return {"decisions": play_catan(game), "turns": game.state.num_turns, "games": 1}


def hearts_game() -> dict[str, int]:
    state = HEARTS.new_initial_state()
    decisions = 0
    while not state.is_terminal():
        if not state.is_chance_node():
            decisions += 1
        # Its chance outcomes are uniform, and this is the quickest way to draw one.
        state.apply_action(pick(state.legal_actions()))
    return {"decisions": decisions, "games": 1}


def our_midgame(name: str, options: dict) -> warcourt.State:
    state, seen = warcourt.new_game(name, seed=next(SEEDS), **options), []
    while not state.is_over:
        seen.append(state.clone())
        state.apply(pick(state.legal_actions()))
    return seen[len(seen) // 2]


def catan_midgame() -> Game:
    # Early for a random game, which lasts several hundred turns: its copies get dearer later.
    game = new_catan()
    play_catan(game, turns=100)
    return game


def calls(unit: str, methods: list[Callable[[], object]]) -> Callable[[], dict[str, int]]:
    def work() -> dict[str, int]:
        for method in repeated:
            method()
        return {unit: len(repeated)}

    repeated = methods * 25
    return work


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=3, help="CPU time for each figure")
    parser.add_argument("games", nargs="*", default=["scythe", "voltrine"])
    arguments = parser.parse_args()
    ours = {"scythe": ({"players": 4}, "catanatron"), "voltrine": ({}, "hearts")}
    works = {
        ("catanatron", "play"): catan_game,
        ("catanatron", "copy"): calls("clones", [catan_midgame().copy for _ in range(POSITIONS)]),
        ("hearts", "play"): hearts_game,
    }
    for name in arguments.games:
        options, _ = ours[name]
        states = [our_midgame(name, options) for _ in range(POSITIONS)]
        samplers = [partial(state.sample, state.player, next(SEEDS)) for state in states]
        works[name, "play"] = partial(our_game, name, options)
        works[name, "copy"] = calls("clones", [state.clone for state in states])
        works[name, "sample"] = calls("samples", samplers)
    figures: dict[str, dict[str, float]] = {}
    for (engine, _), measured in rates(works, arguments.seconds).items():
        figures.setdefault(engine, {}).update(measured)

    units = ("decisions", "turns", "games", "clones", "samples")
    print(setting())
    print(f"{'a second':12}" + "".join(f"{unit:>12}" for unit in units))
    for engine, measured in figures.items():
        cells = [f"{measured[unit]:,.0f}" if unit in measured else "" for unit in units]
        print(f"{engine:12}" + "".join(f"{cell:>12}" for cell in cells))
    for name in arguments.games:
        rival = ours[name][1]
        for unit in ("decisions", "clones"):
            if unit in figures[rival]:
                print(f"{name} {unit}: {figures[name][unit] / figures[rival][unit]:.2f} x {rival}")


if __name__ == "__main__":
    main()
