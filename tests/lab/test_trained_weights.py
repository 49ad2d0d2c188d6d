"""`expert=FILE` seats weights from `warcourt train` in the arena."""

from dataclasses import replace

import pytest

import warcourt
from warcourt.core.errors import WarcourtError
from warcourt.lab.arena import Match
from warcourt.lab.arena.entrants import code_behind, factory_for
from warcourt.lab.training.course import course_for
from warcourt.lab.training.rounding import rounded, unrounded


def opening(game, entrant):
    state, bot = warcourt.new_game(game, seed=3), factory_for(entrant, game, 1.0)(5)
    played = []
    while len(played) < 60 and not state.is_over:
        played.append(bot.choose(state.sample(state.player, 0)))
        state.apply(played[-1])
    return played


@pytest.mark.parametrize("game", ["scythe", "voltrine"])
def test_expert_plays_by_the_weights_in_the_file(game, tmp_path):
    course, file = course_for(game), tmp_path / "run@1.bin"
    file.write_bytes(course.shipped())
    usual = opening(game, "expert@0.001")
    assert opening(game, f"expert={file}@0.001") == usual
    network = unrounded(course.shipped(), course.layout())
    file.write_bytes(rounded(replace(network, heads=-network.heads), course.layout()))
    assert opening(game, f"expert={file}@0.001") != usual
    assert file in code_behind(game, [f"expert={file}@0.001"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "there is no weights file"),
        (b"", "weights.bin: this is not a weights file"),
        (bytes(17 << 20), "over 16 MiB"),
        (course_for("voltrine").shipped(), "another game's"),
    ],
    ids=["missing", "empty", "huge", "of another game"],
)
def test_a_bad_file_is_refused_before_any_game(content, cause, tmp_path):
    file = tmp_path / "weights.bin"
    if content is not None:
        file.write_bytes(content)
    with pytest.raises(WarcourtError, match=cause):
        Match("scythe", [f"expert={file}", "easy"])
