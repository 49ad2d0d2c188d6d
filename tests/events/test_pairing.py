"""The promises of pairing, on events of up to 200 players who come, go, win and lose at random."""

import random
from collections import Counter
from itertools import combinations

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.events.paper import on_paper, play_round, with_newcomer, with_results, without
from warcourt.hall.events import schedule
from warcourt.hall.events.pairing.past import Past
from warcourt.hall.events.standings import going_through, standings

fields = st.integers(2, 16) | st.integers(2, 200)
seeds = st.integers(0, 2**16)
# Before each round: how many arrive, and how many leave.
churns = st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), min_size=1, max_size=5)
CALM = [(0, 0)]


def rounds_of(event, churn, seed):
    """Yields the event before each round, that round's pairings, and the event after it."""
    chance = random.Random(seed)
    for arrivals, departures in churn:
        for _ in range(arrivals):
            event = with_newcomer(event)
        for player in chance.sample(event.active, min(departures, len(event.active))):
            event = without(event, player)
        if not schedule.has_round_left(event):
            return
        before, event = event, play_round(event, chance)
        new = event.in_round(event.row.round)
        seated = [player for pairing in new for player in pairing.players]
        assert len(set(seated)) == len(seated)
        assert set(seated) <= set(event.active)
        assert event.plan["kind"] == "knockout" or len(seated) == len(event.active)
        yield before, new, event


def repeats(tables, past):
    return sum(past.met[one][other] for table in tables for one, other in combinations(table, 2))


def every_pairing(players):
    """By brute force. With an odd number, one has a bye."""
    if len(players) % 2:
        for bye in players:
            rest = [one for one in players if one != bye]
            yield from ([*tables, (bye,)] for tables in every_pairing(rest))
    elif not players:
        yield []
    else:
        for other in players[1:]:
            rest = [one for one in players[1:] if one != other]
            yield from ([(players[0], other), *tables] for tables in every_pairing(rest))


@settings(max_examples=10)
@example(200, CALM * 6, 1)
@example(199, [(0, 0), (1, 0), (0, 1), (2, 1)], 2)
@given(fields, churns, seeds)
def test_a_swiss_has_no_repeat_no_second_bye_and_even_first_moves(players, churn, seed):
    for before, new, after in rounds_of(on_paper("swiss", players, rounds=9), churn, seed):
        past, count = Past(before.pairings), len(before.active)
        byes = [pairing.players[0] for pairing in new if pairing.outcome == "bye"]
        assert len(byes) == count % 2
        # Then everyone has yet to meet over half the field, and by Dirac's theorem a way exists.
        if count > 2 * after.row.round + 2:
            assert repeats([pairing.players for pairing in new], past) == 0
            assert not any(past.byes[player] for player in byes)
        if count > 4 * after.row.round:
            assert max(map(abs, Past(after.pairings).lead.values())) <= 2


@settings(max_examples=25)
@given(st.integers(2, 8), seeds)
def test_a_small_swiss_is_the_best_that_brute_force_finds(players, seed):
    for before, new, _ in rounds_of(on_paper("swiss", players, rounds=9), CALM * 8, seed):
        past = Past(before.pairings)
        points = {line.player: line.points for line in standings(before)}

        def faults(tables, past=past, points=points):
            pairs = [table for table in tables if len(table) == 2]
            byes = [table[0] for table in tables if len(table) == 1]
            leads = [sorted(past.lead[one] for one in pair) for pair in pairs]
            gaps = [points[one] - points[other] for one, other in pairs]
            gaps += [points[one] - min(points.values()) + 0.5 for one in byes]
            return (
                repeats(pairs, past),
                sum(past.byes[one] for one in byes),
                sum(low >= 2 or high <= -2 for low, high in leads),
                sum(gap**2 for gap in gaps),
            )

        best = min(map(faults, every_pairing(before.active)))
        assert faults([pairing.players for pairing in new]) == best


def test_a_swiss_opens_with_the_upper_half_against_the_lower():
    tables = [one.players for one in schedule.next_round(on_paper("swiss", "abcdefg"))]
    assert tables == [("a", "d"), ("e", "b"), ("c", "f"), ("g",)]


