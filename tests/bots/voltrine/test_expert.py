"""What only `expert` does: it reads its rival, bluffs, wears Masks and keeps one tree a turn."""

import random

import numpy as np
import pytest

import warcourt
from benchmarks import voltrine_exploiter
from tests.games.voltrine.playouts import some_states
from tests.games.voltrine.rewritten import run_rewritten
from tests.games.voltrine.scenes import table
from tests.games.voltrine.twins import twin
from warcourt.bots.play import steps
from warcourt.bots.voltrine import advise
from warcourt.bots.voltrine.advice import reason_for
from warcourt.bots.voltrine.expert import Expert
from warcourt.bots.voltrine.judge import Judge
from warcourt.bots.voltrine.lines import line_from
from warcourt.bots.voltrine.planner import Planner
from warcourt.bots.voltrine.players import shipped_weights
from warcourt.bots.voltrine.tells import ROLES, TRAITS, USUAL_TELLS, Watcher
from warcourt.bots.voltrine.tree import Branch, Node, sight_key
from warcourt.core.rng import seeded
from warcourt.games.voltrine.components.cards import value_of
from warcourt.games.voltrine.components.places import BACKSTAGE

NO_TELLS = [0.0] * len(USUAL_TELLS)
OPEN_TURN = {"court": "1^ 5", "hand": "3 7 12", "backstage": "9^", "bonus": 3}


def judge_and_expert(nodes, seed=0):
    judge = Judge(shipped_weights())
    return judge, Expert(judge, seeded(seed), nodes, USUAL_TELLS)


def reason(t, name):
    return reason_for(t.state.duel, line_from(t.state.duel).push(t.state.action_id(name)))["code"]


def test_a_conspirator_is_suspected_of_beating_what_it_was_sent_against():
    duel = table({"backstage": "2"}, {"court": "8^"}).play("conspire").state.duel

    def share_of_nines(tells):
        watcher, rng = Watcher(duel, 1), seeded(1)
        values = [value_of(watcher.deal(tells, rng).at(0, BACKSTAGE)) for _ in range(600)]
        return values.count(9) / len(values)

    assert share_of_nines(NO_TELLS) == pytest.approx(2 / 29, abs=0.03)
    assert share_of_nines(USUAL_TELLS) > 1.5 * 2 / 29


def test_a_node_stands_for_what_its_seat_sees_and_no_more():
    chooser, keys = random.Random(2), {}
    for state in some_states(games=6, share=0.2):
        if not state.is_over:
            other = warcourt.from_position(twin(state.to_position(), state.player, chooser))
            assert sight_key(other.duel) == sight_key(state.duel)
            legal = keys.setdefault(sight_key(state.duel), state.legal_actions())
            assert legal == state.legal_actions()
    one, two, three = (table(gardens=text).state.duel for text in ("3 7", "7 3", "3 8"))
    assert sight_key(one) == sight_key(two) != sight_key(three)


def test_a_branch_is_worth_what_its_nodes_are_now_less_its_luck():
    branch, hit, miss = Branch(line_from(table().state.duel)), Node(True), Node(True)
    hit.value, miss.value = 0.9, 0.3
    branch.note_node(hit, 0.3)
    assert branch.value == pytest.approx(0.6)
    hit.value = 1.0
    branch.note_node(miss, -0.3)
    assert branch.value == pytest.approx(0.65)


def test_what_a_turn_has_found_out_is_not_searched_again():
    duel = table(OPEN_TURN, {"court": "8^ 4"}, gardens="2 10").state.duel
    judge, expert = judge_and_expert(2000)
    expert.best_line(duel)
    first = judge.nodes
    expert.best_line(duel)
    assert judge.nodes - first < first / 2


def test_a_turn_keeps_to_six_budgets_however_many_decisions_it_has():
    duel = table(OPEN_TURN, {"court": "8^ 4"}, gardens="2 10").state.duel
    judge, expert = judge_and_expert(2000)
    for _ in range(80):
        expert.best_line(duel)
    assert 4 * 2000 < judge.nodes < 6 * 2000 + 300


