"""What the Automa may do next, from its tracker and the cards left in its deck, in any order."""

from mypy_extensions import i64

from warcourt.core.bits import below, has, pop_lowest, size
from warcourt.games.scythe.components.automa import (
    ATTACK_MOVE,
    AUTOMA_CARDS,
    AUTOMA_DECK,
    AUTOMA_SEAT,
    HOME_REGIONS,
    RAID_MOVE,
    AutomaCard,
)
from warcourt.games.scythe.components.board import (
    ADJACENT,
    TERRITORIES,
    Hexes,
    adjacent_to_any,
    only,
)
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.automa.tracker import is_confined, scheme_number


def next_cards(world: World) -> i64:
    """The set of the cards that it may draw next, each as likely as any other."""
    if world.automa.deck:
        return world.automa.deck
    return AUTOMA_DECK & ~only(world.automa.card) if world.active == AUTOMA_SEAT else AUTOMA_DECK


def _is_played(world: World, card: AutomaCard) -> bool:
    return not (card.skip and world.rules.level.skips)


def _chance_to_advance(world: World, cards: i64) -> float:
    advancing: i64 = 0
    left = cards
    while left:
        index, left = pop_lowest(left)
        card = AUTOMA_CARDS[index]
        advancing += 1 if card.advances and _is_played(world, card) else 0
    return float(advancing) / float(size(cards))


def _spaces_to_last_star(world: World) -> i64:
    spaces = world.rules.level.stars & ~below(world.automa.marker + 1)
    space = world.automa.marker
    for _ in range(world.rules.last_star - world.seats[AUTOMA_SEAT].stars):
        if spaces:
            space, spaces = pop_lowest(spaces)
    return space - world.automa.marker


def turns_to_last_star(world: World) -> float:
    """On average, if its tracker alone gives it stars from now on."""
    return float(_spaces_to_last_star(world)) / _chance_to_advance(world, AUTOMA_DECK)


def chance_to_end(world: World) -> float:
    """That the tracker ends the game in its next turn."""
    if _spaces_to_last_star(world) > 1:
        return 0.0
    return _chance_to_advance(world, next_cards(world))


def _strikes(world: World, automa: Player, card: AutomaCard) -> bool:
    for move in (card.first if scheme_number(world) == 1 else card.second).moves:
        hostile = move.kind in (ATTACK_MOVE, RAID_MOVE) and automa.power >= move.min_power
        if hostile and has(move.factions, automa.faction.index):
            return _is_played(world, card)
    return False


def chance_to_strike(world: World) -> float:
    """That its next card has an attack or a raid that it may make."""
    automa = world.seats[AUTOMA_SEAT]
    cards = left = next_cards(world)
    striking: i64 = 0
    while left and automa.fighter_hexes:
        index, left = pop_lowest(left)
        striking += 1 if _strikes(world, automa, AUTOMA_CARDS[index]) else 0
    return float(striking) / float(size(cards))


def automa_reach(world: World) -> Hexes:
    automa = world.seats[AUTOMA_SEAT]
    units = automa.unit_hexes() & TERRITORIES
    reach = units | adjacent_to_any(units) | ADJACENT[automa.faction.home]
    return reach & HOME_REGIONS[automa.faction.index] if is_confined(world) else reach
