"""The spends that could defeat a card, and how many a win takes at the least."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from warcourt.core.bits import listed
from warcourt.games.voltrine.components.cards import (
    EMPTY,
    EQUIPMENT,
    VALUE,
    is_seen,
    power_of,
    value_of,
    wrap,
)
from warcourt.games.voltrine.components.pieces import MASK_PIECE, PIECES, stock
from warcourt.games.voltrine.components.places import BACKSTAGE, COURT, HERO, SLOTS, WALLS, spot_of
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.combat import is_exposed
from warcourt.games.voltrine.rules.conspiracy import can_strike
from warcourt.games.voltrine.rules.equipment import can_wear, craftable_pieces, wearing
from warcourt.games.voltrine.rules.notebook import Notebook
from warcourt.games.voltrine.state import VoltrineState
from warcourt.lab.puzzles.puzzler import Line

# By place: the values that a card worth attacking may have.
Targets = dict[int, list[int]]
# The pieces to take from the reserve, and those to craft.
Recipe = tuple[tuple[int, ...], tuple[int, ...]]
# From how many values a target may have, to how many attacks it takes to be sure of it.
Sight = Callable[[int], int]
_NEVER = 99


def looking(values: int) -> int:
    return 1


def adapting(values: int) -> int:
    """At best an attack defeats one value, and by a tie turns up another."""
    return values // 2 + 1


def blind(values: int) -> int:
    return values


def targets_of(duel: Duel) -> Targets:
    """The enemy's Hero and protagonists, and the protectors that shield one."""
    enemy = 1 - duel.active
    court = [place for place in range(COURT, WALLS) if duel.at(enemy, place)]
    cards = {at: duel.at(enemy, at) for at in (HERO, *court, *[at + SLOTS for at in court])}
    hidden = any(card and not is_seen(card) for card in cards.values())
    notebook = Notebook(duel, duel.active).values() if hidden else ()
    return {
        place: [value_of(card)] if is_seen(card) else listed(notebook[spot_of(enemy, place)] << 1)
        for place, card in cards.items()
        if card != EMPTY
    }


def fewest_attacks(duel: Duel, targets: Targets, *, shields: bool, sight: Sight) -> int:
    """The attacks that win if every one hits, with or without those on `shields`."""

    def cost(place: int) -> int:
        if place not in targets or (WALLS <= place < HERO and not shields):
            return 0
        return sight(len(targets[place]))

    court = sorted(cost(at) + cost(at + SLOTS) for at in range(COURT, WALLS) if at in targets)
    losses = duel.rules.fatal_losses - duel.side(1 - duel.active).losses
    return min(sum(court[:losses]), cost(HERO) or _NEVER)


def workshop(duel: Duel) -> tuple[int, ...]:
    """The Poisons and Disguises that could be crafted, given room in the reserve."""
    emptied = duel.copy()
    emptied.side(duel.active).reserve = 0
    return tuple(piece for piece in listed(craftable_pieces(emptied)) if piece != MASK_PIECE)


@lru_cache(maxsize=20_000)
def recipes(
    card: int, reserve: int, craftable: tuple[int, ...], crafts: int
) -> dict[int, list[Recipe]]:
    """By power: the ways to give it to a card, but for those that merely spend more."""
    held = [piece for piece in range(MASK_PIECE) for _ in range(stock(reserve, piece))]
    taken_sets = [taken for size in range(len(held) + 1) for taken in combinations(held, size)]
    found: dict[int, list[Recipe]] = {}
    for count in range(crafts + 1):
        for taken in dict.fromkeys(taken_sets):
            for crafted in combinations_with_replacement(craftable, count):
                armed = _armed(card, taken + crafted)
                if armed != EMPTY:
                    ways = found.setdefault(power_of(armed), [])
                    if not any(_is_part(way[0], taken) for way in ways):
                        ways.append((taken, crafted))
    return found


def _armed(card: int, pieces: tuple[int, ...]) -> int:
    for piece in pieces:
        if not can_wear(card, piece):
            return EMPTY
        card = wearing(card, piece)
    return card


def _is_part(some: tuple[int, ...], pieces: tuple[int, ...]) -> bool:
    return all(some.count(piece) <= pieces.count(piece) for piece in some)


def spends(state: VoltrineState, *, spare: bool = False) -> list[Line]:
    """Each way to attack a target with a power that could defeat it, the shortest first.

    Unless it may `spare` them, it crafts with no conspirator that a win needs for an attack.
    """
    duel, seat = state.duel, state.duel.active
    targets = targets_of(duel)
    exposed = [place for place in targets if is_exposed(duel, 1 - seat, place)]
    sources = [place for place in range(BACKSTAGE, HERO) if duel.at(seat, place)]
    # A defender with tokens could end the dominance that the solver's own depend on.
    looks = [ACTIONS.action_of(act.REVEAL_ENEMY, at) for at in targets if len(targets[at]) > 1]
    looks = [look for look in looks if state.is_legal(look) and not duel.side(1 - seat).tokens]
    needed = fewest_attacks(duel, targets, shields=True, sight=looking if looks else adapting)
    slack = len(sources) + can_strike(duel) - (1 if spare else needed)
    if slack < 0:
        return []
    plans: list[Line] = [(look,) for look in looks]
    if can_strike(duel):
        beaten = wrap(value_of(duel.at(seat, HERO)) - 1)
        strikes = [at for at in exposed if at != HERO and beaten in targets[at]]
        plans += [(ACTIONS.action_of(act.STRIKE, at),) for at in strikes]
    craftable, reserve = workshop(duel), duel.side(seat).reserve
    for source in sources:
        others = [place for place in sources if place != source]
        powers = recipes(
            duel.at(seat, source) & (VALUE | EQUIPMENT), reserve, craftable, min(slack, len(others))
        )
        for target in exposed:
            attack = ACTIONS.action_of(act.ATTACK, source, target)
            for value in targets[target] if state.is_legal(attack) else ():
                for recipe in powers.get(wrap(value + 1), ()):
                    plans += [
                        (*arming, attack) for arming in _armings(duel, source, others, recipe)
                    ]
    return sorted(plans, key=len)


def _armings(duel: Duel, source: int, others: list[int], recipe: Recipe) -> Iterator[Line]:
    taken, crafted = recipe
    reserve = duel.side(duel.active).reserve
    held = [piece for piece in range(PIECES) for _ in range(stock(reserve, piece))]
    for crafters in combinations(others, len(crafted)):
        line = [ACTIONS.action_of(act.EQUIP, piece, source) for piece in taken]
        if crafted and len(held) - len(taken) == duel.rules.max_reserve:
            # A full reserve makes room by putting a piece on the card that is about to go.
            line.append(ACTIONS.action_of(act.EQUIP, held[0], crafters[0]))
        for crafter, piece in zip(crafters, crafted, strict=True):
            line.append(ACTIONS.action_of(act.CRAFT, crafter, piece))
            line.append(ACTIONS.action_of(act.EQUIP, piece, source))
        yield tuple(line)
