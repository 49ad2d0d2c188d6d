"""Writes the JSON that positions and views share, listing only what the viewer may know."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import has, listed
from warcourt.core.events import Json
from warcourt.core.state import NOBODY, Seat
from warcourt.games.scythe.codec.write_modules import add_modules
from warcourt.games.scythe.components.board import HEX_NAMES, NOWHERE, Hex, names_of
from warcourt.games.scythe.components.cards import NO_CARD, TILE_NAMES
from warcourt.games.scythe.components.factions import EXALT, MAIFUKU, MECH_COUNT, SCOUT
from warcourt.games.scythe.components.goods import (
    ANY_RESOURCES,
    ASSETS,
    GOODS,
    RESOURCES,
    Tally,
    card_values,
    count_of,
    named_resources,
)
from warcourt.games.scythe.components.mats import BOTTOMS, CUBES, NO_SECTION, SECTIONS, STRUCTURES
from warcourt.games.scythe.model import tasks
from warcourt.games.scythe.model.options import stored
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIRST_MECH,
    FIRST_STRUCTURE,
    FIRST_WORKER,
    UNIT_NAMES,
    Player,
    Units,
    unit_names,
)
from warcourt.games.scythe.model.tasks import Task
from warcourt.games.scythe.model.world import ENDINGS, World, in_auction
from warcourt.games.scythe.rules.exploration import numbers_of
from warcourt.games.scythe.rules.flags_and_traps import penalty_at
from warcourt.games.scythe.rules.sampling import (
    EVERYONE,
    has_answered,
    knows_factory_pile,
    viewer_can,
)
from warcourt.games.scythe.rules.stars import star_names
from warcourt.games.scythe.rules.war.combat import commitment

FORMAT: Final = 1
_DETAILS: Final[dict[int, list[str]]] = {
    tasks.TURN: tasks.STAGES,
    tasks.MOVE: tasks.MOVE_SOURCES,
    tasks.PRODUCTION: tasks.MILL_STATES,
    tasks.STEP: UNIT_NAMES,
    tasks.ARRIVE: UNIT_NAMES[:FIRST_WORKER],
    tasks.RETREAT: UNIT_NAMES[:FIRST_WORKER],
    tasks.PAY: RESOURCES,
    tasks.COERCE: RESOURCES,
    tasks.GAIN: GOODS[:ANY_RESOURCES],
    tasks.AMOUNT: GOODS[:ANY_RESOURCES],
    tasks.RECRUITS: BOTTOMS,
    tasks.BONUS: BOTTOMS,
    tasks.SPENDING: tasks.SPENT,
    tasks.AUTOMA: tasks.AUTOMA_STAGES,
}


def detail_names(kind: int) -> list[str]:
    """The names of the values that a kind of task's `detail` can take."""
    return _DETAILS.get(kind, [""])


def write_position(world: World) -> Json:
    return {**write_world(world, EVERYONE), "rng": world.rng.words()}


def write_world(world: World, viewer: Seat) -> Json:
    written: Json = {
        "game": "scythe",
        "format": FORMAT,
        "options": stored(world.rules.options),
        "round": world.round,
        "seats": [_seat(world, me, viewer) for me in world.seats],
        "auction": [_standing(world, pair) for pair in world.seats] if in_auction(world) else None,
        "tasks": [_task(task) for task in tasks.stacked(world.task)],
        "turn": _turn(world),
        "combat": _combat(world),
        "resources": {
            HEX_NAMES[at]: named_resources(world.stock[at]) for at in listed(world.stocked)
        },
        "structure_tile": TILE_NAMES[world.structure_tile],
        "encounter_tokens": names_of(world.encounter_tokens),
        "encounter_card": _number(world.encounter_card),
        "encounters_seen": numbers_of(world.encounters_seen),
        "combat_discards": card_values(world.discards),
        "factory_pile": (
            numbers_of(world.factory_pile) if knows_factory_pile(world, viewer) else None
        ),
        "forfeits": [{"seat": seat, "reason": reason} for seat, reason in world.forfeits],
        "ending": {"reason": ENDINGS[world.ending]} if world.is_over else None,
    }
    add_modules(written, world, viewer)
    return written


