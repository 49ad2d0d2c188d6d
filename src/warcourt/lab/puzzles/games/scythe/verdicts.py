"""The idea of a turn that won, and the reason why another did not."""

from collections.abc import Sequence

from warcourt.core.events import Event
from warcourt.games.scythe.components.mats import FACTORY_SECTION
from warcourt.games.scythe.rules.scoring import Score
from warcourt.games.scythe.state import ScytheState

THEMES = ("economy", "territory", "popularity", "combat", "objective", "factory", "two_stars")
FAILURES = ("combat", "stars", "outscored", "tie_break")


def theme(start: ScytheState, events: Sequence[Event], end: ScytheState) -> str:
    """The rarest idea that it has."""
    seat = start.active
    stars = [e.fields["triumph"] for e in events if e.kind == "star" and e.fields["seat"] == seat]
    before, after = Score(start, start.seats[seat]), Score(end, end.seats[seat])
    ideas = {
        "factory": end.seats[seat].section == FACTORY_SECTION,
        "two_stars": len(stars) > 1,
        "popularity": after.tier > before.tier,
        "objective": "objective" in stars,
        "combat": any(event.kind == "combat" for event in events),
        "territory": any(event.kind == "step" for event in events),
    }
    return next((name for name, has in ideas.items() if has), "economy")


def failure(events: Sequence[Event], end: ScytheState, seat: int) -> str:
    if any(event.kind == "combat_result" and event.fields["winner"] != seat for event in events):
        return "combat"
    if not end.is_over:
        return "stars"
    scores = end.scores()
    return "outscored" if scores[seat] < max(scores) else "tie_break"
