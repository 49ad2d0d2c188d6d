"""Whatever a game's reader accepts stays readable after any legal play."""

import copy
from functools import cache
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import warcourt
from tests.laws.variants import every_game

FAR = 1 << 40
STEPS = 5


def actions_by_kind(state):
    by_kind = {}
    for action in state.legal_actions():
        by_kind.setdefault(state.action_name(action).partition(":")[0], []).append(action)
    return by_kind


@cache
def starts(name):
    """A position for each kind of menu that `easy` meets, with a random action now and then."""
    game, random, by_kind = warcourt.game(name), Random(0), {}
    for seed, options in enumerate(game.variants):
        state, bot = warcourt.new_game(name, seed=seed, **options), warcourt.make_bot("easy")
        for step in range(3000 // len(game.variants)):
            if state.is_over:
                state = warcourt.new_game(name, seed=step, **options)
            legal = actions_by_kind(state)
            by_kind[tuple(legal)[:2]] = state.clone()
            if random.random() < 0.3:
                state.apply(random.choice(random.choice(list(legal.values()))))
            else:
                state.apply(bot.choose(state.sample(state.player, step)))
    return [state.to_position() for state in by_kind.values()]


def parts(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        if key not in ("rng", "format"):
            yield (*path, key), child
            if isinstance(child, dict | list):
                yield from parts(child, (*path, key))


def edited(position, path, value):
    position = parent = copy.deepcopy(position)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    return position


def accepts(position):
    try:
        warcourt.from_position(position)
    except warcourt.PositionError:
        return False
    return True


def furthest(make, accepted, refused):
    """`make(n)` for the n nearest to `refused` that the reader still takes."""
    step = 1 if refused > accepted else -1
    while abs(step) < abs(refused - accepted) and accepts(make(accepted + step)):
        accepted, step = accepted + step, step * 4
    refused = accepted + step if abs(step) < abs(refused - accepted) else refused
    while abs(refused - accepted) > 1:
        middle = (accepted + refused) // 2
        accepted, refused = (middle, refused) if accepts(make(middle)) else (accepted, middle)
    return make(accepted)


def stretched(position, path, value, upward):
    """A number at the edge of what is accepted, or a list with as many repeats as are."""
    if isinstance(value, list):
        repeated = value[-1:] if upward else value[:1]
        return furthest(lambda n: edited(position, path, value + repeated * n), 0, 200)
    return furthest(lambda n: edited(position, path, n), value, FAR if upward else -FAR)


def check_stays_readable(position, random, steps=STEPS):
    state = warcourt.from_position(position)
    for _ in range(steps):
        if state.is_over:
            return
        state.apply(random.choice(random.choice(list(actions_by_kind(state).values()))))
        assert warcourt.from_position(state.to_position()).legal_actions() == state.legal_actions()
    warcourt.from_view(state.view(0), 0)
    state.observe(0)


def changing_parts(position, random):
    """The numbers and lists that the next actions change. Only such a one can leave its range."""
    before, found = dict(parts(position)), set()
    for actions in actions_by_kind(warcourt.from_position(position)).values():
        state = warcourt.from_position(position)
        state.apply(random.choice(actions))
        after = dict(parts(state.to_position()))
        found |= {path for path, value in before.items() if after.get(path, value) != value}
    return sorted((path for path in found if isinstance(before[path], int | list)), key=repr)


@every_game
@settings(max_examples=3, phases=[Phase.generate])
@given(seed=st.integers(0, 1 << 30))
def test_a_position_at_the_readers_limits_stays_readable(name, seed):
    random = Random(seed)
    for position in starts(name):
        paths = changing_parts(position, random)
        for path in random.sample(paths, min(len(paths), 4)):
            value = dict(parts(position)).get(path)
            if value != [] and not isinstance(value, bool | None):
                position = stretched(position, path, value, upward=random.random() < 0.8)
        for _ in range(2):
            check_stays_readable(position, random)


def scythe_at(names):
    state = warcourt.new_game("scythe", seed=1, factions=["nordic"], mats=["industrial"])
    for name in names.split():
        state.apply(state.action_id(name))
    return state.to_position()


@pytest.mark.parametrize(
    ("before", "path", "value", "then"),
    [
        ("section:move", ("seats", 0, "coins"), 0, "top:coins"),
        ("section:produce top:produce", ("resources", "B5", "wood"), 1, "produce:B5"),
        ("section:move top:move", ("tasks",), None, "unit:character:A5"),
    ],
)
def test_scythe_adds_to_what_is_at_its_limit(before, path, value, then):
    position = scythe_at(before) | {"resources": {"B5": {"wood": 1}}}
    start = position["tasks"] if value is None else value
    state = warcourt.from_position(stretched(position, path, start, upward=True))
    state.apply(state.action_id(then))
    check_stays_readable(state.to_position(), Random(0))


@pytest.mark.parametrize(
    ("path", "value"),
    [(("seats", 0, "coins"), 1_000_001), (("resources",), {"B5": {"oil": 10_001}})],
)
def test_what_play_took_past_the_first_releases_limits_opens(path, value):
    assert accepts(edited(scythe_at(""), path, value))


def test_voltrine_moves_more_cards_than_an_edited_count_allowed_for():
    position = next(each for each in starts("voltrine") if each["decision"]["moved"])
    state = warcourt.from_position(edited(position, ("decision", "left"), 3))
    for _ in range(2):
        state.apply(actions_by_kind(state)["redeploy"][0])
        warcourt.from_position(state.to_position())
