import warcourt
from examples.tricks.warcourt_tricks import GAME as TRICKS
from tests.laws.variants import every_game
from warcourt.bots.rollout import shares


def test_it_ducks_a_poor_trick_to_take_the_rich_one():
    # Taking the 4 with the 14 leaves the last trick, and with it the game, to the 13.
    position = TRICKS.start(0, {"players": 2}).to_position() | {
        "round": 3,
        "player": 1,
        "trick": [4],
        "hands": [[13], [3, 14]],
        "taken": [[5, 12], [6, 7]],
        "undealt": [1, 2, 8, 9, 10, 11],
    }
    state = TRICKS.from_position(position)
    for seed in range(3):
        choice = warcourt.make_bot("mcts", seed, effort=0.2).choose(state.sample(1, seed))
        assert state.action_name(choice) == "play:3"


def test_it_beats_random_play_over_the_same_deals():
    won = 0
    for deal in range(100):
        for seat in (0, 1):
            bots = [warcourt.make_bot("random", deal)]
            bots.insert(seat, warcourt.make_bot("mcts", deal, effort=0.05))
            won += shares(warcourt.play(TRICKS.start(deal, {"players": 2}), bots))[seat]
    assert won / 200 > 0.58


@every_game
def test_it_answers_any_game_the_same_way_twice(name):
    world = warcourt.new_game(name, seed=2)
    first, second = (warcourt.make_bot("mcts", 1, effort=0.02).choose(world) for _ in range(2))
    assert first == second
    assert first in world.legal_actions()
