from fractions import Fraction

import pytest

from tests.events.paper import on_paper, with_results, without
from warcourt.hall.events.spreadsheets import as_text
from warcourt.hall.events.standings import standings


def table_of(event):
    return [(line.place, line.player, line.points, *line.tie_breaks) for line in standings(event)]


def test_a_swiss_breaks_ties_by_buchholz_then_sonneborn_berger_then_wins():
    event = with_results(on_paper("swiss", "abcde"), {"a": 1, "c": 2}, {"b": 1, "d": 1}, "e")
    event = with_results(event, {"e": 1, "a": 2}, {"b": 1, "c": 2}, "d")
    assert table_of(event) == [
        (1, "e", 2, 1, 1, 1),
        (2, "b", 1.5, 1.5, 0.75, 1),
        (3, "d", 1.5, 1.5, 0.75, 0),
        (4, "a", 1, 2, 0, 1),
        (5, "c", 0, 2.5, 0, 0),
    ]


def test_a_league_looks_first_at_the_games_of_those_who_are_level_and_pays_no_bye():
    event = with_results(on_paper("league", "abcde"), {"a": 2, "b": 1}, {"c": 1, "d": 2}, "e")
    event = with_results(event, {"a": 1, "d": 2}, {"c": 1, "b": 2}, "e")
    assert [line[:4] for line in table_of(event)] == [
        (1, "c", 2, 0),
        (2, "b", 1, 1),
        (3, "a", 1, 0),
        (4, "d", 0, 0),
        (4, "e", 0, 0),
    ]


def test_a_game_is_worth_the_share_of_opponents_beaten_at_a_table_of_any_size():
    tables = {"a": 1, "b": 2, "c": 2, "d": 4}, {"e": 1, "f": 2, "g": 3}
    event = with_results(on_paper("swiss", "abcdefg", 4), *tables)
    half = Fraction(1, 2)
    points = {line.player: line.points for line in standings(event)}
    assert points == {"a": 1, "b": half, "c": half, "d": 0, "e": 1, "f": half, "g": 0}


def test_a_knockout_ranks_by_the_round_reached_and_a_finalist_who_withdraws_is_second():
    event = with_results(on_paper("knockout", "abcd"), {"a": 1, "d": 2}, {"b": 2, "c": 1})
    finished = with_results(event, {"a": 2, "c": 1})
    expected = [(1, "c"), (2, "a"), (3, "b"), (3, "d")]
    assert [line[:2] for line in table_of(finished)] == expected
    assert [line[:2] for line in table_of(without(event, "a"))] == expected


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@a", "007", "1e5", "1-2", "12.5", "Mar-1", "SEPT2", "true", "٣"]
)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Ana", "May", "Ana7", "Trueman", "Žofie", "武田"])
def test_any_other_name_is_left_alone(name):
    assert as_text(name) == name