def _number(card: i64) -> int | None:
    return None if card == NO_CARD else int(card + 1)


def _hex(at: Hex) -> str | None:
    return None if at == NOWHERE else HEX_NAMES[at]


def _named(names: list[str], members: i64) -> list[str]:
    return [names[index] for index in listed(members)]


def _seat(world: World, me: Player, viewer: Seat) -> Json:
    own = viewer in (me.seat, EVERYONE)
    return {
        "faction": me.faction.name,
        "mat": None if me.is_automa() else me.mat.name,
        "coins": me.coins,
        "power": me.power,
        "popularity": me.popularity,
        "section": None if me.section == NO_SECTION else SECTIONS[me.section],
        "character": _hex(me.pieces[CHARACTER]),
        "mechs": [_hex(me.pieces[FIRST_MECH + slot]) for slot in range(MECH_COUNT)],
        "workers": [_hex(me.pieces[unit]) for unit in listed(me.workers_in_play())],
        "structures": {
            name: _hex(me.pieces[FIRST_STRUCTURE + which])
            for which, name in enumerate(STRUCTURES)
            if me.structure(which)
        },
        "upgrades": _named(CUBES, me.upgrades),
        "discounts": {name: count_of(me.discounts, index) for index, name in enumerate(BOTTOMS)},
        "recruits": _named(BOTTOMS, me.recruits),
        "recruit_bonuses": _named(ASSETS, me.recruit_bonuses),
        "stars": star_names(me),
        "factory_card": _number(me.factory_card),
        "revealed_objectives": numbers_of(me.revealed),
        "flags": names_of(world.flags) if me.can(EXALT) else [],
        "traps": [_trap(world, at, own) for at in listed(world.traps)] if me.can(MAIFUKU) else [],
        "bid": me.bid,
        "hand": card_values(me.hand) if own else None,
        "scouted": card_values(me.scouted) if own or viewer_can(world, viewer, SCOUT) else None,
        "objectives": numbers_of(me.objectives) if own else None,
        "commitment": commitment(me) if own and has_answered(world, me, tasks.DIAL) else None,
    }


def _trap(world: World, at: Hex, own: bool) -> Json:
    known = has(world.known_traps, at)
    return {
        "hex": HEX_NAMES[at],
        "armed": has(world.armed_traps, at),
        "known": known,
        "penalty": ASSETS[penalty_at(world, at)] if own or known else None,
    }


def _standing(world: World, pair: Player) -> Json | None:
    leader = world.leaders[pair.seat]
    return None if leader == NOBODY else {"seat": leader, "coins": pair.bid}


def _task(task: Task) -> Json:
    return {
        "kind": tasks.TASK_NAMES[task.kind],
        "seat": task.seat,
        "amount": task.amount,
        "detail": detail_names(task.kind)[task.detail],
        "hexes": names_of(task.hexes),
    }


def _cargo(workers: Units, resources: Tally) -> Json:
    return {"workers": unit_names(workers), "resources": named_resources(resources)}


def _turn(world: World) -> Json:
    advances = [
        {
            "unit": UNIT_NAMES[advance.unit],
            "origin": HEX_NAMES[advance.origin],
            "cargo": _cargo(advance.workers, advance.resources),
        }
        for advance in world.advances
    ]
    return {
        "seat": world.active,
        "partial": world.partial,
        "moved": unit_names(world.moved),
        "cargo": _cargo(world.cargo_workers, world.cargo),
        "advances": advances,
        "workers_driven_off": world.driven_off,
        "toka_used": world.toka_used,
        "token_due": world.token_due,
    }


def _combat(world: World) -> Json | None:
    if world.defender == NOBODY:
        return None
    sides = {"attacker": world.active, "defender": world.defender}
    return {"hex": HEX_NAMES[world.battlefield], **sides}
