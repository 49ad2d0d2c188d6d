"""Reads a position or a view into a world, and checks that no component is doubled."""

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.bits import below, bit, has, pop_lowest, size
from warcourt.core.errors import OptionError
from warcourt.core.reader import Reader
from warcourt.core.state import NOBODY, Seat
from warcourt.games.scythe.codec.read_modules import read_automa, read_modules
from warcourt.games.scythe.codec.read_seats import (
    keys_of,
    read_card,
    read_cards,
    read_combat_cards,
    read_seat,
    read_secrets,
    read_set,
)
from warcourt.games.scythe.codec.read_turn import read_resources, read_turn
from warcourt.games.scythe.codec.track import read_tiles
from warcourt.games.scythe.codec.write import FORMAT
from warcourt.games.scythe.components.board import ENCOUNTER_SITES, HEX_NAMES, TERRITORY_NAMES, only
from warcourt.games.scythe.components.cards import TILE_NAMES
from warcourt.games.scythe.components.factions import EXALT, FLAG_COUNT, MAIFUKU, SCOUT, TRAP_COUNT
from warcourt.games.scythe.components.goods import (
    ASSETS,
    MAX_RESOURCES,
    TALLY_KINDS,
    count_of,
    includes,
    tally,
    total_of,
)
from warcourt.games.scythe.model.actions import MAX_BID
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.ruleset import Ruleset
from warcourt.games.scythe.model.tasks import DIAL
from warcourt.games.scythe.model.world import ENDINGS, World, add_resources, in_auction
from warcourt.games.scythe.rules.exploration import numbers_of
from warcourt.games.scythe.rules.flags_and_traps import lay_trap
from warcourt.games.scythe.rules.objectives import objective_count
from warcourt.games.scythe.rules.sampling import (
    EVERYONE,
    has_answered,
    knows_factory_pile,
    viewer_can,
)
from warcourt.games.scythe.rules.start.setup import seat_round_the_board


def read_rules(reader: Reader) -> Ruleset:
    reader.check_format("scythe", FORMAT)
    try:
        options = resolve(reader["options"].fields())
    except OptionError as error:
        raise reader["options"].fail(str(error)) from None
    tiles = read_tiles(reader["triumph_tiles"]) if options["triumphs"] == "tiles" else i64(0)
    return Ruleset(options, tiles)


def read_players(reader: Reader, rules: Ruleset) -> vec[Player]:
    entries = reader["seats"].items(rules.players, rules.players)
    players = [read_seat(entry, seat, rules) for seat, entry in enumerate(entries)]
    seats = reader["seats"]
    _check_apart(seats, "faction", [bit(me.faction.index) for me in players])
    _check_apart(seats, "mat", [only(me.mat.index) for me in players])
    _check_apart(seats, "Factory card", [only(me.factory_card) for me in players])
    _check_apart(seats, "territory for a structure", [me.structure_hexes for me in players])
    invading = any(me.faction.is_invader or me.mat.is_invader for me in players)
    if invading and not rules.options["invaders"]:
        raise seats.fail("a faction or mat of the expansion needs the option invaders")
    return vec[Player](players)


def _check_apart(reader: Reader, what: str, sets: list[i64]) -> None:
    seen: i64 = 0
    for members in sets:
        if seen & members:
            raise reader.fail(f"the same {what} is used twice")
        seen |= members


def read_world(reader: Reader, world: World, viewer: Seat) -> None:
    """Fill a world that has its players. What the viewer does not know gets a stand-in."""
    seat_round_the_board(world)
    world.round = reader["round"].number(0, world.rules.max_rounds)
    world.forfeits = reader["forfeits"].forfeits(world.players)
    if not reader["ending"].is_null():
        world.ending = reader["ending"]["reason"].one_of(ENDINGS)
        world.is_over = True
        world.player = NOBODY
    elif len(world.forfeits) == world.players - 1:
        raise reader["forfeits"].fail("a game with one seat left needs its ending")
    if not reader["auction"].is_null():
        _read_auction(reader["auction"], world)
    _read_map(reader, world)
    if world.rules.solo:
        read_automa(reader["automa"], world)
    read_turn(reader, world)
    for me in world.seats:
        entry = reader["seats"].items()[me.seat]
        _read_tokens(entry, world, me, viewer)
        _read_cards_of(entry, world, me, viewer)
        if world.rules.ends_at(me.stars):
            if world.closer != NOBODY:
                raise entry["stars"].fail("only one seat can have a sixth star")
            world.closer = me.seat
    _read_decks(reader, world, viewer)
    read_modules(reader, world, viewer)


def _read_auction(reader: Reader, world: World) -> None:
    last = world.players - 1
    leaders: list[i64] = [
        NOBODY if entry.is_null() else entry["seat"].number(0, last)
        for entry in reader.items(world.players, world.players)
    ]
    _check_apart(reader, "seat", [only(leader) for leader in leaders])
    world.leaders = vec[i64](leaders)
    for pair in world.seats:
        entry = reader.items()[pair.seat]
        if pair.bid != (0 if entry.is_null() else entry["coins"].number(0, MAX_BID)):
            raise entry.fail(f"the standing bid must equal that pair's bid, {pair.bid}")


