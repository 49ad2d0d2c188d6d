"""Each seat's chance to win."""

from math import pow
from typing import Final

from warcourt.bots.rollout import shares
from warcourt.bots.scythe.asking import scythe_state
from warcourt.bots.scythe.levels import glancing
from warcourt.bots.scythe.value.judge import Judge
from warcourt.bots.scythe.value.results import chance_foreseen
from warcourt.core.state import State
from warcourt.games.scythe.components.automa import AUTOMA_SEAT, PLAYER_SEAT
from warcourt.games.scythe.model.actions import END_TURN
from warcourt.games.scythe.rules.stars import place_closing_stars
from warcourt.games.scythe.state import ScytheState

_PLAYOUTS: Final = 3
_SOLO_PLAYOUTS: Final = 8
# What a playout that ends the game leaves to its losers: the players might have done otherwise.
_DOUBT: Final = 0.03
# Each estimate sees rivals only in outline, so together they say more than any one of them does.
_SHARPNESS: Final = 1.3


def chances(state: State) -> list[float]:
    """Each seat's chance to win a whole state, if all play well.

    The network judges a seat just after its turn, so one round is played to get each there.
    """
    whole = scythe_state(state)
    if state.is_over:
        return shares(state.result())
    if whole.rules.solo:
        won = sum([_played_out(whole, seed) for seed in range(_SOLO_PLAYOUTS)])
        return [won / _SOLO_PLAYOUTS, 1.0 - won / _SOLO_PLAYOUTS]
    totals = [0.0] * int(state.players)
    for playout in range(_PLAYOUTS):
        for seat, chance in enumerate(_after_a_round(whole, playout)):
            totals[seat] += chance / _PLAYOUTS
    return totals


def _reshuffled(state: ScytheState, seed: int) -> ScytheState:
    """The game's own generator would foretell its cards."""
    world = state.clone()
    world.rng = state.sample(None, seed).rng
    return world


def _played_out(state: ScytheState, seed: int) -> float:
    """A solo game is played to its end. A narrow result counts for less than a wide one."""
    world, bot = _reshuffled(state, seed), glancing(seed)
    while not world.is_over:
        world.play_unchecked(bot.choose(world), None)
    return chance_foreseen(world, PLAYER_SEAT, 0 if world.round == state.round else 1)


def _after_a_round(state: ScytheState, seed: int) -> list[float]:
    world = _reshuffled(state, seed)
    bot = glancing(seed)
    found: dict[int, float] = {}
    while not world.is_over and len(found) < world.players:
        seat = world.player
        action = bot.choose(world)
        if action == END_TURN:
            place_closing_stars(world, world.seats[seat])
            judge = Judge(bot.mind, world, seat)
            judge.features.describe(world)
            bot.mind.network.evaluate(bot.mind.row)
            found[seat] = pow(bot.mind.chance(), _SHARPNESS)
            if world.rules.solo:
                found[AUTOMA_SEAT] = pow(1.0 - bot.mind.chance(), _SHARPNESS)
        world.play_unchecked(action, None)
    if world.is_over:
        found = dict(enumerate([share + _DOUBT for share in shares(world.result())]))
    gone = world.forfeited_seats()
    weights = [0.0 if seat in gone else found[seat] for seat in range(int(world.players))]
    total = sum(weights)
    return [weight / total for weight in weights]
