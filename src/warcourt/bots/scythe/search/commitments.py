"""Rates a dial and cards against what the enemy might commit, and not against what it did."""

from collections.abc import Sequence
from typing import Final

from warcourt.bots.kit import Comparison, RatedTurn
from warcourt.bots.scythe.forecast import chances
from warcourt.bots.scythe.search.battle import force_result
from warcourt.bots.scythe.search.duel import CARD_POINT, Side, solve
from warcourt.bots.scythe.value.judge import Mind, shipped_weights
from warcourt.bots.scythe.value.scale import Scale
from warcourt.core.events import Json
from warcourt.core.rng import seeded
from warcourt.games.scythe.components.goods import strength_of
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.actions import CARD_SETS, action_of, argument_of, kind_of
from warcourt.games.scythe.state import ScytheState

_SLOPE: Final = 2.5
# A worth beyond this is that of a game that ends.
_ENDING: Final = 5.0
# A player may read a rival better than theory does: this share of any loss is put in doubt.
_READING: Final = 0.33


def compare_commitment(known: ScytheState, played: Sequence[int], seed: int) -> Comparison | None:
    if [kind_of(action) for action in list(played[:2])] != [kinds.DIAL, kinds.COMMIT]:
        return None
    side, by_total = solve(known, Mind(shipped_weights(), hurries=False), seeded(seed))
    odds, hand, scale = list(by_total), side.hands[0], _scale(known, side)
    dial, strength = (
        int(argument_of(played[0])),
        int(strength_of(CARD_SETS[argument_of(played[1])])),
    )
    _, best_dial, best_index = min(
        [
            (-_chance(side, scale, odds, power, int(hand.strengths[index])), power, index)
            for power in range(int(side.dials))
            for index in range(len(hand.sets))
        ]
    )
    best_strength = int(hand.strengths[best_index])
    ours = _chance(side, scale, odds, dial, strength)
    theirs = _chance(side, scale, odds, best_dial, best_strength)
    actions: list[int] = [action_of(kinds.DIAL, best_dial)]
    actions.append(action_of(kinds.COMMIT, hand.sets[best_index]))
    reason: Json = {"code": "combat", "chance": round(100 * odds[best_dial + best_strength])}
    doubt = 0.0 if known.rules.solo else _READING * (theirs - ours)
    return Comparison(2, ours, RatedTurn(actions, theirs, reason), doubt, True)


def _chance(side: Side, scale: Scale, odds: list[float], dial: int, strength: int) -> float:
    spent, winning = CARD_POINT * strength, odds[dial + strength]
    won, lost = scale.chance(side.wins[dial] - spent), scale.chance(side.defeats[dial] - spent)
    return winning * won + (1.0 - winning) * lost


def _scale(known: ScytheState, side: Side) -> Scale:
    """Fixed by the forecast after a result with which the game goes on."""
    dial = side.dials // 2
    wins = abs(side.wins[dial]) < _ENDING
    worth = side.wins[dial] if wins else side.defeats[dial]
    if abs(worth) >= _ENDING:
        return Scale(0.0, 0.5, _SLOPE)
    after = known.clone()
    force_result(after, known.player, dial, 0, wins)
    return Scale(worth, chances(after)[known.player], _SLOPE)
