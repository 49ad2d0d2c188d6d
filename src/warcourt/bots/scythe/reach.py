"""How far fighters get in a given number of steps, on a map with nobody in the way."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.bits import bit, pop_lowest
from warcourt.core.rng import seeded
from warcourt.games.scythe.components.board import HEX_COUNT, TERRITORIES, Hex, Hexes
from warcourt.games.scythe.components.factions import FACTIONS, MECH_COUNT, SPEED, SPEED_STEPS
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.model.player import FIRST_MECH, Player, bare_player
from warcourt.games.scythe.model.ruleset import Ruleset
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.routes import fighter_steps
from warcourt.games.scythe.rules.start.setup import empty_stock

FAR: Final = 7
_MECH_SETS: Final = bit(MECH_COUNT)
_BLOCK: Final[i64] = HEX_COUNT * FAR
# By faction, set of mechs, hex and steps: all that lies within them. Filled on first use.
_WITHIN: Final = vec[i64]([0] * int(len(FACTIONS) * _MECH_SETS * _BLOCK))
_ANY_RULES: Final = Ruleset(resolve({}))


def _block_of(me: Player) -> i64:
    block = (me.faction.index * _MECH_SETS + (me.mechs >> FIRST_MECH)) * _BLOCK
    if _WITHIN[block] == 0:
        _survey(me, block)
    return block


def _survey(me: Player, block: i64) -> None:
    alone = bare_player(0, me.faction, me.mat)
    world = World(_ANY_RULES, seeded(0), vec[Player]([alone]), empty_stock())
    for steps in range(i64(FAR)):
        for at in range(HEX_COUNT):
            found = bit(at)
            first: Hexes = fighter_steps(world, alone, at, me.abilities) if steps else 0
            while first:
                via, first = pop_lowest(first)
                found |= _WITHIN[block + via * FAR + steps - 1]
            _WITHIN[block + at * FAR + steps] = found


def distance(me: Player, at: Hex, goals: Hexes) -> i64:
    """The steps from a hex to the nearest goal, or FAR. Mines and jumps to pieces are ignored."""
    row = _block_of(me) + at * FAR
    steps: i64 = 0
    while steps < FAR and not _WITHIN[row + steps] & goals:
        steps += 1
    return steps


def within(me: Player, origins: Hexes, steps: i64) -> Hexes:
    block = _block_of(me) + steps
    found: Hexes = 0
    while origins:
        at, origins = pop_lowest(origins)
        found |= _WITHIN[block + at * FAR]
    return found


def one_move_from(world: World, me: Player, at: Hex) -> Hexes:
    """The territories where a fighter's next move could end. Its first step is exact."""
    first = fighter_steps(world, me, at, me.abilities)
    return (within(me, first, SPEED_STEPS) if me.can(SPEED) else first) & TERRITORIES
