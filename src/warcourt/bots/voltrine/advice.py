"""Hints and reviews: what `expert` would do and why, and who is winning."""

import math
from typing import Final

from mypy_extensions import i64

from warcourt.bots.voltrine.easy import kill_chance
from warcourt.bots.voltrine.judge import Judge
from warcourt.bots.voltrine.lines import Line
from warcourt.bots.voltrine.odds import just, shifted
from warcourt.bots.voltrine.players import duel_of, expert_with, shipped_weights
from warcourt.bots.voltrine.plots import Plotter
from warcourt.core.actions import Action, unknown_kind
from warcourt.core.events import Json
from warcourt.core.rng import seeded
from warcourt.core.state import Seat, State
from warcourt.games.voltrine.components.cards import power_of
from warcourt.games.voltrine.components.pieces import MASK_PIECE
from warcourt.games.voltrine.components.places import BACKSTAGE, COURT, HERO, PLACE_NAMES, WALLS
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.decrees import PEACE, can_decree
from warcourt.games.voltrine.rules.flow import step
from warcourt.games.voltrine.rules.notebook import Notebook

# With this many turns left before the limit, a lead keeps about two thirds of its worth.
_TURNS_TO_CONVERT: Final = 8.0
_NOTABLE: Final = 0.15
_FEARED: Final = 0.1

_CODE_OF_KIND: Final[dict[int, str]] = {
    act.END_TURN: "hold",
    act.DONE: "hold",
    act.PASS: "hold",
    act.CALL_OFF: "hold",
    act.DECLINE: "hold",
    act.DRAW: "draw",
    act.CONSPIRE: "threaten",
    act.PEACE_TREATY: "defend",
    act.INTERCEPT: "defend",
    act.TOTAL_WAR: "clear",
    act.REVEAL: "dominance",
    act.REVEAL_ENEMY: "scout",
    act.INFILTRATE: "scout",
    act.SPY: "scout",
    act.CRAFT: "craft",
    act.PICK: "best",
    act.VICTIM: "best",
}
_MOVING_KINDS: Final = [act.DEPLOY, act.REDEPLOY, act.RECALL, act.DISCARD]
_CONCEALING_KINDS: Final = [
    *[act.REORDER, act.ARRANGE_WALLS, act.ARRANGE_COURT],
    *[act.CREATE_HERO, act.REPLACE_HERO, act.EQUIP],
]


def chances(state: State) -> list[float]:
    """Each seat's chance to win, a draw counting half."""
    duel = duel_of(state)
    first = Judge(shipped_weights()).consensus(duel, 0)
    if not state.is_over:
        turns_left = float(duel.rules.max_turns - duel.turn + 1)
        first = 0.5 + (first - 0.5) * (1.0 - math.exp(-turns_left / _TURNS_TO_CONVERT))
    return [first, 1.0 - first]


def advise(world: State, seed: int = 0, effort: float = 1.0) -> tuple[list[int], Json]:
    """What `expert` would do, as action ids from this decision on, and the reason."""
    duel = duel_of(world)
    world.check_unfinished()
    line = expert_with(seed, effort).best_line(duel)
    return [int(action) for action in line.actions], reason_for(duel, line)


def reason_for(duel: Duel, line: Line) -> Json:
    """From what the seat knows, so that a hint gives nothing away."""
    seat, after = duel.player, line.duel
    kind = ACTIONS.kind_of(line.actions[0])
    if line.value == 1.0:
        return {"code": "win"}
    if ACTIONS.kind_of(line.actions[len(line.actions) - 1]) in (act.ATTACK, act.STRIKE):
        return _attack_reason(duel, line)
    if _is_about_a_mask(line.actions[0]):
        return {"code": "mask"}
    if kind == act.CONSPIRE and is_bluff(duel, seat):
        return {"code": "bluff"}
    if kind in _CODE_OF_KIND:
        return {"code": _CODE_OF_KIND[kind]}
    if kind not in _MOVING_KINDS and kind not in _CONCEALING_KINDS:
        raise unknown_kind("an action", kind)
    if kill_chance(duel, 1 - seat, seat) - kill_chance(after, 1 - seat, seat) > _NOTABLE:
        return {"code": "defend"}
    if kind in _CONCEALING_KINDS:
        return {"code": "conceal"}
    if kill_chance(after, seat, seat) - kill_chance(duel, seat, seat) > _NOTABLE:
        return {"code": "threaten"}
    if after.side(seat).bonus > duel.side(seat).bonus:
        return {"code": "bonus"}
    if _defenders(after, seat) > _defenders(duel, seat):
        return {"code": "reinforce"}
    arming = after.count(seat, BACKSTAGE) > duel.count(seat, BACKSTAGE)
    return {"code": "threaten" if arming else "best"}


def is_bluff(duel: Duel, seat: Seat) -> bool:
    """Whether a seat's Backstage can kill nobody, but looks dangerous to a rival who can react."""
    rival = 1 - seat
    can_react = duel.side(rival).bonus > 0 or can_decree(duel, rival, PEACE)
    is_feared = kill_chance(duel, seat, rival) > _FEARED
    return can_react and is_feared and kill_chance(duel, seat, seat) == 0.0


def _is_about_a_mask(action: Action) -> bool:
    kind = ACTIONS.kind_of(action)
    if kind == act.CRAFT:
        return ACTIONS.second_of(action) == MASK_PIECE
    return kind == act.EQUIP and ACTIONS.first_of(action) == MASK_PIECE


def _defenders(duel: Duel, seat: Seat) -> i64:
    return duel.count(seat, COURT) + duel.count(seat, WALLS)


def _attack_reason(duel: Duel, line: Line) -> Json:
    armed, last = duel.copy(), line.actions[len(line.actions) - 1]
    for index in range(len(line.actions) - 1):
        step(armed, line.actions[index])
    striking = ACTIONS.kind_of(last) == act.STRIKE
    attacker = armed.at(duel.player, HERO if striking else ACTIONS.first_of(last))
    target = ACTIONS.first_of(last) if striking else ACTIONS.second_of(last)
    plotter = Plotter(duel, Notebook(duel, duel.player).values(), seeded(0))
    chance = plotter.chance(target, shifted(just(power_of(attacker)), -1))
    return {"code": "attack", "target": PLACE_NAMES[target], "chance": round(100 * chance)}
