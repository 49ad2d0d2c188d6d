"""Entering a position by hand. A draft is what a person can see of a table; it may be impossible.

Its shape is the game's `Draft`. Every draft has the game's `options`, the `active` seat whose
turn it is, and the `viewer` from whose chair it was entered.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from warcourt.core.events import Json
from warcourt.core.state import State


@dataclass(frozen=True)
class Verdict:
    """A problem or a note is the game's `Finding`: a `code`, and what its sentence needs."""

    # What follows from the draft, such as the stars that its pieces earn: the game's `Outline`.
    outline: object
    # Why no game could have come to this.
    problems: Sequence[object]
    # Where the state differs from what the viewer was said to know.
    notes: Sequence[object] = ()
    # None if there are problems. What the draft leaves unknown has been dealt.
    state: State | None = None


@dataclass(frozen=True)
class Editor:
    # From resolved options: the table as it is set up. It keeps what it can of an earlier draft.
    set_up: Callable[[Json, Any | None], object]
    # What a seat knows of a state; for None, all of it.
    draft_of: Callable[[State, int | None], object]
    # From a draft of the right shape, and a seed.
    check: Callable[[Any, int], Verdict]
