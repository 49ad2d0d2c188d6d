"""Makes a position of a possible draft, by dealing what it leaves unknown from what is left."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from warcourt.core.editor import Verdict
from warcourt.core.events import Json
from warcourt.core.rng import Rng, seeded
from warcourt.games.voltrine.codec.write import FORMAT, GAME_NAME
from warcourt.games.voltrine.components.cards import CARD_COUNT, COPIES, MAX_POISON, VALUES
from warcourt.games.voltrine.components.places import HAND_SIZE
from warcourt.games.voltrine.editor.cards import card_count, is_public, known_values, placed_cards
from warcourt.games.voltrine.editor.problems import check_places, problems_of
from warcourt.games.voltrine.model.ruleset import Ruleset
from warcourt.games.voltrine.shapes.drafts import CardDraft, Draft, Finding, Outline
from warcourt.games.voltrine.state import state_from_position

_VALUES = range(1, VALUES + 1)
_IN_TURN: Json = {
    "kind": "turn", "left": 0, "moved": [], "held": None, "source": None, "target": None,
    "picked": None,
}  # fmt: skip

# A seat and a place.
Spot = tuple[int, str]


def check(draft: Draft, seed: int) -> Verdict:
    check_places(draft)
    rules = Ruleset(draft["options"]["heroes"], draft["options"]["max_turns"])
    outline = _outline(draft)
    if problems := list(problems_of(draft, rules)):
        return Verdict(outline, problems)
    rng = seeded(seed)
    left = list((Counter(list(rules.deck)) - known_values(draft)).elements())
    pile = [left[index] for index in rng.shuffled(len(left))]
    holders: dict[int, Spot] = {}
    unknown = {each[:2]: each.card for each in placed_cards(draft) if each.card["value"] is None}
    for seat, place in unknown:
        if not _find_card((seat, place), unknown, pile, holders, set()):
            return Verdict(outline, [{"code": "no_deal_fits", "seat": seat, "place": place}])
    dealt = {spot: pile[index] for index, spot in holders.items()}
    deck = [value for index, value in enumerate(pile) if index not in holders]
    deck = [deck[index] for index in rng.shuffled(len(deck))]
    state = state_from_position(_position(draft, outline, dealt, deck, rng))
    return Verdict(outline, [], list(_notes(draft)), state)


def _find_card(
    spot: Spot,
    unknown: dict[Spot, CardDraft],
    pile: list[int],
    holders: dict[int, Spot],
    tried: set[int],
) -> bool:
    """Give a spot a free card of the pile, or else one whose holder can find another."""
    barred = set(unknown[spot]["ruled_out"])
    fitting = [index for index, value in enumerate(pile) if value not in barred]
    for index in sorted(fitting, key=holders.__contains__):
        if index not in tried:
            tried.add(index)
            if index not in holders or _find_card(holders[index], unknown, pile, holders, tried):
                holders[index] = spot
                return True
    return False


def _outline(draft: Draft) -> Outline:
    known = known_values(draft)
    return {
        "deck": max(CARD_COUNT - card_count(draft), 0),
        "left": [max(COPIES - known[value], 0) for value in _VALUES],
        "heroes_fielded": [
            max(side["heroes_fielded"], int(side["hero"] is not None))
            if draft["options"]["heroes"]
            else 0
            for side in draft["sides"]
        ],
        "max_poison": MAX_POISON,
        "hand_places": HAND_SIZE,
    }


def _position(
    draft: Draft, outline: Outline, dealt: dict[Spot, int], deck: list[int], rng: Rng
) -> Json:
    def written(seat: int, place: str, card: CardDraft | None) -> Json | None:
        if card is None:
            return None
        barred = set(card["ruled_out"] if card["value"] is None else [])
        return {key: card[key] for key in ("up", "poison", "disguise", "mask")} | {
            "value": card["value"] or dealt[seat, place],
            "seen": is_public(card),
            "clues": "".join("." if value in barred else "*" for value in _VALUES),
        }

    sides = [
        cast(Json, side)
        | {
            zone: [written(seat, f"{zone}{slot + 1}", card) for slot, card in enumerate(side[zone])]
            for zone in ("hand", "court", "walls", "backstage")
        }
        | {
            "hero": written(seat, "hero", side["hero"]),
            "heroes_fielded": outline["heroes_fielded"][seat],
            "decrees_used": sorted(set(side["decrees_used"])),
        }
        for seat, side in enumerate(draft["sides"])
    ]
    return {
        "game": GAME_NAME,
        "format": FORMAT,
        "options": draft["options"],
        "player": draft["active"],
        "active": draft["active"],
        "turn": draft["turn"],
        "decision": _IN_TURN,
        "main_action": draft["main_action"],
        "used": sorted(set(draft["used"])),
        "conspiracy": None,
        "sides": sides,
        "gardens": draft["gardens"],
        "deck": deck,
        "ending": None,
        "forfeits": [],
        "rng": seeded(rng.seed()).words(),
    }


def _notes(draft: Draft) -> Iterator[Finding]:
    """A seat's view shows all of its own cards, and none that its rival has kept hidden."""
    viewer = draft["viewer"]
    own = [each for each in placed_cards(draft) if each.seat == viewer]
    if guessed := [place for _, place, card in own if card["value"] is None]:
        yield {"code": "guessed_cards", "seat": viewer, "place": guessed[0], "count": len(guessed)}
    theirs = [each for each in placed_cards(draft) if each.seat != viewer]
    if hidden := [place for _, place, card in theirs if card["value"] and not is_public(card)]:
        yield {"code": "not_seen", "seat": 1 - viewer, "place": hidden[0], "count": len(hidden)}