@settings(max_examples=10)
@example(200, 7, CALM * 4, "swiss", 1)
@example(199, 3, [(0, 0), (1, 0), (0, 2), (0, 0)], "league", 2)
@given(fields, st.integers(3, 7), churns, st.sampled_from(["swiss", "league"]), seeds)
def test_large_tables_are_even_and_no_swap_would_spare_a_repeat(players, size, churn, kind, seed):
    for before, new, _ in rounds_of(on_paper(kind, players, size, rounds=9), churn, seed):
        past, tables = Past(before.pairings), [set(pairing.players) for pairing in new]
        sizes = list(map(len, tables))
        assert max(2, max(sizes) - 1) <= min(sizes) <= max(sizes) <= size
        assert (len(tables) - 1) * size < len(before.active)

        def weight(*some, past=past):
            return sum(past.met[a][b] ** 2 for table in some for a, b in combinations(table, 2))

        for here in filter(weight, tables):
            for there in filter(here.isdisjoint, tables):
                swaps = [{one, other} for one in here for other in there]
                assert all(weight(here ^ two, there ^ two) >= weight(here, there) for two in swaps)
        if len(before.active) >= 2 * size * size * before.row.round:
            assert weight(*tables) == 0
        for first, *others in (pairing.players for pairing in new):
            assert all(past.positions[first][0] <= past.positions[one][0] for one in others)


def test_one_table_gives_everyone_each_seat_once():
    *_, (_, _, event) = rounds_of(on_paper("league", 5, 5, rounds=5), CALM * 5, 0)
    assert list(Past(event.pairings).positions.values()) == [Counter(range(5))] * 5


def test_sixteen_at_tables_of_four_meet_nobody_twice_in_three_rounds():
    for before, new, _ in rounds_of(on_paper("league", 16, 4), CALM * 3, 0):
        assert repeats([pairing.players for pairing in new], Past(before.pairings)) == 0


@settings(max_examples=12)
@given(st.integers(2, 21), st.integers(1, 2))
def test_a_league_has_everyone_meet_in_the_fewest_rounds(players, legs):
    event = on_paper("league", players, legs=legs)
    expected = legs * (players - 1 + players % 2)
    assert schedule.planned_rounds(event) == expected
    *_, (_, _, event) = rounds_of(event, CALM * 99, 0)
    past = Past(event.pairings)
    assert event.row.round == expected
    assert {past.met[one][other] for one, other in combinations(event.active, 2)} == {legs}
    assert max(map(abs, past.lead.values())) <= (1 if legs == 1 else 0)


@settings(max_examples=8)
@example(200, [(0, 0), (1, 0), (0, 2)], 1)
@given(fields, churns, seeds)
def test_a_league_that_people_join_and_leave_repeats_no_game(players, churn, seed):
    to_the_end = CALM * 99 if players <= 20 else []
    event = on_paper("league", players)
    for before, new, event in rounds_of(event, churn + to_the_end, seed):  # noqa: B007, B020
        past = Past(before.pairings)
        assert repeats([pairing.players for pairing in new], past) == 0
        idle = [pairing.players[0] for pairing in new if pairing.outcome == "bye"]
        assert len(idle) < len(before.active)
        assert all(past.met[one][other] for one, other in combinations(idle, 2))
    if to_the_end and event.row.round > len(churn):
        met = Past(event.pairings).met
        assert all(met[one][other] == 1 for one, other in combinations(event.active, 2))


@settings(max_examples=25)
@example(200, 2, 0, 1)
@example(200, 7, 1, 1)
@given(fields, st.integers(2, 7), st.integers(0, 1), seeds)
def test_a_knockout_pairs_only_who_went_through_and_has_one_winner(players, size, leavers, seed):
    event = on_paper("knockout", players, size)
    planned, through = schedule.planned_rounds(event), set(event.active)
    for _, new, event in rounds_of(event, CALM + [(0, leavers)] * 9, seed):  # noqa: B020
        assert {one for pairing in new for one in pairing.players} == through & set(event.active)
        through = {one for pairing in new for one in going_through(event, pairing)}
        byes = [pairing.players[0] for pairing in new if pairing.outcome == "bye"]
        assert not byes or (size == 2 and len(through).bit_count() == 1)
    if not leavers:
        assert event.row.round == planned
        assert [line.player for line in standings(event) if line.place == 1] == list(through)
        assert len(through) == 1


def test_a_knockout_gives_its_byes_to_the_best_seeds_and_a_tie_to_the_better():
    event = on_paper("knockout", "abcdef")
    tables = [set(one.players) for one in schedule.next_round(event)]
    assert tables == [{"c", "f"}, {"d", "e"}, {"a"}, {"b"}]
    event = with_results(event, {"f": 1, "c": 1}, {"d": 2, "e": 1}, "a", "b")
    assert [set(one.players) for one in schedule.next_round(event)] == [{"a", "e"}, {"b", "c"}]
