import json
import os
import signal
import subprocess
import time
from collections import Counter
from pathlib import Path

import pytest
from scipy.stats import binomtest

from tests.lab.commands import WARCOURT, environment, run, timeless
from warcourt import OptionError
from warcourt.core.record import read_record
from warcourt.lab.arena import Match, run_match
from warcourt.lab.intervals import win_rate
from warcourt.lab.jobs import Workers
from warcourt.lab.runs import Journal

SHORT = {"max_turns": 6}


def test_every_bot_takes_every_seat_of_a_deal():
    match = Match("scythe", ["easy", "random"], options={"players": 3})
    deals, seatings = zip(*map(match.seating, range(6)), strict=True)
    assert list(Counter(deals).values()) == [3, 3]
    assert [seating.index("easy") for seating in seatings] == [0, 2, 1, 0, 2, 1]


def test_a_bot_that_fills_every_seat_gets_a_new_deal_each_game():
    match = Match("scythe", ["random"], options={"players": 4})
    assert len({match.seating(index)[0] for index in range(8)}) == 8


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (7, 10), (150, 200), (200, 200)])
def test_the_interval_is_wilsons(wins, games):
    expected = binomtest(wins, games).proportion_ci(method="wilson")
    rate = win_rate(wins, games)
    assert (rate["low"], rate["high"]) == pytest.approx(expected, abs=1e-4)


def test_a_seed_reproduces_a_match_on_any_number_of_cores():
    def report(seed, jobs):
        return timeless(run_match(Match("voltrine", ["easy", "random"], 8, seed), jobs=jobs))

    alone = report(1, jobs=1)
    assert alone == report(1, jobs=2)
    assert alone["mean_decisions"] != report(2, jobs=1)["mean_decisions"]
    assert alone["bots"][0]["wins"] > alone["bots"][1]["wins"] == 8 - alone["bots"][0]["wins"]


def test_a_draw_counts_half():
    report = run_match(
        Match("voltrine", ["random", "random@2"], 4, options={"max_turns": 1}), jobs=1
    )
    assert report["draws"] == 4
    assert [bot["win_rate"] for bot in report["bots"]] == [0.5, 0.5]


@pytest.mark.parametrize(
    ("bot", "reason", "detail"),
    [
        ("Raises", "error", "RuntimeError: out of ideas"),
        ("Exits", "error", "SystemExit: 3"),
        ("Deaf", "error", "too loud"),
        ("stillborn", "error", "no weights"),
        ("Illegal", "illegal", "answered 3: "),
        ("Wordy", "illegal", "answered 'pick:hand1': an action is an integer"),
    ],
)
def test_a_faulty_bot_forfeits_and_the_record_is_saved(bot, reason, detail, tmp_path, capsys):
    match = Match("voltrine", [f"tests.lab.bots:{bot}", "random"], games=2)
    report = run_match(match, jobs=1, folder=tmp_path)
    assert [(bot["wins"], bot["forfeits"]) for bot in report["bots"]] == [(0, 2), (2, 0)]
    assert capsys.readouterr().out == ""
    for seat, foul in enumerate(report["forfeits"]):
        assert (foul["seat"], foul["reason"]) == (seat, reason)
        assert detail in foul["detail"]
        assert read_record(Path(foul["record"]).read_bytes()).result.winners == [1 - seat]


def test_a_larger_game_goes_on_after_a_forfeit(tmp_path):
    bots = ["tests.lab.bots:Raises", "random", "random"]
    match = Match("scythe", bots, games=1, options={"max_rounds": 2})
    report = run_match(match, jobs=1, folder=tmp_path)
    assert report["endings"] == {"round_limit": 1}
    assert read_record(Path(report["forfeits"][0]["record"]).read_bytes()).result.ranks[0] == 3


