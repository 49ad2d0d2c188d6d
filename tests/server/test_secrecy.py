"""Twin games, which differ only in what a seat cannot know, look the same to it on the wire."""

import random
from contextlib import ExitStack
from importlib import import_module

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import warcourt
from tests.server.clients import PATIENCE, Chair, Person, accepted

STEPS = 5
DETAIL = {"since": 0, "explain": True, "frames": True}
OPTIONS = {"scythe": {"invaders": True}, "voltrine": {"heroes": True}}
SEALED = [
    ("scythe", "dial:", {}),
    ("scythe", "cards:", {}),
    ("scythe", "trap:", {"factions": ["togawa", None]}),
    ("voltrine", "pick:", {}),
    ("voltrine", "arrange_walls:", {}),
    ("voltrine", "arrange_court:", {}),
]


def new_game(game, chance, **options):
    return warcourt.new_game(
        game, seed=chance.getrandbits(32), players=2, **OPTIONS[game], **options
    )


def midgame(game, chance):
    state = new_game(game, chance)
    for _ in range(chance.randrange(200)):
        ahead = state.clone()
        ahead.apply(chance.choice(ahead.legal_actions()))
        if ahead.is_over:
            break
        state = ahead
    return state


def shared_step(twins, seat, chance):
    """Play one action in both, unless it would show the seat a difference. Returns who and what."""
    player = twins[0].player
    shared = sorted(set(twins[0].legal_actions()) & set(twins[1].legal_actions()))
    if not shared:
        return None
    action, logs = chance.choice(shared), ([], [])
    final = [state.apply(action, log) for state, log in zip(twins, logs, strict=True)]
    heard = [[event.heard_by(seat) for event in log] for log in logs]
    alike = twins[0].view(seat) == twins[1].view(seat) and heard[0] == heard[1]
    if (any(final) and not alike) or twins[0].is_over or twins[1].is_over:
        return None
    return player, twins[0].action_name(action)


def sealed_choice(game, prefix, options, chance):
    """A state, and two of its actions that the rules tell only the decider apart."""
    for _ in range(200):
        state = new_game(game, chance, **options)
        while not state.is_over:
            known = {}
            for name in map(state.action_name, state.legal_actions()):
                if name.startswith(prefix):
                    after, log, seat = state.clone(), [], 1 - state.player
                    after.apply(state.action_id(name), log)
                    told = repr([after.view(seat), [event.heard_by(seat) for event in log]])
                    if known.setdefault(told, name) != name:
                        return state, [known[told], name]
            # Random play alone hardly ever comes to a fight.
            seed = chance.getrandbits(32)
            bot = warcourt.make_bot(chance.choice(["random", "easy", "easy", "easy"]), seed)
            state.apply(bot.choose(state.sample(state.player, seed)))
    raise AssertionError(f"no two {prefix} actions look alike")


def look_around(chair):
    return [
        chair.call("GET", **DETAIL),
        chair.call("GET", "/replay", open=True),
        chair.call("GET", "/record"),
        chair.post("/review"),
        chair.post("/review/piece"),
    ]


def written(answer):
    return f"{answer.status_code} {answer.text}"


def wire_seen(server, position, seat, moves, probes):
    """Every byte that reaches the seat while those moves are played, with the table's id masked."""
    created, chairs = Person(server).open(position["game"], position=position, practice=True)
    chair = Chair(Person(server), created["id"]) if seat is None else chairs[seat]
    seen = []
    with ExitStack() as stack:
        socket = stack.enter_context(chair.socket(**DETAIL))
        seen.append(socket.recv(PATIENCE))
        for seq, (player, action) in enumerate(moves):
            answers = look_around(chair)
            for probe in probes:
                answers.append(chair.call("GET", "/explain", action=probe))
                answers.append(chair.try_move([probe, "no such action"], seq))
            moved = chairs[player].try_move(action, seq, **DETAIL)
            accepted(moved)
            answers += [moved] * (player == seat)
            seen += map(written, answers)
            seen.append(socket.recv(PATIENCE))
        seen += map(written, [*look_around(chair), chair.post("/undo", **DETAIL)])
    return [text.replace(created["id"], "ID") for text in seen]


@pytest.mark.parametrize("game", warcourt.game_names())
@pytest.mark.parametrize("seat", [0, 1, None])
@settings(max_examples=4)
@given(seed=st.integers(0, 2**32))
def test_twins_give_identical_bodies_and_frames(one_server, game, seat, seed):
    chance = random.Random(seed)
    state = midgame(game, chance)
    positions = [state.to_position()]
    positions.append(import_module(f"tests.games.{game}.twins").twin(positions[0], seat, chance))
    assert positions[0] != positions[1]
    twins, moves = [warcourt.from_position(position) for position in positions], []
    while len(moves) < STEPS and (move := shared_step(twins, seat, chance)):
        moves.append(move)
    anything = chance.randrange(warcourt.game(game).num_actions)
    probes = [state.action_name(one) for one in (anything, chance.choice(state.legal_actions()))]
    one, other = (wire_seen(one_server, position, seat, moves, probes) for position in positions)
    assert one == other


@pytest.mark.parametrize(("game", "prefix", "options"), SEALED, ids=[row[1] for row in SEALED])
@settings(max_examples=2)
@given(seed=st.integers(0, 2**32))
def test_a_sealed_choice_reaches_only_its_chooser(one_server, game, prefix, options, seed):
    """Twins that take the same action could not show that its name stays secret."""
    state, names = sealed_choice(game, prefix, options, random.Random(seed))
    position, player = state.to_position(), state.player
    for seat in (0, 1, None):
        one, other = (wire_seen(one_server, position, seat, [(player, n)], []) for n in names)
        assert (one == other) == (seat != player)


def test_the_twin_test_would_notice_a_leak(one_server):
    """To the seat whose cards were changed, twins do differ."""
    chance = random.Random(1)
    position = warcourt.new_game("voltrine", seed=1).to_position()
    twin = import_module("tests.games.voltrine.twins").twin(position, 0, chance)
    assert wire_seen(one_server, position, 1, [], []) != wire_seen(one_server, twin, 1, [], [])
