"""The parts of a view that exist only under some option."""

from typing_extensions import TypedDict


class SealedValue(TypedDict):
    faction: str
    coins: int


class Envelope(TypedDict):
    """One seat's sealed bids. The public run is told as `bid` events, then `pair_won`."""

    # How many pairs it has valued.
    named: int
    # The best ranked first. Null for another seat until the game ends.
    values: list[SealedValue] | None


class PeekView(TypedDict):
    """`seat` has seen the hand of `target`."""

    seat: int
    target: int
    # Those that it must still hold. Null for all but these two.
    cards: list[int] | None


class AutomaView(TypedDict):
    """Its tracker is `components.automa.levels[options.automa]`; its stars there are "tracker"."""

    seat: int
    marker: int
    scheme: int
    confined: bool
    # The cards yet to be drawn, in no order.
    deck: list[int]
    # The latest that was drawn for a turn.
    card: int | None
    # The tokens that it has removed.
    encounters: int
    has_factory_card: bool
