"""The analysis board's work in the bots' processes."""

import zlib

import orjson

from warcourt.bots.catalogue import bot_kit
from warcourt.core.events import Json
from warcourt.games.registry import from_position
from warcourt.hall.runtime.telling import tell_turn

_COUNT = 3


def best_turns(position: Json, all_cards_up: bool, share: float, effort: float) -> list[Json]:
    state = from_position(position)
    adviser = bot_kit(state.game_name).adviser
    assert adviser is not None
    assert adviser.best_turns is not None
    # From what all can see, so that the same position gets the same answer whatever is hidden.
    seed = zlib.crc32(orjson.dumps(state.view(None), option=orjson.OPT_NON_STR_KEYS))
    knower = None if all_cards_up else state.player
    return [
        {
            "actions": [state.action_name(action) for action in turn.actions],
            "chance": turn.chance,
            "reason": turn.reason,
            "told": tell_turn(state, turn.actions, knower),
        }
        for turn in adviser.best_turns(state, seed, share * effort, all_cards_up, _COUNT)
    ]
