"""A game from another package, really installed, gets the whole lab."""

import json
import sys

import pytest

from tests.lab.commands import ROOT, WARCOURT, run

ADAPTERS = """
import pyspiel, warcourt, warcourt.lab.openspiel
from pettingzoo.test import api_test
from warcourt.lab.laws import check_game
from warcourt.lab.pettingzoo import env
from warcourt.lab.vector import VectorEnv

check_game("tricks")
api_test(env("tricks", players=3))
pyspiel.random_sim_test(pyspiel.load_game("warcourt_tricks(players=3)"), 3, True, False)
games = VectorEnv("tricks", 2)
seen = games.step(games.reset().masks.argmax(axis=1)).observations[1]
assert max(abs(seen - games.states[1].observe(games.states[1].player))) < 1e-6
print(warcourt.game_names())
"""
ITS_OWN_BOTS = """
import warcourt
from warcourt.bots.catalogue import bot_kit

kit, state = bot_kit("tricks"), warcourt.new_game("tricks", seed=1)
assert warcourt.make_bot("greedy").choose(state) == max(state.legal_actions())
assert kit.adviser.advise(state, 0, 0.01)[0][0] in state.legal_actions()
print(list(kit.levels), sum(kit.adviser.chances(state)))
"""
BREAKS_A_LAW = """
from tests.laws.broken_games import LosesACard, game_of
GAME = game_of(LosesACard)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Apart from the environment, so that the other tests meet only the built-in games."""
    folder = tmp_path_factory.mktemp("site")
    flags = ["--offline", "--no-build-isolation", "--python", sys.executable, "--target", folder]
    run([sys.executable, "-m", "uv", "pip", "install", *flags, ROOT / "examples/tricks"], folder)
    return folder


def test_it_gets_the_laws_and_both_adapters(site, tmp_path):
    printed = run([sys.executable, "-c", ADAPTERS], tmp_path, site).stdout
    assert printed.splitlines()[-1] == "['scythe', 'voltrine', 'tricks']"


def test_it_gets_the_arena_and_both_searches(site, tmp_path):
    bots = ["medium", "openspiel-ismcts", "greedy"]
    flags = ["--games=12", "--effort=0.2", "--jobs=1", "--json"]
    report = json.loads(run([*WARCOURT, "arena", "tricks", *bots, *flags], tmp_path, site).stdout)
    assert (report["endings"], report["forfeits"]) == ({"last_trick": 12}, [])


def test_it_registers_bots_hints_and_chances_of_its_own(site, tmp_path):
    printed = run([sys.executable, "-c", ITS_OWN_BOTS], tmp_path, site).stdout
    assert printed.strip() == "['random', 'greedy', 'medium', 'hard'] 1.0"


def test_it_gets_a_study_by_seat(site, tmp_path):
    command = [*WARCOURT, "study", "tricks", "--bot=random", "--games=20", "--jobs=1"]
    assert run(command, tmp_path, site).stdout.splitlines()[2].split() == ["seat", "2", "all"]


def test_the_soak_fails_on_a_broken_game_and_says_how_to_see_it(site, tmp_path):
    (tmp_path / "warcourt_tricks.py").write_text(BREAKS_A_LAW)
    command = [*WARCOURT, "soak", "tricks", "--games=2", "--seed=7", "--examine=0", "--jobs=1"]
    printed = run(command, tmp_path, tmp_path, site, code=1).stdout
    assert "BROKEN law 6" in printed
    assert "2 games broke a law. To see the first again, add --seed 7 --games 1." in printed
