"""Each game still opens a release's positions and views, and says of them what the release said."""

from functools import cache

import warcourt
from scripts.freezing import engine
from scripts.freezing.files import read_json
from tests.released.promises import (
    assert_kept,
    assert_none,
    every_released_game,
    losses,
)
from tests.released.schemas import Schemas


@cache
def scenes(folder):
    return read_json(folder / "positions.json.xz")


def opened(folder):
    for number, scene in enumerate(scenes(folder)):
        yield f"positions[{number}]", scene, warcourt.from_position(scene["position"])


def unversioned(document):
    return {key: value for key, value in document.items() if key != "format"}


@every_released_game
def test_the_released_actions_come_first_under_the_same_ids(folder):
    names = (folder / "actions.txt").read_text().splitlines()
    assert_none(losses(names, engine.action_names(folder.name), "actions", growing=True))
    state = warcourt.new_game(folder.name, seed=0)
    assert_kept(list(range(len(names))), [state.action_id(name) for name in names], "ids")


@every_released_game
def test_the_game_takes_the_released_options(folder):
    then, now = read_json(folder / "game.json"), engine.facts(folder.name)
    assert_none(Schemas(sent=True).losses(then.pop("options"), now["options"], "options"))
    assert_kept(then, now, "game")


@every_released_game
def test_the_spaces_keep_their_sizes_under_the_released_options(folder):
    for then in read_json(folder / "spaces.json"):
        assert_kept(then, engine.spaces(folder.name, then["options"]), str(then["options"]))


@every_released_game
def test_positions_open_whole_at_the_same_decision(folder):
    for place, scene, state in opened(folder):
        assert_kept(unversioned(scene["position"]), state.to_position(), place)
        assert_kept(scene["standing"], engine.standing(state), place)


@every_released_game
def test_views_keep_every_field(folder):
    for place, scene, state in opened(folder):
        for seen in scene["views"]:
            assert_kept(unversioned(seen["view"]), state.view(seen["seat"]), f"{place}.view")


@every_released_game
def test_released_views_open(folder):
    for place, scene, state in opened(folder):
        for seen in scene["views"]:
            world = warcourt.from_view(seen["view"], 1)
            assert_kept(unversioned(seen["view"]), world.view(seen["seat"]), f"{place}.view")
            if seen["seat"] == state.player:
                assert_kept(scene["standing"], engine.standing(world), place)


@every_released_game
def test_observations_keep_their_length_and_layout(folder):
    for place, scene, state in opened(folder):
        then = scene["observation"]
        assert_kept(then["values"], state.observe(then["seat"]), f"{place}.observation")


@every_released_game
def test_explain_keeps_every_field(folder):
    assert_none(
        loss
        for place, scene, state in opened(folder)
        for action, then in scene["explained"].items()
        for loss in losses(then, state.explain(state.action_id(action)), f"{place} {action}")
    )


@every_released_game
def test_play_goes_on_as_it_did_unless_the_rules_version_says_otherwise(folder):
    for place, scene, state in opened(folder):
        if scene["rules_version"] == warcourt.game(folder.name).rules_version:
            steps = [engine.step(state, step["action"]) for step in scene["steps"]]
            assert_kept(scene["steps"], steps, f"{place}.steps")
            assert_kept(unversioned(scene["then"]), state.to_position(), f"{place}.then")
        for count in range(10):
            if not state.is_over:
                legal = state.legal_actions()
                state.apply(legal[count % len(legal)])


@every_released_game
def test_bots_finish_released_games(folder):
    for _, _, state in list(opened(folder))[::20]:
        bots = [warcourt.make_bot("easy", seat) for seat in range(state.players)]
        assert len(warcourt.play(state, bots).ranks) == state.players
