"""`exec:COMMAND`. These run on Windows too: tests/platforms has them do so."""

import json
import os
import subprocess
import sys
from pathlib import Path
from queue import Empty, SimpleQueue

import pytest

import warcourt
from tests.lab.commands import ROOT, WARCOURT, environment, run
from warcourt import OptionError
from warcourt.core.record import read_record
from warcourt.lab.arena import Match, program, run_match
from warcourt.lab.runs import Journal


def seated(script, *arguments):
    return "exec:" + " ".join(f'"{word}"' for word in (sys.executable, ROOT / script, *arguments))


def unruly(*arguments):
    return seated("tests/lab/unruly_program.py", *arguments)


def one_game(bot, folder, **settings):
    match = Match("voltrine", [bot, "random"], games=1, options={"max_turns": 4}, **settings)
    return run_match(match, jobs=1, folder=folder)


def test_the_example_beats_random(tmp_path):
    match = Match("scythe", [seated("examples/json_lines_bot.py"), "random"], games=2)
    miser = run_match(match, jobs=1, folder=tmp_path)["bots"][0]
    assert (miser["wins"], miser["forfeits"]) == (2, 0)


@pytest.mark.parametrize(
    ("game", "options"), [("voltrine", {"max_turns": 8}), ("scythe", {"max_rounds": 3})]
)
def test_a_program_is_sent_what_its_seat_knows_and_no_more(game, options, tmp_path):
    match = Match(game, ["random", unruly("spy", tmp_path / "a@b") + "@0.25"], 1, options=options)
    match.records = True
    outcome = match.play(0)
    sent = [json.loads(line) for line in (tmp_path / "a@b").read_text().splitlines()]
    state, log, expected = warcourt.new_game(game, seed=outcome["deal"], **options), [], []
    settings = {"protocol": 1, "game": game, "seat": 1, "effort": 0.25, "time_limit": 30}
    for action in outcome["moves"]:
        if state.player == 1:
            actions = [state.action_name(legal) for legal in state.legal_actions()]
            knows = {"view": state.view(1), "events": [event.heard_by(1) for event in log]}
            seed = {"seed": sent[0]["seed"], "options": options}
            expected.append(settings | seed | knows | {"actions": actions})
            log = []
        state.apply(action, log)
    assert len(sent) > 5
    assert sent == expected
    assert sent[0]["seed"] != outcome["deal"] % 2**53


@pytest.mark.parametrize(
    ("manner", "reason", "detail"),
    [
        ("dead", "error", "ended with code 7 before it answered"),
        ("stuck", "time", "gave no answer in 0.05 s"),
        ("bare", "illegal", "wrote 'pick:hand1', which is not JSON: a name goes in double quotes"),
        ("nested", "illegal", "which is not JSON"),
        ("twice", "illegal", "not one line: standard output is for answers"),
        ("spaced", "illegal", "wrote '\\n\"pick:hand1\"', not one line"),
        ("endless", "illegal", "wrote a line of more than 65,536 bytes"),
        ("number", "illegal", "wrote '3', not \"NAME\""),
        ("unknown", "illegal", "answered 'resign': no action has that name"),
        ("untimely", "illegal", "answered 'draw': "),
        ("boastful", "illegal", "gave nan as its seconds"),
    ],
)
def test_an_unruly_program_forfeits(manner, reason, detail, tmp_path):
    report = one_game(unruly(manner), tmp_path, time_limit=0.05)
    (foul,) = report["forfeits"]
    assert (foul["seat"], foul["reason"]) == (0, reason)
    assert detail in foul["detail"]
    assert read_record(Path(foul["record"]).read_bytes()).result.winners == [1]


def test_no_wait_for_an_answer_runs_past_the_limit(monkeypatch):
    waits = []

    class Silent(SimpleQueue):
        def get(self, timeout=None):
            if timeout is None:
                return super().get()
            waits.append(timeout)
            raise Empty

    monkeypatch.setattr(program, "START_SECONDS", 0)
    monkeypatch.setattr(program, "SimpleQueue", Silent)
    monkeypatch.setattr(program, "monotonic", lambda: sum(waits))
    (foul,) = Match("voltrine", [unruly("honest"), "random"], time_limit=0.25).play(0)["forfeits"]
    assert foul["reason"] == "time"
    assert sum(waits) == pytest.approx(0.25)


