"""A line of play: a world of the search's own, and the actions that led to it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.reach import within
from warcourt.core.actions import Action
from warcourt.core.bits import bit, pop_lowest, size
from warcourt.core.state import Seat
from warcourt.games.scythe.components.board import Hexes
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.goods import tally, total_of
from warcourt.games.scythe.components.mats import STRUCTURE_COUNT
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIRST_MECH,
    FIRST_STRUCTURE,
    FIRST_WORKER,
    PIECE_COUNT,
    Player,
)
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.flow import refresh_answers
from warcourt.games.scythe.rules.sampling import knows_factory_pile
from warcourt.games.scythe.state import ScytheState

# A line with a better chance than this is no gamble.
SURE: Final = 0.999
# Stand-ins for what chance will bring. An unseen combat card is a 3.
_USUAL_CARD: Final = 1
# Cards by index, a printed number less one, as `benchmarks/scythe_turns.py` ranks them.
# This encounter strays least from the mean. But it builds, as only one card in four does, so a
# seat that lacks one structure for the star gets another, which is as good and does not.
_USUAL_ENCOUNTER: Final = 21
_PLAIN_ENCOUNTER: Final = 18
# The best first.
_FACTORY_CARDS: Final = [11, 1, 10, 6, 2, 8, 7, 3, 4, 9, 5, 0]
_LONGEST_MOVE: Final = 3
_PRIME: Final = 2147483647


# Not `acyclic`: freeing a chain of fifty such objects would corrupt memory.
@final
@mypyc_attr(free_list_len=1)
class Trail:
    def __init__(self, action: Action, before: "Trail | None") -> None:
        self.action = action
        self.before = before


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Line:
    """One turn, or the start of one. A finished turn stops short of `end_turn`."""

    def __init__(self, world: ScytheState) -> None:
        self.world = world
        self.trail: Trail | None = None
        self.ended = False
        # A line supposes that its combats are won. This is the chance of that, and the worth
        # of the defeats times their chances, less a trifle for each unit moved.
        self.chance = 1.0
        self.banked = 0.0
        # Once finished: the worth of its last position, and of the line with its risks.
        self.outlook = 0.0
        self.worth = 0.0
        self.key: i64 = 0
        self._face_down: Hexes = world.encounter_tokens | world.armed_traps

    def fork(self) -> "Line":
        twin = Line(self.world.clone())
        twin.trail = self.trail
        twin.chance = self.chance
        twin.banked = self.banked
        twin._face_down = self._face_down
        return twin

    def is_guessed(self) -> bool:
        """Whether it has turned up an encounter or a Trap, and so went on from a stand-in."""
        return self._face_down & ~(self.world.encounter_tokens | self.world.armed_traps) != 0

    def is_certain(self) -> bool:
        return self.chance > SURE and not self.is_guessed()

    def play(self, action: Action) -> None:
        self.trail = Trail(action, self.trail)
        world = self.world
        world.encounters_seen = world.rules.encounters & ~bit(_usual_encounter(world))
        world.play_unchecked(action, None)

    def reveal(self, objective: Action) -> None:
        """An objective that is drawn in its place is forgotten, since it could be any."""
        me = self.world.seats[self.world.player]
        held = me.objectives
        self.play(objective)
        if me.objectives != held:
            me.objectives = held
            refresh_answers(self.world)

    def try_play(self, action: Action) -> bool:
        if action not in self.world.menu:
            return False
        self.play(action)
        return True

    def actions(self) -> list[int]:
        played: list[int] = []
        trail = self.trail
        while trail is not None:
            played.append(trail.action)
            trail = trail.before
        played.reverse()
        return played


def planning_world(sample: ScytheState, seat: Seat) -> ScytheState:
    """A copy that owes nothing to the sample's guesses, so no plan can lean on a lucky one."""
    world = sample.sample(seat, 0)
    world.deck = tally(_USUAL_CARD, total_of(world.deck) + total_of(world.discards))
    world.discards = 0
    taken: i64 = 0
    for player in world.seats:
        taken |= 0 if player.factory_card == NO_CARD else bit(player.factory_card)
        if player.seat != seat:
            player.hand = tally(_USUAL_CARD, total_of(player.hand))
            player.scouted = 0
            player.objectives = player.revealed
    peek = world.peek
    if peek is not None and peek.seat == seat:
        seen = world.seats[peek.target]
        seen.hand += peek.cards - tally(_USUAL_CARD, total_of(peek.cards))
    else:
        world.peek = None
    if not knows_factory_pile(world, seat):
        world.factory_pile = _usual_pile(size(world.factory_pile), taken)
    return world


def _usual_encounter(world: World) -> i64:
    built = size(world.seats[world.active].structure_hexes)
    return _PLAIN_ENCOUNTER if built == STRUCTURE_COUNT - 1 else _USUAL_ENCOUNTER


def _usual_pile(cards: i64, taken: i64) -> i64:
    """Two cards that are worth about as much as the best of so many unseen ones."""
    free = [card for card in _FACTORY_CARDS if not taken & bit(card)]
    rank = 2 if cards <= 2 else 1 if cards <= 6 else 0
    return bit(free[rank]) | bit(free[rank + 1]) if cards else i64(0)


def _mix(key: i64, value: i64) -> i64:
    return (key * 1000003 + value % _PRIME) % _PRIME


def _estate_key(me: Player) -> i64:
    """What only a seat's own turns and defeats change, whichever of two like units stands where."""
    key: i64 = 0
    for piece in range(PIECE_COUNT):
        kind = FIRST_WORKER if FIRST_WORKER <= piece < FIRST_STRUCTURE else piece
        spot = (me.pieces[piece] + 2) * 32 + (i64(FIRST_MECH) if 0 < piece < FIRST_WORKER else kind)
        key += spot * spot * spot * spot % 1000003
    key = _mix(key, me.upgrades << 16 | me.mechs << 8 | me.recruits << 4 | me.recruit_bonuses)
    key = _mix(key, (me.section + 1) << 16 | (me.factory_card + 1) << 8 | me.stars)
    return _mix(key, me.discounts)


def _with_stock(key: i64, world: World, hexes: Hexes) -> i64:
    while hexes:
        at, hexes = pop_lowest(hexes)
        key = _mix(key + at, world.stock[at])
    return key


def position_key(world: World, seat: Seat) -> i64:
    """A hash of a seat's holdings."""
    me = world.seats[seat]
    tracks = me.coins << 24 | me.power << 18 | me.popularity << 12 | total_of(me.hand)
    key = _mix(_mix(_estate_key(me), tracks), world.encounter_tokens)
    return _with_stock(_mix(key, world.flags | world.armed_traps), world, world.stocked)


def predicament_key(world: World, seat: Seat, prey: Hexes, exposed: Hexes) -> i64:
    """A hash of what a seat's choice of turn mostly depends on. Recruits' income is left out."""
    me = world.seats[seat]
    key = _mix(_mix(_mix(_estate_key(me), world.round), prey), exposed)
    nearby = within(me, bit(me.pieces[CHARACTER]), _LONGEST_MOVE)
    key = _mix(key, world.encounter_tokens & nearby)
    return _with_stock(key, world, world.stocked & (me.unit_hexes() | me.structure_hexes | prey))
