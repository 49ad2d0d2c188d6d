"""The bots as players, advisers and reviewers."""

import random
from importlib.resources import files
from pathlib import Path

import pytest

import warcourt
from tests.games.voltrine.playouts import some_states
from tests.games.voltrine.scenes import opening, table
from tests.games.voltrine.twins import twin
from warcourt.bots.voltrine import advise, chances
from warcourt.lab.training.course import Lesson, course_for

EFFORT = 0.01
EXPERT_EFFORT = 0.02


def quick(name, seed=0):
    return warcourt.make_bot(name, seed, effort=EXPERT_EFFORT if name == "expert" else EFFORT)


def score(name, rival, games):
    total = 0
    for game in range(games):
        state = warcourt.new_game("voltrine", seed=game // 2, heroes=game % 4 > 1)
        bots = [quick(bot, game) for bot in (name, rival)]
        result = warcourt.play(state, bots[::-1] if game % 2 else bots, game)
        total += result.winners == [game % 2]
    return total / games


@pytest.mark.parametrize(
    ("name", "rival", "share"),
    [
        ("easy", "random", 0.9),
        ("medium", "easy", 0.65),
        ("hard", "easy", 0.8),
        ("expert", "medium", 0.6),
    ],
)
def test_each_bot_beats_a_weaker_one(name, rival, share):
    assert score(name, rival, 12) >= share


def test_easy_spies_crafts_and_reacts():
    kinds = set()
    for seed in range(6):
        state, log = warcourt.new_game("voltrine", seed=seed), []
        bot = warcourt.make_bot("easy", seed)
        while not state.is_over:
            state.apply(bot.choose(state.sample(state.player, len(log))), log)
        kinds |= {"reacted" if event.fields.get("reaction") else event.kind for event in log}
    assert {"spied", "crafted", "equipped", "reacted"} <= kinds


@pytest.mark.parametrize("name", ["easy", "medium", "hard", "expert"])
def test_a_new_bot_answers_any_decision_alike_in_any_world(name):
    """So nothing that a bot does rests on what its sample happened to show."""
    chooser = random.Random(3)
    for state in some_states(games=10, share=0.05):
        if not state.is_over:
            other = warcourt.from_position(twin(state.to_position(), state.player, chooser))
            one, two = (quick(name, 1).choose(w) for w in (state, other))
            assert one == two
            assert one in state.legal_actions()


def test_a_bot_drops_its_plan_when_the_table_changes():
    bot = quick("hard")
    t = table({"backstage": "2 14"}, {"court": "15!"}).conspire()
    assert bot.choose(t.state.sample(0, 1)) == bot.choose(t.state.sample(0, 2))


def test_advice_can_be_played_and_has_a_documented_reason():
    codes = set()
    for state in some_states(games=10, share=0.05):
        if not state.is_over:
            actions, reason = advise(state.sample(state.player, 1), 2, EXPERT_EFFORT)
            seat = state.player
            for action in actions:
                assert state.player == seat
                state.apply(action)
            codes.add(reason["code"])
    text = (Path(__file__).parents[3] / "docs/voltrine-bots.md").read_text(encoding="utf-8")
    assert len(codes) > 8
    assert all(f"| `{code}` |" in text for code in codes)


def test_advice_names_a_win_and_the_odds_of_an_attack():
    t = table({"backstage": "9"}, {"court": "8^"}).conspire()
    assert advise(t.state, 0, EXPERT_EFFORT) == (
        [t.state.action_id("attack:backstage1:court1")],
        {"code": "win"},
    )
    t = table({"court": "1 2", "backstage": "9", "tokens": 0}, {"court": "8^ 3^", "losses": 2})
    t.play("end_turn reorder arrange_court:213 end_turn").conspire()
    reason = advise(t.state, 0, EXPERT_EFFORT)[1]
    assert (reason["code"], reason["chance"]) == ("attack", 50)


def test_there_is_no_advice_once_the_game_is_over():
    with pytest.raises(warcourt.IllegalActionError, match="over"):
        advise(table(turn=200).play("end_turn").state, 0, EXPERT_EFFORT)


def test_chances_follow_the_game():
    starts = opening("1 5 9", "2 6 10").play("pick:hand1 pick:hand1")
    assert 0.5 < chances(starts.state)[0] < 0.8
    strong = {"court": "1 2 3", "walls": "4^ 5^", "backstage": "9", "bonus": 3}
    ahead = chances(table(strong, {"court": "8^", "losses": 2, "bonus": 0}).state)
    assert ahead[0] > 0.85
    assert sum(ahead) == pytest.approx(1)
    won = table({"backstage": "9"}, {"court": "8^"}).conspire("attack:backstage1:court1")
    assert chances(won.state) == [1, 0]
    assert chances(table(turn=200).play("end_turn").state) == [0.5, 0.5]


@pytest.mark.parametrize("trained", [False, True])
def test_self_play_gives_the_trainer_whole_rows_and_opposite_results(trained):
    weights = files("warcourt.bots.voltrine").joinpath("value.bin").read_bytes()
    course = course_for("voltrine")
    one, other = course.play(Lesson("voltrine", [4], weights if trained else None, 0)).episodes
    assert len(one.rows) == len(other.rows) > 0
    assert len(one.rows) % len(course.layout()) == 0
    assert one.result[0] + other.result[0] == 1
