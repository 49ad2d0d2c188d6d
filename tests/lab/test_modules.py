"""The lab under options that grow the spaces, or that give a seat to the rules."""

from random import Random

import pyspiel
import pytest

import warcourt
import warcourt.lab.openspiel
from warcourt.bots.catalogue import bot_kit
from warcourt.lab.arena import Match, run_match
from warcourt.lab.pettingzoo import env
from warcourt.lab.study import Study, run_study

SOLO = {"automa": "autometta"}


@pytest.mark.parametrize(
    ("options", "actions", "entries"),
    [
        ({}, 1744, 3019),
        ({"triumphs": "war"}, 1744, 3076),
        ({"auction": True, "bidding": "sealed"}, 2101, 3035),
        ({"promos": True}, 2403, 3121),
        (SOLO, 1744, 3065),
    ],
    ids=str,
)
def test_an_option_appends_to_both_adapters_spaces(options, actions, entries):
    table, spiel = env("scythe", **options), pyspiel.load_game("warcourt_scythe", options)
    table.reset(seed=0)
    seen = table.observe(table.agent_selection)
    assert (len(seen["action_mask"]), len(seen["observation"])) == (actions, entries)
    assert (spiel.num_distinct_actions(), spiel.observation_tensor_shape()) == (actions, [entries])


def test_the_automa_is_no_pettingzoo_agent():
    table, random = env("scythe", **SOLO), Random(0)
    table.reset(seed=0)
    assert table.possible_agents == ["player_0"]
    for _ in table.agent_iter():
        _, reward, is_over, _, _ = table.last(observe=False)
        table.step(None if is_over else random.choice(table.game_state.legal_actions()))
    assert reward == -1


def test_in_openspiel_the_automa_has_a_return_and_never_moves():
    state, random = pyspiel.load_game("warcourt_scythe", SOLO).new_initial_state(), Random(0)
    while not state.is_terminal():
        assert state.current_player() != 1
        state.apply_action(random.choice(state.legal_actions()))
    assert state.returns() == [-1, 1]


def test_in_the_arena_each_bot_meets_the_automa_on_the_same_deals(tmp_path):
    match = Match("scythe", ["easy", "random"], games=4, options=SOLO, records=True)
    (deal, first), (same_deal, second) = match.seating(0), match.seating(1)
    assert (deal, first, second) == (same_deal, ["easy", "autometta"], ["random", "autometta"])
    _, random, automa = run_match(match, jobs=1, folder=tmp_path)["bots"]
    assert (random["games"], random["wins"], automa["games"]) == (2, 0, 4)
    assert Match("scythe", ["easy"], options=SOLO).seating(1)[1] == ["easy", "autometta"]


def test_a_study_counts_only_the_players_seat():
    report = run_study(Study("scythe", "random", games=3, options=SOLO), jobs=1)
    totals = [cell for cell in report["cells"] if cell["column"] == "all"]
    assert (report["options"]["players"], sum(cell["games"] for cell in totals)) == (2, 3)


def test_a_forecast_gives_the_automa_its_chance():
    state = warcourt.new_game("scythe", seed=0, **SOLO)
    found = bot_kit("scythe").adviser.chances(state)
    assert (sum(found), min(found) > 0) == (pytest.approx(1), True)
