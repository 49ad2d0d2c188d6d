"""The state of a game in progress: what every game offers to bots, the hall and the lab."""

import operator
from typing import Final, SupportsIndex

from mypy_extensions import i64, mypyc_attr

from warcourt.core.actions import Action, ActionTable
from warcourt.core.errors import IllegalActionError, WarcourtError, quoted
from warcourt.core.events import Event, Json
from warcourt.core.result import Result
from warcourt.core.vector import Vector

# A place at the table, from 0.
Seat = i64

NOBODY: Final = -1
MAX_REASON_LENGTH: Final = 40
_MAX_ACTION_ID: Final = 1 << 30


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A game at one decision. `player` must answer it, or is `NOBODY` once the game is over.

    A game fills in the methods that raise `NotImplementedError`.
    """

    def __init__(self, players: i64) -> None:
        self.players = players
        self.player: Seat = 0
        self.round: i64 = 0
        self.is_over = False
        # (seat, reason) in the order in which seats left. Never changed in place: clones share it.
        self.forfeits: tuple[tuple[int, str], ...] = ()

    @property
    def game_name(self) -> str:
        raise NotImplementedError

    def legal_actions(self) -> list[int]:
        """The answers to the decision, ascending. Empty only when the game is over."""
        raise NotImplementedError

    def apply(self, action: SupportsIndex, log: list[Event] | None = None) -> bool:
        """Check and play an action, appending its events to `log`.

        Returns whether the step cannot be undone: it consumed chance, showed a secret or
        depended on one. An illegal action raises `IllegalActionError` and changes nothing.
        """
        number = action if isinstance(action, int) else operator.index(action)
        if not (0 <= number < _MAX_ACTION_ID and self.is_legal(number)):
            code, reason = self._why_not(number)
            known = code != "unknown_action"
            subject = repr(self.action_name(number)) if known else f"action {quoted(number)}"
            raise IllegalActionError(f"{subject} is illegal: {reason}", code)
        return self.play_unchecked(number, log)

    def explain(self, action: SupportsIndex) -> Json:
        """What the deciding seat can know of an action before it takes it.

        A legal one gives `legal`, `blocks_undo` and the game's own cost and preview fields.
        An illegal one gives `legal`, a `refusal` code and a `reason` in English.
        """
        number = operator.index(action)
        if 0 <= number < _MAX_ACTION_ID and self.is_legal(number):
            return {"legal": True, **self.preview(number)}
        code, reason = self._why_not(number)
        return {"legal": False, "refusal": code, "reason": reason}

    def action_name(self, action: SupportsIndex) -> str:
        return self.action_table().name(operator.index(action))

    def action_id(self, name: str) -> int:
        return self.action_table().id(name)

    def view(self, seat: int | None) -> Json:
        """All that a seat knows, as JSON. `None` is a spectator."""
        raise NotImplementedError

    def open_view(self) -> Json:
        """A view with every seat's secrets shown, for replaying a finished game."""
        raise NotImplementedError

    def sample(self, seat: int | None, seed: int) -> "State":
        """A whole state in which all that the seat does not know is dealt afresh."""
        raise NotImplementedError

    def observe(self, seat: int) -> list[float]:
        """The seat's view as a vector of the game's `observation_size`, each entry from 0 to 1."""
        raise NotImplementedError

    def clone(self) -> "State":
        raise NotImplementedError

    def to_position(self) -> Json:
        """The whole state, secrets included, as versioned JSON."""
        raise NotImplementedError

    def forfeit(self, seat: int, reason: str = "resigned", log: list[Event] | None = None) -> None:
        """Rank a seat last. The game ends when one seat remains; until then it is still asked."""
        self.check_seat(seat)
        self.check_unfinished()
        if seat in self.forfeited_seats():
            raise IllegalActionError(f"seat {seat} has already forfeited", "already_forfeited")
        if not 0 < len(reason) <= MAX_REASON_LENGTH or not reason.isprintable():
            raise WarcourtError(f"a reason has 1 to {MAX_REASON_LENGTH} printable characters")
        self.forfeits = (*self.forfeits, (seat, reason))
        if log is not None:
            log.append(Event("forfeit", {"seat": seat, "reason": reason}))
        if len(self.forfeits) >= self.players - 1:
            self.end_by_forfeit(log)

    def result(self) -> Result:
        if not self.is_over:
            raise WarcourtError("the game is not over, so it has no result")
        return self.outcome()

    def active_seat(self) -> int:
        """Whose turn it is. It differs from `player` while someone answers out of turn."""
        return self.player

    def scores(self) -> list[int]:
        """Each seat's score if the game ended now."""
        return [0] * int(self.players)

    def forfeited_seats(self) -> list[int]:
        return [seat for seat, _ in self.forfeits]

    def check_unfinished(self) -> None:
        if self.is_over:
            raise IllegalActionError("the game is over", "game_over")

    def check_seat(self, seat: int | None) -> None:
        if seat is not None and not 0 <= seat < int(self.players):
            raise WarcourtError(f"no seat {quoted(seat)}: seats run from 0 to {self.players - 1}")

    def check_observer(self, seat: int | None) -> None:
        if seat is None:
            raise TypeError("an observation needs a seat; a spectator has only a view")

    def __deepcopy__(self, memo: object) -> "State":
        return self.clone()

    def __copy__(self) -> "State":
        return self.clone()

    # What follows is for those who write a game, not for those who play one.

    def action_table(self) -> ActionTable:
        raise NotImplementedError

    def is_legal(self, action: Action) -> bool:
        return action in self.legal_actions()

    def play_unchecked(self, action: Action, log: list[Event] | None) -> bool:
        """`apply` for an action known to be legal."""
        raise NotImplementedError

    def write_observation(self, seat: Seat, vector: Vector) -> None:
        """Append `observe(seat)`. A game that writes its entries here is quicker in the lab."""
        for value in self.observe(seat):
            vector.number(value)

    def preview(self, action: int) -> Json:
        """The fields of `explain` for a legal action; `blocks_undo` must be among them."""
        return {"blocks_undo": True}

    def refusal(self, action: int) -> tuple[str, str]:
        """Why an action is illegal now, as a code and a sentence, from the seat's knowledge."""
        return "not_now", "it does not answer this decision"

    def end_by_forfeit(self, log: list[Event] | None) -> None:
        """End the game, since only one seat is left in it."""
        raise NotImplementedError

    def outcome(self) -> Result:
        """`result` for a game that is over."""
        raise NotImplementedError

    def _why_not(self, action: int) -> tuple[str, str]:
        if not 0 <= action < len(self.action_table()):
            return "unknown_action", f"ids run from 0 to {len(self.action_table()) - 1}"
        if self.is_over:
            return "game_over", "the game is over"
        return self.refusal(action)
