"""How an action could end the game, over all that the deciding seat's notebook allows."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.actions import Action
from warcourt.core.bits import pop_lowest
from warcourt.core.events import Event, Json
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import VALUE
from warcourt.games.voltrine.components.places import HERO, Spot, spot_of
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.decisions import HERO_VICTIM, INTERCEPTING, OVER
from warcourt.games.voltrine.model.duel import NO_SEAT, Duel
from warcourt.games.voltrine.rules.flow import step
from warcourt.games.voltrine.rules.legal import legal_answers
from warcourt.games.voltrine.rules.notebook import Notebook

_ENDINGS: Final = ["win", "loss", "draw"]
_GOES_ON: Final = "goes_on"
_REPELLED: Final = "repelled"


def stakes_of(world: Duel, action: Action) -> Json:
    """`world` is dealt from the seat's view, so the answer depends on nothing that it lacks."""
    found: set[str] = set()
    for possible in _worlds(world, _fighters(world, action)):
        _follow(possible, action, world.player, found)
    endings = [ending for ending in _ENDINGS if ending in found]
    return {
        "may_end": endings,
        "ends": _GOES_ON not in found,
        "may_be_repelled": _REPELLED in found,
    }


def _fighters(world: Duel, action: Action) -> list[Spot]:
    """The enemy cards that the action may meet in a fight. No one fight meets two of them."""
    enemy, kind = 1 - world.player, ACTIONS.kind_of(action)
    if kind == act.ATTACK:
        return [spot_of(enemy, ACTIONS.second_of(action)), spot_of(enemy, HERO)]
    if kind == act.STRIKE:
        return [spot_of(enemy, ACTIONS.first_of(action))]
    if kind == act.INFILTRATE:
        return [spot_of(enemy, HERO)]
    return [world.source] if kind in (act.INTERCEPT, act.DECLINE) else []


def _worlds(world: Duel, spots: list[Spot]) -> list[Duel]:
    """The world, and a copy for each value that a hidden card at one of the spots can have."""
    worlds = [world]
    if not spots:
        return worlds
    notebook = Notebook(world, world.player).values()
    for spot in set(spots):
        values: i64 = notebook[spot]
        while values:
            index, values = pop_lowest(values)
            other = world.copy()
            other.cards[spot] = (other.cards[spot] & ~VALUE) | (index + 1)
            worlds.append(other)
    return worlds


def _follow(world: Duel, action: Action, seat: Seat, found: set[str]) -> None:
    """Play an action, and then every answer of a Hero's owner, to the end of the fight."""
    after = world.copy()
    log: list[Event] = []
    after.log = log
    step(after, action)
    fights = [event.fields for event in log if event.kind == "fought"]
    if any(fight["seat"] == seat and fight["outcome"] == _REPELLED for fight in fights):
        found.add(_REPELLED)
    if after.decision in (INTERCEPTING, HERO_VICTIM):
        for answer in legal_answers(after):
            _follow(after, answer, seat, found)
    elif after.decision != OVER:
        found.add(_GOES_ON)
    elif after.winner == NO_SEAT:
        found.add("draw")
    else:
        found.add("win" if after.winner == seat else "loss")