def test_it_varies_its_play_in_one_position():
    state = table(OPEN_TURN, {"court": "4 6"}).state
    assert len({tuple(advise(state, seed, 0.02)[0]) for seed in range(8)}) > 1


def test_only_harmless_hidden_conspirators_make_a_bluff():
    rival = {"court": "8^", "bonus": 1}
    assert reason(table({"backstage": "1 2"}, rival), "conspire") == "bluff"
    assert reason(table({"backstage": "1 9"}, rival), "conspire") == "threaten"
    assert reason(table({"backstage": "1^ 2^"}, rival), "conspire") == "threaten"
    helpless = rival | {"bonus": 0, "decrees_used": ["peace_treaty"]}
    assert reason(table({"backstage": "1 2"}, helpless), "conspire") == "threaten"


def test_it_bluffs_a_rival_whose_only_answer_is_the_treaty():
    """Its Court is face up, so a Reorder has nothing to hide."""
    own = {"court": "3^ 5^ 12^", "backstage": "1 2", "bonus": 0, "tokens": 0}
    state = table(own, {"court": "8^", "bonus": 0}).state
    for seed in range(3):
        assert advise(state, seed, 0.4) == ([state.action_id("conspire")], {"code": "bluff"})


def test_it_masks_the_protagonist_that_a_token_would_give_away():
    own = {"court": "5", "hand": "3 9 12", "reserve": ["mask"], "bonus": 0, "tokens": 0}
    poisons = ["poison+2", "poison-1", "poison-2"]
    rival = {"court": "2!", "backstage": "7^", "reserve": poisons, "bonus": 0}
    state = table(own | {"decrees_used": ["peace_treaty"]}, rival, main_action=False).state
    assert advise(state, 0, 0.2) == ([state.action_id("equip:mask:court1")], {"code": "mask"})


def mask_lines(t, wily=True):
    lines = Planner(Judge(shipped_weights()), seeded(0), 1, wily).lines(t.state.duel)
    names = [t.state.action_name(line.actions[0]) for line in lines]
    return [name for name in names if "mask" in name]


def test_a_mask_is_weighed_for_a_secret_that_the_rival_could_turn_up():
    own = {"court": "3^ 5", "backstage": "1"}
    assert mask_lines(table(own).conspire()) == ["craft:backstage1:mask"]
    assert mask_lines(table(own | {"reserve": ["mask"]})) == ["equip:mask:court2"]
    assert mask_lines(table(own).conspire(), wily=False) == []
    assert mask_lines(table(own | {"court": "3^ 5!"}).conspire()) == []
    assert mask_lines(table(own, {"tokens": 0, "decrees_used": ["infiltration"]}).conspire()) == []
    assert reason(table(own).conspire(), "craft:backstage1:mask") == "mask"


def test_a_hidden_hero_is_expected_to_step_in_only_when_that_pays():
    t = table({"backstage": "10^ 2 14"}, {"court": "9 3", "hero": "1"}).conspire()
    attack = t.state.action_id("attack:backstage1:court1")

    def worth(wily):
        lines = Planner(Judge(shipped_weights()), seeded(0), 1, wily).lines(t.state.duel)
        return next(line.value for line in lines if list(line.actions) == [attack])

    assert worth(wily=True) < worth(wily=False)


def opening_moves():
    state = warcourt.new_game("voltrine", seed=3, heroes=True, max_turns=3)
    bots = [warcourt.make_bot("expert", seat, effort=0.008) for seat in range(2)]
    return [action for _, action, _ in steps(state, bots)]


def test_it_plays_alike_compiled_and_from_source(tmp_path):
    assert run_rewritten(tmp_path, opening_moves, {}) == opening_moves()


def test_the_exploiter_learns_that_easy_sends_killers_backstage():
    blank = np.zeros(len(USUAL_TELLS))
    dossier = voltrine_exploiter.watch("easy", 0.0001, blank, range(40))
    tells = voltrine_exploiter.fit(np.concatenate(dossier.line_ups))
    assert tells[ROLES.index("conspiring") * len(TRAITS) + TRAITS.index("beats")] > 0
    assert voltrine_exploiter.bits_given_away(dossier.line_ups, tells)[0] > 0
