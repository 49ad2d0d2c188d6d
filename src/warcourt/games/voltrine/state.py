"""A duel behind the `State` contract."""

from typing import Final, SupportsIndex, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.actions import Action, ActionTable
from warcourt.core.events import Event, Json
from warcourt.core.result import Result
from warcourt.core.state import Seat, State
from warcourt.core.vector import Vector
from warcourt.games.voltrine.codec.observation import write_observation
from warcourt.games.voltrine.codec.read import read_position
from warcourt.games.voltrine.codec.write import GAME_NAME, Forfeits, write_position, write_view
from warcourt.games.voltrine.components.places import SEATS
from warcourt.games.voltrine.explain.preview import preview_of
from warcourt.games.voltrine.explain.refusals import REASONS, refusal_code
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.decisions import OVER
from warcourt.games.voltrine.model.duel import NO_SEAT, Duel
from warcourt.games.voltrine.model.menu import Menu
from warcourt.games.voltrine.model.ruleset import FORFEIT, REASON_NAMES
from warcourt.games.voltrine.rules.ending import end_game
from warcourt.games.voltrine.rules.flow import step
from warcourt.games.voltrine.rules.legal import legal_answers, offer_answers
from warcourt.games.voltrine.rules.notebook import redeal

# Every id as a ready-made object, so that listing actions allocates no integers.
# A tuple, because mypyc inlines its indexing.
_BOXED: Final[tuple[object, ...]] = tuple(range(len(ACTIONS)))


@final
class VoltrineState(State):
    def __init__(self, duel: Duel, forfeits: Forfeits, answers: vec[i64]) -> None:
        super().__init__(SEATS)
        self.duel = duel
        self.forfeits = forfeits
        self.answers = answers  # never changed in place: clones share it
        self._menu: Menu | None = None  # made by the first step, and used again by the others
        self._mirror()

    def _mirror(self) -> None:
        self.player = self.duel.player
        self.round = (self.duel.turn + 1) >> 1
        self.is_over = self.duel.decision == OVER

    def __reduce__(self) -> tuple[object, ...]:
        return state_from_position, (self.to_position(),)

    def __repr__(self) -> str:
        standing = "over" if self.is_over else f"seat {self.player} to decide"
        return f"<Voltrine, turn {self.duel.turn}, {standing}>"

    @property
    def game_name(self) -> str:
        return GAME_NAME

    def action_table(self) -> ActionTable:
        return ACTIONS

    def legal_actions(self) -> list[int]:
        return cast("list[int]", [_BOXED[action] for action in self.answers])

    def apply(self, action: SupportsIndex, log: list[Event] | None = None) -> bool:
        # CPython has a quick way to call a compiled method, but only on the class that defines it.
        return super().apply(action, log)

    def is_legal(self, action: Action) -> bool:
        return action in self.answers

    def play_unchecked(self, action: Action, log: list[Event] | None) -> bool:
        duel = self.duel
        duel.log = log
        duel.irreversible = False
        step(duel, action)
        duel.log = None
        menu = self._menu
        if menu is None:
            menu = self._menu = Menu()
        offer_answers(menu, duel)
        self.answers = menu.take()
        self._mirror()
        return duel.irreversible

    def preview(self, action: int) -> Json:
        return preview_of(redeal(self.duel, self.player, 0), action)

    def refusal(self, action: int) -> tuple[str, str]:
        code = refusal_code(self.duel, action)
        return code, REASONS[code]

    def view(self, seat: int | None) -> Json:
        return write_view(self.duel, self.forfeits, self._viewer(seat), False)

    def open_view(self) -> Json:
        return write_view(self.duel, self.forfeits, NO_SEAT, True)

    def sample(self, seat: int | None, seed: int) -> "VoltrineState":
        return state_of(redeal(self.duel, self._viewer(seat), seed), self.forfeits)

    def observe(self, seat: int) -> list[float]:
        self.check_observer(seat)
        vector = Vector()
        write_observation(vector, self.duel, self._viewer(seat))
        return vector.to_list()

    def write_observation(self, seat: Seat, vector: Vector) -> None:
        write_observation(vector, self.duel, seat)

    def clone(self) -> "VoltrineState":
        return VoltrineState(self.duel.copy(), self.forfeits, self.answers)

    def to_position(self) -> Json:
        return write_position(self.duel, self.forfeits)

    def active_seat(self) -> int:
        return self.duel.active if self.duel.turn else max(self.player, 0)

    def scores(self) -> list[int]:
        """How many protagonists each seat's opponent has lost."""
        return [self.duel.second.losses, self.duel.first.losses]

    def end_by_forfeit(self, log: list[Event] | None) -> None:
        self.duel.log = log
        end_game(self.duel, 1 - self.forfeits[0][0], FORFEIT)
        self.duel.log = None
        self.answers = legal_answers(self.duel)
        self._mirror()

    def outcome(self) -> Result:
        winner: int = self.duel.winner
        ranks = [1 if winner in (seat, NO_SEAT) else 2 for seat in range(SEATS)]
        winners = [] if winner == NO_SEAT else [winner]
        return Result(winners, self.scores(), ranks, REASON_NAMES[self.duel.reason])

    def _viewer(self, seat: int | None) -> Seat:
        self.check_seat(seat)
        return NO_SEAT if seat is None else seat


def state_of(duel: Duel, forfeits: Forfeits = ()) -> VoltrineState:
    return VoltrineState(duel, forfeits, legal_answers(duel))


def state_from_position(position: object) -> VoltrineState:
    duel, forfeits = read_position(position)
    return state_of(duel, forfeits)
