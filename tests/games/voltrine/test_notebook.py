"""What a seat can deduce, and the worlds that are dealt from it (V47-V51)."""

import random
from collections import Counter

import warcourt
from tests.games.voltrine.playouts import some_states
from tests.games.voltrine.scenes import Table, table
from tests.games.voltrine.twins import cards_of, twin


def every_value_but(*values):
    return [value for value in range(1, 16) if value not in values]


def reordered(**side):
    """Seat 0's turn, after seat 1 has reordered these cards."""
    return table({"court": "1 1", "backstage": "6 10 7^"}, side).play(
        "end_turn reorder arrange_court:312 end_turn"
    )


def test_values_with_both_cards_in_sight_are_ruled_out():
    t = table({"court": "1 2", "hand": "1 3"}, {"court": "9 2^"}, gardens="3 4 4 5")
    assert t.notebook("court") == [every_value_but(1, 2, 3, 4), None]


def test_a_miss_rules_out_the_power_and_the_value_below():
    t = table({"court": "2 3", "backstage": "14+2"}, {"court": "9 5"})
    t.conspire("attack:backstage1:court1")
    assert t.notebook("court") == [every_value_but(1, 15), every_value_but()]


def test_a_miss_on_a_hidden_hero_rules_out_the_band_as_well():
    t = table({"court": "2 3", "backstage": "12-6"}, {"hero": "1"})
    assert t.conspire("attack:backstage1:hero").notebook("hero") == [[1, 2, 3, 4, 7, 8]]


def test_a_reorder_mixes_what_was_known_and_later_facts_sort_it_again():
    t = reordered(court="5^ 9^ 13^")
    assert t.notebook("court") == [[5, 9, 13]] * 3
    t.conspire("attack:backstage1:court1")
    assert t.notebook("court") == [[9, 13], [5, 9, 13], [5, 9, 13]]
    t.play("attack:backstage2:court1")
    assert t.notebook("court") == [[13], [5, 9], [5, 9]]


def test_a_known_card_hides_among_unknown_ones_until_they_are_shown():
    t = reordered(court="5^ 9")
    assert t.notebook("court") == [every_value_but(1)] * 2
    assert t.play("reveal_enemy:court3").notebook("court") == [[5], None]


def test_equipment_gives_a_card_away():
    assert reordered(court="5^ 9^m 13^").notebook("court") == [[5, 13], [5, 13], [9]]


def test_a_card_held_while_both_copies_lay_in_the_gardens_is_neither():
    t = table({"court": "1 2", "walls": "3"}, {"hand": "12"}, gardens="4 4 5 6 7 8 9 10 11")
    t.play("redeploy:walls1:gardens end_turn draw")
    assert t.notebook("hand") == [every_value_but(4)] + [every_value_but()] * 3


def test_worlds_deal_each_arrangement_about_equally_and_no_other():
    state = reordered(court="5^ 9^ 13^").state
    dealt = Counter(Table(state.sample(0, seed)).zone(1, "court") for seed in range(600))
    assert {tuple(sorted(court.split())) for court in dealt} == {("13", "5", "9")}
    assert len(dealt) == 6
    assert min(dealt.values()) > 65


def test_worlds_keep_a_known_card_in_the_zone_where_it_was_last_seen():
    state = reordered(court="5^ 9").state
    assert all("5" in Table(state.sample(0, n)).zone(1, "court").split() for n in range(100))


def test_the_notebook_holds_the_true_value_and_that_of_every_world_along_random_play():
    checked = 0
    for index, state in enumerate(some_states(games=30, share=0.1)):
        seat = (0, 1, None)[index % 3]
        view, world = state.view(seat), state.sample(seat, index)
        assert world.to_position() == warcourt.from_view(view, index).to_position()
        for whole in (state, warcourt.from_position(world.to_position())):
            for shown, true in zip(view["sides"], whole.open_view()["sides"], strict=True):
                for card, truth in zip(cards_of(shown), cards_of(true), strict=True):
                    assert truth["value"] in (card["notebook"] or [card["value"]])
                    checked += card["value"] is None
    assert checked > 3000


def test_twins_differ_but_look_and_explain_alike():
    chooser, differing = random.Random(5), 0
    for state in some_states(games=10, share=0.03):
        seat, position = max(state.player, 0), state.to_position()
        other = warcourt.from_position(twin(position, seat, chooser))
        differing += other.to_position()["sides"] != position["sides"]
        assert (other.view(seat), other.observe(seat)) == (state.view(seat), state.observe(seat))
        for action in [*state.legal_actions(), *chooser.sample(range(524), 40)]:
            assert other.explain(action) == state.explain(action)
    assert differing > 20