def _read_map(reader: Reader, world: World) -> None:
    world.structure_tile = reader["structure_tile"].one_of(TILE_NAMES)
    world.encounter_tokens = read_set(reader["encounter_tokens"], HEX_NAMES)
    if world.encounter_tokens & ~ENCOUNTER_SITES:
        raise reader["encounter_tokens"].fail("tokens lie only on the printed encounter sites")
    world.encounters_seen = read_cards(reader["encounters_seen"].items(), world.rules.encounters)
    world.encounter_card = read_card(reader["encounter_card"], world.rules.encounters)
    for at in keys_of(reader["resources"], HEX_NAMES):
        resources = read_resources(reader["resources"][HEX_NAMES[at]])
        add_resources(world, at, resources)
        if any(count_of(world.on_map, kind) > MAX_RESOURCES for kind in range(TALLY_KINDS)):
            raise reader["resources"].fail(f"the map holds at most {MAX_RESOURCES} of a resource")


def _read_tokens(reader: Reader, world: World, me: Player, viewer: Seat) -> None:
    reader["flags"].items(0, FLAG_COUNT if me.can(EXALT) else 0)
    world.flags |= read_set(reader["flags"], TERRITORY_NAMES)
    unplaced = below(TRAP_COUNT)
    hidden: list[i64] = []
    traps = reader["traps"].items(0, TRAP_COUNT if me.can(MAIFUKU) else 0)
    sites = [trap["hex"].one_of(TERRITORY_NAMES) for trap in traps]
    _check_apart(reader["traps"], "territory", [bit(at) for at in sites])
    for trap, at in zip(traps, sites):  # noqa: B905 (mypyc compiles only the plain zip)
        world.armed_traps |= bit(at) if trap["armed"].flag() else 0
        world.known_traps |= bit(at) if trap["known"].flag() else 0
        if not has(world.known_traps, at) and not viewer_can(world, viewer, MAIFUKU):
            hidden.append(at)
            continue
        penalty = trap["penalty"].one_of(ASSETS)
        if not has(unplaced, penalty):
            raise trap["penalty"].fail("there is one Trap of each penalty")
        unplaced &= ~bit(penalty)
        lay_trap(world, penalty, at)
    for site in hidden:
        stand_in, unplaced = pop_lowest(unplaced)
        lay_trap(world, stand_in, site)
    if world.flags & world.traps:
        raise reader.fail("a territory holds at most one Flag or Trap")


def _read_cards_of(reader: Reader, world: World, me: Player, viewer: Seat) -> None:
    own = viewer in (me.seat, EVERYONE)
    if own or viewer_can(world, viewer, SCOUT):
        me.scouted = read_combat_cards(reader["scouted"])
    if not own:
        me.hand = tally(0, reader["hand_size"].number(0, total_of(world.rules.combat_cards)))
        return
    count = 0 if in_auction(world) else int(objective_count(world.rules, me))
    objectives = reader["objectives"].items(count, count)
    if viewer != EVERYONE:
        objectives = [entry["card"] for entry in objectives]
    read_secrets(reader, world.rules, me, objectives)
    if reader["commitment"].is_null() == has_answered(world, me, DIAL):
        raise reader["commitment"].fail("it is set exactly while this seat's dial is, in a combat")


def _read_decks(reader: Reader, world: World, viewer: Seat) -> None:
    seats = reader["seats"]
    world.discards = read_combat_cards(reader["combat_discards"])
    seen = world.discards
    count = total_of(world.discards)
    thief: Player | None = None
    kept: i64 = 0
    for me in world.seats:
        count += total_of(me.hand)
        kept |= only(me.factory_card)
        if me.can(SCOUT):
            thief = me
        if viewer in (me.seat, EVERYONE):
            seen += me.hand + (0 if viewer == EVERYONE else me.scouted)
    if count > total_of(world.rules.combat_cards) or not includes(world.rules.combat_cards, seen):
        raise seats.fail("hands and discards hold more combat cards than the deck has")
    world.deck = world.rules.combat_cards - seen
    for me in world.seats:
        if me.scouted and not _may_hold(world, thief, me, viewer):
            raise seats.fail("scouted cards must be in the hand of the seat that has Scout")
    _check_apart(seats, "objective", [me.objectives | me.revealed for me in world.seats])

    if knows_factory_pile(world, viewer):
        world.factory_pile = read_cards(reader["factory_pile"].items(), world.rules.factory_cards)
        if world.factory_pile & kept:
            card = numbers_of(world.factory_pile & kept)[0]
            raise reader["factory_pile"].fail(f"card {card} is already kept by a seat")
    else:
        most = size(world.rules.factory_cards & ~kept)
        world.factory_pile = below(reader["factory_pile_size"].number(0, most))


def _may_hold(world: World, thief: Player | None, victim: Player, viewer: Seat) -> bool:
    if thief is None or thief is victim:
        return False
    if viewer_can(world, viewer, SCOUT):
        return includes(thief.hand, victim.scouted)
    return total_of(thief.hand) >= total_of(victim.scouted)
