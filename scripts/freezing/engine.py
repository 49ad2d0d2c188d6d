"""Freezes a game: its actions, its sizes, and positions with all that the library says of them."""

import json
import random
from collections.abc import Iterator
from pathlib import Path

import pyspiel

import warcourt
import warcourt.lab.openspiel
from scripts.freezing.files import Json, as_json, write_bytes, write_json
from warcourt import Event, Game, State
from warcourt.lab.pettingzoo import env

# Who plays the games that positions are picked from, on every variant. A bot reaches the late
# game, and random play the odd corners.
PLAYERS = ("random", "easy", "medium", "random")
GAMES = 100
STEPS_ON = 12
# Fields whose value says what sort of decision or event this is.
TELLING = ("kind", "detail", "cause", "outcome", "decree", "ability", "reason", "ending")


def freeze(name: str, folder: Path) -> None:
    game = warcourt.game(name)
    write_bytes(folder / "actions.txt", "".join(f"{n}\n" for n in action_names(name)).encode())
    write_json(folder / "game.json", facts(name))
    write_json(folder / "spaces.json", [spaces(name, options) for options in game.variants])
    write_json(folder / "positions.json.xz", [scene(state) for state in varied_states(game)])


def action_names(name: str) -> list[str]:
    state = warcourt.new_game(name, seed=0)
    return [state.action_name(action) for action in range(warcourt.game(name).num_actions)]


def facts(name: str) -> Json:
    game = warcourt.game(name)
    members = ("name", "title", "options", "observation_size", "observation_version")
    return {member: getattr(game, member) for member in members}


def spaces(name: str, options: Json) -> Json:
    """The sizes that a trained policy depends on."""
    table = env(name, **options)
    table.reset(seed=0)
    agent = table.agent_selection
    spiel = pyspiel.load_game(f"warcourt_{name}", options)
    return {
        "options": options,
        "pettingzoo": {
            "name": table.metadata["name"],
            "agents": table.possible_agents,
            "actions": int(table.action_space(agent).n),
            "declared": {
                key: [str(space.dtype), *(space.shape or ())]
                for key, space in table.observation_space(agent).items()
            },
            "given": {
                key: [str(array.dtype), *array.shape] for key, array in table.observe(agent).items()
            },
        },
        "openspiel": {
            "players": spiel.num_players(),
            "actions": spiel.num_distinct_actions(),
            "observation": spiel.observation_tensor_shape(),
            "information_state": spiel.information_state_tensor_shape(),
        },
    }


def standing(state: State) -> Json:
    return {
        "game_name": state.game_name,
        "players": state.players,
        "player": state.player,
        "round": state.round,
        "is_over": state.is_over,
        "legal": [state.action_name(action) for action in state.legal_actions()],
        "result": state.result().to_json() if state.is_over else None,
    }


def step(state: State, action: str) -> Json:
    log: list[Event] = []
    blocks_undo = state.apply(state.action_id(action), log)
    heard = [{"in_full": event.in_full(), "spectator": event.heard_by(None)} for event in log]
    return {"action": action, "blocks_undo": blocks_undo, "events": heard}


def scene(state: State) -> Json:
    """A position, what each call answers there, and how the game goes on from it."""
    seat = max(state.player, 0)
    viewers = [seat, (seat + 1) % state.players, None]
    later, choices, steps = state.clone(), random.Random(0), list[Json]()
    while len(steps) < STEPS_ON and not later.is_over:
        steps.append(step(later, later.action_name(choices.choice(later.legal_actions()))))
    return {
        "position": state.to_position(),
        "standing": standing(state),
        "views": [{"seat": viewer, "view": state.view(viewer)} for viewer in viewers],
        "observation": {"seat": seat, "values": state.observe(seat)},
        "explained": explanations(state),
        "rules_version": warcourt.game(state.game_name).rules_version,
        "steps": steps,
        "then": later.to_position(),
    }


def explanations(state: State) -> Json:
    """For each kind of action, the first and the last that is legal or has the same refusal."""
    game = warcourt.game(state.game_name)
    alike: dict[tuple[str, str], list[tuple[str, Json]]] = {}
    for action in range(game.num_actions):
        name, answer = state.action_name(action), state.explain(action)
        key = game.action_kind(name), answer.get("refusal", "")
        alike.setdefault(key, []).append((name, answer))
    return dict(pair for group in alike.values() for pair in (group[0], group[-1]))


def varied_states(game: Game) -> list[State]:
    """A few states that between them show every trait that many games showed."""
    seen: set[str] = set()
    candidates: list[tuple[State, set[str]]] = []
    for state, log in _states(game):
        traits = _traits(game, state, log)
        if not traits <= seen:
            seen |= traits
            candidates.append((state.clone(), traits))
    chosen = []
    while seen:
        state, traits = max(candidates, key=lambda candidate: len(candidate[1] & seen))
        chosen.append(state)
        seen -= traits
    return chosen


def _states(game: Game) -> Iterator[tuple[State, list[Event]]]:
    for seed in range(GAMES // len(game.variants)):
        player = PLAYERS[seed % len(PLAYERS)]
        for options in game.variants:
            state = warcourt.new_game(game.name, seed=seed, **options)
            bots = [
                warcourt.make_bot(player, seed + seat, effort=0.01) for seat in range(state.players)
            ]
            yield state, []
            for count in range(1500):
                log: list[Event] = []
                if seed == 0 and count >= 100 and count % 20 == 0:
                    state.forfeit(count // 20 % state.players, log=log)
                else:
                    state.apply(bots[state.player].choose(state.sample(state.player, count)), log)
                yield state, log
                if state.is_over:
                    break


def _traits(game: Game, state: State, log: list[Event]) -> set[str]:
    position = as_json(state.to_position())
    options = json.dumps(position.pop("options"))
    kinds = {game.action_kind(state.action_name(action)) for action in state.legal_actions()}
    return {
        f"options {options}, over {state.is_over}",
        *(f"legal {kind}" for kind in kinds),
        *_shape(position, "position"),
        *(trait for event in log for trait in _shape(event.in_full(), event.kind)),
    }


def _shape(value: object, path: str) -> Iterator[str]:
    """Which fields are in use, whatever their figures."""
    if isinstance(value, dict):
        told = [str(value[key]) for key in TELLING if isinstance(value.get(key), str)]
        yield f"{path} {told}"
        for key, part in value.items():
            yield from _shape(part, f"{path}.{key}" if key.islower() else path)
    elif isinstance(value, list):
        for index, part in enumerate(value):
            on_top = index == len(value) - 1 and isinstance(part, dict) and "kind" in part
            yield from _shape(part, f"{path}.last" if on_top else path)
    elif value:
        yield path
