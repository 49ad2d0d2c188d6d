"""Trying a move of the Automa, and carrying it out (AU14, AU21-AU23, AU31, AU38-AU41)."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, listed, pick, size
from warcourt.core.events import Json
from warcourt.games.scythe.components.automa import (
    ATTACK_MOVE,
    CHARACTER_MOVE,
    ENCOUNTER_MOVE,
    MECH_MOVE,
    MOVES,
    PLAYER_SEAT,
    TRAP_MOVE,
    Move,
)
from warcourt.games.scythe.components.board import (
    FACTORY,
    HEX_NAMES,
    NOWHERE,
    Hex,
    hexes_apart,
    names_of,
    only,
)
from warcourt.games.scythe.components.factions import EXALT, FLAG_COUNT, MAIFUKU, TRAP_COUNT
from warcourt.games.scythe.model.player import CHARACTER, FIGHTER_UNITS, UNIT_NAMES, Player
from warcourt.games.scythe.model.world import NO_ADVANCES, Advance, World, note_advance, tell
from warcourt.games.scythe.rules.automa.choices import (
    NO_UNIT,
    Choice,
    choose,
    distance_to_enemy,
    enemy_targets,
)
from warcourt.games.scythe.rules.automa.spoils import clear_resources
from warcourt.games.scythe.rules.flags_and_traps import place_flag, place_trap, spring_trap
from warcourt.games.scythe.rules.war.combat import begin_combat
from warcourt.games.scythe.rules.war.retreat import withdraw


def possible_choice(world: World, me: Player, move: Move, index: i64) -> Choice | None:
    """`index` is the move's place on the card, for the log."""
    if me.power < move.min_power:
        _tell_blocked(world, me, Choice(move.kind), index, "too_little_power")
        return None
    choice = _try(world, me, move.kind, index)
    if choice is None and move.kind == ENCOUNTER_MOVE and me.can(MAIFUKU):
        return _try(world, me, TRAP_MOVE, index)
    return choice


def _try(world: World, me: Player, kind: i64, index: i64) -> Choice | None:
    choice = choose(world, me, kind)
    if choice.to == NOWHERE:
        why = "no_unit" if choice.unit == NO_UNIT else "no_destination"
        _tell_blocked(world, me, choice, index, why)
        return None
    if world.log is not None:
        _tell_move(world, me, choice, index)
    return choice


def carry_out(world: World, me: Player, choice: Choice) -> None:
    unit, to = choice.unit, choice.to
    origin = me.pieces[unit]
    me.locate(bit(unit), to)
    spring_trap(world, me, to)
    if choice.kind == ATTACK_MOVE:
        note_advance(world, Advance(unit, origin, 0, 0))
        begin_combat(world, me, world.task, to)
        return
    enemy = world.seats[PLAYER_SEAT]
    withdraw(world, enemy, enemy.units_at(to), enemy.faction.home, "driven_off")
    clear_resources(world, me, to)
    if unit == CHARACTER:
        _explore(world, me)
    if choice.kind == ENCOUNTER_MOVE and not has(world.flags | world.traps, to):
        _leave_token(world, me)
    elif choice.kind == TRAP_MOVE:
        world.armed_traps |= bit(to)
        tell(world, "rearm", {"seat": me.seat, "hex": HEX_NAMES[to]})


def finish_attack(world: World, me: Player) -> None:
    """A character that has lost is on no territory, and finds nothing."""
    for advance in world.advances:
        if advance.unit == CHARACTER:
            _explore(world, me)
    world.advances = NO_ADVANCES


def _explore(world: World, me: Player) -> None:
    automa, at = world.automa, me.pieces[CHARACTER]
    if world.encounter_tokens & only(at):
        world.encounter_tokens &= ~bit(at)
        automa.encounters += 1
        tell(world, "automa_encounter", {"seat": me.seat, "hex": HEX_NAMES[at]})
    elif at == FACTORY and world.factory_pile and not automa.has_factory_card:
        world.factory_pile &= ~bit(pick(world.factory_pile, world.rng))
        world.irreversible = True
        automa.has_factory_card = True
        tell(world, "automa_factory", {"seat": me.seat, "hex": HEX_NAMES[at]})


def _leave_token(world: World, me: Player) -> None:
    if me.can(EXALT) and size(world.flags) < FLAG_COUNT:
        place_flag(world, me)
    elif me.can(MAIFUKU) and size(world.traps) < TRAP_COUNT:
        spare: i64 = 0
        for penalty in range(TRAP_COUNT):
            spare |= bit(penalty) if world.trap_sites[penalty] == NOWHERE else i64(0)
        world.irreversible = True
        place_trap(world, me, pick(spare, world.rng))


def _attempt(me: Player, choice: Choice, index: i64) -> Json:
    selected = choice.unit != NO_UNIT
    return {
        "seat": me.seat,
        "index": index,
        "move": MOVES[choice.kind],
        "origins": names_of(choice.origins),
        "unit_reasons": choice.unit_reasons,
        "unit": UNIT_NAMES[choice.unit] if selected else None,
        "origin": HEX_NAMES[me.pieces[choice.unit]] if selected else None,
        "reach": names_of(choice.reach),
    }


def _tell_blocked(world: World, me: Player, choice: Choice, index: i64, why: str) -> None:
    if world.log is not None:
        tell(world, "automa_blocked", {**_attempt(me, choice, index), "why": why})


def _tell_move(world: World, me: Player, choice: Choice, index: i64) -> None:
    hunts = choice.kind in (MECH_MOVE, CHARACTER_MOVE, TRAP_MOVE)
    fields = {
        "candidates": names_of(choice.candidates),
        "reasons": choice.reasons,
        "hex": HEX_NAMES[choice.to],
        "nearest": _nearest_fighters(world, choice.to) if hunts else [],
    }
    tell(world, "automa_move", {**_attempt(me, choice, index), **fields})


def _nearest_fighters(world: World, to: Hex) -> list[Json]:
    enemy, least = world.seats[PLAYER_SEAT], distance_to_enemy(world, to)
    return [
        {"unit": UNIT_NAMES[unit], "hex": HEX_NAMES[at]}
        for at in listed(enemy_targets(world))
        if hexes_apart(at, to) == least
        for unit in listed(enemy.units_at(at) & FIGHTER_UNITS)
    ]
