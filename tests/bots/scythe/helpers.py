"""Lets a bot play a set position, seeing only samples."""

import warcourt
from warcourt.bots.scythe.levels import EXPERT_NODES, HARD_NODES

# Enough to look three turns ahead: for `hard`, and for advice, which is `expert`'s.
EFFORT = 3000 / HARD_NODES
ADVICE_EFFORT = 3000 / EXPERT_NODES
SEARCHERS = ["medium", "hard"]


def bot(name, seed=0):
    return warcourt.make_bot(name, seed, effort=EFFORT if name == "hard" else 1.0)


def answer(game, name, seed=0):
    """The actions of one bot, until its turn ends or another seat is asked."""
    state, player, played = game.state, bot(name, seed), []
    seat = state.player
    while state.player == seat and "end_turn" not in played:
        action = player.choose(state.sample(seat, seed * 1000 + len(played)))
        played.append(state.action_name(action))
        game.play(played[-1])
    return played


def midgame(seed, rounds, **options):
    """A game that `easy` has played to the start of a round."""
    state = warcourt.new_game("scythe", seed=seed, **options)
    player = bot("easy", seed)
    while state.round < rounds:
        state.apply(player.choose(state.sample(state.player, 0)))
    return state