def test_cpu_time_is_measured_unless_the_program_states_it(tmp_path, monkeypatch):
    monkeypatch.setattr(program, "EXIT_SECONDS", 60)
    assert one_game(unruly("busy"), tmp_path)["bots"][0]["cpu_seconds"] >= 0.08
    stated = one_game(unruly("honest"), tmp_path)["bots"][0]["cpu_seconds"]
    assert stated % 100 == 0 < stated


def test_a_program_that_outstays_its_game_is_ended_with_its_children(tmp_path):
    script = (
        "import sys; from warcourt.lab.arena import Match, program; program.EXIT_SECONDS = 0.05; "
        "print(Match('voltrine', sys.argv[1:], options={'max_turns': 2}).play(0)['forfeits'])"
    )
    # `run` returns only when nothing holds standard error any more.
    assert run([sys.executable, "-c", script, unruly("clingy")], tmp_path).stdout == "[]\n"


def test_an_arena_that_is_killed_outright_leaves_no_program_behind(tmp_path):
    command = [*WARCOURT, "arena", "voltrine", unruly("stuck"), "random", "--jobs=1"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment(), stderr=subprocess.PIPE
    ) as arena:
        try:
            assert arena.stderr.readline().strip() == b"stuck"
        finally:
            arena.kill()
        assert arena.communicate(timeout=120)[1] == b""


def test_a_file_that_is_no_program_forfeits(tmp_path):
    broken = tmp_path / "broken.exe"
    broken.write_bytes(b"\0not a program")
    broken.chmod(0o755)
    (foul,) = one_game(f'exec:"{broken}"', tmp_path)["forfeits"]
    assert foul["detail"].startswith("could not be started: ")


@pytest.mark.parametrize(
    ("bot", "settings", "complaint"),
    [
        ("exec:", {}, "exec: takes a command"),
        ("exec:no-such-bot --fast", {}, "cannot run 'no-such-bot'"),
        ("exec:README.md", {}, "name its interpreter first"),
        (seated("no_such_bot.py"), {}, "there is no file .* to run$"),
        (seated("examples/json_lines_bot.py@fast"), {}, "an effort after @ must be a number"),
        ('exec:python "bot.py', {}, "No closing quotation"),
        (unruly("dead") + "@0", {}, "effort is above 0"),
        (unruly("dead"), {"time_limit": 0}, "a time limit is above 0"),
        (unruly("dead"), {"time_limit": float("nan")}, "a time limit is above 0"),
    ],
    ids=range(9),
)
def test_a_bad_command_is_refused_before_the_match(bot, settings, complaint, monkeypatch):
    monkeypatch.chdir(ROOT)
    with pytest.raises(OptionError, match=complaint):
        Match("voltrine", [bot, "random"], **settings)


def test_an_edited_program_resumes_nothing(tmp_path):
    script, paths = tmp_path / "my bot.py", []
    for text in ("pass", "pass", "strength = 2"):
        script.write_text(text)
        paths.append(Journal(Match("voltrine", [seated(script)]), tmp_path).path)
    assert paths[0] == paths[1] != paths[2]


def test_the_bridge_seats_the_version_in_a_folder(tmp_path, capfd):
    package = Path(warcourt.__file__).parent
    (tmp_path / "warcourt").mkdir()
    # Today's Warcourt, but one that owns up to being loaded and has never heard of promos.
    (tmp_path / "warcourt" / "__init__.py").write_text(
        f"__path__ = [{os.fspath(package)!r}]\n"
        + (package / "__init__.py").read_text(encoding="utf-8")
        + "import sys; print('the other version', file=sys.stderr)\n"
        + "class Older: options = game('scythe').options; del options['properties']['promos']\n"
        + "game = lambda name: Older\n",
        encoding="utf-8",
    )
    bridge = seated("benchmarks/other_version.py", tmp_path, "easy")
    for promos, forfeits in [(False, 0), (True, 1)]:
        match = Match("scythe", [bridge, "random"], 1, options={"max_rounds": 4, "promos": promos})
        assert run_match(match, jobs=1, folder=tmp_path)["bots"][0]["forfeits"] == forfeits
    said = capfd.readouterr().err
    assert said.count("the other version") == 2
    assert said.count("that version of Warcourt has no option promos") == 1
