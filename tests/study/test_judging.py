"""How a turn's verdict follows from what an adviser says, and that luck is kept out of it."""

from dataclasses import replace

import pytest

import warcourt
from benchmarks.review import idle_actions
from warcourt.bots.catalogue import bot_kit
from warcourt.bots.kit import Comparison, RatedTurn
from warcourt.bots.play import steps
from warcourt.hall.study.review import judging
from warcourt.hall.study.review.players import sum_up

EFFORT = 0.02


def judged_by(monkeypatch, *looks):
    """An idle turn's verdict, if each look gives its best chance, played chance and doubt."""
    state, left, seeds = warcourt.new_game("scythe", seed=1), list(looks), []

    def compare(_state, played, seed, _effort):
        best, chance, doubt = left.pop(0)
        seeds.append(seed)
        return Comparison(len(played), chance, RatedTurn(played[:1], best, {"code": "x"}), doubt)

    adviser = replace(bot_kit("scythe").adviser, compare=compare)
    monkeypatch.setattr(judging, "_adviser", lambda _: adviser)
    verdict, _ = judging.judge(judging.replayed(0, state, idle_actions(state)), EFFORT)
    assert not left
    assert len(set(seeds)) == len(seeds)
    return verdict["loss"], verdict["mistake"]


@pytest.mark.parametrize(
    ("looks", "verdict"),
    [
        ([(0.5, 0.48, 0.0)], (2.0, False)),
        ([(0.5, 0.53, 0.0)], (0.0, False)),
        ([(0.5, 0.3, 0.0), (0.5, 0.49, 0.0)], (1.0, False)),
        ([(0.5, 0.48, 0.05), (0.55, 0.43, 0.01)], (12.0, True)),
        ([(0.5, 0.3, 0.0), (0.55, 0.43, 0.06)], (12.0, False)),
        ([(0.5, 0.44, 0.0), (0.5, 0.44, 0.0)], (6.0, False)),
        ([(1.0, 0.94, 0.0), (1.0, 0.94, 0.0)], (6.0, True)),
        ([(0.97, 0.93, 0.0), (0.97, 0.93, 0.0)], (4.0, False)),
    ],
)
def test_only_a_long_look_beyond_doubt_finds_a_mistake(monkeypatch, looks, verdict):
    assert judged_by(monkeypatch, *looks) == verdict


def blind_attack():
    """A state and an attack in it that hits in one world and misses in another."""
    for seed in range(20):
        state = warcourt.new_game("voltrine", seed=seed)
        before = state.clone()
        for _, action, _ in steps(state, [warcourt.make_bot("easy", seed)] * 2, seed):
            if state.action_name(action).startswith("attack"):
                worlds = {}
                for deal in range(40):
                    world = before.sample(before.player, deal)
                    after = world.clone()
                    after.apply(action)
                    worlds[after.scores()[before.player]] = world
                if len(worlds) == 2:
                    return worlds[min(worlds)], worlds[max(worlds)], state.action_name(action)
            before = state.clone()
    raise AssertionError("no attack on a hidden protagonist")


def test_a_hit_and_a_miss_lose_the_same_and_differ_in_luck():
    missing, hitting, attack = blind_attack()
    verdicts = []
    for world in (missing, hitting):
        turn = judging.replayed(0, world, [attack])
        # The last action of a turn brings no luck, so the turn is given one more step.
        turn = judging.Stretch(0, [*turn.states, turn.states[-1]], [attack, None])
        verdicts.append(judging.judge(turn, 0.1)[0])
    miss, hit = verdicts
    assert (miss["loss"], miss["mistake"]) == (hit["loss"], hit["mistake"])
    assert hit["luck"] > miss["luck"]


def test_accuracy_counts_a_turn_by_how_open_the_game_was():
    def turn(chance, loss):
        return {"seat": 0, "chance": chance, "loss": loss, "mistake": loss > 8, "luck": 1.5}

    lost_early = [turn(0.55, 30), *[turn(0.001, 0)] * 10, turn(None, 0)]
    player, absent = sum_up(lost_early, 2)
    assert player["accuracy"] < 30
    assert (player["mistakes"], player["luck"]) == (1, 18)
    assert absent == {"accuracy": None, "mistakes": 0, "luck": 0}
    assert sum_up([turn(0.5, 0)], 1)[0]["accuracy"] == 100
