"""The parts that options append to an observation. Each is there only while its option is on."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import bit, size
from warcourt.core.vector import Vector
from warcourt.games.scythe.codec.vector import MANY, write_counts
from warcourt.games.scythe.components.automa import AUTOMA_CARDS, LEVEL_NAMES
from warcourt.games.scythe.components.board import only
from warcourt.games.scythe.components.factions import STAR_COUNT
from warcourt.games.scythe.components.goods import TALLY_KINDS
from warcourt.games.scythe.components.triumphs import CARDS_STAR, ENCOUNTERS_STAR
from warcourt.games.scythe.model import tasks
from warcourt.games.scythe.model.actions import MAX_BID, MAX_PLAYERS, argument_of, which_of
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.ruleset import Ruleset
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.automa.tracker import is_confined, scheme_number
from warcourt.games.scythe.rules.sampling import knows_peek
from warcourt.games.scythe.rules.start.sealed_bids import values_of

_TRIUMPHS: Final = CARDS_STAR + 1
_TRACK_SEAT_SIZE: Final = _TRIUMPHS - ENCOUNTERS_STAR + 2
_TRACK_SIZE: Final = _TRIUMPHS + 2 + int(MAX_PLAYERS) * _TRACK_SEAT_SIZE
_MOST_SLOTS: Final = 4
_BIDS_SIZE: Final = 2 + 2 * int(MAX_PLAYERS)
_PROMO_TASKS: Final = tasks.TRANSFERRING + 1 - tasks.SPENDING
_PROMOS_SIZE: Final = _PROMO_TASKS + 2 * int(MAX_PLAYERS) + TALLY_KINDS
_AUTOMA_SIZE: Final = len(LEVEL_NAMES) + 4 + 2 * len(AUTOMA_CARDS)


def modules_size(rules: Ruleset) -> int:
    return (
        (0 if rules.standard_track else _TRACK_SIZE)
        + (_BIDS_SIZE if rules.sealed else 0)
        + (_PROMOS_SIZE if rules.promos else 0)
        + (_AUTOMA_SIZE if rules.solo else 0)
    )


def write_modules(vector: Vector, world: World, me: Player) -> None:
    if not world.rules.standard_track:
        _write_track(vector, world, me)
    if world.rules.sealed:
        _write_bids(vector, world, me)
    if world.rules.promos:
        _write_promos(vector, world, me)
    if world.rules.solo:
        _write_automa(vector, world)


def _write_track(vector: Vector, world: World, me: Player) -> None:
    track = world.rules.track
    vector.flag(world.rules.options["triumphs"] == "war")
    vector.flag(world.rules.options["triumphs"] == "peace")
    for triumph in range(i64(_TRIUMPHS)):
        vector.share(track.slots[triumph], _MOST_SLOTS)
    for _ in range(world.players):
        vector.members(me.triumphs >> ENCOUNTERS_STAR, _TRIUMPHS - ENCOUNTERS_STAR)
        vector.share(me.encounters, track.needs[ENCOUNTERS_STAR])
        vector.share(size(me.revealed), STAR_COUNT)
        me = world.seats[me.left]
    vector.place += (MAX_PLAYERS - world.players) * _TRACK_SEAT_SIZE


def _write_bids(vector: Vector, world: World, me: Player) -> None:
    vector.flag(world.task.kind == tasks.VALUING)
    vector.share(len(world.values), world.players * world.players)
    start, places = vector.place, world.players
    for value in values_of(world, me.seat):
        vector.place = start + 2 * which_of(value)
        vector.share(places, world.players)
        vector.share(argument_of(value), MAX_BID)
        places -= 1
    vector.place = start + 2 * MAX_PLAYERS


def _write_promos(vector: Vector, world: World, me: Player) -> None:
    vector.members(bit(world.task.kind) >> tasks.SPENDING, _PROMO_TASKS)
    peek = world.peek
    if peek is None:
        vector.place += _PROMOS_SIZE - _PROMO_TASKS
        return
    write_counts(vector, peek.cards if knows_peek(peek, me.seat) else i64(0), MANY)
    for _ in range(world.players):
        vector.flag(me.seat == peek.seat)
        vector.flag(me.seat == peek.target)
        me = world.seats[me.left]
    vector.place += 2 * (MAX_PLAYERS - world.players)


def _write_automa(vector: Vector, world: World) -> None:
    automa = world.automa
    vector.members(bit(LEVEL_NAMES.index(world.rules.options["automa"])), len(LEVEL_NAMES))
    vector.share(automa.marker, world.rules.level.last_space)
    vector.flag(is_confined(world))
    vector.flag(scheme_number(world) == 2)
    vector.flag(automa.has_factory_card)
    vector.members(automa.deck, len(AUTOMA_CARDS))
    vector.members(only(automa.card), len(AUTOMA_CARDS))
