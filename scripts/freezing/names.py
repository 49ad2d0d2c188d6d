"""Prints the public names and their signatures, as JSON. `surface.names` runs it.

The lists follow the docs and the examples. Add to them when the public surface grows.
"""

import inspect
import json
import sys
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Any, Protocol

from scripts.freezing.files import Json

MODULES = {
    "warcourt": "Bot Event Game IllegalActionError OptionError PositionError RecordError Result "
    "State WarcourtError from_position from_view game game_names make_bot new_game play",
    "warcourt.bots.scythe": "advise chances",
    "warcourt.bots.voltrine": "advise chances",
    "warcourt.core.actions": "ActionTable",
    "warcourt.core.errors": "IllegalActionError OptionError PositionError RecordError "
    "WarcourtError",
    "warcourt.core.options": "Choice Count Flag SeatChoices",
    "warcourt.core.reader": "Reader",
    "warcourt.core.result": "rank_seats",
    "warcourt.core.rng": "seeded",
    "warcourt.core.state": "NOBODY",
    "warcourt.lab.arena": "Match Sprt run_match",
    "warcourt.lab.intervals": "win_rate",
    "warcourt.lab.laws": "LawError check_game check_playthrough check_twins",
    "warcourt.lab.pettingzoo": "env",
    "warcourt.lab.study": "Study run_study",
    "warcourt.lab.vector": "Step VectorEnv",
}
_STATE = (
    "game_name players round is_over player legal_actions apply explain action_name action_id "
    "view sample observe clone to_position forfeit result"
)
_STATE_HOOKS = (
    "action_table play_unchecked open_view end_by_forfeit outcome preview refusal is_legal "
    "forfeits forfeited_seats check_seat check_observer scores active_seat"
)
_GAME = (
    "name title options num_actions max_decisions observation_size observation_version "
    "rules_version declared_options variants actions resolve start from_position from_view census "
    "checklist ticks action_kind"
)
_RUN = "game games seed effort options"
# An object, as the name to call and its arguments, and its public members.
OBJECTS: list[tuple[str, Sequence[object], str]] = [
    ("warcourt:State", [2], f"{_STATE} {_STATE_HOOKS}"),
    *(("warcourt:new_game", [game], _STATE) for game in ("scythe", "voltrine")),
    *(("warcourt:game", [game], _GAME) for game in ("scythe", "voltrine")),
    ("warcourt:Event", ["kind", {}], "kind fields heard_by in_full"),
    ("warcourt:Result", [[], [], [], ""], "winners scores ranks reason to_json"),
    ("warcourt:IllegalActionError", ["why"], "code"),
    ("warcourt:make_bot", ["easy"], "choose"),
    ("warcourt.core.actions:ActionTable", [], "names add name id __len__"),
    ("warcourt.core.rng:seeded", [1], "copy words word below fraction seed shuffled"),
    (
        "warcourt.core.reader:Reader",
        [{}, "position"],
        "value fail expected __getitem__ fields is_null items number flag text one_of "
        "check_format rng forfeits",
    ),
    ("warcourt.lab.arena:Match", ["voltrine", ["easy"]], f"{_RUN} bots records time_limit sprt"),
    ("warcourt.lab.study:Study", ["voltrine"], f"{_RUN} bot"),
    ("warcourt.lab.pettingzoo:env", ["voltrine"], "game_state reset step observe render close"),
    (
        "warcourt.lab.vector:VectorEnv",
        ["voltrine", 2],
        "count observation_size num_actions states reset step",
    ),
]


def described(thing: Any) -> Json:
    if isinstance(thing, type) and issubclass(thing, Exception):
        return {"bases": {base.__name__: True for base in thing.__mro__}}
    if Protocol in getattr(thing, "__bases__", ()):
        return {"abstract": sorted(name for name in vars(thing) if not name.startswith("_"))}
    if inspect.isabstract(thing):
        return {"abstract": sorted(thing.__abstractmethods__)}
    if callable(thing):
        return {"parameters": [_parameter(p) for p in inspect.signature(thing).parameters.values()]}
    return {"constant": thing} if isinstance(thing, int) else {}


def _parameter(parameter: inspect.Parameter) -> Json:
    default = {} if parameter.default is parameter.empty else {"default": repr(parameter.default)}
    return {"name": parameter.name, "kind": parameter.kind.name, **default}


def public_names() -> Json:
    found: Json = {}
    for module, names in MODULES.items():
        for name in names.split():
            found[f"{module}:{name}"] = described(resolve_name(f"{module}:{name}"))
    for maker, arguments, members in OBJECTS:
        made = resolve_name(maker)(*arguments)
        for member in members.split():
            # Static, since a property may refuse to answer on a bare object.
            is_method = inspect.isfunction(inspect.getattr_static(made, member))
            label = f"{maker}({json.dumps(arguments)[1:-1]}).{member}"
            found[label] = described(getattr(made, member)) if is_method else {"attribute": True}
    return found


if __name__ == "__main__":
    json.dump(public_names(), sys.stdout)
