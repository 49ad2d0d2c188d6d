"""The score that each seat would have now, and the order that it gives (S67, S71, S81-S83)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import has, pop_lowest, size
from warcourt.core.result import rank_seats
from warcourt.games.scythe.components.board import (
    ENCOUNTER_SITES,
    FACTORY,
    HEX_COUNT,
    NEXT_IN_LINE,
    Hexes,
    adjacent_to_any,
    only,
)
from warcourt.games.scythe.components.cards import STRUCTURE_TILES
from warcourt.games.scythe.components.factions import (
    EXALT,
    FLAG_TERRITORIES,
    FLAGS_WITHOUT_BONUS,
    MAIFUKU,
    MEANDER,
    MEANDER_COINS,
)
from warcourt.games.scythe.components.goods import total_of
from warcourt.games.scythe.components.load import BOARD_DATA
from warcourt.games.scythe.model.player import CHARACTER, Player
from warcourt.games.scythe.model.world import (
    World,
    all_structures,
    controlled,
    enemy_units,
    in_auction,
    resources_on,
)

_TIERS: Final = BOARD_DATA["scoring"]["tiers"]
FACTORY_EXTRA: Final[i64] = BOARD_DATA["scoring"]["factory_counts_as"] - 1
# By popularity, then by tier.
TIER_OF: Final = vec[i64](
    [index for index, tier in enumerate(_TIERS) for _ in range(tier["min"], tier["max"] + 1)]
)
PER_STAR: Final = vec[i64]([tier["per_star"] for tier in _TIERS])
PER_TERRITORY: Final = vec[i64]([tier["per_territory"] for tier in _TIERS])
PER_TWO_RESOURCES: Final = vec[i64]([tier["per_two_resources"] for tier in _TIERS])

_LATER_TIE_BREAKS: Final = ["power", "popularity", "resources", "territories", "stars"]


def held_at_scoring(world: World, me: Player) -> Hexes:
    held = controlled(world, me)
    if me.can(MAIFUKU):
        held |= world.armed_traps & ~all_structures(world) & ~enemy_units(world, me)
    return held


def _longest_line(hexes: Hexes) -> i64:
    longest: i64 = 0
    starts = hexes
    while starts:
        start, starts = pop_lowest(starts)
        for axis in range(i64(3)):
            length: i64 = 0
            at = start
            while hexes & only(at):
                length += 1
                at = NEXT_IN_LINE[axis * HEX_COUNT + at]
            longest = max(longest, length)
    return longest


def structure_count(world: World, structures: Hexes) -> i64:
    """What the structure tile counts for structures on these hexes."""
    tile = STRUCTURE_TILES[world.structure_tile]
    if tile.counts_line:
        return _longest_line(structures)
    return size(
        (adjacent_to_any(structures) if tile.counts_adjacent else structures) & tile.targets
    )


def structure_coins(world: World, count: i64) -> i64:
    payouts = STRUCTURE_TILES[world.structure_tile].coins
    return payouts[min(count, len(payouts) - 1)]


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Score:
    """One seat's column of the score sheet."""

    def __init__(self, world: World, me: Player) -> None:
        held = held_at_scoring(world, me)
        territories = size(held) + (FACTORY_EXTRA if has(held, FACTORY) else i64(0))
        if me.can(EXALT):
            territories += FLAG_TERRITORIES * size(held & world.flags & ~FLAGS_WITHOUT_BONUS)
        meanders = world.rules.crowded and me.can(MEANDER)
        self.tier = TIER_OF[me.popularity]
        self.territories = territories
        self.resources = i64(0) if me.is_automa() else total_of(resources_on(world, held))
        self.structure_count = structure_count(world, me.structure_hexes)
        self.star_coins = me.stars * PER_STAR[self.tier]
        self.territory_coins = territories * PER_TERRITORY[self.tier]
        self.resource_coins = self.resources // 2 * PER_TWO_RESOURCES[self.tier]
        self.structure_coins = structure_coins(world, self.structure_count)
        sites = size(held & ENCOUNTER_SITES) if meanders else i64(0)
        self.meander_coins = MEANDER_COINS * sites
        earned = self.star_coins + self.territory_coins + self.resource_coins
        self.total = me.coins + earned + self.structure_coins + self.meander_coins - me.bid


def tie_breaks(tournament: bool) -> list[str]:
    return (["pieces"] if tournament else ["units", "structures"]) + _LATER_TIE_BREAKS


def _merit(world: World, me: Player) -> list[int]:
    """The score, then each tie-break in its order."""
    score = Score(world, me)
    workers_and_mechs = me.worker_count + size(me.mechs)
    structures = size(me.structure_hexes)
    # While pairs are being bid for they belong to nobody, so nobody has scored.
    merit: list[int] = [0 if in_auction(world) else score.total]
    if world.rules.tournament:
        merit.append(workers_and_mechs + structures)
    else:
        merit += [workers_and_mechs + size(only(me.pieces[CHARACTER])), structures]
    territories = size(held_at_scoring(world, me))
    return [*merit, me.power, me.popularity, score.resources, territories, me.stars]


def scores(world: World) -> list[int]:
    return [_merit(world, me)[0] for me in world.seats]


def ranks(world: World) -> list[int]:
    return rank_seats([_merit(world, me) for me in world.seats], world.forfeited_seats())


def tie_break(world: World) -> str | None:
    """What parts the two best seats if their scores are level."""
    gone = world.forfeited_seats()
    merits = sorted([_merit(world, me) for me in world.seats if me.seat not in gone])
    if len(merits) < 2 or merits[-1][0] != merits[-2][0]:
        return None
    for index, name in enumerate(tie_breaks(world.rules.tournament), start=1):
        if merits[-1][index] != merits[-2][index]:
            return name
    return "shared"
