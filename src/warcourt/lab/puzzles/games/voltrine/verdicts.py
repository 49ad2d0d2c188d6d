"""The idea of a turn that won, and the reason why another did not."""

from collections.abc import Sequence

from warcourt.core.events import Event, Json
from warcourt.games.voltrine.components.cards import SEEN, is_seen
from warcourt.games.voltrine.components.places import PLACE_NAMES
from warcourt.games.voltrine.state import VoltrineState
from warcourt.lab.puzzles.games.voltrine.attacks import targets_of

THEMES = ("poison", "disguise", "breach", "double", "deduction", "tempo", "war", "hero")
FAILURES = ("defeat", "treaty", "reaction", "intercepted", "missed", "survived")


def _of_kind(events: Sequence[Event], kind: str) -> list[Json]:
    return [event.fields for event in events if event.kind == kind]


def theme(start: VoltrineState, events: Sequence[Event]) -> str | None:
    """The rarest idea that it has. One plain attack has none."""
    fights = _of_kind(events, "fought")
    pieces = [equipped["piece"] for equipped in _of_kind(events, "equipped")]
    hidden = any(fight["outcome"] != "win" for fight in fights) or _is_deduced(start, fights)
    paid = [payment["cost"] for payment in _of_kind(events, "paid")]
    ideas = {
        "tempo": bool(_of_kind(events, "token"))
        or paid.count("bonus") > start.duel.side(start.player).bonus,
        "war": any(decree["decree"] == "total_war" for decree in _of_kind(events, "decree")),
        "deduction": hidden,
        "hero": any("hero" in (fight["source"], fight["target"]) for fight in fights),
        "double": sum(fight["target"].startswith("court") for fight in fights) > 1,
        "breach": any(fight["target"].startswith("walls") for fight in fights),
        "disguise": any(piece.startswith("disguise") for piece in pieces),
        "poison": bool(pieces),
    }
    is_plain = len(fights) == 1 and not pieces and len(paid) == 1
    return None if is_plain else next((name for name, has in ideas.items() if has), None)


def _is_deduced(start: VoltrineState, fights: list[Json]) -> bool:
    duel = start.duel
    targets = {PLACE_NAMES[place]: duel.at(1 - duel.active, place) for place in targets_of(duel)}
    return any(not is_seen(targets.get(fight["target"], SEEN)) for fight in fights)


def failure(events: Sequence[Event], end: VoltrineState, seat: int) -> str:
    if end.is_over:
        return "defeat"
    if any(decree["decree"] == "peace_treaty" for decree in _of_kind(events, "decree")):
        return "treaty"
    if any(payment["seat"] != seat for payment in _of_kind(events, "paid")):
        return "reaction"
    if any(answer["taken"] for answer in _of_kind(events, "interception")):
        return "intercepted"
    if any(fight["outcome"] != "win" for fight in _of_kind(events, "fought")):
        return "missed"
    return "survived"
