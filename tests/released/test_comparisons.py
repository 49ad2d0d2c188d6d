"""The comparisons fail on what is lost, changed or newly required, and pass on what is added."""

from copy import deepcopy
from functools import cache
from pathlib import Path

import pytest

from scripts.freezing.files import read_json, write_json
from tests.released import test_games, test_pickles
from tests.released.clubs import Club
from tests.released.interfaces import api_losses, command_losses, name_losses
from tests.released.promises import BROKEN, losses

FIRST = Path(__file__).with_name("a671e87")
GONE = object()
stored = cache(lambda file: read_json(FIRST / file))


def edited(document, path, value):
    """A copy with `value` at `path`, whose steps are parted by `|`. A list's last step may be +."""
    part = copy = deepcopy(document)
    *steps, last = (
        int(step) if len(step) == 1 and step.isdigit() else step for step in path.split("|")
    )
    for step in steps:
        part = part[step]
    if value is GONE:
        del part[last]
    elif last == "+":
        part.append(value)
    else:
        part[last] = value
    return copy


def assert_verdict(found, expected):
    found = list(found)
    assert any(expected in loss for loss in found) if expected else not found, found


@pytest.mark.parametrize(
    ("now", "growing", "expected"),
    [
        ({"a": [1, {"b": 2, "new": 3}], "new": 4}, False, None),
        ({"a": [1, {}]}, False, ".a[1].b is gone"),
        ({"a": [True, {"b": 2}]}, False, ".a[0] was 1, and is True"),
        ({"a": None}, False, ".a was [1"),
        ({"a": [1, {"b": 2}, 3]}, False, "had 2 entries, and has 3"),
        ({"a": [1, {"b": 2}, 3]}, True, None),
        ({"a": [3, 1, {"b": 2}]}, True, ".a[0] was 1, and is 3"),
        ({"a": [1]}, True, "had 2 entries, and has 1"),
    ],
)
def test_values(now, growing, expected):
    assert_verdict(losses({"a": [1, {"b": 2}]}, now, growing=growing), expected)


PLAY = "warcourt:play|parameters"


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        (f"{PLAY}|+", {"name": "log", "kind": "KEYWORD_ONLY", "default": "None"}, None),
        (f"{PLAY}|1|default", "()", None),
        ("warcourt:new_game|parameters|0|name", "game", None),
        (f"{PLAY}|+", {"name": "log", "kind": "KEYWORD_ONLY"}, "now requires log"),
        (f"{PLAY}|1|name", "players", "no longer takes bots"),
        (f"{PLAY}|2|kind", "KEYWORD_ONLY", "no longer takes seed"),
        (f"{PLAY}|2|default", "1", "seed.default was '0'"),
        (f"{PLAY}|2|default", GONE, "seed.default is gone"),
        (f"{PLAY}|0", GONE, "no longer takes state"),
        ("warcourt:play", GONE, "warcourt:play is gone"),
        ("warcourt:Game|abstract|+", "rate", "rate is now required"),
        ("warcourt:Bot|abstract|+", "notice", "notice is now required"),
        ("warcourt:OptionError|bases|ValueError", GONE, "ValueError is gone"),
    ],
)
def test_names(path, value, expected):
    then = stored("names.json")
    assert_verdict(name_losses(then, edited(then, path, value)), expected)


SERVE = "warcourt serve|flags"


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        (f"{SERVE}|--mail", {"required": False}, None),
        (f"{SERVE}|--bot-workers|values|maximum", 512, None),
        (f"{SERVE}|--mail", {"required": True}, "--mail is now required"),
        (f"{SERVE}|--quiet", GONE, "--quiet is gone"),
        (f"{SERVE}|--quiet|takes_value", True, "takes_value was False"),
        (f"{SERVE}|--port|values|default", 80, "default was 8765"),
        (f"{SERVE}|--port|values|minimum", 1024, "minimum was 0"),
        (f"{SERVE}|--allow-host|repeats", False, "repeats was True"),
        (f"{SERVE}|--database|variable", GONE, "variable is gone"),
        ("warcourt backup|arguments|+", {"required": True}, "argument 2 is now required"),
        ("warcourt admin ban", GONE, "warcourt admin ban is gone"),
    ],
)
def test_commands(path, value, expected):
    then = stored("commands.json")
    assert_verdict(command_losses(then, edited(then, path, value)), expected)


