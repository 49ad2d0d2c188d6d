"""Pickles one of each public thing that can be pickled, with what it must do once loaded."""

import base64
import pickle
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pyspiel

import warcourt
import warcourt.lab.openspiel
from scripts.freezing.engine import standing
from scripts.freezing.files import Json, write_json
from warcourt import Event, State
from warcourt.core.actions import ActionTable
from warcourt.core.options import Choice, Count, Flag, SeatChoices
from warcourt.core.rng import seeded
from warcourt.lab.arena import Match, run_match
from warcourt.lab.intervals import win_rate
from warcourt.lab.pettingzoo import env
from warcourt.lab.study import Study, run_study

DECISIONS = 60


def freeze(games: list[str], folder: Path) -> None:
    things = [*_shared(), *((game, *thing) for game in games for thing in _of_game(game))]
    entries = []
    for game, kind, label, thing in things:
        pickled = pickle.dumps(thing)
        entries.append(
            {
                "game": game,
                "kind": kind,
                "label": label,
                "pickle": base64.b64encode(pickled).decode(),
                "does": USES[kind](pickle.loads(pickled), game),
            }
        )
    write_json(folder / "pickles.json.xz", entries)


def _shared() -> Iterator[tuple[str, str, str, object]]:
    table = ActionTable()
    table.add(["pass", "play:1", "play:2"])
    options = [
        Count("players", "Seats", 2, 4, 3),
        Flag("open", "Open hands"),
        Choice("deck", "The deck", ["short", "long"]),
        SeatChoices("suits", "A suit for each seat", ["cups", "coins"]),
    ]
    errors = [
        warcourt.IllegalActionError("not now", "not_now"),
        warcourt.OptionError("no such option"),
        warcourt.PositionError("no such position"),
        warcourt.RecordError("no such record"),
        warcourt.WarcourtError("no"),
    ]
    library = ("new_game", "from_position", "from_view", "game", "game_names", "make_bot", "play")
    functions = [
        *(getattr(warcourt, name) for name in library),
        run_match,
        run_study,
        win_rate,
        env,
    ]
    yield "", "action table", "", table
    yield "", "options", "", options
    yield "", "generator", "", seeded(7)
    yield "", "errors", "", errors
    yield "", "functions", "", functions


def _of_game(game: str) -> Iterator[tuple[str, str, object]]:
    options = warcourt.game(game).variants[1]
    state, log = warcourt.new_game(game, seed=3, **options), list[Event]()
    yield "state", "new", state.clone()
    bot = warcourt.make_bot("random", 5)
    for _ in range(DECISIONS):
        state.apply(bot.choose(state.clone()), log)
    yield "state", "under way", state.clone()
    yield "state", "sampled", state.sample(0, 1)
    yield "events", "", log
    yield "bot", "random, used", bot
    # The release's other bots do not pickle once they have played, and `mcts` never does.
    for name in ("random", "easy", "medium", "hard"):
        yield "bot", name, warcourt.make_bot(name, 5, effort=0.001)
    yield (
        "result",
        "",
        warcourt.play(state, [warcourt.make_bot("easy") for _ in range(state.players)]),
    )
    yield "state", "over", state
    yield "game", "", warcourt.game(game)
    yield "match", "", Match(game, ["random", "easy"], games=2, seed=4)
    yield "study", "", Study(game, "easy", games=8, seed=4)

    table = env(game, render_mode="ansi", **options)
    table.reset(seed=3)
    spiel = pyspiel.load_game(f"warcourt_{game}", options)
    spiel_state = spiel.new_initial_state()
    for count in range(DECISIONS):
        table.step(bot.choose(table.game_state.clone()))
        legal = spiel_state.legal_actions()
        spiel_state.apply_action(legal[count % len(legal)])
    yield "pettingzoo", "", table
    yield "openspiel game", "", spiel
    yield "openspiel state", "", spiel_state
    yield "openspiel text", "", pyspiel.serialize_game_and_state(spiel, spiel_state)


def _use_state(state: State, _game: str) -> Json:
    before = {"standing": standing(state), "position": state.to_position()}
    if not state.is_over:
        state.apply(state.legal_actions()[-1])
    return {**before, "then": standing(state)}


def _use_bot(bot: warcourt.Bot, game: str) -> Json:
    """A later bot may choose otherwise, but it must play."""
    state = warcourt.new_game(game, seed=1)
    for count in range(8):
        state.apply(bot.choose(state.sample(state.player, count)))
    return {"played": count + 1}


def _use_pettingzoo(table: Any, _game: str) -> Json:
    seen = table.last()[0]
    legal = seen["action_mask"].nonzero()[0].tolist()
    table.step(legal[-1])
    then = standing(table.game_state)
    table.reset()
    deal = table.game_state.to_position()
    return {"observation": seen["observation"].tolist(), "legal": legal, "then": then, "next": deal}


def _use_spiel_state(state: Any, _game: str) -> Json:
    legal, tensor = state.legal_actions(), state.observation_tensor(0)
    state.apply_action(legal[-1])
    then = standing(state.game_state)
    return {"legal": legal, "observation": tensor, "history": state.history(), "then": then}


def _members(*names: str) -> Callable[[Any, str], Json]:
    return lambda thing, _game: {name: getattr(thing, name) for name in names}


_RUN = ("game", "games", "seed", "effort", "options")
# For each kind of thing: uses a loaded one, given its game's name, and says what it did.
USES: dict[str, Callable[[Any, str], object]] = {
    "action table": lambda table, _: [
        table.add(["play:3"]),
        table.name(1),
        table.id("play:2"),
        len(table),
    ],
    "options": lambda options, _: {option.name: option.schema() for option in options},
    "generator": lambda generator, _: [generator.below(1000) for _ in range(5)],
    "errors": lambda errors, _: [
        [isinstance(error, getattr(warcourt, type(error).__name__)), str(error), vars(error)]
        for error in errors
    ],
    "functions": lambda functions, _: [callable(function) for function in functions],
    "state": _use_state,
    "events": lambda log, _: [
        [event.kind, event.in_full(), event.heard_by(0), event.heard_by(None)] for event in log
    ],
    "bot": _use_bot,
    "result": lambda result, _: result.to_json(),
    "game": lambda game, _: [game.name, standing(game.start(1, game.resolve({})))],
    "match": lambda match, game: [
        _members(*_RUN, "bots", "records")(match, game),
        run_match(match, jobs=1)["games"],
    ],
    "study": _members(*_RUN, "bot"),
    "pettingzoo": _use_pettingzoo,
    "openspiel game": lambda game, _: [
        game.num_players(),
        game.new_initial_state().legal_actions(),
    ],
    "openspiel state": _use_spiel_state,
    "openspiel text": lambda text, game: _use_spiel_state(
        pyspiel.deserialize_game_and_state(text)[1], game
    ),
}
