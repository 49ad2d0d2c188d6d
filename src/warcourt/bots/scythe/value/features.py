"""A position as the value network reads it, just after one seat's turn. It holds no secret of
another seat. A field or a card may be added; to drop a field or change its meaning, train again."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.bots.network import Row
from warcourt.bots.scythe.easy.needs import steps_left
from warcourt.bots.scythe.odds import best_cards
from warcourt.bots.scythe.reach import FAR, distance, one_move_from, within
from warcourt.bots.scythe.value.contest import Contest
from warcourt.bots.scythe.value.details import (
    describe_automa,
    describe_harvest,
    describe_places,
    describe_sections,
)
from warcourt.bots.scythe.value.progress import OUT_OF_REACH, Progress
from warcourt.bots.scythe.value.rivals import MOST_DEVELOPMENT, development
from warcourt.bots.scythe.value.stand_ins import (
    FACTORY_STAND_INS,
    OBJECTIVE_STAND_INS,
    usual_combat_stars,
)
from warcourt.core.bits import bit, has, pop_lowest, size
from warcourt.core.state import Seat
from warcourt.games.scythe.components.board import (
    ENCOUNTER_SITES,
    FACTORY,
    HEX_NAMES,
    LAKES,
    MAX_POPULARITY,
    MAX_POWER,
    TERRITORIES,
    TUNNELS,
    VILLAGES,
    Hexes,
    marked,
)
from warcourt.games.scythe.components.cards import FACTORY_CARD_COUNT, NO_CARD, OBJECTIVE_COUNT
from warcourt.games.scythe.components.factions import (
    EXALT,
    FACTION_NAMES,
    FLAG_COUNT,
    MAIFUKU,
    MAX_WORKERS,
    MECH_COUNT,
    RIVERWALK,
    SPEED,
    STAR_COUNT,
    TRAP_COUNT,
)
from warcourt.games.scythe.components.goods import WORKERS, Tally, count_of, strength_of, total_of
from warcourt.games.scythe.components.mats import (
    BOTTOM_COUNT,
    BOTTOM_RESOURCES,
    CUBE_COUNT,
    MAT_NAMES,
    MINE,
    MOVE_SECTION,
    PRODUCE_COSTS,
    SECTIONS,
    STRUCTURE_COUNT,
    UPGRADE_BOTTOM,
)
from warcourt.games.scythe.components.triumphs import OBJECTIVE_STAR, POPULARITY_STAR, POWER_STAR
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIRST_MECH,
    FIRST_WORKER,
    Player,
)
from warcourt.games.scythe.model.world import World, controlled, enemy_units, resources_on
from warcourt.games.scythe.rules.routes import worker_steps
from warcourt.games.scythe.rules.scoring import TIER_OF, Score, structure_count
from warcourt.games.scythe.rules.stars import has_slot
from warcourt.games.scythe.rules.turn import open_sections

# Later rounds look like this one.
LAST_ROUND_SEEN: Final = 24
_PAIRS: Final = [f"{faction} {mat}" for faction in FACTION_NAMES for mat in MAT_NAMES]
_NO_FACTION_OR_ONE: Final = ["none", *FACTION_NAMES]
_NO_MAT_OR_ONE: Final = ["none", *MAT_NAMES]
_NO_FACTORY_CARD_OR_ONE: Final = ["none", *[str(card + 1) for card in range(FACTORY_CARD_COUNT)]]
_NO_OBJECTIVE_OR_ONE: Final = ["none", *[str(card + 1) for card in range(OBJECTIVE_COUNT)]]
# By tier: the least popularity that is above it.
_TIER_ENDS: Final = vec[i64](
    [sum([each <= tier for each in list(TIER_OF)]) for tier in range(max(list(TIER_OF)) + 1)]
)
_SECTION_COUNT: Final[i64] = len(SECTIONS)
_TOKEN_COUNT: Final[i64] = max(FLAG_COUNT, TRAP_COUNT)
_SITE_COUNT: Final[i64] = size(ENCOUNTER_SITES)
# By resource.
_SOURCES: Final = vec[i64]([marked(name) for name in ("farm", "forest", "mountain", "tundra")])


def _seats_before(world: World, me: Player) -> i64:
    """In each round. Play goes round the board, whatever the seats' numbers."""
    seat: Seat = world.first
    count: i64 = 0
    while seat != me.seat and count < world.players:
        seat = world.seats[seat].left
        count += 1
    return count


