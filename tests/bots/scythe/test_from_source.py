"""The bots play alike whether or not the engine is compiled."""

import warcourt
from tests.bots.scythe.helpers import midgame
from tests.games.voltrine.rewritten import run_rewritten
from warcourt.bots.play import steps


def searched_moves():
    """An opening of three from the book, and a round of a duel that is searched two turns deep."""
    opening = warcourt.new_game("scythe", seed=5, players=3, max_rounds=16)
    played = []
    for state, effort, last_round in ((opening, 0.0025, 6), (midgame(3, 12), 0.01, 12)):
        bots = [warcourt.make_bot("expert", seat, effort=effort) for seat in range(state.players)]
        for _, action, _ in steps(state, bots):
            played.append(action)
            if state.round > last_round:
                break
    return played


def test_expert_plays_alike_compiled_and_from_source(tmp_path):
    compiled = searched_moves()
    assert len(compiled) > 100
    assert run_rewritten(tmp_path, searched_moves, {}) == compiled
