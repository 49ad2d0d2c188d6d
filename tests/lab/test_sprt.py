"""The figures over whole deals: the margin, and the sequential test."""

import json
from random import Random

import pytest
from scipy.stats import ttest_1samp

from benchmarks.sprt_errors import errors, margins, pairs
from tests.lab.commands import WARCOURT, run, timeless
from warcourt import OptionError
from warcourt.lab.arena import Match, Sprt, run_match
from warcourt.lab.intervals import mean_interval
from warcourt.lab.jobs import Workers
from warcourt.lab.runs import Journal


@pytest.mark.parametrize("count", [2, 3, 6, 7, 12, 200])
def test_a_means_interval_is_students(count):
    dice = Random(count)
    samples = [dice.gauss(3, 10) for _ in range(count)]
    expected = ttest_1samp(samples, 0).confidence_interval()
    assert mean_interval(samples)[1:] == pytest.approx(expected, abs=0.02)


def test_the_margin_is_over_whole_deals_so_that_their_luck_cancels(tmp_path):
    match = Match("scythe", ["easy", "random"], games=7, options={"max_rounds": 1})
    outcomes = [match.play(index) for index in range(7)]
    for outcome in outcomes:
        luck = 50 * (outcome["index"] // 2)
        outcome["scores"] = [
            luck * seat + 3 * (x == "easy") for seat, x in enumerate(outcome["bots"])
        ]
    bots = match.report(outcomes, tmp_path)["bots"]
    found = [(bot["margin"], bot["margin_low"], bot["margin_high"]) for bot in bots]
    assert found == [(3, 3, 3), (-3, -3, -3)]


def test_one_against_three_is_measured_against_their_mean_and_a_fair_share(tmp_path):
    options = {"players": 4, "max_rounds": 3}
    match = Match("scythe", ["easy", "random"], games=4, options=options, sprt=Sprt())
    report = run_match(match, jobs=1)
    easy, others = report["bots"]
    assert easy["margin"] == pytest.approx(easy["mean_score"] - others["mean_score"], abs=0.02)
    test = report["sprt"]
    assert (test["low"], test["high"], test["deals"], test["verdict"]) == (0.25, 0.3, 1, None)
    alone = run_match(Match("scythe", ["random"], games=1, options=options), jobs=1)
    assert (alone["bots"][0]["margin"], alone["sprt"]) == (None, None)


@pytest.mark.parametrize(
    ("test", "deal"),
    [
        (Sprt("wins", 0.5, 0.65), pairs(0.5)),
        (Sprt("wins", 0.85, 0.95), pairs(0.08)),
        (Sprt("margin", 0, 2), margins(10)),
    ],
    ids=["even", "lopsided", "margin"],
)
def test_each_error_is_made_about_once_in_twenty(test, deal):
    false_passes, false_fails, _ = errors(test, deal, runs=300)
    # 5% of 300, give or take three standard errors.
    assert 0.012 < false_passes < 0.088
    assert 0.012 < false_fails < 0.088


def test_the_verdict_does_not_depend_on_which_games_finish_first(tmp_path):
    match = Match("voltrine", ["random", "easy"], games=60, sprt=Sprt("wins", 0.3, 0.5))
    report = run_match(match, jobs=1)
    assert report["sprt"]["verdict"] == "fail"
    assert report["games"] == 2 * report["sprt"]["deals"] < 60
    outcomes = [match.play(index) for index in range(report["games"] + 5)]
    trial = match.trial()
    for outcome in outcomes[:0:-1]:
        trial.add(outcome)
    assert trial.games == 0
    trial.add(outcomes[0])
    assert trial.to_json() == report["sprt"]
    assert timeless(match.report(outcomes, tmp_path)) == timeless(report)


def test_a_bot_that_forfeits_fails_a_test_on_margin_though_its_scores_are_even(tmp_path):
    def tested(*bots):
        match = Match("scythe", bots, games=80, sprt=Sprt("margin", -2, 0))
        return run_match(match, jobs=1, folder=tmp_path)["sprt"]

    broken = "builtins:object"
    test = tested(broken, "random")
    assert (test["verdict"], test["deals"], test["failed_by_forfeit"]) == ("fail", 1, True)
    assert not tested("random", broken)["failed_by_forfeit"]
    command = ["arena", "scythe", broken, "random", "--jobs=1", "--sprt-margin", "-2", "0"]
    assert f"failed: {broken} forfeited a game" in run([*WARCOURT, *command], tmp_path).stdout


def test_a_pass_against_a_bot_that_forfeits_comes_with_a_warning(tmp_path):
    command = ["arena", "voltrine", "random", "builtins:object", "--jobs=1", "--sprt"]
    verdict, warning = run([*WARCOURT, *command], tmp_path).stdout.splitlines()[-2:]
    assert "passed: random has a win rate that is nearer 55.0% than 50.0%" in verdict
    assert "forfeited" in warning


def test_the_command_resumes_a_test_and_stops_at_its_verdict(tmp_path):
    match = Match("voltrine", ["easy", "random"], games=20_000, sprt=Sprt())
    journal = Journal(match, tmp_path / "warcourt-runs")
    for _ in zip(range(9), journal.extend(Workers(1), done=[]), strict=False):
        pass
    command = [*WARCOURT, "arena", "voltrine", "easy", "random", "--jobs=2"]
    done = run([*command, "--sprt", "--json"], tmp_path)
    assert "Resuming after 9 of 20000 games" in done.stderr
    assert timeless(json.loads(done.stdout)) == timeless(run_match(match, jobs=1))
    assert json.loads(done.stdout)["sprt"]["verdict"] == "pass"
    assert not journal.path.exists()
    printed = run(
        [*command[:-1], "--jobs=1", "--sprt-margin", "-1", "1", "--games=4"], tmp_path
    ).stdout
    assert "is undecided between a margin of -1 and +1 (2 deals, " in printed


@pytest.mark.parametrize(
    ("bots", "test", "options", "complaint"),
    [
        (["easy"], Sprt(), {}, "two different bots"),
        (["easy", "hard", "random"], Sprt(), {}, "two different bots"),
        (["easy", "hard"], Sprt(), {"automa": "autometta"}, "that play each other"),
        (["easy", "hard"], True, {}, "sprt is a test, such as"),
        (["easy", "hard"], Sprt("elo"), {}, "on wins or margin, not 'elo'"),
        (["easy", "hard"], Sprt("margin"), {}, "needs a high bound"),
        (["easy", "hard"], Sprt("wins", 50, 55), {}, "between 0 and 1: not 50 and 55"),
        (["easy", "hard"], Sprt("margin", 2, 2), {}, "a low bound and a higher one"),
        (["easy", "hard"], Sprt("margin", 0, float("nan")), {}, "a low bound and a higher one"),
    ],
)
def test_a_bad_test_is_refused(bots, test, options, complaint):
    with pytest.raises(OptionError, match=complaint):
        Match("scythe", bots, options=options, sprt=test)
