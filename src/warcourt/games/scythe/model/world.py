"""The data of a game of Scythe, and the questions that every chapter of the rules asks of it."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import bit, pop_lowest
from warcourt.core.events import Event, Json
from warcourt.core.rng import Rng
from warcourt.core.state import NOBODY, Seat, State
from warcourt.games.scythe.components.board import ENCOUNTER_SITES, NOWHERE, TERRITORIES, Hex, Hexes
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.factions import TRAP_COUNT
from warcourt.games.scythe.components.goods import Tally, count_of
from warcourt.games.scythe.model.automa import NO_AUTOMA
from warcourt.games.scythe.model.player import Player, Unit, Units
from warcourt.games.scythe.model.ruleset import Ruleset
from warcourt.games.scythe.model.tasks import FLOOR

ENDINGS: Final = ["sixth_star", "round_limit", "forfeit"]
SIXTH_STAR: Final = 0
ROUND_LIMIT: Final = 1
FORFEIT: Final = 2


@final
@mypyc_attr(acyclic=True)
class Advance:
    """How a fighter came into a combat, in case the game ends before it is fought (S78)."""

    def __init__(self, unit: Unit, origin: Hex, workers: Units, resources: Tally) -> None:
        self.unit = unit
        self.origin = origin
        self.workers = workers
        self.resources = resources


# More workers than one turn can drive off.
MAX_DRIVEN_OFF: Final = 100


@final
@mypyc_attr(acyclic=True)
class Peek:
    """The cards that `seat` saw in a hand, and that `target` must still hold (PR4)."""

    def __init__(self, seat: Seat, target: Seat, cards: Tally) -> None:
        self.seat = seat
        self.target = target
        self.cards = cards


NO_ACTIONS: Final = vec[i64]()
NO_AUCTION: Final = vec[i64]()
NO_ADVANCES: Final = vec[Advance]()
NO_TRAPS: Final = vec[i64]([NOWHERE] * int(TRAP_COUNT))


class World(State):
    """Decks have no order: a card is picked at random when it is drawn.

    Clones share every vec but `seats` and `stock`, so the others are replaced, never changed.
    """

    def __init__(self, rules: Ruleset, rng: Rng, seats: vec[Player], stock: vec[i64]) -> None:
        super().__init__(rules.players)
        self.rules = rules
        self.rng = rng
        self.seats = seats
        self.first: Seat = 0
        self.unused_bases: Hexes = 0
        # During an auction `seats` holds the pairs on offer, and this who leads on each.
        self.leaders = NO_AUCTION
        # The VALUE actions of a sealed auction, seat after seat.
        self.values = NO_ACTIONS

        # The resources on each hex, the hexes that have any, and all of them together.
        self.stock = stock
        self.stocked: Hexes = 0
        self.on_map: Tally = 0
        self.structure_tile: i64 = 0
        self.encounter_tokens = ENCOUNTER_SITES
        self.flags: Hexes = 0
        # The hex of each Trap by its penalty; then all of them, the armed, and the once sprung.
        self.trap_sites = NO_TRAPS
        self.traps: Hexes = 0
        self.armed_traps: Hexes = 0
        self.known_traps: Hexes = 0

        self.deck: Tally = rules.combat_cards
        self.discards: Tally = 0
        self.factory_pile: i64 = 0
        self.encounters_seen: i64 = 0
        self.encounter_card: i64 = NO_CARD
        # One card shows a hand, and no game has the encounters to turn it up twice.
        self.peek: Peek | None = None

        self.automa = NO_AUTOMA

        self.task = FLOOR
        # The answers to the decision, and the bit set of their kinds.
        self.menu = NO_ACTIONS
        self.menu_kinds: i64 = 0
        self.active: Seat = 0
        self.partial = False
        self.moved: Units = 0
        self.cargo_workers: Units = 0
        self.cargo: Tally = 0
        self.advances = NO_ADVANCES
        self.driven_off: i64 = 0
        self.toka_used = False
        self.token_due = False
        self.battlefield: Hex = NOWHERE
        self.defender: Seat = NOBODY
        # Who placed a sixth star. The game goes on only to finish what had begun.
        self.closer: Seat = NOBODY
        self.ending: i64 = SIXTH_STAR

        # These two live only while an action is being played.
        self.log: list[Event] | None = None
        self.irreversible = False

    def copy_into(self, twin: "World") -> None:
        """Give a twin all that its constructor did not."""
        twin.player = self.player
        twin.round = self.round
        twin.is_over = self.is_over
        twin.forfeits = self.forfeits
        twin.first = self.first
        twin.unused_bases = self.unused_bases
        twin.leaders = self.leaders
        twin.values = self.values
        twin.stocked = self.stocked
        twin.on_map = self.on_map
        twin.structure_tile = self.structure_tile
        twin.encounter_tokens = self.encounter_tokens
        twin.flags = self.flags
        twin.trap_sites = self.trap_sites
        twin.traps = self.traps
        twin.armed_traps = self.armed_traps
        twin.known_traps = self.known_traps
        twin.deck = self.deck
        twin.discards = self.discards
        twin.factory_pile = self.factory_pile
        twin.encounters_seen = self.encounters_seen
        twin.encounter_card = self.encounter_card
        twin.peek = self.peek
        if self.rules.solo:
            twin.automa = self.automa.copy()
        twin.task = self.task
        twin.menu = self.menu
        twin.menu_kinds = self.menu_kinds
        twin.active = self.active
        twin.partial = self.partial
        twin.moved = self.moved
        twin.cargo_workers = self.cargo_workers
        twin.cargo = self.cargo
        twin.advances = self.advances
        twin.driven_off = self.driven_off
        twin.toka_used = self.toka_used
        twin.token_due = self.token_due
        twin.battlefield = self.battlefield
        twin.defender = self.defender
        twin.closer = self.closer
        twin.ending = self.ending


def note_advance(world: World, advance: Advance) -> None:
    others = [other for other in world.advances if other.unit != advance.unit]
    world.advances = append(vec[Advance](others), advance)


def note_driven_off(world: World, workers: i64) -> None:
    world.driven_off = min(world.driven_off + workers, i64(MAX_DRIVEN_OFF))


def tell(world: World, kind: str, fields: Json) -> None:
    """Log a public event. Callers test `world.log` first, to spare building the fields."""
    if world.log is not None:
        world.log.append(Event(kind, fields))


def confide(
    world: World, kind: str, fields: Json, secret: Json, witnesses: tuple[int, ...]
) -> None:
    if world.log is not None:
        world.log.append(Event(kind, fields, secret, witnesses))


def tell_ability(world: World, owner: Player, ability: str) -> None:
    if world.log is not None:
        tell(world, "ability", {"seat": owner.seat, "ability": ability})


def in_auction(world: World) -> bool:
    return len(world.leaders) > 0


def enemy_units(world: World, me: Player) -> Hexes:
    hexes: Hexes = 0
    for other in world.seats:
        if other is not me:
            hexes |= other.unit_hexes()
    return hexes


def enemy_fighters(world: World, me: Player) -> Hexes:
    hexes: Hexes = 0
    for other in world.seats:
        if other is not me:
            hexes |= other.fighter_hexes
    return hexes


def all_structures(world: World) -> Hexes:
    hexes: Hexes = 0
    for owner in world.seats:
        hexes |= owner.structure_hexes
    return hexes


def contested(world: World) -> Hexes:
    """The territories where a combat is pending."""
    attacker = world.seats[world.active]
    return attacker.fighter_hexes & enemy_fighters(world, attacker) & TERRITORIES


def controlled(world: World, me: Player) -> Hexes:
    """S2. Only the active player can be an attacker, who controls no shared territory."""
    enemies = enemy_units(world, me)
    held = (me.unit_hexes() | me.structure_hexes) & ~enemies
    if me.seat != world.active:
        held |= me.unit_hexes()
    return held & TERRITORIES


def resources_on(world: World, hexes: Hexes) -> Tally:
    found: Tally = 0
    hexes &= world.stocked
    while hexes:
        at, hexes = pop_lowest(hexes)
        found += world.stock[at]
    return found


def holding(world: World, hexes: Hexes, resource: i64) -> Hexes:
    """Those of these hexes on which some of a resource lies."""
    found: Hexes = 0
    hexes &= world.stocked
    while hexes:
        at, hexes = pop_lowest(hexes)
        if count_of(world.stock[at], resource):
            found |= bit(at)
    return found


def add_resources(world: World, at: Hex, resources: Tally) -> None:
    if resources:
        world.stock[at] += resources
        world.on_map += resources
        world.stocked |= bit(at)


def remove_resources(world: World, at: Hex, resources: Tally) -> None:
    world.stock[at] -= resources
    world.on_map -= resources
    if world.stock[at] == 0:
        world.stocked &= ~bit(at)
