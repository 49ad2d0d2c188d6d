"""A malformed position or view raises PositionError; whatever loads can be played and shown."""

import copy
from random import Random

import pytest

import warcourt
from tests.games.scythe.playouts import lively_action, of_each_kind
from tests.games.scythe.positions import position, scene, seat
from tests.games.scythe.printed import COMBAT_DECK

JUNK = [None, True, -1, 0, 1, 2, 5, 9, 10**30, 0.5, "", "A5", "D5", "E4", "worker8", [], [[]], {}]


@pytest.mark.parametrize(
    ("first", "second", "fields", "message"),
    [
        ({"power": 17}, {}, {}, r"seats\[0\].power.*0 to 16"),
        ({"character": "Z9"}, {}, {}, r"seats\[0\].character"),
        ({"workers": ["B5"] * 9}, {}, {}, "2 to 8 entries"),
        ({"hand": [5] * 4}, {"hand": [5] * 3}, {}, "more combat cards than the deck"),
        ({"hand": [2]}, {}, {"combat_discards": COMBAT_DECK}, "more combat cards than the deck"),
        ({"objectives": [1, 2]}, {"objectives": [2, 3]}, {}, "same objective"),
        ({"factory_card": 1}, {"factory_card": 1}, {}, "same Factory card"),
        ({"factory_card": 1}, {}, {"factory_pile": [1]}, "already kept"),
        ({"structures": {"mill": "B5"}}, {"structures": {"mine": "B5"}}, {}, "for a structure"),
        ({"stars": ["objective"]}, {}, {}, "objective star"),
        ({"stars": ["combat"] * 7}, {}, {}, "0 to 6 entries"),
        ({"flags": ["B5"]}, {}, {}, "flags"),
        ({}, {}, {"encounter_tokens": ["B5"]}, "encounter sites"),
        ({}, {}, {"resources": {"B5": {"gold": 1}}}, "gold"),
        ({}, {}, {"tasks": []}, "tasks"),
        ({}, {}, {"forfeits": [{"seat": 0, "reason": "resigned"}]}, "one seat left"),
        ({}, {}, {"format": 2}, "newer"),
    ],
)
def test_an_error_names_the_place_and_the_fault(first, second, fields, message):
    with pytest.raises(warcourt.PositionError, match=message):
        warcourt.from_position(
            position(seat("nordic", **first), seat("saxony", **second), **fields)
        )


@pytest.mark.parametrize("as_view", [False, True], ids=["position", "view"])
def test_the_last_task_must_be_a_decision(as_view):
    state = scene(seat("nordic"), seat("saxony")).play("section:move top:move").state
    document = state.view(1) if as_view else state.to_position()
    del document["tasks"][2:]
    with pytest.raises(warcourt.PositionError, match="must be a decision"):
        load(document, as_view)


def test_a_standing_bid_must_agree_with_its_pair():
    state = warcourt.new_game("scythe", seed=0, players=3, auction=True, factions=["nordic"])
    state.apply(state.action_id("bid:nordic:3"))
    for standing in ({"seat": 0, "coins": 40}, None):
        document = state.to_position()
        document["auction"][0] = standing
        with pytest.raises(warcourt.PositionError, match=r"auction\[0\].*pair's bid, 3"):
            warcourt.from_position(document)


def test_the_attacker_must_be_the_active_seat():
    game = scene(seat("nordic", character="D4"), seat("saxony", character="E4"))
    document = game.play("section:move top:move unit:character:D4 to:E4 done").state.to_position()
    document["combat"]["attacker"] = 1
    with pytest.raises(warcourt.PositionError, match=r"combat.attacker.*whose turn"):
        warcourt.from_position(document)


def places(value, path=()):
    """Every path into some JSON, with what lies there."""
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        yield (*path, key), child
        if isinstance(child, dict | list):
            yield from places(child, (*path, key))


def mutate(document, donor, random):
    """Drop, repeat or spoil one value, or swap in what another game has in a like place."""
    # Most of the checks guard the decision in progress, so half of the edits go there.
    fields = random.choice([document, ["tasks", "turn", "combat", "ending", "auction"]])
    field = random.choice([name for name in fields if name in document])
    path, _ = random.choice(list(places({field: document[field]})))
    parent = document
    for key in path[:-1]:
        parent = parent[key]
    key, kind = path[-1], random.random()
    if kind < 0.1:
        del parent[key]
    elif kind < 0.15 and isinstance(parent, list):
        parent.append(copy.deepcopy(parent[key]))
    else:
        words = [part for part in path if isinstance(part, str)]
        alike = [
            value
            for other, value in places({field: donor.get(field)})
            if len(other) == len(path) and [p for p in other if isinstance(p, str)] == words
        ]
        parent[key] = copy.deepcopy(random.choice(alike if alike and kind > 0.4 else JUNK))


def graft(document, donor, random):
    """Put a task of another game anywhere on the stack, most often in the active seat's name."""
    if donor["tasks"]:
        owner = random.choice([document["turn"]["seat"]] * 3 + [0])
        place = random.choice([len(document["tasks"]), random.randint(0, len(document["tasks"]))])
        document["tasks"].insert(place, {**random.choice(donor["tasks"][-3:]), "seat": owner})


def exercise(state, random, steps=12):
    for step in range(steps):
        viewer = random.randrange(state.players)
        if step % 4 == 0 or state.is_over:
            state.observe(viewer)
            warcourt.from_view(state.view(viewer), 1)
            assert (
                warcourt.from_position(state.to_position()).legal_actions() == state.legal_actions()
            )
        if state.is_over:
            assert state.result().winners
            return
        action = lively_action(state, random)
        assert state.explain(action)["legal"]
        state.apply(action)


def mutants(as_view, random, count):
    states = of_each_kind(4, random)
    documents = [
        state.view(random.choice([None, 0, max(state.player, 0)]))
        if as_view
        else state.to_position()
        for state in states
    ]
    for _ in range(count):
        document = copy.deepcopy(random.choice(documents))
        grafts, mutations = random.choice([(0, 1), (0, 1), (0, 2), (1, 0), (2, 0)])
        for _ in range(grafts):
            graft(document, random.choice(documents), random)
        for _ in range(mutations):
            mutate(document, random.choice(documents), random)
        yield document


def load(document, as_view):
    return warcourt.from_view(document, 0) if as_view else warcourt.from_position(document)


@pytest.mark.parametrize("as_view", [False, True], ids=["position", "view"])
def test_a_mutant_is_refused_or_plays_on(as_view):
    random, loaded = Random(1), 0
    for document in mutants(as_view, random, 300):
        try:
            state = load(document, as_view)
        except warcourt.PositionError:
            continue
        loaded += 1
        exercise(state, random)
    assert 30 < loaded < 270


@pytest.mark.parametrize("junk", JUNK, ids=repr)
@pytest.mark.parametrize("as_view", [False, True], ids=["position", "view"])
def test_what_is_no_position_at_all_is_refused(junk, as_view):
    with pytest.raises(warcourt.PositionError):
        load(junk, as_view)


def test_a_stack_too_deep_for_the_compiled_engine_to_free_is_refused():
    game = scene(seat("nordic"), seat("crimea")).play("section:move top:move unit:character:A5")
    written = game.state.to_position()
    written["tasks"] += written["tasks"][-1:] * 32
    with pytest.raises(warcourt.PositionError, match="expected 1 to 36 entries"):
        warcourt.from_position(written)
