"""Combat, with the abilities that come before it (S40-S46)."""

from mypy_extensions import i64

from warcourt.core.bits import below, has, size
from warcourt.core.events import Json
from warcourt.core.state import NOBODY
from warcourt.games.scythe.components.automa import MOST_AUTOMA_CARDS, PLAYER_SEAT
from warcourt.games.scythe.components.board import HEX_NAMES, LAKES, MAX_DIAL, NOWHERE, Hex
from warcourt.games.scythe.components.factions import (
    ARTILLERY,
    ARTILLERY_COST,
    ARTILLERY_DAMAGE,
    CAMARADERIE,
    DISARM,
    DISARM_DAMAGE,
    PEOPLES_ARMY,
    PEOPLES_ARMY_CARDS,
    RONIN,
    RONIN_POWER,
    SCOUT,
    SHIELD,
    SHIELD_POWER,
    SUITON,
    SUITON_CARDS,
    SWORD,
    SWORD_DAMAGE,
)
from warcourt.games.scythe.components.goods import (
    CARDS,
    POPULARITY,
    POWER,
    Tally,
    card_values,
    includes,
    strength_of,
    total_of,
)
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.actions import CARD_SETS
from warcourt.games.scythe.model.menu import offer, offer_each
from warcourt.games.scythe.model.player import FIGHTER_UNITS, WORKER_UNITS, Player
from warcourt.games.scythe.model.stack import push_ability, push_combat, push_solo_combat
from warcourt.games.scythe.model.tasks import Task
from warcourt.games.scythe.model.world import World, confide, note_driven_off, tell, tell_ability
from warcourt.games.scythe.rules.economy import gain, grant, grant_off_turn, lose, tell_transfer
from warcourt.games.scythe.rules.flags_and_traps import allow_rearming
from warcourt.games.scythe.rules.routes import tunnels_of
from warcourt.games.scythe.rules.stars import win_combat_star
from warcourt.games.scythe.rules.war.combat_deck import discard, random_cards, steal
from warcourt.games.scythe.rules.war.retreat import retreat_from


def begin_combat(world: World, attacker: Player, task: Task, at: Hex) -> None:
    world.task = task
    world.battlefield = at
    for other in world.seats:
        if other is not attacker and has(other.fighter_hexes, at):
            world.defender = other.seat
    if world.log is not None:
        sides = {"attacker": attacker.seat, "defender": world.defender}
        tell(world, "combat", {"hex": HEX_NAMES[at], **sides})
    if world.rules.solo:
        push_solo_combat(world, attacker.seat, PLAYER_SEAT)
    else:
        push_combat(world, attacker.seat, world.defender)


def opponent(world: World, me: Player) -> Player:
    return world.seats[world.defender if me.seat == world.active else world.active]


def prepare(world: World, me: Player) -> None:
    """Use the pre-combat ability that applies, or ask if it is optional (S41)."""
    enemy = opponent(world, me)
    attacking = me.seat == world.active
    if me.can(ARTILLERY):
        if me.power >= ARTILLERY_COST:
            push_ability(world, me.seat)
    elif me.can(RONIN):
        if size(me.units_at(world.battlefield)) == 1:
            push_ability(world, me.seat)
    elif me.can(DISARM):
        if has(tunnels_of(me), world.battlefield):
            tell_ability(world, me, "disarm")
            lose(world, enemy, POWER, DISARM_DAMAGE)
    elif me.can(SCOUT):
        _scout(world, me, enemy)
    elif attacking and me.can(SWORD):
        tell_ability(world, me, "sword")
        lose(world, enemy, POWER, SWORD_DAMAGE)
    elif not attacking and me.can(SHIELD):
        tell_ability(world, me, "shield")
        grant_off_turn(world, me, POWER, SHIELD_POWER)


def _scout(world: World, me: Player, victim: Player) -> None:
    card = random_cards(victim.hand, 1, world.rng)
    if card:
        steal(world, me, victim, card)
        world.irreversible = True
        fields = {"seat": me.seat, "victim": victim.seat}
        confide(world, "scout", fields, {"card": card_values(card)[0]}, (me.seat, victim.seat))