@final
@mypyc_attr(acyclic=True)
class Features:
    """Describes the positions of one search for one seat."""

    def __init__(self, seat: Seat, players: i64, row: Row) -> None:
        self.seat = seat
        self.row = row
        self._progress = Progress()
        self.contest = Contest(seat, players, row, self._progress)
        self._enemies: Hexes = 0
        self._held: Hexes = 0
        # Where workers could be after one move: on foot, and aboard a mech.
        self._walks: Hexes = 0
        self._rides: Hexes = 0
        # Where one fighter could end its next move, and where two could.
        self._reach: Hexes = 0
        self._double_reach: Hexes = 0

    def turns_in_peace(self) -> i64:
        """To the last star with no combat, in the position last described."""
        return self._progress.last_star_in_peace

    def forget_rivals(self) -> None:
        for rival in self.contest.rivals:
            rival.forget()

    def describe(self, world: World) -> None:
        me = world.seats[self.seat]
        self._enemies = enemy_units(world, me)
        self._held = controlled(world, me)
        stock = resources_on(world, self._held)
        score = Score(world, me)
        self._progress.read_objectives(world, me, self._held)
        self._progress.survey(world, me, self._held, stock)
        self.row.restart()
        self._tracks(world, me, score)
        self._mats(me)
        self._workers(me)
        self._fighters(world, me)
        self._bottoms(world, me, stock)
        self._stars(world, me)
        self.contest.describe(world, me, score.total, self._held, self._reach, self._double_reach)
        describe_places(self.row, world, me)
        describe_sections(self.row, me, self._progress)
        describe_harvest(self.row, me, self._held, stock)
        describe_automa(self.row, world)
        self._prospects(world, me, score)

    def _tracks(self, world: World, me: Player, score: Score) -> None:
        row = self.row
        row.count("players", world.players - 2, 5)
        row.count("round", world.round, LAST_ROUND_SEEN)
        row.choice("faction", me.faction.index, FACTION_NAMES)
        row.choice("mat", me.mat.index, MAT_NAMES)
        row.choice("pair", me.faction.index * len(MAT_NAMES) + me.mat.index, _PAIRS)
        sections = open_sections(world, me)
        for section in range(_SECTION_COUNT):
            row.flag("section open", has(sections, section))
        row.count("coins", me.coins, 48)
        row.count("few coins", me.coins, 4)
        row.count("power", me.power, MAX_POWER)
        row.count("little power", me.power, 3)
        row.count("popularity", me.popularity, MAX_POPULARITY)
        row.count("little popularity", me.popularity, 2)
        row.count("tier", score.tier, len(_TIER_ENDS) - 1)
        row.count("to next tier", _TIER_ENDS[score.tier] - me.popularity, _TIER_ENDS[0])
        row.count("cards", total_of(me.hand), 8)
        row.count("best cards", strength_of(best_cards(me.hand, 2)), 10)
        row.count("score", score.total + me.bid, 120)
        row.count("territories", score.territories, 16)
        row.count("resources", score.resources, 24)
        row.count("structure coins", score.structure_coins, 9)
        row.flag("can produce", me.can_afford(PRODUCE_COSTS[me.worker_count]))
        tokens: Hexes = world.flags if me.can(EXALT) else world.traps if me.can(MAIFUKU) else i64(0)
        row.count("tokens", size(tokens), _TOKEN_COUNT)
        row.count("tokens away", size(tokens & ~within(me, bit(me.faction.home), 1)), _TOKEN_COUNT)

    def _prospects(self, world: World, me: Player, score: Score) -> None:
        """What the score could still gain or lose, with the pieces that there are."""
        row = self.row
        rise = me.stars + score.territories + score.resources // 2
        is_near = score.tier < len(_TIER_ENDS) - 1 and _TIER_ENDS[score.tier] - me.popularity <= 3
        spare = me.popularity - _TIER_ENDS[score.tier - 1] if score.tier else i64(3)
        sites: i64 = 0
        if size(me.structure_hexes) < STRUCTURE_COUNT:
            built = me.structure_hexes | (me.worker_hexes & TERRITORIES)
            sites = structure_count(world, built) - score.structure_count
        units = 1 + size(me.mechs) + me.worker_count
        row.count("next tier pays", rise if is_near else i64(0), 24)
        row.count("tier at risk", 3 - spare, 3)
        row.count("bonus sites", sites, 4)
        row.count("units to spread", units - size(me.unit_hexes() & TERRITORIES), 8)
        row.count("best card", strength_of(best_cards(me.hand, 1)), 5)
        row.count("turn order", _seats_before(world, me), 4)

    def _mats(self, me: Player) -> None:
        row = self.row
        for cube in range(CUBE_COUNT):
            row.flag("cube", has(me.upgrades, cube))
        for slot in range(MECH_COUNT):
            deployed = has(me.mechs, FIRST_MECH + slot)
            row.choice("mech", me.faction.index + 1 if deployed else i64(0), _NO_FACTION_OR_ONE)
            row.flag("structure", me.structure(slot) != 0)
            row.flag("recruit", has(me.recruits, slot))
            row.flag("recruit bonus", has(me.recruit_bonuses, slot))
        row.flag("speed", me.can(SPEED))
        row.flag("riverwalk", me.can(RIVERWALK))
        row.flag("mine off tunnels", me.structure(MINE) & ~TUNNELS != 0)
        row.choice("factory card", FACTORY_STAND_INS[me.factory_card + 1], _NO_FACTORY_CARD_OR_ONE)
        row.count("development", development(me), MOST_DEVELOPMENT)

    def _workers(self, me: Player) -> None:
        row = self.row
        self._walks = 0
        hexes = me.worker_hexes
        while hexes:
            at, hexes = pop_lowest(hexes)
            self._walks |= worker_steps(me, at, self._enemies)
        mech_hexes = me.hexes_of(me.mechs)
        idle: i64 = 0
        aboard: i64 = 0
        for worker in range(me.worker_count):
            at = me.pieces[FIRST_WORKER + worker]
            idle += 0 if has(TERRITORIES & ~LAKES, at) else 1
            aboard += 1 if has(mech_hexes, at) else 0
        unborn = me.worker_count < MAX_WORKERS
        row.count("workers", me.worker_count - 2, MAX_WORKERS - 2)
        row.count("idle workers", idle, 5)
        row.count("workers by mechs", aboard, 6)
        row.count("mechs by workers", size(mech_hexes & me.worker_hexes), 3)
        row.count("worker hexes", size(me.worker_hexes & TERRITORIES), 8)
        row.count("villagers", self._progress.crews[WORKERS] if unborn else i64(0), 4)
        row.count("spare villagers", i64(0) if unborn else self._progress.crews[WORKERS], 6)
        row.flag("village near", unborn and self._walks & VILLAGES != 0)
        row.count("free land near workers", size(self._walks & ~self._held), 8)

    def _fighters(self, world: World, me: Player) -> None:
        row = self.row
        self._rides = self._double_reach = 0
        at = me.pieces[CHARACTER]
        self._reach = explored = one_move_from(world, me, at)
        at_home: i64 = 0
        mechs = me.mechs
        while mechs:
            mech, mechs = pop_lowest(mechs)
            post = me.pieces[mech]
            reach = one_move_from(world, me, post)
            self._double_reach |= self._reach & reach
            self._reach |= reach
            self._rides |= reach if has(me.worker_hexes, post) else i64(0)
            at_home += 0 if has(TERRITORIES, post) else 1
        tokens = world.encounter_tokens & ~self._enemies
        may_move = has(open_sections(world, me), MOVE_SECTION)
        row.choice("character", at, HEX_NAMES)
        row.count("encounter in reach", 0 if not explored & tokens else 2 if may_move else 1, 2)
        row.count("to encounter", distance(me, at, tokens), FAR)
        row.count("encounters near", size(within(me, bit(at), 3) & tokens), 5)
        row.count("encounters left", size(world.encounter_tokens), _SITE_COUNT)
        unvisited = me.factory_card == NO_CARD
        row.count("to factory", FAR - distance(me, at, bit(FACTORY)) if unvisited else i64(0), FAR)
        row.flag("factory card in reach", unvisited and has(explored & ~self._enemies, FACTORY))
        row.flag("factory held", has(self._held, FACTORY))
        row.flag("factory in reach", has(self._reach & ~self._held, FACTORY))
        row.flag("factory taken", has(self._enemies, FACTORY))
        row.count("mechs at home", at_home, MECH_COUNT)
        row.count("fighter hexes", size(me.fighter_hexes & TERRITORIES), 5)
        row.count("free land in reach", size(self._reach & ~self._held & ~self._enemies), 24)

    def _bottoms(self, world: World, me: Player, stock: Tally) -> None:
        row, progress = self.row, self._progress
        sections = open_sections(world, me)
        ready: i64 = 0
        for section in range(BOTTOM_COUNT):
            action = me.mat.bottom_under[section]
            affordable = progress.lacking[action] <= 0 and steps_left(me, action) > 0
            row.flag("section ready", affordable and has(sections, section))
            ready += 1 if affordable else 0
        row.count("bottoms ready", ready, 3)
        for action in range(BOTTOM_COUNT):
            resource = BOTTOM_RESOURCES[action]
            left, cost = steps_left(me, action), me.bottom_cost(action)
            owned, crew = count_of(stock, resource), progress.crews[resource]
            wanted = left * cost > owned
            row.count("left", left, CUBE_COUNT if action == UPGRADE_BOTTOM else BOTTOM_COUNT)
            row.count("cost", cost if left else i64(0), 4)
            row.count("stock", min(owned, left * cost), 8)
            row.count("uses paid for", min(owned // cost, left), 3)
            row.count("missing", left * cost - owned, 16)
            row.count("nearly ready", 4 - progress.lacking[action] if left else i64(0), 4)
            row.count("turns", progress.turns[action], 14)
            row.count("crew", crew if wanted else i64(0), 5)
            row.flag("one harvest pays", wanted and crew > 0 and owned % cost + crew >= cost)
            row.flag("source on foot", wanted and self._walks & _SOURCES[resource] != 0)
            row.flag("source by mech", wanted and self._rides & _SOURCES[resource] != 0)
            row.count("coins to come", left * me.mat.rewards[action], 12)
            row.choice("begun", me.mat.index + 1 if left < 3 else i64(0), _NO_MAT_OR_ONE)
            row.count("recruit income", self._recruit_income(world, me, action), 12)

    def _recruit_income(self, world: World, me: Player, action: i64) -> i64:
        if not has(me.recruits, action):
            return 0
        income = steps_left(me, action) + steps_left(world.seats[me.left], action)
        return income + (
            i64(0) if me.left == me.right else steps_left(world.seats[me.right], action)
        )

    def _stars(self, world: World, me: Player) -> None:
        row, progress = self.row, self._progress
        row.count("stars", me.stars, STAR_COUNT - 1)
        row.count("combat stars", usual_combat_stars(world, me), 4)
        row.flag("power star", not has_slot(world, me, POWER_STAR))
        row.flag("popularity star", not has_slot(world, me, POPULARITY_STAR))
        row.flag("objective star", not has_slot(world, me, OBJECTIVE_STAR))
        row.count("objective near", OUT_OF_REACH - progress.objective_gap, OUT_OF_REACH)
        row.count("other objective near", OUT_OF_REACH - progress.second_gap, OUT_OF_REACH)
        objective = OBJECTIVE_STAND_INS[progress.objective + 1]
        row.choice("objective", objective, _NO_OBJECTIVE_OR_ONE)
        close: i64 = objective if progress.objective_gap <= 1 else i64(0)
        row.choice("close objective", close, _NO_OBJECTIVE_OR_ONE)
        row.count("to next star", progress.next_star, 7)
        row.count("to last star", progress.last_star, 40)
        row.count("last star near", 7 - progress.last_star, 6)
