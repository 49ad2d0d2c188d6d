"""What a legal action would do, found by trying it on a sample of the deciding seat's world."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.actions import Action, unknown_kind
from warcourt.core.bits import bit, has, pop_lowest, set_of
from warcourt.core.events import Event, Json
from warcourt.core.state import NOBODY
from warcourt.games.scythe.codec.cargo import cargo_hold
from warcourt.games.scythe.components.board import ADJACENT, FACTORY, HEX_NAMES, Hex, names_of
from warcourt.games.scythe.components.cards import ENCOUNTERS, FACTORY_CARDS, NO_CARD
from warcourt.games.scythe.components.factions import ARTILLERY, ARTILLERY_COST, MAIFUKU
from warcourt.games.scythe.components.goods import GOODS
from warcourt.games.scythe.components.mats import BOTTOM_RESOURCES, FACTORY_SECTION, SECTION_OF_TOP
from warcourt.games.scythe.explain.endings import (
    by_bonus,
    by_combat,
    by_ending_turn,
    ending,
    is_bound_to_end,
)
from warcourt.games.scythe.model import actions, kinds, tasks
from warcourt.games.scythe.model.actions import action_of, argument_of, hex_of, kind_of
from warcourt.games.scythe.model.menu import is_offered, offered_arguments
from warcourt.games.scythe.model.player import CHARACTER, Player, Unit
from warcourt.games.scythe.model.world import World, enemy_fighters, enemy_units
from warcourt.games.scythe.rules.movement import may_strand
from warcourt.games.scythe.rules.objectives import END_OF_TURN_OBJECTIVES
from warcourt.games.scythe.rules.top_row import top_cost

# From one of these on, what the sample does says nothing about the real game.
_GUESSWORK: Final = ["combat_result", "scout", "turn", "bid"]

_AFTER_DONE: Final = set_of([kinds.PICK_UNIT, kinds.DONE, kinds.BOTTOM, kinds.END_TURN])

# These cost nothing, or are themselves a payment or a stake that the player has picked.
_NO_PRICE: Final = set_of([
    kinds.SECTION, kinds.BOTTOM, kinds.END_TURN, kinds.PICK_UNIT, kinds.STEP, kinds.LOAD,
    kinds.LOAD_ALL, kinds.LOAD_WORKER, kinds.PRODUCE, kinds.GAIN, kinds.PAY, kinds.DISCARD,
    kinds.UPGRADE, kinds.DEPLOY, kinds.BUILD, kinds.ENLIST, kinds.KEEP_FACTORY_CARD, kinds.FIGHT,
    kinds.USE_ABILITY, kinds.DIAL, kinds.COMMIT, kinds.RETREAT, kinds.FLAG, kinds.TRAP,
    kinds.REARM, kinds.AMOUNT, kinds.PARTIAL, kinds.DONE, kinds.OBJECTIVE, kinds.BID, kinds.VALUE,
    kinds.SPEND, kinds.PLACE_WORKER, kinds.PEEK, kinds.SEND, kinds.TRANSFER,
])  # fmt: skip


def preview(world: World, action: Action) -> Json:
    """`world` is a sample, and is used up."""
    me = world.seats[world.player]
    seat = me.seat
    found: Json = {"cost": _cost(world, me, action), "effects": _effects(world, me, action)}
    if action == actions.END_TURN:
        found["unused"] = _unused(world)
    endings = _foreseen_endings(world, me, action)
    was_bound = is_bound_to_end(world, seat)
    secret_traps = names_of(world.traps & ~world.known_traps)
    log: list[Event] = []
    irreversible = world.play_unchecked(action, log)
    found["blocks_undo"] = irreversible or world.player != seat
    log = _certain(log, secret_traps)
    _add_outcome(found, world, log, seat)
    if endings is None:
        endings = by_combat(world) or by_bonus(world, me)
        if not was_bound and world.closer == NOBODY and is_bound_to_end(world, seat):
            endings.append(ending("later_star", seat))
    if endings := _last_stars(world, log) or endings:
        found["endings"] = endings
    if not found["blocks_undo"] and world.closer == NOBODY:
        _add_onward(found, world, action)
    if kind_of(action) == kinds.SECTION:
        found["then"] = _section_actions(world, argument_of(action))
    elif kind_of(action) == kinds.PICK_UNIT:
        found["hold"] = cargo_hold(world)
        _add_routes(found, world)
    elif kind_of(action) == kinds.STEP:
        found["may_strand"] = may_strand(hex_of(action))
    return found


def _foreseen_endings(world: World, me: Player, action: Action) -> list[Json] | None:
    """For the actions after which the sample is a guess. None for any other."""
    if action == actions.END_TURN:
        return by_ending_turn(world, me)
    return by_combat(world) if kind_of(action) in (kinds.DIAL, kinds.COMMIT) else None


def _cost(world: World, me: Player, action: Action) -> dict[str, int]:
    kind = kind_of(action)
    if has(kinds.TOPS, kind):
        return dict(top_cost(me).amounts)
    if kind == kinds.BOTTOM and me.section != FACTORY_SECTION:
        bottom = me.mat.bottom_under[me.section]
        return {GOODS[BOTTOM_RESOURCES[bottom]]: me.bottom_cost(bottom)}
    if kind == kinds.OPTION:
        return dict(ENCOUNTERS[world.encounter_card][argument_of(action)].cost.amounts)
    if kind == kinds.USE_ABILITY and me.can(ARTILLERY):
        return {"power": ARTILLERY_COST}
    if kind == kinds.GIFT:
        return {"coins": argument_of(action)}
    if has(_NO_PRICE, kind):
        return {}
    raise unknown_kind("an action", kind)


def _unused(world: World) -> list[str]:
    unused: list[str] = []
    if world.menu_kinds & kinds.TOPS:
        unused.append("top")
    if is_offered(world, kinds.BOTTOM):
        unused.append("bottom")
    if is_offered(world, kinds.OBJECTIVE):
        unused.append("objective")
    return unused


def _effects(world: World, me: Player, action: Action) -> list[str]:
    kind = kind_of(action)
    if kind == kinds.STEP:
        return _awaiting(world, me, world.task.detail, hex_of(action))
    if kind == kinds.TRANSFER and has(world.armed_traps, hex_of(action)) and not me.can(MAIFUKU):
        return ["trap"]
    if kind == kinds.OBJECTIVE:
        ends_turn = has(END_OF_TURN_OBJECTIVES, argument_of(action))
        if ends_turn and _unused(world) != ["objective"]:
            return ["forgoes_actions"]
    if kind == kinds.BOTTOM and "top" in _unused(world):
        return ["forgoes_actions"]
    return []


def _awaiting(world: World, me: Player, unit: Unit, at: Hex) -> list[str]:
    effects: list[str] = []
    if has(world.armed_traps, at) and not me.can(MAIFUKU):
        effects.append("trap")
    if has(enemy_units(world, me), at):
        effects.append("combat" if has(enemy_fighters(world, me), at) else "drives_off")
    if unit == CHARACTER and has(world.encounter_tokens, at):
        effects.append("encounter")
    if unit == CHARACTER and at == FACTORY and me.factory_card == NO_CARD:
        effects.append("factory")
    return effects


def _certain(log: list[Event], secret_traps: list[str]) -> list[Event]:
    """The events that would happen in the real game too."""
    for index, event in enumerate(log):
        if event.kind in _GUESSWORK or (
            event.kind == "trap_sprung" and event.fields["hex"] in secret_traps
        ):
            return log[:index]
    return log


def _last_stars(world: World, log: list[Event]) -> list[Json]:
    return [
        ending("star", event.fields["seat"])
        for event in log
        if event.kind == "star" and world.rules.ends_at(event.fields["stars"])
    ]


def _add_outcome(found: Json, world: World, log: list[Event], seat: int) -> None:
    found["gain"] = {}
    found["loss"] = {}
    for event in log:
        fields = event.fields
        if fields.get("seat") != seat:
            continue
        if event.kind in ("gain", "lose"):
            amounts = found["gain" if event.kind == "gain" else "loss"]
            amounts[fields["good"]] = amounts.get(fields["good"], 0) + fields["amount"]
        elif event.kind == "star":
            is_last = world.rules.ends_at(fields["stars"])
            found["effects"].append("sixth_star" if is_last else "star")


def _section_actions(world: World, section: i64) -> Json:
    options = [option for option, owner in enumerate(SECTION_OF_TOP) if owner == section]
    offered = [action_of(kinds.TOP, option) for option in options]
    if section == FACTORY_SECTION:
        choices = FACTORY_CARDS[world.seats[world.active].factory_card]
        offered = [action_of(kinds.TOP_FACTORY, choice) for choice in range(len(choices))]
    return {
        world.action_name(action): world.explain(action) for action in [*offered, actions.BOTTOM]
    }


def _add_onward(found: Json, world: World, played: Action) -> None:
    """The answers to the next decision that a table may offer already."""
    if played == actions.DONE and world.task.kind in (tasks.MOVE, tasks.TURN):
        wanted = _AFTER_DONE
    elif kind_of(played) in (kinds.TOP, kinds.BOTTOM) and world.task.kind == tasks.MOVE:
        wanted = bit(kinds.PICK_UNIT)
    else:
        return
    found["onward"] = {
        world.action_name(action): world.explain(action)
        for action in world.legal_actions()
        if has(wanted, kind_of(action))
    }


def _add_routes(found: Json, world: World) -> None:
    """The shortest way to each hex for the unit just picked, trying one step after another."""
    routes: dict[str, list[str]] = {}
    arrivals: Json = {}
    start = world.seats[world.task.seat].pieces[world.task.detail]
    reached = bit(start)
    frontier: list[tuple[World, list[str]]] = [(world, [])]
    while frontier:
        here, path = frontier.pop(0)
        steps = offered_arguments(here, kinds.STEP) & ~reached
        while steps:
            to, steps = pop_lowest(steps)
            action = action_of(kinds.STEP, to)
            reached |= bit(to)
            route = [*path, HEX_NAMES[to]]
            routes[HEX_NAMES[to]] = route
            arrivals[HEX_NAMES[to]] = here.explain(action)
            if here.task.amount > 1:
                there = here.clone()
                there.play_unchecked(action, None)
                if isinstance(there, World) and there.task.kind == tasks.STEP:
                    frontier.append((there, route))
    barred = ADJACENT[start] & ~reached
    while barred:
        at, barred = pop_lowest(barred)
        arrivals[HEX_NAMES[at]] = world.explain(action_of(kinds.STEP, at))
    found["routes"] = routes
    found["arrivals"] = arrivals