ASKED, TOLD = "components|schemas|NewTable", "components|schemas|SeatInfo"
REPLAY = "paths|/api/tables/{table_id}/replay|get"
TEXT, NULL = {"type": "string"}, {"type": "null"}


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        ("paths|/api/new", {"get": {}}, None),
        (f"{ASKED}|properties|theme", TEXT, None),
        (f"{ASKED}|properties|game", {"anyOf": [TEXT, NULL]}, None),
        (f"{TOLD}|properties|country", TEXT, None),
        (f"{TOLD}|properties|kind|enum|+", "team", None),
        (f"{TOLD}|description", "Reworded.", None),
        ("paths|/api/lobby", GONE, "GET /api/lobby is gone"),
        ("paths|/api/tables|post|responses|201", GONE, "answer 201 is gone"),
        (f"{ASKED}|properties|public", GONE, "public is gone"),
        (f"{ASKED}|properties|public|default", True, "default was False"),
        (f"{ASKED}|properties|seed", {"type": "integer"}, "seed.type was 'null'"),
        (f"{ASKED}|properties|game|maxLength", 5, "maxLength was 100"),
        (f"{ASKED}|properties|game|enum", ["scythe"], "is now one of"),
        (f"{ASKED}|required|+", "clock", "clock is now required"),
        ("components|schemas|DaysClock|properties|days|maximum", 14, "maximum was 30"),
        (f"{TOLD}|properties|rating", GONE, "rating is gone"),
        (f"{TOLD}|properties|kind|enum|0", GONE, "has lost 'human'"),
        (f"{TOLD}|properties|connected", TEXT, "was 'boolean'"),
        (f"{TOLD}|properties|connected", {"anyOf": [{"type": "boolean"}, NULL]}, "now be null"),
        (f"{TOLD}|required|0", GONE, "kind is no longer required"),
        (f"{REPLAY}|parameters|1", GONE, "query seat is gone"),
        (f"{REPLAY}|parameters|1|required", True, "query seat is now required"),
    ],
)
def test_routes(path, value, expected):
    then = stored("openapi.json.xz")
    assert_verdict(api_losses(then, edited(then, path, value)), expected)


@pytest.mark.parametrize(
    ("check", "path", "value"),
    [
        ("positions_open_whole_at_the_same_decision", "standing|legal|0", "resign"),
        ("views_keep_every_field", "views|0|view|weather", "rain"),
        ("released_views_open", "standing|round", -1),
        ("observations_keep_their_length_and_layout", "observation|values|0", GONE),
        ("explain_keeps_every_field", "explained|pick:hand1|mood", "sad"),
    ],
)
def test_a_release_that_said_otherwise_of_a_position(check, path, value, tmp_path):
    scene = next(one for one in stored("voltrine/positions.json.xz") if one["steps"])
    write_json(tmp_path / "voltrine/positions.json.xz", [edited(scene, path, value)])
    with pytest.raises(pytest.fail.Exception, match=BROKEN):
        getattr(test_games, f"test_{check}")(tmp_path / "voltrine")


def test_a_release_whose_actions_stood_in_another_order(tmp_path):
    first, second, *rest = (FIRST / "scythe/actions.txt").read_text().splitlines()
    folder = tmp_path / "scythe"
    folder.mkdir()
    (folder / "actions.txt").write_text("\n".join([first, second, *rest[:5]]))
    test_games.test_the_released_actions_come_first_under_the_same_ids(folder)
    (folder / "actions.txt").write_text("\n".join([second, first, *rest]))
    with pytest.raises(pytest.fail.Exception, match=BROKEN):
        test_games.test_the_released_actions_come_first_under_the_same_ids(folder)


def test_a_pickle_that_did_otherwise():
    entry = next(one for one in stored("pickles.json.xz") if one["kind"] == "result")
    with pytest.raises(pytest.fail.Exception, match=BROKEN):
        test_pickles.test_a_released_pickle_loads_and_works(edited(entry, "does|reason", "rain"))


def test_a_club_whose_ranked_game_has_been_ended(tmp_path):
    club = Club(FIRST, "database", "sqlite", tmp_path)
    club.command("admin", "ban", "Ana")
    with club.served():
        path, then, now = next(one for one in club.answers() if one[0] == "/lobby")
    assert_verdict(losses(then, now, path), "/lobby.playing had 1 entries, and has 0")
