"""Explanations, shapes and positions, along random play and when damaged."""

import copy
import random
import typing

import pytest
from pydantic import TypeAdapter

import warcourt
from tests.games.voltrine.playouts import some_states
from tests.games.voltrine.scenes import scene, table
from warcourt.games.voltrine import shapes
from warcourt.games.voltrine.explain.refusals import REASONS, refusal_code

GAME = warcourt.game("voltrine")


def test_exactly_the_actions_that_break_no_rule_are_listed():
    for state in some_states(games=20, share=0.05):
        allowed = [a for a in range(GAME.num_actions) if not refusal_code(state.duel, a)]
        assert allowed == state.legal_actions()


def test_the_page_knows_every_refusal():
    assert set(typing.get_args(shapes.Refusal)) == {*REASONS, "unknown_action", "game_over"}


def test_explanations_come_true_and_everything_fits_its_shape():
    adapters = {name: TypeAdapter(shape) for name, shape in GAME.shapes.items()}

    def check(name, value):
        assert adapters[name].validate_python(value, strict=True) == value

    check("Components", GAME.components())
    chooser = random.Random(1)
    for state in some_states(games=16, share=0.1):
        check("View", state.view(chooser.choice([0, 1, None])))
        for action in chooser.choices(state.legal_actions(), k=0 if state.is_over else 4):
            explained, after, log = state.explain(action), state.clone(), []
            irreversible = after.apply(action, log)
            check("Explanation", explained)
            for event in log:
                check("Event", event.heard_by(chooser.choice([0, 1])))
            handed_over = after.player != state.player
            assert explained["blocks_undo"] == (irreversible or handed_over)
            assert explained["balance"] in (None, after.view(None)["balance"])


@pytest.mark.parametrize(
    ("name", "blocked"),
    [
        ("deploy:hand1:backstage2", False),
        ("deploy:hand1:walls1", True),
        ("redeploy:backstage1:walls1", False),
        ("redeploy:backstage1:gardens", True),
        ("redeploy:gardens9:walls1", False),
        ("reveal:hand1", True),
        ("draw", True),
    ],
)
def test_a_step_blocks_undo_if_it_shows_a_secret_or_uses_chance(name, blocked):
    state = table({"hand": "3", "backstage": "4"}, gardens="9").state
    assert state.apply(state.action_id(name)) == blocked


def test_a_step_that_ends_the_game_warns_that_it_blocks_undo_even_if_it_shows_nothing():
    assert table({"court": "1^ 2", "losses": 2}).explain("infiltrate:court1")["blocks_undo"]
    assert table(max_turns=3).explain("end_turn")["blocks_undo"]
    t = table({"backstage": "9^"}, {"court": "8^"}).conspire()
    assert t.explain("attack:backstage1:court1")["blocks_undo"]


@pytest.mark.parametrize("protector", range(6, 16))
def test_a_defender_is_not_told_of_an_overflow_that_hangs_on_the_hidden_attacker(protector):
    t = table({"backstage": "9"}, {"walls": f"{protector}", "hero": "1"}, gardens="2 3 4 5 " * 2)
    t.conspire("attack:backstage1:walls1")
    assert not t.explain("decline")["overflows"]


def test_observations_have_the_stated_size_and_range():
    for state in some_states(games=4, share=0.05):
        vector = state.observe(1)
        assert (len(vector), min(vector), max(vector)) == (GAME.observation_size, 0, 1)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"deck": [1]}, "two cards of each value"),
        ({"player": 1}, "not that player's"),
        ({"format": 2}, "newer than this program"),
        ({"deck_clues": "." * 15}, "do not fit their clues"),
        ({"forfeits": [{"seat": 0, "reason": "time"}]}, "forfeit"),
        ({"gardens": []}, r"position\.gardens: expected 9 entries"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(fields, message):
    with pytest.raises(warcourt.PositionError, match=message):
        warcourt.from_position(scene() | fields)


def _slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _slots(node[key])


def test_a_damaged_position_or_view_is_refused_or_plays_on():
    chooser, accepted = random.Random(2), 0
    junk = [None, True, 0, 1, 2, 3, -1, 10**30, 1.5, "", "court1", "hero", "a" * 15, [], {}, [None]]
    kinds = typing.get_args(shapes.DecisionKind)
    for state in some_states(games=12, share=0.06):
        for document in [state.to_position(), state.view(chooser.choice([0, 1, None]))] * 4:
            damaged = copy.deepcopy(document)
            node, key = chooser.choice(list(_slots(damaged)))
            if chooser.random() < 0.2:
                damaged["decision"]["kind"] = chooser.choice(kinds)
            else:
                node[key] = copy.copy(chooser.choice(junk))
            try:
                is_view = "seat" in damaged
                read = GAME.from_view(damaged, 1) if is_view else GAME.from_position(damaged)
            except warcourt.PositionError:
                continue
            accepted += 1
            for _ in range(12):
                if not read.is_over:
                    read.apply(chooser.choice(read.legal_actions()))
            assert warcourt.from_position(read.to_position()).view(0) == read.view(0)
    assert accepted > 50
