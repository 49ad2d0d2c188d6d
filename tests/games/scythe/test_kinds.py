"""A kind of action or task that nothing handles is never taken for another."""

import pytest

import warcourt
from tests.games.scythe.programs import run
from warcourt.games.scythe.model import kinds, tasks
from warcourt.games.scythe.model.actions import ACTIONS, action_of, argument_of, kind_of, which_of
from warcourt.games.scythe.model.stack import push
from warcourt.games.scythe.rules.flow import advance

APPEND_A_FAMILY = """
import json, warcourt
from warcourt.games.scythe.model.actions import ACTIONS
from warcourt.games.scythe.model.menu import offer

ACTIONS.declare(60, "shout")
state, action = warcourt.new_game("scythe", seed=0), ACTIONS.id("shout")
offered = state.clone()
offer(offered, 60)
raised = []
for attempt in (
    lambda: state.explain(action),
    lambda: state.play_unchecked(action, None),
    lambda: warcourt.make_bot("easy").choose(offered),
):
    try:
        attempt()
    except NotImplementedError as error:
        raised.append(str(error))
print(json.dumps(raised))
"""


def test_every_action_leads_back_to_its_id_and_every_kind_has_one():
    every = range(len(ACTIONS))
    assert [action_of(kind_of(a), argument_of(a), which_of(a)) for a in every] == list(every)
    assert {kind_of(action) for action in every} == set(range(kinds.TRANSFER + 1))


def test_rules_refusals_and_bots_raise_on_an_appended_family():
    assert run(APPEND_A_FAMILY) == ["nothing here handles an action of kind 60"] * 3


def test_an_unknown_task_raises():
    state = warcourt.new_game("scythe", seed=0)
    push(state, len(tasks.TASK_NAMES), 0)
    with pytest.raises(NotImplementedError, match="a task of kind"):
        advance(state)
