"""The shapes of Voltrine's JSON. They are read as types, so they are never compiled."""

from warcourt.games.voltrine.shapes.events import Event
from warcourt.games.voltrine.shapes.views import (
    Components,
    DecisionKind,
    Explanation,
    Refusal,
    View,
)

__all__ = ["Components", "DecisionKind", "Event", "Explanation", "Refusal", "View"]
