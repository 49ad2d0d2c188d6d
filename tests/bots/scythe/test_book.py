"""The shipped book, and how a bot follows it. Nothing here depends on which lines it holds."""

from itertools import combinations, product

import pytest

import warcourt
from warcourt.bots.scythe.book.follow import book_turn, lines_in_play, trusted_turn
from warcourt.bots.scythe.book.lines import lines_of, stored_book
from warcourt.bots.scythe.book.table import ROUNDS, book_table, let_rival_pass, table_options
from warcourt.bots.scythe.book.turns import free_answer, play_turn

BOX = warcourt.game("scythe").components()
PAIRS = list(product(*[[each["id"] for each in BOX[part]] for part in ("factions", "mats")]))
PAIR = ("rusviet", "innovative")


def stored_lines(faction, mat):
    return stored_book()["pairs"][faction][mat]["lines"]


def dealt(faction, mat, seed=1, **options):
    state = warcourt.new_game("scythe", seed=seed, **table_options(faction, mat) | options)
    let_rival_pass(state)
    return state


def finish(state, turn):
    assert play_turn(state, turn, free_answer) is not None
    state.apply(state.action_id("end_turn"))
    let_rival_pass(state)


def edited(state, change):
    position = state.to_position()
    change(position)
    return warcourt.from_position(position)


def test_every_line_is_legal_and_builds_what_it_says():
    for pair in PAIRS:
        assert len(stored_lines(*pair)) == 3
        for stored, line in zip(stored_lines(*pair), lines_of(*pair), strict=True):
            state, events = book_table(*pair), []
            assert len(stored["turns"]) == ROUNDS
            for names, played in zip(stored["turns"], line.played, strict=True):
                for action in played:
                    state.apply(action, events)
                let_rival_pass(state)
                heard = [state.action_name(action).split(":")[0] for action in played]
                remaining = iter(heard)
                assert all(name.split(":")[0] in remaining for name in names.split()), names
            me, kinds = state.view(0)["seats"][0], [event.kind for event in events]
            assert state.round == ROUNDS + 1
            assert stored["built"] == {
                "upgrades": kinds.count("upgrade"),
                "mechs": kinds.count("deploy"),
                "structures": kinds.count("build"),
                "recruits": kinds.count("enlist"),
                "workers": len(me["workers"]),
                "stars": len(me["stars"]),
                "encounters": kinds.count("encounter"),
                "territories": me["score"]["territories"],
                "resources": me["score"]["resources"],
                "coins": me["coins"],
                "power": me["power"],
                "popularity": me["popularity"],
                "combat_cards": len(me["hand"]),
            }


def test_the_lines_of_a_pair_differ_and_have_been_tried():
    for pair in PAIRS:
        for one, other in combinations(stored_lines(*pair), 2):
            sections = [[turn.split()[0] for turn in line["turns"]] for line in (one, other)]
            assert sum(a != b for a, b in zip(*sections, strict=True)) >= 3
            assert one["built"] != other["built"]
        for fared in [line["fared"] for line in stored_lines(*pair)]:
            assert max(fared["wins"], fared["ended"], fared["followed"]) <= fared["games"] > 0
            assert (fared["last_round"] is None) == (fared["ended"] == 0)


def test_every_encounter_offers_the_popularity_that_a_line_counts_on():
    for card in BOX["encounters"]:
        assert not card["options"][0]["cost"]
        assert card["options"][0]["gain"]["popularity"] >= 1


@pytest.mark.parametrize("options", [{}, {"edition": "tournament", "promos": True}])
def test_no_line_needs_luck(options):
    for seed, pair in enumerate(PAIRS, 1):
        for index, line in enumerate(lines_of(*pair)):
            state = dealt(*pair, seed, **options)
            for turn in line.turns:
                assert index in lines_in_play(state), (pair, index, state.round)
                finish(state, turn)
            assert book_turn(state) is None


def test_a_bot_is_given_legal_actions_up_to_the_first_card():
    endings = set()
    for pair in PAIRS:
        state = dealt(*pair)
        for turn in lines_of(*pair)[0].turns:
            before, planned = state.to_position(), book_turn(state)
            assert state.to_position() == before
            assert planned == book_turn(state.sample(0, 5))
            if planned is not None:
                tried = state.clone()
                for action in planned:
                    tried.apply(action)
                assert planned[0] == turn[0]
                endings.add(tried.view(0)["tasks"][-1]["kind"] if tried.player == 0 else "ended")
            finish(state, turn)
    assert {"ended", "encounter"} <= endings


def test_a_line_is_trusted_until_its_first_encounter():
    distrusted = 0
    for pair in PAIRS:
        state = dealt(*pair)
        tokens = state.encounter_tokens
        for turn in lines_of(*pair)[0].turns:
            has_met = state.encounter_tokens != tokens
            assert trusted_turn(state) == (None if has_met else book_turn(state))
            distrusted += trusted_turn(state) != book_turn(state)
            finish(state, turn)
    assert distrusted


def test_a_favourite_chooses_among_the_lines():
    for pair in PAIRS[::6]:
        lines = lines_of(*pair)
        for favourite in range(5):
            first = lines[favourite % len(lines)].played[0]
            assert book_turn(dealt(*pair), favourite)[: len(first) - 1] == first[:-1]


def test_another_turn_leaves_the_book():
    state = dealt(*PAIR)
    state.apply(book_turn(state)[0])
    assert book_turn(state) is None, "in the middle of a turn"
    state.apply(state.action_id("end_turn"))
    let_rival_pass(state)
    assert book_turn(state) is None


def test_a_line_that_cannot_be_paid_for_is_left():
    def rob(position):
        position["seats"][0].update(coins=0, power=0, popularity=0)

    assert book_turn(dealt(*PAIR)) is not None
    assert book_turn(edited(dealt(*PAIR), rob)) is None


def test_a_bot_leaves_the_book_when_a_rival_could_strike():
    def approach(position):
        position["seats"][1]["character"] = "E6"

    assert book_turn(edited(dealt(*PAIR), approach)) is None


@pytest.mark.parametrize(
    "options", [{"triumphs": "war"}, {"triumphs": "peace"}, {"max_rounds": 9}, {"auction": True}]
)
def test_the_book_is_silent_where_it_does_not_apply(options):
    state = warcourt.new_game("scythe", seed=1, **options)
    assert book_turn(state) is None


@pytest.mark.parametrize("options", [{"players": 7, "invaders": True}, {"automa": "automa"}])
def test_it_opens_at_other_tables(options):
    state = warcourt.new_game("scythe", seed=1, **options)
    seat = state.player
    for action in book_turn(state):
        state.apply(action)
    assert (state.player, state.round) != (seat, 1)
