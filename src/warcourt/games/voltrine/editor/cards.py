"""Finds the cards of a draft."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from warcourt.games.voltrine.shapes.drafts import CardDraft, Draft


class Placed(NamedTuple):
    seat: int
    place: str
    card: CardDraft


def placed_cards(draft: Draft) -> Iterator[Placed]:
    for seat, side in enumerate(draft["sides"]):
        for zone in ("hand", "court", "walls", "backstage"):
            for slot, card in enumerate(side[zone]):
                if card is not None:
                    yield Placed(seat, f"{zone}{slot + 1}", card)
        if side["hero"] is not None:
            yield Placed(seat, "hero", side["hero"])


def known_values(draft: Draft) -> Counter[int]:
    values = [each.card["value"] for each in placed_cards(draft)] + draft["gardens"]
    return Counter(value for value in values if value is not None)


def card_count(draft: Draft) -> int:
    """Of those that are not in the deck."""
    return len(list(placed_cards(draft))) + sum(cell is not None for cell in draft["gardens"])


def is_public(card: CardDraft) -> bool:
    return card["up"] or (card["seen"] and card["value"] is not None)
