import pytest

import warcourt
from examples.tricks.warcourt_tricks import GAME as TRICKS
from tests.laws.variants import every_game
from warcourt import OptionError
from warcourt.bots.catalogue import BOT_NAMES, bot_kit
from warcourt.bots.play import steps


class Spy:
    """Notes all that it is given, and then wrecks its world."""

    def __init__(self):
        self.worlds, self.heard = [], []

    def choose(self, world):
        self.worlds.append(world.to_position())
        action = world.legal_actions()[-1]
        world.forfeit(world.player)
        return action

    def notice(self, events):
        self.heard += events


@every_game
def test_a_bot_sees_a_sample_and_hears_only_its_own_part(name):
    state, spies, log = warcourt.new_game(name, seed=3, players=2), [Spy(), Spy()], []
    truths = [state.to_position()]
    for _, (_, _, events) in zip(range(200), steps(state, spies), strict=False):
        truths.append(state.to_position())
        log += events
    assert not state.forfeits
    for seat, spy in enumerate(spies):
        assert spy.heard == [event.heard_by(seat) for event in log]
        assert spy.worlds
        assert not any(world in truths for world in spy.worlds)


def test_worlds_come_from_the_seed_of_play():
    def first_world(seed):
        spies = [Spy(), Spy()]
        warcourt.play(TRICKS.start(1, {"players": 2}), spies, seed)
        return spies[0].worlds[0]

    assert first_world(1) == first_world(1) != first_world(2)


def test_play_wants_one_bot_a_seat():
    with pytest.raises(OptionError, match="needs 2 bots, one a seat, not 1"):
        warcourt.play(TRICKS.start(1, {"players": 2}), [Spy()])


@pytest.mark.parametrize(
    ("name", "effort", "complaint"),
    [
        ("master", 1, "there are random, easy, medium, hard"),
        ("hard", float("nan"), "effort"),
        ("hard", "0.1", "effort"),
    ],
)
def test_make_bot_refuses_bad_input(name, effort, complaint):
    with pytest.raises(OptionError, match=complaint):
        warcourt.make_bot(name, effort=effort)


@pytest.mark.parametrize("name", [*warcourt.game_names(), "a-game-with-no-bots-folder"])
def test_every_game_has_every_level(name):
    assert list(bot_kit(name).levels) == ["random", "easy", "medium", "hard", "expert"]


@every_game
@pytest.mark.parametrize("level", BOT_NAMES)
def test_no_bot_chooses_in_a_finished_game(name, level):
    state = warcourt.new_game(name, seed=1, players=2)
    state.forfeit(0)
    with pytest.raises(warcourt.IllegalActionError, match="the game is over"):
        warcourt.make_bot(level).choose(state)


@pytest.mark.parametrize(("name", "other"), [("scythe", "voltrine"), ("voltrine", "scythe")])
def test_advice_and_chances_refuse_another_game(name, other):
    adviser = bot_kit(name).adviser
    for ask in (adviser.advise, adviser.chances):
        with pytest.raises(OptionError, match=f"bot cannot play {other}"):
            ask(warcourt.new_game(other, seed=1))
