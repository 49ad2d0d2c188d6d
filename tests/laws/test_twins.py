"""Twins are made by editing positions, in each game's own twins.py, and never with `sample`."""

from importlib import import_module
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import warcourt
from warcourt.games.registry import BUILT_IN
from warcourt.lab.laws import check_twins

# Actions that the other seats must not be able to tell apart, and the events that show them.
SECRECY = {
    "scythe": {
        "sealed": ["dial:", "cards:", "trap:", "value:"],
        "revealing": ["combat_result", "bid"],
    },
    "voltrine": {"sealed": ["pick:", "arrange_walls:"], "revealing": ["started"]},
}


def twin_of(name):
    return import_module(f"tests.games.{name}.twins").twin


def some_states(name, options, random, count):
    """States of one game, spread over the kinds of decision so that rare ones get in."""
    game = warcourt.game(name)
    state = warcourt.new_game(name, seed=random.getrandbits(64), **options)
    # Random play alone hardly ever comes to a fight.
    bots = ["random", *["easy"] * 9]
    by_kind = {}
    while not state.is_over:
        seed = random.getrandbits(32)
        action = warcourt.make_bot(random.choice(bots), seed).choose(
            state.sample(state.player, seed)
        )
        by_kind.setdefault(game.action_kind(state.action_name(action)), []).append(state.clone())
        state.apply(action)
    kinds = random.sample(sorted(by_kind), min(count, len(by_kind)))
    return [random.choice(by_kind[kind]) for kind in kinds]


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("spectator", [False, True], ids=["seat", "spectator"])
def test_twins_look_the_same_until_a_rule_parts_them(name, spectator):
    distinct, decisions = [], []

    @settings(max_examples=20)
    @given(st.sampled_from(warcourt.game(name).variants), st.integers(0, 2**32))
    def check(options, seed):
        random = Random(seed)
        for state in some_states(name, options, random, count=8):
            seat = None if spectator else random.randrange(state.players)
            twin = warcourt.from_position(twin_of(name)(state.to_position(), seat, random))
            distinct.append(twin.to_position() | {"rng": 0} != state.to_position() | {"rng": 0})
            decisions.append(check_twins(state, twin, seat, random, decisions=8, **SECRECY[name]))

    check()
    # Twins that were the same game, or that parted at once, would prove nothing.
    assert sum(distinct) > 0.9 * len(distinct)
    assert sum(decisions) > len(decisions)
