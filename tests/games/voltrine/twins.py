"""Makes twin games: positions that differ only in what one seat cannot know."""

import copy

ZONES = ("hand", "court", "walls", "backstage")


def twin(position, seat, random):
    """Edit what `seat` (None: a spectator) cannot know: hidden values, deck, pick and generator.

    Values are traded at random among unknown cards, as far as the public clues allow.
    """
    edited = copy.deepcopy(position)
    deck = [{"value": value, "clues": edited.get("deck_clues")} for value in edited["deck"]]
    held = [(owner, card) for owner, side in enumerate(edited["sides"]) for card in cards_of(side)]
    everything = deck + [card for _, card in held]
    unknown = deck + [
        card for owner, card in held if owner != seat and not (card.get("up") or card.get("seen"))
    ]
    for _ in range(3 * len(unknown)):
        one, other = random.choice(unknown), random.choice(unknown)
        one["value"], other["value"] = other["value"], one["value"]
        if not (_fits(everything, one["value"]) and _fits(everything, other["value"])):
            one["value"], other["value"] = other["value"], one["value"]
    edited["deck"] = [card["value"] for card in deck]
    edited["rng"] = [random.getrandbits(32) | 1 for _ in range(4)]
    if edited["decision"]["picked"] and seat != 0:
        edited["decision"]["picked"] = f"hand{random.randint(1, 3)}"
    return edited


def cards_of(side):
    """Every card of one side of a position or view."""
    cards = [card for zone in ZONES for card in side[zone]] + [side["hero"]]
    return [card for card in cards if card is not None]


def _fits(cards, value):
    """Whether each card of a value can be a different one of its two copies."""
    marks = [(c.get("clues") or "*" * 15)[value - 1] for c in cards if c["value"] == value]
    return "." not in marks and marks not in (["a", "a"], ["b", "b"])
