"""Combat as a plan sees it: a likely commitment, its odds, and either result played out."""

from typing import Final

from mypy_extensions import i64

from warcourt.bots.scythe.odds import best_cards, chance_to_match, chance_to_match_automa
from warcourt.bots.scythe.reflexes import retreat_home
from warcourt.bots.scythe.value.results import win_share
from warcourt.core.actions import Action
from warcourt.core.state import Seat
from warcourt.games.scythe.components.board import MAX_DIAL
from warcourt.games.scythe.components.factions import ARTILLERY_COST, ARTILLERY_DAMAGE, RONIN
from warcourt.games.scythe.components.goods import Tally, strength_of
from warcourt.games.scythe.model import actions, kinds, tasks
from warcourt.games.scythe.model.actions import action_of
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.stack import pop
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.automa.fighting import settle_solo_combat
from warcourt.games.scythe.rules.flow import advance
from warcourt.games.scythe.rules.war.combat import card_limit, dial_limit, opponent
from warcourt.games.scythe.state import ScytheState

# What one point of a combat total costs, as a share of what is at stake.
_PRICE_OF_A_POINT: Final = 0.03
_UNBEATABLE: Final = 99


def odds_against_automa(world: World, me: Player, total: i64, power: i64) -> float:
    """A defender must also beat a tie."""
    return chance_to_match_automa(world, total - (0 if me.seat == world.active else 1), power)


def _attack_odds(world: World, me: Player, total: i64, enemy: Player, cards: i64) -> float:
    """Most defenders commit all that they have; some hold a little back."""
    if world.rules.solo:
        return odds_against_automa(world, me, total, enemy.power)
    utmost = chance_to_match(world, me, total, enemy, cards)
    return 0.85 * utmost + 0.15 * chance_to_match(world, me, total + 3, enemy, cards)


def likely_attack(world: World, me: Player) -> tuple[i64, Tally, float]:
    """The power and cards that a side would commit, and its chance to win with them."""
    enemy = opponent(world, me)
    enemy_cards = card_limit(world, enemy)
    best: tuple[i64, Tally, float] = (0, 0, 0.0)
    best_gain = -1.0
    for count in range(card_limit(world, me) + 1):
        cards = best_cards(me.hand, count)
        for dial in range(dial_limit(me) + 1):
            total = dial + strength_of(cards)
            odds = _attack_odds(world, me, total, enemy, enemy_cards)
            gain = odds - _PRICE_OF_A_POINT * float(total)
            if gain > best_gain:
                best, best_gain = (dial, cards, odds), gain
    return best


def force_result(world: ScytheState, seat: Seat, dial: i64, cards: Tally, wins: bool) -> None:
    """Resolve the present combat as a win or a defeat for a seat, at no cost to its enemy."""
    me = world.seats[seat]
    enemy = opponent(world, me)
    me.dial, me.committed = dial, cards
    enemy.dial, enemy.committed = (-1 if wins else _UNBEATABLE), 0
    enemy.power += enemy.dial
    while world.task.kind != tasks.RESOLVE:
        pop(world)
    if world.rules.solo:
        # The task would have the Automa commit by a card.
        pop(world)
        settle_solo_combat(world, world.seats[world.active])
    advance(world)
    while world.task.kind == tasks.RETREAT:
        world.play_unchecked(retreat_home(world), None)


def ends_in_defeat(world: ScytheState, action: Action) -> bool:
    seat = world.player
    if not world.rules.ends_at(world.seats[seat].stars + 1):
        return False
    after = world.clone()
    after.play_unchecked(action, None)
    return (after.is_over or after.closer == seat) and win_share(after, seat) == 0.0


def bonus_answer(world: ScytheState) -> Action:
    """The most of an off-turn bonus that does not lose the game, or all if every amount does."""
    for amount in range(world.task.amount, -1, -1):
        if not ends_in_defeat(world, action_of(kinds.AMOUNT, amount)):
            return action_of(kinds.AMOUNT, amount)
    return action_of(kinds.AMOUNT, world.task.amount)


def _best_odds(world: World, me: Player, power: i64, automa_power: i64) -> float:
    total = min(power, MAX_DIAL) + strength_of(best_cards(me.hand, card_limit(world, me)))
    return odds_against_automa(world, me, total, automa_power)


def ability_answer(world: ScytheState) -> Action:
    """Use Ronin unless its star loses the game; use Artillery if it betters the odds."""
    me = world.seats[world.player]
    if me.can(RONIN):
        useful = not ends_in_defeat(world, actions.USE_ABILITY)
    elif world.rules.solo:
        power = opponent(world, me).power
        shelled = max(power - ARTILLERY_DAMAGE, i64(0))
        plain = _best_odds(world, me, me.power, power)
        useful = _best_odds(world, me, me.power - ARTILLERY_COST, shelled) > plain
    else:
        useful = ARTILLERY_DAMAGE <= opponent(world, me).power < MAX_DIAL + ARTILLERY_DAMAGE
    return actions.USE_ABILITY if useful else actions.DONE
