import pytest
from hypothesis import given
from hypothesis import strategies as st
from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.actions import NO_KIND, ActionTable, with_action

PLAY, PASS = 3, 0


def test_a_kind_declared_again_moves_no_id_and_every_meaning_leads_back():
    table = ActionTable()
    table.declare(PLAY, "play", [(1, "ace"), (2, "two")], [(0, "up"), (1, "down")])
    table.declare(PASS, "pass")
    before = list(table.names)
    table.declare(PLAY, "play", [(0, "joker")], [(0, "up"), (5, "aside")])
    assert table.names == [*before, "play:joker:up", "play:joker:aside"]
    meanings = [(table.kind_of(a), table.first_of(a), table.second_of(a)) for a in range(7)]
    assert meanings[3:] == [(PLAY, 2, 1), (PASS, 0, 0), (PLAY, 0, 0), (PLAY, 0, 5)]
    assert [table.action_of(*meaning) for meaning in meanings] == list(range(7))


def test_actions_that_have_only_names_belong_to_no_kind():
    table = ActionTable()
    table.declare(PASS, "pass")
    assert table.add(["shout", "wave"]) == 1
    assert [table.kind_of(action) for action in range(3)] == [PASS, NO_KIND, NO_KIND]


def test_no_two_actions_share_a_name_or_a_meaning():
    table = ActionTable()
    table.declare(PASS, "pass")
    with pytest.raises(ValueError, match="two actions are named 'pass'"):
        table.add(["pass"])
    with pytest.raises(ValueError, match="'pass' and 'fold' mean the same"):
        table.declare(PASS, "fold")


@given(st.lists(st.integers(0, 2000), unique=True))
def test_a_menu_is_ascending_in_whatever_order_it_is_filled(actions):
    menu = vec[i64]()
    for action in actions:
        menu = with_action(menu, action)
    assert list(menu) == sorted(actions)
