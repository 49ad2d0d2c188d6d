"""The rules take their thresholds and their ending from the ruleset."""

import random

import warcourt
from warcourt.core.rng import seeded
from warcourt.games.voltrine.model.ruleset import Ruleset
from warcourt.games.voltrine.rules.turns import new_duel
from warcourt.games.voltrine.state import state_of

SMALLER = {
    "opening_hand": 2,
    "hand_limit": 1,
    "cards_per_action": 2,
    "max_bonus": 2,
    "tokens": 1,
    "max_reserve": 1,
    "max_heroes": 1,
    "fatal_losses": 1,
}


def test_clones_and_samples_share_the_ruleset():
    state = warcourt.new_game("voltrine", seed=1, heroes=True)
    assert state.clone().duel.rules is state.sample(0, 1).duel.rules is state.duel.rules


def test_the_page_is_told_the_limits():
    limits = warcourt.game("voltrine").components()["limits"]
    assert limits == dict.fromkeys(["hand", "bonus", "tokens", "reserve", "heroes", "losses"], 3)


def _figures(state, log):
    """Pairs of a threshold's name and a figure that it bounds."""
    duel = state.duel
    for seat in range(2):
        side = duel.side(seat)
        yield from [("max_bonus", side.bonus), ("tokens", side.tokens)]
        yield from [("max_heroes", side.heroes_fielded), ("fatal_losses", side.losses)]
        if duel.turn == 0:
            yield "opening_hand", duel.hand_size(seat)
    for event in log:
        if event.kind == "crafted":
            yield "max_reserve", len(state.view(None)["sides"][event.fields["seat"]]["reserve"])
        elif event.kind == "drew":
            yield "cards_per_action", event.fields["count"]
        elif event.kind == "turn":
            yield "hand_limit", duel.hand_size(1 - duel.active)


def test_play_reaches_each_threshold_of_another_ruleset_and_never_passes_it():
    rules, most = Ruleset(True, 40), dict.fromkeys(SMALLER, 0)
    for name, figure in SMALLER.items():
        setattr(rules, name, figure)
    for seed in range(20):
        state, chooser = state_of(new_duel(seeded(seed), rules)), random.Random(seed)
        while not state.is_over:
            log = []
            state.apply(chooser.choice(state.legal_actions()), log)
            for name, figure in _figures(state, log):
                most[name] = max(most[name], figure)
    assert most == SMALLER
