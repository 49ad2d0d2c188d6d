"""Reads one seat of a position or view, and checks its components."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, listed, lowest, size
from warcourt.core.reader import Reader
from warcourt.core.state import Seat
from warcourt.games.scythe.components.automa import AUTOMA_SEAT, NO_MAT
from warcourt.games.scythe.components.board import (
    ENCOUNTER_SITES,
    HEX_NAMES,
    MAX_POPULARITY,
    MAX_POWER,
    ON_FOOT,
    TERRITORY_NAMES,
)
from warcourt.games.scythe.components.cards import COMBAT_DECK, NO_CARD
from warcourt.games.scythe.components.factions import (
    FACTION_NAMES,
    FACTIONS,
    MAX_WORKERS,
    MECH_COUNT,
)
from warcourt.games.scythe.components.goods import (
    ASSETS,
    CARD_VALUES,
    MAX_COINS,
    Tally,
    cards_worth,
    includes,
    tally,
    total_of,
)
from warcourt.games.scythe.components.mats import (
    BOTTOMS,
    CUBES,
    FACTORY_SECTION,
    MAT_NAMES,
    MATS,
    SECTIONS,
    STRUCTURES,
)
from warcourt.games.scythe.components.triumphs import (
    COMBAT_STAR,
    OBJECTIVE_STAR,
    TRACKER_STAR,
    TRIUMPHS,
)
from warcourt.games.scythe.model.actions import MAX_BID
from warcourt.games.scythe.model.player import CHARACTER, Player, bare_player
from warcourt.games.scythe.model.ruleset import Ruleset
from warcourt.games.scythe.rules.objectives import objective_count
from warcourt.games.scythe.rules.war.combat import dial_limit


def _add_once(members: i64, member: i64, entry: Reader) -> i64:
    if has(members, member):
        raise entry.fail(f"{entry.value!r} is listed twice")
    return members | bit(member)


def read_set(reader: Reader, names: list[str]) -> i64:
    members: i64 = 0
    for entry in reader.items():
        members = _add_once(members, entry.one_of(names), entry)
    return members


def read_card(reader: Reader, deck: i64) -> i64:
    return NO_CARD if reader.is_null() else lowest(read_cards([reader], deck))


def read_cards(entries: list[Reader], deck: i64) -> i64:
    cards: i64 = 0
    for entry in entries:
        card = entry.number(1, listed(deck)[-1] + 1) - 1
        if not has(deck, card):
            raise entry.fail(f"card {card + 1} is not in this game")
        cards = _add_once(cards, card, entry)
    return cards


def read_combat_cards(reader: Reader) -> Tally:
    return cards_worth(
        [
            card.number(CARD_VALUES[0], CARD_VALUES[-1])
            for card in reader.items(0, total_of(COMBAT_DECK))
        ]
    )


def keys_of(reader: Reader, names: list[str]) -> list[int]:
    """The keys of an object, as indexes into `names`."""
    return [Reader(key, f"a key of {reader.path}").one_of(names) for key in reader.fields()]


def read_seat(reader: Reader, seat: Seat, rules: Ruleset) -> Player:
    """The public part of a seat."""
    faction = FACTIONS[reader["faction"].one_of(FACTION_NAMES)]
    is_automa = rules.solo and seat == AUTOMA_SEAT
    me = bare_player(seat, faction, NO_MAT if is_automa else MATS[reader["mat"].one_of(MAT_NAMES)])
    if is_automa:
        _check_automa(reader)
    me.coins = reader["coins"].number(0, MAX_COINS)
    me.power = reader["power"].number(0, MAX_POWER)
    me.popularity = reader["popularity"].number(0, MAX_POPULARITY)
    me.bid = reader["bid"].number(0, MAX_BID)
    me.factory_card = read_card(reader["factory_card"], rules.factory_cards)
    if not reader["section"].is_null():
        me.section = reader["section"].one_of(SECTIONS)
    if me.section == FACTORY_SECTION and me.factory_card == NO_CARD:
        raise reader["section"].fail("this seat has no Factory card")
    _read_pieces(reader, me)
    _read_mats(reader, me)
    _read_stars(reader, rules, me)
    return me


def _check_automa(reader: Reader) -> None:
    for field in ("mat", "section", "factory_card", "structures", "upgrades", "recruits", "bid"):
        if reader[field].value:
            raise reader[field].fail("the Automa has none")
    reader["popularity"].number(NO_MAT.popularity, NO_MAT.popularity)
    for star in reader["stars"].items():
        star.one_of(["power", "combat", "tracker"])


def _read_pieces(reader: Reader, me: Player) -> None:
    if not (me.is_automa() and reader["character"].is_null()):
        me.locate(bit(CHARACTER), reader["character"].one_of(HEX_NAMES))
    for slot, mech in enumerate(reader["mechs"].items(MECH_COUNT, MECH_COUNT)):
        if not mech.is_null():
            me.add_mech(slot, mech.one_of(HEX_NAMES))
    for worker in reader["workers"].items(size(ON_FOOT[me.faction.home]), MAX_WORKERS):
        me.add_worker(worker.one_of(HEX_NAMES))
    structures = reader["structures"]
    for which in keys_of(structures, STRUCTURES):
        at = structures[STRUCTURES[which]].one_of(TERRITORY_NAMES)
        if has(me.structure_hexes, at):
            raise structures.fail(f"two structures stand on {HEX_NAMES[at]}")
        me.add_structure(which, at)


def _read_mats(reader: Reader, me: Player) -> None:
    me.upgrades = read_set(reader["upgrades"], CUBES)
    for action, name in enumerate(BOTTOMS):
        me.discounts += tally(action, reader["discounts"][name].number(0, me.mat.slots[action]))
    if total_of(me.discounts) != size(me.upgrades):
        raise reader["discounts"].fail("each upgrade puts exactly one cube on the bottom row")
    me.recruits = read_set(reader["recruits"], BOTTOMS)
    me.recruit_bonuses = read_set(reader["recruit_bonuses"], ASSETS)
    if size(me.recruits) != size(me.recruit_bonuses):
        raise reader["recruit_bonuses"].fail("each recruit covers exactly one bonus")


def _read_stars(reader: Reader, rules: Ruleset, me: Player) -> None:
    revealed = reader["revealed_objectives"]
    me.revealed = read_cards(revealed.items(), rules.objectives)
    revealed.items(0, objective_count(rules, me))
    if not rules.standard_track:
        me.encounters = reader["encounters"].number(0, size(ENCOUNTER_SITES))
    from_tracker: i64 = 0
    for star in reader["stars"].items(0, rules.last_star):
        triumph = star.one_of(TRIUMPHS)
        me.stars += 1
        if triumph == COMBAT_STAR:
            me.combat_stars += 1
        elif triumph == TRACKER_STAR and me.is_automa():
            from_tracker += 1
        elif triumph != OBJECTIVE_STAR:
            me.triumphs = _add_once(me.triumphs, triumph, star)
            if me.triumphs & rules.track.rivals[triumph] != bit(triumph):
                raise star.fail("this game's track has no free slot for it")
    if me.stars != size(me.triumphs) + me.combat_stars + size(me.revealed) + from_tracker:
        raise revealed.fail("each revealed objective has exactly one objective star")


def read_secrets(reader: Reader, rules: Ruleset, me: Player, objectives: list[Reader]) -> None:
    me.hand = read_combat_cards(reader["hand"])
    me.objectives = read_cards(objectives, rules.objectives)
    if me.revealed & ~me.objectives:
        raise reader["objectives"].fail("a revealed objective stays listed here")
    commitment = reader["commitment"]
    if not commitment.is_null():
        me.dial = commitment["power"].number(0, dial_limit(me))
        me.committed = read_combat_cards(commitment["cards"])
        if not includes(me.hand, me.committed):
            raise commitment["cards"].fail("committed cards stay in the hand until they are shown")