@pytest.mark.parametrize(
    ("bots", "more", "complaint"),
    [
        (["easy", "wizard"], {}, "no bot 'wizard': use random, easy"),
        (["easy", "nowhere:make"], {}, "cannot load 'nowhere:make': ModuleNotFoundError"),
        (["easy", "tests.lab.bots:absent"], {}, "AttributeError"),
        (["easy", "tests.lab.bots:needy"], {}, "may ask only for `seed` and `effort`"),
        (["easy", "easy@lots"], {}, "the effort in 'easy@lots' is not a number"),
        (["easy", "easy@0"], {}, "effort is above 0"),
        (["easy"] * 3, {}, "3 bots do not fit the 2 seats of voltrine$"),
        (["exec:node", "bot.js", "easy"], {}, "put a command of several words in quotes"),
        (["easy", "play.py:Bot"], {}, "name the module, without its .py"),
        (["easy"] * 3, {"options": {"players": 2}}, "3 bots do not fit 2 seats"),
        (["easy"], {"games": 0}, "games is a number from 1"),
        ("easy", {}, "a list of at least one bot"),
    ],
)
def test_a_bad_match_is_refused_before_it_starts(bots, more, complaint):
    with pytest.raises(OptionError, match=complaint):
        Match("voltrine", bots, **more)


def test_a_line_cut_short_is_played_again(tmp_path):
    journal = Journal(Match("voltrine", ["random"], games=3, options=SHORT), tmp_path)
    list(journal.extend(Workers(1), done=[]))
    journal.path.write_bytes(journal.path.read_bytes()[:-9])
    assert [outcome["index"] for outcome in journal.extend(Workers(1), journal.read())] == [2]
    assert sorted(journal.read()) == [0, 1, 2]


def test_an_edited_bot_or_another_setting_resumes_nothing(tmp_path, monkeypatch):
    def journal(**settings):
        return Journal(Match("voltrine", ["edited:Bot"], **settings), tmp_path).path

    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "edited.py").write_text("class Bot: pass")
    first = journal()
    assert first == journal() != journal(seed=1)
    (tmp_path / "edited.py").write_text("class Bot: strength = 2")
    assert journal() != first


def test_a_match_depends_on_the_code_that_bots_of_every_game_share():
    files = {path.name for path in Match("voltrine", ["mcts", "medium"]).code()}
    assert {"mcts.py", "network.py", "ismcts.py", "rng.py"} <= files


def test_ctrl_c_reports_so_far_and_the_same_command_resumes(tmp_path):
    arguments = ["arena", "voltrine", "tests.lab.bots:waits", "random", "--games=8", "--json"]
    command = [*WARCOURT, *arguments, "--jobs=2", "-o", "max_turns=20"]
    (tmp_path / "gate").touch()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        env=environment(),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as match:
        started, deadline = tmp_path / "started", time.monotonic() + 120
        try:
            while not started.exists() or len(started.read_text()) < 4:
                assert match.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.02)
        finally:
            os.killpg(match.pid, signal.SIGINT)
        printed, complaints = match.communicate(timeout=120)
    played = json.loads(printed)["games"]
    assert match.returncode == 130
    assert f"Stopped after {played} of 8 games" in complaints
    assert "Traceback" not in complaints

    (tmp_path / "gate").unlink()
    started.unlink()
    resumed = run(command, tmp_path)
    assert len(started.read_text()) == 8 - played < 8
    assert not (tmp_path / "warcourt-runs").exists()
    unbroken = run(command, tmp_path)
    assert timeless(json.loads(resumed.stdout)) == timeless(json.loads(unbroken.stdout))


def test_the_table_shows_a_bot_from_the_working_folder(tmp_path):
    (tmp_path / "mine.py").write_text("class Bot:\n def choose(self, world): return -1\n")
    printed = run(
        [*WARCOURT, "arena", "voltrine", "mine:Bot", "easy", "--games=2"], tmp_path
    ).stdout
    row = next(line for line in printed.splitlines() if line.split()[:1] == ["easy"])
    assert row.split()[:7] == ["easy", "1", "2", "100.0%", "34.2%", "to", "100.0%"]
    assert "mine:Bot forfeited game 1: answered -1: ids run from 0" in printed