def offer_ability(world: World, me: Player) -> None:
    offer(world, kinds.USE_ABILITY)
    if me.can(RONIN) and not world.partial:
        offer(world, kinds.PARTIAL)
    offer(world, kinds.DONE)


def use_ability(world: World, me: Player, ask: bool) -> None:
    if me.can(RONIN):
        tell_ability(world, me, "ronin")
        grant(world, me, POWER, RONIN_POWER, 0, ask)
    elif me.power >= ARTILLERY_COST:
        tell_ability(world, me, "artillery")
        me.power -= ARTILLERY_COST
        tell_transfer(world, "pay", me, POWER, ARTILLERY_COST)
        lose(world, opponent(world, me), POWER, ARTILLERY_DAMAGE)


def dial_limit(me: Player) -> i64:
    return min(me.power, MAX_DIAL)


def card_limit(world: World, me: Player) -> i64:
    if me.is_automa():
        return MOST_AUTOMA_CARDS
    units = me.units_at(world.battlefield)
    limit = size(units & FIGHTER_UNITS)
    if me.can(PEOPLES_ARMY) and units & WORKER_UNITS:
        limit += PEOPLES_ARMY_CARDS
    if me.can(SUITON) and has(LAKES, world.battlefield):
        limit += SUITON_CARDS
    return limit


def offer_dials(world: World, me: Player) -> None:
    offer_each(world, kinds.DIAL, below(dial_limit(me) + 1))


def offer_card_sets(world: World, me: Player) -> None:
    limit = card_limit(world, me)
    index: i64 = 0
    while index < len(CARD_SETS) and total_of(CARD_SETS[index]) <= limit:
        if includes(me.hand, CARD_SETS[index]):
            offer(world, kinds.COMMIT, index)
        index += 1


def commit(world: World, me: Player, cards: Tally) -> None:
    me.committed = cards
    if world.log is not None:
        confide(world, "commit", {"seat": me.seat}, commitment(me), (me.seat,))


def commitment(me: Player) -> Json:
    return {"power": me.dial, "cards": card_values(me.committed)}


def _total(side: Player) -> i64:
    return side.dial + strength_of(side.committed)


def resolve_combat(world: World, attacker: Player) -> None:
    at = world.battlefield
    defender = world.seats[world.defender]
    attacker_wins = _total(attacker) >= _total(defender)
    winner = attacker if attacker_wins else defender
    loser = defender if attacker_wins else attacker
    consoled = _total(loser) > 0
    if world.log is not None:
        _tell_result(world, attacker, defender, winner)
    world.irreversible = True
    _spend(world, attacker)
    _spend(world, defender)
    end_combat(world)

    routed = size(loser.units_at(at) & WORKER_UNITS)
    if attacker_wins:
        allow_rearming(world, attacker, at)
    retreat_from(world, loser, at)
    if consoled:
        gain(world, loser, CARDS, 1)
    if attacker_wins and routed:
        note_driven_off(world, routed)
        if attacker.can(CAMARADERIE):
            tell_ability(world, attacker, "camaraderie")
        else:
            lose(world, attacker, POPULARITY, routed)
    win_combat_star(world, winner)


def _spend(world: World, side: Player) -> None:
    side.power -= side.dial
    discard(world, side, side.committed)


def end_combat(world: World) -> None:
    world.battlefield = NOWHERE
    world.defender = NOBODY
    for side in world.seats:
        side.dial = 0
        side.committed = 0


def _tell_result(world: World, attacker: Player, defender: Player, winner: Player) -> None:
    fields: Json = {"hex": HEX_NAMES[world.battlefield], "winner": winner.seat}
    for role, side in [("attacker", attacker), ("defender", defender)]:
        fighters = size(side.units_at(world.battlefield) & FIGHTER_UNITS)
        if total_of(side.committed) > fighters and not side.is_automa():
            tell_ability(world, side, "peoples_army" if side.can(PEOPLES_ARMY) else "suiton")
        fields[role] = {"seat": side.seat, **commitment(side), "total": _total(side)}
    tell(world, "combat_result", fields)
