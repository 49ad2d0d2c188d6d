import zlib

import numpy as np
import pytest
from typer.testing import CliRunner

import warcourt
from warcourt.bots.base import RandomBot
from warcourt.bots.network import Network, Row, Weights
from warcourt.bots.scythe.easy.bot import EasyBot
from warcourt.bots.scythe.levels import glancing
from warcourt.bots.scythe.value.judge import layout
from warcourt.bots.voltrine.players import WEIGHTS_FILE
from warcourt.cli.main import app
from warcourt.core.errors import WarcourtError
from warcourt.lab.jobs import Workers
from warcourt.lab.training.course import Episode, course_for
from warcourt.lab.training.courses.scythe import hindsight_of
from warcourt.lab.training.memory import Memory
from warcourt.lab.training.model import Model
from warcourt.lab.training.rounding import rounded, unrounded
from warcourt.lab.training.trainer import Settings, Trainer

KINDS = list("abcde")


def row_of(amount, kind, flag):
    row = Row()
    row.count("amount", int(amount), 40)
    row.choice("kind", int(kind), KINDS)
    row.flag("flag", bool(flag))
    return row


LAYOUT = row_of(0, 0, 0).layout


def exported(model):
    return rounded(model.network(), LAYOUT)


@pytest.fixture(scope="module")
def taught():
    rows = np.random.default_rng(0).integers([41, 5, 2], size=(4096, 3)).astype(np.uint8)
    worth = rows[:, 0] / 40 * np.where(rows[:, 2], 1, -1) + (rows[:, 1] == 3)
    targets = np.stack([worth, worth > 0], axis=1).astype(np.float32)
    model = Model(LAYOUT, (48, 16), [False, True], 0)
    model.centre_on(rows)
    for start in list(range(0, len(rows), 64)) * 12:
        batch = slice(start, start + 64)
        model.learn(rows[batch], targets[batch], np.ones(64, np.float32), 0.005, 10**6)
    return model, rows, targets


def test_the_model_learns(taught):
    model, rows, targets = taught
    assert np.abs(model.appraise(rows)[1] - targets).mean(axis=0).max() < 0.08


def test_the_network_agrees_with_the_model_whatever_it_saw_before(taught):
    model, rows, _ = taught
    weights = Weights(exported(model), LAYOUT)
    network = Network(weights)
    for values, (worth, chance) in zip(rows[:200], model.appraise(rows[:200])[1], strict=True):
        found = network.evaluate(row_of(*values))
        assert found == Network(weights).evaluate(row_of(*values))
        assert found == pytest.approx(worth, abs=0.01)
        assert 1 / (1 + np.exp(-network.head(1))) == pytest.approx(chance, abs=0.02)


def grown_row(amount, kind, flag):
    """Another order, a new field, larger amounts, and a new kind before the old ones."""
    row = Row()
    row.flag("flag", bool(flag))
    row.count("new", 3, 9)
    row.choice("kind", int(kind) + 1, ["z", *KINDS])
    row.count("amount", int(amount), 60)
    return row


def test_weights_follow_the_names_of_fields_and_values(taught):
    data, rows = exported(taught[0]), taught[1]
    old, new = Network(Weights(data, LAYOUT)), Network(Weights(data, grown_row(0, 0, 0).layout))
    for values in rows[:50]:
        assert new.evaluate(grown_row(*values)) == old.evaluate(row_of(*values))
    assert new.evaluate(grown_row(55, 3, 1)) == old.evaluate(row_of(40, 3, 1))
    known = [old.evaluate(row_of(20, kind, 1)) for kind in range(5)]
    assert new.evaluate(grown_row(20, -1, 1)) == pytest.approx(np.mean(known), abs=0.15)


def test_a_wider_model_with_more_fields_starts_as_the_weights_that_it_adopts(taught):
    old, rows, _ = taught
    layout = [*LAYOUT, ("new", ["0", "1", "2"], True)]
    grown = np.column_stack([rows, rows[:, 1] % 3])
    prior = [[0.01 * value for value in range(len(values))] for _, values, _ in layout]
    model = Model(layout, (128, 32), [False, True], 1, prior)
    model.centre_on(grown[:500])
    model.adopt(unrounded(exported(old), layout))
    assert np.abs(model.appraise(grown)[1] - old.appraise(rows)[1]).max() < 0.01
    with pytest.raises(WarcourtError, match="of a wider network"):
        Model(LAYOUT, (16, 16), [False, True], 0).adopt(old.network())


def test_a_field_of_hindsight_leaves_as_its_first_value(taught):
    model, rows, _ = taught
    network = Network(Weights(rounded(model.network().up_to(2), LAYOUT[:2]), LAYOUT[:2]))
    unflagged = rows[:50] * np.array([1, 1, 0], np.uint8)
    for (amount, kind, _), (worth, _) in zip(unflagged, model.appraise(unflagged)[1], strict=True):
        row = Row()
        row.count("amount", int(amount), 40)
        row.choice("kind", int(kind), KINDS)
        assert network.evaluate(row) == pytest.approx(worth, abs=0.01)


def test_only_training_is_told_that_a_rival_is_weak():
    course = course_for("scythe")
    names = [name for name, _, _ in course.hindsight]
    assert not set(names) & {name for name, _, _ in layout()}
    bots = [glancing(0), RandomBot(0), EasyBot(0), RandomBot(1)]
    told = hindsight_of(warcourt.new_game("scythe", players=4), bots, 0)
    assert dict(zip(names, told.values, strict=True)) == {
        "own taste": 0,
        "rivals with a taste": 0,
        "easy rivals": 1,
        "random rivals": 2,
    }


