"""Played turns whose loss is known."""

from tests.bots.voltrine.test_positions import HELPLESS
from tests.games.voltrine.scenes import table
from warcourt.bots.voltrine.rating import compare


def compared(state, names):
    return compare(state, [state.action_id(name) for name in names.split()], 1, 0.02)


def test_a_win_that_is_passed_up_is_a_loss():
    state = table({"court": "5", "backstage": "4 9"}, {"court": "8^", **HELPLESS}).state
    idle = compared(state, "end_turn")
    assert idle.chance < idle.best.chance == 1


def test_the_order_after_a_reorder_is_not_judged():
    state = table({"court": "5^ 8^ 11^"}, {"court": "2", "backstage": "6 9"}).state
    kept, mixed = (
        compared(state, f"reorder arrange_court:{order} end_turn") for order in (123, 312)
    )
    assert kept == mixed
    assert kept.length == 2
