"""What the Automa does between two turns of a plan: every card that it may draw is played."""

from warcourt.bots.scythe.automa import next_cards
from warcourt.bots.scythe.search.battle import (
    ability_answer,
    bonus_answer,
    force_result,
    likely_attack,
)
from warcourt.bots.scythe.search.line import Line
from warcourt.bots.scythe.value.judge import Judge
from warcourt.core.actions import unknown_kind
from warcourt.core.bits import bit, pop_lowest, size
from warcourt.games.scythe.components.automa import AUTOMA_SEAT, PLAYER_SEAT
from warcourt.games.scythe.model import tasks
from warcourt.games.scythe.rules.flow import advance
from warcourt.games.scythe.rules.turn import begin_turn
from warcourt.games.scythe.state import ScytheState


def after_the_automa(line: Line, judge: Judge) -> Line:
    """The median outcome, credited with the amount by which the mean outcome is better."""
    cards = left = next_cards(line.world)
    outcomes: list[Line] = []
    while left:
        card, left = pop_lowest(left)
        world = line.world.clone()
        world.automa.deck = bit(card)
        world.task = tasks.FLOOR
        begin_turn(world, AUTOMA_SEAT)
        advance(world)
        if not world.automa.deck:
            world.automa.deck = cards & ~bit(card)
        _follow(world, 1.0 / float(size(cards)), judge, outcomes)
    outcomes.sort(key=_outlook)
    mean = below = 0.0
    median = outcomes[0]
    for outcome in outcomes:
        if below <= 0.5:
            median = outcome
        below += outcome.chance
        mean += outcome.chance * outcome.outlook
    start = Line(median.world)
    start.banked = mean - median.outlook
    return start


def _outlook(line: Line) -> float:
    return line.outlook


def _follow(world: ScytheState, chance: float, judge: Judge, outcomes: list[Line]) -> None:
    """Play on to the player's turn, through both results of each combat."""
    while not world.is_over and world.active == AUTOMA_SEAT:
        kind = world.task.kind
        if kind == tasks.ABILITY:
            world.play_unchecked(ability_answer(world), None)
        elif kind == tasks.AMOUNT:
            world.play_unchecked(bonus_answer(world), None)
        elif kind == tasks.DIAL:
            dial, cards, odds = likely_attack(world, world.seats[PLAYER_SEAT])
            defeat = world.clone()
            force_result(defeat, PLAYER_SEAT, dial, cards, False)
            _follow(defeat, chance * (1.0 - odds), judge, outcomes)
            force_result(world, PLAYER_SEAT, dial, cards, True)
            chance *= odds
        else:
            raise unknown_kind("a task", kind)
    judge.features.forget_rivals()
    outcome = Line(world)
    outcome.chance, outcome.outlook = chance, judge.worth(world)
    outcomes.append(outcome)
