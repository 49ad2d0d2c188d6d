import pytest

import warcourt
from tests.laws.variants import every_game, every_variant, label
from warcourt.bots.catalogue import bot_kit
from warcourt.lab.laws import check_playthrough
from warcourt.lab.seeds import derive


@every_variant
@pytest.mark.parametrize(
    ("bot", "examine"), [("random", 12), ("easy", 12), ("first", 1), ("last", 1)]
)
def test_the_laws_hold(name, options, bot, examine):
    seed = derive(0, label(name, options), bot) % 10**6
    assert check_playthrough(warcourt.game(name), options, seed, bot=bot, examine=examine).steps


@pytest.mark.parametrize(
    ("name", "bot"),
    [(name, bot) for name in warcourt.game_names() for bot in list(bot_kit(name).levels)[2:]],
)
def test_the_laws_hold_along_the_play_of_bots_that_search(name, bot):
    game = warcourt.game(name)
    largest = max(reversed(game.variants), key=lambda options: game.resolve(options)["players"])
    effort = 0.02 if bot == "expert" else 0.01
    for options in [largest] if largest is game.variants[-1] else [largest, game.variants[-1]]:
        assert check_playthrough(game, options, 1, bot=bot, effort=effort).steps


@every_game
def test_the_variants_reach_every_player_count_flag_and_choice(name):
    game = warcourt.game(name)
    resolved = [game.resolve(options) for options in game.variants]
    for option, rules in game.options["properties"].items():
        if option == "players":
            wanted = range(rules["minimum"], rules["maximum"] + 1)
        else:
            wanted = [False, True] if rules["type"] == "boolean" else rules.get("enum", [])
        assert [value for value in wanted if all(o[option] != value for o in resolved)] == []