def test_positions_count_for_less_where_luck_is_usually_large_but_single_upsets_do_not(taught):
    model, rows, _ = taught
    levels, predictions = model.appraise(rows)
    stormy = rows[:, 2] == 1
    luck = np.random.default_rng(0).normal(size=len(rows)) * np.where(stormy, 1.0, 0.25)
    trust = model.trust(levels, predictions, predictions + luck[:, None])
    assert trust[~stormy].mean() > 4 * trust[stormy].mean()
    upsets = stormy & (np.abs(luck) > 1.5)
    assert trust[upsets].mean() == pytest.approx(trust[stormy].mean(), rel=0.2)


def test_outdated_weights_and_other_files_are_refused(taught):
    with pytest.raises(WarcourtError, match="gone, 'amount 1': `warcourt train"):
        Weights(exported(taught[0]), LAYOUT[1:])
    with pytest.raises(WarcourtError, match="format 2, not 3: `warcourt train"):
        Weights(zlib.compress(b'{"format": 2}\n'), LAYOUT)
    with pytest.raises(WarcourtError, match="not a weights file"):
        Weights(zlib.compress(zlib.decompress(exported(taught[0]))[:-96]), LAYOUT)
    with pytest.raises(WarcourtError, match="not a weights file"):
        Weights(b"hello", LAYOUT)


def test_targets_mix_the_result_with_later_predictions_of_the_same_episode():
    memory = Memory.of([Episode(b"abc", [8.0]), Episode(b"", [5.0]), Episode(b"d", [2.0])], 1)
    predictions = np.array([[9], [0], [4], [9]], np.float32)
    assert memory.targets(predictions, 0.5).ravel().tolist() == [3, 6, 8, 2]
    assert memory.followed_by(Memory.of([Episode(b"ef", [1.0])], 1), 5).rows.tobytes() == b"def"


def test_a_resumed_run_gives_the_same_weights(tmp_path):
    settings = Settings("scythe", 2, 2, 1)
    with Workers(jobs=1) as workers:
        whole = Trainer(settings, tmp_path / "whole")
        list(whole.run(workers))
        stopped = Trainer(settings, tmp_path / "parts")
        next(stopped.run(workers))
        halfway = stopped.weights.read_bytes()
        resumed = Trainer(settings, tmp_path / "parts")
        assert [figures["generation"] for figures in resumed.run(workers)] == [2]
    assert halfway != resumed.weights.read_bytes() == whole.weights.read_bytes()


def train(folder, *arguments):
    usual = ["--generations", "1", "--games", "1", "--jobs", "1", "--out", str(folder)]
    return CliRunner().invoke(app, ["train", *usual, *arguments])


def test_the_command_resumes_only_the_same_run(tmp_path):
    assert "Generation 1 of 1" in train(tmp_path, "scythe").output
    assert "Resuming after generation 1" in train(tmp_path, "scythe").output
    assert (
        "differs in its seed, which is 0 and not 1"
        in train(tmp_path, "scythe", "--seed", "1").output
    )
    (tmp_path / "scythe-training.npz").write_bytes(b"PK\x03\x04 cut short")
    assert "is damaged" in train(tmp_path, "scythe").output
    assert train(tmp_path, "scythe", "--fresh").exit_code == 0


def test_the_command_goes_on_from_other_weights(tmp_path):
    def games_in(folder):
        return unrounded((folder / "scythe-value.bin").read_bytes(), layout()).games

    shipped = unrounded(course_for("scythe").shipped(), layout()).games
    assert train(tmp_path / "first", "scythe", "--from", "shipped").exit_code == 0
    assert games_in(tmp_path / "first") == shipped + 1
    first = str(tmp_path / "first" / "scythe-value.bin")
    assert train(tmp_path / "second", "scythe", "--from", first).exit_code == 0
    assert games_in(tmp_path / "second") == shipped + 2
    assert "differs in its start" in train(tmp_path / "second", "scythe").output
    assert "differs in its start" in train(tmp_path / "second", "scythe", "--from=shipped").output
    assert "another game's" in train(tmp_path, "voltrine", "--from", first).output


def test_a_run_resumes_though_it_has_written_over_the_weights_that_it_started_from(tmp_path):
    own = tmp_path / "voltrine-value.bin"
    own.write_bytes(course_for("voltrine").shipped())
    assert train(tmp_path, "voltrine", "--from", str(own)).exit_code == 0
    assert own.read_bytes() != course_for("voltrine").shipped()
    assert "Resuming" in train(tmp_path, "voltrine", "--from", str(own)).output
    own.write_bytes(WEIGHTS_FILE.with_name("value_small.bin").read_bytes())
    assert "differs in its start" in train(tmp_path, "voltrine", "--from", str(own)).output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "no network to train"),
        (["scythe", "--games", "0"], "games is a number"),
        (["scythe", "--from", "nowhere.bin"], "no weights file 'nowhere.bin'"),
        (["scythe", "--from", __file__], "not a weights file"),
    ],
)
def test_the_command_names_bad_input(tmp_path, arguments, cause):
    result = train(tmp_path, *arguments)
    assert result.exit_code == 1
    assert cause in result.output
