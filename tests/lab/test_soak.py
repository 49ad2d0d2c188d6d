import json

import pytest

import warcourt
from tests.lab.commands import WARCOURT, run
from tests.laws.variants import every_game


@every_game
@pytest.mark.parametrize(("bot", "games"), [("random", 60), ("easy", 21)])
def test_a_slice_of_the_soak(name, bot, games, tmp_path):
    flags = [f"--games={games}", f"--bot={bot}", "--examine=1", "--jobs=1", "--json"]
    report = json.loads(run([*WARCOURT, "soak", name, *flags], tmp_path).stdout)
    assert report["breaches"] == []
    assert report["games"] == sum(report["endings"].values()) == games
    assert len(report["never"]["checklist"]) < len(list(warcourt.game(name).checklist())) / 2


def test_it_lists_what_never_occurred(tmp_path):
    printed = run(
        [*WARCOURT, "soak", "voltrine", "--games=3", "-o", "heroes=false"], tmp_path
    ).stdout
    kinds, checklist = printed.splitlines()[2:4]
    assert "create_hero" in kinds
    assert "end_turn" not in kinds
    assert "ended:hero_defeated" in checklist
    assert "paid:draw" not in checklist
