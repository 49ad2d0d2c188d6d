"""Makes twin games: positions that differ only in what one seat cannot know."""

import copy
from collections import Counter
from itertools import chain

from tests.games.scythe.printed import ASSETS, COMBAT_DECK, deck


def twin(position, seat, random):
    """Edit what `seat` (None: a spectator) cannot know, and nothing else.

    That is the other seats' hands, objectives and sealed choices, the Factory pile, the
    penalties of Traps that were never sprung, sealed bids, what a third party saw
    of a hand, and the generator.
    """
    edited = copy.deepcopy(position)
    own = None if seat is None else edited["seats"][seat]
    others = {index: entry for index, entry in enumerate(edited["seats"]) if index != seat}
    _swap_hands(edited, seat, own, others, random)
    _swap_values(edited, others, random)
    _swap_objectives(edited, own, others, random)
    _swap_factory_pile(edited, seat, random)
    for index, entry in others.items():
        _swap_commitment(edited, index, random)
        _swap_traps(entry["traps"], random)
    edited["rng"] = [random.getrandbits(32) | 1 for _ in range(4)]
    return edited


def _has_scout(entry):
    return entry["faction"] == "crimea" and entry["mechs"][2] is not None


def _swap_hands(position, seat, own, others, random):
    """A seat remembers the cards that Scout took from it, and Scout's owner all that it took."""
    stolen = own["scouted"] if own else []
    sure = {index: stolen if _has_scout(entry) else [] for index, entry in others.items()}
    peek = position.get("peek")
    if peek and peek["seat"] == seat:
        sure[peek["target"]] = peek["cards"]
    seen = [*position["combat_discards"], *chain(*sure.values()), *(own["hand"] if own else [])]
    unseen = list((Counter(COMBAT_DECK) - Counter(seen)).elements())
    random.shuffle(unseen)
    for index, entry in others.items():
        known = sure[index]
        dealt = [unseen.pop() for _ in range(len(entry["hand"]) - len(known))]
        entry["hand"] = sorted(known + dealt)
        if not (own and _has_scout(own)):
            entry["scouted"] = []
    if peek and seat not in (peek["seat"], peek["target"]):
        hand = position["seats"][peek["target"]]["hand"]
        peek["cards"] = sorted(random.sample(hand, random.randint(0, len(hand))))


def _swap_values(position, others, random):
    if "sealed_bids" in position and position["ending"] is None:
        factions = [entry["faction"] for entry in position["seats"]]
        for envelope in (position["sealed_bids"][index] for index in others):
            named = random.sample(factions, envelope["named"])
            envelope["values"] = [{"faction": f, "coins": random.randint(0, 50)} for f in named]


def _deck(position, name):
    return deck(name, position["options"].get("promos", False))


def _swap_objectives(position, own, others, random):
    seen = [card for entry in position["seats"] for card in entry["revealed_objectives"]]
    seen += own["objectives"] if own else []
    seen += [23] if position["options"].get("triumphs") == "peace" else []
    unseen = [card for card in _deck(position, "objectives") if card not in seen]
    random.shuffle(unseen)
    for entry in others.values():
        shown = entry["revealed_objectives"]
        dealt = [unseen.pop() for _ in range(len(entry["objectives"]) - len(shown))]
        entry["objectives"] = sorted(shown + dealt)


def _swap_factory_pile(position, seat, random):
    kept = [entry["factory_card"] for entry in position["seats"]]
    raided = position.get("automa", {}).get("has_factory_card")
    if seat is None or not ((kept[seat] and not raided) or _is_waiting(position, "factory", seat)):
        unkept = [card for card in _deck(position, "factory") if card not in kept]
        position["factory_pile"] = sorted(random.sample(unkept, len(position["factory_pile"])))


def _swap_commitment(position, seat, random):
    entry = position["seats"][seat]
    if entry["commitment"] is None:
        return
    fighters = [entry["character"], *entry["mechs"]].count(position["combat"]["hex"])
    most = 0 if _is_waiting(position, "cards", seat) else min(fighters, len(entry["hand"]))
    entry["commitment"] = {
        "power": random.randint(0, min(entry["power"], 7)),
        "cards": sorted(random.sample(entry["hand"], random.randint(0, most))),
    }


def _swap_traps(traps, random):
    shown = [trap["penalty"] for trap in traps if trap["known"]]
    unseen = [penalty for penalty in ASSETS if penalty not in shown]
    random.shuffle(unseen)
    for trap in traps:
        if not trap["known"]:
            trap["penalty"] = unseen.pop()


def _is_waiting(position, kind, seat):
    return any(task["kind"] == kind and task["seat"] == seat for task in position["tasks"])
