"""Views, events and explanations are JSON of the declared shapes, and keep their promises."""

import json
from functools import cache
from random import Random
from typing import get_args

from pydantic import TypeAdapter

import warcourt
from tests.games.scythe.playouts import of_each_kind, played
from tests.games.scythe.twins import twin
from warcourt.games.scythe.shapes.views import TaskView

GAME = warcourt.game("scythe")
AUTOMATIC = {"gain", "recruits", "bonus", "arrive", "prepare", "resolve", "after_move", "automa"}


@cache
def adapter(shape):
    return TypeAdapter(GAME.shapes[shape])


def assert_fits(shape, value):
    """Validation drops undeclared fields, so equality shows that there are none."""
    assert adapter(shape).validate_json(json.dumps(value), strict=True) == value


def test_the_playouts_reach_every_kind_of_decision():
    kinds = set(get_args(TaskView.__annotations__["kind"]))
    assert set(played()[0]) == kinds - AUTOMATIC | {"over"}


def test_components_fit():
    assert_fits("Components", GAME.components())


def test_views_fit():
    random = Random(1)
    for state in of_each_kind(4, random):
        for viewer in (None, max(state.player, 0), random.randrange(state.players)):
            assert_fits("View", state.view(viewer))
        assert_fits("View", state.open_view())


def test_events_fit():
    forms = {(event.kind, *event.in_full()): event for event in played()[1]}
    for event in [*forms.values(), *Random(1).sample(played()[1], 1000)]:
        assert_fits("Event", event.in_full())
        assert_fits("Event", event.heard_by(None))


def test_explanations_fit_and_a_twin_gets_the_same():
    random = Random(2)
    for state in of_each_kind(3, random):
        other = warcourt.from_position(twin(state.to_position(), max(state.player, 0), random))
        legal = state.legal_actions()
        for action in [*legal[:3], *legal[-3:], *random.sample(range(len(GAME.actions)), 40)]:
            explanation = state.explain(action)
            assert_fits("Explanation", explanation)
            assert explanation["legal"] == (action in legal)
            assert explanation == other.explain(action)


def test_blocks_undo_foretells_what_apply_says_and_who_is_asked():
    random = Random(3)
    for state in of_each_kind(12, random):
        if not state.is_over:
            action, player = random.choice(state.legal_actions()), state.player
            foretold = state.explain(action)["blocks_undo"]
            assert foretold == (state.apply(action) or state.player != player)


def test_a_step_that_can_be_undone_used_no_chance():
    random = Random(4)
    for state in of_each_kind(20, random):
        generator = state.to_position()["rng"]
        if not state.is_over and not state.apply(random.choice(state.legal_actions())):
            assert state.to_position()["rng"] == generator
