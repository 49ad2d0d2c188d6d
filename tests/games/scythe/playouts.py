"""Random games that start late, so that rare decisions come up within a few hundred steps."""

from functools import cache
from random import Random

import warcourt
from tests.games.scythe.positions import position, scene, seat
from tests.games.scythe.printed import BOTTOMS, FACTIONS, RESOURCES, TERRAIN

LAND = [at for at, terrain in TERRAIN.items() if terrain != "lake"]
_WEIGHTS = {
    "end_turn": 0.2,
    "done": 0.2,
    "gift": 0.02,
    "section:move": 3,
    "top:move": 5,
    "to:E4": 20,
    "peek": 5,
}


def late_game(random, **options):
    """Seven factions in the thick of it, each with its mechs and a Factory card or none."""
    free = random.sample(LAND, len(LAND))
    seats = []
    for card, faction in enumerate(random.sample(list(FACTIONS), random.choice([5, 7])), start=1):
        camps = [free.pop() for _ in range(3)]
        me = seat(faction, coins=9, power=random.randint(0, 15), popularity=random.randint(0, 17))
        me["character"] = camps[0]
        me["mechs"] = [random.choice(camps) for _ in range(4)]
        me["mechs"][0] = random.choice([None, camps[0]])
        me["workers"] = random.choices(camps, k=random.randint(2, 7))
        me["hand"] = random.sample([2, 3, 4], 2)
        me["recruits"] = random.sample(BOTTOMS, 2)
        me["stars"] = ["upgrades", "structures", "mechs"][: random.randint(0, 3)]
        me["factory_card"] = random.choice([None, card])
        if faction == "togawa":
            me["traps"] = [(free.pop(), "combat_cards"), (free.pop(), "power")]
        seats.append(me)
    stock = {at: {name: random.randint(0, 3) for name in RESOURCES} for at in LAND}
    built = position(*seats, resources=stock, max_rounds=6, seed=random.getrandbits(32), **options)
    return warcourt.from_position(built)


def promo_game(encounter):
    """About to use a promotional encounter, with Factory cards 13 and 14 in play."""
    rich = {"coins": 9, "popularity": 9, "hand": [2, 3, 4]}
    game = scene(
        seat("polania", character="E1", mechs={"speed": "E2"}, factory_card=14, **rich),
        seat("crimea", factory_card=13, mechs={"scout": "E3"}, **rich),
        seat("saxony", character="F3", **rich),
        resources={at: {"oil": 3, "food": 3} for at in ("E2", "H4")},
        promos=True,
        triumphs="peace",
        max_rounds=12,
        encounter=encounter,
    )
    option = {31: 3, 42: 2}[encounter]
    return game.play(f"section:move top:move unit:character:E1 to:E2 done option:{option}").state


def lively_action(state, random):
    """A random action that seldom passes."""
    legal = state.legal_actions()
    names = map(state.action_name, legal)
    weights = [_WEIGHTS.get(name) or _WEIGHTS.get(name.split(":")[0], 1) for name in names]
    return random.choices(legal, weights)[0]


@cache
def played():
    """States by the kind of their decision ("over" at the end), and the events on the way."""
    random = Random(1)
    games = [late_game(random, edition="classic", gifts=True) for _ in range(12)]
    games += [late_game(random) for _ in range(12)]
    games += [promo_game(card) for card in (31, 42)]
    sealed = {"auction": True, "bidding": "sealed", "triumphs": "tiles"}
    games.append(warcourt.new_game("scythe", seed=1, players=3, max_rounds=1, **sealed))
    games.append(warcourt.new_game("scythe", seed=1, players=3, auction=True, max_rounds=1))
    solo = {"automa": "ultimaszyna", "invaders": True, "factions": [None, "togawa"]}
    games += [warcourt.new_game("scythe", seed=seed, **solo) for seed in range(2)]
    states, events = {"over": games}, []
    for state in games:
        while not state.is_over:
            states.setdefault(state.to_position()["tasks"][-1]["kind"], []).append(state.clone())
            state.apply(lively_action(state, random), events)
    return states, events


def of_each_kind(count, random):
    states, _ = played()
    return [state.clone() for kind in states.values() for state in random.choices(kind, k=count)]
