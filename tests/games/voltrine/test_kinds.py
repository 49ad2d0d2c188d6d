"""The numbers of kinds and the order of ids mean nothing, and an unknown kind is never guessed."""

import json
import random
import re
from functools import partial

import pytest

import warcourt
from tests.games.voltrine.rewritten import run_rewritten
from tests.games.voltrine.scenes import table
from warcourt.bots.voltrine import advise
from warcourt.bots.voltrine.easy import easy_action
from warcourt.bots.voltrine.players import medium_style, search_with
from warcourt.core.rng import seeded
from warcourt.core.vector import Vector
from warcourt.games.voltrine.codec.coherence import incoherence
from warcourt.games.voltrine.codec.observation import write_observation
from warcourt.games.voltrine.explain.preview import preview_of
from warcourt.games.voltrine.explain.refusals import refusal_code
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.rules.flow import step
from warcourt.games.voltrine.rules.legal import legal_answers

UNKNOWN = 99


def _shuffled_numbers(text):
    """Deals the numbers of a module's kinds, which count up from 0, out again."""
    constant = re.compile(r"^(?!TO_GARDENS)(\w+: Final = )\d+", re.MULTILINE)
    count = len(constant.findall(text))
    numbers = random.Random(1).sample(range(count), count)
    return constant.sub(lambda found: f"{found[1]}{numbers.pop()}", text)


def _reversed_families(text):
    """Declares the last family first, and splits Deploy so that a part of it comes last."""
    lines = text.splitlines(keepends=True)
    rows = [row for row, line in enumerate(lines) if "ACTIONS.declare(" in line]
    lines[rows[0] : rows[-1] + 1] = [
        *[lines[row].replace("hand, field", "hand, field[::2]") for row in reversed(rows)],
        '    ACTIONS.declare(DEPLOY, "deploy", hand, field[1::2])\n',
    ]
    return "".join(lines)


def _playouts(seeds):
    """Each decision of games that go by names alone, with the name of the action chosen."""
    for seed in seeds:
        chooser = random.Random(seed)
        state = warcourt.new_game("voltrine", seed=seed, heroes=True, max_turns=30)
        while not state.is_over:
            kinds = {}
            for name in sorted(map(state.action_name, state.legal_actions())):
                kinds.setdefault(name.partition(":")[0], []).append(name)
            name = chooser.choice(chooser.choice(list(kinds.values())))
            yield state, name
            state.apply(state.action_id(name))


def story():
    """Menus, previews, refusals, positions and observations, with no id among them."""
    told, chooser, names = [], random.Random(0), sorted(ACTIONS.names)
    for index, (state, name) in enumerate(_playouts(range(8))):
        menu = state.legal_actions()
        assert menu == sorted(set(menu))
        told.append([name, sorted(map(state.action_name, menu))])
        if index % 10 == 0:
            tried = [name, *chooser.sample(names, 20)]
            told.append([state.explain(state.action_id(each)) for each in tried])
            told.append([warcourt.from_position(state.to_position()).view(0), state.observe(0)])
    return told


def story_with_bots():
    """Bots break ties by the order of a menu, so this may depend on ids, but not on kinds."""
    told, met = story(), {}
    for state, _ in _playouts(range(8)):
        kind = state.view(None)["decision"]["kind"]
        met[kind] = met.get(kind, 0) + 1
        if met[kind] % 25 == 1:
            told.append([warcourt.make_bot("easy", 1).choose(state), advise(state, 1, 0.0)])
    return told


def _as_json(value):
    return json.loads(json.dumps(value))


def test_kinds_of_action_and_decision_can_be_numbered_in_any_order(tmp_path):
    rewrites = dict.fromkeys(["model/actions.py", "model/decisions.py"], _shuffled_numbers)
    assert run_rewritten(tmp_path, story_with_bots, rewrites) == _as_json(story_with_bots())


def test_families_can_be_declared_in_any_order_and_menus_still_ascend(tmp_path):
    rewrites = {"model/actions.py": _reversed_families}
    assert run_rewritten(tmp_path, story, rewrites) == _as_json(story())


def complaints_about_a_bribe():
    duel, bribe, complaints = table({"court": "1 2"}).state.duel, ACTIONS.id("bribe"), []
    for handle in (step, preview_of, refusal_code):
        with pytest.raises(NotImplementedError) as raised:
            handle(duel.copy(), bribe)
        complaints.append(str(raised.value))
    # Once it is on the menu, a bot must not pass over it in silence.
    with pytest.raises(NotImplementedError) as raised:
        search_with(0, medium_style(1)).best_line(duel)
    return [*complaints, str(raised.value)]


def test_an_appended_kind_of_action_is_taken_for_no_other(tmp_path):
    offered = "    menu.add(act.END_TURN)\n"
    rewrites = {
        "model/actions.py": lambda text: f'{text}ACTIONS.declare({UNKNOWN}, "bribe")\n',
        "rules/legal.py": lambda text: text.replace(offered, f"{offered}    menu.add({UNKNOWN})\n"),
    }
    complaint = f"nothing here handles an action of kind {UNKNOWN}"
    assert run_rewritten(tmp_path, complaints_about_a_bribe, rewrites) == [complaint] * 4


@pytest.mark.parametrize(
    "handle",
    [
        legal_answers,
        incoherence,
        partial(refusal_code, action=0),
        partial(write_observation, Vector(), seat=0),
        partial(easy_action, rng=seeded(0)),
        lambda duel: search_with(0, medium_style(1)).best_line(duel),
    ],
)
def test_an_unknown_kind_of_decision_is_taken_for_no_other(handle):
    duel = table().state.duel
    duel.decision = UNKNOWN
    with pytest.raises(NotImplementedError, match=f"a decision of kind {UNKNOWN}"):
        handle(duel)
