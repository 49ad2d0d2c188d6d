"""What `expert`'s search would do, and the main reason why."""

from typing import Final

from warcourt.bots.scythe.asking import scythe_state
from warcourt.bots.scythe.bidding import choose_bid, pair_worth
from warcourt.bots.scythe.easy.needs import steps_left, yield_at
from warcourt.bots.scythe.levels import expert_without_book
from warcourt.bots.scythe.search.beam import Plan
from warcourt.bots.scythe.value.results import win_share
from warcourt.core.bits import lowest, size
from warcourt.core.events import Json
from warcourt.core.state import State
from warcourt.games.scythe.components.board import HEX_NAMES
from warcourt.games.scythe.components.goods import count_of
from warcourt.games.scythe.components.mats import BOTTOM_RESOURCES, BOTTOMS
from warcourt.games.scythe.components.triumphs import (
    MECHS_STAR,
    RECRUITS_STAR,
    STRUCTURES_STAR,
    UPGRADES_STAR,
)
from warcourt.games.scythe.model import tasks
from warcourt.games.scythe.model.actions import BOTTOM, which_of
from warcourt.games.scythe.model.player import FIRST_WORKER, Player
from warcourt.games.scythe.model.world import controlled, enemy_fighters, resources_on
from warcourt.games.scythe.rules.stars import has_slot, star_names
from warcourt.games.scythe.state import ScytheState

_STAR_OF_BOTTOM: Final = [UPGRADES_STAR, MECHS_STAR, STRUCTURES_STAR, RECRUITS_STAR]


def advise(world: State, seed: int = 0, effort: float = 1.0) -> tuple[list[int], Json]:
    """The actions up to the end of the turn, or to the first thing that cannot be foreseen."""
    world.check_unfinished()
    state = scythe_state(world)
    bot = expert_without_book(seed, effort)
    planned = bot.think(state)
    if bot.plan is not None:
        return planned, reason_for(state, bot.plan, planned)
    if state.task.kind == tasks.VALUING:
        return _all_values(state), _bargain(state, planned[0])
    if state.task.kind == tasks.BID:
        return planned, _bargain(state, planned[0])
    if state.task.kind in (tasks.DIAL, tasks.COMMIT):
        return planned, {"code": "combat", "chance": round(100 * bot.combat_odds)}
    return planned, {"code": "position"}


def _all_values(state: ScytheState) -> list[int]:
    """A sealed bid is one form at the table, so its hint fills in every pair."""
    world = state.clone()
    values: list[int] = []
    while world.task.kind == tasks.VALUING and world.player == state.player:
        values.append(choose_bid(world))
        world.play_unchecked(values[-1], None)
    return values


def _bargain(state: ScytheState, bid: int) -> Json:
    faction = which_of(bid)
    pair = next(pair for pair in list(state.seats) if pair.faction.index == faction)
    worth = round(pair_worth(pair.faction.name, pair.mat.name, int(state.players)))
    return {"code": "bid", "faction": pair.faction.name, "mat": pair.mat.name, "worth": worth}


def reason_for(state: ScytheState, plan: Plan, planned: list[int]) -> Json:
    """It never only repeats the first action, which a hint names beside it."""
    seat, after = state.player, plan.first.world
    old, new = state.seats[seat], after.seats[seat]
    battles = enemy_fighters(state, old) & new.fighter_hexes
    if battles:
        chance = round(100 * plan.first.chance)
        return {"code": "attack", "hex": HEX_NAMES[lowest(battles)], "chance": chance}
    if after.is_over and win_share(after, seat) > 0.0 and not plan.first.is_guessed():
        return {"code": "win"}
    found = state.encounter_tokens & ~after.encounter_tokens
    if found:
        return {"code": "encounter", "hex": HEX_NAMES[lowest(found)]}
    if new.factory_card != old.factory_card and state.task.kind != tasks.FACTORY_VISIT:
        return {"code": "factory"}
    for triumph in star_names(new):
        if star_names(new).count(triumph) > star_names(old).count(triumph):
            return {"code": "star", "triumph": triumph}
    if action := _developed(old, new):
        if BOTTOM in planned[1:]:
            return {"code": "bottom", "action": action}
        index = BOTTOMS.index(action)
        if has_slot(after, new, _STAR_OF_BOTTOM[index]):
            return {"code": "progress", "action": action, "left": int(steps_left(new, index))}
    gained = size(controlled(after, new)) - size(controlled(state, old))
    if gained > 1:
        return {"code": "territory", "count": gained}
    later = plan.lines()[:3][-1].world.seats[seat]
    for index, name in enumerate(BOTTOMS):
        is_planned = steps_left(later, index) < steps_left(new, index)
        if is_planned and _means_for(after, new, index) > _means_for(state, old, index):
            return {"code": "prepare", "action": name}
    return {"code": "territory", "count": gained} if gained > 0 else {"code": "position"}


def _means_for(world: ScytheState, me: Player, action: int) -> int:
    """The resources that a seat has for a bottom action, and the workers that could make more."""
    resource = BOTTOM_RESOURCES[action]
    crew = [yield_at(me.pieces[FIRST_WORKER + worker]) for worker in range(me.worker_count)]
    stock = resources_on(world, controlled(world, me))
    return int(count_of(stock, resource)) + crew.count(resource)


def _developed(old: Player, new: Player) -> str:
    """The bottom action that has come nearer to its star, if any."""
    for action, name in enumerate(BOTTOMS):
        if steps_left(new, action) < steps_left(old, action):
            return name
    return ""
