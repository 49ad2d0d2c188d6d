"""A program written against a release finds its names, flags and routes, and its examples run."""

import sys
from functools import cache

import pytest

from scripts.freezing import surface
from scripts.freezing.files import read_json
from scripts.freezing.visitor import Visitor
from tests.lab.commands import run
from tests.released.interfaces import api_losses, command_losses, name_losses
from tests.released.promises import assert_none, every_release, every_released_game, losses
from tests.released.schemas import Schemas

names_now = cache(surface.names)
lab_fields_now = cache(surface.lab_fields)

# It is still 1 with a compiled engine. An uncompiled one thinks less, so that a turn takes seconds.
EFFORT_DEPENDS_ON_THE_BUILD = "warcourt serve --bot-effort.default is gone"
PLAYS_THE_THIRD_GAME = """
import warcourt
from warcourt.lab.laws import check_game

check_game("tricks", games=1, examine=2)
state = warcourt.new_game("tricks", seed=1)
bots = [warcourt.make_bot("easy") for _ in range(state.players)]
print(warcourt.play(state, bots).reason)
"""


def copied_example(release, name, folder):
    program = folder / f"{name}.py"
    program.write_bytes((release / "examples" / f"{name}.py.txt").read_bytes())
    return program


@every_release
def test_public_names_take_the_released_arguments(release):
    assert_none(name_losses(read_json(release / "names.json"), names_now()))


@every_release
def test_commands_take_the_released_flags(release):
    found = command_losses(read_json(release / "commands.json"), surface.commands())
    assert_none(loss for loss in found if loss != EFFORT_DEPENDS_ON_THE_BUILD)


@every_release
def test_the_labs_json_and_csv_keep_their_fields(release):
    assert_none(losses(read_json(release / "lab-fields.json"), lab_fields_now(), growing=True))


@every_release
def test_routes_take_and_answer_the_released_fields(release, one_server):
    now = Visitor(one_server.url).send("GET", "/openapi.json").json()
    assert_none(api_losses(read_json(release / "openapi.json.xz"), now))


@every_released_game
def test_the_served_game_keeps_its_options_bots_and_components(folder, one_server):
    then = read_json(folder / "served.json.xz")
    now = Visitor(one_server.url).get(f"/games/{folder.name}")
    assert_none(Schemas(sent=True).losses(then.pop("options"), now["options"], "options"))
    assert_none(f"the bot {bot} is gone" for bot in then.pop("bots") if bot not in now["bots"])
    assert_none(losses(then, now, folder.name, growing=True))


@every_release
@pytest.mark.parametrize(
    ("name", "says"),
    [("set_up_a_position", "['power']"), ("write_a_bot", "won in"), ("run_a_match", "easy won")],
)
def test_a_released_example_runs(release, name, says, tmp_path):
    assert says in run([sys.executable, copied_example(release, name, tmp_path)], tmp_path).stdout


@every_release
def test_the_released_online_bot_finishes_its_game(release, one_server, tmp_path):
    program = copied_example(release, "online_bot", tmp_path)
    assert "winners:" in run([sys.executable, program, one_server.url], tmp_path).stdout


@every_release
def test_the_released_third_game_keeps_the_laws_and_gets_bots(release, tmp_path):
    copied_example(release, "warcourt_tricks", tmp_path)
    installed = tmp_path / "tricks-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Metadata-Version: 2.1\nName: tricks\nVersion: 1\n")
    entry = "[warcourt.games]\ntricks = warcourt_tricks:GAME\n"
    (installed / "entry_points.txt").write_text(entry)
    assert run([sys.executable, "-c", PLAYS_THE_THIRD_GAME], tmp_path).stdout == "last_trick\n"
