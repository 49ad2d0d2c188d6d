"""The fields that set a seat against its rivals: the race, and what either could take next."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.bots.network import Row
from warcourt.bots.scythe.odds import best_cards, likely_strength, wants_combat
from warcourt.bots.scythe.reach import within
from warcourt.bots.scythe.value.details import describe_rival
from warcourt.bots.scythe.value.frontier import describe_dangers, describe_neighbours, workers_on
from warcourt.bots.scythe.value.progress import Progress
from warcourt.bots.scythe.value.rivals import MOST_DEVELOPMENT, Rival
from warcourt.core.bits import bit, has, pop_lowest, size
from warcourt.core.state import Seat
from warcourt.games.scythe.components.board import (
    FACTORY,
    MAX_POPULARITY,
    TERRITORIES,
    Hexes,
)
from warcourt.games.scythe.components.factions import (
    FACTION_NAMES,
    MAX_WORKERS,
    STAR_COUNT,
)
from warcourt.games.scythe.components.goods import strength_of, total_of
from warcourt.games.scythe.components.mats import (
    BOTTOM_COUNT,
    MOVE_SECTION,
)
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIGHTER_UNITS,
    Player,
)
from warcourt.games.scythe.model.world import World, resources_on
from warcourt.games.scythe.rules.stars import is_one_star_short
from warcourt.games.scythe.rules.turn import open_sections
from warcourt.games.scythe.rules.war.combat import dial_limit

# About the coins by which a star and a territory won in combat change a lead.
_COMBAT_SWING: Final = 9
# About what a star scores.
_STAR_COINS: Final = 4
# The peril of a combat that ends the game only together with other stars of the same turn.
_PERIL_OF_A_BURST: Final = 0.5


@final
@mypyc_attr(acyclic=True)
class Contest:
    def __init__(self, seat: Seat, players: i64, row: Row, progress: Progress) -> None:
        self.row = row
        self._progress = progress
        self.rivals = vec[Rival]([Rival(other) for other in range(players) if other != seat])
        # The turns that the fastest rival needs to end the game.
        self.rival_pace: i64 = 0
        # 1 if a rival could win a combat for its sixth star, and leave this seat behind.
        self.peril = 0.0
        # Where this seat could raid or win in its next turn, and where a rival could.
        self.prey: Hexes = 0
        self.exposed: Hexes = 0
        # Whether this seat's next turn could end the game.
        self.may_end = False
        self._lead: i64 = 0
        self._leader = self.rivals[0]
        # How many territories this seat could win in its next turn.
        self._victories: i64 = 0

    def describe(
        self, world: World, me: Player, score: i64, held: Hexes, reach: Hexes, double_reach: Hexes
    ) -> None:
        """`reach` is where one fighter could end its next move, and `double_reach` where two."""
        for rival in self.rivals:
            rival.follow(world, me.unit_hexes())
        self._race(world, score)
        self._threats(world, me, held)
        self._targets(world, me, reach, double_reach)
        self._bursts(world, me)
        describe_rival(self.row, world, self._leader, reach)
        describe_dangers(self.row, world, me, self.rivals, self.exposed)
        describe_neighbours(self.row, world, me, self.rivals, reach, self.prey)

    def _race(self, world: World, score: i64) -> None:
        row = self.row
        leader = fastest = self.rivals[0]
        total: i64 = 0
        stars: i64 = 0
        developed: i64 = 0
        for rival in self.rivals:
            total += rival.score
            stars = max(stars, world.seats[rival.seat].stars)
            developed = max(developed, rival.development)
            if rival.score > leader.score:
                leader = rival
            if rival.progress.last_star < fastest.progress.last_star:
                fastest = rival
        lead = score - leader.score
        self._lead, self._leader = lead, leader
        mean_lead = score - total // len(self.rivals)
        self.rival_pace = max(fastest.progress.last_star, i64(1))
        ahead = world.seats[leader.seat]
        row.count("lead", lead + 64, 128)
        row.count("narrow lead", lead + 16, 32)
        row.count("mean lead", mean_lead + 64, 128)
        row.count("rival stars", stars, STAR_COUNT - 1)
        row.count("rival pace", self.rival_pace, 40)
        row.count("rival near the end", 7 - self.rival_pace, 6)
        row.count("fastest trails", leader.score - fastest.score, 24)
        row.count("pace lead", self.rival_pace - self._progress.last_star + 16, 32)
        row.count("rival development", developed, MOST_DEVELOPMENT)
        row.count("leader popularity", ahead.popularity, MAX_POPULARITY)
        row.count("leader workers", ahead.worker_count - 2, MAX_WORKERS - 2)
        row.count("leader recruits", size(ahead.recruits), BOTTOM_COUNT)
        row.count("leader land", size(ahead.unit_hexes() & TERRITORIES), 12)
        row.count("leader at home", size(ahead.units_at(ahead.faction.home)), 6)
        row.choice("leader faction", ahead.faction.index, FACTION_NAMES)

    def _threats(self, world: World, me: Player, held: Hexes) -> None:
        """What rivals could take in their next turn."""
        row = self.row
        exposed: Hexes = 0
        beaten: Hexes = 0
        stars_at_stake: i64 = 0
        worst: i64 = -8
        strongest: i64 = 0
        last_star = False
        for rival in self.rivals:
            player = world.seats[rival.seat]
            strongest = max(strongest, rival.strength)
            exposed |= rival.reach
            rival.victories = 0
            posts = rival.reach & me.fighter_hexes
            while posts:
                at, posts = pop_lowest(posts)
                cards = best_cards(me.hand, size(me.units_at(at) & FIGHTER_UNITS))
                attack = rival.double_strength if has(rival.double_reach, at) else rival.strength
                edge = attack - dial_limit(me) - strength_of(cards)
                worst = max(worst, edge)
                if edge >= 0:
                    beaten |= bit(at)
                    rival.victories += 1
                    if wants_combat(world, player):
                        stars_at_stake += (
                            2 if has(open_sections(world, player), MOVE_SECTION) else 1
                        )
                        last_star = last_star or is_one_star_short(world, player)
        self.peril = 1.0 if last_star and self._lead < _COMBAT_SWING else 0.0
        open_to_raids = (exposed & held & ~me.fighter_hexes) | beaten
        self.exposed = open_to_raids
        row.count("strongest rival", strongest, 11)
        row.count("worst attack", worst + 8, 16)
        row.count("fighters at risk", size(beaten), 3)
        row.count("stars at stake", stars_at_stake, 5)
        row.flag("last star at stake", last_star)
        row.flag("character at risk", has(beaten, me.pieces[CHARACTER]))
        row.flag("factory at risk", has(open_to_raids, FACTORY))
        row.count("land at risk", size(open_to_raids), 6)
        row.count("workers at risk", workers_on(me, open_to_raids), 6)
        row.count("resources at risk", total_of(resources_on(world, open_to_raids)), 8)

    def _targets(self, world: World, me: Player, reach: Hexes, double_reach: Hexes) -> None:
        """What this seat could take in its next turn."""
        row = self.row
        single = dial_limit(me) + strength_of(best_cards(me.hand, 1))
        double = dial_limit(me) + strength_of(best_cards(me.hand, 2))
        best: i64 = -8
        beatable: Hexes = 0
        weak: Hexes = 0
        unguarded: Hexes = 0
        for rival in self.rivals:
            player = world.seats[rival.seat]
            unguarded |= player.worker_hexes & ~player.fighter_hexes & reach
            weak |= player.fighter_hexes & TERRITORIES if single >= rival.strength else i64(0)
            posts = player.fighter_hexes & reach
            while posts:
                at, posts = pop_lowest(posts)
                guards = size(player.units_at(at) & FIGHTER_UNITS)
                defence = rival.strength if world.rules.solo else likely_strength(player, guards)
                edge = (double if has(double_reach, at) else single) - defence
                best = max(best, edge)
                beatable |= bit(at) if edge >= 0 else i64(0)
        hungry = wants_combat(world, me)
        self._victories, self.prey = size(beatable), beatable | unguarded
        row.count("strength", single, 12)
        row.count("best attack", best + 8, 16)
        row.count("stars in reach", size(beatable) if hungry else i64(0), 3)
        row.flag("last star in reach", hungry and beatable != 0 and is_one_star_short(world, me))
        row.flag("prey near", hungry and within(me, me.fighter_hexes, 3) & weak != 0)
        row.count("loot in reach", total_of(resources_on(world, self.prey)), 8)

    def _bursts(self, world: World, me: Player) -> None:
        """Many games end on a turn of two or three stars."""
        row, last = self.row, world.rules.last_star
        mine = self._progress.stars_next_turn(world, me, self._victories)
        self.may_end = me.stars + max(mine, i64(1)) >= last
        most: i64 = 0
        short = last
        lead: i64 = 0
        for rival in self.rivals:
            player = world.seats[rival.seat]
            burst = rival.progress.stars_next_turn(world, player, rival.victories)
            most = max(most, burst)
            lacking = last - player.stars - burst
            gain = _STAR_COINS * (last - player.stars)
            lead_at_end = self._lead + self._leader.score - rival.score - gain
            if lacking < short:
                short, lead = lacking, lead_at_end
            if lacking <= 0 and lead_at_end < 0:
                in_peace = player.stars + rival.progress.stars_next_turn(world, player, 0)
                self.peril = max(self.peril, _PERIL_OF_A_BURST if in_peace < last else 0.0)
        row.count("stars next turn", mine, 3)
        row.count("stars within two turns", self._progress.stars_within(2), 4)
        row.count("short of the end", 3 - (last - me.stars - mine), 3)
        row.count("lead if I end it", self._lead + 24 if me.stars + mine >= last else i64(0), 40)
        row.count("rival stars next turn", most, 3)
        row.count("rival short of the end", 3 - short, 3)
        row.count("deficit if a rival ends it", 16 - lead if short <= 0 else i64(0), 40)
