"""Saves a game of a match as a record, which the page can open and replay."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path

from warcourt.core.events import Event, Json
from warcourt.core.record import Player, Record, RecordStep, write_record
from warcourt.core.state import State
from warcourt.games import registry
from warcourt.lab.seeds import derive

_LONGEST_NAME = 100


def save_record(name: str, options: Mapping[str, object], outcome: Json, folder: Path) -> Path:
    game = registry.game(name)
    state = game.start(outcome["deal"], dict(options))
    steps = [RecordStep(None, None, [], _packed(state))]
    for move in outcome["moves"]:
        events: list[Event] = []
        if isinstance(move, int):
            seat, action = state.player, state.action_name(move)
            state.apply(move, events)
        else:
            (seat, reason), action = move, None
            state.forfeit(seat, reason, events)
        steps.append(RecordStep(seat, action, events, _packed(state)))
    players = [Player(bot[:_LONGEST_NAME], bot[:_LONGEST_NAME]) for bot in outcome["bots"]]
    seed = str(outcome["deal"])
    record = Record(name, game.rules_version, dict(options), seed, players, state.result(), steps)
    # Named after its content too, so that it replaces no other match's game of this number.
    tag = derive(outcome["deal"], json.dumps([outcome["bots"], outcome["moves"]])) % 16**6
    path = folder / f"{name}-game-{outcome['index']}-{tag:06x}.json"
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes(write_record(record))
    return path


def _packed(state: State) -> bytes:
    return zlib.compress(json.dumps(state.to_position(), separators=(",", ":")).encode())
