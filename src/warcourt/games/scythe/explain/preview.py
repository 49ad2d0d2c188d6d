"""What a legal action would do, found by trying it on a sample of the deciding seat's world."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import bit, has, listed
from warcourt.core.events import Event, Json
from warcourt.games.scythe.components.board import ADJACENT, FACTORY, HEX_NAMES, Hex, names_of
from warcourt.games.scythe.components.cards import ENCOUNTERS, FACTORY_CARDS, NO_CARD
from warcourt.games.scythe.components.factions import ARTILLERY, MAIFUKU
from warcourt.games.scythe.components.goods import GOODS
from warcourt.games.scythe.components.mats import BOTTOM_RESOURCES, FACTORY_SECTION
from warcourt.games.scythe.explain.refusals import TOP_SECTIONS
from warcourt.games.scythe.model import actions, tasks
from warcourt.games.scythe.model.player import CHARACTER, Player
from warcourt.games.scythe.model.world import World, enemy_fighters, enemy_units
from warcourt.games.scythe.rules.objectives import END_OF_TURN_OBJECTIVES
from warcourt.games.scythe.rules.stars import LAST_STAR
from warcourt.games.scythe.rules.top_row import top_cost

# From one of these on, what the sample does says nothing about the real game.
_GUESSWORK: Final = ["combat_result", "scout", "turn"]


def preview(world: World, action: i64) -> Json:
    """`world` is a sample, and is used up."""
    me = world.seats[world.player]
    seat = me.seat
    found: Json = {"cost": _cost(world, me, action), "effects": _effects(world, me, action)}
    if action == actions.END_TURN:
        found["unused"] = _unused(world)
    secret_traps = names_of(world.traps & ~world.known_traps)
    log: list[Event] = []
    irreversible = world.play_unchecked(action, log)
    found["blocks_undo"] = irreversible or world.player != seat
    _add_outcome(found, log, seat, secret_traps)
    if action < actions.TOP_MOVE:
        found["then"] = _section_actions(world, action - actions.SECTION)
    elif actions.PICK_UNIT <= action < actions.STEP_TO:
        _add_routes(found, world)
    return found


def _cost(world: World, me: Player, action: i64) -> dict[str, int]:
    if actions.TOP_MOVE <= action < actions.BOTTOM:
        return dict(top_cost(me).amounts)
    if action == actions.BOTTOM and me.section != FACTORY_SECTION:
        bottom = me.mat.bottom_under[me.section]
        return {GOODS[BOTTOM_RESOURCES[bottom]]: me.bottom_cost(bottom)}
    if actions.OPTION <= action < actions.KEEP_FACTORY_CARD:
        return dict(ENCOUNTERS[world.encounter_card][action - actions.OPTION].cost.amounts)
    if action == actions.USE_ABILITY and me.can(ARTILLERY):
        return {"power": 1}
    if actions.GIFT <= action < actions.PLACE_BID:
        return {"coins": (action - actions.GIFT) % actions.MAX_GIFT + 1}
    return {}


def _unused(world: World) -> list[str]:
    unused: list[str] = []
    if any(actions.TOP_MOVE <= other < actions.BOTTOM for other in list(world.menu)):
        unused.append("top")
    if actions.BOTTOM in world.menu:
        unused.append("bottom")
    if any(actions.REVEAL_OBJECTIVE <= other < actions.GIFT for other in list(world.menu)):
        unused.append("objective")
    return unused


def _effects(world: World, me: Player, action: i64) -> list[str]:
    if actions.STEP_TO <= action < actions.LOAD:
        return _awaiting(world, me, world.task.detail, action - actions.STEP_TO)
    if actions.REVEAL_OBJECTIVE <= action < actions.GIFT:
        ends_turn = has(END_OF_TURN_OBJECTIVES, action - actions.REVEAL_OBJECTIVE)
        if ends_turn and _unused(world) != ["objective"]:
            return ["forgoes_actions"]
    if action == actions.BOTTOM and "top" in _unused(world):
        return ["forgoes_actions"]
    return []


def _awaiting(world: World, me: Player, unit: i64, at: Hex) -> list[str]:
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


def _add_outcome(found: Json, log: list[Event], seat: int, secret_traps: list[str]) -> None:
    found["gain"] = {}
    found["loss"] = {}
    for event in log:
        fields = event.fields
        if event.kind in _GUESSWORK or (
            event.kind == "trap_sprung" and fields["hex"] in secret_traps
        ):
            break
        if fields.get("seat") != seat:
            continue
        if event.kind in ("gain", "lose"):
            amounts = found["gain" if event.kind == "gain" else "loss"]
            amounts[fields["good"]] = amounts.get(fields["good"], 0) + fields["amount"]
        elif event.kind == "star":
            found["effects"].append("sixth_star" if fields["stars"] == LAST_STAR else "star")


def _section_actions(world: World, section: i64) -> Json:
    offered = [
        actions.TOP_MOVE + offset for offset, owner in enumerate(TOP_SECTIONS) if owner == section
    ]
    if section == FACTORY_SECTION:
        offered = offered[: len(FACTORY_CARDS[world.seats[world.active].factory_card])]
    return {
        world.action_name(action): world.explain(action) for action in [*offered, actions.BOTTOM]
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
        for action in list(here.menu):
            to = action - actions.STEP_TO
            if not actions.STEP_TO <= action < actions.LOAD or has(reached, to):
                continue
            reached |= bit(to)
            route = [*path, HEX_NAMES[to]]
            routes[HEX_NAMES[to]] = route
            arrivals[HEX_NAMES[to]] = here.explain(action)
            if here.task.amount > 1:
                there = here.clone()
                there.play_unchecked(action, None)
                if isinstance(there, World) and there.task.kind == tasks.STEP:
                    frontier.append((there, route))
    for barred in listed(ADJACENT[start] & ~reached):
        arrivals[HEX_NAMES[barred]] = world.explain(actions.STEP_TO + barred)
    found["routes"] = routes
    found["arrivals"] = arrivals
